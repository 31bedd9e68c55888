//! Plants bugs, tries the tests on them, and checks that each survivor could have been caught.

use crate::hunters::{Hunters, Tally};
use crate::view::{Bug, BugStatus, Hunt};
use anyhow::Result;
use hunch_language::{Finding, Goal, Planted, PlantedBug};
use hunch_system::Job;
use hunch_workspace::own_tests::OwnTests;
use hunch_workspace::{Cache, Card, Origin, Target, Workspace, run};
use std::collections::{BTreeMap, HashMap, HashSet};

/// More would only be a longer wait and a longer list.
const MOST_BUGS: usize = 100;

/// By bug, whether the search found a Case that tells it from the original.
type Told = BTreeMap<String, bool>;

/// Uses whichever pass of the board's cards, the `further` ones and the student's own tests.
pub fn hunt(workspace: &Workspace, target: &Target, further: Vec<Card>, job: &Job) -> Result<Hunt> {
    let (project, mut claims) = (&workspace.project, HashSet::new());
    let mut cards = [workspace.cards(&target.file)?, further].concat();
    cards.retain(|card| claims.insert(card.claim()));
    let count = cards.len();
    let mut all = vec![Hunters::of_cards(target, cards, job)?];
    let mut own = OwnTests::default();
    own.gather(project, target, &run::tests_about(project, &target.file)?, job)?;
    let broken = count - all[0].suite.tests.len() + own.problems.len();
    all.extend(own.suites().map(|suite| Hunters { suite, readings: HashMap::new() }));
    let cache = Cache::of(&workspace.folders, target);
    let mut told: Told = cache.recall("bugs").unwrap_or_default();
    let (known, tally) = (told.len(), Tally { left_out: broken, ..Tally::default() });
    let hunt = hunt_with(target, &all, Some(MOST_BUGS), tally, &mut told, job)?;
    if told.len() > known {
        cache.remember("bugs", &told);
    }
    Ok(hunt)
}

/// The hunt with just these cards, and nothing remembered from an earlier one.
pub fn hunt_cards(target: &Target, cards: Vec<Card>, most_bugs: Option<usize>, job: &Job) -> Result<Hunt> {
    let hunters = Hunters::of_cards(target, cards, job)?;
    hunt_with(target, &[hunters], most_bugs, Tally::default(), &mut Told::new(), job)
}

/// The bugs for which the search finds a Case that, as a real test, passes now and fails with the bug.
fn catchable(target: &Target, bugs: &[PlantedBug], job: &Job) -> Result<HashSet<String>> {
    if bugs.is_empty() {
        return Ok(HashSet::new());
    }
    job.stage("Checking that each survivor can be caught");
    let (mut cards, mut claims, mut told) = (Vec::new(), HashSet::new(), Vec::new());
    target.language.explore(target, bugs, Goal::Witnesses, job, &mut |event| {
        if let Finding::Witness(witness) = event {
            told.extend(bugs.iter().find(|bug| bug.id == witness.bug).cloned());
            cards.push(Card::new(Some(witness.case), "", Origin::Discovery));
        }
    })?;
    cards.retain(|card| claims.insert(card.claim()));
    let mut tally = Tally::default();
    Hunters::of_cards(target, cards, job)?.try_bugs(target, &told, &mut tally, job)?;
    Ok(tally.caught_by.into_keys().collect())
}

fn hunt_with(
    target: &Target,
    all: &[Hunters],
    most_bugs: Option<usize>,
    mut tally: Tally,
    told: &mut Told,
    job: &Job,
) -> Result<Hunt> {
    job.stage("Planting bugs");
    let Planted { bugs, planted } = target.language.plant(&target.unit, None, most_bugs, job)?;
    for hunters in all {
        hunters.try_bugs(target, &bugs, &mut tally, job)?;
    }
    let is_open = |bug: &&PlantedBug| !tally.caught_by.contains_key(&bug.id) && !told.contains_key(&bug.id);
    let open: Vec<_> = bugs.iter().filter(is_open).cloned().collect();
    let catchable = catchable(target, &open, job)?;
    told.extend(open.into_iter().map(|bug| (bug.id.clone(), catchable.contains(&bug.id))));

    let note = note(&tally, bugs.len(), planted);
    let view = |PlantedBug { id, line, change, before, after, .. }| {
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
