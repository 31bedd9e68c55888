//! `hunch eval`: labelled beliefs, tried with parts of Hunch switched off. See docs/training.md.

mod calibrate;
mod measured;
mod page;
mod setup;
mod summary;
mod trial;

use crate::bench::figures::{Figures, note};
use crate::bench::rows::Selection;
use crate::card::word;
use crate::report::Report;
use crate::text::{DIM, PLAIN, Text};
use anyhow::Result;
use clap::{Args, ValueEnum};
use hunch_engine::Engine;
use hunch_system::disk;
use setup::{Rig, Setup};
use std::path::PathBuf;
use summary::Summary;

#[derive(Args)]
pub struct EvalOptions {
    #[command(flatten)]
    selection: Selection,
    /// What to measure, with commas between
    #[arg(long, value_delimiter = ',', default_value = "selected")]
    setup: Vec<Setup>,
    /// Measure every setup
    #[arg(long, conflicts_with = "setup")]
    ablations: bool,
    /// Only this many rows for the free-form baseline, which is slow
    #[arg(long, value_name = "N")]
    free_form_sample: Option<usize>,
    /// Let Java go idle before the model reads, so that its time is its own. A belief's time includes the wait
    #[arg(long, conflicts_with = "calibrate")]
    model_alone: bool,
    /// Also write a page with plots
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Find the confidence at which the selected model should ask
    #[arg(long, conflicts_with_all = ["setup", "ablations"])]
    calibrate: bool,
    /// Use that confidence from now on
    #[arg(long, requires = "calibrate")]
    save: bool,
}

pub fn eval(engine: &Engine, options: EvalOptions) -> Result<Report> {
    if options.calibrate {
        return calibrate::calibrate(engine, &options);
    }
    let setups = if options.ablations { Setup::value_variants()[1..].to_vec() } else { options.setup.clone() };
    // A model that is missing should not come to light after an hour.
    let rig = |setup: Setup| Ok(Rig { model_alone: options.model_alone, ..setup.rig(engine)? });
    let rigs = setups.into_iter().map(rig).collect::<Result<Vec<_>>>()?;
    let mut summaries = Vec::new();
    for rig in rigs {
        let selection = options.selection.at_most(options.free_form_sample.filter(|_| rig.setup == Setup::FreeForm));
        let mut is_warm = false;
        let trials = selection.each_as(&rig.label(), "eval".into(), |row, exercise| {
            if !std::mem::replace(&mut is_warm, true) {
                rig.warm_up()?;
            }
            let trial = trial::of(&rig, row, exercise)?;
            note(&format!(
                "{} {:5}  {:?}  {}",
                word(rig.setup),
                word(trial.graded.grade),
                row.say,
                trial.graded.detail
            ));
            Ok(trial)
        })?;
        summaries.push(Summary::of(rig.setup, rig.model_name(), trials));
    }

    let most = summaries.iter().map(|summary| summary.sample).max().unwrap_or_default();
    let figures =
        Figures::new("eval", crate::bench::figures::model_of(engine), most).with("seed", options.selection.seed);
    let json =
        figures.with("version", 1).with("model_alone", options.model_alone).with("setups", &summaries).into_json();
    let mut text = Text::default();
    let table = summary::table(&summaries);
    let widths: Vec<_> =
        (0..table[0].len()).map(|at| table.iter().map(|row| row[at].chars().count()).max().unwrap_or(0)).collect();
    for (at, row) in table.iter().enumerate() {
        let cells: Vec<_> = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
        text.line(if at == 0 { DIM } else { PLAIN }, cells.join("  ").trim_end());
    }
    text.line(DIM, page::conditions(&json));
    if let Some(path) = &options.html {
        disk::write(&std::path::absolute(path)?, page::of_summaries(&json, &summaries)?)?;
        text.line(PLAIN, format!("{} has the plots.", path.display()));
    }
    Ok(Report::done(json, text))
}
