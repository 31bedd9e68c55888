//! An exercise compiled for marking: its solution, its hidden tests and its buggy versions.

use crate::pack::Exercise;
use crate::{archive, fitting};
use anyhow::{Context, Result, anyhow};
use hunch_case::java::Dialect;
use hunch_engine::{Engine, Interruption, Target};
use hunch_java::{Classes, Code, Diagnostic, Problem, Source, Status, TestId, TestOutcome, TestSuite, Unit};
use hunch_system::Job;
use std::path::Path;

/// Cutting out one error can uncover the next.
const MOST_ROUNDS: usize = 20;

/// Code that does not compile is an outcome here, and not a failure.
pub type Compiles<T> = Result<Result<T, Problem>>;

pub struct Key {
    pub reference: Target,
    /// What the hidden tests did on the solution.
    pub results: Vec<TestOutcome>,
    pub bugs: Vec<(String, Target)>,
}

#[derive(Default)]
pub struct Suite {
    pub classes: Classes,
    pub tests: Vec<TestId>,
    /// The first error, if some of the tests had to be cut down to compile.
    pub misfit: Option<Problem>,
}

#[derive(Default)]
pub struct Ran {
    /// Without the tests that were skipped.
    pub outcomes: Vec<TestOutcome>,
    pub probes: Vec<String>,
}

pub fn described(problem: &Problem) -> String {
    format!("{}, line {}: {}", problem.file, problem.line, problem.message.lines().next().unwrap_or_default())
}

/// The unit of `sources[at]`.
pub fn unit(sources: &[Source], at: usize) -> Unit {
    let mut sources = sources.to_vec();
    sources[..=at].rotate_right(1);
    Unit { target: sources[0].path.clone(), sources, ..Unit::default() }
}

/// Every one of `sources`, as one target that runs where `place` does.
pub fn compile(engine: &Engine, sources: &[Source], place: &Code, job: &Job) -> Compiles<Target> {
    let mut whole: Option<Target> = None;
    for at in 0..sources.len() {
        match engine.compile(unit(sources, at), place.clone(), Dialect::default(), job).map_err(anyhow::Error::downcast)
        {
            Ok(target) => match &mut whole {
                Some(whole) => {
                    whole.code.classes.extend(target.code.classes);
                    whole.code.target_classes.extend(target.code.target_classes);
                }
                None => whole = Some(target),
            },
            Err(Ok(Interruption::CodeError(mut problems))) => return Ok(Err(problems.swap_remove(0))),
            Err(Ok(other)) => return Err(other.into()),
            Err(Err(error)) => return Err(error),
        }
    }
    let mut whole = whole.context("There is no Java file")?;
    whole.code.sources = sources.iter().map(|source| (source.path.clone(), source.text.clone())).collect();
    Ok(Ok(whole))
}

impl Suite {
    /// Always against the version that the tests are to run on. A test that uses something it lacks will fail.
    pub fn compile(engine: &Engine, target: &Target, sources: &[Source], job: &Job) -> Result<Suite> {
        let (mut sources, mut misfit) = (sources.to_vec(), None);
        for _ in 0..MOST_ROUNDS {
            let errors = match Suite::compile_whole(engine, target, &sources, job)? {
                Ok(suite) => return Ok(Suite { misfit, ..suite }),
                Err(errors) => errors,
            };
            misfit = misfit.or(errors.first().cloned().map(Problem::from));
            let before = sources.clone();
            sources.retain_mut(|source| {
                let its: Vec<_> = errors.iter().filter(|error| error.file == source.path).collect();
                let fitted = fitting::without(&source.text, &its);
                let is_usable = its.is_empty() || fitted != source.text;
                *source = if its.is_empty() { source.clone() } else { Source::new(&source.path, &fitted) };
                is_usable
            });
            if sources == before {
                break;
            }
        }
        Ok(Suite { misfit, ..Suite::default() })
    }

    /// Hunch's helpers stand in for any that `sources` do not bring.
    fn compile_whole(
        engine: &Engine,
        target: &Target,
        sources: &[Source],
        job: &Job,
    ) -> Result<Result<Suite, Vec<Diagnostic>>> {
        if sources.is_empty() {
            return Ok(Ok(Suite::default()));
        }
        let mut helpers = target.helpers();
        helpers.retain(|helper| {
            !sources.iter().chain(&target.unit.sources).any(|own| own.types.contains(&helper.types[0]))
        });
        Ok(engine.service()?.compile_tests(&target.unit, sources, &helpers, job)?.map(|mut classes| {
            let is_tests = |name: &str| sources.iter().any(|source| declares(source, name));
            classes.retain(|name, _| is_tests(name) || !target.code.classes.contains_key(name));
            // JUnit knows best which of them hold tests.
            let tests = TestId::in_order(classes.keys().filter(|name| is_tests(name) && !name.contains('$')).cloned());
            Suite { classes, tests, misfit: None }
        }))
    }

    /// No class of `code` can stand in for one of the tests'.
    pub fn run(&self, engine: &Engine, code: &Code, job: &Job) -> Result<Ran> {
        if self.tests.is_empty() {
            return Ok(Ran::default());
        }
        let mut code = code.clone();
        code.classes.retain(|name, _| !self.classes.contains_key(name));
        code.target_classes.retain(|name| !self.classes.contains_key(name));
        let mut outcomes = Vec::new();
        let probes = engine.workers()?.suite(TestSuite::new(&code, &self.classes), &self.tests, job, |outcome| {
            outcomes.extend((outcome.status != Status::Skipped).then_some(outcome));
        })?;
        Ok(Ran { outcomes, probes: probes.into_iter().map(|(_, probes)| probes).collect() })
    }
}

fn declares(source: &Source, binary_name: &str) -> bool {
    let (package, name) = binary_name.rsplit_once('.').unwrap_or(("", binary_name));
    package == source.package && source.types.iter().any(|own| Some(own.as_str()) == name.split('$').next())
}

/// Without coverage, which would slow the code and so eat into a test's own timeout.
pub fn unmeasured(code: &Code) -> Code {
    Code { target_classes: Vec::new(), ..code.clone() }
}

impl Key {
    /// Code runs in `stage`, an empty folder, and so can read the exercise's data and nothing else.
    pub fn of(engine: &Engine, exercise: &Exercise, stage: &Path, job: &Job) -> Result<Key> {
        // A worker serves one folder, so exercises without data share one.
        let project =
            if exercise.data.is_empty() { stage.join("empty") } else { stage.join("data").join(&exercise.id) };
        std::fs::create_dir_all(&project)?;
        archive::unpack(&exercise.data, &project)?;
        let place = Code { project, data_files: exercise.data.keys().cloned().collect(), ..Code::default() };
        engine.workers()?.prepare(&place)?;
        let broken = |part: &str, problem| anyhow!("{}: {part} does not compile. {}", exercise.id, described(&problem));
        let reference = compile(engine, &exercise.solution, &place, job)?.map_err(|it| broken("the solution", it))?;
        let hidden = Suite::compile(engine, &reference, &exercise.tests, job)?;
        if let Some(problem) = hidden.misfit {
            return Err(broken("a test", problem));
        }
        let results = hidden.run(engine, &unmeasured(&reference.code), job)?.outcomes;
        let mut bugs = Vec::new();
        for (name, sources) in &exercise.bugs {
            let version = compile(engine, sources, &place, job)?.map_err(|it| broken(&format!("bugs/{name}"), it))?;
            bugs.push((name.clone(), version));
        }
        Ok(Key { reference, results, bugs })
    }
}
