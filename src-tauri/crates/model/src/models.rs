//! The selected model at work. It reads with its adapter on, and writes and scores text with it off.

use crate::file::ModelFile;
use crate::process::Process;
use crate::prompt::Prompt;
use crate::protocol::{Backend, MAX_ANSWERS, Options, Speed};
use crate::store::Store;
use anyhow::Result;
use hunch_system::Job;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Clones share one process.
#[derive(Clone)]
pub struct Models {
    pub store: Store,
    process: Arc<Process>,
    /// With one, a missing model is downloaded when it is first needed, and this shows the progress.
    pub fetch: Option<Job>,
}

impl Models {
    /// Starts nothing. `host` is the program that serves the model.
    pub fn new(store: Store, host: PathBuf) -> Models {
        Models { process: Arc::new(Process::new(host, store.folders.cache.join("prompts"))), store, fetch: None }
    }

    /// The same process, with the model that another store selects.
    pub fn with_store(&self, store: Store) -> Models {
        Models { store, ..self.clone() }
    }

    /// The model that reads beliefs: the one for a course's `adapter`, if this computer can run that.
    pub fn reader(&self, adapter: Option<&Path>) -> Result<ModelFile> {
        let courses = adapter.and_then(|adapter| self.process.whole(self.store.with_adapter(adapter).ok()?).ok());
        courses.map_or_else(|| self.process.whole(self.selected()?), Ok)
    }

    /// The model that writes text, or why there is none.
    pub fn writer(&self) -> Result<ModelFile> {
        let selected = self.selected()?;
        self.process.whole(ModelFile { adapter: None, ..selected }).map(|model| model.untuned())
    }

    fn selected(&self) -> Result<ModelFile> {
        self.fetch.as_ref().map_or_else(|| self.store.selected(), |job| self.store.get_selected(job))
    }

    /// Evaluates the start of prompts that are to come.
    pub fn prepare(&self, reader: &ModelFile, prompt: Prompt, job: &Job) -> Result<()> {
        self.process.with(reader, job, |model| model.prepare(prompt, reader.adapter.is_some(), job))
    }

    pub fn prepare_in_background(&self, reader: ModelFile, prompt: Prompt) {
        self.process.prepare_in_background(reader, prompt);
    }

    /// One step of an answer that the caller steers.
    pub fn options(
        &self,
        reader: &ModelFile,
        prompt: Prompt,
        written: &[u32],
        draft: &str,
        job: &Job,
    ) -> Result<Options> {
        self.process.options(reader, prompt, written, draft, job)
    }

    /// The log-probability of each answer.
    pub fn score(&self, prompt: Prompt, answers: Vec<String>, job: &Job) -> Result<Vec<f32>> {
        let (prompt, writer, mut scores) = (Prompt { keep: true, ..prompt }, self.writer()?, Vec::new());
        for some in answers.chunks(MAX_ANSWERS) {
            scores.extend(self.process.with(&writer, job, |model| model.score(prompt.clone(), some.to_vec(), job))?);
        }
        Ok(scores)
    }

    /// The likeliest text, up to `stop` or `max_tokens`.
    pub fn write(&self, prompt: Prompt, stop: &str, max_tokens: usize, job: &Job) -> Result<String> {
        self.process.with(&self.writer()?, job, |model| model.write(prompt, stop, max_tokens, job))
    }

    /// What runs the selected model. It loads the model to find out.
    pub fn backend(&self, job: &Job) -> Result<Backend> {
        self.process.with(&self.store.selected()?.untuned(), job, |model| model.describe(job))
    }

    pub fn time(&self, prompt: usize, written: usize, job: &Job) -> Result<Speed> {
        self.process.with(&self.writer()?, job, |model| model.time(prompt, written, job))
    }

    /// Why the CPU is in use, if the GPU has failed.
    pub fn gpu_notice(&self) -> Option<String> {
        self.process.notice()
    }
}
