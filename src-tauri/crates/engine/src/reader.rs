//! Reading a belief: `clarify`, with the model as its judge.

use crate::{Answers, Engine, Meant, Target};
use anyhow::Result;
use hunch_case::Case;
use hunch_clarify::{Briefing, Clarified, Judge, Judgement, Trust};
use hunch_model::{Backend, ModelFile, Prompt, Speed};
use hunch_system::Job;

/// Each costs the model about two seconds on a cheap laptop, when it was not evaluated ahead.
const MOST_EXAMPLES: usize = 2;

/// All that a tuned model is shown. Its adapter stands in for the instructions and the examples.
pub fn tuned_prompt(user: String) -> Prompt {
    Prompt { user, ..Prompt::default() }
}

impl Engine {
    /// The selected model, or what is wrong with it.
    pub(crate) fn whole_model(&self) -> Result<ModelFile> {
        self.models.whole(self.store().selected()?)
    }

    /// The model that reads beliefs about `target`: its course's own, if this computer can run that.
    pub fn reader(&self, target: Option<&Target>) -> Result<ModelFile> {
        self.reader_with(target.and_then(|target| target.lesson.adapter.as_deref()))
    }

    pub fn reader_with(&self, adapter: Option<&std::path::Path>) -> Result<ModelFile> {
        let courses = adapter.and_then(|adapter| self.models.whole(self.store().with_adapter(adapter).ok()?).ok());
        courses.map_or_else(|| self.whole_model(), Ok)
    }

    /// The model that writes text, or why there is none.
    pub fn writer(&self) -> Result<ModelFile> {
        self.models.whole(self.store().writer()?)
    }

    pub fn trust(&self, model: &ModelFile) -> Trust {
        self.store().trust(model).and_then(|trust| serde_json::from_value(trust).ok()).unwrap_or_default()
    }

    /// Up to two verified beliefs about similar code, as lines for a prompt.
    pub(crate) fn examples(&self, target: &Target) -> Vec<String> {
        let found = self.memory.iter().flat_map(|memory| memory.examples(target));
        found.filter_map(|(belief, case)| hunch_clarify::example(&belief, &case)).take(MOST_EXAMPLES).collect()
    }

    /// The library is searched only for a model that has no adapter.
    pub fn prompt_for(&self, model: &ModelFile, target: Option<&Target>, briefing: Briefing) -> Prompt {
        if model.adapter.is_some() {
            return tuned_prompt(briefing.user);
        }
        let similar = target.map(|target| self.examples(target)).unwrap_or_default();
        let Briefing { system, examples, user } = briefing.with_examples(&similar);
        Prompt { system, examples, user, answer: String::new(), keep: true }
    }

    /// Has the model evaluate the file's API, so that only the belief is left for Enter.
    pub(crate) fn prepare_reader(&self, target: &Target) {
        if let Ok(model) = self.reader(Some(target)) {
            let prompt = self.prompt_for(&model, Some(target), hunch_clarify::briefing(&target.api));
            self.models.prepare_in_background(model, prompt);
        }
    }

    /// The model as a judge of readings about `target`, or with none about code that is not written yet.
    pub fn judge<'a>(&'a self, target: Option<&'a Target>, job: &'a Job) -> Box<Judge<'a>> {
        Box::new(move |briefing, readings| {
            let model = self.reader(target)?;
            self.models.start(&model)?;
            let chances = self.models.score(&model, self.prompt_for(&model, target, briefing), readings, job)?;
            Ok(Judgement { chances, trust: self.trust(&model) })
        })
    }

    /// Runs nothing. Takes one of `answers` for each question that it would ask.
    pub fn read(&self, target: &Target, belief: &str, answers: Answers, job: &Job) -> Result<Clarified> {
        self.whole_model()?;
        job.stage("Reading your belief");
        hunch_clarify::clarify(&target.api, belief, answers, &mut self.judge(Some(target), job))
    }

    /// Like [`Engine::read`], but anything other than Cases ends the job with a question.
    pub fn cases(&self, target: &Target, belief: &str, answers: Answers, job: &Job) -> Result<Vec<Case>> {
        Meant::cases(self.read(target, belief, answers, job)?)
    }

    /// The log-probability of each answer, for the model that writes.
    pub fn score(&self, prompt: Prompt, answers: Vec<String>, job: &Job) -> Result<Vec<f32>> {
        self.models.score(&self.writer()?, Prompt { keep: true, ..prompt }, answers, job)
    }

    /// The likeliest text, up to `stop` or `max_tokens`.
    pub fn write(&self, prompt: Prompt, stop: &str, max_tokens: usize, job: &Job) -> Result<String> {
        self.write_with(&self.writer()?, prompt, stop, max_tokens, job)
    }

    pub fn write_with(&self, model: &ModelFile, prompt: Prompt, stop: &str, most: usize, job: &Job) -> Result<String> {
        self.models.with(model, job, |model| model.write(prompt, stop, most, job))
    }

    /// What runs the selected model. It loads the model to find out.
    pub fn backend(&self, job: &Job) -> Result<Backend> {
        self.models.with(&self.store().selected()?, job, |model| model.describe(job))
    }

    pub fn time_model(&self, prompt: usize, written: usize, job: &Job) -> Result<Speed> {
        self.models.with(&self.writer()?, job, |model| model.time(prompt, written, job))
    }

    /// Why the CPU is in use, if the GPU has failed.
    pub fn gpu_notice(&self) -> Option<String> {
        self.models.notice()
    }
}
