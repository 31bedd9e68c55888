//! What an exception means, for someone who has not met it before.

use super::place::{code_on, line_of};
use crate::target::Target;
use hunch_case::simple_name;
use hunch_language::{TestResult, Thrown};

/// What code did with an exception, and what was done with it, in the language's own word.
pub fn verbs(target: &Target) -> [String; 2] {
    match &*target.api.accent().throw {
        "throw" => ["threw".into(), "thrown".into()],
        regular => [(); 2].map(|()| format!("{}ed", regular.trim_end_matches('e'))),
    }
}

/// Such as ` on line 5`, or nothing.
pub fn place(thrown: &Thrown, target: &Target) -> String {
    line_of(&thrown.file, thrown.line, target).map_or(String::new(), |line| format!(" on {line}"))
}

/// The exception, its line and its meaning, to follow "crashed with".
pub fn crashed(thrown: &Thrown, target: &Target) -> String {
    format!("{}{}. {}", simple_name(&thrown.class), place(thrown, target), meaning(thrown, target))
}

pub fn explain(thrown: &Thrown, result: &TestResult, target: &Target) -> String {
    if result.input_ran_out {
        return "The code asked for more input than was typed.".into();
    }
    let missing = target.language.missing_result(thrown).filter(|_| thrown.line.is_none());
    missing.unwrap_or_else(|| meaning(thrown, target))
}

fn meaning(thrown: &Thrown, target: &Target) -> String {
    target.language.meaning(thrown, code_on(&thrown.file, thrown.line, target))
}
