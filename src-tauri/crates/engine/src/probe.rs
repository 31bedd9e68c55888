//! Running Cases only to see what happens: no layout, no verdicts and no cards.

use crate::{Engine, TEST_CLASS, Target, refresh};
use anyhow::Result;
use hunch_case::{Case, java};
use hunch_java::{TestId, TestResult};
use hunch_system::Job;
use std::time::Duration;

impl Engine {
    /// One result for each Case, or None where its test does not compile against `target`.
    pub fn probe(
        &self,
        target: &Target,
        cases: &[Case],
        timeout: Duration,
        job: &Job,
    ) -> Result<Vec<Option<TestResult>>> {
        let write = |(at, case): (usize, &Case)| {
            let mut case = case.clone();
            refresh::members(&mut case, &target.api);
            java::test_method(&case, &format!("probe{at}"), &target.api, target.dialect, None)
        };
        let all: Vec<_> = cases.iter().enumerate().map(write).collect();
        let mut tests: Vec<_> = all.iter().collect();
        let classes = loop {
            if tests.is_empty() {
                return Ok(vec![None; cases.len()]);
            }
            let errors = match self.compile_tests(target, &tests, job)? {
                Ok(classes) => break classes,
                Err(errors) => errors,
            };
            let source = java::class_source(TEST_CLASS, &tests, &target.api, target.dialect).0;
            let lines: Vec<_> = source.lines().collect();
            let heading = |line: u32| lines.iter().take(line as usize).rfind(|line| line.contains("void probe"));
            let broken: Vec<_> = errors.iter().filter_map(|error| heading(error.line)).collect();
            tests.retain(|test| {
                !broken.is_empty() && !broken.iter().any(|line| line.contains(&format!(" {}(", test.name)))
            });
        };
        let id = |test: &&java::Test| TestId { class: target.beside(TEST_CLASS), method: Some(test.name.clone()) };
        let ids: Vec<_> = tests.iter().map(id).collect();
        let ran = self.workers()?.run(&target.code, &classes, &ids, timeout, job, |_| {})?;
        Ok(all.iter().map(|test| ran.results.iter().find(|result| result.method == test.name).cloned()).collect())
    }
}
