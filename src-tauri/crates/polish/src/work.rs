//! Takes one test through the steps, and keeps a step only if the test still behaves as it did.

use crate::asker::Asker;
use crate::proof::{Conduct, Proof};
use crate::steps::proposer::Proposer;
use crate::steps::step::Step;
use crate::tested::{Tested, context};
use crate::view::Counts;
use anyhow::Result;
use hunch_case::Style;
use hunch_language::{Status, Suite, TestId};
use hunch_model::Models;
use hunch_system::Job;
use std::collections::HashMap;

/// How many expected values may follow new data.
const MOST_FOLLOWED: usize = 5;

/// One test, and the file's text on both sides of it.
pub struct Work<'a> {
    pub models: &'a Models,
    pub job: &'a Job,
    pub tested: &'a Tested<'a>,
    pub proof: &'a Proof<'a>,
    pub style: &'a Style,
    pub class: &'a str,
    pub head: &'a str,
    pub tail: &'a str,
    pub subclasses: &'a str,
    pub counts: &'a mut Counts,
    pub answers: &'a mut HashMap<String, String>,
    pub notes: Vec<String>,
}

/// A version of the test that compiles.
struct Version {
    text: String,
    suite: Suite,
}

enum Refusal {
    /// With what to tell the model.
    DoesNotCompile(String),
    Differs(&'static str),
}

impl Work<'_> {
    fn version(&self, text: &str) -> Result<Result<Version, Refusal>> {
        let id = TestId { class: self.class.into(), method: Some(self.tested.dissect(text).name) };
        let compiled = self.proof.compile(&format!("{}{text}{}", self.head, self.tail), id)?;
        Ok(compiled
            .map(|suite| Version { text: text.into(), suite })
            .map_err(|problems| Refusal::DoesNotCompile(self.tested.explained(problems.first()))))
    }

    /// None where the class cannot be run by itself, as an abstract one cannot.
    fn conduct(&self, version: &Version) -> Result<Option<Conduct>> {
        Ok(Some(self.proof.conduct(&version.suite)?).filter(|it| it.status != Status::Skipped))
    }

    pub fn improve(&mut self, before: &str) -> Result<String> {
        let Ok(original) = self.version(before)? else { return Ok(before.into()) };
        let (usual, test) = (self.conduct(&original)?, self.tested.dissect(before));
        let rest = format!("{}{}{}", self.head, self.tail, self.subclasses);
        let words: Vec<_> = rest.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from).collect();
        // Something else may find the test by its name: a factory of its arguments, or an order of running.
        let language = self.tested.language;
        let is_pinned = words.contains(&test.name) || language.needs_its_name(before, &words);
        let mut asker = Asker::new(self.models, language.polish_examples().prompt, self.job, context(&test));
        asker.answers = std::mem::take(self.answers);
        let mut proposer = Proposer { asker, tested: self.tested, style: self.style, taken: &words, invalid: 0 };
        let mut best = None::<Version>;
        for step in Step::ALL
            .into_iter()
            .filter(|step| !(*step == Step::Name && is_pinned || *step == Step::Data && usual.is_none()))
        {
            let current = best.as_ref().map_or(before, |it| &it.text);
            if let Some(version) = self.take_step(step, current, &original, usual.as_ref(), &mut proposer)? {
                if step == Step::Data {
                    proposer.asker.context = context(&self.tested.dissect(&version.text));
                }
                best = Some(version);
            }
        }
        *self.answers = proposer.asker.answers;
        self.counts.invalid += proposer.invalid;
        self.counts.timeouts += proposer.asker.timeouts;
        let Some(best) = best else { return Ok(before.into()) };
        // A test that varies from run to run cannot be compared with itself.
        let is_steady = || {
            anyhow::Ok(
                usual.as_ref().is_some_and(|it| it.status != Status::Stopped) && self.conduct(&original)? == usual,
            )
        };
        if self.conduct(&best)? != usual && is_steady()? {
            self.counts.reverted += 1;
            self.notes.push("It behaved differently after the changes, so it was left as it is.".into());
            return Ok(before.into());
        }
        Ok(best.text)
    }

    fn take_step(
        &mut self,
        step: Step,
        test: &str,
        original: &Version,
        usual: Option<&Conduct>,
        proposer: &mut Proposer,
    ) -> Result<Option<Version>> {
        let (mut refused, mut why) = (String::new(), None);
        for is_retry in [false, true] {
            let proposal = step.propose(proposer, test, is_retry)?;
            proposer.asker.complaint.clear();
            let Some(text) = proposal.filter(|text| *text != refused) else { break };
            self.counts.retries += usize::from(is_retry);
            let version = match (self.version(&text)?, usual) {
                (Ok(version), Some(usual)) if step == Step::Data => self.with_same_effect(version, original, usual)?,
                (version, _) => version,
            };
            why = Some(match version {
                Ok(version) => return Ok(Some(version)),
                Err(Refusal::DoesNotCompile(error)) => {
                    proposer.asker.complaint = format!("The last answer did not compile: {error}\n");
                    "the test did not compile"
                }
                Err(Refusal::Differs(how)) => how,
            });
            refused = text;
        }
        self.counts.dropped += usize::from(why.is_some());
        self.notes.extend(why.map(|why| format!("{} had to be left out: {why}.", step.title())));
        Ok(None)
    }

    /// New data must give the same outcome, take the same branches and catch the same bugs.
    fn with_same_effect(
        &mut self,
        mut version: Version,
        original: &Version,
        usual: &Conduct,
    ) -> Result<Result<Version, Refusal>> {
        let mut now = self.proof.conduct(&version.suite)?;
        for _ in (0..MOST_FOLLOWED).filter(|_| usual.status == Status::Passed) {
            let followed =
                now.failure.as_ref().and_then(|failure| self.tested.language.with_actual(&version.text, failure));
            let Some(Ok(next)) = followed.map(|text| self.version(&text)).transpose()? else { break };
            (now, version) = (self.proof.conduct(&next.suite)?, next);
        }
        self.counts.timeouts += usize::from(now.status == Status::Stopped && usual.status != Status::Stopped);
        let caught = |version: &Version| self.proof.caught(&version.suite);
        Ok(match () {
            _ if now.status != usual.status || now.failure != usual.failure || now.status == Status::Stopped => {
                Err(Refusal::Differs("the test had another outcome"))
            }
            _ if now != *usual => Err(Refusal::Differs("the test took other branches")),
            _ if caught(&version)? != caught(original)? => Err(Refusal::Differs("the test caught other bugs")),
            _ => Ok(version),
        })
    }
}
