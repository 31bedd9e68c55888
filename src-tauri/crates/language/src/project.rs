//! An open project, and the choice of its language.

use crate::language::Language;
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

    /// The language of the first of these files that has one.
    pub fn of<'a>(&self, files: impl IntoIterator<Item = &'a str>) -> &Arc<dyn Language> {
        let mut found = files.into_iter().filter_map(|file| self.0.iter().find(|it| it.is_source(file)));
        found.next().unwrap_or(&self.0[0])
    }

    /// A folder is in the first language that has a file in it.
    pub fn open(&self, path: &Path, root: Option<&Path>) -> Result<Project> {
        let first = Project::open(self.of(path.to_str().filter(|_| !path.is_dir())), path, root)?;
        let has_code = |project: &Project| project.files().is_ok_and(|files| !files.is_empty());
        let mut others = self.0[1..].iter().filter(|_| path.is_dir() && !has_code(&first));
        let other = others.find_map(|language| Project::open(language, path, root).ok().filter(has_code));
        Ok(other.unwrap_or(first))
    }
}
