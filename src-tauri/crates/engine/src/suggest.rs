//! Inputs worth trying. What they should give is always left to the student.

use crate::{Engine, HELD_BACK, Setting, Target};
use anyhow::{Result, ensure};
use hunch_case::{Api, Case, Slot, Type, Value};
use hunch_system::Job;

const MOST: usize = 6;

pub(crate) struct Offer {
    pub question: String,
    pub cases: Vec<Case>,
}

/// Edges of the earlier card's inputs, or with no such card of each method's.
pub(crate) fn edges(api: &Api, setting: &Setting, is_narrowed: bool) -> Offer {
    let earlier = setting.earlier.as_ref().and_then(|earlier| earlier.case.clone()).filter(|_| !is_narrowed);
    let bases = earlier.map_or_else(|| hunch_clarify::blank_cases(api), |case| vec![case]);
    let mut seen: Vec<_> = setting.tried.iter().map(Case::action).collect();
    let mut cases = Vec::new();
    for (rank, base) in (0..5).flat_map(|rank| bases.iter().map(move |base| (rank, base))) {
        for (at, slot) in base.slots().iter().enumerate().filter(|(_, slot)| !slot.is_expected) {
            let Some(edge) = edge_values(slot, api).into_iter().nth(rank) else { continue };
            let mut case = base.clone();
            case.set(at, edge);
            if !seen.contains(&case.action()) && cases.len() < MOST {
                seen.push(case.action());
                cases.push(case);
            }
        }
    }
    let question = match cases.is_empty() {
        true => "Hunch has no more edge cases for that. Select another card, or type a belief.",
        false => "Which edge case do you want to try?",
    };
    Offer { question: question.into(), cases }
}

fn edge_values(slot: &Slot, api: &Api) -> Vec<Value> {
    let is_typed_number = slot.ty == Type::String && slot.value.plain().parse::<f64>().is_ok();
    let texts: &[&str] = match slot.ty.unboxed() {
        _ if is_typed_number => &["0", "-1", "1"],
        Type::Int => &["0", "-1", "1", "2147483647"],
        number if number.is_whole() => &["0", "-1", "1"],
        number if number.is_number() => &["0", "-1", "0.5", "1000000"],
        Type::Boolean => &["true", "false"],
        Type::Char => &["' '", "'A'", "'0'"],
        Type::String if slot.name.contains(' ') => &["\"\"", "\"a\""],
        Type::String => &["\"\"", "\"a\"", "\" \"", "\"Aa 1!\"", "null"],
        list if list.element().is_some_and(Type::is_number) => &["[]", "[7]", "[-3, -1]", "[2, 2]", "null"],
        list if list.element().is_some() => &["[]", "[a]", "null"],
        Type::Map { .. } => &["{}", "null"],
        _ => &["null"],
    };
    texts.iter().filter_map(|text| Value::parse(text, &slot.ty, api).ok()).collect()
}

impl Engine {
    /// Discovery's Cases that reach branches which the cards do not, each adding to those before it.
    pub(crate) fn unreached(&self, target: &Target, within: &Api, setting: &Setting, job: &Job) -> Result<Offer> {
        ensure!(!target.lesson.held_back, HELD_BACK);
        let deck = self.deck(target, &self.content_key(target), &mut |_| {}, job)?;
        let reach = |probes: &[String]| {
            self.workers()?.coverage(&target.code, probes, job).map(|seen| seen.branches_covered + seen.lines_covered)
        };
        let (mut probes, mut cases) = (setting.probes.clone(), Vec::new());
        let mut reached = reach(&probes)?;
        for card in deck.secrets.into_iter().map(|secret| secret.card) {
            let Some(case) = card.case.filter(|case| crate::reference::can_run(case, within, |_| true)) else {
                continue;
            };
            probes.push(card.probes);
            let now = reach(&probes)?;
            if now > std::mem::replace(&mut reached, now) {
                cases.push(case);
            }
            if cases.len() == MOST {
                break;
            }
        }
        let question = match cases.is_empty() {
            true => "Your cards reach every branch that Hunch can reach. Try \"more edge cases\", or the bug hunt.",
            false => "Each of these reaches code that your cards do not. Which do you want to try?",
        };
        Ok(Offer { question: question.into(), cases })
    }
}
