//! The file under test, compiled.

use hunch_case::Style;
use hunch_language::{Code, Compiled, Compiles, Language, Private, Unit};
use hunch_system::{Job, fingerprint};
use std::path::PathBuf;
use std::sync::Arc;

pub const HELD_BACK: &str = "Hints are held back until your timed attempt ends.";

#[derive(Clone, Debug)]
pub struct Target {
    pub language: Arc<dyn Language>,
    pub compiled: Compiled,
    /// The folder that `file` is named from.
    pub root: PathBuf,
    /// Changes whenever the file's text does. Coverage is valid for one stamp only.
    pub stamp: String,
    pub lesson: Lesson,
    /// A file of its code whose encoding had to be guessed.
    pub guessed: Option<String>,
}

/// What a course adds to one file.
#[derive(Clone, Debug, Default)]
pub struct Lesson {
    pub style: Style,
    /// A timed attempt is running, so there are no hints and no reference.
    pub held_back: bool,
    pub reference: Option<Arc<Target>>,
    /// What the lecturer trained to read beliefs about this course.
    pub adapter: Option<PathBuf>,
}

impl Target {
    /// The code need not be in a project. `place` says where it runs.
    pub fn compile(
        language: &Arc<dyn Language>,
        unit: Unit,
        place: Code,
        dialect: Private,
        job: &Job,
    ) -> Compiles<Target> {
        Ok(language.compile(unit, place, dialect, job)?.map(|compiled| Target {
            language: language.clone(),
            root: compiled.code.project.clone(),
            stamp: fingerprint(compiled.text()),
            lesson: Lesson::default(),
            guessed: None,
            compiled,
        }))
    }

    /// Changes whenever a test that compiled before may no longer do so.
    pub(crate) fn build(&self) -> String {
        fingerprint(format!("{:?}{:?}{:?}", self.dialect, self.lesson.style, self.code.classes))
    }
}

impl std::ops::Deref for Target {
    type Target = Compiled;

    fn deref(&self) -> &Compiled {
        &self.compiled
    }
}
