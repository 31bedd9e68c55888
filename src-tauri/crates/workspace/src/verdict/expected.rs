//! What a Case expects, in a few words.

use super::kinds::in_container;
use hunch_case::{Case, Check, Manner, Relation, Select, Subject, Value, simple_name};
use hunch_language::TestResult;

/// To follow "expected".
pub fn of(case: &Case, result: &TestResult) -> String {
    match (&case.expect.check, case.expect.negated) {
        (_, false) => claim(case, result),
        (Check::Throws { .. }, true) => "no exception".into(),
        (Check::PrintsNothing, true) => "something".into(),
        (Check::Value { relation: Relation::Contains, value, .. }, true) => {
            format!("something without {}", worked_out(case, value, None))
        }
        (_, true) => format!("anything but {}", claim(case, result)),
    }
}

/// The same, as if it were not negated.
pub fn claim(case: &Case, result: &TestResult) -> String {
    let first = result.locals.get("expected");
    match &case.expect.check {
        Check::PrintsNothing => "nothing".into(),
        Check::Throws { exception, message } => {
            let saying = message.as_ref().map_or(String::new(), |message| format!(" saying {message}"));
            format!("{}{saying}", exception.as_deref().map_or("an exception", simple_name))
        }
        Check::Prints { text, about } => format!("{}{}", if *about { "about " } else { "" }, loose(case, text, first)),
        Check::PrintsAs { text, manner } => match manner {
            Manner::AsWritten => worked_out(case, text, first),
            Manner::Line => format!("the line {}", worked_out(case, text, first)),
            Manner::Exactly => format!("exactly {}", worked_out(case, text, first)),
            Manner::Beside(label) => format!("{} beside {}", loose(case, text, first), case.describe(label)),
        },
        Check::Value { relation, value, upper, .. } => {
            let lower = worked_out(case, value, first);
            match relation {
                Relation::Is => lower,
                Relation::About => format!("about {lower}"),
                Relation::Above => format!("more than {lower}"),
                Relation::Below => format!("less than {lower}"),
                Relation::AtLeast => format!("at least {lower}"),
                Relation::AtMost => format!("at most {lower}"),
                Relation::Between => {
                    let second = if value.is_computed() { result.locals.get("expected2") } else { first };
                    format!("from {lower} to {}", worked_out(case, upper.as_ref().unwrap_or(value), second))
                }
                Relation::Contains => format!("something that contains {lower}"),
            }
        }
    }
}

/// A value of the kind that the Case checks.
pub fn shown(case: &Case, value: &Value) -> String {
    match (&case.expect.check, value) {
        (Check::Value { subject, select: Some(Select::Inside), .. }, Value::Null)
            if case.subject_type(*subject).is_optional() =>
        {
            "an empty Optional".into()
        }
        // The test reads every printed number as a double.
        (Check::Value { subject: Subject::Printed, .. }, Value::Number { text }) => {
            text.strip_suffix(".0").unwrap_or(text).into()
        }
        _ => case.accent().write(value),
    }
}

/// An expected value in the container that the test looks for.
pub fn as_checked(case: &Case, value: &Value) -> Value {
    match (&case.expect.check, case.checked_type()) {
        (Check::Value { relation, .. }, Some(checked)) => in_container(value, &relation.operand(&checked)),
        _ => value.clone(),
    }
}

/// `found` is what a computed value came to, if the test got that far.
fn worked_out(case: &Case, value: &Value, found: Option<&Value>) -> String {
    match found {
        _ if !value.any(&Value::is_computed) => shown(case, &as_checked(case, value)),
        Some(found) => format!("{} (from `{}`)", shown(case, found), case.describe(value)),
        None => format!("`{}`", case.describe(value)),
    }
}

/// Printed text, where a number needs no quotes.
fn loose(case: &Case, text: &Value, found: Option<&Value>) -> String {
    let unquoted = |text: &Value| match text {
        Value::Text { text } if text.parse::<f64>().is_ok() => Value::number(text),
        other => other.clone(),
    };
    worked_out(case, &unquoted(text), found.map(unquoted).as_ref())
}
