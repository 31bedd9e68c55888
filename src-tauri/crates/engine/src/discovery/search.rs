//! The client of the worker's `explore` and `behaviours` ops. docs/runner.md explains each field.

use crate::{Engine, Target};
use anyhow::Result;
use hunch_case::Case;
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

    /// One for each Case. It is empty where the worker had to give up.
    pub(super) fn behaviours(&self, target: &Target, cases: &[&Case], job: &Job) -> Result<Vec<Behaviour>> {
        #[derive(Deserialize)]
        struct Done {
            behaviours: Vec<Behaviour>,
        }
        let fields = json!({"api": target.api, "cases": cases});
        let Done { mut behaviours } =
            self.workers()?.ask(&target.code, "behaviours", fields, BUDGET, job, |_: IgnoredAny| {})?;
        behaviours.resize(cases.len(), Behaviour::new());
        Ok(behaviours)
    }
}
