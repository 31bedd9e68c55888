//! How often the verdict is right, on one warm Hunch.

use anyhow::Result;
use hunch_app::Hunch;
use hunch_clarify::{NoModel, Reader};
use hunch_eval::figures::word;
use hunch_eval::figures::{Figures, median, model_of, note, timed};
use hunch_eval::grade::{Graded, tally};
use hunch_eval::rows::Selection;
use hunch_read::Focus;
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

pub fn measure(hunch: &Hunch, selection: &Selection, no_model: bool) -> Result<Figures> {
    let (model, job) = (model_of(hunch).filter(|_| !no_model), Job::quiet());
    let rows = selection.each(format!("accuracy {model:?}"), |row, exercise| {
        let (reply, ms) = timed(|| {
            let (workspace, file) = exercise.open(hunch, &row.file)?;
            let mut rules = NoModel;
            let reader = no_model.then_some(&mut rules as &mut dyn Reader);
            hunch.checker(&workspace).check_with(&file, &row.say, &Focus::default(), Vec::new(), reader, &job)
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
