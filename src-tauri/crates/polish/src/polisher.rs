//! Takes each test through the steps, and keeps a step only if the test still behaves as it did.

use crate::bench::{Behaviour, Bench};
use crate::method::TestMethod;
use crate::prompt::Asker;
use crate::steps::{self, Proposer, Step};
use anyhow::{Result, ensure};
use hunch_engine::{Engine, FileView, Reply, is_saved_by_hunch, reply};
use hunch_java::{Classes, Project, Status, TestId};
use hunch_syntax::Outline;
use hunch_system::Job;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use ts_rs::TS;

pub const MOST_TEST_CHARS: usize = 520;
/// How many expected values may follow new data.
const MOST_FOLLOWED: usize = 5;

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
pub struct Polished {
    pub file: String,
    /// The whole class with every improvement.
    pub source: String,
    pub tests: Vec<PolishedTest>,
    pub counts: Counts,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PolishedTest {
    pub was: String,
    pub name: String,
    pub improved: bool,
    pub before: String,
    pub after: String,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
pub struct Counts {
    pub retries: usize,
    pub timeouts: usize,
    /// Answers of the model that could not be used.
    pub invalid: usize,
    /// Steps.
    pub dropped: usize,
    pub unimproved: usize,
    /// Tests that behaved differently after all their steps, and were put back.
    pub reverted: usize,
}

/// `on` gets the result so far after each test. Nothing is written.
pub fn polish(
    engine: &Engine,
    project: &Project,
    file: &str,
    on: &mut dyn FnMut(&Polished),
    job: &Job,
) -> Result<Reply<Polished>> {
    reply(|| {
        let source = project.read(file)?.text;
        let tests: Vec<_> = Outline::of(&source).methods.into_iter().filter(|method| method.is_test).collect();
        ensure!(!tests.is_empty(), "{file} has no JUnit tests in it. Choose a class whose methods are marked @Test.");
        let bench = Bench::new(engine, project, file, job)?;
        let mut polished = Polished { file: file.into(), source: source.clone(), ..Polished::default() };
        if is_saved_by_hunch(project, file) {
            return crate::cards::rename(engine, project, &bench, polished, on, job);
        }
        let class = file.rsplit('/').next().unwrap_or(file).trim_end_matches(".java");
        let others =
            project.files()?.into_iter().filter(|other| other != file).filter_map(|other| project.read(&other).ok());
        let users: String =
            others.map(|read| read.text).filter(|text| text.contains(&format!("extends {class}"))).collect();
        let mut answers = HashMap::new();
        for (at, test) in tests.iter().enumerate() {
            job.advance("Making the tests readable", at as u64, tests.len() as u64);
            // Each edit is within one test, so the text after this one is as it was.
            let start = test.range.start + polished.source.len() - source.len();
            let (head, tail) = (polished.source[..start].to_owned(), &source[test.range.end..]);
            let mut work = Work {
                engine,
                job,
                bench: &bench,
                class: &test.class,
                head: &head,
                tail,
                subclasses: &users,
                counts: &mut polished.counts,
                answers: &mut answers,
                notes: Vec::new(),
            };
            let before = source[test.range.clone()].to_owned();
            let (after, notes) = (work.improve(&before)?, work.notes);
            polished.counts.unimproved += usize::from(after == before);
            polished.source = format!("{head}{after}{tail}");
            let name = TestMethod::new(&after).name().into();
            polished.tests.push(PolishedTest {
                was: test.name.clone(),
                name,
                improved: after != before,
                before,
                after,
                notes,
            });
            on(&polished);
        }
        Ok(polished)
    })
}

/// Writes the tests that were called `chosen`, or with None all of them. Other edits to the file meanwhile are kept.
pub fn accept(engine: &Engine, project: &Project, polished: &Polished, chosen: Option<&[String]>) -> Result<FileView> {
    let tests =
        polished.tests.iter().filter(|test| test.improved && chosen.is_none_or(|names| names.contains(&test.was)));
    if is_saved_by_hunch(project, &polished.file) {
        crate::cards::accept(engine, project, &polished.file, &tests.collect::<Vec<_>>())?;
        return engine.open_file(project, &polished.file);
    }
    let old = project.read(&polished.file)?.text;
    let mut text = old.clone();
    for test in tests.filter(|test| !old.contains(&test.after)) {
        ensure!(
            text.contains(&test.before),
            "{} has been edited since. Nothing was written. Polish the file again.",
            test.was
        );
        text = text.replacen(&test.before, &test.after, 1);
    }
    if text != old {
        hunch_engine::history::write_text(project, &polished.file, &text, hunch_engine::history::Cause::Polish)?;
    }
    engine.open_file(project, &polished.file)
}

/// One test, and the file's text on both sides of it.
struct Work<'a, 'b> {
    engine: &'a Engine,
    job: &'a Job,
    bench: &'b Bench<'a>,
    class: &'b str,
    head: &'b str,
    tail: &'b str,
    subclasses: &'b str,
    counts: &'b mut Counts,
    answers: &'b mut HashMap<String, String>,
    notes: Vec<String>,
}

/// A version of the test that compiles.
struct Version {
    text: String,
    classes: Classes,
    id: TestId,
}

enum Refusal {
    /// With what to tell the model.
    DoesNotCompile(String),
    Differs(&'static str),
}

impl Work<'_, '_> {
    fn version(&self, text: &str) -> Result<Result<Version, Refusal>> {
        let id = TestId { class: self.class.into(), method: Some(TestMethod::new(text).name().into()) };
        let compiled = self.bench.compile(&format!("{}{text}{}", self.head, self.tail))?;
        Ok(compiled
            .map(|classes| Version { text: text.into(), classes, id })
            .map_err(|problem| Refusal::DoesNotCompile(self.bench.explained(&problem))))
    }

    /// None where the class cannot be run by itself, as an abstract one cannot.
    fn behaviour(&self, version: &Version) -> Result<Option<Behaviour>> {
        Ok(Some(self.bench.behaviour(&version.classes, &version.id)?).filter(|it| it.status != Status::Skipped))
    }

    fn improve(&mut self, before: &str) -> Result<String> {
        let Ok(original) = self.version(before)? else { return Ok(before.into()) };
        let (usual, test) = (self.behaviour(&original)?, TestMethod::new(before));
        let rest = format!("{}{}{}", self.head, self.tail, self.subclasses);
        let words: Vec<_> = rest.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from).collect();
        // Something else may find the test by its name: a factory of its arguments, or an order of running.
        let is_pinned =
            words.iter().any(|word| word == test.name() || word == "FixMethodOrder" || word == "MethodName")
                || before.contains("@Override");
        let context = |test: &TestMethod| format!("{}\n\n{}", self.bench.source_for(test), test.brief(MOST_TEST_CHARS));
        let mut asker = Asker::new(self.engine, self.job, context(&test));
        asker.answers = std::mem::take(self.answers);
        let mut proposer =
            Proposer { asker, bench: self.bench, style: &self.bench.target().lesson.style, taken: &words, invalid: 0 };
        let mut best = None::<Version>;
        for step in Step::ALL
            .into_iter()
            .filter(|step| !(*step == Step::Name && is_pinned || *step == Step::Data && usual.is_none()))
        {
            let current = TestMethod::new(best.as_ref().map_or(before, |it| &it.text));
            if let Some(version) = self.take_step(step, &current, &original, usual.as_ref(), &mut proposer)? {
                if step == Step::Data {
                    proposer.asker.context = context(&TestMethod::new(&version.text));
                }
                best = Some(version);
            }
        }
        *self.answers = proposer.asker.answers;
        self.counts.invalid += proposer.invalid;
        self.counts.timeouts += proposer.asker.timeouts;
        let Some(best) = best else { return Ok(before.into()) };
        // A test that varies from run to run cannot be compared with itself.
        let is_steady = || {
            anyhow::Ok(
                usual.as_ref().is_some_and(|it| it.status != Status::Stopped) && self.behaviour(&original)? == usual,
            )
        };
        if self.behaviour(&best)? != usual && is_steady()? {
            self.counts.reverted += 1;
            self.notes.push("It behaved differently after the changes, so it was left as it is.".into());
            return Ok(before.into());
        }
        Ok(best.text)
    }

    fn take_step(
        &mut self,
        step: Step,
        test: &TestMethod,
        original: &Version,
        usual: Option<&Behaviour>,
        proposer: &mut Proposer,
    ) -> Result<Option<Version>> {
        let (mut refused, mut why) = (String::new(), None);
        for is_retry in [false, true] {
            let proposal = proposer.propose(step, test, is_retry)?;
            proposer.asker.complaint.clear();
            let Some(text) = proposal.filter(|text| *text != refused) else { break };
            self.counts.retries += usize::from(is_retry);
            let version = match (self.version(&text)?, usual) {
                (Ok(version), Some(usual)) if step == Step::Data => self.with_same_effect(version, original, usual)?,
                (version, _) => version,
            };
            why = Some(match version {
                Ok(version) => return Ok(Some(version)),
                Err(Refusal::DoesNotCompile(error)) => {
                    proposer.asker.complaint = format!("The last answer did not compile: {error}\n");
                    "the test did not compile"
                }
                Err(Refusal::Differs(how)) => how,
            });
            refused = text;
        }
        self.counts.dropped += usize::from(why.is_some());
        self.notes.extend(why.map(|why| format!("{} had to be left out: {why}.", step.title())));
        Ok(None)
    }

    /// New data must give the same outcome, take the same branches and catch the same bugs.
    fn with_same_effect(
        &mut self,
        mut version: Version,
        original: &Version,
        usual: &Behaviour,
    ) -> Result<Result<Version, Refusal>> {
        let mut now = self.bench.behaviour(&version.classes, &version.id)?;
        for _ in (0..MOST_FOLLOWED).filter(|_| usual.status == Status::Passed) {
            let followed =
                now.failure.as_ref().and_then(|failure| steps::follow(&TestMethod::new(&version.text), failure));
            let Some(Ok(next)) = followed.map(|text| self.version(&text)).transpose()? else { break };
            (now, version) = (self.bench.behaviour(&next.classes, &next.id)?, next);
        }
        self.counts.timeouts += usize::from(now.status == Status::Stopped && usual.status != Status::Stopped);
        let caught = |version: &Version| self.bench.caught(&version.classes, &version.id);
        Ok(match () {
            _ if now.status != usual.status || now.failure != usual.failure || now.status == Status::Stopped => {
                Err(Refusal::Differs("the test had another outcome"))
            }
            _ if now != *usual => Err(Refusal::Differs("the test took other branches")),
            _ if caught(&version)? != caught(original)? => Err(Refusal::Differs("the test caught other bugs")),
            _ => Ok(version),
        })
    }
}
