//! One line of a dataset. It is also a labelled belief, so `hunch eval` reads it as it is.

use crate::faithful::Slip;
use anyhow::{Context, Result, bail, ensure};
use hunch_case::Case;
use hunch_system::disk;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::Path;

pub const VERSION: u32 = 2;
/// The outcome of an example that was written out. Only its reading is known.
pub const NOT_RUN: &str = "not_run";
const MOST_LINE_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Template,
    Model,
    /// It came with the program.
    Source,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Example {
    pub version: u32,
    /// The folder that holds the code, relative to the dataset.
    pub project: String,
    pub file: String,
    pub say: String,
    pub outcome: String,
    pub kind: String,
    pub author: Author,
    pub reading: Option<String>,
    /// What the model is shown before the sentence, and what it should answer.
    pub listing: String,
    pub answer: String,
    /// For a follow-up, the sentence and the answer that it leans on.
    pub earlier: Option<(String, String)>,
    pub slip: Option<Slip>,
    /// Absent, like the test, unless it was run.
    pub case: Option<Case>,
    pub test: Option<String>,
}

impl Example {
    pub(crate) fn read_all(path: &Path) -> Result<Vec<Example>> {
        let lines = read_lines::<Example>(path, "a training example")?;
        for (line, example) in &lines {
            let place = format!("Line {line} of {}", path.display());
            ensure!(example.version <= VERSION, "{place} was made by a newer Hunch. Update Hunch.");
            ensure!(
                ![&example.say, &example.answer].iter().any(|text| text.trim().is_empty()),
                "{place} needs both `say` and `answer`."
            );
        }
        Ok(lines.into_iter().map(|(_, example)| example).collect())
    }
}

/// Every value of a JSON Lines file, with its line's number. `what` says what each should be.
pub fn read_lines<T: DeserializeOwned>(path: &Path, what: &str) -> Result<Vec<(usize, T)>> {
    let bytes = std::fs::read(path).map_err(|error| disk::explain("read", path, &error))?;
    let text = hunch_system::text::decode_text(&bytes)
        .ok()
        .with_context(|| format!("{} is not a text file.", path.display()))?;
    let mut values = Vec::new();
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        let place = || format!("Line {line} of {}", path.display());
        ensure!(text.len() <= MOST_LINE_BYTES, "{} is over the limit of 4 MB.", place());
        match serde_json::from_str(text) {
            Ok(value) => values.push((line, value)),
            Err(error) => {
                let cause = error.to_string().replace(" at line 1 column", " at column");
                bail!("{} is not {what}: {cause}. Correct that line or delete it.", place())
            }
        }
    }
    Ok(values)
}
