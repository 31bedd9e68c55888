//! What a workspace can be given from above: a library that remembers, and the course that a project belongs to.
//! It works without either, so its own tests link neither.

use crate::card::Card;
use crate::target::{Lesson, Target};
use crate::view::Coverage;
use anyhow::Result;
use hunch_case::Case;
use hunch_language::Project;
use std::path::Path;

/// Recalling and remembering may not fail a belief, so each keeps its errors to itself.
pub trait Memory: Send + Sync {
    /// Verified beliefs about code like this, nearest first.
    fn examples(&self, target: &Target) -> Vec<(String, Case)>;

    fn remember(&self, verified: Verified);

    /// Leaves nothing on the disk of the source files that `is_unwanted` picks by their paths.
    fn forget_files(&self, _is_unwanted: &dyn Fn(&Path) -> bool) -> Result<()> {
        Ok(())
    }

    fn forget_all(&self) -> Result<()> {
        self.forget_files(&|_| true)
    }
}

/// A file's passing cards. With none, the student has deleted them all.
pub struct Verified<'a> {
    pub project: &'a Project,
    pub file: &'a str,
    pub code: &'a str,
    pub cards: Vec<&'a Card>,
    pub coverage: Option<&'a Coverage>,
}

pub trait Course: Send + Sync {
    /// Of `file`, if the project is an exercise from a pack.
    fn lesson(&self, project: &Project, file: &str) -> Result<Lesson>;
}
