//! A plan as it is shown. Nothing here tells what the code does with a question's input.

use crate::card::{Decision, Group, Planned};
use crate::document::Block;
use crate::questions::rank::ranked;
use crate::sheet::on_one_line;
use crate::stored::{Listed, StoredPlan};
use hunch_case::{Check, Part};
use hunch_workspace::{Card, CardView, Origin, Outcome, not_written};
use serde::Serialize;
use ts_rs::TS;

/// More follow as these are answered.
pub const MOST_QUESTIONS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Met,
    Broken,
    Untested,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub source: String,
    pub requirements: Vec<RequirementView>,
    /// The open questions come last, and the best of them first.
    pub cards: Vec<PlanCard>,
    /// The methods that the sheet asks for and the code lacks.
    pub missing: Vec<String>,
    pub notices: Vec<String>,
    pub complete: bool,
    /// The code has changed since the questions were chosen.
    pub is_behind: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RequirementView {
    pub id: usize,
    pub text: String,
    pub about: Vec<String>,
    pub standing: Standing,
    /// What its standing rests on, such as "3 cases pass".
    pub checked: String,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlanCard {
    pub id: String,
    pub group: Group,
    pub reading: Vec<Part>,
    /// Empty if the claim is the student's own.
    pub quote: String,
    /// The paragraph around a question's quote.
    pub context: Option<String>,
    pub requirement: Option<usize>,
    pub decision: Decision,
    pub question: Option<String>,
    /// What kind of answer the question takes.
    pub hint: Option<String>,
    pub working: Option<String>,
    pub is_example: bool,
    pub waiting: bool,
    pub result: Option<CardView>,
}

impl PlanCard {
    pub fn reading_text(&self) -> String {
        self.reading.iter().map(|part| part.text.as_str()).collect()
    }

    pub fn is_open(&self) -> bool {
        self.question.is_some() && self.decision == Decision::Proposed
    }
}

impl StoredPlan {
    pub fn view(&self, board: &[CardView], stamp: &str) -> Plan {
        let mut closed: Vec<_> = self.cards.iter().filter(|card| !card.is_open()).collect();
        closed.sort_by_key(|card| card.group);
        let shown = closed.into_iter().chain(ranked(&self.cards, MOST_QUESTIONS).into_iter().map(|at| &self.cards[at]));
        Plan {
            source: self.source.clone(),
            requirements: self.requirements.iter().map(|listed| self.requirement(listed, board)).collect(),
            cards: shown.filter_map(|card| self.card_view(card, board)).collect(),
            missing: self.missing.clone(),
            notices: self.notices.clone(),
            complete: !self.is_unfinished,
            is_behind: !self.sheet.is_empty() && self.stamp != stamp,
        }
    }

    fn card_view(&self, card: &Planned, board: &[CardView]) -> Option<PlanCard> {
        let case = card.case()?;
        let about_throwing = format!("Should it {} an exception?", case.accent().throw);
        let (question, hint) = match (&case.expect.check, case.checked_type()) {
            (Check::Throws { .. }, _) => (&*about_throwing, "no, or the exception's name".into()),
            (_, Some(ty)) if ty.is_number() => ("What should it give?", "a number or a sum, such as 2 * 9 + 5".into()),
            (_, Some(ty)) => ("What should it give?", ty.wanted()),
            _ => ("What should it print?", "a number, or each line of the result".into()),
        };
        let paragraph =
            self.requirements.iter().find(|it| it.text == card.quote).and_then(|it| self.sheet.get(it.block?));
        let context = paragraph.filter(|it| card.asks && matches!(it, Block::Text(_) | Block::Item(_)));
        Some(PlanCard {
            id: card.id.clone(),
            group: card.group,
            reading: match case.expect.check {
                Check::Throws { .. } if card.asks => vec![Part::words(&case.action())],
                _ => case.parts(),
            },
            quote: card.quote.clone(),
            context: context.map(|block| on_one_line(&block.text())),
            requirement: card.requirements.first().copied(),
            decision: card.decision,
            question: card.asks.then(|| question.into()),
            hint: card.asks.then_some(hint),
            working: card.working.clone(),
            is_example: card.is_example,
            waiting: card.waits && !card.asks,
            result: result(card, board),
        })
    }

    fn requirement(&self, listed: &Listed, board: &[CardView]) -> RequirementView {
        let own = || self.cards.iter().filter(|card| card.requirements.contains(&listed.id));
        let settled: Vec<_> = own().filter(|card| !card.asks && card.decision != Decision::Dropped).collect();
        let results: Vec<_> = settled.iter().filter_map(|card| result(card, board)).collect();
        let is_sound = |it: &&CardView| !it.stale && it.reference.as_ref().is_none_or(|it| it.situation.belief_holds());
        let count = |wanted: &[Outcome]| {
            results.iter().filter(is_sound).filter(|it| wanted.contains(&it.verdict.outcome)).count()
        };
        let (passed, failed) = (count(&[Outcome::Passed]), count(&[Outcome::Failed, Outcome::Stopped]));
        let is_unread = listed.unread || own().any(|card| card.asks && card.is_example);
        let cases = |count: usize, one: &str, more: &str| match count {
            0 => None,
            1 => Some(format!("1 case {one}")),
            _ => Some(format!("{count} cases {more}")),
        };
        let unchecked = settled.len() - passed - failed;
        let parts = [
            cases(failed, "fails", "fail"),
            cases(passed, "passes", "pass"),
            cases(unchecked, "is not checked yet", "are not checked yet"),
            is_unread.then(|| "an example is unread".into()),
        ];
        let checked = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let standing = match () {
            () if failed > 0 => Standing::Broken,
            () if passed > 0 && unchecked == 0 && !is_unread => Standing::Met,
            () => Standing::Untested,
        };
        let checked = if checked.is_empty() { "no case".into() } else { checked };
        RequirementView { id: listed.id, text: listed.text.clone(), about: listed.about.clone(), standing, checked }
    }
}

fn result(card: &Planned, board: &[CardView]) -> Option<CardView> {
    let case = card.case().filter(|_| !card.asks)?;
    if card.waits {
        let waiting =
            Card { verdict: not_written(), situation: card.situation, ..Card::new(Some(case), "", Origin::Plan) };
        return (card.decision == Decision::Accepted).then(|| waiting.view());
    }
    let is_its =
        |it: &&CardView| Some(&it.id) == card.tested_as.as_ref() && (it.edited || it.reading_text() == case.reading());
    board.iter().find(is_its).cloned()
}
