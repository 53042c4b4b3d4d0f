//! The urlspec adapter protocol. There is nothing to edit here.

use serde_json::{json, Value};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::panic::catch_unwind;

/// Why an operation has no output. A panic is a crash.
pub enum Refusal {
    /// The parser refuses the input.
    Rejected,
    /// The parser has no answer to such a request.
    Unsupported(&'static str),
}

pub type Answer = Result<Value, Refusal>;
pub type Operation = (&'static str, fn(&Value) -> Answer);

/// Returns a required string input.
pub fn text(value: &Value) -> &str {
    value.as_str().expect("the input is a string")
}

/// Completes the handshake and answers requests until stdin closes.
pub fn serve(mut handshake: Value, operations: &[Operation]) -> io::Result<()> {
    let mut requests = BufReader::with_capacity(1 << 16, io::stdin());
    let mut replies = BufWriter::with_capacity(1 << 16, io::stdout());
    handshake["protocol"] = 1.into();
    handshake["ops"] = operations.iter().map(|(name, _)| *name).collect();
    writeln!(replies, "{handshake}")?;
    loop {
        if !requests.buffer().contains(&b'\n') {
            replies.flush()?;
        }
        let mut line = String::new();
        if requests.read_line(&mut line)? == 0 {
            return Ok(());
        }
        writeln!(replies, "{}", answer(&serde_json::from_str(&line)?, operations))?;
    }
}

fn answer(request: &Value, operations: &[Operation]) -> Value {
    let id = &request["id"];
    let result = match operations.iter().find(|(name, _)| request["op"] == *name) {
        Some((_, run)) => catch_unwind(|| run(&request["input"])),
        None => Ok(Err(Refusal::Unsupported("no such operation"))),
    };
    match result {
        Ok(Ok(output)) => json!({"id": id, "output": output}),
        Ok(Err(Refusal::Rejected)) => json!({"id": id, "rejected": true}),
        Ok(Err(Refusal::Unsupported(reason))) => json!({"id": id, "unsupported": reason}),
        Err(_) => json!({"id": id, "error": "a panic, whose message is on stderr"}),
    }
}
