//! An open project, and the choice of its language.

use crate::language::Language;
use crate::paths::cards_of;
use crate::problem::{Problem, Problems};
use crate::sources::Sources;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Clones share their caches.
#[derive(Clone)]
pub struct Project {
    pub root: PathBuf,
    pub language: Arc<dyn Language>,
    sources: Arc<dyn Sources>,
}

impl Project {
    pub fn open(language: &Arc<dyn Language>, path: &Path, root: Option<&Path>) -> Result<Project> {
        let sources = language.open(path, root)?;
        Ok(Project { root: sources.root().into(), language: language.clone(), sources })
    }

    /// The first of these files whose bytes the language itself would refuse. Its text alone would seem to work.
    pub fn unreadable<'a>(&self, files: impl IntoIterator<Item = &'a str>) -> Option<Problems> {
        files.into_iter().find_map(|file| {
            let why = self.language.why_unreadable(&std::fs::read(self.root.join(file)).ok()?)?;
            let cure = "Save it as UTF-8 in your editor, or make any change to it in Hunch, which then saves it so.";
            let message = format!("This file {why}. {cure}");
            let compiler = message.clone();
            Some(Problems(vec![Problem { file: file.into(), line: 1, column: 1, message, compiler }]))
        })
    }
}

impl std::ops::Deref for Project {
    type Target = dyn Sources;

    fn deref(&self) -> &Self::Target {
        &*self.sources
    }
}

/// All that this Hunch has. What belongs to none of them is the first one's to refuse.
#[derive(Clone)]
pub struct Languages(Vec<Arc<dyn Language>>);

impl Languages {
    pub fn new(first: Arc<dyn Language>, others: impl IntoIterator<Item = Arc<dyn Language>>) -> Languages {
        Languages([first].into_iter().chain(others).collect())
    }

    pub fn all(&self) -> &[Arc<dyn Language>] {
        &self.0
    }

    /// Capitals do not count.
    pub fn named(&self, name: &str) -> Option<&Arc<dyn Language>> {
        self.0.iter().find(|language| language.words().name.eq_ignore_ascii_case(name))
    }

    /// With the language of this name first, if there is one.
    pub fn preferring(&self, name: &str) -> Languages {
        let mut all = self.0.clone();
        all.sort_by_key(|language| !language.words().name.eq_ignore_ascii_case(name));
        Languages(all)
    }

    /// The language of the first of these files that has one.
    pub fn of<'a>(&self, files: impl IntoIterator<Item = &'a str>) -> &Arc<dyn Language> {
        let mut found = files.into_iter().filter_map(|file| self.0.iter().find(|it| it.is_source(file)));
        found.next().unwrap_or(&self.0[0])
    }

    /// A folder is in the first of `open_each`.
    pub fn open(&self, path: &Path, root: Option<&Path>) -> Result<Project> {
        Ok(self.open_each(path, root)?.swap_remove(0))
    }

    /// At least one: a project for each language that has code there. One with cards comes first, then one with tests,
    /// and then the one with more files.
    fn open_each(&self, path: &Path, root: Option<&Path>) -> Result<Vec<Project>> {
        if !path.is_dir() {
            // The language of `grades.py.txt` knows best what is wrong with it.
            let names = path.to_str().into_iter().flat_map(|name| [name, name.strip_suffix(".txt").unwrap_or(name)]);
            return Ok(vec![Project::open(self.of(names), path, root)?]);
        }
        let all = self.0.iter().map(|language| Project::open(language, path, root)).collect::<Result<Vec<_>>>()?;
        let listed = all.iter().map(|project| (project, project.files()));
        // One that is too large says so when it is asked for its files.
        let (mut found, refused): (Vec<_>, Vec<_>) =
            listed.filter(|(_, files)| !files.as_ref().is_ok_and(Vec::is_empty)).partition(|(_, files)| files.is_ok());
        if found.len() > 1 {
            found.sort_by_cached_key(|(project, files)| {
                let files = files.as_deref().unwrap_or_default();
                let has_cards = files.iter().any(|file| project.root.join(cards_of(file)).exists());
                let has_tests = project.own_tests(None).is_ok_and(|tests| !tests.is_empty());
                std::cmp::Reverse((has_cards, has_tests, if has_cards || has_tests { 0 } else { files.len() }))
            });
        }
        if found.is_empty() {
            return Ok(vec![refused.first().map_or(&all[0], |(project, _)| project).clone()]);
        }
        Ok(found.into_iter().map(|(project, _)| project.clone()).collect())
    }
}
