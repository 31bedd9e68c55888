//! Where the student was in a file: its mode, and the conversation so far.

use crate::{Engine, state};
use anyhow::Result;
use hunch_case::Case;
use hunch_java::Project;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const KIND: &str = "desk";
const MOST_TURNS: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    #[default]
    Test,
    Discover,
    Hunt,
    Plan,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Turn {
    pub said: String,
    pub answer: String,
    pub mode: Mode,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
pub struct Desk {
    pub mode: Mode,
    pub conversation: Vec<Turn>,
}

/// A card that a follow-up can lean on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Earlier {
    pub id: String,
    pub belief: String,
    #[serde(deserialize_with = "crate::card::sound_case")]
    pub case: Option<Case>,
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    desk: Desk,
    last: Option<Earlier>,
}

fn edit(project: &Project, file: &str, change: impl FnOnce(&mut Stored)) -> Result<()> {
    let held = state::lock(project)?;
    let mut stored: Stored = state::load(project, KIND, file)?.unwrap_or_default();
    change(&mut stored);
    if let Some(aside) = state::save_holding(&held, project, KIND, file, &stored)? {
        let answer = state::kept_aside("conversation", &aside);
        stored.desk.conversation.insert(0, Turn { said: String::new(), answer, mode: stored.desk.mode });
        state::save_holding(&held, project, KIND, file, &stored)?;
    }
    Ok(())
}

impl Engine {
    pub fn desk(&self, project: &Project, file: &str) -> Result<Desk> {
        state::adopt(project, file);
        Ok(state::load::<Stored>(project, KIND, file)?.unwrap_or_default().desk)
    }

    pub fn set_mode(&self, project: &Project, file: &str, mode: Mode) -> Result<()> {
        edit(project, file, |stored| stored.desk.mode = mode)
    }

    /// `last` is the card that the turn was about.
    pub fn record(&self, project: &Project, file: &str, turn: Turn, last: Option<Earlier>) -> Result<()> {
        edit(project, file, |stored| {
            let turns = &mut stored.desk.conversation;
            turns.push(turn);
            turns.drain(..turns.len().saturating_sub(MOST_TURNS));
            stored.last = last;
        })
    }

    /// The selected one of `cards`, or else the one last talked about, or else the newest.
    pub fn earlier(
        &self,
        project: &Project,
        file: &str,
        selected: Option<&str>,
        mut cards: Vec<Earlier>,
    ) -> Result<Option<Earlier>> {
        let last = state::load::<Stored>(project, KIND, file)?.and_then(|stored| stored.last);
        let find = |id: &str| cards.iter().find(|card| card.id == id).cloned();
        // A wrong guess is on no board, and has no id.
        let talked_about = last.and_then(|last| if last.id.is_empty() { Some(last) } else { find(&last.id) });
        Ok(selected.and_then(find).or(talked_about).or_else(|| cards.pop()))
    }
}
