//! Taking cards off the board, and bringing them back.

use crate::board::Sheet;
use crate::history::{self, Cause};
use crate::{Board, Card, Engine, saved, state};
use anyhow::{Context, Result};
use hunch_java::Project;
use hunch_system::Job;
use serde::{Deserialize, Serialize};

const MOST_STEPS: usize = 10;

/// Cards that were taken off together, the first of them from `place`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Removal {
    place: usize,
    cards: Vec<Card>,
}

impl Sheet {
    fn remove(&mut self, places: std::ops::Range<usize>) {
        if !places.is_empty() {
            self.removed.push(Removal { place: places.start, cards: self.cards.drain(places).collect() });
            self.removed.drain(..self.removed.len().saturating_sub(MOST_STEPS));
        }
    }

    pub fn undoable(&self) -> Option<String> {
        self.removed.last().map(|removal| match removal.cards.len() {
            1 => "the deleted card".into(),
            count => format!("{count} cards"),
        })
    }
}

impl Engine {
    pub fn delete_card(&self, project: &Project, file: &str, id: &str) -> Result<Board> {
        self.rearrange(project, file, |sheet| {
            if let Some(at) = sheet.cards.iter().position(|card| card.id == id) {
                sheet.remove(at..at + 1);
            }
            Ok(())
        })
    }

    /// Leaves nothing of the file's cards, plan, game or conversation, so it cannot be undone. The code's history stays.
    pub fn start_over(&self, project: &Project, file: &str) -> Result<Board> {
        let mut test_file = None;
        let board = self.edit(project, file, |sheet| {
            test_file = sheet.test_file.clone();
            *sheet = Sheet { test_file: sheet.test_file.take(), ..Sheet::default() };
            Ok(())
        })?;
        state::remove_all(project, file)?;
        let is_its_class = |name: &str, text: &str| test_file.as_deref() == Some(name) || saved::is_about(text, file);
        history::drop_versions(project, Cause::Cards, is_its_class)?;
        self.drop_drafts(project, file)?;
        self.forget_copies(project, file)?;
        Ok(Board { notice: None, ..board })
    }

    /// Brings back the cards that were last taken off, apart from any that the student has made again since.
    pub fn undo(&self, project: &Project, file: &str) -> Result<Board> {
        self.rearrange(project, file, |sheet| {
            let Removal { place, mut cards } = sheet.removed.pop().context("There is nothing to undo.")?;
            cards.retain(|card| sheet.cards.iter().all(|other| other.claim() != card.claim()));
            for (offset, mut card) in cards.into_iter().enumerate() {
                card.id = sheet.free_id(&card.id);
                sheet.cards.insert((place + offset).min(sheet.cards.len()), card);
            }
            sheet.build.clear();
            Ok(())
        })
    }

    /// Gives tests new names, each in place of an old one.
    pub fn name_cards(&self, project: &Project, file: &str, names: &[(&str, &str)]) -> Result<Board> {
        self.rearrange(project, file, |sheet| {
            for card in &mut sheet.cards {
                let new = names.iter().find(|(old, _)| *old == card.test.name).map(|(_, new)| new.to_string());
                card.title = new.or(card.title.take());
            }
            sheet.build.clear();
            Ok(())
        })
    }

    /// This works while the code does not compile. There is then no coverage to show.
    fn rearrange(&self, project: &Project, file: &str, change: impl FnOnce(&mut Sheet) -> Result<()>) -> Result<Board> {
        let job = Job::quiet();
        let target = self.target(project, file, &job).ok();
        self.edit(project, file, |sheet| {
            change(sheet)?;
            sheet.coverage = None;
            target.map_or(Ok(()), |target| self.settle(sheet, &target, &job))
        })
    }
}
