//! The measurements behind docs/figures.md. `scripts/bench` builds and runs this.
//!
//! A benchmark is a module with a `measure(&Hunch, …) -> Result<Figures>`, and an entry in `benchmarks.rs`.

mod accuracy;
mod baseline;
mod benchmarks;
mod discovery;
mod downloads;
mod endurance;
mod explaining;
mod footprint;
mod marking;
mod open;
mod plans;
mod polishing;
mod product;
mod projects;
mod ranking;
mod releases;
mod retrieval;
mod upstream;
mod warm_python;

use anyhow::Result;
use benchmarks::Benchmark;
use clap::Parser;
use hunch_system::Folders;
use hunch_system::text::harmless;
use std::io::Write;
use std::process::ExitCode;

/// Measures Hunch. Each benchmark reports its sample size, CPU and model
#[derive(Parser)]
#[command(name = "scripts/bench", bin_name = "scripts/bench")]
struct Arguments {
    /// Print JSON, with every row
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    benchmark: Benchmark,
}

fn main() -> ExitCode {
    let Err(error) = measure(Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("{}", harmless(&format!("{error:#}")));
    ExitCode::from(2)
}

fn measure(Arguments { json, benchmark }: Arguments) -> Result<()> {
    let figures = benchmark.measure(&product::start(Folders::from_env()?)?)?;
    let text = if json { serde_json::to_string_pretty(&figures)? } else { figures.lines().join("\n") };
    Ok(writeln!(std::io::stdout(), "{}", harmless(&text))?)
}
