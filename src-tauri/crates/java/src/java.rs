//! Java's two processes, which start when they are first needed. Each has its own lock, so one job does not hold up the rest.

use crate::jvm::Jvm;
use crate::service::Service;
use anyhow::Result;
use hunch_system::{Folders, Job};
use hunch_workers::Workers;
use std::sync::OnceLock;

pub struct Java {
    pub(crate) folders: Folders,
    processes: OnceLock<(Service, Workers)>,
}

impl Java {
    pub fn new(folders: &Folders) -> Java {
        Java { folders: folders.clone(), processes: OnceLock::new() }
    }

    /// Really uses the compiler, since files that are present may still not run.
    pub fn check(&self) -> Result<()> {
        self.service()?.format("class Doctor {}", &Job::quiet()).map(drop)
    }

    pub(crate) fn service(&self) -> Result<&Service> {
        Ok(&self.processes()?.0)
    }

    pub(crate) fn workers(&self) -> Result<&Workers> {
        Ok(&self.processes()?.1)
    }

    fn processes(&self) -> Result<&(Service, Workers)> {
        if let Some(processes) = self.processes.get() {
            return Ok(processes);
        }
        let jvm = Jvm::new(&self.folders)?;
        Ok(self.processes.get_or_init(|| (Service::new(&jvm), Workers::new(&jvm))))
    }
}
