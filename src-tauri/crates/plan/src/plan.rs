//! A plan as it is kept in `.hunch/plan`, and as it is shown.

use anyhow::{Context, Result};
use hunch_case::{Case, Check, Part, Value};
use hunch_workspace::{CardView, Outcome, sound_case};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Group {
    Normal,
    Boundary,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Decision {
    Proposed,
    Accepted,
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Met,
    Broken,
    Untested,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Plan {
    pub source: String,
    pub requirements: Vec<RequirementView>,
    pub cards: Vec<PlanCard>,
    /// The methods that the sheet asks for and the code lacks.
    pub missing: Vec<String>,
    pub notices: Vec<String>,
    pub complete: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RequirementView {
    pub id: usize,
    pub text: String,
    pub about: Vec<String>,
    pub standing: Standing,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PlanCard {
    pub id: String,
    pub group: Group,
    pub reading: Vec<Part>,
    /// Empty if the claim is the student's own.
    pub quote: String,
    pub requirement: Option<usize>,
    pub decision: Decision,
    pub question: Option<String>,
    pub working: Option<String>,
    pub result: Option<CardView>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Stored {
    pub source: String,
    pub requirements: Vec<Listed>,
    pub cards: Vec<Planned>,
    /// A class with what the sheet asks for.
    pub stub: Option<String>,
    pub missing: Vec<String>,
    pub notices: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Listed {
    pub id: usize,
    pub text: String,
    pub about: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Planned {
    pub id: String,
    pub group: Group,
    /// With null for the expected value while the card asks for that.
    #[serde(deserialize_with = "sound_case")]
    case: Option<Case>,
    pub asks: bool,
    pub quote: String,
    pub requirements: Vec<usize>,
    pub decision: Decision,
    pub working: Option<String>,
    /// The student added, answered or changed it, so a new plan keeps it.
    pub is_own: bool,
    /// The id of the board's card that it became.
    pub tested_as: Option<String>,
}

fn expecting(mut case: Case, value: Value) -> Case {
    if let Check::Value { value: expected, .. }
    | Check::Prints { text: expected, .. }
    | Check::PrintsAs { text: expected, .. } = &mut case.expect.check
    {
        *expected = value;
    }
    case
}

impl Planned {
    pub fn case(&self) -> Option<Case> {
        self.case.clone().map(|case| if self.asks { expecting(case, Value::Unknown) } else { case })
    }

    pub fn change(&mut self, case: Case) {
        self.asks = case.slots().iter().any(|slot| slot.value == Value::Unknown);
        self.case = Some(if self.asks { expecting(case, Value::Null) } else { case });
        (self.is_own, self.working) = (true, None);
    }

    fn view(&self, board: &[CardView]) -> Option<PlanCard> {
        let case = self.case()?;
        let verb = if case.watches_output() { "print" } else { "give" };
        let is_its = |card: &&CardView| {
            Some(&card.id) == self.tested_as.as_ref() && (card.edited || card.reading_text() == case.reading())
        };
        Some(PlanCard {
            id: self.id.clone(),
            group: self.group,
            reading: case.parts(),
            quote: self.quote.clone(),
            requirement: self.requirements.first().copied(),
            decision: self.decision,
            question: self.asks.then(|| format!("Hunch cannot tell this from the sheet. What should it {verb}?")),
            working: self.working.clone(),
            result: board.iter().find(is_its).cloned(),
        })
    }
}

impl Stored {
    pub fn card(&mut self, id: &str) -> Result<&mut Planned> {
        self.cards.iter_mut().find(|card| card.id == id).context("That card is no longer in the plan.")
    }

    pub fn view(&self, board: &[CardView], complete: bool) -> Plan {
        let mut cards: Vec<_> =
            self.cards.iter().filter_map(|card| Some((card.view(board)?, &card.requirements))).collect();
        cards.sort_by_key(|(card, _)| card.group);
        let standing = |id: usize| {
            let outcome = |card: &PlanCard| {
                card.result.as_ref().filter(|result| !result.stale).map(|result| result.verdict.outcome)
            };
            let breaks = |card: &PlanCard| {
                card.requirement == Some(id) && matches!(outcome(card), Some(Outcome::Failed | Outcome::Stopped))
            };
            match cards.iter().any(|(card, all)| all.contains(&id) && outcome(card) == Some(Outcome::Passed)) {
                _ if cards.iter().any(|(card, _)| breaks(card)) => Standing::Broken,
                true => Standing::Met,
                false => Standing::Untested,
            }
        };
        let listed = |Listed { id, text, about }: Listed| RequirementView { id, text, about, standing: standing(id) };
        Plan {
            source: self.source.clone(),
            requirements: self.requirements.iter().cloned().map(listed).collect(),
            cards: cards.iter().map(|(card, _)| card.clone()).collect(),
            missing: self.missing.clone(),
            notices: self.notices.clone(),
            complete,
        }
    }
}
