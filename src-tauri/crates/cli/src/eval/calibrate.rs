//! Chooses how far a model is believed, and so when Hunch asks.
//! The model scores each belief once. Every setting is then tried on those scores, and each distinct reading is run once.

use super::setup::{Rig, Setup};
use super::{EvalOptions, page};
use crate::bench::figures::{Figures, note, rounded};
use crate::bench::grade::{Grade, Graded};
use crate::bench::rows::{Exercise, Row};
use crate::plot::{self, Line};
use anyhow::{Context, Result};
use hunch_engine::{Clarified, Engine, Judgement, Origin, Target, Trust};
use hunch_system::{Job, disk};
use maud::html;
use serde::Serialize;
use std::collections::HashMap;

const WEIGHTS: [f32; 4] = [0.0, 0.3, 0.6, 1.0];
const LEADS: [f32; 5] = [0.5, 1.0, 1.5, 2.0, 3.0];
const ABSTAINS: [f32; 4] = [0.0, 3.0, 7.0, 15.0];
/// A wrong verdict costs as much as this many questions.
const COST_OF_WRONG: usize = 5;

#[derive(Clone, Copy, Serialize)]
struct Point {
    trust: Trust,
    asked: usize,
    wrong: usize,
}

fn grid() -> impl Iterator<Item = Trust> {
    let pairs = WEIGHTS.into_iter().flat_map(|weight| LEADS.map(|lead| (weight, lead)));
    pairs.flat_map(|(weight, lead)| ABSTAINS.map(|abstain| Trust { weight, lead, abstain }))
}

/// Of equally cheap settings, the one with fewer wrong verdicts, and then the one nearest to the usual.
fn best(points: &[Point]) -> Option<Point> {
    let usual = Trust::default();
    let distance = |it: Trust| {
        (it.weight - usual.weight).abs() + (it.lead - usual.lead).abs() + (it.abstain - usual.abstain).abs() / 10.0
    };
    points
        .iter()
        .copied()
        .min_by_key(|it| (COST_OF_WRONG * it.wrong + it.asked, it.wrong, (100.0 * distance(it.trust)) as u32))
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
    let chosen = chosen.context(
        "The grammar settled every one of these beliefs without the model. Calibrate on more, or vaguer, ones.",
    )?;
    if options.save {
        engine.store().set_trust(&rig.model, serde_json::to_value(chosen.trust)?)?;
    }
    let figures = Figures::new("calibration", rig.model_name(), rows.len()).with("judged", judged.len());
    let Trust { weight, lead, abstain } = chosen.trust;
    let [weight, lead, abstain] = [weight, lead, abstain].map(|figure| rounded(figure.into()));
    let figures = figures.with("trust", serde_json::json!({ "weight": weight, "lead": lead, "abstain": abstain }));
    let report = figures
        .with("asked", chosen.asked)
        .with("wrong", chosen.wrong)
        .with("saved", options.save)
        .with("rows", &points)
        .report();
    if let Some(path) = &options.html {
        let percent = |count: usize| 100.0 * count as f64 / judged.len() as f64;
        let line = |name: String, is_on: &dyn Fn(Trust) -> bool| Line {
            name,
            points: points
                .iter()
                .filter(|it| is_on(it.trust))
                .map(|it| (percent(it.asked), percent(it.wrong)))
                .collect(),
        };
        let by_weight = WEIGHTS.map(|weight| {
            line(format!("Weight {weight}"), &|it| it.weight == weight && it.abstain == chosen.trust.abstain)
        });
        let lines: Vec<_> = by_weight.into_iter().chain([line("Chosen".into(), &|it| it == chosen.trust)]).collect();
        let body = html! {
            p { (rig.model.id) " was consulted on " (judged.len()) " of " (rows.len()) " beliefs. With weight " (weight) ", lead " (lead) " and abstain " (abstain)
                ", Hunch asked about " (chosen.asked) " of those and got " (chosen.wrong) " wrong. Along each line, the lead grows." }
            (page::figure("Wrong verdicts against questions", plot::lines(["Asked, % of those judged", "Wrong, % of those judged"], &lines)?))
        };
        disk::write(&std::path::absolute(path)?, hunch_course::page("Calibration", body))?;
    }
    Ok(report)
}

/// One for each setting in the grid. None if the model has no say in this belief.
fn grades(rig: &Rig, row: &Row, exercise: &Exercise) -> Result<Option<Vec<Grade>>> {
    let (engine, job, (project, file)) = (&rig.engine, Job::quiet(), exercise.open(&row.file)?);
    // Most beliefs never reach the model, and this finds that out without starting a worker.
    let Ok(compiled) = engine.service()?.compile(&project.unit(&file)?, &job)? else { return Ok(None) };
    let mut is_judged = false;
    let _ = hunch_clarify::clarify(&compiled.api, &row.say, &mut std::iter::empty(), &mut |briefing, answers| {
        is_judged = true;
        hunch_engine::even_handed(briefing, answers)
    });
    if !is_judged {
        return Ok(None);
    }
    let target = engine.target(&project, &file, &job)?;
    let (mut scores, mut known, mut grades) = (HashMap::new(), HashMap::new(), Vec::new());
    for trust in grid() {
        let judge = &mut |briefing: hunch_engine::Briefing, answers: Vec<String>| {
            let key = (briefing.user.clone(), answers.clone());
            if !scores.contains_key(&key) {
                scores.insert(key.clone(), engine.judge(Some(&target), &job)(briefing, answers)?.chances);
            }
            Ok(Judgement { chances: scores[&key].clone(), trust })
        };
        let read = hunch_clarify::clarify(&target.api, &row.say, &mut std::iter::empty(), judge)?;
        let key = format!("{read:?}");
        if !known.contains_key(&key) {
            known.insert(key.clone(), graded(engine, &target, row, exercise, read)?.grade);
        }
        grades.push(known[&key]);
    }
    note(&format!("{} readings  {:?}", known.len(), row.say));
    Ok(Some(grades))
}

fn graded(engine: &Engine, target: &Target, row: &Row, exercise: &Exercise, read: Clarified) -> Result<Graded> {
    let Clarified::Cases(cases) = read else { return Ok(Graded::of(row, "question", "", "")) };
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
        let point = |lead, asked, wrong| Point { trust: Trust { lead, ..Trust::default() }, asked, wrong };
        assert_eq!(best(&[point(0.5, 0, 2), point(1.0, 4, 1), point(3.0, 20, 0)]).unwrap().trust.lead, 1.0);
        assert_eq!(best(&[point(0.5, 1, 0), point(1.5, 1, 0), point(3.0, 1, 0)]).unwrap().trust.lead, 1.5);
    }
}
