//! State follows a file that was renamed or moved outside Hunch, which is recognised by its lines.

use super::{follow, load, write};
use crate::files::stem;
use anyhow::Result;
use hunch_java::Project;
use hunch_system::fingerprint;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const KIND: &str = "sketch";
const MOST_LINES: usize = 48;
/// The share of lines that two texts must have in common to be one file.
const ALIKE: f64 = 0.7;

#[derive(PartialEq, Serialize, Deserialize)]
struct Sketch {
    lines: BTreeSet<String>,
}

impl Sketch {
    /// The class's own name is left out, since it changes with the file's.
    fn of(project: &Project, file: &str) -> Option<Sketch> {
        let text = project.read(file).ok()?.text;
        let words = |line: &str| -> Vec<String> {
            let words =
                line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && *word != stem(file));
            words.map(String::from).collect()
        };
        let lines = text.lines().filter(|line| !line.starts_with("import ") && !line.starts_with("package "));
        let lines: BTreeSet<_> = lines
            .map(words)
            .filter(|words| words.len() > 1)
            .map(|words| fingerprint(words.join(" "))[..8].into())
            .collect();
        Some(Sketch { lines: lines.into_iter().take(MOST_LINES).collect() })
    }

    fn likeness(&self, other: &Sketch) -> f64 {
        self.lines.intersection(&other.lines).count() as f64 / self.lines.len().max(other.lines.len()).max(1) as f64
    }
}

pub(super) fn sketch(project: &Project, file: &str) -> Result<()> {
    match Sketch::of(project, file) {
        Some(now) if load(project, KIND, file)?.as_ref() != Some(&now) => write(project, KIND, file, &now),
        _ => Ok(()),
    }
}

/// If `file` has no state and is like a file that has gone, it takes that one's. Failing leaves the state where it was.
pub fn adopt(project: &Project, file: &str) {
    let folder = project.root.join(".hunch").join(KIND);
    if !folder.exists() || folder.join(format!("{file}.json")).exists() {
        return;
    }
    let Some(now) = Sketch::of(project, file) else { return };
    let gone = walkdir::WalkDir::new(&folder).into_iter().flatten().filter_map(|entry| {
        let old = entry.path().strip_prefix(&folder).ok()?.to_str()?.strip_suffix(".json")?.replace('\\', "/");
        let is_gone = old.to_lowercase().ends_with(".java") && !project.root.join(&old).exists();
        let then: Sketch = is_gone.then(|| load(project, KIND, &old).ok())???;
        Some((now.likeness(&then), old))
    });
    if let Some((_, old)) = gone.filter(|(likeness, _)| *likeness >= ALIKE).max_by(|a, b| a.0.total_cmp(&b.0)) {
        let _ = follow(project, &old, file);
    }
}
