//! Runs a project's own tests as its test framework does. `hunch run`, saving and marking all come through here.

use crate::host::Farewell;
use crate::workers::Workers;
use anyhow::Result;
use hunch_language::{ProbesByClass, Status, Stop, StopReason, Suite, TestId, TestOutcome};
use hunch_system::{Job, Lost};
use serde::Deserialize;
use serde_json::json;
use std::collections::BTreeMap;
use std::time::Duration;

/// The longest that the worker lets a test take, and so the longest that it can be silent.
pub const LONGEST_TEST: Duration = Duration::from_secs(120);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Event {
    Started(TestId),
    Outcome(Box<TestOutcome>),
    Ended {},
}

#[derive(Deserialize)]
struct Done {
    probes: BTreeMap<String, String>,
}

/// If a test spoils the worker, a new one runs the rest.
pub fn run_together(
    workers: &Workers,
    suite: &Suite,
    job: &Job,
    on: &mut dyn FnMut(TestOutcome),
) -> Result<ProbesByClass> {
    let mut tests = &suite.tests[..];
    let mut fields = match &suite.folder {
        None => json!({ "testClasses": suite.classes }),
        Some(folder) => {
            let resources = workers.host().resource_folders().iter().map(|name| suite.code.project.join(name));
            let resources = resources.filter(|it| it.is_dir());
            json!({ "folder": folder, "resources": resources.collect::<Vec<_>>(), "record": true })
        }
    };
    (fields["timeoutMs"], fields["cards"]) = (json!(suite.timeout.as_millis() as u64), json!(suite.are_cards));
    let (mut finished, mut probes) = (Vec::<TestId>::new(), Vec::new());
    while let Some(first) = tests.first() {
        (fields["tests"], fields["finished"]) = (json!(tests), json!(finished));
        let (mut running, mut has_advanced) = (None, false);
        let answer = workers.ask(&suite.code, "suite", fields.clone(), LONGEST_TEST, job, |event| match event {
            Event::Started(test) => running = Some(test),
            Event::Outcome(outcome) => {
                finished.push(TestId { class: outcome.class.clone(), method: Some(outcome.method.clone()) });
                has_advanced = true;
                on(*outcome);
            }
            Event::Ended {} => {
                finished.clear();
                (tests, has_advanced) = (&tests[1..], true);
            }
        });
        let farewell = answer.as_ref().err().and_then(|error| error.downcast_ref()).map(|Farewell(stop)| stop.clone());
        match answer {
            Ok(Done { probes: more }) => probes.extend(more),
            Err(error) if !error.is::<Lost>() || running.is_none() => return Err(error),
            Err(_) => {}
        }
        // A test is blamed only if it takes down a worker that has run nothing else, or one that says why it ended.
        if !has_advanced || farewell.is_some() {
            let lost = |test| lost(test, workers.host().name(), farewell);
            match running.filter(|test| !finished.contains(test)) {
                Some(test) => {
                    finished.push(test.clone());
                    on(lost(test));
                }
                None => {
                    on(lost(first.clone()));
                    finished.clear();
                    tests = &tests[1..];
                }
            }
        }
    }
    Ok(probes)
}

fn lost(test: TestId, language: &str, farewell: Option<Stop>) -> TestOutcome {
    let detail = format!("{language} ended unexpectedly");
    let halt = Stop { reason: StopReason::Halt, detail, file: None, line: None, in_loop: false };
    let message = match &farewell {
        Some(stop) => Farewell(stop.clone()).to_string(),
        None => format!("{language} ended while it ran"),
    };
    TestOutcome {
        class: test.class,
        method: test.method.unwrap_or_default(),
        status: Status::Stopped,
        message: Some(message),
        stop: Some(farewell.unwrap_or(halt)),
        ..TestOutcome::default()
    }
}
