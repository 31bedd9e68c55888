//! Many runs in a row, some of them misbehaving: whether memory stays flat, and what is left running.

use crate::{product, projects};
use anyhow::{Context, Result};
use hunch_app::Hunch;
use hunch_case::{Action, Case, Check, Member, Relation, Subject, Value};
use hunch_eval::figures::{Figures, median, note, rounded, timed};
use hunch_eval::processes::{self, Owned};
use hunch_system::{Job, disk};
use hunch_workspace::{Origin, Outcome, Target, try_cases};
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::Duration;

/// Its first method returns its argument, its second loops for ever, and the rest misbehave otherwise.
const SOURCE: &str = include_str!("Unruly.java");

pub fn measure(hunch: &Hunch, runs: usize, victim: bool) -> Result<Figures> {
    let home = tempfile::tempdir()?;
    // One of its own, so that it can be closed.
    let hunch = product::start(hunch.folders.clone())?;
    let file = home.path().join("unruly/Unruly.java");
    disk::write(&file, SOURCE)?;
    let target = projects::open(&hunch, &home.path().join("unruly"))?.target("Unruly.java", &Job::quiet())??;
    let (good, bad) = target.api.classes[0].methods.split_first().context("Unruly.java has no methods")?;
    if victim {
        run(&target, good, 0)?;
        note("Looping");
        loop {
            run(&target, &bad[0], 0)?;
        }
    }

    let (mut memory, mut times, mut unexpected, mut seen) = (Vec::new(), Vec::new(), 0, Vec::new());
    for number in 1..=runs {
        let misbehaves = number % 10 == 5;
        let method = if misbehaves { &bad[number / 10 % bad.len()] } else { good };
        let (outcome, ms) = timed(|| run(&target, method, number));
        unexpected += usize::from((outcome? == Outcome::Passed) == misbehaves);
        times.extend((!misbehaves).then_some(ms));
        if number % runs.div_ceil(10) == 0 || number == runs {
            processes::wait_until_idle(process::id());
            let usage = processes::usage(process::id());
            let rss_mb = rounded(usage.iter().map(|usage| usage.rss_mb).sum());
            note(&format!("{number} runs: {rss_mb} MB in {} processes", usage.len()));
            memory.push(json!({"after_runs": number, "rss_mb": rss_mb, "processes": usage.len()}));
            seen = usage;
        }
    }
    drop((target, hunch));
    Ok(Figures::new("endurance", None, runs)
        .with("misbehaving", runs - times.len())
        .with("unexpected_outcomes", unexpected)
        .with("good_run_median_ms", median(times))
        .with("memory", memory)
        .with("left_after_closing", processes::left_behind(&seen))
        .with("left_after_kill", kill_another_hunch(home.path())?))
}

/// Checks that `method(number)` returns `number`.
fn run(target: &Target, method: &Member, number: usize) -> Result<Outcome> {
    let value = Value::Number { text: number.to_string() };
    let call = Action::Call { on: None, method: method.clone(), args: vec![value.clone()] };
    let check = Check::Value { subject: Subject::Result, select: None, relation: Relation::Is, value, upper: None };
    let case = Case::new(vec![call.into()], check);
    let cards = try_cases(target, vec![case], &method.name, Origin::Belief, &Job::quiet())?;
    Ok(cards.first().context("A run made no card")?.verdict.outcome)
}

/// Kills it in the middle of an endless loop, and counts its processes that go on running.
fn kill_another_hunch(temporary: &Path) -> Result<usize> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["endurance", "--victim"]).env("TMPDIR", temporary).stderr(Stdio::piped());
    let mut victim = Owned(command.spawn()?);
    let mut first_words = String::new();
    BufReader::new(victim.0.stderr.as_mut().expect("piped above")).read_line(&mut first_words)?;
    std::thread::sleep(Duration::from_secs(1));
    let family = processes::usage(victim.0.id());
    anyhow::ensure!(family.len() >= 3, "The second Hunch did not get as far as its loop: {first_words}");
    drop(victim);
    Ok(processes::left_behind(&family))
}
