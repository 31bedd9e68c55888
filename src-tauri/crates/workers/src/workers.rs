//! Runs student code in a worker, and replaces the worker from a warm spare when it must.

use crate::host::{Farewell, Host};
use crate::schedule::Schedule;
use crate::scratch;
use crate::worker::Worker;
use crate::writes::Writes;
use anyhow::{Error, Result, anyhow};
use hunch_language::{
    Classes, Code, Covered, FileWrite, Keyboard, ProgramEnd, ProgramEvent, Stop, StopReason, TestId, TestResult,
};
use hunch_system::{Job, Lost, lock};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// One to use and one to spare. Both can be killed while idle, so that many losses are forgiven.
const KEPT: usize = 2;
/// Covers a cold start on a slow, busy laptop.
const STARTING_TIME: Duration = Duration::from_secs(30);

/// Each request has a worker to itself, so a console that waits for input holds up nothing else.
pub struct Workers {
    host: Arc<dyn Host>,
    idle: Mutex<VecDeque<Worker>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum RunEvent {
    Started(TestId),
    Result(Box<TestResult>),
}

#[derive(Deserialize)]
struct RunEnd {
    coverage: Covered,
    #[serde(default)]
    remaining: VecDeque<TestId>,
}

/// The results of one `run` in the order run, and their coverage taken together.
#[derive(Clone, Debug, Default)]
pub struct Results {
    pub results: Vec<TestResult>,
    pub coverage: Covered,
}

impl Workers {
    pub fn new(host: &(impl Host + Clone + 'static)) -> Workers {
        scratch::sweep(&host.scratch_folders());
        Workers { host: Arc::new(host.clone()), idle: Mutex::default() }
    }

    pub(crate) fn host(&self) -> &dyn Host {
        &*self.host
    }

    /// Starts a worker early. Only the code's `project` and `libraries` matter.
    pub fn prepare(&self, code: &Code) -> Result<()> {
        let worker = self.take(code)?;
        lock(&self.idle).push_front(worker);
        Ok(())
    }

    /// Ends each idle worker that has run anything, so that no trace of that code can meet the next.
    pub fn renew(&self) {
        lock(&self.idle).retain(|worker| !worker.is_used);
    }

    /// Of the idle workers, the next to be used first.
    pub fn process_ids(&self) -> Vec<u32> {
        lock(&self.idle).iter().map(|worker| worker.child.id()).collect()
    }

    /// `timeout` is for each test. A test that takes its worker down gets a `stopped` result.
    pub fn run(
        &self,
        code: &Code,
        test_classes: &Classes,
        tests: &[TestId],
        timeout: Duration,
        job: &Job,
        mut on_result: impl FnMut(&TestResult),
    ) -> Result<Results> {
        if tests.is_empty() {
            return Ok(Results::default());
        }
        let timeout_ms = timeout.as_millis().max(1) as u64;
        let mut schedule = Schedule::new(tests);
        let mut results = Vec::new();
        let (mut last_loss, mut idle_losses) = (None, 0);
        for attempt in 0.. {
            let fields = json!({
                "testClasses": test_classes, "tests": schedule.pending, "timeoutMs": timeout_ms,
            });
            let mut worker = self.take(code)?;
            let answer = worker.ask(code, "run", &fields, 4 * timeout + STARTING_TIME, job, |event| match event {
                RunEvent::Started(test) => schedule.start(test),
                RunEvent::Result(result) => {
                    if schedule.finish() {
                        on_result(&result);
                        results.push(*result);
                    }
                }
            });
            self.give_back(worker, code);
            let lost = match answer {
                Ok(RunEnd { coverage, remaining }) if remaining.is_empty() && attempt == 0 => {
                    return Ok(Results { results, coverage });
                }
                Ok(RunEnd { remaining, .. }) if remaining.is_empty() => break,
                Ok(RunEnd { remaining, .. }) => {
                    schedule.pending = remaining;
                    continue;
                }
                Err(error) if error.is::<Lost>() => error,
                Err(error) => return Err(error),
            };
            let Some(test) = schedule.running.take() else {
                idle_losses += 1;
                if idle_losses > KEPT {
                    return Err(self.explain(lost));
                }
                continue;
            };
            // The first death may be someone else's doing, and must not be blamed on the student.
            if last_loss.replace(results.len()) == Some(results.len()) || !is_unexplained(&lost) {
                let abandoned = schedule.abandon(test, self.stop_for(&lost, timeout_ms));
                abandoned.iter().for_each(&mut on_result);
                results.extend(abandoned);
            }
        }
        let probes: Vec<String> = results.iter().map(|result| result.coverage.probes.clone()).collect();
        Ok(Results { coverage: self.coverage(code, &probes, job)?, results })
    }

    /// The coverage of earlier results of the same code, taken together.
    pub fn coverage(&self, code: &Code, probes: &[String], job: &Job) -> Result<Covered> {
        let probes: Vec<_> = probes.iter().filter(|probes| !probes.is_empty()).collect();
        let answer = self.ask(code, "coverage", json!({"probes": probes}), Duration::ZERO, job, |_: IgnoredAny| {});
        answer.map(|covered: RunEnd| covered.coverage)
    }

    /// The same as a report in JaCoCo's XML.
    pub fn coverage_xml(&self, code: &Code, probes: &[String], job: &Job) -> Result<String> {
        let fields =
            json!({"probes": probes.iter().filter(|probes| !probes.is_empty()).collect::<Vec<_>>(), "xml": true});
        let answer: Value = self.ask(code, "coverage", fields, Duration::ZERO, job, |_: IgnoredAny| {})?;
        answer["xml"]
            .as_str()
            .map(String::from)
            .ok_or_else(|| anyhow!("The test runner is out of date. Run `hunch setup`."))
    }

    /// Runs the program `class`, a binary name, until it ends or the job is cancelled.
    /// `keep` is offered what it has done to files whenever it waits for input, and however it ends.
    pub fn console(
        &self,
        code: &Code,
        (class, args): (&str, &[String]),
        keyboard: &Keyboard,
        job: &Job,
        keep: &mut dyn FnMut(FileWrite) -> bool,
        mut on_event: impl FnMut(ProgramEvent),
    ) -> Result<ProgramEnd> {
        let mut worker = self.take_unused(code)?;
        let (sender, mut writes) = (worker.child.sender(), Writes::of(&worker.scratch));
        let fields = json!({"class": class, "args": args, "journal": worker.scratch.journal()});
        let answer = worker.ask(code, "console", &fields, Duration::MAX, job, |event| {
            keyboard.connect(&sender);
            if matches!(event, ProgramEvent::Waiting(_)) {
                writes.offer(keep);
            }
            on_event(event);
        });
        keyboard.disconnect();
        worker.child.kill();
        writes.finish(keep);
        self.give_back(worker, code);
        answer.or_else(|error| match error.is::<Lost>() {
            true => Ok(ProgramEnd { stop: Some(self.stop_for(&error, 0)), ..ProgramEnd::default() }),
            false => Err(error),
        })
    }

    /// Any other op. `fields` is an object, sent beside `op` and `code`, and `patience` is the longest
    /// wait between two frames. A worker that dies before its first event is replaced.
    pub fn ask<E: DeserializeOwned, D: DeserializeOwned>(
        &self,
        code: &Code,
        op: &str,
        fields: Value,
        patience: Duration,
        job: &Job,
        mut on_event: impl FnMut(E),
    ) -> Result<D> {
        let mut retries = KEPT;
        loop {
            let mut worker = self.take(code)?;
            let answer = worker.ask(code, op, &fields, patience.saturating_add(STARTING_TIME), job, |event| {
                retries = 0;
                on_event(event);
            });
            self.give_back(worker, code);
            match answer {
                Err(error) if retries > 0 && is_unexplained(&error) => retries -= 1,
                answer => return answer.map_err(|error| self.explain(error)),
            }
        }
    }

    fn take(&self, code: &Code) -> Result<Worker> {
        let mut idle = lock(&self.idle);
        idle.retain_mut(|worker| worker.can_run(code));
        idle.pop_front().map_or_else(|| Worker::start(&self.host, code), Ok)
    }

    /// What a test has left in a scratch folder must never be taken for a program's work.
    fn take_unused(&self, code: &Code) -> Result<Worker> {
        let mut idle = lock(&self.idle);
        idle.retain_mut(|worker| worker.can_run(code));
        let unused = idle.iter().position(|worker| !worker.is_used).and_then(|at| idle.remove(at));
        unused.map_or_else(|| Worker::start(&self.host, code), Ok)
    }

    /// The spare starts only now, so that it does not slow the first verdict.
    fn give_back(&self, mut worker: Worker, code: &Code) {
        let mut idle = lock(&self.idle);
        if worker.can_run(code) {
            idle.push_front(worker);
        }
        idle.truncate(KEPT);
        if idle.len() < KEPT {
            // The next request reports a worker that cannot start.
            idle.extend(Worker::start(&self.host, code));
        }
    }

    fn stop_for(&self, lost: &Error, timeout_ms: u64) -> Stop {
        if let Some(Farewell(stop)) = lost.downcast_ref() {
            return stop.clone();
        }
        let (reason, detail) = match lost.downcast_ref() {
            Some(Lost::Died { last_words }) if self.host.ran_out_of_memory(last_words) => {
                (StopReason::Memory, "256 MB".into())
            }
            Some(Lost::Died { .. }) => (StopReason::Halt, format!("{} ended unexpectedly", self.host.name())),
            _ => (StopReason::Time, format!("{timeout_ms} ms")),
        };
        Stop { reason, detail, file: None, line: None, in_loop: false }
    }

    /// Keeps the `Lost`, so that a caller can still tell what happened.
    fn explain(&self, error: Error) -> Error {
        if !error.is::<Lost>() || error.is::<Farewell>() {
            return error;
        }
        error.context(anyhow!("{} could not run your code. Close other programs and try again", self.host.name()))
    }
}

/// A death that may be someone else's doing.
fn is_unexplained(error: &Error) -> bool {
    matches!(error.downcast_ref(), Some(Lost::Died { .. })) && !error.is::<Farewell>()
}
