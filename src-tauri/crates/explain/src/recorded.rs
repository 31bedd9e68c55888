//! Making recordings, and keeping the latest for the window to ask about. Nothing is saved, and no card is changed.

use crate::counting::miscounted;
use crate::explanation::Explanation;
use crate::history::History;
use crate::roots::{Sought, thrown};
use crate::view::Replay;
use anyhow::{Context, Result, ensure};
use hunch_case::{Check, Value};
use hunch_language::{Recording, Script, Status, StopReason, TestResult};
use hunch_system::{Job, lock};
use hunch_workspace::{Card, HELD_BACK, Target, compile_cards, verdict};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Recording is much slower than running, and a test that ends has to get there.
const FOR_A_TEST: Duration = Duration::from_secs(20);
/// Long enough to fill both ends of a recording.
const FOR_AN_ENDLESS_TEST: Duration = Duration::from_millis(400);
const FOR_A_PROGRAM: Duration = Duration::from_secs(5);

/// Runs the card on today's code for its verdict, and then once more to record it.
pub fn replay_card(target: &Target, card: &Card, job: &Job) -> Result<Explanation> {
    ensure!(!target.lesson.held_back, HELD_BACK);
    let mut cards = [card.clone()];
    let (mut suite, _) = compile_cards(target, &mut cards, job)?;
    let [card] = cards;
    suite.code = suite.code.given(card.test.source.split('"'));
    let test = suite.tests.first().with_context(|| card.verdict.summary.clone())?;
    job.stage("Recording the test");
    let result =
        target.language.run_apart(&suite, job, &mut |_| {})?.pop().context("The test did not run. Try again.")?;
    let verdict = verdict::of_card(&card, &result, target);
    let timeout = if result.status == Status::Stopped { FOR_AN_ENDLESS_TEST } else { FOR_A_TEST };
    let recording = target.language.record(target, Script::Test { suite: &suite, test }, timeout, job)?;

    let (status, agrees) = (recording.status, agree(&result, &recording));
    let is_of_output =
        card.case.as_ref().map_or(recording.trace.result.is_none() && !recording.trace.output.is_empty(), |case| {
            !matches!(case.expect.check, Check::Value { .. } | Check::Throws { .. })
        });
    let is_endless = result.stop.as_ref().is_none_or(|stop| stop.in_loop || stop.reason == StopReason::Time);
    let sought = match status {
        Status::Stopped if is_endless => Sought::End,
        _ if is_of_output => Sought::Output(result.remarks.nearest.clone()),
        _ => Sought::Value,
    };
    let note = match status {
        _ if recording.varied => {
            Some("This code uses chance or the clock, so the replay may differ from the card's own run.")
        }
        _ if agrees => None,
        Status::Stopped => Some("The test is too long to record to its end. The card's verdict stands."),
        _ => Some("The replay went differently from the card's own run. The card's verdict stands."),
    };
    let failed = status != Status::Passed && (status != Status::Stopped || agrees);
    let summary = match status {
        _ if agrees || status == Status::Stopped => verdict.summary.clone(),
        _ => format!("In this replay the test {}.", if failed { "failed" } else { "passed" }),
    };
    let mut history = History::new(recording, target);
    history.keep_faults(verdict.expected.as_deref().unwrap_or_default());
    if let Some((id, fault)) =
        verdict.expected.filter(|_| failed && agrees).and_then(|wanted| miscounted(&history, &wanted))
    {
        history.trace.nodes.iter_mut().filter(|node| node.id == id).for_each(|node| node.fault = Some(fault.clone()));
    }
    let (title, notes) = (card.reading(), note.into_iter().map(String::from).collect());
    Ok(Explanation {
        target: target.clone(),
        history,
        sought,
        card: agrees.then_some((card, result)),
        title,
        summary,
        failed,
        notes,
    })
}

/// Runs the file's program again, with what was typed into it.
pub fn replay_program(target: &Target, args: &[String], typed: &[String], job: &Job) -> Result<Explanation> {
    ensure!(!target.lesson.held_back, HELD_BACK);
    let (class, _) =
        target.api.program().with_context(|| format!("{} is no longer a program that can run.", target.file))?;
    job.stage("Recording the program");
    let code = target.code.clone().given(args.iter().map(String::as_str));
    let script = Script::Program { code: &code, class: &class.binary_name, args, typed };
    let recording = target.language.record(target, script, FOR_A_PROGRAM, job)?;
    let (status, wants_more) = (recording.status, recording.input_ran_out);
    let mut notes =
        vec!["Hunch ran the program again, with the same typed lines and with your files as they are now.".into()];
    notes.extend(
        recording
            .varied
            .then(|| "It uses chance or the clock, so this run may differ from the one that you saw.".into()),
    );
    let mut history = History::new(recording, target);
    history.keep_faults("");
    let summary = match (status, thrown(&history)) {
        (Status::Passed, _) => "The program ended.".into(),
        _ if wants_more => "The replay ends where the program wanted more than was typed.".into(),
        (Status::Stopped, _) => "The program had not ended when Hunch stopped recording it.".into(),
        (_, Some(thrown)) => format!("The program crashed with `{}`.", thrown.value.text),
        _ => "The program crashed.".into(),
    };
    let sought = if status == Status::Stopped { Sought::End } else { Sought::Output(None) };
    let (title, failed) = (format!("Running {}", target.file), status != Status::Passed && !wants_more);
    Ok(Explanation { target: target.clone(), history, sought, card: None, title, summary, failed, notes })
}

fn agree(result: &TestResult, recording: &Recording) -> bool {
    let is_described = |value: &Value| value.any(&|part| matches!(part, Value::Other { .. }));
    let same_value =
        result.actual.as_ref().is_none_or(|actual| is_described(actual) || recording.actual.as_ref() == Some(actual));
    result.status == recording.status && same_value
}

/// The latest explanation, and its number.
#[derive(Default)]
pub struct Replays(Mutex<(u32, Option<Arc<Explanation>>)>);

impl Replays {
    pub fn keep(&self, explanation: Explanation) -> Replay {
        let (replay, mut latest) = (explanation.replay(), lock(&self.0));
        *latest = (latest.0 + 1, Some(Arc::new(explanation)));
        Replay { id: latest.0, ..replay }
    }

    pub fn get(&self, id: u32) -> Result<Arc<Explanation>> {
        let latest = lock(&self.0);
        latest.1.clone().filter(|_| latest.0 == id).context("That replay is gone. Open it again.")
    }
}
