//! What the student's answer to a question claims.

use hunch_case::{Api, Case, Check, Expect, Relation, Type, Value, notation};
use hunch_language::pattern;

const MOST_LINES: usize = 12;

/// One Case, or one for each line that a program should print. The error says what to type instead.
pub fn answered(question: &Case, text: &str, api: &Api) -> Result<Vec<Case>, String> {
    let (text, mut case) = (text.trim(), question.clone());
    let throwing = pattern!(
        r"(?i)^(?:(?:it |should )*(?:throw|raise)s?(?: an?)?(?: ([a-z]+))?|(?:an? )?([a-z]*exception|[a-z]+error))\.?$"
    );
    let is_about_throwing = matches!(case.expect.check, Check::Throws { .. });
    if let Some(found) =
        throwing.captures(if is_about_throwing && text.eq_ignore_ascii_case("yes") { "throws" } else { text })
    {
        let name = found
            .iter()
            .skip(1)
            .flatten()
            .map(|it| it.as_str())
            .find(|it| !["exception", "error"].contains(&&*it.to_lowercase()));
        let known =
            |name| hunch_clarify::exception_named(name, api).ok_or(format!("Hunch knows no exception called {name}."));
        case.expect =
            Expect { negated: false, check: Check::Throws { exception: name.map(known).transpose()?, message: None } };
        return Ok(vec![case]);
    }
    if is_about_throwing {
        return if text.eq_ignore_ascii_case("no") {
            Ok(vec![case])
        } else {
            Err("Type no, or the exception's name.".into())
        };
    }
    if text.is_empty() {
        return Err("Type the answer first. Empty text is two quotes: \"\".".into());
    }
    if !case.watches_output() {
        return with_value(case, text, api).map(|case| vec![case]);
    }
    if text.eq_ignore_ascii_case("nothing") {
        case.expect.check = Check::PrintsNothing;
        return Ok(vec![case]);
    }
    let mut lines: Vec<_> =
        text.split('\n').flat_map(|line| line.split("\\n")).map(str::trim).filter(|it| !it.is_empty()).collect();
    lines.dedup();
    if lines.len() > MOST_LINES {
        return Err(format!("An answer can have at most {MOST_LINES} lines. Give those that matter most."));
    }
    // "2/3" and "10-3" may be just what is printed, so a sum has spaces.
    let printed = |line: &str| match sum(line, api).filter(|_| line.contains(' ')) {
        Some(value) => with_value(case.clone(), &value.plain(), api).map(|case| worked(case, line)),
        None => with_value(case.clone(), line, api),
    };
    lines.into_iter().map(printed).collect()
}

/// What it comes to, if it is more than a number.
pub fn sum(text: &str, api: &Api) -> Option<Value> {
    let text = text.replace(['×', 'x'], "*").replace('÷', "/").replace('−', "-");
    let is_sum = text.parse::<f64>().is_err() && text.chars().all(|c| c.is_ascii_digit() || " +-*/%().".contains(c));
    let number = notation::value(&text, &Type::Double, api).filter(|_| is_sum)?.as_f64()?;
    Some(Value::number((number * 1e9).round() / 1e9 + 0.0))
}

fn worked(mut case: Case, sum: &str) -> Case {
    case.worked_out.extend(case.slots().into_iter().find(|slot| slot.is_expected).map(|slot| (slot.value, sum.into())));
    case
}

fn with_value(mut case: Case, text: &str, api: &Api) -> Result<Case, String> {
    let slot = case.slots().iter().position(|slot| slot.is_expected).ok_or("That card has no question.")?;
    if !case.checked_type().is_some_and(|ty| ty.is_number()) {
        return case.correct(slot, text, api).map(|()| case);
    }
    let rounded = text.strip_prefix("about ").or(text.strip_prefix('~'));
    if let (Some(_), Check::Value { relation, .. }) = (rounded, &mut case.expect.check) {
        *relation = Relation::About;
    }
    let text = rounded.unwrap_or(text).trim().trim_start_matches(['$', '£', '€']);
    match sum(text, api) {
        Some(value) => case.correct(slot, &value.plain(), api).map(|()| worked(case, text)),
        None => case.correct(slot, text, api).map(|()| case),
    }
}
