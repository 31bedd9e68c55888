//! Each chosen setup, tried on each chosen belief.

use crate::figures::{Conditions, model_of, note, word};
use crate::options::EvalOptions;
use crate::setup::{Rig, Setup};
use crate::summary::Summary;
use crate::{judged, page};
use anyhow::Result;
use clap::ValueEnum;
use hunch_app::Hunch;
use hunch_system::disk;
use serde::Serialize;

#[derive(Serialize)]
pub struct Evaluation {
    #[serde(flatten)]
    pub conditions: Conditions,
    seed: u64,
    version: u32,
    model_alone: bool,
    pub setups: Vec<Summary>,
}

pub fn evaluate(hunch: &Hunch, options: &EvalOptions) -> Result<Evaluation> {
    let setups = if options.ablations { Setup::value_variants()[1..].to_vec() } else { options.setup.clone() };
    // A model that is missing should not come to light after an hour.
    let rig = |setup: Setup| Ok(Rig { model_alone: options.model_alone, ..setup.rig(hunch)? });
    let rigs = setups.into_iter().map(rig).collect::<Result<Vec<_>>>()?;
    let mut summaries = Vec::new();
    for rig in rigs {
        let selection = options.selection.at_most(options.free_form_sample.filter(|_| rig.setup == Setup::FreeForm));
        let mut is_warm = false;
        let rows = selection.each_as(&rig.label(), "eval".into(), |row, exercise| {
            if !std::mem::replace(&mut is_warm, true) {
                judged::warm_up(&rig)?;
            }
            let judged = judged::of(&rig, row, exercise)?;
            note(&format!(
                "{} {:5}  {:?}  {}",
                word(rig.setup),
                word(judged.graded.grade),
                row.say,
                judged.graded.detail
            ));
            Ok(judged)
        })?;
        summaries.push(Summary::of(rig.setup, rig.model_name(), rows));
    }
    let most = summaries.iter().map(|summary| summary.sample).max().unwrap_or_default();
    let conditions = Conditions::new("eval", model_of(hunch), most);
    if let Some(path) = &options.html {
        disk::write(&std::path::absolute(path)?, page::of_summaries(&conditions, &summaries)?)?;
    }
    Ok(Evaluation {
        conditions,
        seed: options.selection.seed,
        version: 1,
        model_alone: options.model_alone,
        setups: summaries,
    })
}
