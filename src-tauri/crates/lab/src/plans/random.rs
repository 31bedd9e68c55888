//! The baseline: calls of the same shapes, with random values that the sheet allows.

use super::oracle::{Oracle, answers};
use anyhow::Result;
use fastrand::Rng;
use hunch_case::{Case, Value};
use hunch_workspace::Target;

const DRAWS: usize = 200;

/// Each question, its right answer, and whether the wrong solution differs.
pub fn questions(oracle: &Oracle, wrong: &Target, shapes: &[Case], most: usize) -> Result<Vec<(String, String, bool)>> {
    let random = &mut Rng::with_seed(1);
    let mut drawn: Vec<Case> = Vec::new();
    for _ in 0..DRAWS {
        let Some(mut case) = random.choice(shapes).cloned() else { break };
        let (slots, typed) = (case.slots(), case.typed.len());
        for (at, slot) in slots.iter().enumerate().filter(|(_, slot)| !slot.is_expected) {
            let is_kin = |other: &hunch_case::Slot| other.name == slot.name && !other.is_expected;
            let kin = |shape: &Case| {
                shape
                    .slots()
                    .into_iter()
                    .enumerate()
                    .filter(|(place, it)| is_kin(it) && (at >= typed || *place == at))
                    .map(|(_, it)| it.value)
                    .collect::<Vec<_>>()
            };
            let known: Vec<_> = shapes.iter().flat_map(kin).collect();
            // A dialogue needs some of its lines as they are, to get through a menu and to end.
            if at >= typed || typed <= 3 || at + 1 < typed && random.bool() {
                case.set(at, redrawn(&slot.value, &known, at < typed, random));
            }
        }
        if drawn.iter().all(|other| other.action() != case.action()) {
            drawn.push(case);
        }
    }
    let allowed = oracle.allows(&drawn)?.into_iter().zip(drawn).filter(|(is_allowed, _)| *is_allowed);
    let cases: Vec<_> = allowed.map(|(_, case)| case).take(most + most / 2).collect();
    let both = cases.iter().zip(answers(&oracle.right, &cases)?).zip(answers(wrong, &cases)?);
    Ok(both
        .filter_map(|((case, right), wrong)| Some((case.action(), right.clone()?, right != wrong)))
        .take(most)
        .collect())
}

/// Evenly within the values that are `known` for this input.
fn redrawn(value: &Value, known: &[Value], is_typed: bool, random: &mut Rng) -> Value {
    let mut leaves = Vec::new();
    known.iter().for_each(|it| it.walk(&mut |part| leaves.push(part.clone())));
    let numbers: Vec<f64> = leaves.iter().filter_map(|it| it.plain().parse().ok()).collect();
    let number = |random: &mut Rng| {
        let (low, high) = numbers.iter().fold((f64::MAX, f64::MIN), |(low, high), &it| (low.min(it), high.max(it)));
        let unit = if numbers.iter().all(|it| it.fract() == 0.0) { 1.0 } else { 10.0 };
        ((low + (high - low + 1.0 / unit) * random.f64()) * unit).floor() / unit + 0.0
    };
    match value {
        Value::Bool { .. } => Value::Bool { value: random.bool() },
        Value::Number { .. } => Value::number(number(random)),
        Value::Text { text } if is_typed && text.parse::<f64>().is_ok() => Value::text(number(random).to_string()),
        Value::Text { .. } if !is_typed && random.bool() => {
            let letters: Vec<_> = leaves
                .iter()
                .filter(|it| matches!(it, Value::Text { .. }))
                .flat_map(|it| it.plain().chars().collect::<Vec<_>>())
                .collect();
            Value::text((0..random.usize(..12)).filter_map(|_| random.choice(&letters)).collect::<String>())
        }
        Value::Items { .. } => {
            let items: Vec<_> = known
                .iter()
                .flat_map(|it| if let Value::Items { items } = it { items.clone() } else { Vec::new() })
                .collect();
            let length = random.usize(..7);
            let item = |_| Some(redrawn(items.first()?, &items, false, random));
            Value::Items { items: (0..length).filter_map(item).collect() }
        }
        _ => random.choice(known).unwrap_or(value).clone(),
    }
}
