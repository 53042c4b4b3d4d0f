//! A urlspec adapter. Replace the url crate with your parser, and add the operations that it has.

mod protocol;

use protocol::{serve, text, Answer, Refusal};
use serde_json::{json, Value};
use url::Url;

fn main() -> std::io::Result<()> {
    let handshake = json!({
        "name": "my-parser",
        "version": "0.1.0",
        // The outputs that the parser can show, where not all.
        "fields": {"url.parse": ["href", "username", "pathname"]},
    });
    serve(handshake, &[("url.parse", parse)])
}

fn parse(input: &Value) -> Answer {
    if input.get("encoding").is_some() {
        return Err(Refusal::Unsupported("no legacy encodings"));
    }
    let parsed = match input["base"].as_str() {
        Some(base) => Url::parse(base).and_then(|base| base.join(text(&input["url"]))),
        None => Url::parse(text(&input["url"])),
    };
    // Only the parser's own error is a rejection.
    let url = parsed.map_err(|_| Refusal::Rejected)?;
    Ok(json!({"href": url.as_str(), "username": url.username(), "pathname": url.path()}))
}
