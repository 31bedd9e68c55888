//! Java's side of [`Runner`].

use crate::java::Java;
use crate::jvm::{Jvm, WORKER};
use crate::render::{class_source, frame, helpers_beside};
use anyhow::{Result, bail};
use hunch_language::{
    BuiltFile, Classes, Code, Compiled, Compiles, Covered, FileWrite, Helpers, Keyboard, Misfits, Private,
    ProbesByClass, ProgramEnd, ProgramEvent, Runner, Source, Suite, Test, TestId, TestOutcome, TestResult, Unit,
};
use hunch_system::Job;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The class that holds cards' tests while Hunch runs them. No student has a class of this name.
const CARDS: &str = "HunchBeliefsTest";

impl Java {
    fn compile_as_one(&self, code: &Compiled, tests: &[&Test], job: &Job) -> Compiles<Classes> {
        let source = Source {
            path: format!("{CARDS}.java"),
            text: class_source(CARDS, tests, &frame(code)).0,
            package: code.api.package.clone(),
            types: vec![CARDS.into()],
        };
        self.service()?.compile_tests(&code.unit, &[source], &helpers_beside(&code.api), job)
    }

    /// Halves the tests until each that does not compile stands alone. `first` is the place of the first.
    fn misfits(&self, code: &Compiled, tests: &[&Test], first: usize, job: &Job) -> Result<Misfits> {
        let Err(problems) = self.compile_as_one(code, tests, job)? else { return Ok(Misfits::new()) };
        if tests.len() == 1 {
            let messages: Vec<_> = problems.0.into_iter().map(|problem| problem.compiler).collect();
            return Ok([(first, messages.join("\n"))].into());
        }
        let (before, after) = tests.split_at(tests.len() / 2);
        let mut misfits = self.misfits(code, before, first, job)?;
        misfits.append(&mut self.misfits(code, after, first + before.len(), job)?);
        Ok(misfits)
    }
}

impl Runner for Java {
    fn start(&self) -> Result<()> {
        self.service()?.start()
    }

    fn prepare(&self, place: &Code) -> Result<()> {
        self.workers()?.prepare(place)
    }

    fn renew(&self) {
        self.workers().into_iter().for_each(|workers| workers.renew());
    }

    fn stamp(&self) -> String {
        let about = Jvm::unchecked(&self.folders).program(WORKER).metadata();
        format!("{:?}", about.ok().map(|about| (about.len(), about.modified().ok())))
    }

    fn compile(&self, unit: Unit, place: Code, dialect: Private, job: &Job) -> Compiles<Compiled> {
        Ok(self.service()?.compile(&unit, job)?.map(|described| {
            let code = Code { classes: described.classes, target_classes: described.target_classes, ..place };
            Compiled {
                file: unit.target.clone(),
                unit,
                api: described.api.speaking(&crate::idiom::JavaIdiom),
                code,
                dialect,
            }
        }))
    }

    fn compile_cards(&self, code: &Compiled, tests: &[&Test], job: &Job) -> Result<(Suite, Misfits)> {
        let (mut compiled, mut live, mut misfits) =
            (self.compile_as_one(code, tests, job)?, tests.to_vec(), Misfits::new());
        if compiled.is_err() && !tests.is_empty() {
            misfits = self.misfits(code, tests, 0, job)?;
            live =
                tests.iter().enumerate().filter(|(at, _)| !misfits.contains_key(at)).map(|(_, test)| *test).collect();
            compiled = if live.is_empty() { Ok(Classes::new()) } else { self.compile_as_one(code, &live, job)? };
        }
        let classes = match compiled {
            Ok(classes) => classes,
            Err(problems) => {
                let cause = problems.first().compiler.lines().next().unwrap_or_default();
                bail!("These tests do not compile together ({cause}). Delete the newest card.");
            }
        };
        let id = |test: &&Test| TestId { class: code.beside(CARDS), method: Some(test.name.clone()) };
        Ok((Suite::of_cards(code.code.clone(), classes, live.iter().map(id).collect()), misfits))
    }

    fn compile_tests(&self, code: &Compiled, tests: &[Source], helpers: Helpers, job: &Job) -> Compiles<Suite> {
        let mut lent = if helpers == Helpers::Lent { helpers_beside(&code.api) } else { Vec::new() };
        lent.retain(|helper| !tests.iter().chain(&code.unit.sources).any(|own| own.types.contains(&helper.types[0])));
        Ok(self.service()?.compile_tests(&code.unit, tests, &lent, job)?.map(|mut classes| {
            let is_tests = |name: &str| tests.iter().any(|source| declares(source, name));
            classes.retain(|name, _| is_tests(name) || !code.code.classes.contains_key(name));
            // No class of the code can stand in for one of the tests'.
            let mut code = code.code.clone();
            code.classes.retain(|name, _| !classes.contains_key(name));
            code.target_classes.retain(|name| !classes.contains_key(name));
            // JUnit knows best which of them hold tests.
            let ids = TestId::in_order(classes.keys().filter(|name| is_tests(name) && !name.contains('$')).cloned());
            Suite::new(code, classes, ids)
        }))
    }

    fn build(
        &self,
        sources: &[Source],
        libraries: &[PathBuf],
        out: &Path,
        job: &Job,
    ) -> Compiles<BTreeMap<String, BuiltFile>> {
        self.service()?.build(sources, libraries, out, job)
    }

    fn built_path(&self, class: &str) -> PathBuf {
        (class.replace('.', "/") + ".class").into()
    }

    fn run_apart(&self, suite: &Suite, job: &Job, on: &mut dyn FnMut(&TestResult)) -> Result<Vec<TestResult>> {
        Ok(self.workers()?.run(&suite.code, &suite.classes, &suite.tests, suite.timeout, job, on)?.results)
    }

    fn run_together(&self, suite: &Suite, job: &Job, on: &mut dyn FnMut(TestOutcome)) -> Result<ProbesByClass> {
        hunch_workers::run_together(self.workers()?, suite, job, on)
    }

    fn coverage(&self, code: &Code, probes: &[String], job: &Job) -> Result<Covered> {
        self.workers()?.coverage(code, probes, job)
    }

    fn coverage_xml(&self, code: &Code, probes: &[String], job: &Job) -> Result<String> {
        self.workers()?.coverage_xml(code, probes, job)
    }

    fn console(
        &self,
        code: &Code,
        program: (&str, &[String]),
        keyboard: &Keyboard,
        job: &Job,
        keep: &mut dyn FnMut(FileWrite) -> bool,
        on: &mut dyn FnMut(ProgramEvent),
    ) -> Result<ProgramEnd> {
        self.workers()?.console(code, program, keyboard, job, keep, on)
    }
}

fn declares(source: &Source, binary_name: &str) -> bool {
    let (package, name) = binary_name.rsplit_once('.').unwrap_or(("", binary_name));
    package == source.package && source.types.iter().any(|own| Some(own.as_str()) == name.split('$').next())
}
