//! What the window is shown as it starts, and as it opens a project.

use crate::hunch::Hunch;
use crate::samples::{self, Sample};
use anyhow::{Context, Result};
use hunch_language::Languages;
use hunch_workspace::Workspace;
use serde::Serialize;
use std::path::Path;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Startup {
    pub opened: Option<Opened>,
    pub samples: Vec<Sample>,
    pub problem: Option<String>,
    /// The id of a pack that was named on the command line.
    pub pack: Option<String>,
    pub notice: Option<String>,
    /// The selected model, if it is still to be downloaded.
    pub missing: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Opened {
    pub root: String,
    pub name: String,
    pub language: String,
    /// The other languages that have code in its folder.
    pub others: Vec<String>,
    pub layout: String,
    pub files: Vec<String>,
    pub selected: Option<String>,
    pub suggestions: Vec<String>,
}

/// `path` is a source file or a folder.
pub fn open_path(hunch: &Hunch, path: &Path) -> Result<(Workspace, Opened)> {
    open_among(hunch, hunch.languages.clone(), path)
}

fn open_among(hunch: &Hunch, languages: Languages, path: &Path) -> Result<(Workspace, Opened)> {
    let workspace = Hunch { languages, ..hunch.clone() }.open(path, None)?;
    let (project, files) = (&workspace.project, workspace.project.files()?);
    let selected = match path.is_dir() {
        true => files.iter().find(|file| !project.language.looks_like_a_test(file)).or(files.first()).cloned(),
        false => Some(project.relative(path)?),
    };
    let opened = Opened {
        root: project.root.display().to_string(),
        name: project.root.file_name().unwrap_or(project.root.as_os_str()).to_string_lossy().into(),
        language: project.language.words().name.into(),
        others: hunch.beside(project).iter().map(|other| other.language.words().name.into()).collect(),
        layout: project.layout(),
        suggestions: samples::suggestions(&hunch.folders, &project.root),
        files,
        selected,
    };
    Ok((workspace, opened))
}

/// A folder whose files do not settle its language opens in the one of this name.
pub fn open_preferring(hunch: &Hunch, path: &Path, language: &str) -> Result<(Workspace, Opened)> {
    open_among(hunch, hunch.languages.preferring(language), path)
}

pub fn open_in(hunch: &Hunch, folder: &Path, language: &str) -> Result<(Workspace, Opened)> {
    let language = hunch.languages.named(language).with_context(|| format!("Hunch does not know {language}."))?;
    open_among(hunch, Languages::new(language.clone(), []), folder)
}

pub fn open_sample(hunch: &Hunch, id: &str) -> Result<(Workspace, Opened)> {
    open_path(hunch, &samples::copy(&hunch.folders, id)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use hunch_system::{Folders, Job};

    #[test]
    fn every_sample_opens_with_its_suggestions_and_compiles() {
        let data = tempfile::tempdir().unwrap();
        let folders = Folders { data: data.path().into(), ..Folders::from_env().unwrap() };
        let hunch = Hunch { is_library_on: false, ..Hunch::new(folders, None, "no-host".into()) };
        assert!(!samples::all().is_empty());
        for sample in samples::all() {
            let (workspace, opened) = open_sample(&hunch, &sample.id).unwrap();
            assert_eq!((opened.language, opened.suggestions), (sample.language, sample.beliefs));
            assert_eq!(workspace.target(&opened.selected.unwrap(), &Job::quiet()).unwrap().err(), None);
        }
    }
}
