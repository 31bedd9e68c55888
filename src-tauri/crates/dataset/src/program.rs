//! A program to make examples about, wherever it came from.

use hunch_case::Case;
use hunch_language::Source;
use hunch_system::fingerprint;
use serde::Serialize;

#[derive(Clone, Default)]
pub struct Program {
    pub name: String,
    /// Programs of one family share code, and so stay on one side of the split.
    pub family: String,
    /// The file under test comes first.
    pub sources: Vec<Source>,
    /// Java text that holds JUnit tests of it.
    pub tests: Vec<String>,
    pub beliefs: Vec<(String, Case)>,
    /// Sentences with their readings. A program that has some gets no others, and is never run.
    pub written: Vec<Written>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Written {
    pub say: String,
    pub answer: String,
    /// It leans on the one before.
    pub is_follow_up: bool,
}

pub fn folder_of(program: &Program) -> String {
    let words =
        hunch_language::identifiers::split(&program.name).join("-").replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    format!("programs/{words}-{}", &fingerprint(&program.sources[0].text)[..6])
}

pub fn place_of(source: &Source) -> String {
    let name = source.path.rsplit('/').next().unwrap_or_default();
    source.package.split('.').filter(|part| !part.is_empty()).chain([name]).collect::<Vec<_>>().join("/")
}
