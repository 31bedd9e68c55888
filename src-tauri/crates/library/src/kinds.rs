//! The kinds of case that a Case is, in a beginner's words.

use hunch_case::{Case, Check, Value};

pub fn of(case: &Case) -> Vec<&'static str> {
    let mut kinds: Vec<_> =
        case.slots().iter().filter(|slot| !slot.is_expected).flat_map(|slot| of_input(&slot.value)).collect();
    match &case.expect.check {
        Check::Throws { .. } if !case.expect.negated => kinds.push("an input that is refused"),
        Check::Value { value: Value::Bool { value }, .. } if *value != case.expect.negated => {
            kinds.push("an answer of true")
        }
        Check::Value { value: Value::Bool { .. }, .. } => kinds.push("an answer of false"),
        _ => {}
    }
    if case.steps.iter().map(|step| step.times).sum::<u32>() > 3 {
        kinds.push("several calls in a row");
    }
    kinds
}

/// Whether an input is one that solutions of the same problem often get wrong, or treat in their own way.
pub fn is_edge(case: &Case) -> bool {
    let is_edge = |value: &Value| !of_input(value).is_empty() || value.plain() == "1";
    case.slots().iter().any(|slot| !slot.is_expected && is_edge(&slot.value))
}

fn of_input(value: &Value) -> Vec<&'static str> {
    let number = value.plain().parse::<f64>().ok();
    let is_negative = |item: &Value| item.as_f64().is_some_and(|number| number < 0.0);
    let mut kinds = vec![
        (*value == Value::Null, "null"),
        (number == Some(0.0), "zero"),
        (number.is_some_and(|number| number < 0.0), "a negative number"),
    ];
    match value {
        Value::Text { text } if number.is_none() => kinds.extend([
            (text.is_empty(), "empty text"),
            (text.chars().count() == 1, "a single character"),
            (text.contains(char::is_uppercase) && text.contains(char::is_lowercase), "mixed upper and lower case"),
            (text.contains(' '), "text with spaces"),
        ]),
        Value::Items { items } | Value::Collection { items, .. } => kinds.extend([
            (items.is_empty(), "an empty list"),
            (items.len() == 1, "a list of one"),
            (items.iter().any(is_negative), "negative numbers in a list"),
            ((1..items.len()).any(|at| items[..at].contains(&items[at])), "repeated items"),
        ]),
        _ => {}
    }
    kinds.into_iter().filter(|(is_so, _)| *is_so).map(|(_, kind)| kind).collect()
}
