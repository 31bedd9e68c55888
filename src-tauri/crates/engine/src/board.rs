//! A file's cards. Every change goes through [`edit`], which keeps the saved tests in step with them.

use crate::state::{self, Stored};
use crate::target::stamp_now;
use crate::{Board, Card, Checked, Coverage, Engine, Outcome, OwnTest, Target, saved};
use anyhow::{Context, Result};
use hunch_case::java;
use hunch_java::Project;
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
}

impl Sheet {
    pub fn load(project: &Project, file: &str) -> Result<Sheet> {
        Ok(state::load(project, KIND, file)?.unwrap_or_default())
    }

    fn view(&self, project: &Project, file: &str, notices: Vec<String>) -> Board {
        let stamp = stamp_now(project, file);
        let is_current = stamp.as_ref() == Some(&self.stamp);
        Board {
            cards: self.cards.iter().map(|card| card.view_at(stamp.as_deref())).collect(),
            coverage: self.coverage.clone().filter(|_| is_current),
            test_file: self.test_file.clone().filter(|saved| project.root.join(saved).exists()),
            own_tests: if is_current { self.own_tests.clone() } else { Vec::new() },
            notice: (!notices.is_empty()).then(|| notices.join(" ")),
        }
    }
}

/// The cards are written first, so if the test class cannot be, the next change writes it from them.
fn edit(project: &Project, file: &str, change: impl FnOnce(&mut Sheet) -> Result<()>) -> Result<Board> {
    let held = state::lock(project)?;
    let mut sheet = Sheet::load(project, file)?;
    change(&mut sheet)?;
    let plan = saved::plan(project, file, &sheet)?;
    sheet.test_file = plan.test_file.clone();
    let aside = state::save_holding(&held, project, KIND, file, &sheet)?;
    let mut notices = plan.carry_out(project)?;
    notices.extend(
        aside.map(|path| format!("The earlier cards could not be read. Hunch kept them in {}.", path.display())),
    );
    Ok(sheet.view(project, file, notices))
}

impl Engine {
    pub fn board(&self, project: &Project, file: &str) -> Result<Board> {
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
        let mut added = Vec::new();
        let board = edit(project, &target.file, |sheet| {
            if sheet.cards.is_empty() && cards.iter().all(|card| card.stamp == target.stamp) {
                sheet.build = target.build();
            }
            for mut card in cards {
                let claim = card.claim();
                let twin = sheet.cards.iter().position(|old| old.claim() == claim);
                card.id = match twin {
                    Some(at) => sheet.cards[at].id.clone(),
                    None => java::unused(&claim, &sheet.cards.iter().map(|old| old.id.clone()).collect::<Vec<_>>()),
                };
                if !added.contains(&card.id) {
                    added.push(card.id.clone());
                }
                if card.stamp != target.stamp {
                    sheet.build.clear();
                }
                match twin {
                    Some(at) => sheet.cards[at] = card,
                    None => sheet.cards.push(card),
                }
            }
            self.settle(sheet, target, job)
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
        edit(project, &target.file, |sheet| {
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
                sheet.own_tests = own_tests;
            }
            Ok(())
        })
    }

    /// "My code is wrong": the failing test stays, as something to fix.
    pub fn blame_code(&self, project: &Project, file: &str, id: &str) -> Result<Board> {
        edit(project, file, |sheet| {
            let card = sheet.cards.iter_mut().find(|card| card.id == id).context("That card is no longer there.")?;
            card.blames_code = card.verdict.outcome != Outcome::Passed;
            Ok(())
        })
    }

    pub fn delete_card(&self, project: &Project, file: &str, id: &str) -> Result<Board> {
        let job = Job::quiet();
        // A card can be deleted while the code does not compile. There is then no coverage to show.
        let target = self.target(project, file, &job).ok();
        edit(project, file, |sheet| {
            sheet.cards.retain(|card| card.id != id);
            sheet.coverage = None;
            target.map_or(Ok(()), |target| self.settle(sheet, &target, &job))
        })
    }

    pub fn start_over(&self, project: &Project, file: &str) -> Result<Board> {
        edit(project, file, |sheet| {
            *sheet = Sheet { test_file: sheet.test_file.take(), ..Sheet::default() };
            Ok(())
        })
    }

    /// Makes sure that the tests compile as one class, and works out their coverage together.
    fn settle(&self, sheet: &mut Sheet, target: &Target, job: &Job) -> Result<()> {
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
        let is_current = |card: &&Card| card.stamp == target.stamp && !card.probes.is_empty();
        sheet.coverage = match &sheet.cards.iter().filter(is_current).collect::<Vec<_>>()[..] {
            [only] => only.verdict.coverage.clone(),
            cards => self.coverage_of(target, cards.iter().map(|card| card.probes.clone()).collect(), job)?,
        };
        Ok(())
    }
}
