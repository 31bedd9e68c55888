//! One contained JVM that runs student code.

use crate::containment::{self, Allowed};
use crate::jvm::Jvm;
use crate::scratch::Scratch;
use anyhow::{Context, Result};
use hunch_language::Code;
use hunch_system::{Child, Job};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

pub struct Worker {
    // Declared first, so that it has ended before its folder is removed.
    pub child: Child,
    pub scratch: Scratch,
    project: PathBuf,
    is_loose: bool,
    readable: HashMap<PathBuf, Option<u64>>,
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
        let is_loose = code.is_loose();
        let own: HashMap<_, _> = to_read(code, is_loose).collect();
        let readable = jvm.own_folders().into_iter().chain(own.keys().cloned()).collect();
        let writable = vec![scratch.folder(), scratch.temp(), scratch.journal()];
        let mut command = jvm.worker_command(&scratch, is_loose);
        containment::confine(&mut command, &Allowed { jdk: jvm.jdk(), readable, writable });
        let child =
            Child::spawn(&mut command).context("Hunch could not start Java. Run `hunch setup` to set it up again")?;
        let project = code.project.clone();
        Ok(Worker { child, scratch, project, is_loose, readable: own, spent: false, is_used: false })
    }

    /// What a worker may read is fixed when it starts.
    pub fn can_run(&mut self, code: &Code) -> bool {
        !self.spent
            && self.project == code.project
            && to_read(code, self.is_loose).all(|(path, identity)| self.readable.get(&path) == Some(&identity))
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

fn to_read(code: &Code, is_loose: bool) -> impl Iterator<Item = (PathBuf, Option<u64>)> {
    let project = match is_loose {
        true => code.data_files.iter().map(|file| code.project.join(file)).collect(),
        false => vec![code.project.clone()],
    };
    let paths = code.libraries.iter().chain(&code.readable).cloned().chain(project);
    paths.map(|path| (path.clone(), containment::identity(&path)))
}
