//! One real change. The rankers know the old release's coverage and the diff, and nothing of the bugs.

use super::speed;
use crate::releases::unpack;
use anyhow::{Result, bail};
use clap::ValueEnum;
use hunch_app::Hunch;
use hunch_eval::figures::word;
use hunch_eval::figures::{note, timed};
use hunch_language::{Classes, Code, PlantedBug, Status, Suite, TestId, TestOutcome, Unit};
use hunch_rank::{Change, OnSave, Ranker};
use hunch_system::Job;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::time::Duration;

/// A test that takes longer on the unchanged release is left out.
const TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
pub struct Measured {
    pub change: String,
    /// Those that pass on the new release.
    pub tests: usize,
    pub chunks: usize,
    pub planted: usize,
    pub caught: usize,
    pub rankers: Vec<Scored>,
    pub save: Option<serde_json::Value>,
}

#[derive(Serialize, Deserialize)]
pub struct Scored {
    pub name: String,
    pub ranking_ms: f64,
    /// For each bug that some test catches, the place of the first that does, counting from 1.
    pub places: Vec<usize>,
    /// The recorded times of the tests up to that one.
    pub waits_ms: Vec<f64>,
}

/// By place among the suite's tests, the outcome of each that passes.
fn passing(on_save: &mut OnSave, job: &Job) -> Result<HashMap<usize, TestOutcome>> {
    on_save.build(job)??;
    let (tests, mut outcomes) = (on_save.tests(), HashMap::new());
    let ids: Vec<_> = tests.iter().map(|test| test.id()).collect();
    let suite = Suite { timeout: TIMEOUT, ..Suite::new(on_save.place()?, Classes::new(), ids) };
    on_save.execute(suite, job, &mut |outcome| {
        outcomes.extend((outcome.status == Status::Passed).then(|| (outcome.key(), outcome)));
    })?;
    Ok(tests.iter().enumerate().filter_map(|(at, test)| Some((at, outcomes.remove(&test.key())?))).collect())
}

fn plant(on_save: &OnSave, change: &Change, most: usize, job: &Job) -> Result<Vec<(String, PlantedBug)>> {
    let project = &on_save.workspace.project;
    let (mut bugs, libraries) = (Vec::new(), [vec![on_save.classes()], on_save.libraries()].concat());
    for file in change.files.iter().filter(|file| file.starts_with("src/main/")) {
        let lines: Vec<_> =
            change.chunks.iter().filter(|chunk| chunk.file == *file).flat_map(|chunk| chunk.lines.clone()).collect();
        if !lines.is_empty() {
            let sources = vec![project.language.source(file, &project.read(file)?.text)];
            let unit = Unit { target: file.clone(), sources, libraries: libraries.clone(), ..Unit::default() };
            let planted = project.language.plant(&unit, Some(&lines), Some(most), job)?;
            bugs.extend(planted.bugs.into_iter().map(|bug| (file.clone(), bug)));
        }
    }
    fastrand::Rng::with_seed(1).shuffle(&mut bugs);
    bugs.truncate(most);
    Ok(bugs)
}

/// The place in `order` of the first test that fails on the bug. `known` remembers each test that has been tried on it.
fn first_failure(
    on_save: &OnSave,
    bug: &PlantedBug,
    order: &[usize],
    ids: &[TestId],
    known: &mut HashMap<usize, bool>,
    job: &Job,
) -> Result<Option<usize>> {
    let code = Code { classes: bug.classes.clone(), ..on_save.place()? };
    for batch in (0..).map(|round| 1 << (round / 2).min(6)) {
        let open =
            order.iter().copied().take_while(|at| known.get(at) != Some(&true)).filter(|at| !known.contains_key(at));
        let next: Vec<_> = open.take(batch).collect();
        if next.is_empty() {
            break;
        }
        let (tests, mut failed) = (next.iter().map(|&at| ids[at].clone()).collect::<Vec<_>>(), Vec::new());
        let suite = Suite { timeout: 2 * TIMEOUT, ..Suite::new(code.clone(), Classes::new(), tests) };
        on_save.execute(suite, job, &mut |outcome| {
            if outcome.has_failed() {
                failed.push(TestId { class: outcome.class, method: Some(outcome.method) });
            }
        })?;
        known.extend(next.iter().map(|&at| (at, failed.contains(&ids[at]))));
    }
    Ok(order.iter().position(|at| known.get(at) == Some(&true)))
}

pub fn measure(hunch: &Hunch, name: &str, most_bugs: usize) -> Result<Measured> {
    let [library, old, new] = name.split(':').collect::<Vec<_>>()[..] else {
        bail!("Write a change as LIBRARY:OLD:NEW.")
    };
    let (root, job) = (hunch.folders.cache.join("bench").join(library), Job::quiet());
    note(&format!("Recording {library} {old}"));
    let mut on_save = OnSave::new(&unpack(hunch, &format!("{library}-{old}"), &root)?, &hunch.models);
    on_save.with_index(&job, |on_save| {
        on_save.forget_runs();
        passing(on_save, &job)?.values().for_each(|outcome| on_save.record(outcome));
        on_save.set_baseline()
    })?;
    note(&format!("Ranking {library} {new}"));
    unpack(hunch, &format!("{library}-{new}"), &root)?;
    let (mut measured, caught, passing) = on_save.with_index(&job, |on_save| {
        let (change, passing) = (on_save.change(None)?, passing(on_save, &job)?);
        on_save.embed_tests(&job)?;
        let mut in_file_order: Vec<_> = passing.keys().copied().collect();
        in_file_order.sort();
        let mut orders = Vec::new();
        for &by in Ranker::value_variants() {
            let (ranked, ms) = timed(|| on_save.rank(&change, by, &job));
            orders.push((
                word(by),
                ms,
                ranked?.iter().map(|test| test.at).filter(|at| passing.contains_key(at)).collect::<Vec<_>>(),
            ));
        }
        let mut shuffled = in_file_order.clone();
        fastrand::Rng::with_seed(1).shuffle(&mut shuffled);
        orders.extend([("random".into(), 0.0, shuffled), ("file".into(), 0.0, in_file_order)]);
        let (ids, bugs) = (
            on_save.tests().iter().map(|test| test.id()).collect::<Vec<_>>(),
            plant(on_save, &change, most_bugs, &job)?,
        );
        let scored = |(name, ranking_ms, _): &(String, f64, _)| Scored {
            name: name.clone(),
            ranking_ms: *ranking_ms,
            places: Vec::new(),
            waits_ms: Vec::new(),
        };
        let (mut rankers, planted, mut caught) =
            (orders.iter().map(scored).collect::<Vec<_>>(), bugs.len(), Vec::new());
        for (file, bug) in bugs {
            // A test that never enters the changed method cannot fail. Outside any method, any that uses the class can.
            let chunk = change.chunks.iter().find(|chunk| chunk.file == file && chunk.lines.contains(&bug.line));
            let entry = chunk.map_or(String::new(), |it| {
                it.method.as_ref().map_or(it.class.clone(), |method| format!("{}#{method}", it.class))
            });
            let mut known: HashMap<_, _> = passing
                .iter()
                .filter(|(_, it)| !it.touched.iter().any(|name| name.starts_with(&entry)))
                .map(|(at, _)| (*at, false))
                .collect();
            for (scored, (_, _, order)) in rankers.iter_mut().zip(&orders) {
                let Some(place) = first_failure(on_save, &bug, order, &ids, &mut known, &job)? else { break };
                scored.places.push(place + 1);
                scored.waits_ms.push(order[..=place].iter().map(|at| passing[at].elapsed_ms as f64).sum());
            }
            let place = rankers[0].places.get(caught.len()).copied();
            note(&format!("{entry}, line {}: {}: {place:?}", bug.line, bug.change));
            caught.extend(place.map(|_| (file, bug)));
        }
        let chunks = change.chunks.iter().filter(|chunk| !chunk.is_test).count();
        passing.values().for_each(|outcome| on_save.record(outcome));
        on_save.set_baseline()?;
        Ok((
            Measured {
                change: name.into(),
                tests: passing.len(),
                chunks,
                planted,
                caught: caught.len(),
                rankers,
                save: None,
            },
            caught,
            passing,
        ))
    })?;
    if measured.tests >= 1000 {
        measured.save =
            Some(speed::save_to_failure(hunch, &mut on_save, &caught, &passing.into_values().collect::<Vec<_>>())?);
    }
    Ok(measured)
}
