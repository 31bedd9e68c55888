//! Planting bugs, and searching for inputs. A search only offers Cases: whoever uses one runs it as a test.

use crate::code::{Classes, Compiled, Unit};
use crate::result::TestId;
use crate::suite::Suite;
use anyhow::Result;
use hunch_case::Case;
use hunch_system::Job;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How the goal for code that had to be stopped ends.
pub const NEVER_ENDS: &str = " never ends";

pub trait Searcher {
    /// In a unit that compiles. With `lines`, only in those.
    fn plant(&self, unit: &Unit, lines: Option<&[u32]>, most: Option<usize>, job: &Job) -> Result<Planted>;

    /// Runs those of the tests that pass against each bug.
    fn try_bugs(&self, suite: &Suite, bugs: &[&PlantedBug], job: &Job, on: &mut dyn FnMut(Tried)) -> Result<Unharmed>;

    /// The same code always gives the same findings.
    fn explore(
        &self,
        code: &Compiled,
        bugs: &[PlantedBug],
        goal: Goal,
        job: &Job,
        on: &mut dyn FnMut(Finding),
    ) -> Result<Explored>;

    /// One for each Case, whose values must be written out. It is empty where the search had to give up.
    fn behaviours(&self, code: &Compiled, cases: &[&Case], job: &Job) -> Result<Vec<Behaviour>>;

    /// Tries hundreds of Cases in a moment, whatever they expect. The last are missing if the code is slow.
    fn contrast(&self, code: &Compiled, bugs: &[PlantedBug], cases: &[&Case], job: &Job) -> Result<Vec<Contrast>>;
}

/// What one Case tells apart.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Contrast {
    pub behaviour: Behaviour,
    /// The places of the bugs that change what its last step gives or prints.
    pub shows: Vec<usize>,
    pub lines: Vec<u32>,
    pub ending: CaseEnding,
    /// How many of its typed lines the code read.
    pub lines_read: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum CaseEnding {
    Returned,
    Threw,
    ThrewEarlier,
    WantsInput,
    Stopped,
    Varies,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlantedBug {
    pub id: String,
    pub line: u32,
    pub method: String,
    pub change: String,
    pub before: String,
    pub after: String,
    pub reach: Vec<u32>,
    pub classes: Classes,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Planted {
    pub bugs: Vec<PlantedBug>,
    pub planted: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tried {
    pub id: String,
    pub reached: bool,
    pub caught_by: Option<TestId>,
}

/// How the tests did on the code with no bug.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Unharmed {
    pub passing: usize,
    pub left_out: usize,
}

/// The named things that a Case makes the code do.
pub type Behaviour = BTreeSet<String>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum TopicKind {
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
    pub kind: TopicKind,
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
pub enum Finding {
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
