//! Python's side of [`Wording`].

mod assertions;
mod exceptions;

use crate::python::Python;
use crate::syntax::names::{COMMON_WORDS, is_identifier};
use hunch_case::simple_name;
use hunch_language::{Thrown, Wording, Words};

const WORDS: Words = Words {
    name: "Python",
    ending: "py",
    keywords: COMMON_WORDS,
    unit: "module",
    function: "function",
    no_program: "only defines things, and does nothing when it is run",
    exit: "sys.exit",
    no_file: "FileNotFoundError",
    equal_texts: "two equal texts counted as different. `is` asks whether they are the same object, and text that is \
                  typed, read or put together is a new one. Compare them with `==`.",
    reads_input: &["input(", "sys.stdin", "sys.argv"],
    reads_to_end: &["EOFError", "sys.stdin", "fileinput"],
    tests_on_text: &[
        "re.match(",
        "re.search(",
        "fullmatch(",
        ".startswith(",
        ".endswith(",
        ".find(",
        ".count(",
        ".split(",
        ".is",
        "\" in ",
        "' in ",
        "\" not in ",
        "' not in ",
    ],
};

/// Slips and exhausted limits, which no code raises on purpose.
const NEVER_MEANT: [&str; 12] = [
    "NameError",
    "UnboundLocalError",
    "RecursionError",
    "MemoryError",
    "SyntaxError",
    "IndentationError",
    "TabError",
    "ImportError",
    "ModuleNotFoundError",
    "KeyboardInterrupt",
    "SystemExit",
    "EOFError",
];

impl Wording for Python {
    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn idiom(&self) -> &'static dyn hunch_case::Idiom {
        &crate::idiom::PythonIdiom
    }

    fn meaning(&self, thrown: &Thrown, line: &str) -> String {
        exceptions::meaning(thrown, line)
    }

    fn missing_result(&self, thrown: &Thrown) -> Option<String> {
        exceptions::missing_result(thrown)
    }

    fn expectable(&self, thrown: &Thrown) -> Option<String> {
        let is_nameable = !thrown.class.contains('<') && !NEVER_MEANT.contains(&simple_name(&thrown.class));
        is_nameable.then(|| thrown.class.replace('$', "."))
    }

    fn compared<'a>(&self, assertion: &'a str) -> Option<(&'a str, &'a str)> {
        assertions::compared(assertion)
    }

    fn loop_variable<'a>(&self, line: &'a str) -> Option<&'a str> {
        let condition = line.trim_start().strip_prefix("while").filter(|rest| rest.starts_with([' ', '(']))?;
        let name = condition.split(['<', '>', '!', '=', ':']).next()?.trim_matches([' ', '(', ')']);
        let name = name.strip_prefix("not ").unwrap_or(name);
        (name.split('.').all(is_identifier) && !condition.contains("()")).then_some(name)
    }
}
