//! A source file's likeness, which survives a new name and small edits.

use hunch_language::Project;
use hunch_language::paths::stem;
use hunch_system::fingerprint;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub const KIND: &str = "sketch";
const MOST_LINES: usize = 48;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    lines: BTreeSet<String>,
}

impl Sketch {
    /// The class's own name is left out, since it changes with the file's.
    pub fn of(project: &Project, file: &str) -> Option<Sketch> {
        let text = project.read(file).ok()?.text;
        let words = |line: &str| -> Vec<String> {
            let words =
                line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && *word != stem(file));
            words.map(String::from).collect()
        };
        let lines = text.lines().filter(|line| !project.language.is_preamble(line));
        let lines: BTreeSet<_> = lines
            .map(words)
            .filter(|words| words.len() > 1)
            .map(|words| fingerprint(words.join(" "))[..8].into())
            .collect();
        Some(Sketch { lines: lines.into_iter().take(MOST_LINES).collect() })
    }

    pub fn likeness(&self, other: &Sketch) -> f64 {
        self.lines.intersection(&other.lines).count() as f64 / self.lines.len().max(other.lines.len()).max(1) as f64
    }
}
