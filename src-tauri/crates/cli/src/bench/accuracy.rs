//! How often the verdict is right, on one warm engine.

use super::figures::{Figures, median, model_of, note, timed};
use super::grade::{Graded, tally};
use super::rows::Selection;
use crate::card::word;
use anyhow::Result;
use hunch_engine::{Engine, NoModel};
use hunch_system::Job;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Serialize, Deserialize)]
struct Measured {
    project: String,
    say: String,
    kind: String,
    #[serde(flatten)]
    graded: Graded,
    ms: f64,
}

pub fn measure(engine: &Engine, selection: &Selection, no_model: bool) -> Result<Figures> {
    let (model, job) = (model_of(engine).filter(|_| !no_model), Job::quiet());
    let rows = selection.each(format!("accuracy {model:?}"), |row, exercise| {
        let (reply, ms) = timed(|| {
            let (project, file) = exercise.open(&row.file)?;
            if no_model {
                engine.check_with(&project, &file, &row.say, Vec::new(), &mut NoModel, &job)
            } else {
                engine.check(&project, &file, &row.say, Vec::new(), &job)
            }
        });
        let graded = Graded::of_reply(row, exercise, &reply);
        note(&format!("{:5}  {}: {:?}  {}", word(graded.grade), row.project, row.say, graded.detail));
        Ok(Measured { project: row.project.clone(), say: row.say.clone(), kind: row.kind.clone(), graded, ms })
    })?;

    let mut figures = Figures::new("accuracy", model, rows.len()).with("seed", selection.seed);
    figures = figures.with("all", tally(rows.iter().map(|row| row.graded.grade)));
    for kind in rows.iter().map(|row| &row.kind).collect::<BTreeSet<_>>() {
        let grades = rows.iter().filter(|row| row.kind == *kind).map(|row| row.graded.grade);
        figures = figures.with(&format!("kind_{kind}"), tally(grades));
    }
    Ok(figures.with("median_ms", median(rows.iter().map(|row| row.ms))).with("rows", rows))
}
