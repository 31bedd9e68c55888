//! Which known problem a file solves. Beginners' programs all look alike, and names may mean nothing,
//! so each problem's cases are run on whatever in the student's code takes and gives the same kinds of value.

use crate::entry::BUILT_IN;
use crate::search::Hit;
use crate::{Entry, Evidence, Library, kinds, latest, transplant};
use anyhow::Result;
use hunch_case::Case;
use hunch_language::Status;
use hunch_system::{Job, fingerprint};
use hunch_workspace::{Reply, Share, Target, Workspace, or_reply, probe};
use serde::Serialize;
use std::time::Duration;
use ts_rs::TS;

/// Another problem's inputs can keep a solution busy for ever.
const PATIENCE: Duration = Duration::from_millis(250);
/// Each candidate gets this many cases at first, and the rest only if it passes some.
const FIRST_CASES: usize = 2;
const MOST_CASES: usize = 12;
const MOST_BUILT_IN_WAYS: usize = 240;
const MOST_OWN_WAYS: usize = 40;
/// Fewer cases than this prove nothing.
const FEWEST_CASES: usize = 3;

#[derive(Clone, Debug)]
pub struct Match {
    pub entry: Entry,
    pub evidence: Evidence,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Similar {
    pub title: String,
    pub similarity: f32,
    pub tests: usize,
    pub coverage: Share,
    /// The kinds of case that it tests and the student's cards do not.
    pub untested: Vec<String>,
    /// `built-in`, or the path of another of the student's files.
    pub origin: String,
}

impl Library {
    /// The built-in problems come first, since only they are known to be right. There are none during a timed attempt.
    pub fn similar(&self, workspace: &Workspace, file: &str, job: &Job) -> Result<Reply<Vec<Similar>>> {
        let target = or_reply!(workspace.target(file, job)?);
        if target.lesson.held_back {
            return Ok(Reply::done(Vec::new()));
        }
        let itself = fingerprint(workspace.project.root.join(file).display().to_string());
        let mut found = latest(&self.matches, &format!("{itself}{}", target.stamp), || self.candidates(&target, job))?;
        found.retain(|it| it.evidence.is_match() && it.entry.id != itself);
        found.sort_by_key(|it| it.entry.origin != BUILT_IN);
        let tested: Vec<_> = workspace.cards(file)?.iter().flat_map(|card| &card.case).flat_map(kinds::of).collect();
        let view = |Match { entry, evidence }| {
            let mut untested = Vec::new();
            for kind in entry.examples.iter().flat_map(|example| kinds::of(&example.case)) {
                if !tested.contains(&kind) && !untested.contains(&kind.to_owned()) {
                    untested.push(kind.to_owned());
                }
            }
            let Entry { title, coverage, origin, examples, .. } = entry;
            Similar { title, similarity: evidence.similarity(), tests: examples.len(), coverage, untested, origin }
        };
        Ok(Reply::done(found.into_iter().take(5).map(view).collect()))
    }

    /// Every entry that the search finds, with the evidence for it, most similar first.
    pub fn candidates(&self, target: &Target, job: &Job) -> Result<Vec<Match>> {
        job.stage("Searching the library");
        let hits = self.search(target, Some(job))?;
        let ways = ways(&hits, target);
        let passes = |parts: Vec<&[Case]>| -> Result<Vec<Vec<bool>>> {
            let results = probe(target, &parts.concat(), PATIENCE, job)?;
            let mut passed = results.into_iter().map(|result| result.is_some_and(|it| it.status == Status::Passed));
            Ok(parts.iter().map(|part| passed.by_ref().take(part.len()).collect()).collect())
        };
        let first = passes(ways.iter().map(|(_, way)| &way[..FIRST_CASES]).collect())?;
        let rest = ways.iter().zip(&first);
        let rest = passes(
            rest.map(|((_, way), passed)| if passed.contains(&true) { &way[FIRST_CASES..] } else { &[] }).collect(),
        )?;

        let evidence = |(at, Hit { entry, cosine }): (usize, Hit)| {
            let tried = ways.iter().zip(first.iter().zip(&rest)).filter(|((of, _), _)| *of == at);
            let each = tried.map(|((_, way), (first, rest))| Evidence::of(cosine, way, &[&first[..], rest].concat()));
            let best =
                each.max_by(|a, b| a.is_match().cmp(&b.is_match()).then(a.similarity().total_cmp(&b.similarity())));
            Match { entry, evidence: best.unwrap_or(Evidence::of_looks(cosine)) }
        };
        let mut found: Vec<_> = hits.into_iter().enumerate().map(evidence).collect();
        found.sort_by(|a, b| b.evidence.similarity().total_cmp(&a.evidence.similarity()));
        Ok(found)
    }
}

/// The ways of putting each hit's cases to the code, with the hit's place. The ordinary cases come first.
fn ways(hits: &[Hit], target: &Target) -> Vec<(usize, Vec<Case>)> {
    let (mut built_in, mut own) = (Vec::new(), Vec::new());
    for (at, hit) in hits.iter().enumerate() {
        let cases = hit.entry.examples.iter().filter_map(|example| transplant::portable(&example.case));
        let mut cases: Vec<_> = cases.take(MOST_CASES).collect();
        cases.sort_by_key(kinds::is_edge);
        let cases: Vec<_> = cases.iter().collect();
        let found = transplant::ways(&cases, &target.api).into_iter().filter(|way| way.len() >= FEWEST_CASES);
        (if hit.entry.origin == BUILT_IN { &mut built_in } else { &mut own }).extend(found.map(|way| (at, way)));
    }
    built_in.into_iter().take(MOST_BUILT_IN_WAYS).chain(own.into_iter().take(MOST_OWN_WAYS)).collect()
}
