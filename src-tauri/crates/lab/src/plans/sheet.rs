//! One sheet: a plan for its wrong solution, and an interview for each source of questions.

use super::examples::{Counts, Labels};
use super::oracle::{Oracle, fails};
use super::random;
use crate::projects::{entries, stage};
use anyhow::{Context, Result};
use hunch_app::Hunch;
use hunch_case::Case;
use hunch_plan::{Decision, Guides, Plan, Planner, SheetSource};
use hunch_system::Job;
use hunch_workspace::Target;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Instant;

const QUESTIONS: usize = 10;

#[derive(Default, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    pub kind: String,
    pub refused: Option<String>,
    pub settled: Vec<String>,
    pub wrong_cards: Vec<String>,
    pub doubtful: Vec<String>,
    pub examples: Counts,
    pub first_seconds: f64,
    pub all_seconds: f64,
    pub interviews: BTreeMap<String, Interview>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Interview {
    /// The number of the first question whose answer the wrong solution fails, or 0 if it fails an example.
    pub caught_at: Option<usize>,
    /// Each with its answer, or None if the sheet rules it out, and its quote.
    pub questions: Vec<(String, Option<String>, String)>,
}

pub fn measure(hunch: &Hunch, folder: &Path, work: &Path, has_model: bool, is_quick: bool) -> Result<Row> {
    let ((workspace, _), job) = (stage(hunch, &folder.join("wrong"), work)?, Job::quiet());
    let differs = |file: &String| fs::read(work.join(file)).ok() != fs::read(folder.join("right").join(file)).ok();
    let file = workspace.project.files()?.into_iter().find(differs).context("the two solutions are the same")?;
    let path = entries(folder)?
        .into_iter()
        .find(|it| it.file_stem().is_some_and(|stem| stem == "sheet"))
        .context("no sheet")?;
    let labels: Labels =
        fs::read(folder.join("labels.json")).map_or(Ok(Labels::default()), |json| serde_json::from_slice(&json))?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy().into();
    let mut row = Row { name, kind: labels.kind.clone(), examples: labels.count(&[], &[]), ..Row::default() };
    let (mut planner, started, mut first) = (hunch.planner(&workspace, &file), Instant::now(), None);
    let made =
        planner.make(&SheetSource::File { path }, None, &mut |_| _ = first.get_or_insert(started.elapsed()), &job);
    (row.first_seconds, row.all_seconds) =
        (first.unwrap_or(started.elapsed()).as_secs_f64(), started.elapsed().as_secs_f64());
    let plan = match made.and_then(|reply| reply.value()) {
        Ok(plan) => plan,
        Err(error) => return Ok(Row { refused: Some(format!("{error:#}")), ..row }),
    };

    let wrong = workspace.target(&file, &job)??;
    let (mut oracle, cases) = (Oracle::new(folder, &wrong)?, planner.cases()?);
    let stored_at = work.join(format!(".hunch/plan/{file}.json"));
    let mut stored: serde_json::Value = serde_json::from_slice(&fs::read(&stored_at)?)?;
    let examples = |asks: bool| -> Vec<_> {
        let cards =
            stored["cards"].as_array().into_iter().flatten().filter(|it| it["isExample"] == true && it["asks"] == asks);
        cards.filter_map(|card| cases.iter().find(|(id, _)| card["id"] == *id)).map(|(_, case)| case.clone()).collect()
    };
    let (settled, doubtful) = (examples(false), examples(true));
    (row.settled, row.doubtful) =
        (settled.iter().map(Case::reading).collect(), doubtful.iter().map(Case::action).collect());
    row.examples = labels.count(&settled, &doubtful);
    let (on_right, on_wrong) = (fails(&oracle.right, &settled)?, fails(&wrong, &settled)?);
    row.wrong_cards =
        row.settled.iter().zip(&on_right).filter(|(_, fails)| **fails).map(|(it, _)| it.clone()).collect();
    let by_examples = on_wrong.iter().zip(&on_right).any(|(wrong, right)| *wrong && !right).then_some(0);

    row.interviews.insert("all".into(), interview(&planner, plan, &mut oracle, &wrong)?);
    let none = Guides { limits: false, code: false, model: false };
    let alone = [
        ("limits", Guides { limits: true, ..none }),
        ("code", Guides { code: true, ..none }),
        ("model", Guides { model: true, ..none }),
    ];
    stored["cards"] = serde_json::Value::Array(Vec::new());
    for (source, guides) in alone.into_iter().filter(|(_, it)| !is_quick && (has_model || !it.model)) {
        // The model's work is kept, and the answers are not.
        fs::write(&stored_at, stored.to_string())?;
        planner.guides = guides;
        let plan = planner.sharpen(&mut |_| {}, &job)?.value()?;
        row.interviews.insert(source.into(), interview(&planner, plan, &mut oracle, &wrong)?);
    }
    if oracle.has_rules() && !is_quick {
        let shapes: Vec<_> = cases.into_iter().map(|(_, case)| case).filter(|case| !case.is_complete()).collect();
        let asked = random::questions(&oracle, &wrong, &shapes, QUESTIONS)?;
        let caught_at = asked.iter().position(|(.., differs)| *differs).map(|at| at + 1);
        let questions =
            asked.into_iter().map(|(question, answer, _)| (question, Some(answer), String::new())).collect();
        row.interviews.insert("random".into(), Interview { caught_at, questions });
    }
    row.interviews.values_mut().for_each(|it| it.caught_at = by_examples.or(it.caught_at));
    Ok(row)
}

fn interview(planner: &Planner, mut plan: Plan, oracle: &mut Oracle, wrong: &Target) -> Result<Interview> {
    let (mut ids, mut questions, cases) = (Vec::new(), Vec::new(), BTreeMap::from_iter(planner.cases()?));
    while questions.len() < QUESTIONS {
        let open: Vec<_> = plan.cards.iter().filter(|card| card.is_open()).collect();
        let Some(&card) = open.first() else { break };
        let answer = oracle.answer(&open.iter().map(|card| cases[&card.id].clone()).collect::<Vec<_>>())?;
        questions.push((cases[&card.id].action(), answer.clone(), card.quote.clone()));
        ids.push(card.id.clone());
        let id = &ids[ids.len() - 1..];
        plan = match answer.map(|text| planner.answer(&id[0], &text, &Job::quiet())) {
            Some(Ok(reply)) => reply.value()?,
            // The right solution did what no answer can say, so the question is lost.
            Some(Err(_)) => planner.decide(id, Decision::Dropped)?,
            None => planner.decide(id, Decision::Unsaid)?,
        };
    }
    let number = |(id, case): (String, Case)| Some((ids.iter().position(|asked| id.starts_with(asked))? + 1, case));
    let (numbers, answered): (Vec<_>, Vec<_>) =
        planner.cases()?.into_iter().filter(|(_, it)| it.is_complete()).filter_map(number).unzip();
    let failing = numbers.into_iter().zip(answered.clone()).zip(fails(wrong, &answered)?).filter(|(_, fails)| *fails);
    let (numbers, failing): (Vec<_>, Vec<_>) = failing.map(|(both, _)| both).unzip();
    let caught = numbers.into_iter().zip(fails(&oracle.right, &failing)?).filter(|(_, on_right)| !on_right);
    Ok(Interview { caught_at: caught.map(|(number, _)| number).min(), questions })
}
