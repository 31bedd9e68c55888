//! Labelled beliefs: choosing some, trying each on a copy of its project, and resuming a long run.

use anyhow::{Context, Result, ensure};
use clap::Args;
use hunch_app::Hunch;
use hunch_system::disk;
use hunch_workspace::Workspace;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

#[derive(Args, Clone)]
pub struct Selection {
    /// .jsonl files of labelled beliefs
    #[arg(required = true)]
    pub cases: Vec<PathBuf>,
    /// Only these kinds or wordings, with commas between
    #[arg(long, value_delimiter = ',')]
    kind: Vec<String>,
    /// Only this many rows, drawn at random
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Keep each result in this file, and skip the rows that are there already
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
}

#[derive(Deserialize)]
pub struct Row {
    pub project: String,
    pub file: String,
    pub say: String,
    pub outcome: String,
    pub kind: String,
    /// Such as `everyday` or `loose`.
    #[serde(default)]
    pub wording: String,
    #[serde(default)]
    pub uses: Vec<String>,
    /// The only reading that is right, where a dataset knows it.
    pub reading: Option<String>,
}

const OUTCOMES: [&str; 6] = ["passed", "failed", "stopped", "question", "code_error", hunch_dataset::NOT_RUN];
const PROGRESS_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Progress<T> {
    version: u32,
    /// The benchmark and the model. Results under other conditions do not mix.
    conditions: String,
    results: BTreeMap<String, T>,
}

impl Selection {
    pub fn at_most(&self, rows: Option<usize>) -> Selection {
        Selection { sample: self.sample.into_iter().chain(rows).min(), ..self.clone() }
    }

    /// Each with its project's folder.
    fn rows(&self) -> Result<Vec<(Row, PathBuf)>> {
        let mut rows = Vec::new();
        for file in &self.cases {
            for (line, row) in hunch_dataset::read_lines::<Row>(file, "a labelled belief")? {
                let (folder, place) =
                    (file.with_file_name("").join(&row.project), format!("Line {line} of {}", file.display()));
                ensure!(
                    OUTCOMES.contains(&row.outcome.as_str()),
                    "{place} has the outcome {:?}. Use one of {}.",
                    row.outcome,
                    OUTCOMES.join(", ")
                );
                ensure!(
                    folder.join(&row.file).is_file(),
                    "{place} is about {}, which does not exist.",
                    folder.join(&row.file).display()
                );
                if self.kind.is_empty() || self.kind.contains(&row.kind) || self.kind.contains(&row.wording) {
                    rows.push((row, folder));
                }
            }
        }
        if let Some(sample) = self.sample {
            // A larger sample starts with the smaller one, so a run can be extended.
            fastrand::Rng::with_seed(self.seed).shuffle(&mut rows);
            rows.truncate(sample);
            // Beliefs about one file share the start of their prompt.
            rows.sort_by_key(|(row, folder)| folder.join(&row.file));
        }
        ensure!(!rows.is_empty(), "There is no labelled belief to try. Check the file, and --kind and --sample.");
        Ok(rows)
    }

    pub fn each<T: Clone + Serialize + DeserializeOwned>(
        &self,
        conditions: String,
        measure: impl FnMut(&Row, &Exercise) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.each_as("", conditions, measure)
    }

    /// Runs with different labels can share one file to resume from.
    pub fn each_as<T: Clone + Serialize + DeserializeOwned>(
        &self,
        label: &str,
        conditions: String,
        mut measure: impl FnMut(&Row, &Exercise) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut progress = Progress { version: PROGRESS_VERSION, conditions, results: BTreeMap::<String, T>::new() };
        if let Some(path) = self.resume.as_ref().filter(|path| path.exists()) {
            let earlier = serde_json::from_slice::<Progress<T>>(&fs::read(path)?).ok();
            progress = earlier
                .filter(|earlier| earlier.version == PROGRESS_VERSION && earlier.conditions == progress.conditions)
                .with_context(|| {
                    format!("{} is not from this benchmark and model. Name a new file.", path.display())
                })?;
        }
        let mut results = Vec::new();
        for (row, folder) in self.rows()? {
            let key = format!("{label}{}/{}: {}", row.project, row.file, row.say);
            if !progress.results.contains_key(&key) {
                let exercise = Exercise::copy(&folder)?;
                progress.results.insert(key.clone(), measure(&row, &exercise)?);
                if let Some(path) = &self.resume {
                    disk::write(&std::path::absolute(path)?, serde_json::to_string_pretty(&progress)?)?;
                }
            }
            results.push(progress.results[&key].clone());
        }
        Ok(results)
    }
}

/// A temporary copy of a student's project.
pub struct Exercise {
    _home: TempDir,
    source: PathBuf,
    folder: PathBuf,
    originals: Vec<(PathBuf, Vec<u8>)>,
}

impl Exercise {
    pub fn copy(source: &Path) -> Result<Exercise> {
        let home = tempfile::tempdir()?;
        let folder = home.path().join("work").join(source.file_name().unwrap_or_default());
        let mut originals = Vec::new();
        let mut pending = vec![(source.to_owned(), folder.clone())];
        while let Some((from, to)) = pending.pop() {
            if from.is_dir() {
                fs::create_dir_all(&to)?;
                pending.extend(fs::read_dir(&from)?.flatten().map(|entry| (entry.path(), to.join(entry.file_name()))));
            } else {
                let content = fs::read(&from).map_err(|error| disk::explain("read", &from, &error))?;
                fs::write(&to, &content)?;
                originals.push((to, content));
            }
        }
        Ok(Exercise { _home: home, source: source.into(), folder, originals })
    }

    /// Another copy, which nothing has touched.
    pub fn again(&self) -> Result<Exercise> {
        Exercise::copy(&self.source)
    }

    /// The project, inferred from the file as `hunch check` would, and the file's name in it. Nothing is learnt from it.
    pub fn open(&self, hunch: &Hunch, file: &str) -> Result<(Workspace, String)> {
        let path = self.folder.join(file);
        let project = hunch.languages.open(&path, None)?;
        let name = project.relative(&path)?;
        Ok((Workspace::new(project, &hunch.folders), name))
    }

    /// Whether a stack trace passes through any of the student's files.
    pub fn is_in(&self, trace: &str) -> bool {
        let names = self.originals.iter().filter_map(|(path, _)| path.file_name()?.to_str());
        let mut named = trace.split(['(', ':', '"', '/', '\\']);
        named.any(|word| names.clone().any(|name| name == word))
    }

    pub fn changed_file(&self) -> Option<&Path> {
        let changed = self.originals.iter().find(|(path, content)| fs::read(path).ok().as_ref() != Some(content));
        changed.map(|(path, _)| path.as_path())
    }
}
