//! The engine's handle on the model process, which is started on demand and again if it dies.

use crate::protocol::{Prompt, Request};
use crate::{ModelFile, host};
use anyhow::{Context, Result, anyhow};
use hunch_system::{Child, Job, Lost};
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
}

impl Model {
    pub fn new(file: ModelFile, program: PathBuf, saved_prompts: PathBuf) -> Model {
        Model { file, program, saved_prompts, child: None }
    }

    pub fn file(&self) -> &ModelFile {
        &self.file
    }

    /// Begins loading in the background.
    pub fn start(&mut self) -> Result<&mut Child> {
        if !self.child.as_mut().is_some_and(Child::is_alive) {
            self.file.check()?;
            let mut command = Command::new(&self.program);
            command.arg(host::COMMAND).arg(&self.file.path).arg(&self.saved_prompts);
            // Threads that spin for long at a barrier starve one another as soon as another program wants a core.
            command.env("GOMP_SPINCOUNT", "20000");
            self.child = Some(Child::spawn(&mut command).context("Hunch could not start its model")?);
        }
        Ok(self.child.as_mut().expect("started above"))
    }

    pub fn prepare(&mut self, prompt: Prompt, job: &Job) -> Result<()> {
        self.ask(&Request::Prepare { prompt }, job)
    }

    pub fn score(&mut self, prompt: Prompt, answers: Vec<String>, job: &Job) -> Result<Vec<f32>> {
        self.ask(&Request::Score { prompt, answers }, job)
    }

    pub fn write(&mut self, prompt: Prompt, stop: &str, max_tokens: usize, job: &Job) -> Result<String> {
        self.ask(&Request::Write { prompt, stop: stop.into(), max_tokens }, job)
    }

    fn ask<D: DeserializeOwned>(&mut self, request: &Request, job: &Job) -> Result<D> {
        let mut attempt = || self.start()?.ask(request, PATIENCE, job, |()| {});
        let answer = attempt().or_else(|error| if error.is::<Lost>() { attempt() } else { Err(error) });
        answer.map_err(|error| {
            // A request that failed half way may have left the context in any state.
            self.child = None;
            match error.downcast_ref::<Lost>() {
                Some(lost) => anyhow!(
                    "The model {} failed twice: {lost}. Close other programs to free memory, or choose a smaller model.",
                    self.file.id
                ),
                None => error,
            }
        })
    }
}
