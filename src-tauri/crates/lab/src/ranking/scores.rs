//! How early each ranker puts a test that fails.

use super::mutation::{self, Measured};
use super::plot;
use crate::releases::resumed;
use anyhow::Result;
use clap::Args;
use hunch_app::Hunch;
use hunch_eval::figures::{Figures, median, model_of, rounded};
use serde_json::json;
use std::path::PathBuf;

#[derive(Args)]
pub struct Options {
    /// Each as LIBRARY:OLD:NEW
    #[arg(long, value_delimiter = ',', default_value = "cli:1.8.0:1.9.0,text:1.13.1:1.14.0,codec:1.18.0:1.19.0")]
    changes: Vec<String>,
    /// The most bugs to plant in each change
    #[arg(long, default_value_t = 60)]
    bugs: usize,
    /// Draw the result in this SVG file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

pub fn measure(hunch: &Hunch, options: &Options) -> Result<Figures> {
    let one = |change: &String| {
        resumed(hunch, &format!("rank {change} {}", options.bugs), || mutation::measure(hunch, change, options.bugs))
    };
    let all: Vec<Measured> = options.changes.iter().map(one).collect::<Result<_>>()?;
    let mut figures = Figures::new("ranking", model_of(hunch), all.iter().map(|it| it.caught).sum());
    for it in &all {
        let mut rows = vec![
            json!({ "tests": it.tests, "changed_methods": it.chunks, "bugs_planted": it.planted, "bugs_caught": it.caught, "save": it.save }),
        ];
        for ranker in &it.rankers {
            let mean = ranker.places.iter().sum::<usize>() as f64 / ranker.places.len() as f64;
            rows.push(json!({
                "by": ranker.name, "apfd": ((1.0 - (mean - 0.5) / it.tests as f64) * 1000.0).round() / 1000.0, "mean_place": rounded(mean),
                "median_place": median(ranker.places.iter().map(|&place| place as f64)),
                "median_ms_to_failure": median(ranker.waits_ms.iter().copied()), "ranking_ms": ranker.ranking_ms,
            }));
        }
        figures = figures.with(&it.change, rows);
    }
    options.plot.iter().try_for_each(|path| plot::draw(&all, path))?;
    Ok(figures)
}
