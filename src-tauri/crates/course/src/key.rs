//! An exercise compiled for marking: its solution, its hidden tests and its buggy versions.

use crate::archive;
use crate::pack::Exercise;
use anyhow::{Context, Result, anyhow};
use hunch_case::java::Dialect;
use hunch_engine::{Engine, Interruption, TIMEOUT, Target};
use hunch_java::{Classes, Code, Problem, Ran, Source, Status, TestId, TestResult, Unit};
use hunch_system::Job;
use std::path::Path;

/// Code that does not compile is an outcome here, and not a failure.
pub type Compiles<T> = Result<Result<T, Problem>>;

pub struct Key {
    pub reference: Target,
    pub hidden: Suite,
    /// What the hidden tests did on the solution.
    pub results: Vec<TestResult>,
    pub bugs: Vec<(String, Classes)>,
}

#[derive(Default)]
pub struct Suite {
    pub classes: Classes,
    pub tests: Vec<TestId>,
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
    Ok(Ok(whole.context("There is no Java file")?))
}

impl Suite {
    /// Hunch's helpers stand in for any that `sources` do not bring.
    pub fn compile(engine: &Engine, target: &Target, sources: &[Source], job: &Job) -> Compiles<Suite> {
        if sources.is_empty() {
            return Ok(Ok(Suite::default()));
        }
        let mut helpers = target.helpers();
        helpers.retain(|helper| {
            !sources.iter().chain(&target.unit.sources).any(|own| own.types.contains(&helper.types[0]))
        });
        let tests = sources.iter().flat_map(Source::test_classes).map(|class| TestId { class, method: None }).collect();
        Ok(match engine.service()?.compile_tests(&target.unit, sources, &helpers, job)? {
            Ok(mut classes) => {
                let is_tests = |name: &str| sources.iter().any(|source| declares(source, name));
                classes.retain(|name, _| is_tests(name) || !target.code.classes.contains_key(name));
                Ok(Suite { classes, tests })
            }
            Err(mut errors) => Err(errors.swap_remove(0).into()),
        })
    }

    /// No class of `code` can stand in for one of the tests'.
    pub fn run(&self, engine: &Engine, code: &Code, job: &Job) -> Result<Ran> {
        if self.tests.is_empty() {
            return Ok(Ran::default());
        }
        let mut code = code.clone();
        code.classes.retain(|name, _| !self.classes.contains_key(name));
        code.target_classes.retain(|name| !self.classes.contains_key(name));
        let mut ran = engine.workers()?.run(&code, &self.classes, &self.tests, TIMEOUT, job, |_| {})?;
        ran.results.retain(|result| result.status != Status::Skipped);
        Ok(ran)
    }
}

fn declares(source: &Source, binary_name: &str) -> bool {
    let (package, name) = binary_name.rsplit_once('.').unwrap_or(("", binary_name));
    package == source.package && source.types.iter().any(|own| Some(own.as_str()) == name.split('$').next())
}

/// `code` with another version's classes in place of its own.
pub fn swapped(code: &Code, classes: &Classes) -> Code {
    let mut code = Code { target_classes: Vec::new(), ..code.clone() };
    code.classes.extend(classes.clone());
    code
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
        let hidden = Suite::compile(engine, &reference, &exercise.tests, job)?.map_err(|it| broken("a test", it))?;
        let results = hidden.run(engine, &reference.code, job)?.results;
        let mut bugs = Vec::new();
        for (name, sources) in &exercise.bugs {
            let version = compile(engine, sources, &place, job)?.map_err(|it| broken(&format!("bugs/{name}"), it))?;
            bugs.push((name.clone(), version.code.classes));
        }
        Ok(Key { reference, hidden, results, bugs })
    }
}
