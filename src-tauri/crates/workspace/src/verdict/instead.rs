//! What "I was wrong" would put on a card.

use super::transcript::printed;
use crate::target::Target;
use hunch_case::{Api, Case, Check, Expect, Manner, Relation, Type, Value};
use hunch_language::{Status, TestResult};

/// The expectation that the run would have met. A result that varies is nothing to expect.
pub fn instead(case: &Case, result: &TestResult, target: &Target) -> Option<Expect> {
    let api = &target.api;
    let is_doubtful = result.varied || result.input_ran_out || result.remarks.threads_unfinished;
    let is_worked_out = |value: &Value| value.any(&Value::is_computed);
    // A rule has no one result that could take its place.
    let is_rule = !case.every.is_empty()
        || match &case.expect.check {
            Check::Value { value, upper, .. } => upper.iter().chain([value]).any(is_worked_out),
            Check::Prints { text, .. } | Check::PrintsAs { text, .. } => text.is_computed(),
            Check::Throws { .. } | Check::PrintsNothing => false,
        };
    if result.status != Status::Failed || is_doubtful || is_rule {
        return None;
    }
    let last_result = result.remarks.results.last();
    let check = match (&case.expect.check, &result.thrown, &result.actual) {
        (_, Some(thrown), _) => {
            let last = case.last().member()?;
            let is_in_last = thrown.line.is_some_and(|line| (last.line..=last.end_line).contains(&line));
            let is_only = case.steps.len() == 1 && thrown.line.is_some();
            let name = target.language.expectable(thrown)?;
            let is_nameable = !api.class(&name).is_some_and(|class| class.hidden);
            let is_meant = case.steps.last()?.times == 1;
            if !((is_in_last || is_only) && is_nameable && is_meant) {
                return None;
            }
            Check::Throws { exception: Some(name), message: None }
        }
        (Check::Throws { .. }, ..) if result.exit_status.is_none() => {
            return Some(Expect { negated: true, check: Check::Throws { exception: None, message: None } });
        }
        (Check::Value { subject, select, .. }, _, Some(actual))
            if can_be_expected(actual, &case.checked_type()?, api) =>
        {
            Check::Value {
                subject: *subject,
                select: select.clone(),
                relation: Relation::Is,
                value: actual.clone(),
                upper: None,
            }
        }
        (Check::Prints { .. } | Check::PrintsAs { .. }, ..) if case.expect.negated => case.expect.check.clone(),
        (Check::PrintsAs { manner, .. }, ..) => {
            let text = result.remarks.nearest.as_ref().or(last_result).filter(|text| !text.ends_with('…'))?;
            match manner {
                Manner::Beside(_) => Check::Prints { text: Value::text(text.trim()), about: false },
                _ if text.trim().is_empty() => return None,
                _ => Check::PrintsAs { text: Value::text(text), manner: manner.clone() },
            }
        }
        (Check::Prints { .. } | Check::PrintsNothing, ..) => match last_result {
            Some(line) => Check::Prints { text: Value::text(line.trim()), about: false },
            None if printed(&result.transcript).trim().is_empty() => Check::PrintsNothing,
            None => return None,
        },
        _ => return None,
    };
    Some(Expect { negated: false, check })
}

fn can_be_expected(actual: &Value, checked: &Type, api: &Api) -> bool {
    match api.accent().is_hinted {
        true => !actual.any(&|part| matches!(part, Value::Other { .. })),
        false => actual.fits(checked, api),
    }
}
