//! Compiling as much as will compile, of some code and of the tests for it.

use anyhow::{Context, Result};
use hunch_language::paths::stem;
use hunch_language::{
    Code, Compiles, Helpers, Language, Private, Problem, Problems, Source, Status, Suite, TestOutcome, Unit,
};
use hunch_system::Job;
use hunch_workspace::Target;
use std::sync::Arc;

/// Cutting out one error can uncover the next.
const MOST_ROUNDS: usize = 20;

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

pub fn is_compiled(target: &Target, source: &Source) -> bool {
    let full = |class: &str| format!("{}.{class}", source.package).trim_start_matches('.').to_owned();
    let classes = source.types.iter().map(String::as_str).chain([stem(&source.path)]);
    let mut names = classes.map(full).chain([source.path.clone()]);
    target.code.sources.contains_key(&source.path) && names.any(|name| target.code.classes.contains_key(&name))
}

/// As many of the first `roots` of `sources` as compile, with what they need of the rest, and the first error of each other.
pub fn compile_most(
    language: &Arc<dyn Language>,
    mut sources: Vec<Source>,
    mut roots: usize,
    place: &Code,
    job: &Job,
) -> Result<(Option<Target>, Vec<Problem>)> {
    let (mut problems, mut sound) = (Vec::new(), Vec::new());
    while roots > 0 {
        let unit = Unit { optional: sources[1..roots].iter().map(|it| it.path.clone()).collect(), ..unit(&sources, 0) };
        let texts = sources.iter().map(|source| (source.path.clone(), source.text.clone())).collect();
        match Target::compile(language, unit, Code { sources: texts, ..place.clone() }, Private::default(), job)? {
            Ok(mut target) => {
                sound.push(sources[0].path.clone());
                // The compiler says why it left a file out only when that file is the target.
                if let Some(at) =
                    sources[..roots].iter().position(|it| !is_compiled(&target, it) && !sound.contains(&it.path))
                {
                    sources[..=at].rotate_right(1);
                    continue;
                }
                target.compiled.code.target_classes = target.code.classes.keys().cloned().collect();
                return Ok((Some(target), problems));
            }
            Err(found) => {
                problems.push(found.first().clone());
                sources.remove(0);
                roots -= 1;
            }
        }
    }
    Ok((None, problems))
}

/// Every one of `sources`, as one target that runs where `place` does.
pub fn compile(language: &Arc<dyn Language>, sources: &[Source], place: &Code, job: &Job) -> Compiles<Target> {
    let (target, problems) = compile_most(language, sources.to_vec(), sources.len(), place, job)?;
    Ok(if problems.is_empty() { Ok(target.context("There is no source file")?) } else { Err(Problems(problems)) })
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
