//! Running everything again: the cards, and the test classes that are in the project.

use crate::or_reply;
use crate::own_tests::OwnTests;
use crate::reply::Reply;
use crate::saved::{self, Author};
use crate::stored_board::StoredBoard;
use crate::trial::run_cards;
use crate::view::{Board, Coverage, OwnTest};
use crate::workspace::Workspace;
use anyhow::Result;
use hunch_language::paths::stem;
use hunch_language::{Code, Covered, OwnTestClass, Problem, Project};
use hunch_system::Job;
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::Path;

/// What `hunch run` found, in the order run.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Ran {
    pub tests: Vec<OwnTest>,
    /// Of all the files under test together. `lines` is filled only when there is just one.
    pub coverage: Option<Coverage>,
    /// Errors in files of a folder whose tests therefore could not run.
    pub problems: Vec<Problem>,
    pub notices: Vec<String>,
    /// What each file under test was compiled to, and the probes of its tests.
    #[serde(skip)]
    pub covered: Vec<(Code, Vec<String>)>,
    #[serde(skip)]
    pub counts: Covered,
}

impl Ran {
    /// Adds the results in another language. `covered` stays this one's, since only its language can read it.
    pub fn absorb(&mut self, other: &Ran) {
        self.tests.extend_from_slice(&other.tests);
        self.problems.extend_from_slice(&other.problems);
        self.add_counts(&other.counts);
        self.counts.lines.clear();
        self.coverage = Some(Coverage::from(&self.counts));
    }

    fn add_counts(&mut self, more: &Covered) {
        self.counts.lines_covered += more.lines_covered;
        self.counts.lines_total += more.lines_total;
        self.counts.branches_covered += more.branches_covered;
        self.counts.branches_total += more.branches_total;
    }
}

pub fn run_all(workspace: &Workspace, file: &str, job: &Job) -> Result<Reply<Board>> {
    let (project, target) = (&workspace.project, or_reply!(workspace.target(file, job)?));
    let mut cards = workspace.cards(file)?;
    run_cards(&target, &mut cards, job)?;
    let mut own = OwnTests::default();
    own.gather(project, &target, &tests_about(project, file)?, job)?;
    let broken = own.problems.iter().map(|problem| OwnTest {
        name: stem(&problem.file).into(),
        outcome: "outdated".into(),
        detail: Some(format!("Line {}: {}", problem.line, problem.message)),
        ..OwnTest::default()
    });
    let tests = own.run(job)?.tests.into_iter().chain(broken).collect();
    workspace.replace_cards(&target, cards, Some(tests), job).map(Reply::done)
}

/// `path` is a source file, a test class or a folder. Nothing in the project is changed.
pub fn run(workspace: &Workspace, path: &Path, job: &Job) -> Result<Reply<Ran>> {
    let (project, mut ran, mut subjects) = (&workspace.project, Ran::default(), Vec::new());
    for (file, (with_cards, classes)) in to_run(project, path)? {
        let target = match workspace.target(&file, job)? {
            Ok(target) => target,
            Err(problems) => {
                ran.problems.extend(problems.0);
                continue;
            }
        };
        let stored = StoredBoard::load(project, &file)?;
        let (mut cards, saved_in) =
            (if with_cards { stored.cards } else { Vec::new() }, stored.test_file.unwrap_or(file));
        let results = run_cards(&target, &mut cards, job)?;
        ran.tests.extend(cards.iter().zip(results).map(|(card, result)| OwnTest {
            name: format!("{}.{}", stem(&saved_in), card.test.name),
            outcome: card.verdict.outcome.word().into(),
            detail: Some(card.verdict.summary.clone()),
            class: target.beside(stem(&saved_in)),
            elapsed_ms: result.map_or(0, |result| result.elapsed_ms),
            against_brief: card.view().is_against_brief(),
        }));
        subjects.push((target, classes, cards.into_iter().map(|card| card.probes).collect::<Vec<_>>()));
    }
    let mut own = OwnTests::default();
    for (target, classes, _) in &subjects {
        own.gather(project, target, classes, job)?;
    }
    let mut results = own.run(job)?;
    ran.tests.append(&mut results.tests);
    ran.problems.append(&mut own.problems);
    for (target, _, of_cards) in &subjects {
        let probes = [results.probes.remove(&target.file).unwrap_or_default(), of_cards.clone()].concat();
        let counts = target.language.coverage(&target.code, &probes, job)?;
        ran.add_counts(&counts);
        ran.counts.lines = if subjects.len() == 1 { counts.lines } else { Vec::new() };
        ran.covered.push((target.code.clone(), probes));
    }
    if ran.tests.is_empty() && !ran.problems.is_empty() {
        return Ok(Reply::CodeError { problems: ran.problems });
    }
    if ran.tests.is_empty() {
        ran.notices.push("There are no tests here yet. `hunch check FILE \"your belief\"` makes one.".into());
    }
    ran.coverage = (!subjects.is_empty()).then(|| Coverage::from(&ran.counts));
    Ok(Reply::done(ran))
}

/// For each file under test, whether to run its cards, and its test classes.
fn to_run(project: &Project, path: &Path) -> Result<BTreeMap<String, (bool, Vec<OwnTestClass>)>> {
    let (chosen, files, all) = (project.relative(path)?, project.files()?, project.own_tests(None)?);
    let mut plan = BTreeMap::<_, (bool, Vec<_>)>::new();
    if !path.is_dir() && !all.iter().any(|test| test.file == chosen) {
        plan.insert(chosen.clone(), (true, tests_about(project, &chosen)?));
        return Ok(plan);
    }
    let is_chosen = |file: &str| Path::new(file).starts_with(&chosen);
    let mut stand_ins = Vec::new();
    for file in files.iter().filter(|file| is_chosen(file)) {
        let stored = StoredBoard::load(project, file)?;
        if !stored.cards.is_empty() {
            plan.entry(file.clone()).or_default().0 = true;
            stand_ins.extend(stored.test_file.filter(|saved| saved::author(project, saved) == Author::Hunch));
        }
    }
    for test in all.into_iter().filter(|test| !stand_ins.contains(&test.file)) {
        let subject = subject_of(project, &test, &files)?;
        if is_chosen(&test.file) || is_chosen(&subject) {
            plan.entry(subject).or_default().1.push(test);
        }
    }
    Ok(plan)
}

/// The test classes about `file`, without the one that only repeats its cards.
pub fn tests_about(project: &Project, file: &str) -> Result<Vec<OwnTestClass>> {
    let repeats =
        StoredBoard::load(project, file)?.test_file.filter(|saved| saved::author(project, saved) == Author::Hunch);
    let (files, naming) = (project.files()?, project.own_tests(Some(file))?);
    let is_about = |test: &OwnTestClass| match saved::subject(project, &test.file, &files) {
        Some(subject) => subject == file,
        None => naming.contains(test) || test.file == file,
    };
    Ok(project
        .own_tests(None)?
        .into_iter()
        .filter(|test| Some(&test.file) != repeats.as_ref() && is_about(test))
        .collect())
}

/// The file that a test class is about: the one that it is named after, or else the first that it uses.
pub fn subject_of(project: &Project, test: &OwnTestClass, files: &[String]) -> Result<String> {
    if let Some(subject) = saved::subject(project, &test.file, files) {
        return Ok(subject.clone());
    }
    if test.is_inline {
        return Ok(test.file.clone());
    }
    let unit = project.unit(&test.file)?;
    let used: Vec<_> = unit.sources[1..]
        .iter()
        .map(|source| &source.path)
        .filter(|path| !project.language.looks_like_a_test(path))
        .collect();
    let namesake = used.iter().filter(|path| stem(&test.file).contains(stem(path))).max_by_key(|path| stem(path).len());
    Ok(namesake.or(used.first()).map_or(test.file.clone(), |path| path.to_string()))
}
