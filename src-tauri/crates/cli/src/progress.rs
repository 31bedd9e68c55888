//! Progress on standard error: one line that is rewritten on a terminal, and a short log elsewhere.

use crate::text::{harmless, percent};
use console::Term;
use hunch_system::{Job, lock};
use std::sync::Mutex;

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
