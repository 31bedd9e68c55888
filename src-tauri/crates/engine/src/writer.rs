//! The selected model with its adapter off, which writes and scores text for polish, plans and ranking.

use crate::Engine;
use anyhow::Result;
use hunch_model::{Backend, MAX_ANSWERS, ModelFile, Prompt, Speed};
use hunch_system::Job;

impl Engine {
    /// The model that writes text, or why there is none.
    pub fn writer(&self) -> Result<ModelFile> {
        let selected = self.store().selected()?;
        self.models.whole(ModelFile { adapter: None, ..selected }).map(|model| model.untuned())
    }

    /// The log-probability of each answer.
    pub fn score(&self, prompt: Prompt, answers: Vec<String>, job: &Job) -> Result<Vec<f32>> {
        let (prompt, writer, mut scores) = (Prompt { keep: true, ..prompt }, self.writer()?, Vec::new());
        for some in answers.chunks(MAX_ANSWERS) {
            scores.extend(self.models.with(&writer, job, |model| model.score(prompt.clone(), some.to_vec(), job))?);
        }
        Ok(scores)
    }

    /// The likeliest text, up to `stop` or `max_tokens`.
    pub fn write(&self, prompt: Prompt, stop: &str, max_tokens: usize, job: &Job) -> Result<String> {
        self.models.with(&self.writer()?, job, |model| model.write(prompt, stop, max_tokens, job))
    }

    /// What runs the selected model. It loads the model to find out.
    pub fn backend(&self, job: &Job) -> Result<Backend> {
        self.models.with(&self.store().selected()?.untuned(), job, |model| model.describe(job))
    }

    pub fn time_model(&self, prompt: usize, written: usize, job: &Job) -> Result<Speed> {
        self.models.with(&self.writer()?, job, |model| model.time(prompt, written, job))
    }

    /// Why the CPU is in use, if the GPU has failed.
    pub fn gpu_notice(&self) -> Option<String> {
        self.models.notice()
    }
}
