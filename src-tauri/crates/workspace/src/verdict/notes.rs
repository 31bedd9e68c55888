//! Things worth pointing out beside a verdict.

use super::expected::as_checked;
use super::kinds::about_the_kind;
use super::place::line_of;
use crate::target::Target;
use hunch_case::text::shortened;
use hunch_case::{Case, Check, Relation, Type, Value};
use hunch_language::{Status, TestResult};

pub fn about_a_guessed_encoding(file: &str) -> String {
    format!(
        "{file} does not say how its accents and signs are stored, so Hunch had to guess. If they look wrong here, \
         save the file as UTF-8 in the editor that you wrote it in, and try again."
    )
}

pub fn about_the_run(case: Option<&Case>, result: &TestResult) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(line) = &result.negated_match {
        let line = shortened(line.trim(), 160);
        notes.push(format!("Those words were printed, but only to say the opposite: \"{line}\". That does not count."));
    }
    if result.remarks.in_other_thread {
        notes.push("An exception ends only the thread that it is in, so the rest of the code carried on.".into());
    }
    if result.remarks.threads_unfinished && result.status == Status::Passed {
        notes.push(
            "A thread that the code started was still running at the end. What it does later is not checked.".into(),
        );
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

pub fn about_equal_texts(result: &TestResult, target: &Target) -> Option<String> {
    let place = result.remarks.equal_texts.as_ref()?;
    Some(format!("On {}, {}", line_of(&place.file, Some(place.line), target)?, target.language.words().equal_texts))
}

/// Why a value that looks right was not accepted.
pub fn about_the_value(case: &Case, actual: &Value, result: &TestResult, target: &Target) -> Option<String> {
    let Check::Value { relation, value: expected, .. } = &case.expect.check else { return None };
    let (checked, is_computed) = (case.checked_type().unwrap_or(Type::Any), expected.is_computed());
    let expected = if is_computed { result.locals.get("expected")? } else { &as_checked(case, expected) };
    let is_alike = *relation != Relation::Contains && !case.expect.negated;
    let of_kind = about_the_kind(case, expected, actual, target).filter(|_| is_alike);
    if of_kind.is_some() || *relation != Relation::Is {
        return of_kind;
    }
    // What a hint says of the result need not be so.
    let is_hinted = target.api.accent().is_hinted;
    let is_whole = checked.is_whole() && !is_hinted;
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    match (expected, actual) {
        _ if case.expect.negated => None,
        (Value::Number { text }, _) if is_whole && text.contains('.') && expected.as_f64()?.fract() != 0.0 => Some(
            format!("The result's type is `{checked}`, which holds only whole numbers, so it can never be {text}."),
        ),
        (Value::Number { .. }, _) if !is_whole && !is_computed && rounds_to(actual.as_f64()?, expected) => {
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
            let place = if is_hinted { "text".into() } else { format!("a `{checked}`") };
            Some(format!("They differ only in {what}, which count in {place}."))
        }
        (Value::Items { items }, _) if matches!(items.first(), Some(Value::New { .. })) => {
            about_equals(&items[0], target)
        }
        (Value::Items { items: wanted } | Value::Collection { items: wanted, .. }, _) => {
            let got = actual.items()?;
            let sorted = |items: &[Value]| {
                let mut items: Vec<_> = items.iter().map(Value::to_string).collect();
                items.sort();
                items
            };
            (sorted(wanted) == sorted(got) && wanted[..] != *got)
                .then(|| "They hold the same items in a different order.".into())
        }
        _ => about_equals(expected, target),
    }
}

fn about_equals(expected: &Value, target: &Target) -> Option<String> {
    let Value::New { constructor, .. } = expected else { return None };
    // With hints, the test itself compares such objects by their fields.
    let class = target.api.class(&constructor.owner).filter(|_| !target.api.accent().is_hinted)?;
    let (name, accent) = (&constructor.name, target.api.accent());
    let equality = &accent.equality;
    (!class.has_equality(accent)).then(|| {
        format!(
            "`{name}` has no `{equality}` method, so two objects never count as equal. Check one of their values instead."
        )
    })
}

pub fn about_the_output(case: &Case, result: &TestResult) -> Option<String> {
    let assertion = result.assertion.as_deref().and_then(|text| text.lines().next()).unwrap_or_default();
    for place in ["a prompt or a menu", "a stack trace"] {
        if assertion.contains(&format!("({place} does not count)")) {
            return Some(format!("That appears only in {place}, which is not a result."));
        }
    }
    let Check::Prints { text, about: false } = &case.expect.check else { return None };
    let output = result.remarks.results.join("\n");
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
