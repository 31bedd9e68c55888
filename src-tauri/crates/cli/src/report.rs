//! What a command has to say, both for people and as JSON, and how it exits.

use crate::text::{BAD, DIM, PLAIN, Text, harmless};
use hunch_java::Problem;
use serde_json::{Value, json};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Done = 0,
    TestFailed = 1,
    Error = 2,
    Question = 3,
}

pub struct Report {
    pub json: Value,
    pub text: Text,
    pub exit: Exit,
}

impl Report {
    pub fn nothing() -> Report {
        Report { json: json!({}), text: Text::default(), exit: Exit::Done }
    }

    pub fn done(json: Value, text: Text) -> Report {
        Report { json, text, exit: Exit::Done }
    }

    pub fn error(error: &anyhow::Error) -> Report {
        Report { json: json!({ "error": format!("{error:#}") }), text: Text::default(), exit: Exit::Error }
    }

    pub fn code_error(problems: &[Problem]) -> Report {
        let mut text = Text::default();
        describe_problems(&mut text, problems);
        Report { json: json!({ "outcome": "code_error", "diagnostics": problems }), text, exit: Exit::Error }
    }

    /// Scripts can count on these fields being there, whatever the outcome.
    pub fn with_null(&mut self, names: &[&str]) {
        if let Some(fields) = self.json.as_object_mut() {
            for name in names {
                fields.entry(*name).or_insert(Value::Null);
            }
        }
    }

    pub fn print(self, json: bool) -> ExitCode {
        let printed = match self.json["error"].as_str() {
            _ if json => writeln!(io::stdout(), "{}", harmless(&format!("{:#}", self.json))),
            Some(error) => writeln!(io::stderr(), "{}", harmless(error)),
            None => write!(io::stdout(), "{}", self.text.as_str()),
        };
        match printed {
            // A closed pipe means that the reader has seen enough.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                let _ = writeln!(io::stderr(), "Hunch could not write its answer: {error}.");
                ExitCode::from(Exit::Error as u8)
            }
            _ => ExitCode::from(self.exit as u8),
        }
    }
}

pub fn describe_problems(text: &mut Text, problems: &[Problem]) {
    text.line(BAD, "Java cannot compile your code yet.");
    for problem in problems {
        let place = if problem.line == 0 { String::new() } else { format!("{}:{}: ", problem.file, problem.line) };
        text.line(PLAIN, format!("{place}{}", problem.message));
        if problem.compiler != problem.message {
            text.indented(DIM, &format!("javac says: {}", problem.compiler));
        }
    }
}
