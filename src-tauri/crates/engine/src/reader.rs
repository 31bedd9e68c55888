//! Reading a belief: `clarify`, with the model as its reader.

use crate::{Answers, Engine, Meant, Target, refresh};
use anyhow::Result;
use hunch_case::{Case, java};
use hunch_clarify::{Briefing, Clarified, Next, Reader, Token, Trust, WORKED_EXAMPLES};
use hunch_model::{ModelFile, Prompt};
use hunch_system::Job;
use std::cell::OnceCell;

/// Each costs the model about a second on a cheap laptop, when it was not evaluated ahead.
const MOST_EXAMPLES: usize = 2;

/// All that a tuned model is shown. Its adapter stands in for the instructions and the examples.
pub fn tuned_prompt(briefing: &Briefing) -> Prompt {
    Prompt::plain("", briefing.text(&[]))
}

/// It looks for the model only when a sentence needs one.
pub struct ModelReader<'a> {
    engine: &'a Engine,
    /// None for code that is not written yet.
    target: Option<&'a Target>,
    job: &'a Job,
    model: OnceCell<ModelFile>,
    similar: OnceCell<Vec<String>>,
    /// What a model without an adapter is shown first.
    pub worked_examples: &'static str,
    /// It reads before the student has pressed Enter.
    pub(crate) is_ahead: bool,
}

impl ModelReader<'_> {
    fn model(&self) -> Result<&ModelFile> {
        match self.model.get() {
            Some(model) => Ok(model),
            None => self.engine.reader(self.target).map(|model| self.model.get_or_init(|| model)),
        }
    }

    /// Cancelling ends the process that is at work, so work that is done ahead stops only between steps.
    fn step(&self) -> Job {
        if self.is_ahead { Job::quiet() } else { self.job.clone() }
    }

    /// The library is searched only for a model that has no adapter.
    fn prompt(&self, briefing: &Briefing) -> Result<Prompt> {
        if self.model()?.adapter.is_some() {
            return Ok(tuned_prompt(briefing));
        }
        let similar = self.similar.get_or_init(|| self.target.map(|it| self.engine.examples(it)).unwrap_or_default());
        Ok(Prompt::plain(self.worked_examples, format!("\n{}", briefing.text(similar))))
    }
}

impl Reader for ModelReader<'_> {
    /// A model that is missing is reported by `next`.
    fn trust(&self) -> Option<Trust> {
        Some(self.model().map(|model| self.engine.trust(model)).unwrap_or_default())
    }

    fn next(&mut self, briefing: &Briefing, written: &[u32], draft: &str) -> Result<Next> {
        self.job.check()?;
        let options =
            self.engine.models.options(self.model()?, self.prompt(briefing)?, written, draft, &self.step())?;
        let tokens = |row: Vec<_>| row.into_iter().map(|(id, text, chance)| Token { id, text, chance }).collect();
        Ok(Next { options: options.tokens.into_iter().map(tokens).collect(), draft: options.draft })
    }

    fn compile_error(&mut self, cases: &[Case]) -> Result<Option<String>> {
        let has_all = |target: &&Target| cases.iter().all(|case| refresh::missing(case, &target.api).is_none());
        let Some(target) = self.target.filter(has_all).filter(|_| !cases.is_empty()) else { return Ok(None) };
        let test = |(at, case)| java::test_method(case, &format!("claim{at}"), &target.api, target.dialect, None);
        let tests: Vec<_> = cases.iter().enumerate().map(test).collect();
        let compiled = self.engine.compile_tests(target, &tests.iter().collect::<Vec<_>>(), &self.step())?;
        Ok(compiled
            .err()
            .map(|errors| errors.first().and_then(|it| it.message.lines().next()).unwrap_or_default().into()))
    }
}

impl Engine {
    /// The model that reads beliefs about `target`: its course's own, if this computer can run that.
    pub fn reader(&self, target: Option<&Target>) -> Result<ModelFile> {
        self.reader_with(target.and_then(|target| target.lesson.adapter.as_deref()))
    }

    pub fn reader_with(&self, adapter: Option<&std::path::Path>) -> Result<ModelFile> {
        let courses = adapter.and_then(|adapter| self.models.whole(self.store().with_adapter(adapter).ok()?).ok());
        courses.map_or_else(|| self.models.whole(self.store().selected()?), Ok)
    }

    pub fn trust(&self, model: &ModelFile) -> Trust {
        self.store().trust(model).and_then(|trust| serde_json::from_value(trust).ok()).unwrap_or_default()
    }

    /// The model as a reader of sentences about `target`, or with none about code that is not written yet.
    pub fn reading<'a>(&'a self, target: Option<&'a Target>, job: &'a Job) -> ModelReader<'a> {
        let (model, similar) = Default::default();
        ModelReader { engine: self, target, job, model, similar, worked_examples: WORKED_EXAMPLES, is_ahead: false }
    }

    /// Up to two verified beliefs about similar code, as lines for a prompt.
    fn examples(&self, target: &Target) -> Vec<String> {
        let found = self.memory.iter().flat_map(|memory| memory.examples(target));
        let shown = found.filter_map(|(belief, case)| hunch_clarify::example(&belief, &case, &target.api));
        shown.take(MOST_EXAMPLES).collect()
    }

    /// Has the model evaluate the file's API, so that only the belief is left for Enter.
    pub(crate) fn prepare_reader(&self, target: &Target) {
        let (job, listing) = (Job::quiet(), hunch_clarify::listing(&target.api));
        let reader = self.reading(Some(target), &job);
        if let (Ok(model), Ok(prompt)) = (reader.model(), reader.prompt(&Briefing { listing, belief: String::new() })) {
            self.models.prepare_in_background(model.clone(), prompt);
        }
    }

    /// Runs nothing. Takes one of `answers` for each question that it would ask.
    pub fn read(&self, target: &Target, belief: &str, answers: Answers, job: &Job) -> Result<Clarified> {
        job.stage("Reading your belief");
        hunch_clarify::clarify(&target.api, belief, answers, &mut self.reading(Some(target), job))
    }

    /// Like [`Engine::read`], but anything other than Cases ends the job with a question.
    pub fn cases(&self, target: &Target, belief: &str, answers: Answers, job: &Job) -> Result<Vec<Case>> {
        Meant::cases(self.read(target, belief, answers, job)?)
    }
}
