//! The arguments of `hunch eval`.

use crate::rows::Selection;
use crate::setup::Setup;
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct EvalOptions {
    #[command(flatten)]
    pub selection: Selection,
    /// What to measure, with commas between
    #[arg(long, value_delimiter = ',', default_value = "selected")]
    pub setup: Vec<Setup>,
    /// Measure every setup
    #[arg(long, conflicts_with = "setup")]
    pub ablations: bool,
    /// Only this many rows for the free-form baseline, which is slow
    #[arg(long, value_name = "N")]
    pub free_form_sample: Option<usize>,
    /// Let Java go idle before the model reads, so that its time is its own. A belief's time includes the wait
    #[arg(long, conflicts_with = "calibrate")]
    pub model_alone: bool,
    /// Also write a page with plots
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Find the confidence at which the selected model should ask
    #[arg(long, conflicts_with_all = ["setup", "ablations"])]
    pub calibrate: bool,
    /// Use that confidence from now on
    #[arg(long, requires = "calibrate")]
    pub save: bool,
}
