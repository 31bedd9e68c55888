//! The place where a test class is compiled and run, to see that a new version behaves as the old one did.

use crate::method::{TestMethod, callee};
use anyhow::Result;
use hunch_engine::{Engine, Interruption, TIMEOUT, Target, looks_like_a_test};
use hunch_java::{Bug, Classes, Code, LineCoverage, Problem, Project, Source, Status, TestId, Unit};
use hunch_syntax::Outline;
use hunch_system::Job;
use std::cell::OnceCell;
use std::collections::BTreeSet;

const MOST_BUGS: usize = 80;
const MOST_SOURCE: usize = 170;

pub struct Bench<'a> {
    engine: &'a Engine,
    job: &'a Job,
    /// The test file with everything that it uses.
    whole: Target,
    /// The same without the test file, and with the class under test first. None if it uses no other file.
    tested: Option<Unit>,
    code: Code,
    /// The name and the text of each method and constructor under test, the nearest first.
    members: Vec<(String, String)>,
    bugs: OnceCell<Vec<Bug>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Behaviour {
    pub status: Status,
    /// The failed assertion, or the class of the exception.
    pub failure: Option<String>,
    /// Every probe that fired, which tells each branch taken.
    probes: String,
    lines: Vec<LineCoverage>,
}

impl<'a> Bench<'a> {
    pub fn new(engine: &'a Engine, project: &Project, file: &str, job: &'a Job) -> Result<Bench<'a>> {
        let whole = engine.target(project, file, job)?;
        let mut sources = whole.unit.sources[1..].to_vec();
        let stem = |path: &str| path.rsplit('/').next().unwrap_or(path).trim_end_matches(".java").to_owned();
        sources.sort_by_key(|it| {
            (
                looks_like_a_test(&it.path),
                !stem(file).contains(&stem(&it.path)),
                std::cmp::Reverse(it.path.len() * usize::from(stem(file).contains(&stem(&it.path)))),
            )
        });
        let members = |source: &Source| {
            let named = |it: hunch_syntax::Method| {
                let name =
                    if it.name == "<init>" { it.class.rsplit(['.', '$']).next().unwrap_or_default() } else { &it.name };
                (name.to_owned(), source.text[it.range].to_owned())
            };
            Outline::of(&source.text).methods.into_iter().map(named).collect::<Vec<_>>()
        };
        let members = sources.iter().filter(|source| !looks_like_a_test(&source.path)).flat_map(members).collect();
        let tested = sources.first().map(|first| first.path.clone()).map(|target| Unit {
            target,
            sources,
            optional: Vec::new(),
            ..whole.unit.clone()
        });
        let mut code = whole.code.clone();
        let own = std::mem::take(&mut code.target_classes);
        code.classes.retain(|name, _| !own.contains(name));
        code.target_classes = code.classes.keys().cloned().collect();
        Ok(Bench { engine, job, whole, tested, code, members, bugs: OnceCell::new() })
    }

    pub fn target(&self) -> &Target {
        &self.whole
    }

    /// The name of the class under test.
    pub fn subject(&self) -> &str {
        self.tested.as_ref().and_then(|unit| unit.sources[0].types.first()).map_or("", String::as_str)
    }

    pub fn is_ours(&self, name: &str) -> bool {
        self.members.iter().any(|(known, _)| known == name)
    }

    /// The declarations of that name with so many parameters.
    pub fn declared(&self, name: &str, count: usize) -> Option<(Vec<String>, &str)> {
        self.members.iter().filter(|(known, _)| known == name).find_map(|(_, text)| {
            let tree = hunch_syntax::Tree::parse(&format!("class {name} {{ {text} }}"));
            let params = tree.root().all("formal_parameters").into_iter().next()?.children();
            (params.len() == count)
                .then(|| (params.iter().map(|it| it.part("name").to_owned()).collect(), text.as_str()))
        })
    }

    /// The start of the source of the method that a test is about.
    pub fn source_for(&self, test: &TestMethod) -> String {
        let call = test.focus(|name| self.is_ours(name));
        let text = call
            .and_then(|call| self.declared(callee(call), crate::method::arguments(call).len()))
            .map_or("", |(_, text)| text);
        let words = text.split_whitespace().filter(|word| !["public", "final", "@Override"].contains(word));
        words
            .scan(0, |length, word| (*length < MOST_SOURCE).then(|| *length += word.len() + 1).map(|()| word))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// A compile error, with the declarations that it names.
    pub fn explained(&self, problem: &Problem) -> String {
        let words: Vec<_> = problem.compiler.split(|c: char| !c.is_alphanumeric()).collect();
        let named = self
            .members
            .iter()
            .filter(|(name, _)| words.contains(&name.as_str()))
            .filter_map(|(_, text)| text.split('{').next());
        named.take(2).fold(problem.compiler.lines().next().unwrap_or_default().into(), |all: String, line| {
            format!("{all}\n{}", line.trim())
        })
    }

    pub fn compile(&self, text: &str) -> Result<Result<Classes, Problem>> {
        let source = Source { text: text.into(), ..self.whole.unit.sources[0].clone() };
        let compiled = match &self.tested {
            Some(tested) => self.engine.service()?.compile_tests(tested, &[source], &[], self.job)?,
            None => self
                .engine
                .service()?
                .compile(&Unit { sources: vec![source], ..self.whole.unit.clone() }, self.job)?
                .map(|it| it.classes),
        };
        let is_new = |name: &String| !self.code.classes.contains_key(name);
        Ok(compiled
            .map(|classes| classes.into_iter().filter(|(name, _)| is_new(name)).collect())
            .map_err(|mut errors| errors.swap_remove(0).into()))
    }

    pub fn behaviour(&self, classes: &Classes, test: &TestId) -> Result<Behaviour> {
        let ran =
            self.engine.workers()?.run(&self.code, classes, std::slice::from_ref(test), TIMEOUT, self.job, |_| {})?;
        let result = ran.results.into_iter().next().unwrap_or_default();
        let failure =
            result.assertion.or(result.thrown.map(|thrown| thrown.class)).filter(|_| result.status != Status::Passed);
        Ok(Behaviour { status: result.status, failure, probes: result.coverage.probes, lines: result.coverage.lines })
    }

    /// The ids of the bugs, planted in the class under test, on which a passing test fails.
    pub fn caught(&self, classes: &Classes, test: &TestId) -> Result<BTreeSet<String>> {
        let Some(tested) = &self.tested else { return Ok(BTreeSet::new()) };
        if self.bugs.get().is_none() {
            let planted = self.engine.service()?.mutate(tested, Some(MOST_BUGS), self.job)?;
            let _ = self.bugs.set(
                planted
                    .map_err(|errors| Interruption::CodeError(errors.into_iter().map(Problem::from).collect()))?
                    .bugs,
            );
        }
        let bugs = self.bugs.get().map_or(&[][..], Vec::as_slice);
        let is_planted = |name: &&String| {
            bugs.iter().any(|bug| bug.classes.keys().any(|it| it.split('$').next() == name.split('$').next()))
        };
        let code = Code {
            target_classes: self.code.classes.keys().filter(is_planted).cloned().collect(),
            ..self.code.clone()
        };
        self.engine.bugs_caught(&code, classes, test, bugs, &self.job.silent())
    }
}
