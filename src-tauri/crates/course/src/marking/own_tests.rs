//! The student's own tests: what they cover, and which of the lecturer's buggy versions they catch.

use super::assembly::Assembly;
use super::fitted::Fitted;
use super::key::Key;
use super::mark::Mark;
use anyhow::Result;
use hunch_language::{CARD_TIMEOUT, Code, Language, Source, Status, Suite, TestOutcome};
use hunch_system::Job;
use hunch_workspace::{Coverage, Share, Target};
use std::collections::HashSet;

/// A submission cannot keep a marker busy for ever with tests that each run to their time limit.
const MOST_TEST_FILES: usize = 20;

pub struct OwnTests<'a> {
    pub language: &'a dyn Language,
    pub key: &'a Key,
    /// The student's code, if it compiles.
    pub own: Option<&'a Target>,
    pub place: &'a Code,
    pub job: &'a Job,
}

impl OwnTests<'_> {
    /// Returns the files that were run. A test catches a bug only if it passes on the solution.
    pub fn assess(&self, assembly: &Assembly, mark: &mut Mark) -> Result<Vec<Source>> {
        let OwnTests { language, key, own, job, .. } = *self;
        let tests = self.usable(assembly, mark)?;
        let mut sound = HashSet::new();
        if !tests.is_empty() {
            if let Some(own) = own {
                let probes = Fitted::compile(language, own, &tests, job)?.run(language, job)?.probes;
                mark.coverage = Some(Share::from(&Coverage::from(&language.coverage(&own.code, &probes, job)?)));
            }
            let fitted = self.fit(&key.reference, &tests)?;
            let on_solution = fitted.run(language, job)?.tests;
            mark.own_tests = on_solution.iter().filter(|it| !it.method.is_empty()).count();
            sound.extend(
                on_solution.iter().filter(|it| it.status == Status::Passed && !it.varied).map(TestOutcome::key),
            );
            if on_solution.iter().any(|it| it.varied) {
                // A static Random shows only in the first test that uses it, unless each has classes of its own.
                let alone = language.run_apart(&Suite { timeout: CARD_TIMEOUT, ..fitted.suite }, job, &mut |_| {})?;
                for lucky in alone.iter().filter(|it| it.varied) {
                    sound.remove(&format!("{}#{}", lucky.class, lucky.method));
                }
            }
        }
        for (name, version) in &key.bugs {
            let ran = if sound.is_empty() { Vec::new() } else { self.fit(version, &tests)?.run(language, job)?.tests };
            let is_caught = ran.iter().any(|it| it.has_failed() && sound.contains(&it.key()));
            mark.missed.extend((!is_caught).then(|| name.clone()));
        }
        mark.bugs.got = mark.bugs.of - mark.missed.len();
        Ok(tests)
    }

    /// The files of tests that compile, with those that they need.
    fn usable(&self, assembly: &Assembly, mark: &mut Mark) -> Result<Vec<Source>> {
        let (reference, mut usable) = (&self.key.reference, Vec::<Source>::new());
        let code = &self.own.unwrap_or(reference).unit.sources;
        let is_code = |source: &Source| code.iter().chain(&reference.unit.sources).any(|it| it.path == source.path);
        for test in assembly.tests().take(MOST_TEST_FILES) {
            let needed = assembly.reached(vec![test]).into_iter().map(|it| it.source.clone());
            let mut sources: Vec<_> = needed.filter(|source| !is_code(source)).collect();
            let misfit_on = |version| anyhow::Ok(Fitted::compile(self.language, version, &sources, self.job)?.misfit);
            let mut misfit = misfit_on(self.own.unwrap_or(reference))?;
            if misfit.is_some() && self.own.is_some() {
                // Tests for a part that is not written yet still fit the solution.
                misfit = misfit_on(reference)?.and(misfit);
            }
            match misfit {
                Some(problem) => mark.remark(&format!("A test does not compile. {problem}")),
                None => {
                    sources.retain(|source| usable.iter().all(|known| known.path != source.path));
                    usable.append(&mut sources);
                }
            }
        }
        Ok(usable)
    }

    /// The tests for one of the lecturer's versions. They can use the student's further classes, and read only their source.
    fn fit(&self, version: &Target, tests: &[Source]) -> Result<Fitted> {
        let (mut target, theirs) = (version.clone(), &version.unit.sources);
        let is_further = |source: &&Source| {
            !theirs.iter().any(|it| it.path == source.path || it.types.iter().any(|name| source.types.contains(name)))
        };
        target
            .compiled
            .unit
            .sources
            .extend(self.own.iter().flat_map(|own| &own.unit.sources).filter(is_further).cloned());
        let sources = self.own.map(|own| own.code.sources.clone()).unwrap_or_default();
        target.compiled.code = Code { classes: version.code.classes.clone(), sources, ..self.place.clone() };
        Fitted::compile(self.language, &target, tests, self.job)
    }
}
