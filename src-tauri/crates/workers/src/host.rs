//! What differs between one language's processes and another's.

use crate::scratch::Scratch;
use hunch_language::Stop;
use std::fmt;
use std::path::PathBuf;
use std::process::Command;

pub trait Host: Send + Sync {
    /// The language, as a student knows it.
    fn name(&self) -> &'static str;

    fn service_command(&self) -> Command;

    /// It must have been through [`Scratch::isolate`].
    fn worker_command(&self, scratch: &Scratch, is_loose: bool) -> Command;

    fn scratch_folders(&self) -> PathBuf;

    /// The one folder whose programs a worker may run.
    fn runtime(&self) -> PathBuf;

    /// What else of Hunch's a worker needs.
    fn readable(&self) -> Vec<PathBuf>;

    /// Folders of a project that its built tests find files in.
    fn resource_folders(&self) -> &'static [&'static str] {
        &[]
    }

    fn ran_out_of_memory(&self, last_words: &str) -> bool;

    /// What a worker that has gone left in [`Scratch::farewell`].
    fn farewell(&self, _: &Scratch) -> Option<Stop> {
        None
    }
}

/// The context of a `Lost` whose worker ended itself, because it had no other way to stop the code.
#[derive(Debug)]
pub struct Farewell(pub Stop);

impl fmt::Display for Farewell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The code had to be stopped ({})", self.0.detail)?;
        match (&self.0.file, self.0.line) {
            (Some(file), Some(line)) => write!(f, " at {file}, line {line}"),
            _ => Ok(()),
        }
    }
}

pub fn cannot_start(host: &dyn Host) -> String {
    format!("Hunch could not start {}. Run `hunch setup` to set it up again", host.name())
}
