//! A file's cards. Every change goes through [`Engine::edit`], which keeps the saved tests in step with them.

use crate::state::{self, Stored};
use crate::target::Now;
use crate::undo::Removal;
use crate::{Board, Card, Checked, Coverage, Engine, Kept, Outcome, OwnTest, Target, saved};
use anyhow::{Context, Result};
use hunch_case::java;
use hunch_java::{DataUsed, Project};
use hunch_system::Job;
use serde::{Deserialize, Serialize};

const KIND: &str = "cards";

/// What is stored for one source file.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Sheet {
    pub cards: Vec<Card>,
    pub class: saved::Class,
    pub test_file: Option<String>,
    /// The [`Target::build`] that every card's test was last compiled against.
    pub build: String,
    /// The [`Target::stamp`] that `coverage` and `own_tests` are for.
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

impl Sheet {
    pub fn load(project: &Project, file: &str) -> Result<Sheet> {
        Ok(state::load(project, KIND, file)?.unwrap_or_default())
    }

    pub fn free_id(&self, wanted: &str) -> String {
        java::unused(wanted, &self.cards.iter().map(|card| card.id.clone()).collect::<Vec<_>>())
    }

    fn view(&self, project: &Project, file: &str, notices: Vec<String>) -> Board {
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
}

impl Engine {
    /// The cards are written first, so if the test class cannot be, the next change writes it from them.
    pub(crate) fn edit(
        &self,
        project: &Project,
        file: &str,
        change: impl FnOnce(&mut Sheet) -> Result<()>,
    ) -> Result<Board> {
        let held = state::lock(project)?;
        let mut sheet = Sheet::load(project, file)?;
        change(&mut sheet)?;
        let plan = saved::plan(project, file, &sheet)?;
        sheet.test_file = plan.test_file.clone();
        let aside = state::save_holding(&held, project, KIND, file, &sheet)?;
        let mut notices = plan.carry_out(project)?;
        notices.extend(aside.map(|path| state::kept_aside("cards", &path)));
        self.teach(project, file, &sheet);
        Ok(sheet.view(project, file, notices))
    }

    fn teach(&self, project: &Project, file: &str, sheet: &Sheet) {
        let Some((memory, read)) = self.memory.as_ref().zip(project.read(file).ok()) else { return };
        let stamp = hunch_system::fingerprint(&read.text);
        let is_verified = |card: &&Card| {
            card.verdict.outcome == Outcome::Passed
                && card.stamp == stamp
                && card.situation.is_none_or(|it| it.belief_holds())
        };
        // While cards wait to be run again, what was verified of the earlier code still stands.
        if sheet.cards.iter().all(|card| card.stamp == stamp) || sheet.cards.iter().any(|card| is_verified(&card)) {
            let cards = sheet.cards.iter().filter(is_verified).collect();
            memory.remember(Kept { project, file, code: &read.text, cards, coverage: sheet.coverage.as_ref() });
        }
    }

    pub fn board(&self, project: &Project, file: &str) -> Result<Board> {
        state::adopt(project, file);
        let damaged = format!("The cards in .hunch/{KIND}/{file}.json are damaged. A new belief sets that file aside.");
        Ok(match state::read::<Sheet>(project, KIND, file)? {
            Stored::Found(sheet) => sheet.view(project, file, Vec::new()),
            Stored::Missing => Sheet::default().view(project, file, Vec::new()),
            Stored::Damaged => Sheet::default().view(project, file, vec![damaged]),
        })
    }

    pub fn cards(&self, project: &Project, file: &str) -> Result<Vec<Card>> {
        Ok(Sheet::load(project, file)?.cards)
    }

    /// Keeps the cards and saves their tests. One that claims the same as an earlier card takes its place.
    pub fn add_cards(&self, project: &Project, target: &Target, cards: Vec<Card>, job: &Job) -> Result<Checked> {
        self.place_cards(project, &target.file, Some(target), cards, None, job)
    }

    /// [`Engine::add_cards`] without Java, for cards that have run already. They are compiled together on the next run.
    pub fn store_cards(&self, project: &Project, file: &str, cards: Vec<Card>) -> Result<Checked> {
        self.place_cards(project, file, None, cards, None, &Job::quiet())
    }

    /// `target` is None while the code does not compile. The card with the id `replaces` gives way to the new one.
    pub(crate) fn place_cards(
        &self,
        project: &Project,
        file: &str,
        target: Option<&Target>,
        cards: Vec<Card>,
        replaces: Option<&str>,
        job: &Job,
    ) -> Result<Checked> {
        let mut added = Vec::new();
        let board = self.edit(project, file, |sheet| {
            match target.filter(|target| cards.iter().all(|card| card.stamp == target.stamp)) {
                Some(target) if sheet.cards.is_empty() => sheet.build = target.build(),
                Some(_) => {}
                None => sheet.build.clear(),
            }
            for mut card in cards {
                let claim = card.claim();
                sheet.cards.retain(|old| replaces.is_none_or(|id| old.id == id || old.claim() != claim));
                let twin = sheet.cards.iter().position(|old| Some(old.id.as_str()) == replaces || old.claim() == claim);
                card.id = twin.map_or_else(|| sheet.free_id(&claim), |at| sheet.cards[at].id.clone());
                if !added.contains(&card.id) {
                    added.push(card.id.clone());
                }
                match twin.map(|at| &mut sheet.cards[at]) {
                    Some(old) if old.claim() == claim && old.quote.is_some() => {
                        *old = Card { quote: old.quote.take(), instead: None, ..card };
                    }
                    Some(old) => *old = card,
                    None => sheet.cards.push(card),
                }
            }
            target.map_or(Ok(()), |target| self.settle(sheet, target, job))
        })?;
        Ok(Checked { board, added })
    }

    /// Puts cards that have run again in their old places, unless they were deleted meanwhile.
    pub(crate) fn replace_cards(
        &self,
        project: &Project,
        target: &Target,
        cards: Vec<Card>,
        own_tests: Option<Vec<OwnTest>>,
        job: &Job,
    ) -> Result<Board> {
        self.edit(project, &target.file, |sheet| {
            if sheet.cards.iter().all(|old| cards.iter().any(|card| card.id == old.id)) {
                sheet.build = target.build();
            }
            for card in cards {
                if let Some(at) = sheet.cards.iter().position(|old| old.id == card.id) {
                    let (id, claim) = (card.id.clone(), card.claim());
                    sheet.cards[at] = card;
                    sheet.cards.retain(|other| other.id == id || other.claim() != claim);
                }
            }
            self.settle(sheet, target, job)?;
            if let Some(own_tests) = own_tests {
                sheet.own_data = if own_tests.is_empty() { DataUsed::default() } else { DataUsed::all(project) };
                sheet.own_tests = own_tests;
            }
            Ok(())
        })
    }

    /// "My code is wrong": the failing test stays, as something to fix.
    pub fn blame_code(&self, project: &Project, file: &str, id: &str) -> Result<Board> {
        self.edit(project, file, |sheet| {
            let card = sheet.cards.iter_mut().find(|card| card.id == id).context("That card is no longer there.")?;
            card.blames_code = card.verdict.outcome != Outcome::Passed;
            Ok(())
        })
    }

    /// Makes sure that the tests compile as one class, and works out their coverage together.
    pub(crate) fn settle(&self, sheet: &mut Sheet, target: &Target, job: &Job) -> Result<()> {
        let mut names: Vec<_> = sheet.cards.iter().map(|card| &card.test.name).collect();
        names.sort();
        if sheet.build != target.build() || names.windows(2).any(|pair| pair[0] == pair[1]) {
            let (_, live) = self.compile_cards(target, &mut sheet.cards, job)?;
            for at in live {
                if sheet.cards[at].verdict.outcome == Outcome::Outdated {
                    self.run_cards(target, &mut sheet.cards[at..=at], job)?;
                }
            }
        }
        if sheet.stamp != target.stamp {
            sheet.own_tests.clear();
        }
        (sheet.build, sheet.stamp, sheet.class) = (target.build(), target.stamp.clone(), saved::Class::of(target));
        sheet.neighbours = target.neighbours();
        let is_current = |card: &&Card| card.stamp == target.stamp && !card.probes.is_empty();
        sheet.coverage = match &sheet.cards.iter().filter(is_current).collect::<Vec<_>>()[..] {
            [only] => only.verdict.coverage.clone(),
            cards => self.coverage_of(target, cards.iter().map(|card| card.probes.clone()).collect(), job)?,
        };
        Ok(())
    }
}
