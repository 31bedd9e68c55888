//! What the page is told about a game. A hidden card is only its id, its method and its hints.

use hunch_workspace::{CardView, Coverage};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CardState {
    Hidden,
    Found,
    Revealed,
    Bonus,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameCard {
    pub id: String,
    pub state: CardState,
    /// What the card is about, as a heading. None for a bonus card, and while the search is still going.
    pub method: Option<String>,
    pub hints: Vec<String>,
    pub more_hints: bool,
    pub card: Option<CardView>,
    pub kept: bool,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    pub cards: Vec<GameCard>,
    pub found: usize,
    pub total: usize,
    pub coverage: Option<Coverage>,
    pub full_line: f64,
    pub full_branch: f64,
    pub note: Option<String>,
}

/// Of several in one sentence, the first in this order is the one reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GuessOutcome {
    Found,
    Bonus,
    Wrong,
    AlreadyFound,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Guessed {
    pub outcome: GuessOutcome,
    pub message: String,
    pub card: CardView,
    pub game: Game,
}
