//! The client of the worker's `explore` and `behaviours` ops. docs/runner.md explains each field.

use crate::{Card, Engine, Outcome, Target};
use anyhow::Result;
use hunch_case::{Case, Check, Expect};
use hunch_java::Bug;
use hunch_system::Job;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeSet;
use std::time::Duration;

/// Fixed, so that the same code gives every student the same game.
const SEED: u64 = 1;
const BUDGET: Duration = Duration::from_secs(20);

/// How the worker's goal for code that had to be stopped ends.
const NEVER_ENDS: &str = " never ends";

/// The named things that a Case makes the code do.
pub type Behaviour = BTreeSet<String>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Kind {
    Returns,
    Path,
    Boundary,
    Empty,
    Skipped,
    Exception,
    Beside,
    Repeated,
    Negative,
    Zero,
    Endless,
    Overflow,
}

/// What a card is about.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Topic {
    pub line: u32,
    pub kind: Kind,
    /// The step of the Case that matters.
    pub step: usize,
    pub needs: Behaviour,
    pub shows: Behaviour,
}

#[derive(Deserialize)]
pub struct Found {
    pub case: Case,
    #[serde(flatten)]
    pub topic: Topic,
}

#[derive(Deserialize)]
pub struct Witness {
    pub bug: String,
    pub case: Case,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    Cards(Vec<Found>),
    Witness(Box<Witness>),
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Explored {
    pub members: usize,
    pub varying: Vec<String>,
    pub endless: Vec<String>,
    pub open_lines: Vec<u32>,
    pub cut_short: bool,
}

pub enum Goal<'a> {
    /// With values to try beyond the code's own.
    Cards(&'a [String]),
    Witnesses,
}

impl Engine {
    pub(crate) fn explore(
        &self,
        target: &Target,
        bugs: &[Bug],
        goal: Goal,
        job: &Job,
        on_event: impl FnMut(Event),
    ) -> Result<Explored> {
        let (values, witnesses) = match goal {
            Goal::Cards(values) => (values, false),
            Goal::Witnesses => (&[][..], true),
        };
        let fields = json!({
            "api": target.api, "bugs": bugs, "values": values, "witnesses": witnesses,
            "seed": SEED, "budgetMs": BUDGET.as_millis() as u64,
        });
        self.workers()?.ask(&target.code, "explore", fields, 8 * BUDGET, job, on_event)
    }

    /// One for each card, which has run. It is empty where the worker had to give up.
    pub(super) fn behaviours(&self, target: &Target, cards: &[&Card], job: &Job) -> Result<Vec<Behaviour>> {
        #[derive(Deserialize)]
        struct Done {
            behaviours: Vec<Behaviour>,
        }
        let examples: Vec<_> = cards.iter().filter_map(|card| example(card)).collect();
        let fields = json!({"api": target.api, "cases": examples});
        let done: Done = self.workers()?.ask(&target.code, "behaviours", fields, BUDGET, job, |_: IgnoredAny| {})?;
        let mut traced = done.behaviours.into_iter();
        let behaviour = |card: &&Card| {
            let is_stopped = card.verdict.outcome == Outcome::Stopped;
            let mut goals = match example(card) {
                Some(_) => traced.next().unwrap_or_default(),
                None => Behaviour::from([card.claim()]),
            };
            // The test has the last word on whether the code ends, and code that does not shows nothing else.
            goals.retain(|goal| goal.ends_with(NEVER_ENDS) == is_stopped);
            goals
        };
        Ok(cards.iter().map(behaviour).collect())
    }
}

/// The worker follows only calls with values that are written out. Any other Case is unlike every card.
fn example(card: &Card) -> Option<&Case> {
    let case = card.case.as_ref()?;
    let inputs = Case { expect: Expect { negated: false, check: Check::PrintsNothing }, ..case.clone() }.values();
    let is_worked_out = inputs.iter().any(|value| value.any(&|part| part.computed().is_some()));
    (!is_worked_out && case.every.is_empty() && case.files.is_empty() && case.throwing.is_empty()).then_some(case)
}
