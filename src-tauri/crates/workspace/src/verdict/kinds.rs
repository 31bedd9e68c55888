//! Results that are not the kind of thing that was expected: nothing at all, text for a number, a tuple for a list.

use super::transcript::lines_since_typing;
use crate::target::Target;
use hunch_case::text::shortened;
use hunch_case::{Action, Case, Check, Effect, Subject, Type, Value};
use hunch_language::TestResult;

/// The summary and the note for code that shows its answer and does not hand it back.
pub fn printed_instead(case: &Case, result: &TestResult, target: &Target) -> Option<(String, String)> {
    let Check::Value { subject: Subject::Result, select, value, .. } = &case.expect.check else { return None };
    let last = case.last().member().filter(|member| member.may(Effect::Prints))?;
    // A part of a result may be missing too. The test trips only where the whole is.
    if result.actual != Some(Value::Null) || select.is_some() && result.thrown.is_none() {
        return None;
    }
    let (accent, lines) = (last.accent(), lines_since_typing(&result.transcript));
    let is_alone = case.members().iter().filter(|member| member.may(Effect::Prints)).count() == 1;
    let shown = match lines.last()? {
        _ if lines.len() > 1 && is_alone => format!("{} lines", lines.len()),
        line if line.parse::<f64>().is_ok() || *line == accent.write(value) => shortened(line, 80),
        line => accent.write(&Value::text(shortened(line, 80))),
    };
    let note = format!(
        "Printing only shows a value on the screen. To hand it back to the code that called `{}`, the {} has to \
         `return` it.",
        last.name,
        target.language.words().function
    );
    Some((format!("It printed {shown} but returned {}", accent.null), note))
}

/// Bare items as the container that `ty` names.
pub fn in_container(value: &Value, ty: &Type) -> Value {
    match (value, ty) {
        (Value::Items { items }, Type::Collection { class, of }) => {
            let items = items.iter().map(|item| in_container(item, of)).collect();
            match class.as_str() {
                "list" | "tuple" | "set" => Value::Collection { class: class.clone(), items },
                _ => Value::Items { items },
            }
        }
        _ => value.clone(),
    }
}

/// Where types are only hints, a result can be of any kind at all.
pub fn about_the_kind(case: &Case, expected: &Value, actual: &Value, target: &Target) -> Option<String> {
    let accent = Some(target.api.accent()).filter(|accent| accent.is_hinted)?;
    let is_whole_result = matches!(case.expect.check, Check::Value { subject: Subject::Result, select: None, .. });
    if *actual == Value::Null && is_whole_result && matches!(case.last(), Action::Call { .. }) {
        return Some(about_no_return(target));
    }
    let (wanted, got) = first_unlike(expected, actual)?;
    let named = |value| Some(format!("{} is {}", shortened(&accent.write(value), 40), kind(value)?));
    Some(format!("{}, but {}. They never count as the same.", named(got)?, named(wanted)?))
}

pub fn about_no_return(target: &Target) -> String {
    let (function, null) = (target.language.words().function, &target.api.accent().null);
    format!("A {function} gives {null} when it does not `return` a value, and printing one does not return it.")
}

/// The first two values in the same place that are of different kinds.
fn first_unlike<'a>(expected: &'a Value, actual: &'a Value) -> Option<(&'a Value, &'a Value)> {
    let is_either = matches!(expected, Value::Items { .. }) && kind(actual) == Some("a tuple");
    if kind(expected)? != kind(actual)? && !is_either {
        return Some((expected, actual));
    }
    let (wanted, got) = expected.items().zip(actual.items()).filter(|_| kind(actual) != Some("a set"))?;
    wanted.iter().zip(got).filter(|_| wanted.len() == got.len()).find_map(|(wanted, got)| first_unlike(wanted, got))
}

fn kind(value: &Value) -> Option<&'static str> {
    Some(match value {
        Value::Number { .. } => "a number",
        Value::Text { .. } | Value::Char { .. } => "text",
        Value::Bool { .. } => "a truth value",
        Value::Collection { class, .. } if class == "tuple" => "a tuple",
        Value::Collection { class, .. } if class == "set" => "a set",
        Value::Items { .. } | Value::Collection { .. } => "a list",
        Value::Entries { .. } => "a dictionary",
        _ => return None,
    })
}
