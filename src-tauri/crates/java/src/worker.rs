//! One contained JVM that runs student code.

use crate::containment::{self, Allowed};
use crate::scratch::Scratch;
use crate::{Code, Jvm};
use anyhow::{Context, Result};
use hunch_system::{Child, Job};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::path::PathBuf;
use std::time::Duration;

pub struct Worker {
    // Declared first, so that it has ended before its folder is removed.
    pub child: Child,
    _scratch: Scratch,
    project: PathBuf,
    readable: Vec<PathBuf>,
    spent: bool,
    pub is_used: bool,
}

#[derive(Serialize)]
struct Request<'a> {
    op: &'a str,
    code: &'a Code,
    #[serde(flatten)]
    fields: &'a Value,
}

impl Worker {
    pub fn start(jvm: &Jvm, code: &Code) -> Result<Worker> {
        let scratch = Scratch::new(&jvm.scratch_folders())?;
        let folder = scratch.folder();
        let readable =
            [&jvm.own_folders()[..], &code.classpath, &code.readable, std::slice::from_ref(&code.project)].concat();
        let mut command = jvm.command(crate::jvm::WORKER, Some(&folder));
        containment::confine(&mut command, &Allowed { jdk: jvm.jdk(), readable, writable: &folder });
        let child =
            Child::spawn(&mut command).context("Hunch could not start Java. Run `hunch setup` to set it up again")?;
        Ok(Worker {
            child,
            _scratch: scratch,
            project: code.project.clone(),
            readable: [&code.classpath[..], &code.readable].concat(),
            spent: false,
            is_used: false,
        })
    }

    /// What a worker may read is fixed when it starts.
    pub fn can_run(&mut self, code: &Code) -> bool {
        !self.spent
            && self.project == code.project
            && code.classpath.iter().chain(&code.readable).all(|path| self.readable.contains(path))
            && self.child.is_alive()
    }

    pub fn ask<E: DeserializeOwned, D: DeserializeOwned>(
        &mut self,
        code: &Code,
        op: &str,
        fields: &Value,
        patience: Duration,
        job: &Job,
        on_event: impl FnMut(E),
    ) -> Result<D> {
        self.is_used = true;
        let answer: Value = self.child.ask(&Request { op, code, fields }, patience, job, on_event)?;
        self.spent = answer["spent"] == true;
        serde_json::from_value(answer)
            .context("The test runner sent an answer that Hunch cannot read. Run `hunch setup`")
    }
}
