//! What a run showed, in a beginner's words. Plain functions from a result to a verdict.

mod difference;
mod exceptions;
mod notes;
mod stops;

pub use exceptions::crashed;
pub use stops::stopped;

use crate::{Card, Coverage, Outcome, Target, Verdict};
use hunch_case::{Api, Case, Check, Expect, Relation, Value, simple_name};
use hunch_java::{Piece, PieceKind, Status, TestResult};

const NOT_SO: &str = "what the test asserts is not so";

pub fn of_card(card: &Card, result: &TestResult, target: &Target) -> Verdict {
    let mut verdict = match &card.case {
        Some(case) => of_case(case, result, target),
        None if card.edited => of_test(result, target),
        None => {
            let mut verdict = of_test(result, target);
            verdict.notes.push("The model wrote this test. Read it, and check that it says what you meant.".into());
            verdict
        }
    };
    verdict.notes.extend(notes::about_the_run(card.case.as_ref(), result));
    verdict
}

/// For a test that has no Case to say what it expects.
pub fn of_test(result: &TestResult, target: &Target) -> Verdict {
    let mut verdict = outline(result, target);
    let assertion = result.assertion.as_deref().map(|text| shortened(text, 300));
    let compared = assertion.as_deref().and_then(compared);
    verdict.summary = match (result.status, &result.stop, &result.thrown, compared) {
        (_, Some(stop), ..) => stopped("The test", stop, target),
        (Status::Passed, ..) => "the test passed".into(),
        (Status::Failed, .., Some(("true", "false") | ("false", "true"))) => NOT_SO.into(),
        (Status::Failed, .., Some((expected, actual))) => {
            verdict.difference = difference::between(expected, actual);
            (verdict.expected, verdict.actual) = (Some(expected.into()), Some(actual.into()));
            format!("expected {expected}, got {actual}")
        }
        (Status::Failed, _, Some(thrown), _) if assertion.is_none() => {
            format!("it crashed with {}", crashed(thrown, target))
        }
        _ => assertion.clone().unwrap_or(NOT_SO.into()),
    };
    verdict
}

fn of_case(case: &Case, result: &TestResult, target: &Target) -> Verdict {
    let mut verdict = outline(result, target);
    let expected = expected(&case.expect);
    verdict.expected = Some(expected.clone());
    if let Some(stop) = &result.stop {
        let action = case.action();
        let is_one_call = case.typed.is_empty() && !action.contains(", then ") && !action.starts_with("running ");
        let subject = if is_one_call { format!("`{}`", shortened(&action, 80)) } else { "Your code".into() };
        verdict.summary = stopped(&subject, stop, target);
        return verdict;
    }
    let passed = result.status == Status::Passed;
    let (expected, check) = (shortened(&expected, 120), &case.expect.check);
    let output = printed(&result.transcript).trim().to_owned();
    let thrown = result.thrown.as_ref().filter(|_| !passed || matches!(check, Check::Throws { .. }));
    (verdict.actual, verdict.summary) = match (check, thrown, &result.actual) {
        (_, Some(thrown), _) => {
            let (name, place) = (simple_name(&thrown.class), exceptions::place(thrown, target));
            let mut actual = name.to_owned();
            if let Check::Throws { message: Some(_), .. } = check {
                actual += &thrown
                    .message
                    .as_ref()
                    .map_or(" with no message".into(), |text| format!(" saying {}", Value::text(text)));
            }
            let summary = match check {
                _ if passed => format!("it threw {actual}{place}, as you expected"),
                Check::Throws { .. } if result.assertion.is_none() && !case.expect.negated => {
                    format!("it threw {name}{place} too early, before the last step")
                }
                _ => format!("expected {expected}, but it threw {}{place}", shortened(&actual, 160)),
            };
            verdict.notes.extend((!passed).then(|| exceptions::explain(thrown, result)));
            (Some(actual), summary)
        }
        (Check::Throws { .. }, ..) if passed && !case.expect.negated => {
            (None, "it threw an exception, as you expected".into())
        }
        (Check::Throws { .. }, ..) if passed => {
            (Some("no exception".into()), "it threw nothing, as you expected".into())
        }
        (Check::Value { .. }, _, Some(actual)) => {
            let got = shortened(&actual.to_string(), 120);
            if !passed {
                verdict.notes.extend(notes::about_the_value(case, actual, &target.api));
                if let Check::Value { relation: Relation::Is, value, .. } = check
                    && !case.expect.negated
                    && matches!(actual, Value::Text { .. } | Value::Items { .. } | Value::Entries { .. })
                {
                    verdict.difference = difference::between(&value.to_string(), &actual.to_string());
                }
            }
            let summary =
                if passed { format!("got {got}, as you expected") } else { format!("expected {expected}, got {got}") };
            (Some(actual.to_string()), summary)
        }
        (Check::Value { .. } | Check::Throws { .. }, ..) if !passed && result.exit_status.is_some() => {
            (None, format!("expected {expected}, but the code ended the program with `System.exit`"))
        }
        (Check::Throws { .. }, ..) => {
            (Some("no exception".into()), format!("expected {expected}, but nothing was thrown"))
        }
        (Check::Value { .. }, ..) if passed => (None, "it is as you expected".into()),
        (Check::Value { .. }, ..) => {
            let cause = result.assertion.as_deref().and_then(|text| text.lines().next()).unwrap_or("it gave no result");
            let cause = if cause.contains("print a number") { "it printed no number" } else { cause };
            (None, format!("expected {expected}, but {cause}"))
        }
        _ => {
            if !passed {
                verdict.notes.extend(notes::about_the_output(case, result, &output));
            }
            (Some(if output.is_empty() { "nothing".into() } else { output }), about_printing(&case.expect, result))
        }
    };
    verdict
}

fn about_printing(expect: &Expect, result: &TestResult) -> String {
    let wanted = shortened(&expected(&Expect { negated: false, check: expect.check.clone() }), 120);
    let last = last_result_line(&result.transcript)
        .map_or("nothing".into(), |line| Value::text(shortened(&line, 120)).to_string());
    let since_typing = result.transcript.rsplit(|piece| piece.kind == PieceKind::Typed).next().unwrap_or_default();
    let is_all = printed(since_typing).trim().lines().count() <= 1;
    let got = if is_all { format!("it printed {last}") } else { format!("it did not. Its last line was {last}") };
    match (&expect.check, expect.negated, result.status == Status::Passed) {
        (Check::PrintsNothing, false, true) => "it printed nothing, as you expected".into(),
        (Check::PrintsNothing, false, false) => format!("expected nothing, but it printed {last}"),
        (Check::PrintsNothing, true, true) => format!("it printed {last}"),
        (Check::PrintsNothing, true, false) => "expected it to print something, but it printed nothing".into(),
        (_, false, true) => format!("it printed {wanted}, as you expected"),
        (_, false, false) => format!("expected it to print {wanted}, but {got}"),
        (_, true, true) => format!("it did not print {wanted}, as you expected"),
        (_, true, false) => format!("expected it not to print {wanted}, but it did"),
    }
}

fn outline(result: &TestResult, target: &Target) -> Verdict {
    let outcome = match result.status {
        Status::Passed => Outcome::Passed,
        Status::Stopped => Outcome::Stopped,
        Status::Failed | Status::Skipped => Outcome::Failed,
    };
    let thrown = result.thrown.as_ref().filter(|_| outcome == Outcome::Failed);
    let place =
        result.stop.as_ref().map(|stop| (&stop.file, stop.line)).or(thrown.map(|thrown| (&thrown.file, thrown.line)));
    Verdict {
        line: place.filter(|(file, _)| is_target(file, target)).and_then(|(_, line)| line),
        trace: thrown.map(|thrown| thrown.trace.clone()),
        transcript: result.transcript.clone(),
        coverage: (!result.coverage.lines.is_empty()).then(|| Coverage::from(&result.coverage)),
        ..Verdict::new(outcome, String::new())
    }
}

fn expected(expect: &Expect) -> String {
    let claim = match &expect.check {
        Check::Throws { .. } if expect.negated => return "no exception".into(),
        Check::PrintsNothing => return if expect.negated { "something" } else { "nothing" }.into(),
        Check::Throws { exception, message } => {
            let saying = message.as_ref().map_or(String::new(), |message| format!(" saying {message}"));
            format!("{}{saying}", exception.as_deref().map_or("an exception", simple_name))
        }
        Check::Prints { text, about } => {
            let text = if text.plain().parse::<f64>().is_ok() { text.plain() } else { text.to_string() };
            format!("{}{text}", if *about { "about " } else { "" })
        }
        Check::Value { relation, value, upper, .. } => match relation {
            Relation::Is => value.to_string(),
            Relation::About => format!("about {value}"),
            Relation::Above => format!("more than {value}"),
            Relation::Below => format!("less than {value}"),
            Relation::AtLeast => format!("at least {value}"),
            Relation::AtMost => format!("at most {value}"),
            Relation::Between => format!("from {value} to {}", upper.as_ref().unwrap_or(value)),
            Relation::Contains => {
                return format!("something {} {value}", if expect.negated { "without" } else { "that contains" });
            }
        },
    };
    if expect.negated { format!("anything but {claim}") } else { claim }
}

/// The expectation that the run would have met. A result that varies is nothing to expect.
pub fn instead(case: &Case, result: &TestResult, api: &Api) -> Option<Expect> {
    if result.status != Status::Failed || result.varied || result.input_ran_out {
        return None;
    }
    let check = match (&case.expect.check, &result.thrown, &result.actual) {
        (_, Some(thrown), _) => {
            let last = case.last().member()?;
            let is_in_last = thrown.line.is_some_and(|line| (last.line..=last.end_line).contains(&line));
            let is_only = case.steps.len() == 1 && thrown.line.is_some();
            let is_nameable = !api.class(&thrown.class.replace('$', ".")).is_some_and(|class| class.hidden);
            let is_meant = thrown.class.ends_with("Exception") && case.steps.last()?.times == 1;
            if !((is_in_last || is_only) && is_nameable && is_meant) {
                return None;
            }
            Check::Throws { exception: Some(thrown.class.replace('$', ".")), message: None }
        }
        (Check::Throws { .. }, ..) if result.exit_status.is_none() => {
            return Some(Expect { negated: true, check: Check::Throws { exception: None, message: None } });
        }
        (Check::Value { subject, select, .. }, _, Some(actual)) if actual.fits(&case.checked_type()?, api) => {
            Check::Value {
                subject: *subject,
                select: select.clone(),
                relation: Relation::Is,
                value: actual.clone(),
                upper: None,
            }
        }
        (Check::Prints { .. }, ..) if case.expect.negated => case.expect.check.clone(),
        (Check::Prints { .. } | Check::PrintsNothing, ..) => match last_result_line(&result.transcript) {
            Some(line) => Check::Prints { text: Value::text(line), about: false },
            None if printed(&result.transcript).trim().is_empty() => Check::PrintsNothing,
            None => return None,
        },
        _ => return None,
    };
    Some(Expect { negated: false, check })
}

/// The two sides of JUnit's "expected: <1> but was: <2>", in version 4 or 5.
fn compared(assertion: &str) -> Option<(&str, &str)> {
    let (before, actual) = assertion.split_once("> but was:")?;
    let expected = before.split_once("expected:")?.1.trim_start().strip_prefix('<')?;
    Some((expected, actual.trim_start().strip_prefix('<')?.strip_suffix('>')?))
}

/// Everything that the code printed, with a line break where a line was typed.
pub fn printed(transcript: &[Piece]) -> String {
    let text = |piece: &Piece| match piece.kind {
        PieceKind::Typed => "\n".into(),
        PieceKind::Dialog => format!("{}\n", piece.text),
        _ => piece.text.clone(),
    };
    transcript.iter().map(text).collect()
}

/// The last line printed after the last typed one, where a program's answer usually is.
pub fn last_result_line(transcript: &[Piece]) -> Option<String> {
    let since = transcript.rsplit(|piece| piece.kind == PieceKind::Typed).next()?;
    printed(since).lines().map(str::trim).rfind(|line| !line.is_empty()).map(String::from)
}

pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.into() } else { text.chars().take(most - 1).chain(['…']).collect() }
}

fn is_target(file: &Option<String>, target: &Target) -> bool {
    file.as_deref() == target.file.rsplit('/').next()
}

/// Such as `line 5`, or `line 5 of Other.java`.
fn line_of(file: &Option<String>, line: Option<u32>, target: &Target) -> Option<String> {
    let elsewhere =
        file.as_ref().filter(|_| !is_target(file, target)).map_or(String::new(), |file| format!(" of {file}"));
    Some(format!("line {}{elsewhere}", line?))
}
