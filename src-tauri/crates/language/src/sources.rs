//! A folder of student code, as its language sees it.

use crate::code::{Code, Private, Unit};
use crate::syntax::Outline;
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub trait Sources: Send + Sync {
    fn root(&self) -> &Path;

    /// The editor or build tool that laid it out.
    fn layout(&self) -> String;

    /// Whether the root is a place such as Downloads, whose other files have nothing to do with the code.
    fn is_loose(&self) -> bool;

    /// The source files, in alphabetical order.
    fn files(&self) -> Result<Vec<String>>;

    fn relative(&self, path: &Path) -> Result<String>;

    fn read(&self, file: &str) -> Result<SourceFile>;

    /// Keeps the file's encoding and line ends, and returns its new stamp.
    fn write(&self, file: &str, text: &str) -> Result<String>;

    /// Makes a source file with nothing to run in it yet, and returns its name.
    fn create(&self, file: &str) -> Result<String>;

    /// Leaves the text alone, and returns the file's new name.
    fn rename(&self, from: &str, to: &str) -> Result<String>;

    /// That of `file` if it held `text`, with each class named as the runner names it. A module counts as a class.
    fn outline(&self, file: &str, text: &str) -> Outline;

    fn libraries(&self, file: &str) -> Vec<PathBuf>;

    /// What the build that `file` belongs to can compile.
    fn dialect(&self, file: &str) -> Private;

    /// `file`, and the files that it needs.
    fn unit(&self, file: &str) -> Result<Unit>;

    /// The same, if the file held `text`.
    fn unit_with(&self, file: &str, text: String) -> Result<Unit>;

    /// Where a unit runs, with no classes yet.
    fn place(&self, unit: &Unit) -> Result<Code>;

    /// The project's test classes, or with `file` only those that use it.
    fn own_tests(&self, file: Option<&str>) -> Result<Vec<OwnTestClass>>;

    /// Where the tests of `file` could be saved without breaking the student's build, best first.
    fn test_files(&self, file: &str, frame: &Private) -> Vec<String>;

    /// In a loose project, only those that `file` and its tests name, or with "" that any source file does.
    fn data_files(&self, file: &str) -> Result<Vec<String>>;

    /// Each data file, with something that changes whenever it does.
    fn data_versions(&self) -> Result<BTreeMap<String, String>>;

    /// Where a data file may change or appear.
    fn data_folders(&self) -> Vec<String>;

    /// Whether code could tell that something at `path` has changed, appeared or gone.
    fn is_data(&self, path: &str) -> bool;
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    /// With `\n` for every line end.
    pub text: String,
    pub encoding: String,
    pub is_encoding_guessed: bool,
    pub line_ends: String,
    /// Changes whenever the bytes on disk do.
    pub stamp: String,
}

/// A test class in the project. That includes the classes that Hunch saved.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnTestClass {
    pub file: String,
    /// The full name.
    pub class: String,
}
