//! One student's work on one exercise, marked against its key.

use crate::key::{self, Fitted, Key};
use crate::pack::Exercise;
use anyhow::{Result, bail};
use hunch_language::paths::file_name;
use hunch_language::{CARD_TIMEOUT, Language, Project, Source, Status, Suite, TestOutcome};
use hunch_system::{Cancelled, Job};
use hunch_workspace::{Coverage, Share, Target};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::sync::Arc;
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
    pub language: &'a Arc<dyn Language>,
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
        let Marker { language, exercise, key, job } = *self;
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
            given.flat_map(|(_, bytes)| hunch_system::text::decode_text(bytes)).any(|text| text == source.text)
        };
        // A stub that returns 0 would pass some tests by luck.
        if tests.is_empty() && code.iter().all(is_starter) {
            mark.status = MarkStatus::Missing;
            mark.remark("The starter code is unchanged.");
            return Ok(mark);
        }
        let mut own = key::compile(language, &code, &key.reference.code, job)?;
        if let Ok(own) = &mut own {
            // A test that reads the source looks for it where the solution has it.
            let place = |source: &Source| {
                let is_same = |it: &&Source| file_name(&it.path).eq_ignore_ascii_case(file_name(&source.path));
                (exercise.solution.iter().find(is_same).unwrap_or(source).path.clone(), source.text.clone())
            };
            own.compiled.code.sources = code.iter().map(place).collect();
        }
        match &own {
            Ok(own) => self.run_hidden(own, &mut mark)?,
            Err(problems) => {
                mark.status = MarkStatus::Broken;
                mark.remark(&problems.to_string());
            }
        }
        let (own, mut usable) = (own.ok(), Vec::<Source>::new());
        for file in tests.iter().take(MOST_TEST_FILES) {
            let mut sources = sources(work, &[file], &code)?;
            // Tests for a part that is not written yet still fit the solution.
            let mut misfit = Fitted::compile(&**language, own.as_ref().unwrap_or(&key.reference), &sources, job)?.misfit;
            if misfit.is_some() && own.is_some() {
                misfit = Fitted::compile(&**language, &key.reference, &sources, job)?.misfit.and(misfit);
            }
            match misfit {
                Some(problem) => mark.remark(&format!("A test does not compile. {problem}")),
                None => {
                    sources.retain(|source| usable.iter().all(|known| known.path != source.path));
                    usable.append(&mut sources);
                }
            }
        }
        self.run_own(own.as_ref(), &usable, &mut mark)?;
        Ok(mark)
    }

    fn run_hidden(&self, own: &Target, mark: &mut Mark) -> Result<()> {
        // If they do not compile against this code, each test that finds what it needs still counts.
        let suite = Fitted::compile(&**self.language, own, &self.exercise.tests, self.job)?;
        if let Some(problem) = &suite.misfit {
            mark.remark(&format!(
                "The code lacks something that the hidden tests use: {}",
                problem.message.replace('\n', " ")
            ));
        }
        let ran = suite.unmeasured().run(&**self.language, self.job)?.tests;
        for class in ran.iter().filter(|it| it.method.is_empty() && it.has_failed()) {
            let why = class.message.as_deref().unwrap_or_default().replace('\n', " ");
            mark.remark(&format!("{} failed outside its tests: {why}.", class.name()));
        }
        let passes = |wanted: &TestOutcome| {
            let same: Vec<_> = ran.iter().filter(|it| it.class == wanted.class && it.method == wanted.method).collect();
            !same.is_empty() && same.iter().all(|it| it.status == Status::Passed)
        };
        mark.failed = self.key.results.iter().filter(|wanted| !passes(wanted)).map(|it| it.method.clone()).collect();
        mark.hidden.got = mark.hidden.of - mark.failed.len();
        Ok(())
    }

    /// A test catches a bug only if it passes on the solution, so one that always fails earns nothing.
    fn run_own(&self, own: Option<&Target>, tests: &[Source], mark: &mut Mark) -> Result<()> {
        let Marker { language, key, job, .. } = *self;
        if let Some(own) = own.filter(|_| !tests.is_empty()) {
            let probes = Fitted::compile(&**language, own, tests, job)?.run(&**language, job)?.probes;
            mark.coverage = Some(Share::from(&Coverage::from(&language.coverage(&own.code, &probes, job)?)));
        }
        let fitted = self.fit(&key.reference, own, tests)?;
        let on_solution = fitted.run(&**language, job)?.tests;
        mark.own_tests = on_solution.iter().filter(|it| !it.method.is_empty()).count();
        let mut sound: HashSet<_> =
            on_solution.iter().filter(|it| it.status == Status::Passed && !it.varied).map(TestOutcome::key).collect();
        if on_solution.iter().any(|it| it.varied) {
            // A static Random shows only in the first test that uses it, unless each has classes of its own.
            let alone = language.run_apart(&Suite { timeout: CARD_TIMEOUT, ..fitted.suite }, job, &mut |_| {})?;
            for lucky in alone.iter().filter(|it| it.varied) {
                sound.remove(&format!("{}#{}", lucky.class, lucky.method));
            }
        }
        for (name, version) in &key.bugs {
            let is_caught = !sound.is_empty() && {
                let fitted = self.fit(version, own, tests)?;
                fitted.run(&**language, job)?.tests.iter().any(|it| it.has_failed() && sound.contains(&it.key()))
            };
            mark.missed.extend((!is_caught).then(|| name.clone()));
        }
        mark.bugs.got = mark.bugs.of - mark.missed.len();
        Ok(())
    }

    /// The student's tests for one of the lecturer's versions. They can use the student's further classes, and read only their source.
    fn fit(&self, version: &Target, own: Option<&Target>, tests: &[Source]) -> Result<Fitted> {
        let (mut target, theirs) = (version.clone(), &version.unit.sources);
        let is_further = |source: &&Source| {
            !theirs.iter().any(|it| it.path == source.path || it.types.iter().any(|name| source.types.contains(name)))
        };
        target.compiled.unit.sources.extend(own.iter().flat_map(|own| &own.unit.sources).filter(is_further).cloned());
        target.compiled.code.sources = own.map(|own| own.code.sources.clone()).unwrap_or_default();
        Ok(Fitted::compile(&**self.language, &target, tests, self.job)?.unmeasured())
    }
}

/// `files` and what they use, without what is `known`, and without anything that poses as JUnit or Hunch.
fn sources(work: &Project, files: &[&String], known: &[Source]) -> Result<Vec<Source>> {
    let mut all: Vec<Source> = Vec::new();
    for file in files {
        for source in work.unit(file)?.sources {
            if !work.language.survey(&source.path, &source.text).is_impostor && !all.iter().chain(known).any(|other| other.path == source.path) {
                all.push(source);
            }
        }
    }
    Ok(all)
}
