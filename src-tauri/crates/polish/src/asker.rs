//! The questions about one test. They all start alike, so the model reads the test and its code only once.

use anyhow::Result;
use hunch_model::{Models, Prompt};
use hunch_system::{Cancelled, Job};
use std::collections::HashMap;
use std::time::Duration;

/// For one answer, with the model's start and a busy laptop allowed for.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Asker<'a> {
    models: &'a Models,
    examples: &'static str,
    job: &'a Job,
    /// The code and the test.
    pub context: String,
    /// What was wrong with the last answer.
    pub complaint: String,
    pub timeouts: usize,
    /// By question. The tests of one class raise many of the same.
    pub answers: HashMap<String, String>,
}

impl<'a> Asker<'a> {
    pub fn new(models: &'a Models, examples: &'static str, job: &'a Job, context: String) -> Asker<'a> {
        Asker { models, examples, job, context, complaint: String::new(), timeouts: 0, answers: HashMap::new() }
    }

    /// The rest of the line that `start` begins. None if the model took too long.
    pub fn ask(&mut self, request: &str, start: &str, most_tokens: usize) -> Result<Option<String>> {
        let user = format!("{}\n\n{}{request}", self.context, self.complaint);
        let question = format!("{user}{start}");
        if let Some(known) = self.answers.get(&question) {
            return Ok(Some(known.clone()));
        }
        let prompt = Prompt::scripted(self.examples, user).answering(start);
        match self.models.write(prompt, "\n", most_tokens, &self.job.within(PATIENCE)) {
            Err(error) if error.is::<Cancelled>() && self.job.check().is_ok() => {
                self.timeouts += 1;
                Ok(None)
            }
            answer => answer.map(|line| Some(self.answers.entry(question).or_insert(line.trim().into()).clone())),
        }
    }
}
