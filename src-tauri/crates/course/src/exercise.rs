//! One exercise of a pack.

use crate::archive::{self, Files, MOST_TEXT_BYTES};
use anyhow::{Result, anyhow, ensure};
use hunch_language::paths::file_name;
use hunch_language::{Language, Source};
use hunch_system::text::decode_text;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::sync::Arc;

pub const SETTINGS: &str = "exercise.toml";
const MOST_POINTS: f64 = 1e6;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    points: Option<f64>,
    show_values: Option<bool>,
    tests: BTreeMap<String, f64>,
}

pub struct Exercise {
    pub id: String,
    pub title: String,
    pub brief: String,
    pub hints: String,
    pub language: Arc<dyn Language>,
    pub starter: Files,
    pub starter_sources: Vec<Source>,
    pub solution: Vec<Source>,
    pub tests: Vec<Source>,
    /// By name, each with the files of the solution that it leaves alone.
    pub bugs: Vec<(String, Vec<Source>)>,
    /// What the code and the tests may open.
    pub data: Files,
    /// What its tests are worth together, if not the sum of their own points.
    pub points: Option<f64>,
    /// By name, the points of the tests that are not worth 1.
    pub test_points: BTreeMap<String, f64>,
    /// Whether a student is shown the inputs and the values of the hidden tests that they fail.
    pub shows_values: bool,
}

pub fn text(path: &str, bytes: &[u8]) -> Result<String> {
    ensure!(bytes.len() <= MOST_TEXT_BYTES, "{path} is over the limit of 1 MB");
    decode_text(bytes).map_err(|_| anyhow!("{path} is not a text file"))
}

fn sources(language: &dyn Language, files: &Files) -> Result<Vec<Source>> {
    files
        .iter()
        .filter(|(path, _)| language.is_source(path))
        .map(|(path, bytes)| Ok(language.source(path, &text(path, bytes)?)))
        .collect()
}

impl Exercise {
    pub(crate) fn of(id: &str, files: &Files, language: &Arc<dyn Language>, shows_values: bool) -> Result<Exercise> {
        let named = |name: &str| files.iter().find(|(path, _)| path.eq_ignore_ascii_case(name));
        let read = |name: &str| named(name).map_or(Ok(String::new()), |(path, bytes)| text(path, bytes));
        let brief = read("brief.md")?;
        ensure!(!brief.trim().is_empty(), "it needs a brief.md that says what to do");
        let [mut starter, solved, tests, bugs] =
            ["starter", "solution", "tests", "bugs"].map(|name| archive::inside(files, name));
        let Settings { points, show_values, tests: test_points } = settings(SETTINGS, &read(SETTINGS)?)?;
        ensure!(
            points.iter().chain(test_points.values()).all(|points| (0.0..=MOST_POINTS).contains(points)),
            "the points in {SETTINGS} must be from 0 to {MOST_POINTS}"
        );
        let (solution, ending) = (sources(&**language, &solved)?, language.words().ending);
        ensure!(!solution.is_empty(), "it needs a folder called solution, with a .{ending} file in it");
        if !starter.keys().any(|path| language.is_source(path)) {
            starter
                .extend(solution.iter().map(|source| (source.path.clone(), language.empty_like(source).into_bytes())));
        }
        let version = |name: String| {
            let mut changed = sources(&**language, &archive::inside(&bugs, &name))?;
            let is_replaced =
                |source: &&Source| changed.iter().any(|new| file_name(&new.path) == file_name(&source.path));
            let kept: Vec<_> = solution.iter().filter(|source| !is_replaced(source)).cloned().collect();
            ensure!(kept.len() < solution.len(), "bugs/{name} needs a changed copy of a file of the solution");
            changed.extend(kept);
            Ok((name, changed))
        };
        let data = starter.iter().chain(&solved).chain(&tests).filter(|(path, _)| !language.is_source(path));
        Ok(Exercise {
            id: id.into(),
            title: crate::markup::title(&brief).unwrap_or(id.into()),
            hints: read("hints.md")?,
            tests: sources(&**language, &tests)?,
            bugs: archive::folders(&bugs).into_iter().map(version).collect::<Result<_>>()?,
            data: data.map(|(path, bytes)| (path.clone(), bytes.clone())).collect(),
            starter_sources: (starter.iter().filter(|(path, _)| language.is_source(path)))
                .map(|(path, bytes)| language.source(path, &decode_text(bytes).unwrap_or_default()))
                .collect(),
            shows_values: show_values.unwrap_or(shows_values),
            points,
            test_points,
            brief,
            language: language.clone(),
            starter,
            solution,
        })
    }

    /// The first file of the solution that the starter does not give away.
    pub(crate) fn first_to_write(&self) -> &Source {
        let is_given = |source: &Source| self.starter_sources.iter().any(|given| given.text == source.text);
        self.solution.iter().find(|source| !is_given(source)).unwrap_or(&self.solution[0])
    }
}

pub fn settings<T: DeserializeOwned>(name: &str, text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error: toml::de::Error| {
        let line = text[..error.span().map_or(0, |span| span.start)].matches('\n').count() + 1;
        anyhow!("{name}, line {line}: {}", error.message().trim())
    })
}
