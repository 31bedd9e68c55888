//! A file's cards. Every change goes through [`Workspace::edit`], which keeps the saved tests in step with them.

use crate::card::Card;
use crate::companions::Verified;
use crate::saved;
use crate::state::{self, Loaded};
use crate::stored_board::{KIND, StoredBoard};
use crate::target::Target;
use crate::trial::{coverage_of, run_cards};
use crate::view::{Board, Checked, Outcome, OwnTest};
use crate::workspace::Workspace;
use crate::writing::compile_cards;
use anyhow::{Context, Result};
use hunch_language::data::DataUsed;
use hunch_system::Job;

impl Workspace {
    /// The cards are written first, so if the test class cannot be, the next change writes it from them.
    pub(crate) fn edit(&self, file: &str, change: impl FnOnce(&mut StoredBoard) -> Result<()>) -> Result<Board> {
        let project = &self.project;
        let held = state::lock(project)?;
        let mut stored = StoredBoard::load(project, file)?;
        change(&mut stored)?;
        let changes = saved::changes(project, file, &stored)?;
        stored.test_file = changes.test_file.clone();
        let aside = state::save_holding(&held, project, KIND, file, &stored)?;
        let mut notices = changes.carry_out(project)?;
        notices.extend(aside.map(|path| state::kept_aside("cards", &path)));
        self.teach(file, &stored);
        Ok(stored.view(project, file, notices))
    }

    fn teach(&self, file: &str, stored: &StoredBoard) {
        let project = &self.project;
        let Some((memory, read)) = self.memory.as_ref().zip(project.read(file).ok()) else { return };
        let stamp = hunch_system::fingerprint(&read.text);
        let is_verified = |card: &&Card| {
            card.verdict.outcome == Outcome::Passed
                && card.stamp == stamp
                && card.situation.is_none_or(|it| it.belief_holds())
        };
        // While cards wait to be run again, what was verified of the earlier code still stands.
        if stored.cards.iter().all(|card| card.stamp == stamp) || stored.cards.iter().any(|card| is_verified(&card)) {
            let cards = stored.cards.iter().filter(is_verified).collect();
            memory.remember(Verified { project, file, code: &read.text, cards, coverage: stored.coverage.as_ref() });
        }
    }

    pub fn board(&self, file: &str) -> Result<Board> {
        let project = &self.project;
        state::adopt(project, file);
        let damaged = format!("The cards in .hunch/{KIND}/{file}.json are damaged. A new belief sets that file aside.");
        Ok(match state::read::<StoredBoard>(project, KIND, file)? {
            Loaded::Found(stored) => stored.view(project, file, Vec::new()),
            Loaded::Missing => StoredBoard::default().view(project, file, Vec::new()),
            Loaded::Damaged => StoredBoard::default().view(project, file, vec![damaged]),
        })
    }

    pub fn cards(&self, file: &str) -> Result<Vec<Card>> {
        Ok(StoredBoard::load(&self.project, file)?.cards)
    }

    /// Keeps the cards and saves their tests. One that claims the same as an earlier card takes its place.
    pub fn add_cards(&self, target: &Target, cards: Vec<Card>, job: &Job) -> Result<Checked> {
        self.place_cards(&target.file, Some(target), cards, None, job)
    }

    /// [`Workspace::add_cards`] without the compiler, for cards that have run already. They are compiled together on the next run.
    pub fn store_cards(&self, file: &str, cards: Vec<Card>) -> Result<Checked> {
        self.place_cards(file, None, cards, None, &Job::quiet())
    }

    /// `target` is None while the code does not compile. The card with the id `replaces` gives way to the new one.
    pub fn place_cards(
        &self,
        file: &str,
        target: Option<&Target>,
        cards: Vec<Card>,
        replaces: Option<&str>,
        job: &Job,
    ) -> Result<Checked> {
        let mut added = Vec::new();
        let board = self.edit(file, |stored| {
            match target.filter(|target| cards.iter().all(|card| card.stamp == target.stamp)) {
                Some(target) if stored.cards.is_empty() => stored.build = target.build(),
                Some(_) => {}
                None => stored.build.clear(),
            }
            for mut card in cards {
                let claim = card.claim();
                stored.cards.retain(|old| replaces.is_none_or(|id| old.id == id || old.claim() != claim));
                let twin =
                    stored.cards.iter().position(|old| Some(old.id.as_str()) == replaces || old.claim() == claim);
                card.id = twin.map_or_else(|| stored.free_id(&claim), |at| stored.cards[at].id.clone());
                if !added.contains(&card.id) {
                    added.push(card.id.clone());
                }
                match twin.map(|at| &mut stored.cards[at]) {
                    Some(old) if old.claim() == claim && old.quote.is_some() => {
                        *old = Card { quote: old.quote.take(), instead: None, ..card };
                    }
                    Some(old) => *old = card,
                    None => stored.cards.push(card),
                }
            }
            target.map_or(Ok(()), |target| settle(stored, target, job))
        })?;
        Ok(Checked { board, added })
    }

    /// Puts cards that have run again in their old places, unless they were deleted meanwhile.
    pub fn replace_cards(
        &self,
        target: &Target,
        cards: Vec<Card>,
        own_tests: Option<Vec<OwnTest>>,
        job: &Job,
    ) -> Result<Board> {
        self.edit(&target.file, |stored| {
            if stored.cards.iter().all(|old| cards.iter().any(|card| card.id == old.id)) {
                stored.build = target.build();
            }
            for card in cards {
                if let Some(at) = stored.cards.iter().position(|old| old.id == card.id) {
                    let (id, claim) = (card.id.clone(), card.claim());
                    stored.cards[at] = card;
                    stored.cards.retain(|other| other.id == id || other.claim() != claim);
                }
            }
            settle(stored, target, job)?;
            if let Some(own_tests) = own_tests {
                stored.own_data = if own_tests.is_empty() { DataUsed::default() } else { DataUsed::all(&self.project) };
                stored.own_tests = own_tests;
            }
            Ok(())
        })
    }

    /// "My code is wrong": the failing test stays, as something to fix.
    pub fn blame_code(&self, file: &str, id: &str) -> Result<Board> {
        self.edit(file, |stored| {
            let card = stored.cards.iter_mut().find(|card| card.id == id).context("That card is no longer there.")?;
            card.blames_code = card.verdict.outcome != Outcome::Passed;
            Ok(())
        })
    }
}

/// Makes sure that the tests compile as one class, and works out their coverage together.
pub(crate) fn settle(stored: &mut StoredBoard, target: &Target, job: &Job) -> Result<()> {
    let mut names: Vec<_> = stored.cards.iter().map(|card| &card.test.name).collect();
    names.sort();
    if stored.build != target.build() || names.windows(2).any(|pair| pair[0] == pair[1]) {
        let (_, live) = compile_cards(target, &mut stored.cards, job)?;
        for at in live {
            if stored.cards[at].verdict.outcome == Outcome::Outdated {
                run_cards(target, &mut stored.cards[at..=at], job)?;
            }
        }
    }
    if stored.stamp != target.stamp {
        stored.own_tests.clear();
    }
    (stored.build, stored.stamp, stored.frame) = (target.build(), target.stamp.clone(), target.language.frame(target));
    stored.neighbours = target.neighbours();
    let is_current = |card: &&Card| card.stamp == target.stamp && !card.probes.is_empty();
    stored.coverage = match &stored.cards.iter().filter(is_current).collect::<Vec<_>>()[..] {
        [only] => only.verdict.coverage.clone(),
        cards => coverage_of(target, cards.iter().map(|card| card.probes.clone()).collect(), job)?,
    };
    Ok(())
}
