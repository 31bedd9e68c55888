//! The test classes that are in the project: compiled one by one, so that a broken one harms no other, and run together.

use crate::target::Target;
use crate::verdict;
use crate::view::OwnTest;
use anyhow::Result;
use hunch_language::{
    Classes, Code, Compiles, Helpers, OwnTestClass, ProbesByClass, Problem, Project, Status, Suite, TestId,
};
use hunch_system::Job;
use std::collections::BTreeMap;

/// Test classes that one worker can hold, and that so share static fields and files as they do outside Hunch.
struct Batch<'a> {
    code: Code,
    classes: Classes,
    /// By test class, the file that it is about.
    subjects: BTreeMap<String, &'a Target>,
}

#[derive(Default)]
pub struct OwnTests<'a> {
    batches: Vec<Batch<'a>>,
    /// The first error of each file that does not compile.
    pub problems: Vec<Problem>,
}

/// What the tests showed.
#[derive(Default)]
pub struct OwnResults {
    pub tests: Vec<OwnTest>,
    /// By file under test.
    pub probes: BTreeMap<String, Vec<String>>,
}

impl<'a> Batch<'a> {
    fn suite(&self) -> Suite {
        Suite::new(self.code.clone(), self.classes.clone(), TestId::in_order(self.subjects.keys().cloned()))
    }

    /// Exercises in one folder may each have a `Main`, or data files of their own.
    fn fits(&self, other: &Batch) -> bool {
        let agrees = |(name, bytes): (&String, &String)| {
            self.code.classes.get(name).or(self.classes.get(name)).is_none_or(|ours| ours == bytes)
        };
        self.code.project == other.code.project
            && self.code.libraries == other.code.libraries
            && other.code.classes.iter().chain(&other.classes).all(agrees)
            && other.subjects.keys().all(|class| !self.subjects.contains_key(class))
    }

    fn absorb(&mut self, other: Batch<'a>) {
        self.code.classes.extend(other.code.classes);
        self.code.target_classes.extend(other.code.target_classes);
        self.code.target_classes.sort();
        self.code.target_classes.dedup();
        self.classes.extend(other.classes);
        self.classes.retain(|name, _| !self.code.classes.contains_key(name));
        self.subjects.extend(other.subjects);
    }

    fn share_out(&self, probes: &ProbesByClass, by_file: &mut BTreeMap<String, Vec<String>>) {
        let targets: BTreeMap<_, _> = self.subjects.values().map(|target| (&target.file, target)).collect();
        for (file, target) in targets {
            let its = probes.iter().filter(|(class, _)| target.code.target_classes.contains(class));
            by_file.entry(file.clone()).or_default().extend(its.map(|(_, probes)| probes.clone()));
        }
    }
}

impl<'a> OwnTests<'a> {
    /// Adds these classes, which are about `target`.
    pub fn gather(&mut self, project: &Project, target: &'a Target, tests: &[OwnTestClass], job: &Job) -> Result<()> {
        for of_one_file in tests.chunk_by(|one, other| one.file == other.file) {
            match compile(project, target, &of_one_file[0].file, job)? {
                Ok(Suite { code, classes, .. }) => {
                    let subjects = of_one_file.iter().map(|test| (test.class.clone(), target)).collect();
                    let new = Batch { code, classes, subjects };
                    match self.batches.iter_mut().find(|batch| batch.fits(&new)) {
                        Some(batch) => batch.absorb(new),
                        None => self.batches.push(new),
                    }
                }
                Err(problems) => self.problems.push(problems.first().clone()),
            }
        }
        Ok(())
    }

    pub fn suites(&self) -> impl Iterator<Item = Suite> {
        self.batches.iter().map(Batch::suite)
    }

    pub fn run(&self, job: &Job) -> Result<OwnResults> {
        let mut results = OwnResults::default();
        for batch in &self.batches {
            let Some(first) = batch.subjects.values().next() else { continue };
            job.stage("Running your own tests");
            let probes = first.language.run_together(&batch.suite(), job, &mut |outcome| {
                // An inherited nested class has the name of the class that declares it.
                let target = batch.subjects.get(outcome.top_class()).unwrap_or(first);
                let has_detail = outcome.status != Status::Passed;
                results.tests.push(OwnTest {
                    name: outcome.name(),
                    outcome: outcome.word(),
                    detail: has_detail.then(|| verdict::of_test(&outcome.result(), target).summary),
                    elapsed_ms: outcome.elapsed_ms,
                    class: outcome.class,
                    against_brief: false,
                });
            })?;
            batch.share_out(&probes, &mut results.probes);
        }
        Ok(results)
    }
}

/// One file of tests as it is saved, against the code that it is about.
pub fn compile(project: &Project, target: &Target, test_file: &str, job: &Job) -> Compiles<Suite> {
    if target.unit.sources.iter().any(|source| source.path == test_file) {
        return Ok(Ok(Suite::new(target.code.clone(), Classes::new(), Vec::new())));
    }
    let needs = project.unit(test_file)?;
    if let Some(problems) = project.unreadable(needs.sources.iter().map(|source| source.path.as_str())) {
        return Ok(Err(problems));
    }
    target.language.compile_tests(&target.with_needs_of(&needs), &needs.sources[..1], Helpers::Own, job)
}
