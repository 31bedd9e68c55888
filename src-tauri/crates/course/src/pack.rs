//! A pack in memory, and the file that holds one.

use crate::archive::{self, Files};
use crate::exercise::{self, Exercise, text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use hunch_case::Style;
use hunch_language::{Language, Languages};
use hunch_system::{fingerprint, hex};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

pub const EXTENSION: &str = "hunchpack";
pub const MOST_MINUTES: u32 = 24 * 60;
/// A pack that uses nothing of format 2 is written as format 1.
const FORMAT: u32 = 2;
const MANIFEST: &str = "pack.json";
const SETTINGS: &str = "pack.toml";
const ADAPTER: &str = "adapter.gguf";
const MOST_EXERCISES: usize = 200;

static SAMPLES: [(&str, Dir); 2] = [
    ("Java", include_dir!("$CARGO_MANIFEST_DIR/../../../datasets/sample-pack")),
    ("Python", include_dir!("$CARGO_MANIFEST_DIR/../../../datasets/sample-pack-python")),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct About {
    pub id: String,
    pub title: String,
    pub version: String,
    pub minutes: u32,
    pub style: Style,
    /// The exercises of a timed attempt. With none, it holds them all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attempt: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub show_values: bool,
}

impl Default for About {
    fn default() -> About {
        let (id, title, style, attempt, show_values) = Default::default();
        About { id, title, version: "1".into(), minutes: 60, style, attempt, show_values }
    }
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    pack: About,
    /// The SHA-256 of every other file.
    files: BTreeMap<String, String>,
}

pub struct Pack {
    pub(crate) about: About,
    pub(crate) exercises: Vec<Exercise>,
    /// Changes whenever a file in it does.
    pub(crate) stamp: String,
    pub(crate) files: Files,
    /// Why its adapter is of no use, if an earlier Hunch trained it.
    outdated_adapter: Option<&'static str>,
}

/// `week2` comes before `week10`.
fn natural(name: &str) -> Vec<(usize, String)> {
    let bytes = name.to_lowercase().into_bytes();
    let runs = bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = |run: &[u8]| match String::from_utf8_lossy(run) {
        digits if run[0].is_ascii_digit() => {
            (digits.trim_start_matches('0').len(), digits.trim_start_matches('0').into())
        }
        words => (usize::MAX, words.into()),
    };
    runs.map(key).collect()
}

fn checksums(files: &Files) -> BTreeMap<String, String> {
    files.iter().map(|(path, bytes)| (path.clone(), hex(&Sha256::digest(bytes)))).collect()
}

impl Pack {
    /// A pack's file, or the folder that one is built from.
    pub fn open(path: &Path, languages: &Languages) -> Result<Pack> {
        let name =
            path.canonicalize().unwrap_or(path.into()).file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            let files = archive::gather(path, |file| !file.ends_with(EXTENSION));
            return Pack::of_folder(
                &name,
                files.map_err(|cause| anyhow!("Hunch cannot use the folder {name}: {cause}."))?,
                languages,
            );
        }
        std::fs::metadata(path).map_err(|error| hunch_system::disk::explain("open", path, &error))?;
        let refusal =
            |cause| anyhow!("Hunch cannot use the pack {name}: {cause}. Ask for a fresh copy. Nothing was changed.");
        let mut files = archive::unzip(path, |_| true).map_err(refusal)?;
        let manifest =
            files.remove(MANIFEST).and_then(|bytes| serde_json::from_slice::<serde_json::Value>(&bytes).ok());
        let manifest = manifest.context("it has no readable pack.json, so Hunch did not make it").map_err(refusal)?;
        if let Some(format) = manifest["format"].as_u64().filter(|format| *format > u64::from(FORMAT)) {
            bail!("The pack {name} has format {format}, and this Hunch reads up to {FORMAT}. Update Hunch to open it.");
        }
        let manifest: Manifest =
            serde_json::from_value(manifest).context("its pack.json is damaged").map_err(refusal)?;
        if manifest.files != checksums(&files) {
            return Err(refusal(anyhow!("its files are not those that it was built with")));
        }
        Pack::new(manifest.pack, files, languages).map_err(refusal)
    }

    pub fn sample(language: &str, languages: &Languages) -> Result<Pack> {
        let found = SAMPLES.iter().find(|(name, _)| name.eq_ignore_ascii_case(language));
        let (_, sample) = found.with_context(|| format!("There is no sample pack in {language}."))?;
        let (mut files, mut folders) = (Files::new(), vec![sample]);
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(
                folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents().into())),
            );
        }
        Pack::of_folder("sample", files, languages)
    }

    fn of_folder(name: &str, mut files: Files, languages: &Languages) -> Result<Pack> {
        let settings = files.remove(SETTINGS).map_or(Ok(String::new()), |bytes| text(SETTINGS, &bytes))?;
        let mut about: About = exercise::settings(SETTINGS, &settings).map_err(|cause| anyhow!("{cause}."))?;
        if about.id.is_empty() {
            let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
            about.id = words.collect::<Vec<_>>().join("-").to_lowercase();
        }
        if about.title.trim().is_empty() {
            about.title = name.into();
        }
        files.retain(|path, _| path.contains('/') || path == ADAPTER);
        Pack::new(about, files, languages)
    }

    /// The error has a line for each problem.
    fn new(about: About, files: Files, languages: &Languages) -> Result<Pack> {
        let is_id = archive::is_name(&about.id)
            && about.id.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'));
        ensure!(is_id, "The id {:?} will not do. Give {SETTINGS} one of small letters, digits and hyphens.", about.id);
        ensure!(
            (1..=MOST_MINUTES).contains(&about.minutes),
            "The minutes of an attempt must be from 1 to {MOST_MINUTES}."
        );
        ensure!(
            about.style.is_sound(),
            "The prefix of test names must be one short word in small letters, such as test."
        );
        let base = files.get(ADAPTER).map(|bytes| hunch_model::Base::of_adapter(ADAPTER, bytes)).transpose()?;
        let outdated_adapter = base.and_then(|base| base.outdated());
        let mut ids = archive::folders(&files);
        ids.sort_by_key(|id| natural(id));
        ensure!(
            !ids.is_empty(),
            "There are no exercises. Give each a folder with a brief.md and a solution folder in it."
        );
        ensure!(
            ids.len() <= MOST_EXERCISES,
            "There are more exercises than the limit of {MOST_EXERCISES}. Make several packs."
        );
        if let Some(unknown) = about.attempt.iter().find(|id| !ids.contains(id)) {
            bail!("The attempt in {SETTINGS} names {unknown}, and the exercises are {}.", ids.join(", "));
        }
        let solved = files.keys().map(String::as_str).filter(|path| path.contains("/solution/"));
        // A script beside a solution in an earlier language is its data.
        let language = languages.all().iter().find(|it| solved.clone().any(|path| it.is_source(path)));
        let language = language.unwrap_or(&languages.all()[0]);
        let (mut exercises, mut problems) = (Vec::new(), Vec::new());
        for id in ids {
            match Exercise::of(&id, &archive::inside(&files, &id), language, about.show_values) {
                Ok(exercise) => exercises.push(exercise),
                Err(cause) => problems.push(format!("{id}: {cause}.")),
            }
        }
        ensure!(problems.is_empty(), problems.join("\n"));
        Ok(Pack { about, exercises, stamp: fingerprint(format!("{:?}", checksums(&files))), files, outdated_adapter })
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let format = if self.about.attempt.is_empty() && !self.about.show_values { 1 } else { FORMAT };
        let manifest = Manifest { format, pack: self.about.clone(), files: checksums(&self.files) };
        let manifest = serde_json::to_vec_pretty(&manifest)?;
        let files = self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()));
        archive::zip([(MANIFEST, manifest.as_slice())].into_iter().chain(files))
    }

    pub fn id(&self) -> &str {
        &self.about.id
    }

    /// The adapter that is to read beliefs in its exercises.
    pub(crate) fn adapter(&self) -> Option<&[u8]> {
        self.files.get(ADAPTER).filter(|_| self.outdated_adapter.is_none()).map(Vec::as_slice)
    }

    pub(crate) fn adapter_warning(&self) -> Option<String> {
        let title = &self.about.title;
        self.outdated_adapter.map(|advice| format!("{title} works, but without its {ADAPTER}, which {advice}"))
    }

    pub(crate) fn language(&self) -> &Arc<dyn Language> {
        &self.exercises[0].language
    }

    /// Those that a timed attempt holds.
    pub(crate) fn timed(&self) -> Vec<&Exercise> {
        self.exercises
            .iter()
            .filter(|it| self.about.attempt.is_empty() || self.about.attempt.contains(&it.id))
            .collect()
    }

    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    pub(crate) fn exercise(&self, id: &str) -> Result<&Exercise> {
        let found = self.exercises.iter().find(|exercise| exercise.id == id);
        found
            .with_context(|| format!("{} has no exercise called {id}. `hunch pack list` shows them.", self.about.title))
    }
}
