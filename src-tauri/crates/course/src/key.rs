//! An exercise compiled for marking: its solution, its hidden tests and its buggy versions.

use crate::archive;
use crate::pack::Exercise;
use anyhow::{Context, Result, anyhow};
use hunch_language::{
    Code, Compiles, Helpers, Language, Private, Problem, Problems, Source, Status, Suite, TestOutcome, Unit,
};
use hunch_system::Job;
use hunch_workspace::Target;
use std::path::Path;
use std::sync::Arc;

/// Cutting out one error can uncover the next.
const MOST_ROUNDS: usize = 20;

pub struct Key {
    pub reference: Target,
    /// What the hidden tests did on the solution.
    pub results: Vec<TestOutcome>,
    pub bugs: Vec<(String, Target)>,
}

/// Tests compiled against the version of the code that they are to run on.
pub struct Fitted {
    pub suite: Suite,
    /// The first error, if some of the tests had to be cut down to compile.
    pub misfit: Option<Problem>,
}

#[derive(Default)]
pub struct Outcomes {
    /// Without the tests that were skipped.
    pub tests: Vec<TestOutcome>,
    pub probes: Vec<String>,
}

/// The unit of `sources[at]`.
pub fn unit(sources: &[Source], at: usize) -> Unit {
    let mut sources = sources.to_vec();
    sources[..=at].rotate_right(1);
    Unit { target: sources[0].path.clone(), sources, ..Unit::default() }
}

/// Every one of `sources`, as one target that runs where `place` does.
pub fn compile(language: &Arc<dyn Language>, sources: &[Source], place: &Code, job: &Job) -> Compiles<Target> {
    let mut whole: Option<Target> = None;
    for at in 0..sources.len() {
        let target = match Target::compile(language, unit(sources, at), place.clone(), Private::default(), job)? {
            Ok(target) => target,
            problems => return Ok(problems),
        };
        match &mut whole {
            Some(Target { compiled, .. }) => {
                compiled.code.classes.extend(target.compiled.code.classes);
                compiled.code.target_classes.extend(target.compiled.code.target_classes);
            }
            None => whole = Some(target),
        }
    }
    let mut whole = whole.context("There is no source file")?;
    whole.compiled.code.sources = sources.iter().map(|source| (source.path.clone(), source.text.clone())).collect();
    Ok(Ok(whole))
}

impl Fitted {
    /// A test that uses something which `target` lacks will fail.
    pub fn compile(language: &dyn Language, target: &Target, sources: &[Source], job: &Job) -> Result<Fitted> {
        let (mut sources, mut misfit) = (sources.to_vec(), None);
        for _ in 0..MOST_ROUNDS {
            if sources.is_empty() {
                break;
            }
            let problems = match language.compile_tests(target, &sources, Helpers::Lent, job)? {
                Ok(suite) => return Ok(Fitted { suite, misfit }),
                Err(problems) => problems,
            };
            misfit = misfit.or(Some(problems.first().clone()));
            let before = sources.clone();
            sources.retain_mut(|source| {
                let its: Vec<_> = problems.0.iter().filter(|problem| problem.file == source.path).collect();
                let fitted = language.cut_down(&source.text, &its);
                let is_usable = its.is_empty() || fitted != source.text;
                *source = language.source(&source.path, &fitted);
                is_usable
            });
            if sources == before {
                break;
            }
        }
        Ok(Fitted { suite: Suite::new(target.code.clone(), Default::default(), Vec::new()), misfit })
    }

    /// Without coverage, which would slow the code and so eat into a test's own timeout.
    pub fn unmeasured(mut self) -> Fitted {
        self.suite.code.target_classes.clear();
        self
    }

    pub fn run(&self, language: &dyn Language, job: &Job) -> Result<Outcomes> {
        let mut tests = Vec::new();
        let probes = language.run_together(&self.suite, job, &mut |outcome| {
            tests.extend((outcome.status != Status::Skipped).then_some(outcome));
        })?;
        Ok(Outcomes { tests, probes: probes.into_iter().map(|(_, probes)| probes).collect() })
    }
}

impl Key {
    /// Code runs in `stage`, an empty folder, and so can read the exercise's data and nothing else.
    pub fn of(exercise: &Exercise, stage: &Path, job: &Job) -> Result<Key> {
        let language = &exercise.language;
        // A worker serves one folder, so exercises without data share one.
        let project =
            if exercise.data.is_empty() { stage.join("empty") } else { stage.join("data").join(&exercise.id) };
        std::fs::create_dir_all(&project)?;
        archive::unpack(&exercise.data, &project)?;
        let place = Code { project, data_files: exercise.data.keys().cloned().collect(), ..Code::default() };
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
        let mut bugs = Vec::new();
        for (name, sources) in &exercise.bugs {
            bugs.push((name.clone(), compiled(&format!("bugs/{name}"), sources)?));
        }
        Ok(Key { reference, results, bugs })
    }
}
