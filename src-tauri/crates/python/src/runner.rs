//! Python's side of [`Runner`]. Nothing is compiled ahead: a class is a file's text, under its path.

use crate::embedded::STAMP;
use crate::fitting::misfits::misfits;
use crate::python::Python;
use crate::render::{HELPER, HELPER_NAME, cards_source};
use crate::syntax::names::module_name;
use anyhow::Result;
use hunch_language::{
    BuiltFile, Classes, Code, Compiled, Compiles, Covered, FileWrite, Helpers, Keyboard, Misfits, Private,
    ProbesByClass, Problems, ProgramEnd, ProgramEvent, Runner, Source, Suite, Test, TestId, TestOutcome, TestResult,
    Unit,
};
use hunch_system::{Job, disk};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The module that holds cards' tests while Hunch runs them. The worker knows it by this name.
const CARDS: &str = "hunch_beliefs_test";

/// Any other file among the tests only helps them, and pytest would not import it by itself.
const SIGNS_OF_TESTS: [&str; 4] = ["def test", "class Test", "TestCase", ">>>"];

impl Python {
    fn parses(&self, sources: &[Source], job: &Job) -> Compiles<()> {
        let problems = self.problems_in(sources, job)?;
        Ok(if problems.is_empty() { Ok(()) } else { Err(Problems(problems)) })
    }

    fn unparsed(&self, code: &Compiled, tests: &[&Test], job: &Job) -> Result<Misfits> {
        let alone = |(at, test): (usize, &&Test)| Source {
            path: at.to_string(),
            text: cards_source(&[*test], code),
            ..Source::default()
        };
        let problems = self.problems_in(&Vec::from_iter(tests.iter().enumerate().map(alone)), job)?;
        Ok(problems.into_iter().filter_map(|problem| Some((problem.file.parse().ok()?, problem.compiler))).collect())
    }
}

impl Runner for Python {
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
        STAMP.clone()
    }

    fn compile(&self, unit: Unit, place: Code, _: Private, job: &Job) -> Compiles<Compiled> {
        self.compiled(unit, place, job)
    }

    fn compile_cards(&self, code: &Compiled, tests: &[&Test], job: &Job) -> Result<(Suite, Misfits)> {
        let misfits = self.unparsed(code, tests, job)?;
        let live: Vec<_> = (0..).zip(tests).filter(|(at, _)| !misfits.contains_key(at)).map(|(_, it)| *it).collect();
        let classes = [(format!("{CARDS}.py"), cards_source(&live, code)), (HELPER_NAME.into(), HELPER.into())].into();
        let ids = live.iter().map(|test| TestId { class: CARDS.into(), method: Some(test.name.clone()) });
        let mut place = code.code.clone();
        place.classes.retain(|path, _| !is_helper(path));
        Ok((Suite::of_cards(place, classes, ids.collect()), misfits))
    }

    fn compile_tests(&self, code: &Compiled, tests: &[Source], helpers: Helpers, job: &Job) -> Compiles<Suite> {
        if let Err(problems) = self.parses(tests, job)? {
            return Ok(Err(problems));
        }
        if helpers == Helpers::Lent {
            let problems = misfits(&code.code, &code.unit.sources, tests);
            if !problems.is_empty() {
                return Ok(Err(Problems(problems)));
            }
        }
        let mut place = code.code.clone();
        for needed in &code.unit.sources {
            place.classes.entry(needed.path.clone()).or_insert_with(|| needed.text.clone());
        }
        // No file of the code can stand in for one of the tests', but the file under test may hold its own tests.
        for test in tests.iter().filter(|test| test.path != code.file || test.text != code.text()) {
            place.classes.remove(&test.path);
            place.target_classes.retain(|path| *path != test.path);
        }
        let mut classes: Classes = tests.iter().map(|test| (test.path.clone(), test.text.clone())).collect();
        if helpers == Helpers::Lent && !classes.keys().chain(place.classes.keys()).any(|path| is_helper(path)) {
            classes.insert(HELPER_NAME.into(), HELPER.into());
        }
        let ids = TestId::in_order(tests.iter().filter(|test| holds_tests(test)).map(name_of));
        Ok(Ok(Suite::new(place, classes, ids)))
    }

    /// No file depends on how another was built, so each has the same empty shape.
    fn build(&self, sources: &[Source], _: &[PathBuf], out: &Path, job: &Job) -> Compiles<BTreeMap<String, BuiltFile>> {
        if let Err(problems) = self.parses(sources, job)? {
            return Ok(Err(problems));
        }
        for source in sources {
            let path = out.join(self.built_path(&source.path));
            let written =
                path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, &source.text));
            written.map_err(|error| disk::explain("write to", &path, &error))?;
        }
        let built = |path: &String| (path.clone(), BuiltFile { classes: vec![path.clone()], ..BuiltFile::default() });
        Ok(Ok(sources.iter().map(|source| built(&source.path)).collect()))
    }

    /// With another ending, so that neither an editor nor pytest takes the copy for the student's file.
    fn built_path(&self, class: &str) -> PathBuf {
        format!("{class}.built").into()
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

fn is_helper(path: &str) -> bool {
    path.rsplit('/').next() == Some(HELPER_NAME)
}

fn holds_tests(source: &Source) -> bool {
    let is_support = is_helper(&source.path) || source.path.rsplit('/').next() == Some("conftest.py");
    !is_support && SIGNS_OF_TESTS.iter().any(|sign| source.text.contains(sign))
}

fn name_of(source: &Source) -> String {
    match source.types.first() {
        Some(name) if source.package.is_empty() => name.clone(),
        Some(name) => format!("{}.{name}", source.package),
        None => module_name(&source.path),
    }
}
