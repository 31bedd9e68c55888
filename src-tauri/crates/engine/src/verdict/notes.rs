//! Things worth pointing out beside a verdict.

use super::shortened;
use hunch_case::{Api, Case, Check, Relation, Value};
use hunch_java::{Status, TestResult};

pub fn about_the_run(case: Option<&Case>, result: &TestResult) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(line) = &result.negated_match {
        let line = shortened(line.trim(), 160);
        notes.push(format!("Those words were printed, but only to say the opposite: \"{line}\". That does not count."));
    }
    if result.varied && result.status != Status::Stopped {
        notes.push(match case.map_or(1, Case::tries) {
            1 => "This code uses random numbers or the clock, so the result may differ next time. \
                  A belief about a range, like \"between 1 and 6\", is tried many times."
                .into(),
            tries if result.status == Status::Passed => {
                format!("The result varies, so Hunch tried it {tries} times. It held each time.")
            }
            tries => format!(
                "The result varies, so Hunch tried it up to {tries} times. This is the first try that broke the belief."
            ),
        });
    }
    if result.input_ran_out && result.status == Status::Passed && result.thrown.is_some() {
        notes.push("The exception may only mean that the code asked for more input than was typed.".into());
    }
    let typed = case.map_or(&[][..], |case| &case.typed);
    if result.input_unused > 0 && result.stop.is_none() && result.thrown.is_none() {
        let unused = typed[typed.len().saturating_sub(result.input_unused)..].iter();
        let unused: Vec<_> = unused.map(|line| format!("`{}`", line.plain())).collect();
        notes.push(match unused.is_empty() {
            true => "The code ended without reading all that was typed.".into(),
            false => format!("The code ended without reading {}.", unused.join(", ")),
        });
    }
    notes
}

/// Why a value that looks right was not accepted.
pub fn about_the_value(case: &Case, actual: &Value, api: &Api) -> Option<String> {
    let Check::Value { relation: Relation::Is, value: expected, .. } = &case.expect.check else { return None };
    let checked = case.checked_type()?;
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    match (expected, actual) {
        _ if case.expect.negated => None,
        (Value::Number { text }, _)
            if checked.is_whole() && text.contains('.') && expected.as_f64()?.fract() != 0.0 =>
        {
            Some(format!(
                "The result's type is `{checked}`, which holds only whole numbers, so it can never be {text}."
            ))
        }
        (Value::Number { .. }, _) if !checked.is_whole() && rounds_to(actual.as_f64()?, expected) => {
            Some(say_about(expected))
        }
        (Value::Text { text: wanted }, Value::Text { text: got }) => {
            let what = if wanted.to_lowercase() == got.to_lowercase() {
                "capital letters"
            } else if squeezed(wanted) == squeezed(got) {
                "spaces or line breaks"
            } else if squeezed(wanted).to_lowercase() == squeezed(got).to_lowercase() {
                "capital letters and spaces"
            } else {
                return None;
            };
            Some(format!("They differ only in {what}, which count in a `String`."))
        }
        (Value::Items { items: wanted }, Value::Items { items: got }) => {
            let sorted = |items: &[Value]| {
                let mut items: Vec<_> = items.iter().map(Value::to_string).collect();
                items.sort();
                items
            };
            (sorted(wanted) == sorted(got) && wanted != got)
                .then(|| "They hold the same items in a different order.".into())
        }
        (Value::New { constructor, .. }, _) => {
            let has_equals = api.class(&constructor.owner)?.methods.iter().any(|method| method.name == "equals");
            let name = &constructor.name;
            (!has_equals).then(|| format!("`{name}` has no `equals` method, so two objects never count as equal. Check one of their values instead."))
        }
        _ => None,
    }
}

pub fn about_the_output(case: &Case, result: &TestResult, output: &str) -> Option<String> {
    let Check::Prints { text, about: false } = &case.expect.check else { return None };
    if result.assertion.as_deref().is_some_and(|message| message.contains("(a prompt or a menu does not count)")) {
        return Some("That appears only in a prompt or a menu, which is not a result.".into());
    }
    let expected = Value::number(text.plain());
    let numbers = output.split(|c: char| !c.is_ascii_digit() && !".-".contains(c));
    let mut numbers = numbers.filter_map(|number| number.trim_end_matches('.').parse::<f64>().ok());
    let is_close = numbers.any(|number| Some(number) != expected.as_f64() && rounds_to(number, &expected));
    (is_close && !case.expect.negated).then(|| say_about(&expected))
}

fn rounds_to(actual: f64, expected: &Value) -> bool {
    let half_a_digit = 0.5 / 10f64.powi(expected.decimals() as i32);
    expected.as_f64().is_some_and(|expected| (actual - expected).abs() <= half_a_digit)
}

fn say_about(expected: &Value) -> String {
    format!("That is right to the digits that you gave. To allow rounding, say \"about {expected}\".")
}
