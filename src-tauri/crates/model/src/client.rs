//! The handle on the model process, which is started on demand and again if it dies.

use crate::llama::devices;
use crate::prompt::Prompt;
use crate::protocol::{Backend, Options, Request, Speed};
use crate::{ModelFile, host};
use anyhow::{Context, Result, anyhow};
use hunch_system::{Cancelled, Child, Job, Lost};
use serde::de::DeserializeOwned;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(600);

pub struct Model {
    file: ModelFile,
    /// The `hunch` binary, which hosts the model under a hidden subcommand.
    program: PathBuf,
    saved_prompts: PathBuf,
    child: Option<Child>,
    tries_gpu: bool,
    notice: Option<String>,
}

impl Model {
    pub fn new(file: ModelFile, program: PathBuf, saved_prompts: PathBuf) -> Model {
        let tries_gpu = devices::may_have_gpu() && host::wants_gpu();
        Model { file, program, saved_prompts, child: None, tries_gpu, notice: None }
    }

    pub fn file(&self) -> &ModelFile {
        &self.file
    }

    /// Why it runs on the CPU, if a GPU was tried and failed.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    /// Begins loading in the background.
    pub fn start(&mut self) -> Result<&mut Child> {
        if !self.child.as_mut().is_some_and(Child::is_alive) {
            let mut command = Command::new(&self.program);
            command.arg(host::COMMAND).arg(&self.file.path).arg(&self.saved_prompts).args(&self.file.adapter);
            // Threads that spin for long at a barrier starve one another as soon as another program wants a core.
            command.env("GOMP_SPINCOUNT", "20000");
            // Every token reads all the weights, which is quicker from huge pages.
            command.env("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
            if !self.tries_gpu {
                command.env(host::GPU_VARIABLE, "off");
            }
            self.child = Some(Child::spawn(&mut command).context("Hunch could not start its model")?);
        }
        Ok(self.child.as_mut().expect("started above"))
    }

    pub fn prepare(&mut self, prompt: Prompt, is_tuned: bool, job: &Job) -> Result<()> {
        self.ask(&Request::Prepare { prompt, is_tuned }, job)
    }

    pub fn options(
        &mut self,
        prompt: Prompt,
        is_tuned: bool,
        written: &[u32],
        draft: &str,
        job: &Job,
    ) -> Result<Options> {
        self.ask(&Request::Next { prompt, is_tuned, written: written.into(), draft: draft.into() }, job)
    }

    pub fn score(&mut self, prompt: Prompt, answers: Vec<String>, job: &Job) -> Result<Vec<f32>> {
        self.ask(&Request::Score { prompt, answers }, job)
    }

    pub fn write(&mut self, prompt: Prompt, stop: &str, max_tokens: usize, job: &Job) -> Result<String> {
        self.ask(&Request::Write { prompt, stop: stop.into(), max_tokens }, job)
    }

    pub fn describe(&mut self, job: &Job) -> Result<Backend> {
        self.ask(&Request::Describe, job)
    }

    pub fn time(&mut self, prompt: usize, written: usize, job: &Job) -> Result<Speed> {
        self.ask(&Request::Time { prompt, written }, job)
    }

    fn attempt<D: DeserializeOwned>(&mut self, request: &Request, job: &Job) -> Result<D> {
        let answer = self.start()?.ask(request, PATIENCE, job, |()| {});
        // A request that failed half way may have left the context in any state.
        answer.inspect_err(|_| self.child = None)
    }

    fn ask<D: DeserializeOwned>(&mut self, request: &Request, job: &Job) -> Result<D> {
        let answer = match self.attempt(request, job) {
            Err(error) if self.tries_gpu && !error.is::<Cancelled>() => {
                self.tries_gpu = false;
                let on_cpu = self.attempt(request, job);
                // If the CPU fails too, the GPU was not to blame.
                self.tries_gpu = on_cpu.is_err();
                let notice = format!("The GPU failed, so Hunch uses the CPU. The cause was: {error}.");
                on_cpu.inspect(|_| self.notice = Some(notice))
            }
            Err(error) if error.is::<Lost>() => self.attempt(request, job),
            answer => answer,
        };
        answer.map_err(|error| match error.downcast_ref::<Lost>() {
            Some(lost) => anyhow!(
                "The model {} failed twice: {lost}. Close other programs to free memory, or choose a smaller model.",
                self.file.id
            ),
            None => error,
        })
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::os::unix::fs::PermissionsExt;

    #[test]
    fn a_process_that_dies_on_the_gpu_is_started_again_on_the_cpu() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("host");
        let script = r#"#!/bin/sh
            [ "$HUNCH_GPU" = off ] || exit 1
            printf '\000\000\000\017{"done":[-1.5]}'
            cat >/dev/null"#;
        std::fs::write(&program, script).unwrap();
        std::fs::set_permissions(&program, std::fs::Permissions::from_mode(0o755)).unwrap();
        let file = ModelFile { id: "any".into(), path: "any.gguf".into(), adapter: None };
        let mut model = Model { tries_gpu: true, ..Model::new(file, program, folder.path().into()) };
        assert_eq!(model.score(Prompt::default(), vec!["a".into()], &Job::quiet()).unwrap(), [-1.5]);
        assert!(model.notice().unwrap().starts_with("The GPU failed"));
    }
}
