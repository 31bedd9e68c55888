//! Where the student was in a file: its mode, and the conversation so far.

use crate::card::Earlier;
use crate::state;
use anyhow::Result;
use hunch_language::Project;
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
pub struct Bookmark {
    pub mode: Mode,
    pub conversation: Vec<Turn>,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredBookmark {
    #[serde(flatten)]
    bookmark: Bookmark,
    last: Option<Earlier>,
}

fn edit(project: &Project, file: &str, change: impl FnOnce(&mut StoredBookmark)) -> Result<()> {
    let held = state::lock(project)?;
    let mut stored: StoredBookmark = state::load(project, KIND, file)?.unwrap_or_default();
    change(&mut stored);
    if let Some(aside) = state::save_holding(&held, project, KIND, file, &stored)? {
        let answer = state::kept_aside("conversation", &aside);
        stored.bookmark.conversation.insert(0, Turn { said: String::new(), answer, mode: stored.bookmark.mode });
        state::save_holding(&held, project, KIND, file, &stored)?;
    }
    Ok(())
}

pub fn load(project: &Project, file: &str) -> Result<Bookmark> {
    state::adopt(project, file);
    Ok(state::load::<StoredBookmark>(project, KIND, file)?.unwrap_or_default().bookmark)
}

pub fn set_mode(project: &Project, file: &str, mode: Mode) -> Result<()> {
    edit(project, file, |stored| stored.bookmark.mode = mode)
}

/// `last` is the card that the turn was about.
pub fn record(project: &Project, file: &str, turn: Turn, last: Option<Earlier>) -> Result<()> {
    edit(project, file, |stored| {
        let turns = &mut stored.bookmark.conversation;
        turns.push(turn);
        turns.drain(..turns.len().saturating_sub(MOST_TURNS));
        stored.last = last;
    })
}

/// The selected one of `cards`, or else the one last talked about, or else the newest.
pub fn earlier(
    project: &Project,
    file: &str,
    selected: Option<&str>,
    mut cards: Vec<Earlier>,
) -> Result<Option<Earlier>> {
    let last = state::load::<StoredBookmark>(project, KIND, file)?.and_then(|stored| stored.last);
    let find = |id: &str| cards.iter().find(|card| card.id == id).cloned();
    // A wrong guess is on no board, and has no id.
    let talked_about = last.and_then(|last| if last.id.is_empty() { Some(last) } else { find(&last.id) });
    Ok(selected.and_then(find).or(talked_about).or_else(|| cards.pop()))
}
