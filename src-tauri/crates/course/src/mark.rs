//! One student's work on one exercise, marked against its key.

use crate::key::{self, Key, Suite, described, swapped};
use crate::pack::{Exercise, file_name};
use anyhow::{Result, bail};
use hunch_engine::{Engine, Share, Target};
use hunch_java::{Code, Project, Source, Status, TestId, TestResult};
use hunch_system::{Cancelled, Job};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A submission cannot keep a marker busy for ever with tests that each run to their time limit.
const MOST_TEST_FILES: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub exercise: String,
    pub title: String,
    pub status: MarkStatus,
    pub hidden: Count,
    /// The hidden tests that did not pass.
    pub failed: Vec<String>,
    pub own_tests: usize,
    /// Of the student's code, by their own tests.
    pub coverage: Option<Share>,
    pub bugs: Count,
    /// The buggy versions that their tests did not catch.
    pub missed: Vec<String>,
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MarkStatus {
    Marked,
    Missing,
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Count {
    pub got: usize,
    pub of: usize,
}

impl Mark {
    /// Nothing passed and nothing caught.
    pub(crate) fn blank(exercise: &Exercise, key: &Key, status: MarkStatus, note: Option<String>) -> Mark {
        Mark {
            exercise: exercise.id.clone(),
            title: exercise.title.clone(),
            status,
            hidden: Count { got: 0, of: key.results.len() },
            failed: Vec::new(),
            own_tests: 0,
            coverage: None,
            bugs: Count { got: 0, of: key.bugs.len() },
            missed: Vec::new(),
            note,
        }
    }

    pub(crate) fn remark(&mut self, words: &str) {
        self.note = Some(self.note.take().map_or(words.into(), |before| format!("{before} {words}")));
    }
}

pub struct Marker<'a> {
    pub engine: &'a Engine,
    pub exercise: &'a Exercise,
    pub key: &'a Key,
    pub job: &'a Job,
}

impl Marker<'_> {
    /// `files` are those of the work that may belong to this exercise. Only a cancel is an error.
    pub fn mark(&self, work: &Project, files: &[String]) -> Result<Mark> {
        match self.try_marking(work, files) {
            Err(error) if !error.is::<Cancelled>() => {
                Ok(Mark::blank(self.exercise, self.key, MarkStatus::Broken, Some(format!("{error:#}"))))
            }
            marked => marked,
        }
    }

    fn try_marking(&self, work: &Project, files: &[String]) -> Result<Mark> {
        let Marker { engine, exercise, key, job } = *self;
        let mut mark = Mark::blank(exercise, key, MarkStatus::Marked, None);
        let mut answers = Vec::new();
        for name in exercise.solution.iter().map(|source| file_name(&source.path)) {
            match files.iter().filter(|file| file_name(file).eq_ignore_ascii_case(name)).collect::<Vec<_>>()[..] {
                [] => {}
                [file] => answers.push(file),
                [first, second, ..] => bail!("Both {first} and {second} could be the answer. Keep one of them."),
            }
        }
        if answers.is_empty() {
            mark.status = MarkStatus::Missing;
            mark.remark(&format!("There is no {}.", file_name(&exercise.solution[0].path)));
            return Ok(mark);
        }
        let code = sources(work, &answers, &[])?;
        let mut tests = Vec::new();
        for answer in &answers {
            tests.extend(
                work.own_tests(Some(answer))?.into_iter().map(|test| test.file).filter(|file| files.contains(file)),
            );
        }
        tests.sort();
        tests.dedup();
        let is_starter = |source: &Source| {
            let given = exercise.starter.iter().filter(|(path, _)| file_name(path) == file_name(&source.path));
            given.flat_map(|(_, bytes)| hunch_java::decode_text(bytes)).any(|text| text == source.text)
        };
        // A stub that returns 0 would pass some tests by luck.
        if tests.is_empty() && code.iter().all(is_starter) {
            mark.status = MarkStatus::Missing;
            mark.remark("The starter code is unchanged.");
            return Ok(mark);
        }
        let own = key::compile(engine, &code, &key.reference.code, job)?;
        match &own {
            Ok(own) => self.run_hidden(own, &mut mark)?,
            Err(problem) => {
                mark.status = MarkStatus::Broken;
                mark.remark(&format!("The code does not compile. {}", described(problem)));
            }
        }
        let (own, mut suites) = (own.ok(), Vec::new());
        for file in tests.iter().take(MOST_TEST_FILES) {
            let sources = sources(work, &[file], &code)?;
            // Tests for a part that is not written yet still fit the solution.
            let mut suite = Suite::compile(engine, own.as_ref().unwrap_or(&key.reference), &sources, job)?;
            if suite.is_err() && own.is_some() {
                suite = Suite::compile(engine, &key.reference, &sources, job)?.or(suite);
            }
            match suite {
                Ok(suite) => suites.push(suite),
                Err(problem) => mark.remark(&format!("A test does not compile. {}", described(&problem))),
            }
        }
        self.run_own(own.as_ref(), suites, &mut mark)?;
        Ok(mark)
    }

    fn run_hidden(&self, own: &Target, mark: &mut Mark) -> Result<()> {
        // If they do not compile against this code, each test that finds what it needs still counts.
        let fresh = Suite::compile(self.engine, own, &self.exercise.tests, self.job)?;
        if let Err(problem) = &fresh {
            mark.remark(&format!(
                "The code lacks something that the hidden tests use: {}",
                problem.message.replace('\n', " ")
            ));
        }
        let ran = fresh.as_ref().unwrap_or(&self.key.hidden).run(self.engine, &own.code, self.job)?.results;
        let passes = |wanted: &TestResult| {
            let same: Vec<_> = ran.iter().filter(|it| it.class == wanted.class && it.method == wanted.method).collect();
            !same.is_empty() && same.iter().all(|it| it.status == Status::Passed)
        };
        mark.failed = self.key.results.iter().filter(|wanted| !passes(wanted)).map(|it| it.method.clone()).collect();
        mark.hidden.got = mark.hidden.of - mark.failed.len();
        Ok(())
    }

    /// A test catches a bug only if it passes on the solution, so one that always fails earns nothing.
    fn run_own(&self, own: Option<&Target>, suites: Vec<Suite>, mark: &mut Mark) -> Result<()> {
        let Marker { engine, key, job, .. } = *self;
        let base: &Code = &own.unwrap_or(&key.reference).code;
        let (mut probes, mut missed) = (Vec::new(), key.bugs.iter().collect::<Vec<_>>());
        for mut suite in suites {
            if own.is_some() {
                probes.push(suite.run(engine, base, job)?.coverage.probes);
            }
            let on_solution = suite.run(engine, &swapped(base, &key.reference.code.classes), job)?.results;
            mark.own_tests += on_solution.len();
            let sound = on_solution.into_iter().filter(|result| result.status == Status::Passed && !result.varied);
            suite.tests = sound.map(|result| TestId { class: result.class, method: Some(result.method) }).collect();
            for bug in std::mem::take(&mut missed) {
                let ran = suite.run(engine, &swapped(base, &bug.1), job)?;
                missed.extend(ran.results.iter().all(|result| result.status == Status::Passed).then_some(bug));
            }
        }
        if let Some(own) = own {
            mark.coverage = engine.coverage_of(own, probes, job)?.as_ref().map(Share::from);
        }
        mark.bugs.got = mark.bugs.of - missed.len();
        mark.missed = missed.into_iter().map(|(name, _)| name.clone()).collect();
        Ok(())
    }
}

/// `files` and what they use, without what is `known`, and without anything that poses as JUnit or Hunch.
fn sources(work: &Project, files: &[&String], known: &[Source]) -> Result<Vec<Source>> {
    let mut all: Vec<Source> = Vec::new();
    for file in files {
        for source in work.unit(file)?.sources {
            let poses = ["org.junit", "org.opentest4j", "junit", "hunch"]
                .iter()
                .any(|name| format!("{}.", source.package).starts_with(&format!("{name}.")));
            if !poses && !all.iter().chain(known).any(|other| other.path == source.path) {
                all.push(source);
            }
        }
    }
    Ok(all)
}
