//! Reviewing a plan, and turning its accepted cards into tests.

use crate::plan::{Planned, Stored};
use crate::scope::Scope;
use crate::{Decision, Group, Plan, pattern};
use anyhow::{Context, Result, anyhow, ensure};
use hunch_case::{Api, Case, Check};
use hunch_engine::state::{self, Stored as OnDisk};
use hunch_engine::{
    Answer, Card, CardView, Earlier, Engine, Focus, Meant, Mode, Origin, Reply, Setting, Target, Turn, reply,
};
use hunch_java::Project;
use hunch_system::Job;

const KIND: &str = "plan";

/// The plan of one file.
pub struct Planner<'a> {
    pub engine: &'a Engine,
    pub project: &'a Project,
    pub file: &'a str,
}

impl Planner<'_> {
    pub(crate) fn board(&self) -> Result<Vec<CardView>> {
        Ok(self.engine.board(self.project, self.file)?.cards)
    }

    fn stored(&self) -> Result<Stored> {
        Ok(state::load(self.project, KIND, self.file)?.unwrap_or_default())
    }

    pub(crate) fn edit(&self, change: impl FnOnce(&mut Stored) -> Result<()>) -> Result<Stored> {
        let held = state::lock(self.project)?;
        let mut stored = self.stored()?;
        change(&mut stored)?;
        if let Some(aside) = state::save_holding(&held, self.project, KIND, self.file, &stored)? {
            stored.notices.push(state::kept_aside("plan", &aside));
        }
        Ok(stored)
    }

    fn changed(&self, change: impl FnOnce(&mut Stored) -> Result<()>) -> Result<Plan> {
        Ok(self.edit(change)?.view(&self.board()?, true))
    }

    pub fn plan(&self) -> Result<Option<Plan>> {
        let board = self.board()?;
        Ok(match state::read::<Stored>(self.project, KIND, self.file)? {
            OnDisk::Missing => None,
            OnDisk::Found(stored) => Some(stored.view(&board, true)),
            OnDisk::Damaged => Some(self.changed(|_| Ok(()))?),
        })
    }

    /// The tests that were made from it stay.
    pub fn discard(&self) -> Result<()> {
        self.plan()?;
        state::remove(self.project, KIND, self.file)
    }

    /// A card that still asks cannot be accepted.
    pub fn decide(&self, ids: &[String], decision: Decision) -> Result<Plan> {
        self.changed(|stored| {
            let chosen = stored.cards.iter_mut().filter(|card| ids.contains(&card.id));
            chosen
                .filter(|card| !card.asks || decision != Decision::Accepted)
                .for_each(|card| card.decision = decision);
            Ok(())
        })
    }

    fn api(&self, job: &Job) -> Result<(Api, Option<Target>)> {
        let scope = Scope::of(self.engine, self.project, self.file, job)?;
        scope.widened(self.engine, self.stored()?.stub.as_deref(), job).map(|(widened, own)| (widened.api, own))
    }

    fn change_case(
        &self,
        id: &str,
        job: &Job,
        change: impl FnOnce(&mut Case, &Api) -> Result<(), String>,
    ) -> Result<Reply<Plan>> {
        reply(|| {
            let (api, _) = self.api(job)?;
            self.changed(|stored| {
                let card = stored.card(id)?;
                let (mut case, asked) = (card.case().context("That card is damaged. Drop it.")?, card.asks);
                change(&mut case, &api).map_err(|advice| anyhow!(advice))?;
                card.change(case);
                if !asked {
                    // The claim is now the student's own, and no longer the sheet's.
                    card.quote.clear();
                }
                card.decision = if card.asks { card.decision } else { Decision::Accepted };
                Ok(())
            })
        })
    }

    pub fn correct(&self, id: &str, slot: usize, text: &str, job: &Job) -> Result<Reply<Plan>> {
        self.change_case(id, job, |case, api| case.correct(slot, text, api))
    }

    /// `text` is the expected value, or says that there should be an exception.
    pub fn answer(&self, id: &str, text: &str, job: &Job) -> Result<Reply<Plan>> {
        self.change_case(id, job, |case, api| {
            if let Some(found) =
                pattern!(r"(?i)^\s*(?:(?:it |should )*throws?\b ?(?:an? )?(\w*)|(?:an? )?(\w*exception))\W*$")
                    .captures(text)
            {
                let name = found
                    .iter()
                    .skip(1)
                    .flatten()
                    .map(|name| name.as_str())
                    .find(|name| !name.eq_ignore_ascii_case("exception"));
                case.expect.check = Check::Throws {
                    exception: name.and_then(|name| hunch_clarify::exception_named(name, api)),
                    message: None,
                };
                return Ok(());
            }
            let slot = case.slots().iter().position(|slot| slot.is_expected).ok_or("That card has no question.")?;
            case.correct(slot, text, api)
        })
    }

    /// A belief or a follow-up becomes a card of the plan. Nothing runs.
    pub fn add(&self, said: &str, focus: &Focus, answers: Vec<Answer>, job: &Job) -> Result<Reply<Plan>> {
        let Planner { engine, project, file } = *self;
        reply(|| {
            let ((api, own), stored) = (self.api(job)?, self.stored()?);
            let earlier =
                |card: &Planned| Earlier { id: card.id.clone(), belief: card.quote.clone(), case: card.case() };
            let setting = Setting {
                api: &api,
                code: own.as_ref(),
                lines: focus.lines,
                earlier: engine.earlier(
                    project,
                    file,
                    focus.card.as_deref(),
                    stored.cards.iter().map(earlier).collect(),
                )?,
                tried: stored.cards.iter().filter_map(Planned::case).collect(),
                probes: engine
                    .cards(project, file)?
                    .into_iter()
                    .filter(|card| own.as_ref().is_some_and(|own| own.stamp == card.stamp))
                    .map(|card| card.probes)
                    .collect(),
            };
            let mut reader = engine.reading(own.as_ref(), job);
            let Meant { read, replaces, .. } =
                engine.understand(&setting, said, &mut answers.into_iter(), &mut reader, job)?;
            let group = |case: &Case| {
                if matches!(case.expect.check, Check::Throws { .. }) { Group::Error } else { Group::Normal }
            };
            let added: Vec<_> =
                Meant::cases(read)?.into_iter().map(|case| Planned::own(case.clone(), group(&case))).collect();
            let plan = self.changed(|stored| {
                let is_settled_by = |old: &Planned, new: &Planned| {
                    old.id == new.id || old.asks && old.case().map(|it| it.action()) == new.case().map(|it| it.action())
                };
                stored.cards.retain(|old| !added.iter().any(|new| is_settled_by(old, new)));
                stored
                    .cards
                    .iter_mut()
                    .filter(|old| Some(&old.id) == replaces.as_ref())
                    .for_each(|old| old.decision = Decision::Dropped);
                stored.cards.extend(added.clone());
                Ok(())
            })?;
            let answer = added
                .iter()
                .filter_map(Planned::case)
                .map(|case| format!("Planned: {}", case.reading()))
                .collect::<Vec<_>>()
                .join("\n");
            engine.record(
                project,
                file,
                Turn { said: said.trim().into(), answer, mode: Mode::Plan },
                added.last().map(earlier),
            )?;
            Ok(plan)
        })
    }

    /// Runs and saves the accepted cards. One that the code contradicts is saved as a failing test.
    pub fn generate(&self, job: &Job) -> Result<Reply<Plan>> {
        let Planner { engine, project, file } = *self;
        reply(|| {
            let (stored, target, board) =
                (self.stored()?, engine.target(project, file, job)?, engine.cards(project, file)?);
            let on_board = |card: &Planned| board.iter().find(|it| Some(&it.id) == card.tested_as.as_ref());
            let is_wanted = |card: &&Planned| card.decision == Decision::Accepted && !card.asks;
            ensure!(
                stored.cards.iter().any(|card| is_wanted(&card)),
                "No card is accepted yet. Accept some, then generate."
            );
            let new = |card: &Planned| match on_board(card).filter(|it| it.edited) {
                Some(edited) => edited.clone(),
                None => Card {
                    quote: Some(card.quote.clone()).filter(|it| !it.is_empty()),
                    ..Card::new(card.case(), "", Origin::Plan)
                },
            };
            let (wanted, mut cards): (Vec<_>, Vec<_>) =
                stored.cards.iter().filter(is_wanted).map(|card| (&card.id, new(card))).unzip();
            engine.run_cards(&target, &mut cards, job)?;
            let claims: Vec<_> = cards.iter().map(Card::claim).collect();
            for old in stored
                .cards
                .iter()
                .filter_map(on_board)
                .filter(|old| old.origin == Origin::Plan && !old.edited && !claims.contains(&old.claim()))
            {
                engine.delete_card(project, file, &old.id)?;
            }
            engine.add_cards(project, &target, cards, job)?;
            let board = engine.cards(project, file)?;
            let (widened, _) = Scope::of(engine, project, file, job)?.widened(engine, stored.stub.as_deref(), job)?;
            self.changed(|stored| {
                for card in &mut stored.cards {
                    let claim = wanted.iter().position(|id| **id == card.id).map(|at| &claims[at]);
                    card.tested_as = board.iter().find(|it| Some(&it.claim()) == claim).map(|it| it.id.clone());
                }
                stored.missing = widened.missing;
                Ok(())
            })
        })
    }
}
