//! The model's speed in Hunch, beside llama.cpp's own `llama-bench` on the same file and threads.

use anyhow::{Context, Result};
use hunch_app::Hunch;
use hunch_eval::figures::{median, rounded};
use hunch_system::Job;
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

const PROMPT_TOKENS: usize = 128;
const WRITTEN_TOKENS: usize = 16;
/// The two take short turns, so that a slow spell of the computer costs both alike.
const ROUNDS: usize = 9;

pub fn compare(hunch: &Hunch, program: &Path) -> Result<Value> {
    let job = Job::quiet();
    let mut bench = Command::new(program);
    bench.arg("-m").arg(hunch.models.writer()?.path).args(["-o", "json", "-r", "1", "-ngl", "0"]);
    for (option, count) in [("-t", hunch.models.backend(&job)?.threads), ("-p", PROMPT_TOKENS), ("-n", WRITTEN_TOKENS)]
    {
        bench.args([option, &count.to_string()]);
    }
    hunch.models.time(PROMPT_TOKENS, 1, &job)?;
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let ours = hunch.models.time(PROMPT_TOKENS, WRITTEN_TOKENS, &job)?;
        let output = bench.output().with_context(|| format!("Hunch cannot run {}", program.display()))?;
        let theirs: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        let speed = |at: usize| {
            theirs[at]["avg_ts"]
                .as_f64()
                .with_context(|| format!("{} gave no speeds. Is it llama-bench?", program.display()))
        };
        rounds.push([ours.prompt, speed(0)?, ours.writing, speed(1)?]);
    }
    let pair = |at: usize| {
        let [ours, theirs] = [at, at + 1].map(|at| median(rounds.iter().map(|round| round[at])));
        let ratios: Vec<_> = rounds.iter().map(|round| rounded(round[at] / round[at + 1])).collect();
        json!({ "hunch": ours, "upstream": theirs, "ratio": median(ratios.iter().copied()), "each_turn": ratios })
    };
    Ok(json!({ "prompt": pair(0), "writing": pair(2) }))
}
