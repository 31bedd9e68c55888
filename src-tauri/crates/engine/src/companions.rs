//! What the engine can be given from above: a library that remembers, and the course that a project belongs to.
//! It works without either, so its own tests link neither.

use crate::{Card, Coverage, Engine, Target};
use anyhow::Result;
use hunch_case::Case;
use hunch_case::java::Style;
use hunch_java::Project;
use std::any::Any;
use std::path::Path;
use std::sync::Arc;

/// Recalling and remembering may not fail a belief, so each keeps its errors to itself.
pub trait Memory: Any + Send + Sync {
    /// Verified beliefs about code like this, nearest first.
    fn examples(&self, target: &Target) -> Vec<(String, Case)>;

    fn remember(&self, kept: Kept);

    /// Leaves nothing on the disk of the source files that `is_unwanted` picks by their paths.
    fn forget_files(&self, _is_unwanted: &dyn Fn(&Path) -> bool) -> Result<()> {
        Ok(())
    }

    fn forget_all(&self) -> Result<()> {
        self.forget_files(&|_| true)
    }
}

/// A file's passing cards. With none, the student has deleted them all.
pub struct Kept<'a> {
    pub project: &'a Project,
    pub file: &'a str,
    pub code: &'a str,
    pub cards: Vec<&'a Card>,
    pub coverage: Option<&'a Coverage>,
}

pub trait Course: Send + Sync {
    /// Of `file`, if the project is an exercise from a pack.
    fn lesson(&self, engine: &Engine, project: &Project, file: &str) -> Result<Lesson>;
}

#[derive(Clone, Debug, Default)]
pub struct Lesson {
    pub style: Style,
    /// A timed attempt is running, so there are no hints and no reference.
    pub held_back: bool,
    pub reference: Option<Arc<Target>>,
    /// What the lecturer trained to read beliefs about this course.
    pub adapter: Option<std::path::PathBuf>,
}

pub const HELD_BACK: &str = "Hints are held back until your timed attempt ends.";
