//! What the student does to a plan's cards. None of it runs anything.

use crate::answer::answered;
use crate::card::{Decision, Group, Planned};
use crate::planner::Planner;
use crate::scope::Scope;
use crate::view::Plan;
use anyhow::{Context, Result, anyhow, ensure};
use hunch_case::{Api, Case, Check};
use hunch_clarify::Answer;
use hunch_language::Compiles;
use hunch_read::{Focus, Setting, Understood, understand};
use hunch_system::{Job, fingerprint};
use hunch_workspace::bookmark::{self, Mode, Turn};
use hunch_workspace::{Earlier, Reply, or_reply};

const DAMAGED: &str = "That card is damaged. Drop it.";

impl Planner<'_> {
    /// Only a card with a value can be accepted, and only a question can be one that the sheet does not answer.
    pub fn decide(&self, ids: &[String], decision: Decision) -> Result<Plan> {
        let refused = |card: &Planned| if card.asks { Decision::Accepted } else { Decision::Unsaid };
        self.edit(|stored| {
            let chosen = stored.cards.iter_mut().filter(|card| ids.contains(&card.id) && decision != refused(card));
            chosen.for_each(|card| card.decision = decision);
            Ok(())
        })
    }

    fn api(&self, job: &Job) -> Compiles<Api> {
        let stored = self.stored()?;
        if let Some(api) = stored.api {
            return Ok(Ok(api.speaking(self.workspace.project.language.idiom())));
        }
        let scope = Scope::of(self.workspace, self.file, job)?;
        let asked = stored.stub.map(|stub| scope.compile(&stub, job)).transpose()?.and_then(Result::ok);
        Ok(scope.widened(asked.as_ref()))
    }

    pub fn correct(&self, id: &str, slot: usize, text: &str, job: &Job) -> Result<Reply<Plan>> {
        let api = or_reply!(self.api(job)?);
        let plan = self.edit(|stored| {
            let card = stored.card(id)?;
            let mut case = card.case().context(DAMAGED)?;
            let is_input = case.slots().get(slot).is_some_and(|it| !it.is_expected);
            case.correct(slot, text, &api).map_err(|advice| anyhow!(advice))?;
            // The claim is now the student's own, and no longer the sheet's.
            if is_input || card.is_example && !card.asks {
                (card.quote, card.requirements, card.is_example) = Default::default();
            }
            card.change(case, card.asks && is_input);
            Ok(())
        });
        plan.map(Reply::done)
    }

    /// `text` is a value or a sum, the lines that a program prints, or "throws" and an exception.
    pub fn answer(&self, id: &str, text: &str, job: &Job) -> Result<Reply<Plan>> {
        let api = or_reply!(self.api(job)?);
        let plan = self.edit(|stored| {
            let asked = stored.card(id)?.clone();
            ensure!(asked.asks, "That card has no question.");
            let cases = answered(&asked.case().context(DAMAGED)?, text, &api).map_err(|advice| anyhow!(advice))?;
            let card = |(line, case): (usize, Case)| {
                let (mut card, working) = (asked.clone(), case.worked_out.first().map(|(_, sum)| sum.clone()));
                if matches!(case.expect.check, Check::Throws { .. }) && !case.expect.negated {
                    card.group = Group::Error;
                }
                card.change(case, false);
                Planned { id: if line == 0 { id.into() } else { format!("{id}+{line}") }, working, ..card }
            };
            stored.cards.retain(|old| old.id != id);
            stored.cards.extend(cases.into_iter().enumerate().map(card));
            Ok(())
        });
        plan.map(Reply::done)
    }

    /// A belief or a follow-up becomes a card of the plan.
    pub fn add(&self, said: &str, focus: &Focus, answers: Vec<Answer>, job: &Job) -> Result<Reply<Plan>> {
        let (project, file) = (&self.workspace.project, self.file);
        let (scope, stored) = (Scope::of(self.workspace, file, job)?, self.stored()?);
        let asked = stored.stub.as_ref().map(|stub| scope.compile(stub, job)).transpose()?.and_then(Result::ok);
        let api = or_reply!(scope.widened(asked.as_ref()));
        let earlier = |card: &Planned| Earlier { id: card.id.clone(), belief: card.quote.clone(), case: card.case() };
        let shown = stored.cards.iter().filter(|card| !card.is_open() || Some(&card.id) == focus.card.as_ref());
        let setting = Setting {
            api: &api,
            unreached: None,
            lines: focus.lines,
            earlier: bookmark::earlier(project, file, focus.card.as_deref(), shown.clone().map(earlier).collect())?,
            tried: shown.filter_map(Planned::case).collect(),
        };
        let mut reader = self.interpreter.reading(scope.own.as_ref().ok(), job);
        let Understood { read, replaces, .. } = understand(&setting, said, &mut answers.into_iter(), &mut reader, job)?;
        let own = |case: Case| {
            let (id, waits) = (fingerprint(case.reading()), !scope.can_run(&case));
            Planned { id, waits, is_own: true, decision: Decision::Accepted, ..Planned::settled(case, "") }
        };
        let added: Vec<_> = or_reply!(read.cases()).into_iter().map(own).collect();
        let plan = self.edit(|stored| {
            let is_settled_by =
                |old: &Planned, new: &Planned| old.id == new.id || old.asks && old.action() == new.action();
            stored.cards.retain(|old| !added.iter().any(|new| is_settled_by(old, new)));
            let replaced = stored.cards.iter_mut().filter(|old| Some(&old.id) == replaces.as_ref());
            replaced.for_each(|old| old.decision = Decision::Dropped);
            stored.cards.extend(added.clone());
            Ok(())
        })?;
        let readings: Vec<_> =
            added.iter().filter_map(Planned::case).map(|it| format!("Planned: {}", it.reading())).collect();
        let turn = Turn { said: said.trim().into(), answer: readings.join("\n"), mode: Mode::Plan };
        bookmark::record(project, file, turn, added.last().map(earlier))?;
        Ok(Reply::done(plan))
    }
}
