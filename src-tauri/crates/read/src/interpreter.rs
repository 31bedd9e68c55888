//! Reading a belief: `clarify`, with the model as its reader.

use anyhow::Result;
use hunch_case::{Case, Style};
use hunch_clarify::{Answers, Briefing, Clarified, Next, Reader, Token, Trust};
use hunch_language::Claim;
use hunch_model::{ModelFile, Models, Prompt};
use hunch_system::Job;
use hunch_workspace::{Memory, Target, refresh};
use std::cell::OnceCell;
use std::sync::Arc;

/// Each costs the model about a second on a cheap laptop, when it was not evaluated ahead.
const MOST_EXAMPLES: usize = 2;
const WORKED_EXAMPLES: &str = include_str!("../prompts/reading.txt");

/// All that a tuned model is shown. Its adapter stands in for the instructions and the examples.
pub fn tuned_prompt(briefing: &Briefing) -> Prompt {
    Prompt::scripted(include_str!("../prompts/tuned.txt"), briefing.text(&[]))
}

#[derive(Clone)]
pub struct Interpreter {
    pub models: Models,
    /// Where a model with no adapter gets its examples.
    pub memory: Option<Arc<dyn Memory>>,
}

/// It looks for the model only when a sentence needs one.
pub struct ModelReader<'a> {
    interpreter: &'a Interpreter,
    /// None for code that is not written yet.
    target: Option<&'a Target>,
    job: &'a Job,
    model: OnceCell<ModelFile>,
    similar: OnceCell<Vec<String>>,
    /// What a model without an adapter is shown first.
    pub worked_examples: &'static str,
    /// It reads before the student has pressed Enter.
    pub is_ahead: bool,
}

impl ModelReader<'_> {
    fn model(&self) -> Result<&ModelFile> {
        match self.model.get() {
            Some(model) => Ok(model),
            None => self.interpreter.reader(self.target).map(|model| self.model.get_or_init(|| model)),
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
        let similar =
            self.similar.get_or_init(|| self.target.map(|it| self.interpreter.examples(it)).unwrap_or_default());
        Ok(Prompt::scripted(self.worked_examples, format!("\n{}", briefing.text(similar))))
    }
}

impl Reader for ModelReader<'_> {
    /// A model that is missing is reported by `next`.
    fn trust(&self) -> Option<Trust> {
        Some(self.model().map(|model| self.interpreter.trust(model)).unwrap_or_default())
    }

    fn next(&mut self, briefing: &Briefing, written: &[u32], draft: &str) -> Result<Next> {
        self.job.check()?;
        let options =
            self.interpreter.models.options(self.model()?, self.prompt(briefing)?, written, draft, &self.step())?;
        let tokens = |row: Vec<_>| row.into_iter().map(|(id, text, chance)| Token { id, text, chance }).collect();
        Ok(Next { options: options.tokens.into_iter().map(tokens).collect(), draft: options.draft })
    }

    fn compile_error(&mut self, cases: &[Case]) -> Result<Option<String>> {
        let has_all = |target: &&Target| cases.iter().all(|case| refresh::missing(case, &target.api).is_none());
        let Some(target) = self.target.filter(has_all).filter(|_| !cases.is_empty()) else { return Ok(None) };
        let test = |(at, case)| {
            target.language.render(Claim::Case(case), &format!("claim{at}"), target, &Style::default(), None)
        };
        let tests: Vec<_> = cases.iter().enumerate().map(test).collect();
        let (_, misfits) = target.language.compile_cards(target, &tests.iter().collect::<Vec<_>>(), &self.step())?;
        Ok(misfits.values().next().map(|cause| cause.lines().next().unwrap_or_default().into()))
    }
}

impl Interpreter {
    /// The model that reads beliefs about `target`: its course's own, if this computer can run that.
    pub fn reader(&self, target: Option<&Target>) -> Result<ModelFile> {
        self.models.reader(target.and_then(|target| target.lesson.adapter.as_deref()))
    }

    pub fn trust(&self, model: &ModelFile) -> Trust {
        self.models.store.trust(model).and_then(|trust| serde_json::from_value(trust).ok()).unwrap_or_default()
    }

    /// The model as a reader of sentences about `target`, or with none about code that is not written yet.
    pub fn reading<'a>(&'a self, target: Option<&'a Target>, job: &'a Job) -> ModelReader<'a> {
        let (model, similar) = Default::default();
        ModelReader {
            interpreter: self,
            target,
            job,
            model,
            similar,
            worked_examples: WORKED_EXAMPLES,
            is_ahead: false,
        }
    }

    /// Up to two verified beliefs about similar code, as lines for a prompt.
    fn examples(&self, target: &Target) -> Vec<String> {
        let found = self.memory.iter().flat_map(|memory| memory.examples(target));
        let shown = found.filter_map(|(belief, case)| hunch_clarify::example(&belief, &case, &target.api));
        shown.take(MOST_EXAMPLES).collect()
    }

    /// Has the model evaluate the file's API, so that only the belief is left for Enter.
    pub fn prepare(&self, target: &Target) {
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
}

#[cfg(test)]
mod tests {
    /// The adapters were trained on exactly this.
    #[test]
    fn a_tuned_model_sees_the_briefing_and_nothing_else() {
        let prompt = super::tuned_prompt(&hunch_clarify::Briefing::new("int f(int n)\n", "2 gives 4"));
        assert!(prompt.is_plain && prompt.examples.is_empty());
        assert_eq!([prompt.system, prompt.user, prompt.answer], ["", "int f(int n)\nClaim: 2 gives 4\nTest:", ""]);
    }
}
