//! Running the tests in their ranked order, with each result told as it comes.

use crate::{Change, Ranker, Suite};
use anyhow::Result;
use hunch_engine::{Coverage, Interruption, Reply, is_saved_by_hunch, reply};
use hunch_java::{Classes, Code, Status, TestId};
use hunch_system::{Cancelled, Job, Lost};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::{HashMap, HashSet};
use std::time::Duration;
use ts_rs::TS;

const TIMEOUT: Duration = Duration::from_secs(5);
/// With no changed code, the coverage of a project is worked out only if it has no more tests than this.
const FEW_TESTS: usize = 100;
const RESOURCES: [&str; 2] = ["src/test/resources", "src/main/resources"];

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ChangeEvent {
    Stage { text: String },
    Ranked { total: usize, changed: Vec<String> },
    Result { result: ChangeResult },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChangeResult {
    pub name: String,
    pub outcome: String,
    pub detail: Option<String>,
    pub file: String,
    pub line: u32,
    /// So it is not this change's doing.
    pub failed_before: bool,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct ChangeRun {
    pub tests: Vec<ChangeResult>,
    pub changed: Vec<String>,
    pub notices: Vec<String>,
    #[serde(skip)]
    #[ts(skip)]
    pub coverage: Option<Coverage>,
}

/// What the worker says of one test.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Outcome {
    pub class: String,
    pub method: String,
    pub status: Status,
    pub elapsed_ms: u64,
    pub message: Option<String>,
    pub touched: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Event {
    Started {},
    Outcome(Outcome),
}

impl Outcome {
    pub fn key(&self) -> String {
        format!("{}#{}", self.class, self.method)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.status, Status::Failed | Status::Stopped)
    }
}

impl ChangeResult {
    pub fn has_failed(&self) -> bool {
        matches!(self.outcome.as_str(), "failed" | "stopped")
    }
}

impl Suite {
    /// Where the built tests run.
    pub fn place(&self) -> Result<Code> {
        let (project, data_files) = (self.project.root.clone(), self.project.data_files("")?);
        Ok(Code { classpath: self.classpath(), project, data_files, readable: vec![self.classes()], ..Code::default() })
    }

    /// Runs built tests in this order, with `instead` in place of the folder's classes of those names.
    pub fn execute(
        &self,
        place: &Code,
        instead: &Classes,
        mut tests: &[TestId],
        timeout: Duration,
        job: &Job,
        on: &mut dyn FnMut(Outcome),
    ) -> Result<()> {
        let code = Code { classes: instead.clone(), ..place.clone() };
        let resources: Vec<_> =
            RESOURCES.iter().map(|folder| self.project.root.join(folder)).filter(|folder| folder.is_dir()).collect();
        while let Some(first) = tests.first() {
            let fields = json!({ "folder": self.classes(), "resources": resources, "tests": tests, "timeoutMs": timeout.as_millis() as u64, "record": true });
            let (mut done, mut has_started) = (0, false);
            let answer = self.engine.workers()?.ask::<_, serde::de::IgnoredAny>(
                &code,
                "suite",
                fields,
                4 * timeout,
                job,
                |event| match event {
                    Event::Started {} => has_started = true,
                    Event::Outcome(outcome) => {
                        done += 1;
                        on(outcome);
                    }
                },
            );
            match answer {
                Err(error) if !error.is::<Lost>() || !has_started => return Err(error),
                // A test is blamed only if it takes down a worker that has run nothing else.
                _ if done == 0 => {
                    let (class, method, message) = (
                        first.class.clone(),
                        first.method.clone().unwrap_or_default(),
                        Some("Java ended while it ran".into()),
                    );
                    on(Outcome { class, method, status: Status::Stopped, message, ..Outcome::default() });
                }
                _ => {}
            }
            tests = &tests[done.max(1)..];
        }
        Ok(())
    }

    /// Notes what a test did, for the rankers.
    pub fn record(&mut self, outcome: &Outcome) {
        self.kept.history.record(outcome.key(), &outcome.touched, outcome.elapsed_ms, outcome.has_failed());
        self.is_dirty = true;
    }

    /// Runs the tests in `within`, or all of them if that holds none. `revision` is as for [`Suite::change`].
    pub fn run_changed(
        &mut self,
        within: &str,
        revision: Option<&str>,
        by: Ranker,
        on: &mut dyn FnMut(ChangeEvent),
        job: &Job,
    ) -> Result<Reply<ChangeRun>> {
        reply(|| self.session(job, |suite| suite.run(within, revision, by, on, job)))
    }

    fn run(
        &mut self,
        within: &str,
        revision: Option<&str>,
        by: Ranker,
        on: &mut dyn FnMut(ChangeEvent),
        job: &Job,
    ) -> Result<ChangeRun> {
        let change = self.change(revision)?;
        let mut run = ChangeRun { changed: change.files.clone(), ..ChangeRun::default() };
        if self.tests().is_empty() {
            return self.set_baseline().map(|()| run);
        }
        if self.has_twins() || self.has_homes() {
            return self.run_unranked(within, run, job);
        }
        on(ChangeEvent::Stage { text: "Compiling your code".into() });
        match self.build(job) {
            // What does not compile may be another exercise.
            Err(error) if error.is::<Interruption>() && !within.is_empty() => {
                return self.run_unranked(within, run, job);
            }
            built => built?,
        }
        let place = self.place()?;
        let mut ranked = self.rank(&change, by, job)?;
        let whole = ranked.len();
        crate::keep_within(&mut ranked, within);
        on(ChangeEvent::Ranked { total: ranked.len(), changed: run.changed.clone() });

        let (tests, mut outcomes) = (self.tests(), Vec::new());
        let by_key: HashMap<_, _> = ranked.iter().map(|it| (tests[it.at].key(), it)).collect();
        let ids: Vec<_> = ranked.iter().map(|it| tests[it.at].id()).collect();
        let ran = self.execute(&place, &Classes::new(), &ids, TIMEOUT, job, &mut |outcome| {
            if let Some(test) = by_key.get(&outcome.key()) {
                // A belief that turned out false is saved as a failing test, and no change broke that.
                let was_born_failing = || {
                    outcome.has_failed() && is_saved_by_hunch(&self.project, &test.file) && self.was_failing(&outcome)
                };
                let result = ChangeResult {
                    name: test.name.clone(),
                    outcome: format!("{:?}", outcome.status).to_lowercase(),
                    detail: outcome.message.clone(),
                    file: test.file.clone(),
                    line: test.line,
                    failed_before: self
                        .kept
                        .history
                        .of(&outcome.key())
                        .map_or_else(was_born_failing, |past| past.is_failing),
                };
                on(ChangeEvent::Result { result: result.clone() });
                run.tests.push(result);
            }
            outcomes.push(outcome);
        });
        let known: HashSet<_> = tests.iter().map(|test| test.key()).collect();
        self.kept.history.runs += 1;
        self.kept.history.keep_only(|test| known.contains(test));
        outcomes.iter().for_each(|outcome| self.record(outcome));
        ran?;
        if ranked.len() == whole {
            self.set_baseline()?;
        }
        if self.measures_coverage {
            run.coverage = self.coverage(within, &change, job)?;
        }
        Ok(run)
    }

    /// Of the file under test: the one that was named, or else the first that changed.
    fn coverage(&self, within: &str, change: &Change, job: &Job) -> Result<Option<Coverage>> {
        let is_code = |file: &&str| self.kept.index.files.get(*file).is_some_and(|it| !it.has_tests());
        let file = [within].into_iter().chain(change.files.iter().map(String::as_str)).find(is_code);
        let Some(path) =
            file.or((self.tests().len() <= FEW_TESTS).then_some(within)).map(|file| self.project.root.join(file))
        else {
            return Ok(None);
        };
        Ok(if let Reply::Done { value } = self.engine.run(&self.project, &path, &job.silent())? {
            value.coverage
        } else {
            None
        })
    }

    /// Whether the card behind a saved test had failed already.
    fn was_failing(&self, outcome: &Outcome) -> bool {
        let mut cards = self.kept.index.files.keys().flat_map(|file| self.engine.cards(&self.project, file)).flatten();
        cards.any(|card| card.test.name == outcome.method && card.verdict.outcome != hunch_engine::Outcome::Passed)
    }

    fn run_unranked(&mut self, within: &str, mut run: ChangeRun, job: &Job) -> Result<ChangeRun> {
        let ran = match self.engine.run(&self.project, &self.project.root.join(within), job)? {
            Reply::Done { value } if value.problems.is_empty() => value,
            Reply::Done { value } => return Err(Interruption::CodeError(value.problems).into()),
            Reply::CodeError { problems } => return Err(Interruption::CodeError(problems).into()),
            _ => return Err(Cancelled.into()),
        };
        run.notices.push(
            "These folders do not build and run as one project, so their tests ran one file at a time, unranked."
                .into(),
        );
        for hunch_engine::OwnTest { name, outcome, detail } in ran.tests {
            let (file, line) = self
                .tests()
                .iter()
                .find(|test| test.name() == name)
                .map_or(Default::default(), |it| (it.file.into(), it.method.line));
            let key = self.tests().iter().find(|test| test.name() == name).map(|test| test.key()).unwrap_or_default();
            let failed_before = self.kept.history.of(&key).is_some_and(|past| past.is_failing);
            let result = ChangeResult { name, outcome, detail, file, line, failed_before };
            self.kept.history.note(&key, result.has_failed());
            run.tests.push(result);
        }
        run.coverage = ran.coverage;
        self.set_baseline().map(|()| run)
    }
}
