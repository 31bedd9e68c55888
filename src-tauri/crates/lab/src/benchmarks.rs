//! Every benchmark, with its options.

use crate::{
    accuracy, baseline, discovery, endurance, explaining, footprint, marking, open, plans, polishing, ranking,
    retrieval,
};
use anyhow::Result;
use clap::Subcommand;
use hunch_app::Hunch;
use hunch_eval::figures::Figures;
use hunch_eval::rows::Selection;
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum Benchmark {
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
    /// See how often the faulty line is ranked first, and time replays
    Explain(explaining::Options),
    /// See whether the library finds the right problem, for a set in datasets/lookalikes
    Retrieval { set: PathBuf },
    /// Time beliefs with and without libraries of several sizes
    Library {
        #[arg(long, value_delimiter = ',', default_value = "1000,100000")]
        entries: Vec<usize>,
    },
    /// Count the faults that a plan catches, with a simulated student
    Plans(plans::Options),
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
    /// Mark generated classes from each platform, against javac and plain JUnit
    Marking(marking::Options),
    /// Time a Python test with coverage in the warm worker, against a cold `coverage run -m pytest`
    WarmPython {
        /// A .jsonl file of beliefs about Python projects
        cases: PathBuf,
        #[arg(long, default_value_t = 2)]
        per_project: usize,
    },
    /// Time opening projects of several sizes
    Open {
        #[arg(long, value_delimiter = ',', default_value = "250,500,1000,2000")]
        files: Vec<std::num::NonZeroUsize>,
    },
}

impl Benchmark {
    pub fn measure(self, hunch: &Hunch) -> Result<Figures> {
        match self {
            Benchmark::Accuracy { selection, no_model } => accuracy::measure(hunch, &selection, no_model),
            Benchmark::Baseline { selection, upstream } => baseline::measure(hunch, &selection, upstream.as_deref()),
            Benchmark::Footprint { idle_seconds } => footprint::measure(hunch, idle_seconds),
            Benchmark::Endurance { runs, victim } => endurance::measure(hunch, runs, victim),
            Benchmark::Discovery(options) => discovery::measure(hunch, &options),
            Benchmark::Explain(options) => explaining::measure(hunch, &options),
            Benchmark::Retrieval { set } => retrieval::accuracy(hunch, &set),
            Benchmark::Library { entries } => retrieval::cost(hunch, &entries),
            Benchmark::Plans(options) => plans::measure(hunch, &options),
            Benchmark::Polish { own, classes } => polishing::measure(hunch, &own, classes),
            Benchmark::Ranking(options) => ranking::measure(hunch, &options),
            Benchmark::RankGrowth { tests } => ranking::growth(hunch, &tests),
            Benchmark::Marking(options) => marking::measure(hunch, &options),
            Benchmark::WarmPython { cases, per_project } => crate::warm_python::measure(hunch, &cases, per_project),
            Benchmark::Open { files } => open::measure(hunch, &files),
        }
    }
}
