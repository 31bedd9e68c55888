//! One contained process that runs student code.

use crate::containment::{self, Allowed};
use crate::host::{Farewell, Host, cannot_start};
use crate::scratch::Scratch;
use anyhow::{Context, Result};
use hunch_language::Code;
use hunch_system::{Child, Job, Lost};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// Above each language's own limit, which can say where the memory went.
const MOST_BYTES: usize = 1 << 30;

pub struct Worker {
    // Declared first, so that it has ended before its folder is removed.
    pub child: Child,
    pub scratch: Scratch,
    host: Arc<dyn Host>,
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
    pub fn start(host: &Arc<dyn Host>, code: &Code) -> Result<Worker> {
        let scratch = Scratch::new(&host.scratch_folders())?;
        let is_loose = code.is_loose();
        let own: HashMap<_, _> = to_read(code, is_loose).collect();
        let readable = host.readable().into_iter().chain(own.keys().cloned()).collect();
        let writable = vec![scratch.folder(), scratch.temp(), scratch.journal(), scratch.farewell()];
        let mut command = host.worker_command(&scratch, is_loose);
        containment::confine(&mut command, &Allowed { runtime: host.runtime(), readable, writable });
        let child = Child::spawn(&mut command).with_context(|| cannot_start(&**host))?;
        child.cap_memory(MOST_BYTES);
        let (host, project) = (host.clone(), code.project.clone());
        Ok(Worker { child, scratch, host, project, is_loose, readable: own, spent: false, is_used: false })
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
        let answer = self.child.ask(&Request { op, code, fields }, patience, job, on_event);
        let answer: Value =
            answer.map_err(|error| match error.is::<Lost>().then(|| self.host.farewell(&self.scratch)).flatten() {
                Some(stop) => error.context(Farewell(stop)),
                None => error,
            })?;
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
