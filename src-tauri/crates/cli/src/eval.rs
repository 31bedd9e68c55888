//! `hunch eval`.

use crate::report::Report;
use crate::text::{DIM, PLAIN, Text};
use anyhow::Result;
use hunch_app::Hunch;
use hunch_eval::Calibration;

pub use hunch_eval::EvalOptions;

pub fn eval(hunch: &Hunch, options: EvalOptions) -> Result<Report> {
    if options.calibrate {
        return hunch_eval::calibrate(hunch, &options).map(of_calibration);
    }
    let (evaluation, mut text) = (hunch_eval::evaluate(hunch, &options)?, Text::default());
    let table = hunch_eval::table(&evaluation.setups);
    let widths: Vec<_> =
        (0..table[0].len()).map(|at| table.iter().map(|row| row[at].chars().count()).max().unwrap_or(0)).collect();
    for (at, row) in table.iter().enumerate() {
        let cells: Vec<_> = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
        text.line(if at == 0 { DIM } else { PLAIN }, cells.join("  ").trim_end());
    }
    text.line(DIM, evaluation.conditions.sentence());
    if let Some(path) = &options.html {
        text.line(PLAIN, format!("{} has the plots.", path.display()));
    }
    Ok(Report::done(evaluation, text))
}

fn of_calibration(calibration: Calibration) -> Report {
    let (Calibration { judged, asked, wrong, .. }, sure, mut text) =
        (&calibration, calibration.trust.sure, Text::default());
    text.line(PLAIN, format!("Asking below a probability of {sure}, Hunch asked about {asked} of the {judged} beliefs that needed the model, and got {wrong} wrong."));
    text.line(DIM, if calibration.saved { "That setting is now in use." } else { "Add --save to use that setting." });
    Report::done(calibration, text)
}
