//! What is stored of one source file's cards.

use crate::card::Card;
use crate::now::Now;
use crate::state;
use crate::view::{Board, Coverage, OwnTest};
use anyhow::Result;
use hunch_case::names;
use hunch_language::data::DataUsed;
use hunch_language::{Private, Project};
use serde::{Deserialize, Serialize};

pub const KIND: &str = "cards";
const MOST_STEPS: usize = 10;

/// Cards that were taken off together, the first of them from `place`.
#[derive(Serialize, Deserialize)]
pub struct Removal {
    pub place: usize,
    pub cards: Vec<Card>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredBoard {
    pub cards: Vec<Card>,
    /// What the file of saved tests must know of the code.
    #[serde(rename = "class")]
    pub frame: Private,
    pub test_file: Option<String>,
    /// The [`crate::Target::build`] that every card's test was last compiled against.
    pub build: String,
    /// The [`crate::Target::stamp`] that `coverage` and `own_tests` are for.
    pub stamp: String,
    pub coverage: Option<Coverage>,
    pub own_tests: Vec<OwnTest>,
    /// The data files as `own_tests` found them.
    #[serde(default, skip_serializing_if = "DataUsed::is_empty")]
    pub own_data: DataUsed,
    /// The other files that the code uses.
    #[serde(default)]
    pub neighbours: Vec<String>,
    /// What can be undone, oldest first.
    #[serde(default)]
    pub removed: Vec<Removal>,
}

impl StoredBoard {
    pub fn load(project: &Project, file: &str) -> Result<StoredBoard> {
        Ok(state::load(project, KIND, file)?.unwrap_or_default())
    }

    pub fn free_id(&self, wanted: &str) -> String {
        names::unused(wanted, &self.cards.iter().map(|card| card.id.clone()).collect::<Vec<_>>())
    }

    pub fn view(&self, project: &Project, file: &str, notices: Vec<String>) -> Board {
        let mut now = Now::of(project, file, &self.neighbours);
        let is_current = now.stamp.as_ref() == Some(&self.stamp);
        let cards: Vec<_> = self.cards.iter().map(|card| card.view_now(&mut now)).collect();
        let has_own_tests = is_current && !self.own_tests.is_empty() && !now.data.differs_from(&self.own_data);
        Board {
            undo: self.undoable(),
            coverage: self.coverage.clone().filter(|_| is_current && !cards.iter().any(|card| card.data_changed)),
            cards,
            test_file: self.test_file.clone().filter(|saved| project.root.join(saved).exists()),
            own_tests: if has_own_tests { self.own_tests.clone() } else { Vec::new() },
            notice: (!notices.is_empty()).then(|| notices.join(" ")),
        }
    }

    pub fn remove(&mut self, places: std::ops::Range<usize>) {
        if !places.is_empty() {
            self.removed.push(Removal { place: places.start, cards: self.cards.drain(places).collect() });
            self.removed.drain(..self.removed.len().saturating_sub(MOST_STEPS));
        }
    }

    fn undoable(&self) -> Option<String> {
        self.removed.last().map(|removal| match removal.cards.len() {
            1 => "the deleted card".into(),
            count => format!("{count} cards"),
        })
    }
}
