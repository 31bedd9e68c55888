//! Chooses how far a model is believed, and so when Hunch asks.
//! Every setting is tried on each belief. The model takes each step once, and each distinct reading is run once.

use super::measured::Measured;
use super::setup::{Rig, Setup};
use super::{EvalOptions, page};
use crate::bench::figures::{Figures, note, rounded};
use crate::bench::grade::{Grade, Graded};
use crate::bench::rows::{Exercise, Row};
use crate::card::word;
use crate::plot::{self, Line};
use anyhow::{Context, Result};
use hunch_engine::{Clarified, Engine, Origin, Target, Trust};
use hunch_system::{Job, disk};
use maud::html;
use serde::Serialize;
use std::collections::HashMap;

const SURES: [f32; 8] = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.75, 0.9];
/// A wrong verdict costs as much as this many questions.
const COST_OF_WRONG: usize = 5;

#[derive(Clone, Copy, Serialize)]
struct Point {
    trust: Trust,
    asked: usize,
    wrong: usize,
}

fn grid() -> impl Iterator<Item = Trust> {
    SURES.into_iter().map(|sure| Trust { sure })
}

/// Of equally cheap settings, the most careful.
fn best(points: &[Point]) -> Option<Point> {
    points.iter().rev().copied().min_by_key(|it| COST_OF_WRONG * it.wrong + it.asked)
}

pub fn calibrate(engine: &Engine, options: &EvalOptions) -> Result<crate::report::Report> {
    let rig = Setup::Selected.rig(engine)?;
    let rows =
        options.selection.each_as(&rig.label(), "calibration".into(), |row, exercise| grades(&rig, row, exercise))?;
    let judged: Vec<_> = rows.iter().flatten().collect();
    let count = |at: usize, grades: &[Grade]| judged.iter().filter(|row| grades.contains(&row[at])).count();
    let point = |(at, trust)| Point {
        trust,
        asked: count(at, &[Grade::Asked]),
        wrong: count(at, &[Grade::Wrong, Grade::Broke]),
    };
    let points: Vec<_> = grid().enumerate().map(point).collect();
    let chosen = best(&points).filter(|_| !judged.is_empty());
    let chosen = chosen.context("None of these beliefs needed the model. Calibrate on more, or vaguer, ones.")?;
    if options.save {
        engine.store().set_trust(&rig.model, serde_json::to_value(chosen.trust)?)?;
    }
    let figures = Figures::new("calibration", rig.model_name(), rows.len()).with("judged", judged.len());
    let sure = rounded(chosen.trust.sure.into());
    let figures = figures.with("trust", serde_json::json!({ "sure": sure }));
    let report = figures
        .with("asked", chosen.asked)
        .with("wrong", chosen.wrong)
        .with("saved", options.save)
        .with("rows", &points)
        .report();
    if let Some(path) = &options.html {
        let percent = |count: usize| 100.0 * count as f64 / judged.len() as f64;
        let line = |name: &str, points: &[Point]| Line {
            name: name.into(),
            points: points.iter().map(|it| (percent(it.asked), percent(it.wrong))).collect(),
        };
        let lines = [line("Each setting", &points), line("Chosen", &[chosen])];
        let body = html! {
            p { (rig.model.id) " was consulted on " (judged.len()) " of " (rows.len()) " beliefs. Asking below a probability of " (sure)
                ", Hunch asked about " (chosen.asked) " of those and got " (chosen.wrong) " wrong. Along the line, that probability grows." }
            (page::figure("Wrong verdicts against questions", plot::lines(["Asked, % of those judged", "Wrong, % of those judged"], &lines)?))
        };
        disk::write(&std::path::absolute(path)?, hunch_course::page("Calibration", body))?;
    }
    Ok(report)
}

/// One for each setting in the grid. None if the model has no say in this belief.
fn grades(rig: &Rig, row: &Row, exercise: &Exercise) -> Result<Option<Vec<Grade>>> {
    let (engine, job, (project, file)) = (&rig.engine, Job::quiet(), exercise.open(&row.file)?);
    let Ok(target) = engine.target(&project, &file, &job) else { return Ok(None) };
    let (mut reader, mut known, mut grades) = (Measured::new(rig, Some(&target), &job), HashMap::new(), Vec::new());
    for trust in grid() {
        reader.trust = Some(trust);
        let read = hunch_clarify::clarify(&target.api, &row.say, &mut std::iter::empty(), &mut reader)?;
        if reader.model_ms.is_none() {
            return Ok(None);
        }
        let key = format!("{read:?}");
        if !known.contains_key(&key) {
            let graded = graded(engine, &target, row, exercise, read)?;
            note(&format!("from {} {:5}  {:?}  {}", trust.sure, word(graded.grade), row.say, graded.detail));
            known.insert(key.clone(), graded.grade);
        }
        grades.push(known[&key]);
    }
    Ok(Some(grades))
}

fn graded(engine: &Engine, target: &Target, row: &Row, exercise: &Exercise, read: Clarified) -> Result<Graded> {
    let cases = match read {
        Clarified::Cases(cases) => cases,
        Clarified::Question(question) => return Ok(Graded::of(row, "question", "", &question.choices.join(" | "))),
    };
    let cards = engine.try_cases(target, cases, &row.say, Origin::Belief, &Job::quiet())?;
    let outcome = cards.iter().map(|card| card.verdict.outcome).max().map_or("", |worst| worst.word());
    let tests: String = cards.iter().map(|card| card.test.source.as_str()).collect();
    let readings: Vec<_> = cards.iter().map(|card| card.reading()).collect();
    Ok(Graded::of(row, outcome, &tests, &readings.join("; "))
        .of_verdicts(exercise, cards.iter().map(|card| &card.verdict)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_more_questions_are_worth_one_wrong_verdict_less() {
        let point = |sure, asked, wrong| Point { trust: Trust { sure }, asked, wrong };
        assert_eq!(best(&[point(0.2, 0, 2), point(0.5, 4, 1), point(0.9, 20, 0)]).unwrap().trust.sure, 0.5);
        assert_eq!(best(&[point(0.2, 1, 0), point(0.5, 1, 0), point(0.9, 2, 0)]).unwrap().trust.sure, 0.5);
    }
}
