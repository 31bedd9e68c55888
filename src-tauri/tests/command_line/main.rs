//! The real binary and the real model, called as a script would call them.

mod accuracy;
mod bad_input;
mod check;
mod explain;
mod exports;
#[cfg(target_os = "linux")]
mod forget;
mod handing_in;
#[cfg(target_os = "linux")]
mod isolation;
mod junit;
mod models;
mod play;
mod python;
mod python_projects;
mod python_tools;
mod release;
#[cfg(unix)]
mod secrets;
#[path = "../support/mod.rs"]
mod support;
mod tools;
mod training;

use serde_json::Value;
use std::process::Command;
use support::{Desk, HUNCH};

struct Answer {
    exit: i32,
    json: Value,
}

impl Answer {
    fn of(command: &mut Command) -> Answer {
        let output = command.arg("--json").output().unwrap();
        let json: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("not JSON: {output:?}"));
        assert!(json.is_object(), "{json}");
        Answer { exit: output.status.code().unwrap(), json }
    }

    #[track_caller]
    fn exits(self, exit: i32) -> Value {
        assert_eq!(self.exit, exit, "{:#}", self.json);
        self.json
    }

    #[track_caller]
    fn refuses(self, words: &str) {
        let json = self.exits(2);
        assert!(text(&json["error"]).contains(words), "{json:#}");
    }
}

fn hunch(desk: &Desk, arguments: &[&str]) -> Answer {
    Answer::of(desk.command(HUNCH).args(arguments))
}

#[track_caller]
fn text(json: &Value) -> &str {
    json.as_str().unwrap_or_else(|| panic!("not text: {json}"))
}
