//! The JUnit classes that are in the project: compiled one by one, so that a broken one harms no other, and run together.

use crate::{Engine, OwnTest, Target, verdict};
use anyhow::Result;
use hunch_java::{Classes, Code, OwnTestClass, ProbesByClass, Problem, Project, Status, TestId, TestSuite};
use hunch_system::Job;
use std::collections::BTreeMap;

/// Test classes that one JVM can hold, and that so share static fields and files as they do under plain JUnit.
pub struct Batch<'a> {
    pub code: Code,
    pub classes: Classes,
    /// By test class, the file that it is about.
    subjects: BTreeMap<String, &'a Target>,
}

#[derive(Default)]
pub struct OwnTests<'a> {
    pub batches: Vec<Batch<'a>>,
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
    pub fn tests(&self) -> Vec<TestId> {
        TestId::in_order(self.subjects.keys().cloned())
    }

    /// Exercises in one folder may each have a `Main`, or data files of their own.
    fn fits(&self, other: &Batch) -> bool {
        let agrees = |(name, bytes): (&String, &String)| {
            self.code.classes.get(name).or(self.classes.get(name)).is_none_or(|ours| ours == bytes)
        };
        self.code.project == other.code.project
            && self.code.classpath == other.code.classpath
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

impl Engine {
    /// Adds these classes, which are about `target`, to `own`.
    pub(crate) fn gather_own<'a>(
        &self,
        project: &Project,
        target: &'a Target,
        tests: &[OwnTestClass],
        own: &mut OwnTests<'a>,
        job: &Job,
    ) -> Result<()> {
        for of_one_file in tests.chunk_by(|one, other| one.file == other.file) {
            match self.compile_own(project, target, &of_one_file[0], job)? {
                Ok((code, classes)) => {
                    let subjects = of_one_file.iter().map(|test| (test.class.clone(), target)).collect();
                    let new = Batch { code, classes, subjects };
                    match own.batches.iter_mut().find(|batch| batch.fits(&new)) {
                        Some(batch) => batch.absorb(new),
                        None => own.batches.push(new),
                    }
                }
                Err(problems) => own.problems.extend(problems.into_iter().take(1)),
            }
        }
        Ok(())
    }

    /// The code to run a JUnit class against, and its classes.
    pub(crate) fn compile_own(
        &self,
        project: &Project,
        target: &Target,
        test: &OwnTestClass,
        job: &Job,
    ) -> Result<Result<(Code, Classes), Vec<Problem>>> {
        if target.unit.sources.iter().any(|source| source.path == test.file) {
            return Ok(Ok((target.code.clone(), Classes::new())));
        }
        let (mut unit, mut code, needs) = (target.unit.clone(), target.code.clone(), project.unit(&test.file)?);
        let is_new = |source: &&hunch_java::Source| {
            let mut known = target.unit.sources.iter().filter(|known| known.package == source.package);
            !known.any(|known| known.types.iter().any(|name| source.types.contains(name)))
        };
        unit.sources.extend(needs.sources[1..].iter().filter(is_new).cloned());
        unit.classpath.extend(needs.classpath.into_iter().filter(|jar| !target.unit.classpath.contains(jar)));
        code.classpath = unit.classpath.clone();
        let classes = self.service()?.compile_tests(&unit, &needs.sources[..1], &[], job)?;
        Ok(classes
            .map(|classes| (code, classes))
            .map_err(|diagnostics| diagnostics.into_iter().map(Problem::from).collect()))
    }

    pub(crate) fn run_own(&self, own: &OwnTests, job: &Job) -> Result<OwnResults> {
        let mut results = OwnResults::default();
        for batch in &own.batches {
            job.stage("Running your own tests");
            let suite = TestSuite::new(&batch.code, &batch.classes);
            let probes = self.workers()?.suite(suite, &batch.tests(), job, |outcome| {
                // An inherited `@Nested` class has the name of the class that declares it.
                let target = batch.subjects.get(outcome.top_class()).or(batch.subjects.values().next());
                let target = target.filter(|_| outcome.status != Status::Passed);
                results.tests.push(OwnTest {
                    name: outcome.name(),
                    outcome: outcome.word(),
                    detail: target.map(|target| verdict::of_test(&outcome.result(), target).summary),
                    elapsed_ms: outcome.elapsed_ms,
                    class: outcome.class,
                });
            })?;
            batch.share_out(&probes, &mut results.probes);
        }
        Ok(results)
    }
}
