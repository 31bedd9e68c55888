//! The bug hunt: would the student's tests notice a small mistake? See docs/discovery.md.

mod suite;
mod view;

pub use view::{Bug, BugStatus, Hunt};

use crate::discovery::search::{Event, Goal};
use crate::own_tests::OwnTests;
use crate::{Card, Engine, Interruption, Origin, Reply, Target, reply};
use anyhow::Result;
use hunch_java::{Mutated, Problem, Project};
use hunch_system::Job;
use std::collections::{BTreeMap, HashMap, HashSet};
use suite::{Suite, Tally};

/// More would only be a longer wait and a longer list.
const MOST_BUGS: usize = 100;

/// By bug, whether the search found a Case that tells it from the original.
type Told = BTreeMap<String, bool>;

impl Engine {
    /// Uses whichever pass of the board's cards, the game's uncovered cards and the student's own tests.
    pub fn hunt(&self, project: &Project, file: &str, job: &Job) -> Result<Reply<Hunt>> {
        reply(|| {
            let target = self.target(project, file, job)?;
            let (mut cards, mut claims) = (self.cards(project, file)?, HashSet::new());
            cards.extend(self.uncovered_cards(project, &target, job)?);
            cards.retain(|card| claims.insert(card.claim()));
            let count = cards.len();
            let mut suites = vec![self.suite_of(&target, cards, job)?];
            let mut own = OwnTests::default();
            self.gather_own(project, &target, &self.own_tests(project, file)?, &mut own, job)?;
            let broken = count - suites[0].tests.len() + own.problems.len();
            suites.extend(own.batches.into_iter().map(|batch| Suite {
                tests: batch.tests(),
                code: batch.code,
                classes: batch.classes,
                readings: HashMap::new(),
            }));
            let key = self.content_key(&target);
            let mut told: Told = self.recall(&key, "bugs").unwrap_or_default();
            let (known, tally) = (told.len(), Tally { left_out: broken, ..Tally::default() });
            let hunt = self.hunt_with(&target, &suites, Some(MOST_BUGS), tally, &mut told, job)?;
            if told.len() > known {
                self.remember(&key, "bugs", &told);
            }
            Ok(hunt)
        })
    }

    /// The hunt with just these cards, and nothing remembered from an earlier one.
    pub fn hunt_cards(&self, target: &Target, cards: Vec<Card>, most_bugs: Option<usize>, job: &Job) -> Result<Hunt> {
        let suite = self.suite_of(target, cards, job)?;
        self.hunt_with(target, &[suite], most_bugs, Tally::default(), &mut Told::new(), job)
    }

    pub(crate) fn plant(&self, target: &Target, most: Option<usize>, job: &Job) -> Result<Mutated> {
        let planted = self.service()?.mutate(&target.unit, most, job)?;
        Ok(planted
            .map_err(|diagnostics| Interruption::CodeError(diagnostics.into_iter().map(Problem::from).collect()))?)
    }

    /// The bugs for which the search finds a Case that, as a real test, passes now and fails with the bug.
    fn catchable(&self, target: &Target, bugs: &[hunch_java::Bug], job: &Job) -> Result<HashSet<String>> {
        if bugs.is_empty() {
            return Ok(HashSet::new());
        }
        job.stage("Checking that each survivor can be caught");
        let (mut cards, mut claims, mut told) = (Vec::new(), HashSet::new(), Vec::new());
        self.explore(target, bugs, Goal::Witnesses, job, |event| {
            if let Event::Witness(witness) = event {
                told.extend(bugs.iter().find(|bug| bug.id == witness.bug).cloned());
                cards.push(Card::new(Some(witness.case), "", Origin::Discovery));
            }
        })?;
        cards.retain(|card| claims.insert(card.claim()));
        let mut tally = Tally::default();
        self.try_bugs(&self.suite_of(target, cards, job)?, &told, &mut tally, job)?;
        Ok(tally.caught_by.into_keys().collect())
    }

    fn hunt_with(
        &self,
        target: &Target,
        suites: &[Suite],
        most_bugs: Option<usize>,
        mut tally: Tally,
        told: &mut Told,
        job: &Job,
    ) -> Result<Hunt> {
        job.stage("Planting bugs");
        let Mutated { bugs, planted } = self.plant(target, most_bugs, job)?;
        for suite in suites {
            self.try_bugs(suite, &bugs, &mut tally, job)?;
        }
        let is_open = |bug: &&hunch_java::Bug| !tally.caught_by.contains_key(&bug.id) && !told.contains_key(&bug.id);
        let open: Vec<_> = bugs.iter().filter(is_open).cloned().collect();
        let catchable = self.catchable(target, &open, job)?;
        told.extend(open.into_iter().map(|bug| (bug.id.clone(), catchable.contains(&bug.id))));

        let note = note(&tally, bugs.len(), planted);
        let view = |hunch_java::Bug { id, line, change, before, after, .. }| {
            let caught_by = tally.caught_by.get(&id).cloned();
            let status = match caught_by {
                Some(_) => BugStatus::Caught,
                None if told[&id] => BugStatus::Survived,
                None => BugStatus::Undecided,
            };
            Bug { reached: tally.reached.contains(&id), id, line, change, before, after, status, caught_by }
        };
        let bugs: Vec<_> = bugs.into_iter().map(view).collect();
        let total = bugs.iter().filter(|bug| bug.status != BugStatus::Undecided).count();
        Ok(Hunt { caught: tally.caught_by.len(), total, bugs, note })
    }
}

fn note(tally: &Tally, tried: usize, planted: usize) -> Option<String> {
    if tried == 0 {
        return Some("There is nowhere to plant a bug in this file. Open one that works something out.".into());
    }
    let notes = [
        (tally.passing == 0)
            .then(|| "You have no passing tests for this file yet. Type a belief, then hunt again.".into()),
        match tally.left_out {
            0 => None,
            1 => Some("One test was left out, because it does not pass on your code as it is.".into()),
            count => Some(format!("{count} tests were left out, because they do not pass on your code as it is.")),
        },
        (tried == MOST_BUGS && planted > tried)
            .then(|| format!("These are {tried} of the {planted} bugs that Hunch could plant.")),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    (!notes.is_empty()).then(|| notes.join(" "))
}
