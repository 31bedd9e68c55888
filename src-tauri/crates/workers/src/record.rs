//! The request for a recording.

use hunch_language::{Code, Script};
use serde_json::{Value, json};
use std::time::Duration;

/// The code to run, and the fields of the `record` op. With `only_ran`, the answer has just the sites that ran.
pub fn record_request(script: Script<'_>, timeout: Duration, only_ran: bool) -> (&Code, Value) {
    let (code, mut fields) = match script {
        Script::Test { suite, test } => (&suite.code, json!({"testClasses": suite.classes, "test": test})),
        Script::Program { code, class, args, typed } => (code, json!({"class": class, "args": args, "typed": typed})),
    };
    fields["timeoutMs"] = json!(timeout.as_millis().max(1) as u64);
    fields["onlyRan"] = json!(only_ran);
    (code, fields)
}
