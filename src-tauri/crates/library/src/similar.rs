//! Which known problem a file solves. Beginners' programs all look alike, so looking alike only makes a
//! candidate: its cases are then run on the student's code.

use crate::entry::BUILT_IN;
use crate::{Entry, Library, kinds, latest, transplant};
use anyhow::Result;
use hunch_case::{Case, Check};
use hunch_engine::{Engine, Reply, Share, Target, reply};
use hunch_java::{Project, Status};
use hunch_system::{Job, fingerprint};
use serde::Serialize;
use std::time::Duration;
use ts_rs::TS;

/// Another problem's inputs can keep a solution busy for ever.
const PATIENCE: Duration = Duration::from_millis(250);
/// Each candidate gets this many cases at first, and the rest only if it passes some.
const FIRST_CASES: usize = 3;
const MOST_WAYS: usize = 40;
/// Fewer cases than this prove nothing.
const FEWEST_CASES: usize = 3;

#[derive(Clone, Debug)]
pub struct Match {
    pub entry: Entry,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Evidence {
    pub cosine: f32,
    /// How many of the entry's cases pass on the student's code, from 0 for no more than a constant answer would
    /// pass to 1 for all. None if they cannot be put to it.
    pub agreement: Option<f32>,
}

impl Evidence {
    /// The less alike two programs look, the more they must agree. A solution with a bug fails some cases.
    pub fn is_match(self) -> bool {
        match self.agreement {
            Some(agreement) if agreement >= 0.99 => true,
            Some(agreement) => agreement >= 0.65 && self.cosine >= 0.44 || agreement >= 0.45 && self.cosine >= 0.62,
            None => self.cosine >= 0.86,
        }
    }

    pub fn similarity(self) -> f32 {
        self.agreement.map_or(0.8 * self.cosine, |agreement| (2.0 * agreement + self.cosine) / 3.0).clamp(0.0, 1.0)
    }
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
    pub fn similar(&self, engine: &Engine, project: &Project, file: &str, job: &Job) -> Result<Reply<Vec<Similar>>> {
        reply(|| {
            let target = engine.target(project, file, job)?;
            if target.lesson.held_back {
                return Ok(Vec::new());
            }
            let itself = fingerprint(project.root.join(file).display().to_string());
            let mut found =
                latest(&self.matches, &format!("{itself}{}", target.stamp), || self.candidates(engine, &target, job))?;
            found.retain(|it| it.evidence.is_match() && it.entry.id != itself);
            found.sort_by_key(|it| it.entry.origin != BUILT_IN);
            let tested: Vec<_> =
                engine.cards(project, file)?.iter().flat_map(|card| &card.case).flat_map(kinds::of).collect();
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
            Ok(found.into_iter().take(5).map(view).collect())
        })
    }

    /// Every entry that the search finds, with the evidence for it, most similar first.
    pub fn candidates(&self, engine: &Engine, target: &Target, job: &Job) -> Result<Vec<Match>> {
        job.stage("Searching the library");
        let hits = self.search(target, Some(job))?;
        let mut ways = Vec::new();
        for (at, hit) in hits.iter().enumerate() {
            // Whether bad input is refused says little about which problem it is.
            let cases = hit.entry.examples.iter().map(|example| &example.case);
            let cases: Vec<_> =
                cases.filter(|case| !matches!(case.expect.check, Check::Throws { .. })).take(10).collect();
            let found = transplant::ways(&cases, &target.api).into_iter().filter(|way| way.len() >= FEWEST_CASES);
            ways.extend(found.map(|way| (at, way)));
        }
        ways.truncate(MOST_WAYS);

        let passes = |parts: Vec<&[Case]>| -> Result<Vec<usize>> {
            let mut results = engine.probe(target, &parts.concat(), PATIENCE, job)?.into_iter();
            let passed = |part: &&[Case]| {
                results.by_ref().take(part.len()).flatten().filter(|it| it.status == Status::Passed).count()
            };
            Ok(parts.iter().map(passed).collect())
        };
        let first = passes(ways.iter().map(|(_, way)| &way[..FIRST_CASES]).collect())?;
        let rest =
            ways.iter().zip(&first).map(|((_, way), &passed)| if passed >= 2 { &way[FIRST_CASES..] } else { &[] });
        let rest = passes(rest.collect())?;

        let evidence = |(at, hit): (usize, crate::search::Hit)| {
            let tried = ways.iter().enumerate().filter(|(_, (of, _))| *of == at);
            let agreement = tried.map(|(nth, (_, way))| agreement(way, first[nth] + rest[nth])).reduce(f32::max);
            Match { entry: hit.entry, evidence: Evidence { cosine: hit.cosine, agreement } }
        };
        let mut found: Vec<_> = hits.into_iter().enumerate().map(evidence).collect();
        found.sort_by(|a, b| b.evidence.similarity().total_cmp(&a.evidence.similarity()));
        Ok(found)
    }
}

fn agreement(cases: &[Case], passed: usize) -> f32 {
    let alike = |case: &Case| cases.iter().filter(|other| other.expect == case.expect).count();
    let by_luck = cases.iter().map(alike).max().unwrap_or(0);
    passed.saturating_sub(by_luck) as f32 / (cases.len() - by_luck).max(1) as f32
}
