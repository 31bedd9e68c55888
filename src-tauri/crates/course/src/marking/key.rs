//! An exercise compiled for marking: its solution, its hidden tests and its buggy versions.

use super::fitted::{Fitted, compile};
use super::mark::rounded;
use super::stage::Stage;
use crate::exercise::{Exercise, SETTINGS};
use anyhow::{Result, anyhow, bail};
use hunch_language::{Language, Problem, Problems, Status, TestOutcome};
use hunch_system::Job;
use hunch_workspace::{Target, verdict};
use std::sync::Arc;

pub struct Key {
    pub reference: Target,
    /// The hidden tests.
    pub tests: Vec<Worth>,
    /// A sentence on each that does not pass on the solution.
    pub unsound: Vec<String>,
    pub bugs: Vec<(String, Target)>,
}

pub struct Worth {
    pub test: TestOutcome,
    pub points: f64,
    pub steps: Option<String>,
}

impl Key {
    pub fn of(exercise: &Exercise, language: &Arc<dyn Language>, stage: &Stage, job: &Job) -> Result<Key> {
        let place = stage.with(&exercise.data)?;
        language.prepare(&place)?;
        let broken = |part: &str, problem: &Problem| anyhow!("{}: {part} does not compile. {problem}", exercise.id);
        let compiled = |part: &str, sources| {
            compile(language, sources, &place, job)?.map_err(|problems: Problems| broken(part, problems.first()))
        };
        let reference = compiled("the solution", &exercise.solution)?;
        let hidden = Fitted::compile(&**language, &reference, &exercise.tests, job)?;
        if let Some(problem) = &hidden.misfit {
            return Err(broken("a test", problem));
        }
        let results = hidden.unmeasured().run(&**language, job)?.tests;
        let failed: Vec<_> = results.iter().filter(|it| it.status != Status::Passed).collect();
        if !failed.is_empty() {
            stage.check_room()?;
        }
        let unsound = |test: &TestOutcome| {
            let why = verdict::of_test(&test.result(), &reference).summary.replace('\n', " ");
            let name = if test.method.is_empty() { &test.class } else { &test.method };
            format!("{}: the test {name} does not pass on the solution: {why}.", exercise.id)
        };
        let is_known = |name: &&String| results.iter().any(|test| test.method == **name || test.name() == **name);
        if let Some(name) = exercise.test_points.keys().find(|name| !is_known(name)) {
            bail!("{}: {SETTINGS} gives points to {name}, and no test has that name.", exercise.id);
        }
        let mut bugs = Vec::new();
        for (name, sources) in &exercise.bugs {
            bugs.push((name.clone(), compiled(&format!("bugs/{name}"), sources)?));
        }
        let unsound = failed.into_iter().map(unsound).collect();
        Ok(Key { tests: worths(exercise, results), unsound, reference, bugs })
    }

    pub fn out_of(&self) -> f64 {
        rounded(self.tests.iter().map(|it| it.points).sum())
    }
}

fn worths(exercise: &Exercise, tests: Vec<TestOutcome>) -> Vec<Worth> {
    let own = &exercise.test_points;
    // A test that the solution fails is still listed, and must cost nobody a point.
    let weight = |test: &TestOutcome| match test.status {
        Status::Passed => own.get(&test.name()).or(own.get(&test.method)).copied().unwrap_or(1.0),
        _ => 0.0,
    };
    let sum: f64 = tests.iter().map(weight).sum();
    let scale = exercise.points.filter(|_| sum > 0.0).map_or(1.0, |points| points / sum);
    let worth = |test: TestOutcome| {
        let file = exercise
            .tests
            .iter()
            .find(|it| it.types.iter().any(|class| class == hunch_case::simple_name(test.top_class())));
        let steps = file.and_then(|file| exercise.language.steps(&file.text, &test.method));
        Worth { points: weight(&test) * scale, steps, test }
    };
    tests.into_iter().map(worth).collect()
}
