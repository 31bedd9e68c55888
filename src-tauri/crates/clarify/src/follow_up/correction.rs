//! "No, the second number is the rate": the earlier Case as it was meant.

use super::phrases::{after, around, described, expectation, named, without};
use super::variation::with_inputs;
use crate::text::{Commas, Kind, cut, ordinal};
use hunch_case::{Api, Case, Slot, Value};

const OPENINGS: &str = "no,|nope|sorry|oops|actually|wait|i meant|i mean";
const SWAPS: &str = "other way round|other way around|swap them|swap those|reverse them|backwards";

/// The Cases that it could mean.
pub fn read(api: &Api, sentence: &str, said: &str, earlier: &Case) -> Option<Vec<Case>> {
    // Without its comma, "no" is more often the start of a belief: "no items gives 0".
    let bare = after(sentence, "no").filter(|rest| after(rest, "the|it|i").is_some());
    let rest = without(bare.unwrap_or(sentence), OPENINGS);
    let slots = earlier.slots();
    let inputs: Vec<_> = (0..slots.len()).filter(|&at| !slots[at].is_expected).collect();
    let swapped = |a: usize, b: usize| {
        let mut case = earlier.clone();
        case.set(a, slots[b].value.clone());
        case.set(b, slots[a].value.clone());
        (slots[a].value.fits(&slots[b].ty, api) && slots[b].value.fits(&slots[a].ty, api)).then_some(case)
    };
    if after(without(rest, "it's|its|it is|the"), SWAPS) == Some("") {
        let pairs = inputs.iter().flat_map(|&a| inputs.iter().filter(move |&&b| b > a).map(move |&b| (a, b)));
        return Some(pairs.filter_map(|(a, b)| swapped(a, b)).collect());
    }
    if rest.len() == sentence.len() {
        return None;
    }
    if let Some((left, right)) = around(rest, "is meant to be|should be|is|was") {
        for (value, name) in [(left, right), (right, left)] {
            let (from, to) = (holding(value, said, &slots, api), named(name, &slots));
            if !from.is_empty() && !to.is_empty() {
                return Some(from.iter().flat_map(|&a| to.iter().filter_map(move |&b| swapped(a, b))).collect());
            }
        }
        if !named(left, &slots).is_empty() {
            return with_inputs(api, &format!("{left} {right}"), earlier);
        }
    }
    let (inputs, expect) = expectation(rest, earlier, api)?;
    let base = expect.clone().map_or(earlier.clone(), |expect| Case { expect, ..earlier.clone() });
    if without(inputs, "it|that|the answer|the result").is_empty() {
        return expect.map(|_| vec![base]);
    }
    let mut cases = with_inputs(api, inputs, &base).unwrap_or_default();
    // "I meant 120" may be about the result.
    if let (None, Some(last)) = (expect, slots.last().filter(|slot| slot.is_expected)) {
        cases.extend(described(inputs, &last.ty, api).map(|value| {
            let mut case = earlier.clone();
            case.set(slots.len() - 1, value);
            case
        }));
    }
    Some(cases).filter(|cases| !cases.is_empty())
}

/// The inputs that hold "the 5", or "the second number" of what was said.
fn holding(phrase: &str, said: &str, slots: &[Slot], api: &Api) -> Vec<usize> {
    let phrase = without(phrase, "the").to_lowercase();
    let (place, noun) = phrase.split_once(' ').unwrap_or((&phrase, ""));
    let is_input = |value: &Value| slots.iter().any(|slot| !slot.is_expected && slot.value.plain() == value.plain());
    let numbers = cut(said, Commas::Separators).into_iter().filter_map(|token| match token.kind {
        Kind::Number { text, .. } => Some(Value::number(text)).filter(is_input),
        _ => None,
    });
    let numbers: Vec<_> = numbers.collect();
    let wanted = |slot: &Slot| match ordinal(place) {
        Some(nth) if without(noun, "number|value|one").is_empty() => numbers.get(nth as usize - 1).cloned(),
        _ => described(&phrase, &slot.ty, api),
    };
    let holds =
        |slot: &Slot| !slot.is_expected && wanted(slot).is_some_and(|value| value.plain() == slot.value.plain());
    (0..slots.len()).filter(|&at| holds(&slots[at])).collect()
}
