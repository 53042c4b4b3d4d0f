//! The adapter for the url crate. Its `quirks` module has the URL Standard's getters and setters.

mod protocol;

use encoding_rs::{EncoderResult, Encoding};
use protocol::{serve, text, Answer, Refusal};
use serde_json::{json, Value};
use url::{form_urlencoded, quirks, Host, ParseError, Position, Url};

impl From<ParseError> for Refusal {
    fn from(_: ParseError) -> Self {
        Refusal::Rejected
    }
}

fn main() -> std::io::Result<()> {
    let pinned = include_str!("Cargo.toml").lines().find_map(|line| line.strip_prefix("url = \"="));
    serve(
        json!({"name": "rust", "version": pinned.map(|version| version.trim_end_matches('"'))}),
        &[
            ("url.parse", parse),
            ("url.set", set),
            ("url.equals", equals),
            ("host.toUnicode", host_to_unicode),
            ("percent.decode", percent_decode),
            ("form.parse", parse_form),
            ("form.serialize", serialize_form),
        ],
    )
}

fn pairs(list: &Value) -> impl Iterator<Item = (&str, &str)> {
    let list = list.as_array().expect("the input is a list");
    list.iter().map(|pair| (text(&pair[0]), text(&pair[1])))
}

fn getters(url: &Url) -> Value {
    json!({
        "href": quirks::href(url),
        "origin": quirks::origin(url),
        "protocol": quirks::protocol(url),
        "username": quirks::username(url),
        "password": quirks::password(url),
        "host": quirks::host(url),
        "hostname": quirks::hostname(url),
        "port": quirks::port(url),
        "pathname": quirks::pathname(url),
        "search": quirks::search(url),
        "hash": quirks::hash(url),
    })
}

fn parse(input: &Value) -> Answer {
    let base = input["base"].as_str().map(Url::parse).transpose()?;
    let options = Url::options().base_url(base.as_ref());
    let Some(label) = input["encoding"].as_str() else {
        return Ok(getters(&options.parse(text(&input["url"]))?));
    };
    let encoding = Encoding::for_label(label.as_bytes()).ok_or(Refusal::Unsupported("an unknown encoding"))?;
    Ok(getters(&options.encoding_override(Some(&|query| encode(encoding, query).into())).parse(text(&input["url"]))?))
}

/// The crate leaves encoding to its caller, and with it the escape for what the encoding lacks.
fn encode(encoding: &'static Encoding, mut query: &str) -> Vec<u8> {
    let mut encoder = encoding.new_encoder();
    let mut bytes = Vec::new();
    loop {
        bytes.reserve(64);
        let (result, read) = encoder.encode_from_utf8_to_vec_without_replacement(query, &mut bytes, true);
        query = &query[read..];
        match result {
            EncoderResult::InputEmpty => return bytes,
            EncoderResult::OutputFull => {}
            EncoderResult::Unmappable(point) => bytes.extend(format!("%26%23{}%3B", u32::from(point)).bytes()),
        }
    }
}

fn set(input: &Value) -> Answer {
    let mut url = Url::parse(text(&input["url"]))?;
    for (setter, value) in pairs(&input["changes"]) {
        // In the standard only href reports a failure.
        match setter {
            "href" => quirks::set_href(&mut url, value)?,
            "protocol" => _ = quirks::set_protocol(&mut url, value),
            "username" => _ = quirks::set_username(&mut url, value),
            "password" => _ = quirks::set_password(&mut url, value),
            "host" => _ = quirks::set_host(&mut url, value),
            "hostname" => _ = quirks::set_hostname(&mut url, value),
            "port" => _ = quirks::set_port(&mut url, value),
            "pathname" => quirks::set_pathname(&mut url, value),
            "search" => quirks::set_search(&mut url, value),
            "hash" => quirks::set_hash(&mut url, value),
            _ => return Err(Refusal::Unsupported("an unknown setter")),
        }
    }
    Ok(getters(&url))
}

fn equals(input: &Value) -> Answer {
    let (url, other) = (Url::parse(text(&input["url"]))?, Url::parse(text(&input["other"]))?);
    let equal = if input["excludeFragments"] == true {
        url[..Position::AfterQuery] == other[..Position::AfterQuery]
    } else {
        url == other
    };
    Ok(json!({"equal": equal}))
}

fn host_to_unicode(input: &Value) -> Answer {
    let host = match Host::parse(text(&input["host"]))? {
        Host::Domain(_) => quirks::domain_to_unicode(text(&input["host"])),
        address => address.to_string(),
    };
    Ok(json!({"host": host}))
}

fn percent_decode(input: &Value) -> Answer {
    Ok(json!({"bytes": percent_encoding::percent_decode_str(text(&input["text"])).collect::<Vec<_>>()}))
}

fn parse_form(input: &Value) -> Answer {
    Ok(json!({"pairs": form_urlencoded::parse(text(&input["text"]).as_bytes()).collect::<Vec<_>>()}))
}

fn serialize_form(input: &Value) -> Answer {
    Ok(json!({"text": form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs(&input["pairs"])).finish()}))
}
