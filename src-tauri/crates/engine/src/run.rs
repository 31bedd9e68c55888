//! Running everything again: the cards, and the JUnit classes that are in the project.

use crate::board::Sheet;
use crate::files::{looks_like_a_test, stem};
use crate::own_tests::OwnTests;
use crate::saved::{self, Author};
use crate::{Board, Coverage, Engine, Interruption, OwnTest, Ran, Reply, reply};
use anyhow::Result;
use hunch_java::{OwnTestClass, Project};
use hunch_system::Job;
use std::collections::BTreeMap;
use std::path::Path;

impl Engine {
    pub fn run_all(&self, project: &Project, file: &str, job: &Job) -> Result<Reply<Board>> {
        reply(|| {
            let target = self.target(project, file, job)?;
            let mut cards = self.cards(project, file)?;
            self.run_cards(&target, &mut cards, job)?;
            let mut own = OwnTests::default();
            self.gather_own(project, &target, &self.own_tests(project, file)?, &mut own, job)?;
            let broken = own.problems.iter().map(|problem| OwnTest {
                name: stem(&problem.file).into(),
                outcome: "outdated".into(),
                detail: Some(format!("Line {}: {}", problem.line, problem.message)),
                ..OwnTest::default()
            });
            let tests = self.run_own(&own, job)?.tests.into_iter().chain(broken).collect();
            self.replace_cards(project, &target, cards, Some(tests), job)
        })
    }

    /// `path` is a source file, a test class or a folder. Nothing in the project is changed.
    pub fn run(&self, project: &Project, path: &Path, job: &Job) -> Result<Reply<Ran>> {
        reply(|| {
            let (mut ran, mut subjects) = (Ran::default(), Vec::new());
            for (file, (with_cards, classes)) in self.to_run(project, path)? {
                let target = match self.target(project, &file, job).map_err(anyhow::Error::downcast) {
                    Ok(target) => target,
                    Err(Ok(Interruption::CodeError(problems))) => {
                        ran.problems.extend(problems);
                        continue;
                    }
                    Err(Ok(other)) => return Err(other.into()),
                    Err(Err(error)) => return Err(error),
                };
                let mut cards = if with_cards { self.cards(project, &file)? } else { Vec::new() };
                let results = self.run_cards(&target, &mut cards, job)?;
                let saved_in = Sheet::load(project, &file)?.test_file.unwrap_or(file);
                ran.tests.extend(cards.iter().zip(results).map(|(card, result)| OwnTest {
                    name: format!("{}.{}", stem(&saved_in), card.test.name),
                    outcome: card.verdict.outcome.word().into(),
                    detail: Some(card.verdict.summary.clone()),
                    class: target.beside(stem(&saved_in)),
                    elapsed_ms: result.map_or(0, |result| result.elapsed_ms),
                }));
                subjects.push((target, classes, cards.into_iter().map(|card| card.probes).collect::<Vec<_>>()));
            }
            let mut own = OwnTests::default();
            for (target, classes, _) in &subjects {
                self.gather_own(project, target, classes, &mut own, job)?;
            }
            let mut results = self.run_own(&own, job)?;
            ran.tests.append(&mut results.tests);
            ran.problems.append(&mut own.problems);
            let mut total = hunch_java::Coverage::default();
            for (target, _, of_cards) in &subjects {
                let probes = [results.probes.remove(&target.file).unwrap_or_default(), of_cards.clone()].concat();
                let counts = self.workers()?.coverage(&target.code, &probes, job)?;
                total.lines_covered += counts.lines_covered;
                total.lines_total += counts.lines_total;
                total.branches_covered += counts.branches_covered;
                total.branches_total += counts.branches_total;
                total.lines = if subjects.len() == 1 { counts.lines } else { Vec::new() };
                ran.covered.push((target.code.clone(), probes));
            }
            if ran.tests.is_empty() && !ran.problems.is_empty() {
                return Err(Interruption::CodeError(ran.problems).into());
            }
            if ran.tests.is_empty() {
                ran.notices.push("There are no tests here yet. `hunch check FILE \"your belief\"` makes one.".into());
            }
            ran.coverage = (!subjects.is_empty()).then(|| Coverage::from(&total));
            Ok(ran)
        })
    }

    /// Whether a test class about `file` compiles as it is saved.
    pub fn compiles(&self, project: &Project, file: &str, test_file: &str, job: &Job) -> Result<bool> {
        let test = OwnTestClass { file: test_file.into(), class: stem(test_file).into() };
        Ok(self.compile_own(project, &self.target(project, file, job)?, &test, job)?.is_ok())
    }

    /// For each file under test, whether to run its cards, and its JUnit classes.
    fn to_run(&self, project: &Project, path: &Path) -> Result<BTreeMap<String, (bool, Vec<OwnTestClass>)>> {
        let (chosen, files, all) = (project.relative(path)?, project.files()?, project.own_tests(None)?);
        let mut plan = BTreeMap::<_, (bool, Vec<_>)>::new();
        if !path.is_dir() && !all.iter().any(|test| test.file == chosen) {
            plan.insert(chosen.clone(), (true, self.own_tests(project, &chosen)?));
            return Ok(plan);
        }
        let is_chosen = |file: &str| Path::new(file).starts_with(&chosen);
        let mut stand_ins = Vec::new();
        for file in files.iter().filter(|file| is_chosen(file)) {
            let sheet = Sheet::load(project, file)?;
            if !sheet.cards.is_empty() {
                plan.entry(file.clone()).or_default().0 = true;
                stand_ins.extend(sheet.test_file.filter(|saved| saved::author(project, saved) == Author::Hunch));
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

    /// The JUnit classes about `file`, without the one that only repeats its cards.
    pub(crate) fn own_tests(&self, project: &Project, file: &str) -> Result<Vec<OwnTestClass>> {
        let repeats =
            Sheet::load(project, file)?.test_file.filter(|saved| saved::author(project, saved) == Author::Hunch);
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
}

/// The file that a JUnit class is about: the one that it is named after, or else the first that it uses.
fn subject_of(project: &Project, test: &OwnTestClass, files: &[String]) -> Result<String> {
    if let Some(subject) = saved::subject(project, &test.file, files) {
        return Ok(subject.clone());
    }
    let unit = project.unit(&test.file)?;
    let used: Vec<_> =
        unit.sources[1..].iter().map(|source| &source.path).filter(|path| !looks_like_a_test(path)).collect();
    let namesake = used.iter().filter(|path| stem(&test.file).contains(stem(path))).max_by_key(|path| stem(path).len());
    Ok(namesake.or(used.first()).map_or(test.file.clone(), |path| path.to_string()))
}
