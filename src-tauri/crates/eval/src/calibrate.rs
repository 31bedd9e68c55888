//! Chooses how far a model is believed, and so when Hunch asks.
//! Every setting is tried on each belief. The model takes each step once, and each distinct reading is run once.

use crate::figures::word;
use crate::figures::{Conditions, note, rounded};
use crate::grade::{Grade, Graded};
use crate::measured::Measured;
use crate::options::EvalOptions;
use crate::page;
use crate::plot::{self, Line};
use crate::rows::{Exercise, Row};
use crate::setup::{Rig, Setup};
use anyhow::{Context, Result};
use hunch_app::Hunch;
use hunch_clarify::{Clarified, Trust};
use hunch_system::{Job, disk};
use hunch_workspace::{Card, Origin, Target, try_cases};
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

#[derive(Serialize)]
pub struct Calibration {
    #[serde(flatten)]
    conditions: Conditions,
    /// How many of the beliefs needed the model.
    pub judged: usize,
    pub trust: Chosen,
    pub asked: usize,
    pub wrong: usize,
    pub saved: bool,
    rows: Vec<Point>,
}

#[derive(Serialize)]
pub struct Chosen {
    pub sure: f64,
}

pub fn calibrate(hunch: &Hunch, options: &EvalOptions) -> Result<Calibration> {
    let rig = Setup::Selected.rig(hunch)?;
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
        hunch.models.store.set_trust(&rig.model, serde_json::to_value(chosen.trust)?)?;
    }
    let sure = rounded(chosen.trust.sure.into());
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
    Ok(Calibration {
        conditions: Conditions::new("calibration", rig.model_name(), rows.len()),
        judged: judged.len(),
        trust: Chosen { sure },
        asked: chosen.asked,
        wrong: chosen.wrong,
        saved: options.save,
        rows: points,
    })
}

/// One for each setting in the grid. None if the model has no say in this belief.
fn grades(rig: &Rig, row: &Row, exercise: &Exercise) -> Result<Option<Vec<Grade>>> {
    let (job, (workspace, file)) = (Job::quiet(), exercise.open(&rig.hunch, &row.file)?);
    let Ok(Ok(target)) = workspace.target(&file, &job) else { return Ok(None) };
    let (mut reader, mut known, mut grades) = (Measured::new(rig, Some(&target), &job), HashMap::new(), Vec::new());
    for trust in grid() {
        reader.trust = Some(trust);
        let read = hunch_clarify::clarify(&target.api, &row.say, &mut std::iter::empty(), &mut reader)?;
        if reader.model_ms.is_none() {
            return Ok(None);
        }
        let key = format!("{read:?}");
        if !known.contains_key(&key) {
            let graded = graded(&target, row, exercise, read)?;
            note(&format!("from {} {:5}  {:?}  {}", trust.sure, word(graded.grade), row.say, graded.detail));
            known.insert(key.clone(), graded.grade);
        }
        grades.push(known[&key]);
    }
    Ok(Some(grades))
}

fn graded(target: &Target, row: &Row, exercise: &Exercise, read: Clarified) -> Result<Graded> {
    let cases = match read {
        Clarified::Cases(cases) => cases,
        Clarified::Question(question) => return Ok(Graded::of(row, "question", "", &question.choices.join(" | "))),
    };
    let cards = try_cases(target, cases, &row.say, Origin::Belief, &Job::quiet())?;
    Ok(Graded::of_cards(row, exercise, &cards.iter().map(Card::view).collect::<Vec<_>>()))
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
