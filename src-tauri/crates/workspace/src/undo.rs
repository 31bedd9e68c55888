//! Taking cards off the board, and bringing them back.

use crate::board::settle;
use crate::history::{self, Cause};
use crate::stored_board::{Removal, StoredBoard};
use crate::view::Board;
use crate::workspace::Workspace;
use crate::{saved, state, traces};
use anyhow::{Context, Result};
use hunch_system::Job;

pub fn delete_card(workspace: &Workspace, file: &str, id: &str) -> Result<Board> {
    rearrange(workspace, file, |stored| {
        if let Some(at) = stored.cards.iter().position(|card| card.id == id) {
            stored.remove(at..at + 1);
        }
        Ok(())
    })
}

/// Leaves nothing of the file's cards, plan, game or conversation, so it cannot be undone. The code's history stays.
pub fn start_over(workspace: &Workspace, file: &str) -> Result<Board> {
    let (project, mut test_file) = (&workspace.project, None);
    let board = workspace.edit(file, |stored| {
        test_file = stored.test_file.clone();
        *stored = StoredBoard { test_file: stored.test_file.take(), ..StoredBoard::default() };
        Ok(())
    })?;
    state::remove_all(project, file)?;
    let is_its_class =
        |name: &str, text: &str| test_file.as_deref() == Some(name) || saved::is_about(project, text, file);
    history::drop_versions(project, Cause::Cards, is_its_class)?;
    traces::forget_file(workspace, file)?;
    Ok(Board { notice: None, ..board })
}

/// Brings back the cards that were last taken off, apart from any that the student has made again since.
pub fn undo(workspace: &Workspace, file: &str) -> Result<Board> {
    rearrange(workspace, file, |stored| {
        let Removal { place, mut cards } = stored.removed.pop().context("There is nothing to undo.")?;
        cards.retain(|card| stored.cards.iter().all(|other| other.claim() != card.claim()));
        for (offset, mut card) in cards.into_iter().enumerate() {
            card.id = stored.free_id(&card.id);
            stored.cards.insert((place + offset).min(stored.cards.len()), card);
        }
        stored.build.clear();
        Ok(())
    })
}

/// Gives tests new names, each in place of an old one.
pub fn name_cards(workspace: &Workspace, file: &str, names: &[(&str, &str)]) -> Result<Board> {
    rearrange(workspace, file, |stored| {
        for card in &mut stored.cards {
            let new = names.iter().find(|(old, _)| *old == card.test.name).map(|(_, new)| new.to_string());
            card.title = new.or(card.title.take());
        }
        stored.build.clear();
        Ok(())
    })
}

/// This works while the code does not compile. There is then no coverage to show.
fn rearrange(workspace: &Workspace, file: &str, change: impl FnOnce(&mut StoredBoard) -> Result<()>) -> Result<Board> {
    let job = Job::quiet();
    let target = workspace.target(file, &job).ok().and_then(Result::ok);
    workspace.edit(file, |stored| {
        change(stored)?;
        stored.coverage = None;
        target.map_or(Ok(()), |target| settle(stored, &target, &job))
    })
}
