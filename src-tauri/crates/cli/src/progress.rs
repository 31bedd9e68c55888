//! Progress on standard error: one line that is rewritten on a terminal, and a short log elsewhere.

use crate::text::percent;
use console::Term;
use hunch_system::text::harmless;
use hunch_system::{Job, lock};
use std::sync::Mutex;
use std::time::{Duration, Instant};

static SHOWN: Mutex<String> = Mutex::new(String::new());

pub fn job() -> Job {
    Job::new(|progress| {
        let terminal = Term::stderr();
        let steps = if terminal.is_term() { 100.0 } else { 10.0 };
        let amount = progress.fraction.map(|fraction| format!(" {}", percent((fraction * steps).floor() / steps)));
        let line = format!("{}…{}", harmless(&progress.stage), amount.unwrap_or_default());
        let mut shown = lock(&SHOWN);
        if *shown != line {
            // Progress that cannot be shown is no reason to stop the work.
            let _ = show(&terminal, &line);
            *shown = line;
        }
    })
}

/// With a bar and the time left, going by the pace of the stage so far.
pub fn long_job() -> Job {
    let began = Mutex::new((String::new(), Instant::now(), 0.0, -1.0));
    Job::new(move |progress| {
        let (terminal, fraction) = (Term::stderr(), progress.fraction.unwrap_or(0.0));
        let (stage, since, from, logged) = &mut *lock(&began);
        if *stage != progress.stage {
            (*stage, *since, *from, *logged) = (progress.stage, Instant::now(), fraction, -1.0);
        }
        if terminal.is_term() || (fraction * 20.0).floor() > *logged {
            *logged = (fraction * 20.0).floor();
            let line = format!("{} {}", harmless(stage), bar(fraction, *from, since.elapsed()));
            let _ = show(&terminal, &line);
            *lock(&SHOWN) = line;
        }
    })
}

fn bar(fraction: f64, from: f64, spent: Duration) -> String {
    let left = match (spent.as_secs_f64() * (1.0 - fraction) / (fraction - from)).ceil() {
        _ if fraction <= from => String::new(),
        seconds if seconds < 90.0 => format!(", {seconds} s left"),
        seconds => format!(", {} min left", (seconds / 60.0).round()),
    };
    format!("[{:.<20}] {}{left}", "#".repeat((fraction * 20.0) as usize), percent(fraction))
}

fn show(terminal: &Term, line: &str) -> std::io::Result<()> {
    if !terminal.is_term() {
        return terminal.write_line(line);
    }
    terminal.clear_line()?;
    terminal.write_str(&console::truncate_str(line, usize::from(terminal.size().1).saturating_sub(1), ""))
}

pub fn clear() {
    let terminal = Term::stderr();
    if !std::mem::take(&mut *lock(&SHOWN)).is_empty() && terminal.is_term() {
        let _ = terminal.clear_line();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_resumed_run_counts_only_its_own_pace() {
        let shown = super::bar(0.75, 0.5, std::time::Duration::from_secs(300));
        assert_eq!(shown, "[###############.....] 75%, 5 min left");
    }
}
