//! The model as a reader, with parts of reading switched off and its time taken.

use crate::figures::timed;
use crate::processes::wait_until_idle;
use crate::setup::{Rig, Setup};
use anyhow::Result;
use hunch_case::Case;
use hunch_clarify::{Briefing, Next, Reader, Stage, Trust};
use hunch_read::ModelReader;
use hunch_system::Job;
use hunch_workspace::Target;

pub struct Measured<'a> {
    rig: &'a Rig,
    model: ModelReader<'a>,
    /// In place of the model's own.
    pub trust: Option<Trust>,
    /// None until the model is needed.
    pub model_ms: Option<f64>,
}

impl<'a> Measured<'a> {
    pub fn new(rig: &'a Rig, target: Option<&'a Target>, job: &'a Job) -> Measured<'a> {
        let mut model = rig.interpreter.reading(target, job);
        if rig.setup == Setup::NoExamples {
            let all = model.worked_examples;
            model.worked_examples = all.find("\n\n").map_or(all, |instructions_end| &all[..=instructions_end]);
        }
        Measured { rig, model, trust: None, model_ms: None }
    }
}

impl Reader for Measured<'_> {
    fn trust(&self) -> Option<Trust> {
        (self.rig.setup != Setup::NoModel).then(|| self.trust.or_else(|| self.model.trust()))?
    }

    fn next(&mut self, briefing: &Briefing, written: &[u32], draft: &str) -> Result<Next> {
        if self.rig.model_alone && self.model_ms.is_none() {
            wait_until_idle(std::process::id());
        }
        let (next, ms) = timed(|| self.model.next(briefing, written, draft));
        *self.model_ms.get_or_insert_default() += ms;
        next
    }

    fn compile_error(&mut self, cases: &[Case]) -> Result<Option<String>> {
        self.model.compile_error(cases)
    }

    fn stage(&self) -> Stage {
        self.rig.setup.stage()
    }
}
