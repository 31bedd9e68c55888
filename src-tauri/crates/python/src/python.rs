//! Python's two processes, which start when they are first needed. Each has its own lock, so one job does not hold up the rest.

use crate::interpreter::Interpreter;
use anyhow::{Result, ensure};
use hunch_system::{Folders, Job};
use hunch_workers::{Service, Workers};
use std::sync::OnceLock;

pub struct Python {
    pub(crate) folders: Folders,
    processes: OnceLock<(Interpreter, Service, Workers)>,
}

impl Python {
    pub fn new(folders: &Folders) -> Python {
        Python { folders: folders.clone(), processes: OnceLock::new() }
    }

    pub fn is_installed(&self) -> bool {
        Interpreter::unchecked(&self.folders).executable().is_file()
    }

    /// Really runs pytest, coverage.py and ruff, since files that are present may still not run.
    pub fn check(&self) -> Result<()> {
        let mut command = self.interpreter()?.command();
        let tried = command.args(["-c", "import pytest, coverage"]).output();
        ensure!(
            tried.is_ok_and(|output| output.status.success()),
            "The Python in {} does not run. Delete that folder, and run `hunch setup`.",
            self.interpreter()?.home().display()
        );
        self.format("x = 1", &Job::quiet()).map(drop)
    }

    pub fn interpreter(&self) -> Result<&Interpreter> {
        Ok(&self.processes()?.0)
    }

    pub fn service(&self) -> Result<&Service> {
        Ok(&self.processes()?.1)
    }

    pub fn workers(&self) -> Result<&Workers> {
        Ok(&self.processes()?.2)
    }

    fn processes(&self) -> Result<&(Interpreter, Service, Workers)> {
        if let Some(processes) = self.processes.get() {
            return Ok(processes);
        }
        let interpreter = Interpreter::new(&self.folders)?;
        Ok(self.processes.get_or_init(|| (interpreter.clone(), Service::new(&interpreter), Workers::new(&interpreter))))
    }
}
