//! What a copy of a project needs in order to build and run with no Hunch.

use crate::code::Source;
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub trait Exporter {
    /// For the project at `root`. Each portion is built, and its tests are run, apart from the others.
    fn standalone(&self, root: &Path, portions: &[Portion]) -> Result<Standalone>;
}

/// Files that are built together. In a folder of exercises, each may have a `Main` of its own.
#[derive(Clone, Debug, Default)]
pub struct Portion {
    /// The working folder, from the root.
    pub home: String,
    pub sources: Vec<Source>,
    pub libraries: Vec<PathBuf>,
    /// The full names of its test classes.
    pub tests: Vec<String>,
}

/// Everything but the data files, by path from the root.
#[derive(Default)]
pub struct Standalone {
    /// The source files in an encoding that the usual tools read, and whatever runs them.
    pub made: BTreeMap<String, Vec<u8>>,
    /// Libraries and editors' settings, which are copied as they are.
    pub copied: BTreeMap<String, PathBuf>,
    /// What to type in the root to build it and run its tests.
    pub command: String,
    /// What the command needs, to follow "It needs ".
    pub needs: String,
}
