//! A plan as it is kept in `.hunch/plan`.

use crate::card::{Decision, Planned};
use crate::document::Block;
use crate::examples::example::{Example, is_grounded};
use anyhow::{Context, Result};
use hunch_case::{Api, Case};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredPlan {
    /// False in a plan whose cards were worked out by rules.
    #[serde(default)]
    pub is_interview: bool,
    pub source: String,
    pub requirements: Vec<Listed>,
    pub cards: Vec<Planned>,
    /// A class with what the sheet asks for.
    pub stub: Option<String>,
    pub missing: Vec<String>,
    pub notices: Vec<String>,
    /// Kept so that the questions can be chosen again when the code changes.
    #[serde(default)]
    pub sheet: Vec<Block>,
    /// Kept so that an answer never waits for the compiler.
    #[serde(default)]
    pub api: Option<Api>,
    /// Of the code that the questions were chosen for.
    #[serde(default)]
    pub stamp: String,
    #[serde(default)]
    pub from_model: FromModel,
    #[serde(default)]
    pub is_unfinished: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Listed {
    pub id: usize,
    pub text: String,
    pub about: Vec<String>,
    /// The paragraph that it is part of.
    #[serde(default)]
    pub block: Option<usize>,
    /// It holds an example of which not even the inputs could be read.
    #[serde(default)]
    pub unread: bool,
}

/// The model's work on the sheet, which does not depend on the code and is done once.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FromModel {
    pub examples: Vec<Example>,
    pub inputs: Vec<Case>,
}

impl StoredPlan {
    pub fn card(&mut self, id: &str) -> Result<&mut Planned> {
        self.cards.iter_mut().find(|card| card.id == id).context("That card is no longer in the plan.")
    }

    /// A card that rules worked out becomes a question, unless the student accepted it.
    pub fn migrated(mut self) -> StoredPlan {
        let is_old = !self.is_interview;
        for card in self.cards.iter_mut().filter(|card| is_old && !card.asks && !card.is_own) {
            let is_written_out = |case: Case| {
                let calls = case.last().member().is_some_and(|it| card.quote.contains(&format!("{}(", it.name)));
                calls && card.working.is_none() && is_grounded(&case, &card.quote)
            };
            card.is_example = card.case().is_some_and(is_written_out);
            if !card.is_example && card.decision != Decision::Accepted {
                card.ask();
            }
        }
        StoredPlan { is_interview: true, ..self }
    }

    /// Takes new cards in place of those that the student has not touched. `kept` are questions that may be on show.
    pub fn renew(&mut self, mut cards: Vec<Planned>, kept: &[String], is_same_sheet: bool) {
        for mut old in std::mem::take(&mut self.cards) {
            let is_touched = old.is_own || old.decision != Decision::Proposed;
            let action = old.action();
            if let Some(new) = cards.iter_mut().find(|new| new.id == old.id && !old.is_own && new.asks == old.asks) {
                (new.decision, new.tested_as, new.situation) = (old.decision, old.tested_as, old.situation);
                continue;
            }
            let has_replaced = |new: &Planned| new.asks && !new.is_own && new.action() == action || new.id == old.id;
            let is_gone = old.is_example && !old.is_own && !is_same_sheet;
            if is_touched && !is_gone || kept.contains(&old.id) && !cards.iter().any(|new| new.action() == action) {
                old.requirements.retain(|_| is_same_sheet);
                if let Some(new) = cards.iter().find(|new| has_replaced(new)) {
                    (old.tells, old.doubts, old.waits) = (new.tells.clone(), new.doubts.clone(), new.waits);
                    if new.quote == old.quote {
                        old.requirements.clone_from(&new.requirements);
                    }
                }
                cards.retain(|new| !has_replaced(new));
                cards.push(old);
            }
        }
        self.cards = cards;
    }
}
