//! From Cases to cards: render, lay out, compile and run. Nothing here is saved.

use crate::{Card, Coverage, Engine, Origin, Outcome, Target, Verdict, reference, refresh, verdict, written};
use anyhow::{Context, Result, anyhow};
use hunch_case::java::{self, Test};
use hunch_case::{Case, Check, Effect, Select, Subject};
use hunch_java::{Classes, DataUsed, Diagnostic, Source, Status, TestId, TestResult};
use hunch_system::{Job, fingerprint};
use std::time::{Duration, SystemTime};

/// For each test. The worker counts only the test's own time, so a busy computer is not taken for an endless loop.
pub const TIMEOUT: Duration = Duration::from_secs(2);

/// The class that holds tests while Hunch runs them. No student has a class of this name.
pub const TEST_CLASS: &str = "HunchBeliefsTest";

impl Engine {
    /// One card for each Case, in order. A Case whose test does not compile gets an `Outdated` one.
    pub fn try_cases(
        &self,
        target: &Target,
        cases: Vec<Case>,
        belief: &str,
        origin: Origin,
        job: &Job,
    ) -> Result<Vec<Card>> {
        let mut cards: Vec<_> = cases.into_iter().map(|case| Card::new(Some(case), belief, origin)).collect();
        self.run_cards(target, &mut cards, job)?;
        Ok(cards)
    }

    /// Writes each card's test for today's code, runs it, and gives the card its verdict.
    pub fn run_cards(&self, target: &Target, cards: &mut [Card], job: &Job) -> Result<Vec<Option<TestResult>>> {
        let results = self.run_own_code(target, cards, job)?;
        self.check_reference(target.lesson.reference.as_deref(), cards, &results, job)?;
        Ok(results)
    }

    fn run_own_code(&self, target: &Target, cards: &mut [Card], job: &Job) -> Result<Vec<Option<TestResult>>> {
        let (classes, live) = self.compile_cards(target, cards, job)?;
        let mut results = vec![None; cards.len()];
        if live.is_empty() {
            return Ok(results);
        }
        let class = target.beside(TEST_CLASS);
        let id = |&at: &usize| TestId { class: class.clone(), method: Some(cards[at].test.name.clone()) };
        let ids: Vec<_> = live.iter().map(id).collect();
        let (mut done, total) = (0, ids.len() as u64);
        job.stage(if total == 1 { "Running the test" } else { "Running the tests" });
        let code = target.code.clone().given(live.iter().flat_map(|&at| cards[at].test.source.split('"')));
        let started = SystemTime::now();
        let ran = self.workers()?.run(&code, &classes, &ids, TIMEOUT, job, |_| {
            done += 1;
            if total > 1 {
                job.advance("Running the tests", done, total);
            }
        })?;
        for at in live {
            let card = &mut cards[at];
            let result = ran.results.iter().find(|result| result.method == card.test.name);
            let result = result.context("Java did not run the test. Try again.")?;
            card.verdict = verdict::of_card(card, result, target);
            card.verdict.notes.extend(card.case.as_ref().and_then(|case| about_an_old_file(case, result)));
            // What the assignment says is never traded for what the code does.
            let case = card.case.as_ref().filter(|_| card.quote.is_none());
            card.instead = case.and_then(|case| verdict::instead(case, result, &target.api));
            card.blames_code &= card.verdict.outcome != Outcome::Passed;
            (card.actual, card.probes) = (result.actual.clone(), result.coverage.probes.clone());
            (card.stamp, card.context) = (target.stamp.clone(), target.context());
            card.data = DataUsed::of(&target.root, &target.file, &code, &result.files_read, started);
            card.only_in_hunch = only_in_hunch(card, result, target).map(String::from);
            self.write_test(target, card, job)?;
            results[at] = Some(result.clone());
        }
        Ok(results)
    }

    /// The classes, and which cards are in them. The others become `Outdated`, and cannot harm the rest.
    pub(crate) fn compile_cards(
        &self,
        target: &Target,
        cards: &mut [Card],
        job: &Job,
    ) -> Result<(Classes, Vec<usize>)> {
        if cards.is_empty() {
            return Ok(Default::default());
        }
        job.stage("Writing the test");
        let mut names: Vec<_> = cards.iter().filter(|card| card.edited).map(|card| card.test.name.clone()).collect();
        for card in cards.iter_mut().filter(|card| !card.edited) {
            follow_code(card, target);
            let wanted = card.title.clone().unwrap_or_else(|| target.lesson.style.name(&card.wanted_name()));
            let is_named =
                card.test.name.strip_prefix(&wanted).is_some_and(|rest| rest.bytes().all(|b| b.is_ascii_digit()));
            if !is_named || names.contains(&card.test.name) {
                card.test.name = java::unused(&wanted, &names);
            }
            names.push(card.test.name.clone());
            self.write_test(target, card, job)?;
        }
        let mut live = Vec::new();
        for (at, card) in cards.iter_mut().enumerate() {
            match card.case.as_ref().and_then(|case| refresh::missing(case, &target.api)) {
                Some(gone) => outdate(card, format!("cannot find {}", gone.signature())),
                None => live.push(at),
            }
        }
        let together = |cards: &[Card], live: &[usize]| {
            self.compile_tests(target, &live.iter().map(|&at| &cards[at].test).collect::<Vec<_>>(), job)
        };
        if let Ok(classes) = together(cards, &live)? {
            return Ok((classes, live));
        }
        for at in live.clone() {
            if let Err(diagnostics) = together(cards, &[at])? {
                live.retain(|&other| other != at);
                let messages: Vec<_> = diagnostics.into_iter().map(|diagnostic| diagnostic.message).collect();
                outdate(&mut cards[at], messages.join("\n"));
            }
        }
        let classes = together(cards, &live)?.map_err(|diagnostics| {
            anyhow!("These tests do not compile together ({}). Delete the newest card.", first_line(&diagnostics))
        })?;
        Ok((classes, live))
    }

    /// Compiles the tests as the class `target.beside(TEST_CLASS)`, with the helpers.
    pub fn compile_tests(
        &self,
        target: &Target,
        tests: &[&Test],
        job: &Job,
    ) -> Result<Result<Classes, Vec<Diagnostic>>> {
        let source = Source {
            path: format!("{TEST_CLASS}.java"),
            text: java::class_source(TEST_CLASS, tests, &target.api, target.dialect).0,
            package: target.api.package.clone(),
            types: vec![TEST_CLASS.into()],
        };
        self.service()?.compile_tests(&target.unit, &[source], &target.helpers(), job)
    }

    /// The coverage of earlier runs of this code, taken together.
    pub fn coverage_of(&self, target: &Target, probes: Vec<String>, job: &Job) -> Result<Option<Coverage>> {
        if probes.is_empty() {
            return Ok(None);
        }
        Ok(Some(Coverage::from(&self.workers()?.coverage(&target.code, &probes, job)?)))
    }

    /// Renders the test under the name that it has, and lays it out.
    pub(crate) fn write_test(&self, target: &Target, card: &mut Card, job: &Job) -> Result<()> {
        if card.edited {
            return Ok(());
        }
        let reason = card.only_in_hunch.as_deref();
        let mut test = match &card.case {
            Some(case) => java::test_method(case, &card.test.name, &target.api, target.dialect, reason),
            None => {
                written::test(card.body.as_deref().unwrap_or_default(), &card.belief, &card.test.name, target, reason)
            }
        };
        test.source = target.lesson.style.headings(&test.source);
        let draft = fingerprint(&test.source);
        test.source = match draft == card.draft {
            true => std::mem::take(&mut card.test.source),
            false => self.laid_out(&test.source, job)?,
        };
        (card.test, card.draft) = (test, draft);
        Ok(())
    }

    /// The formatter takes only whole classes. A test that does not parse is left for the compiler to explain.
    fn laid_out(&self, method: &str, job: &Job) -> Result<String> {
        let Ok(class) = self.service()?.format(&format!("class Test {{\n{method}}}\n"), job) else {
            job.check()?;
            return Ok(method.into());
        };
        let lines: Vec<_> = class.lines().map(|line| line.strip_prefix("  ").unwrap_or(line)).collect();
        Ok(lines[1..lines.len() - 1].join("\n").trim().to_owned() + "\n")
    }
}

fn follow_code(card: &mut Card, target: &Target) {
    let main = target.api.targets().next().map(|class| class.name.clone()).unwrap_or_default();
    if let Some(case) = &mut card.case {
        if !card.class.is_empty()
            && target.api.class(&card.class).is_none()
            && let Some(renamed) = refresh::class_renamed(case, &card.class, &main)
        {
            *case = renamed;
        }
        refresh::members(case, &target.api);
    }
    card.class = main;
}

fn only_in_hunch(card: &Card, result: &TestResult, target: &Target) -> Option<&'static str> {
    let may = |effect| card.case.as_ref().is_some_and(|case| case.may(effect));
    let has_no_case = card.case.is_none();
    if result.status == Status::Stopped {
        Some("Hunch had to stop this code, and elsewhere nothing would")
    } else if !result.files_written.is_empty() {
        Some("it writes files, which outside Hunch would replace your own")
    } else if (has_no_case || may(Effect::Reads) || !result.transcript.is_empty())
        && target.mentions("System.console()")
    {
        Some("the code uses System.console(), which a test cannot type into")
    } else if result.exit_status.is_some() && !may(Effect::Exits) || has_no_case && target.mentions("System.exit") {
        Some("the code can call System.exit, which would end the whole test run")
    } else if has_no_case && target.mentions("JOptionPane") {
        Some("the code opens dialogs, which Hunch answers for it")
    } else {
        None
    }
}

/// The text that an earlier run left in the project must not be taken for the work of today's code.
fn about_an_old_file(case: &Case, result: &TestResult) -> Option<String> {
    let Check::Value { subject: Subject::File, select: Some(Select::Key(name)), .. } = &case.expect.check else {
        return None;
    };
    let name = name.plain().replace('\\', "/");
    let name = name.trim_start_matches("./");
    let is_written = result.files_written.iter().any(|file| file.eq_ignore_ascii_case(name));
    (result.actual.is_some() && !is_written)
        .then(|| format!("The code did not write to `{name}`. This is the text that it already had in your project."))
}

fn outdate(card: &mut Card, cause: String) {
    if card.stamp.is_empty() && (card.situation.is_some() || card.origin == Origin::Plan) {
        card.verdict = reference::not_written();
        return;
    }
    let summary = "This test no longer fits your code. Something that it uses was renamed, changed or removed.";
    card.verdict = Verdict::new(Outcome::Outdated, summary.into());
    card.verdict.notes.push("It is left out of the saved tests. Change the code back, or delete the card.".into());
    card.verdict.trace = Some(cause);
    (card.actual, card.instead, card.probes) = Default::default();
}

fn first_line(diagnostics: &[Diagnostic]) -> &str {
    diagnostics.first().and_then(|diagnostic| diagnostic.message.lines().next()).unwrap_or_default()
}
