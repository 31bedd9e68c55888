//! Other inputs for a Case, and the wrong expectations that a student might have of it.

use crate::wording::pick;
use fastrand::Rng;
use hunch_case::{Case, Check, Value};

/// The same steps with more everyday values. Its expectation is left as it was, and may no longer hold.
pub fn inputs(case: &Case, random: &mut Rng) -> Case {
    let mut varied = case.clone();
    for (at, slot) in case.slots().iter().enumerate().filter(|(_, slot)| !slot.is_expected) {
        varied.set(at, near(&slot.value, random));
    }
    varied
}

fn near(value: &Value, random: &mut Rng) -> Value {
    match value {
        Value::Number { text } => Value::number(number_near(text, random)),
        Value::Text { text } if text.parse::<f64>().is_ok() => Value::text(number_near(text, random)),
        Value::Text { text } if text.len() < 3 || random.u8(..4) == 0 => Value::text(pick("text", random)),
        Value::Bool { .. } => Value::Bool { value: random.bool() },
        Value::Items { items } => Value::Items { items: items.iter().map(|item| near(item, random)).collect() },
        other => other.clone(),
    }
}

/// It stays small, since the number may count the turns of a loop.
fn number_near(text: &str, random: &mut Rng) -> String {
    let Some(number) = text.parse::<f64>().ok().filter(|number| number.abs() < 1e6) else { return text.into() };
    let size = random.f64() * (number.abs() * 0.6 + 11.0) + number.abs() * 0.7 + 1.0;
    let varied = size.floor() * if number < 0.0 { -1.0 } else { 1.0 };
    if text.contains('.') && random.bool() { format!("{varied}.5") } else { varied.to_string() }
}

/// None if the Case expects no value.
pub fn mistaken(case: &Case, random: &mut Rng) -> Option<Case> {
    let is_plain = matches!(case.expect.check, Check::Value { .. } | Check::Prints { .. });
    let (at, slot) = case.slots().into_iter().enumerate().rfind(|(_, slot)| is_plain && slot.is_expected)?;
    let wrong = match &slot.value {
        Value::Bool { value } => Value::Bool { value: !value },
        Value::Text { text } if text.parse::<f64>().is_err() => Value::text(pick("text", random)),
        other => near(other, random),
    };
    let mut case = case.clone();
    case.set(at, wrong.clone());
    (wrong != slot.value).then_some(case)
}
