//! What a command has to say, both for people and as JSON, and how it exits.

use crate::text::{BAD, DIM, PLAIN, Text};
use hunch_language::Problem;
use hunch_system::text::harmless;
use serde::Serialize;
use serde_json::{Map, Value};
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

#[derive(Serialize)]
struct Failure {
    error: String,
}

/// The answer of a command whose code does not compile.
#[derive(Serialize)]
#[serde(tag = "outcome", rename = "code_error")]
pub struct CodeError<'a> {
    pub diagnostics: &'a [Problem],
}

impl Report {
    /// `json` is a struct, whose fields become those of the one object that `--json` prints.
    pub fn new(json: impl Serialize, text: Text, exit: Exit) -> Report {
        match serde_json::to_value(json) {
            Ok(json) => Report { json, text, exit },
            Err(error) => Report::error(&anyhow::Error::from(error).context("Hunch could not write its answer")),
        }
    }

    pub fn done(json: impl Serialize, text: Text) -> Report {
        Report::new(json, text, Exit::Done)
    }

    pub fn nothing() -> Report {
        Report::done(Map::new(), Text::default())
    }

    pub fn error(error: &anyhow::Error) -> Report {
        Report::new(Failure { error: format!("{error:#}") }, Text::default(), Exit::Error)
    }

    pub fn code_error(problems: &[Problem]) -> Report {
        let mut text = Text::default();
        describe_problems(&mut text, problems);
        Report::new(CodeError { diagnostics: problems }, text, Exit::Error)
    }

    /// With the fields of another struct as well, for those that a command gives whatever its outcome.
    pub fn and(self, more: impl Serialize) -> Report {
        #[derive(Serialize)]
        struct Both<T> {
            #[serde(flatten)]
            first: Value,
            #[serde(flatten)]
            more: T,
        }
        Report::new(Both { first: self.json, more }, self.text, self.exit)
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
    text.line(BAD, "Your code does not compile yet.");
    for problem in problems {
        let place = if problem.line == 0 { String::new() } else { format!("{}:{}: ", problem.file, problem.line) };
        text.line(PLAIN, format!("{place}{}", problem.message));
        if problem.compiler != problem.message {
            text.indented(DIM, &format!("The compiler says: {}", problem.compiler));
        }
    }
}
