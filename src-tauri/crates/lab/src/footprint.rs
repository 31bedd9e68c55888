//! The memory and idle CPU of the real window and all its processes, after a belief.

use anyhow::{Context, Result, ensure};
use hunch_app::Hunch;
use hunch_eval::figures::{Figures, model_of, rounded, timed};
use hunch_eval::processes::{self, Owned, Usage};
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const SOURCE: &str = include_str!("../../../../datasets/samples/marks/Marks.java");
const BELIEF: &str = "the band for 60 should be Merit";

pub fn measure(hunch: &Hunch, idle_seconds: u64) -> Result<Figures> {
    hunch.models.store.selected()?.check()?;
    let home = tempfile::tempdir()?;
    let file = home.path().join("marks/Marks.java");
    hunch_system::disk::write(&file, SOURCE)?;

    // `-terminate` ends the display, tidily, when the window has gone.
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-screen", "0", "1440x860x24", "-nolisten", "tcp", "-terminate"]);
    let mut xvfb = Owned(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().context("This needs Xvfb")?);
    let mut number = String::new();
    BufReader::new(xvfb.0.stdout.as_mut().expect("piped above")).read_line(&mut number)?;
    let display = format!(":{}", number.trim());

    let mut window = Command::new(crate::product::program()?);
    window.arg(&file).env("DISPLAY", &display).env("GDK_BACKEND", "x11");
    processes::on_the_same_model(&mut window, hunch, &home.path().join("data"))?;
    let started = Instant::now();
    let window = Owned(window.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
    let id = window.0.id();
    let peak_mb = std::cell::Cell::new(0.0);
    let wait_for = |what: &str, done: &dyn Fn() -> bool| {
        while !done() {
            ensure!(
                started.elapsed() < Duration::from_secs(180),
                "The window did not {what}. `hunch doctor` may say why."
            );
            peak_mb.set(processes::memory_mb(id).max(peak_mb.get()));
            sleep(Duration::from_millis(50));
        }
        Ok(started.elapsed().as_millis())
    };
    let mut search = Command::new("xdotool");
    search.env("DISPLAY", &display).args(["search", "--onlyvisible", "--name", "Hunch"]);
    let search = std::cell::RefCell::new(search);
    // The display would end with xdotool if that were its first client.
    wait_for("open", &|| processes::usage(id).iter().any(|usage| usage.name.starts_with("WebKit")))?;
    let window_ms = wait_for("open", &|| search.borrow_mut().output().is_ok_and(|found| found.status.success()))?;
    // The page starts the model once it has shown the file, and Java has compiled it.
    let ready_ms = wait_for("start its model", &|| processes::usage(id).iter().any(|usage| usage.name == "model"))?;
    processes::wait_until_idle(id);

    // With no window manager, the keyboard goes to the window under the pointer.
    for keys in [&["mousemove", "400", "20", "type", "--delay", "40", BELIEF][..], &["key", "Return"]] {
        Command::new("xdotool").env("DISPLAY", &display).args(keys).status().context("This needs xdotool")?;
    }
    wait_for("save a test", &|| file.with_file_name("test/MarksTest.java").exists())?;
    processes::wait_until_idle(id);

    let before = processes::usage(id);
    let ((), idle_ms) = timed(|| sleep(Duration::from_secs(idle_seconds)));
    let after = processes::usage(id);
    drop(window);
    let left_behind = processes::left_behind(&after);

    let earlier_ms = |usage: &Usage| before.iter().find(|was| was.id == usage.id).map_or(0, |was| was.cpu_ms);
    let idle_percent = |usage: &Usage| rounded(100.0 * usage.cpu_ms.saturating_sub(earlier_ms(usage)) as f64 / idle_ms);
    let describe = |usage: &Usage| json!({"name": usage.name, "pss_mb": usage.pss_mb, "rss_mb": usage.rss_mb, "idle_cpu_percent": idle_percent(usage)});
    Ok(Figures::new("footprint", model_of(hunch), 1)
        .with("processes", after.iter().map(describe).collect::<Vec<_>>())
        .with("pss_mb", rounded(after.iter().filter_map(|usage| usage.pss_mb).sum()))
        .with("rss_mb", rounded(after.iter().map(|usage| usage.rss_mb).sum()))
        .with("peak_pss_mb", rounded(after.iter().filter_map(|usage| usage.pss_mb).sum::<f64>().max(peak_mb.get())))
        .with("window_shown_ms", window_ms)
        .with("file_compiled_ms", ready_ms)
        .with("idle_seconds", idle_seconds)
        .with("idle_cpu_percent_of_one_core", rounded(after.iter().map(idle_percent).sum()))
        .with("left_after_kill", left_behind))
}
