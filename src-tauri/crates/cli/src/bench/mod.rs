//! `hunch bench`: the measurements behind the figures in the docs.

mod accuracy;
mod baseline;
pub mod cold;
mod discovery;
mod downloads;
mod endurance;
pub mod figures;
mod footprint;
pub mod free_form;
pub mod grade;
mod marking;
mod open;
mod plans;
mod polishing;
pub mod processes;
mod ranking;
mod releases;
mod retrieval;
pub mod rows;
mod upstream;

use crate::report::Report;
use anyhow::Result;
use clap::Subcommand;
use hunch_engine::Engine;
use rows::Selection;
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum Bench {
    /// Grade Hunch's verdicts on labelled beliefs
    Accuracy {
        #[command(flatten)]
        selection: Selection,
        /// Read with the rules alone, to see what the model adds
        #[arg(long)]
        no_model: bool,
    },
    /// Compare Hunch with the same model writing tests freely, and with cold Java tools
    Baseline {
        #[command(flatten)]
        selection: Selection,
        /// Also compare the model's speed with this `llama-bench`
        #[arg(long, value_name = "FILE")]
        upstream: Option<PathBuf>,
    },
    /// Measure the window's memory and idle CPU after a belief (needs Xvfb and xdotool)
    Footprint {
        #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
        idle_seconds: u64,
    },
    /// Run many tests in a row, one in ten of them misbehaving
    Endurance {
        #[arg(long, default_value_t = 1000)]
        runs: usize,
        /// Only loop for ever, as the Hunch that gets killed
        #[arg(long, hide = true)]
        victim: bool,
    },
    /// Measure discovery's cards and the bug hunt
    Discovery(discovery::Options),
    /// See whether the library finds the right problem, for a set in datasets/lookalikes
    Retrieval { set: PathBuf },
    /// Time beliefs with and without libraries of several sizes
    Library {
        #[arg(long, value_delimiter = ',', default_value = "1000,100000")]
        entries: Vec<usize>,
    },
    /// Grade many submissions to the pack in a folder, a few of them hostile
    Marking {
        pack: PathBuf,
        #[arg(long, default_value_t = 300)]
        submissions: usize,
    },
    /// Run plans on right and wrong solutions, for a set in datasets/sheets
    Plans { set: PathBuf },
    /// Polish the generated tests in datasets/unreadable, and a real library's with their names stripped
    Polish {
        own: PathBuf,
        /// Take only this many classes of each kind
        #[arg(long)]
        classes: Option<usize>,
    },
    /// Score the rankers on bugs planted in real libraries' changes
    Ranking(ranking::Options),
    /// Time ranking suites of several sizes
    RankGrowth {
        #[arg(long, value_delimiter = ',', default_value = "1000,10000", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(200..))]
        tests: Vec<usize>,
    },
    /// Time opening projects of several sizes
    Open {
        #[arg(long, value_delimiter = ',', default_value = "250,500,1000,2000")]
        files: Vec<std::num::NonZeroUsize>,
    },
}

/// The engine has no library, so nothing that is measured is ever learnt.
pub fn perform(engine: &Engine, bench: Bench) -> Result<Report> {
    let figures = match bench {
        Bench::Accuracy { selection, no_model } => accuracy::measure(engine, &selection, no_model),
        Bench::Baseline { selection, upstream } => baseline::measure(engine, &selection, upstream.as_deref()),
        Bench::Footprint { idle_seconds } => footprint::measure(engine, idle_seconds),
        Bench::Endurance { runs, victim } => endurance::measure(engine, runs, victim),
        Bench::Discovery(options) => discovery::measure(engine, &options),
        Bench::Retrieval { set } => retrieval::accuracy(engine, &set),
        Bench::Library { entries } => retrieval::cost(engine, &entries),
        Bench::Marking { pack, submissions } => marking::measure(engine, &pack, submissions),
        Bench::Plans { set } => plans::measure(engine, &set),
        Bench::Polish { own, classes } => polishing::measure(engine, &own, classes),
        Bench::Ranking(options) => ranking::measure(engine, &options),
        Bench::RankGrowth { tests } => ranking::growth(engine, &tests),
        Bench::Open { files } => open::measure(engine, &files),
    };
    Ok(figures?.report())
}
