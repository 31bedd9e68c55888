//! How often the faulty line is ranked first, and how long a replay takes to open.

mod bugs;
mod scores;

use crate::projects::entries;
use crate::releases::resumed;
use anyhow::Result;
use bugs::Row;
use hunch_app::Hunch;
use hunch_eval::figures::{Figures, median, note};
use std::path::PathBuf;

const SEED: u64 = 17;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "datasets")]
    datasets: PathBuf,
    /// Use the quarter of the library and the sheets that the ranking was tuned on
    #[arg(long)]
    tuning: bool,
    /// Take only this many programs of each kind
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    programs: usize,
}

pub fn measure(hunch: &Hunch, options: &Options) -> Result<Figures> {
    let mut library = entries(&options.datasets.join("library"))?;
    library.retain(|path| path.is_dir());
    fastrand::Rng::with_seed(SEED).shuffle(&mut library);
    let (tuning, held_out) = library.split_at(library.len() / 4);
    let (programs, sheets) = if options.tuning { (tuning, "sheets/tuning") } else { (held_out, "sheets/blind") };
    let sheets = entries(&options.datasets.join(sheets))?;

    let (work, mut rows) = (tempfile::tempdir()?, Vec::<Row>::new());
    let mut left_out = Vec::new();
    for (is_planted, folders) in [(true, programs), (false, &sheets[..])] {
        for folder in folders.iter().take(options.programs) {
            let found = resumed(hunch, &format!("explain {}", folder.display()), || match is_planted {
                true => bugs::planted(hunch, folder, work.path(), SEED),
                false => bugs::of_sheet(hunch, folder, work.path(), SEED),
            });
            let found = found.unwrap_or_else(|error| {
                left_out.push(format!("{}: {error:#}", folder.display()));
                Vec::new()
            });
            found
                .iter()
                .for_each(|row| note(&format!("{}: {}, ranked {:?}", row.program, row.change, scores::place(row))));
            rows.extend(found);
        }
    }
    let (planted, written): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.is_planted);
    let ratios = || rows.iter().map(|row| row.replay_ms / row.run_ms);
    Ok(Figures::new("explain", None, rows.len())
        .with("all", scores::table(&rows.iter().collect::<Vec<_>>()))
        .with("planted", scores::table(&planted))
        .with("from_sheets", scores::table(&written))
        .with("median_lines_run", median(rows.iter().map(|row| row.lines.len() as f64)))
        .with("replays_that_differed", rows.iter().filter(|row| row.differed).count())
        .with("faults_named_on_the_line", rows.iter().filter(|row| scores::names_a_fault(row, true)).count())
        .with("faults_named_elsewhere", rows.iter().filter(|row| scores::names_a_fault(row, false)).count())
        .with("median_warm_run_ms", median(rows.iter().map(|row| row.run_ms)))
        .with("median_replay_ms", median(rows.iter().map(|row| row.replay_ms)))
        .with("median_replay_to_run", median(ratios()))
        .with("replays_within_three_runs", ratios().filter(|ratio| *ratio <= 3.0).count())
        .with("median_suspects_ms", median(rows.iter().map(|row| row.suspects_ms)))
        .with("programs_left_out", left_out)
        .with("rows", &rows))
}
