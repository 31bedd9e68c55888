//! A verdict's outcome and its one sentence.

use super::exceptions::{self, crashed};
use super::place::is_target;
use super::stops::stopped;
use super::{difference, expected, kinds, notes, output, tries};
use crate::card::Card;
use crate::target::Target;
use crate::view::{Coverage, Origin, Outcome, Verdict};
use hunch_case::text::shortened;
use hunch_case::{Case, Check, Relation, Select, Subject, Value, simple_name};
use hunch_language::{Status, TestResult, Thrown};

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
    tries::describe(&mut verdict, card.case.as_ref(), result, target);
    // A discovered card records the mistake as if it were right.
    if result.status != Status::Passed || card.origin == Origin::Discovery {
        verdict.notes.extend(notes::about_equal_texts(result, target));
    }
    if result.status == Status::Failed && !verdict.summary.is_ascii() {
        verdict.notes.extend(target.guessed.as_deref().map(notes::about_a_guessed_encoding));
        if target.guessed.is_some() && differs_only_in_accents(card, &verdict) {
            verdict.outcome = Outcome::Stopped;
            verdict.summary = format!("Hunch cannot tell, since only accents or signs differ: {}", verdict.summary);
        }
    }
    verdict.notes.extend(notes::about_the_run(card.case.as_ref(), result));
    verdict
}

fn differs_only_in_accents(card: &Card, verdict: &Verdict) -> bool {
    let plain = |text: &str| text.replace(|c: char| !c.is_ascii(), "");
    let Some(actual) = verdict.actual.as_ref().filter(|actual| !actual.is_ascii()) else { return false };
    let slots = card.case.iter().flat_map(Case::slots).filter(|slot| slot.is_expected);
    let mut expected = slots.map(|slot| slot.value.plain());
    expected.any(|text| !text.is_ascii() && !actual.contains(&text) && plain(actual).contains(&plain(&text)))
}

/// For a test that has no Case to say what it expects.
pub fn of_test(result: &TestResult, target: &Target) -> Verdict {
    let mut verdict = outline(result, target);
    let assertion = result.assertion.as_deref().map(|text| shortened(text, 300));
    let compared = assertion.as_deref().and_then(|text| target.language.compared(text));
    verdict.summary = match (result.status, &result.stop, &result.thrown, compared) {
        (_, Some(stop), ..) => stopped("The test", stop, target),
        (Status::Passed, ..) => "the test passed".into(),
        (Status::Failed, .., Some(("true", "false") | ("false", "true"))) => NOT_SO.into(),
        (Status::Failed, .., Some((expected, actual))) => {
            verdict.difference = difference::between(expected, actual);
            (verdict.expected, verdict.actual) = (Some(expected.into()), Some(actual.into()));
            let accent = target.api.accent();
            match accent.is_hinted && actual == accent.null {
                true => format!("expected {expected}, got {actual}. {}", kinds::about_no_return(target)),
                false => format!("expected {expected}, got {actual}"),
            }
        }
        (Status::Failed, _, Some(thrown), _) if assertion.is_none() => {
            let subject = if result.remarks.in_other_thread { "another thread" } else { "it" };
            format!("{subject} crashed with {}", crashed(thrown, target))
        }
        _ => assertion.clone().filter(|text| !text.trim().is_empty()).unwrap_or(NOT_SO.into()),
    };
    verdict
}

fn of_case(case: &Case, result: &TestResult, target: &Target) -> Verdict {
    let mut verdict = outline(result, target);
    let expected = expected::of(case, result);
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
    let thrown = result.thrown.as_ref().filter(|_| !passed || matches!(check, Check::Throws { .. }));
    // The test itself tripped over a result that is not there, and that result is the news.
    let thrown = thrown.filter(|thrown| thrown.line.is_some() || result.actual != Some(Value::Null));
    let is_of_result = matches!(check, Check::Value { subject: Subject::Result, .. });
    if !passed && result.remarks.threads_unfinished && !is_of_result && !case.expect.negated && thrown.is_none() {
        verdict.outcome = Outcome::Stopped;
        verdict.summary = format!(
            "A thread that the code started was still running after 2 seconds, before there was any sign of \
             {expected}. Hunch waits no longer than that."
        );
        return verdict;
    }
    let (accent, [threw, is_thrown]) = (target.api.accent(), exceptions::verbs(target));
    if let Some((summary, note)) = kinds::printed_instead(case, result, target).filter(|_| !passed && thrown.is_none())
    {
        (verdict.actual, verdict.summary, verdict.trace) = (Some(accent.null.to_string()), summary, None);
        verdict.notes.push(note);
        return verdict;
    }
    (verdict.actual, verdict.summary) = match (check, thrown, &result.actual) {
        (Check::Value { subject: Subject::File, select: Some(Select::Key(name)), .. }, Some(thrown), _)
            if thrown.line.is_none() && thrown.class == target.language.words().no_file =>
        {
            verdict.trace = None;
            (Some("no file".into()), format!("expected {expected}, but there is no file {}", case.describe(name)))
        }
        (_, Some(thrown), _) => {
            verdict.notes.extend((!passed).then(|| exceptions::explain(thrown, result, target)));
            about_throwing(case, thrown, &expected, result, target)
        }
        (Check::Throws { .. }, ..) if passed && !case.expect.negated => {
            (None, format!("it {threw} an exception, as you expected"))
        }
        (Check::Throws { .. }, ..) if passed => {
            (Some("no exception".into()), format!("it {threw} nothing, as you expected"))
        }
        (Check::Value { relation, value, .. }, _, Some(actual)) => {
            let whole = expected::shown(case, actual);
            let got = shortened(&whole, 120);
            if !passed {
                verdict.notes.extend(notes::about_the_value(case, actual, result, target));
                if *relation == Relation::Is
                    && !case.expect.negated
                    && (matches!(actual, Value::Text { .. } | Value::Entries { .. }) || actual.items().is_some())
                    && let Some(value) = if value.is_computed() { result.locals.get("expected") } else { Some(value) }
                {
                    let wanted = accent.write(&expected::as_checked(case, value));
                    verdict.difference = difference::between(&wanted, &accent.write(actual));
                }
            }
            let summary =
                if passed { format!("got {got}, as you expected") } else { format!("expected {expected}, got {got}") };
            (Some(whole), summary)
        }
        (Check::Value { .. } | Check::Throws { .. }, ..)
            if !passed && result.exit_status.is_some() && !case.watches_output() =>
        {
            (
                None,
                format!("expected {expected}, but the code ended the program with `{}`", target.language.words().exit),
            )
        }
        (Check::Throws { .. }, ..) => {
            (Some("no exception".into()), format!("expected {expected}, but nothing was {is_thrown}"))
        }
        (Check::Value { .. }, ..) if passed => (None, "it is as you expected".into()),
        (Check::Value { select, .. }, ..) => {
            let cause = result.assertion.as_deref().and_then(|text| text.lines().next()).unwrap_or("it gave no result");
            let cause = match select {
                _ if !cause.contains("print a number") => cause.into(),
                Some(Select::Key(label)) => format!("it printed no number beside {}", case.describe(label)),
                _ => "it printed no number".into(),
            };
            (None, format!("expected {expected}, but {cause}"))
        }
        _ => {
            output::describe(&mut verdict, case, result);
            return verdict;
        }
    };
    verdict
}

/// The actual value and the summary.
fn about_throwing(
    case: &Case,
    thrown: &Thrown,
    expected: &str,
    result: &TestResult,
    target: &Target,
) -> (Option<String>, String) {
    let thread = if result.remarks.in_other_thread { " in another thread" } else { "" };
    let (name, place) = (simple_name(&thrown.class), exceptions::place(thrown, target) + thread);
    let mut actual = name.to_owned();
    if let Check::Throws { message: Some(_), .. } = case.expect.check {
        actual +=
            &thrown.message.as_ref().map_or(" with no message".into(), |text| format!(" saying {}", Value::text(text)));
    }
    let [threw, _] = exceptions::verbs(target);
    let is_wanted = |exception: &Option<String>| exception.as_deref().is_none_or(|class| simple_name(class) == name);
    let summary = match &case.expect.check {
        _ if result.status == Status::Passed => format!("it {threw} {actual}{place}, as you expected"),
        Check::Throws { exception, .. }
            if is_wanted(exception) && result.assertion.is_none() && !case.expect.negated && thread.is_empty() =>
        {
            format!("it {threw} {name}{place} too early, before the last step")
        }
        _ => format!("expected {expected}, but it {threw} {}{place}", shortened(&actual, 160)),
    };
    (Some(actual), summary)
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
