//! How many rounds the loops of a test have, whatever its language.

use crate::rendering::has_files;
use hunch_case::{Api, Case, Effect, Every, Type, Value, Within};

/// Of a longer range, a test's helper gives a sample.
const LARGEST_WHOLE_RANGE: usize = 10_000;
/// About how many values a sample has.
const SAMPLE: usize = 400;
/// How many rounds are left of loops that would have more than a whole range.
const THINNED_ROUNDS: usize = 2_000;
/// Loading code takes milliseconds.
const FRESH_ROUNDS: usize = 200;

/// Whether the test leaves out no value of any variable.
pub fn tries_every_value(case: &Case, api: &Api) -> bool {
    case.every.iter().all(|every| size(every, api).is_some()) && most_values(case, api).is_none()
}

/// A claim about a random result says little after one try.
pub fn has_loops(case: &Case) -> bool {
    case.may(Effect::Varies) || !case.every.is_empty()
}

/// What one round leaves in a static field or a file must not reach the next.
pub fn starts_afresh(case: &Case) -> bool {
    // An object of the old classes is of no use to the new ones.
    let is_object = |every: &Every| matches!(every.ty.element().unwrap_or(&every.ty), Type::Class { .. });
    has_loops(case) && (case.may(Effect::Remembers) || has_files(case)) && !case.every.iter().any(is_object)
}

/// How many values the variable has, if a test can try them all.
pub fn size(every: &Every, api: &Api) -> Option<usize> {
    let whole = |value: &Value| match value {
        Value::Char { text } => text.chars().next().map(|letter| i64::from(u32::from(letter))),
        Value::Number { text } => text.parse().ok(),
        _ => None,
    };
    match (&every.within, &every.ty) {
        (Within::Listed(Value::Items { items }), _) => Some(items.len()),
        (Within::Type, Type::Boolean) => Some(2),
        (Within::Type, Type::Enum { name }) => Some(api.class(name)?.constants.len()),
        (Within::Range(from, to), ty) if !ty.is_floating() => {
            let size = usize::try_from(whole(to)?.checked_sub(whole(from)?)?).ok()? + 1;
            (size <= LARGEST_WHOLE_RANGE).then_some(size)
        }
        _ => None,
    }
}

/// The values that the student listed, and an enum's, are all tried whatever that costs.
pub fn is_thinned(every: &Every, most: usize, api: &Api) -> bool {
    let is_named = matches!(every.within, Within::Listed(_)) || matches!(every.ty, Type::Enum { .. });
    !is_named && size(every, api).unwrap_or(SAMPLE) > most
}

/// How many values each variable gets. None if there is time for all.
pub fn most_values(case: &Case, api: &Api) -> Option<usize> {
    let rounds = |most: usize| {
        let count = |every| if is_thinned(every, most, api) { most } else { size(every, api).unwrap_or(SAMPLE) };
        case.every.iter().map(count).fold(1, usize::saturating_mul)
    };
    let (whole, thinned) =
        if starts_afresh(case) { (FRESH_ROUNDS, FRESH_ROUNDS) } else { (LARGEST_WHOLE_RANGE, THINNED_ROUNDS) };
    if rounds(usize::MAX) <= whole {
        return None;
    }
    let most = (2..=thinned).take_while(|&most| rounds(most) <= thinned).last().unwrap_or(2);
    case.every.iter().any(|every| is_thinned(every, most, api)).then_some(most)
}
