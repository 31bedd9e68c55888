//! "Same with 0", "what about an empty list": the earlier Case with other inputs.

use super::phrases::{after, around, described, expectation, named, without};
use hunch_case::{Api, Case, Check, Slot, Type, Value};

const SAME: &str = "do the same|the same|same";
const OPENINGS: &str = "what about|how about|what if|what happens with|what happens if|now try|again|and|now|also|try";
const LINKS: &str = "thing|test|again|but|with|for|when|if|on|using|i type|i give it|typing|it is|it's|its";
const CLOSINGS: &str = "too|instead|as well|this time";

/// The Cases that it could mean.
pub fn read(api: &Api, sentence: &str, earlier: &Case) -> Option<Vec<Case>> {
    let lead = without(sentence, OPENINGS);
    let is_same = after(lead, SAME).is_some();
    if !is_same && lead.len() == sentence.len() {
        return None;
    }
    let (inputs, expect) = expectation(without(without(lead, SAME), LINKS), earlier, api)?;
    let inputs = around(inputs, CLOSINGS).filter(|(_, rest)| rest.is_empty()).map_or(inputs, |(inputs, _)| inputs);
    // A number that was right for other inputs is hardly what is meant. Yes, no and an exception may well be.
    let carries_over = match &earlier.expect.check {
        Check::Value { value, .. } => matches!(value, Value::Bool { .. }),
        check => matches!(check, Check::Throws { .. }),
    };
    let bases = match expect {
        Some(expect) => vec![Case { expect, ..earlier.clone() }],
        None if is_same && carries_over => vec![earlier.clone()],
        None => crate::ask::open_ended(earlier),
    };
    Some(bases.iter().filter_map(|base| with_inputs(api, inputs, base)).flatten().collect())
}

pub fn with_inputs(api: &Api, inputs: &str, base: &Case) -> Option<Vec<Case>> {
    let slots = base.slots();
    let open: Vec<_> = (0..slots.len()).filter(|&at| !slots[at].is_expected).collect();
    let put = |case: &Case, at: usize, text: &str| {
        let (value, is_chosen) = value_for(text, &slots[at], api)?;
        let mut case = case.clone();
        case.set(at, value);
        case.chosen.retain(|&slot| slot != at);
        case.chosen.extend(is_chosen.then_some(at));
        Some(case)
    };
    let mut pieces = vec![inputs];
    while let Some((first, rest)) = pieces.last().and_then(|last| around(last, ", and|,|and")) {
        pieces.splice(pieces.len() - 1.., [first, rest]);
    }

    // A name and a value, either way round.
    let labelled = |case: &Case, piece: &str| -> Vec<Case> {
        let cuts = piece.match_indices([' ', '=', ':']).map(|(at, _)| (&piece[..at], piece[at + 1..].trim()));
        let both = cuts.flat_map(|(a, b)| [(a, without(b, "is|of|at|set to|=")), (without(b, "as|for"), a)]);
        let placed =
            both.flat_map(|(name, value)| named(without(name, "a"), &slots).into_iter().map(move |at| (at, value)));
        let letters =
            piece.split_once([' ', '=']).map(|(name, value)| (named(name, &slots), without(value.trim(), "is|=")));
        let letters = letters.into_iter().flat_map(|(found, value)| found.into_iter().map(move |at| (at, value)));
        placed.chain(letters).filter_map(|(at, value)| put(case, at, value)).collect()
    };
    let mut cases = pieces.iter().fold(vec![base.clone()], |cases, piece| {
        let mut next: Vec<_> = cases.iter().flat_map(|case| labelled(case, piece)).collect();
        next.dedup();
        next.truncate(6);
        next
    });
    if cases.is_empty() && pieces.len() == open.len() {
        cases.extend(open.iter().zip(&pieces).try_fold(base.clone(), |case, (&at, piece)| put(&case, at, piece)));
    }
    if cases.is_empty() {
        let takes_it = |at: &&usize| pieces.len() == 1 || slots[**at].ty.element().is_some();
        let whole = if pieces.len() == 1 { inputs.into() } else { pieces.join(", ") };
        cases = open.iter().filter(takes_it).filter_map(|&at| put(base, at, &whole)).collect();
    }
    (!cases.is_empty()).then_some(cases)
}

/// The value, and whether Hunch chose it from a description.
fn value_for(text: &str, slot: &Slot, api: &Api) -> Option<(Value, bool)> {
    // A typed line is text, but one that held a number is meant as a number.
    let is_typed_number =
        slot.name.contains(' ') && slot.ty == Type::String && slot.value.plain().parse::<f64>().is_ok();
    let ty = if is_typed_number { &Type::Double } else { &slot.ty };
    let negative = after(without(text, "a"), "negative").map(|rest| without(rest, "number|numbers|value|one|input"));
    let (value, is_chosen) = match negative {
        Some("") if ty.is_number() => (Value::number(-1), true),
        _ => (described(text, ty, api)?, false),
    };
    Some((if is_typed_number { Value::text(value.plain()) } else { value }, is_chosen))
}
