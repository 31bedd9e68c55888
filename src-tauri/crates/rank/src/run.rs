//! Running the tests after a change, with each result told as it comes.

use crate::change::Change;
use crate::history::key_of;
use crate::on_save::OnSave;
use crate::rankers::Ranker;
use crate::ranking::{Ranked, keep_within};
use crate::view::{ChangeEvent, ChangeResult, ChangeRun};
use anyhow::Result;
use hunch_language::{Classes, Code, Suite, TestId, TestOutcome};
use hunch_system::Job;
use hunch_workspace::run::{self, Ran};
use hunch_workspace::saved::is_saved_by_hunch;
use hunch_workspace::{Coverage, Outcome, OwnTest, Reply};
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// With no changed code, the coverage of a project is worked out only if it has no more tests than this.
const FEW_TESTS: usize = 100;

impl OnSave {
    /// Where the built tests run.
    pub fn place(&self) -> Result<Code> {
        let (project, data_files) = (self.workspace.project.root.clone(), self.workspace.project.data_files("")?);
        Ok(Code { libraries: self.libraries(), project, data_files, readable: vec![self.classes()], ..Code::default() })
    }

    /// Runs built tests. Any classes in the suite's code stand in for the folder's of those names.
    pub fn execute(&self, suite: Suite, job: &Job, on: &mut dyn FnMut(TestOutcome)) -> Result<()> {
        let suite = Suite { folder: Some(self.classes()), ..suite };
        self.workspace.project.language.run_together(&suite, job, on).map(drop)
    }

    fn is_cards(&self, class: &TestId) -> bool {
        self.kept
            .index
            .test_classes
            .get(&class.class)
            .is_some_and(|file| is_saved_by_hunch(&self.workspace.project, file))
    }

    /// Whole classes. Those that Hunch saved from cards come first, and share nothing with the others.
    fn execute_classes(
        &self,
        place: &Code,
        classes: &[TestId],
        job: &Job,
        on: &mut dyn FnMut(TestOutcome),
    ) -> Result<()> {
        let (cards, own): (Vec<_>, Vec<_>) = classes.iter().cloned().partition(|class| self.is_cards(class));
        self.execute(Suite::of_cards(place.clone(), Classes::new(), cards), job, on)?;
        self.execute(Suite::new(place.clone(), Classes::new(), own), job, on)
    }

    /// Notes what a test did, for the rankers.
    pub fn record(&mut self, outcome: &TestOutcome) {
        self.kept.history.record(outcome.key(), &outcome.touched, outcome.elapsed_ms, outcome.has_failed());
        self.is_dirty = true;
    }

    /// Runs the tests in `within`, or all of them if that holds none. `revision` is as for [`OnSave::change`].
    pub fn run_changed(
        &mut self,
        within: &str,
        revision: Option<&str>,
        by: Ranker,
        on: &mut dyn FnMut(ChangeEvent),
        job: &Job,
    ) -> Result<Reply<ChangeRun>> {
        self.with_index(job, |it| it.run(within, revision, by, on, job))
    }

    fn run(
        &mut self,
        within: &str,
        revision: Option<&str>,
        by: Ranker,
        on: &mut dyn FnMut(ChangeEvent),
        job: &Job,
    ) -> Result<Reply<ChangeRun>> {
        let change = self.change(revision)?;
        let mut run = ChangeRun { changed: change.files.clone(), ..ChangeRun::default() };
        if self.kept.index.test_classes.is_empty() {
            return self.set_baseline().map(|()| Reply::done(run));
        }
        if self.has_twins() || self.has_homes() {
            return self.run_unranked(within, run, job);
        }
        // The window runs the cards again as soon as it gets the first event.
        let red = self.failing_cards();
        on(ChangeEvent::Stage { text: "Compiling your code".into() });
        if let Err(problems) = self.build(job)? {
            // What does not compile may be another exercise.
            return if within.is_empty() { Ok(problems.into()) } else { self.run_unranked(within, run, job) };
        }
        let (place, all) = (self.place()?, &self.kept.index.test_classes);
        let is_within = |file: &String| Path::new(file).starts_with(within);
        let takes_all = all.values().all(is_within) || !all.values().any(is_within);
        let mut order =
            TestId::in_order(all.iter().filter(|(_, file)| takes_all || is_within(file)).map(|it| it.0.clone()));
        order.sort_by_cached_key(|class| !self.is_cards(class));
        let mut ranked = self.rank(&change, by, job)?;
        keep_within(&mut ranked, within);
        on(ChangeEvent::Ranked { total: ranked.len(), changed: run.changed.clone() });

        let tests = self.tests();
        let by_key: HashMap<_, _> = ranked.iter().enumerate().map(|(at, it)| (tests[it.at].key(), (at, it))).collect();
        let result_of =
            |outcome: &TestOutcome| self.result_of(outcome, by_key.get(&outcome.key()).map(|it| it.1), &red);
        let mut told = None;
        for class in self.worth_scouting(&order, &ranked).into_iter().filter(|_| !change.chunks.is_empty()) {
            self.execute_classes(&place, std::slice::from_ref(class), job, &mut |outcome| {
                let result = result_of(&outcome);
                let is_news = told.is_none() && result.has_failed() && !result.failed_before;
                if is_news && !self.may_need_others(&outcome, &order) {
                    told = Some(outcome.key());
                    on(ChangeEvent::Result { result });
                }
            })?;
            if told.is_some() {
                break;
            }
        }
        let (mut outcomes, mut results) = (Vec::new(), Vec::new());
        let ran = self.execute_classes(&place, &order, job, &mut |outcome| {
            let result = result_of(&outcome);
            if told != Some(outcome.key()) {
                on(ChangeEvent::Result { result: result.clone() });
            }
            results.push((by_key.get(&outcome.key()).map_or(usize::MAX, |it| it.0), result));
            outcomes.push(outcome);
        });
        results.sort_by_key(|(at, _)| *at);
        run.tests = results.into_iter().map(|(_, result)| result).collect();
        let known: HashSet<_> =
            tests.iter().map(|test| test.key()).chain(outcomes.iter().map(TestOutcome::key)).collect();
        self.kept.history.runs += 1;
        outcomes.iter().for_each(|outcome| self.record(outcome));
        ran?;
        if takes_all {
            self.kept.history.keep_only(|test| known.contains(test));
            self.set_baseline()?;
        }
        if self.measures_coverage {
            run.coverage = self.coverage(within, &change, job)?;
        }
        Ok(Reply::done(run))
    }

    /// `ranked` is missing for a test that only the test framework knows of, and for a class that failed outside its tests.
    fn result_of(&self, outcome: &TestOutcome, ranked: Option<&Ranked>, red: &[(String, String)]) -> ChangeResult {
        let of_class = || (self.kept.index.test_classes.get(outcome.top_class()).cloned().unwrap_or_default(), 1);
        let (file, line) = ranked.map_or_else(of_class, |test| (test.file.clone(), test.line));
        // A belief that turned out false is saved as a failing test, and no change broke that.
        let was_born_failing = || red.iter().any(|(saved_in, test)| *saved_in == file && *test == outcome.method);
        let failed_before = self.kept.history.of(&outcome.key()).map_or_else(was_born_failing, |past| past.is_failing);
        let (name, detail) = (outcome.name(), outcome.message.clone());
        ChangeResult { name, outcome: outcome.word(), detail, file, line, failed_before }
    }

    /// Of the file under test: the one that was named, or else the first that changed.
    fn coverage(&self, within: &str, change: &Change, job: &Job) -> Result<Option<Coverage>> {
        let is_code = |file: &&str| self.kept.index.files.get(*file).is_some_and(|it| !it.has_tests());
        let file = [within].into_iter().chain(change.files.iter().map(String::as_str)).find(is_code);
        let Some(path) = file
            .or((self.tests().len() <= FEW_TESTS).then_some(within))
            .map(|file| self.workspace.project.root.join(file))
        else {
            return Ok(None);
        };
        Ok(if let Reply::Done { value } = run::run(&self.workspace, &path, &job.silent())? {
            value.coverage
        } else {
            None
        })
    }

    /// The file and the name of each saved test whose card did not pass when it last ran.
    fn failing_cards(&self) -> Vec<(String, String)> {
        let of_file = |file: &String| {
            let mut cards = self.workspace.cards(file).ok()?;
            cards.retain(|card| card.verdict.outcome != Outcome::Passed);
            let saved_in = if cards.is_empty() { None } else { self.workspace.board(file).ok()?.test_file }?;
            Some(cards.into_iter().map(move |card| (saved_in.clone(), card.test.name)))
        };
        self.kept.index.files.keys().filter_map(of_file).flatten().collect()
    }

    fn run_unranked(&mut self, within: &str, run: ChangeRun, job: &Job) -> Result<Reply<ChangeRun>> {
        match run::run(&self.workspace, &self.workspace.project.root.join(within), job)? {
            Reply::Done { value } if !value.problems.is_empty() => Ok(Reply::CodeError { problems: value.problems }),
            reply => reply.then(|ran| self.note_unranked(ran, run)),
        }
    }

    fn note_unranked(&mut self, ran: Ran, mut run: ChangeRun) -> Result<ChangeRun> {
        run.notices.push("These folders do not build and run as one project, so their tests ran unranked.".into());
        for test in ran.tests {
            let key = key_of(&test);
            let (file, line) = self
                .tests()
                .iter()
                .find(|it| it.key() == key)
                .map_or(Default::default(), |it| (it.file.into(), it.method.line));
            let failed_before = self.kept.history.of(&key).is_some_and(|past| past.is_failing);
            let OwnTest { name, outcome, detail, elapsed_ms, .. } = test;
            let result = ChangeResult { name, outcome, detail, file, line, failed_before };
            self.kept.history.note(&key, elapsed_ms, result.has_failed());
            run.tests.push(result);
        }
        run.coverage = ran.coverage;
        self.set_baseline().map(|()| run)
    }
}
