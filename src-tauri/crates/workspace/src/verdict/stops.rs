//! Why Hunch stopped some code, where, and what to try.

use super::place::{code_on, line_of};
use crate::target::Target;
use hunch_language::{Stop, StopReason, Words};

pub fn stopped(subject: &str, stop: &Stop, target: &Target) -> String {
    let within = if stop.in_loop { "in the loop on" } else { "on" };
    let place = line_of(&stop.file, stop.line, target).map_or(String::new(), |line| format!(", {within} {line}"));
    let (detail, hint) = (&stop.detail, hint(stop, target));
    let Words { name, exit, .. } = target.language.words();
    match stop.reason {
        StopReason::Time => format!("{subject} was still running{}{place}. {hint}", after(detail)),
        StopReason::Output => format!("{subject} kept printing, and was stopped after {detail}{place}. {hint}"),
        StopReason::Memory => format!("{subject} used up all the memory that it is allowed{place}. {hint}"),
        StopReason::Threads => format!("{subject} started too many threads{place}. {hint}"),
        StopReason::Process => {
            format!(
                "{subject} tried to start another program with `{detail}`{place}. Hunch does not let a test do that."
            )
        }
        StopReason::Network => {
            format!("{subject} tried to use the network with `{detail}`{place}. Hunch does not let a test do that.")
        }
        StopReason::File => {
            format!(
                "{subject} tried to use a file outside the project, `{detail}`{place}. Keep the file in the project, and use its plain name."
            )
        }
        StopReason::Data => format!("{subject} was stopped{place}. {detail}"),
        StopReason::Halt => format!("{subject} shut {name} down{place}. Use `return` or `{exit}` to end a program."),
        StopReason::Native => {
            format!(
                "{subject} tried to reach outside {name} with `{detail}`{place}. Hunch does not let a test do that."
            )
        }
    }
}

fn after(limit: &str) -> String {
    match limit.trim_end_matches(" ms").parse::<f64>() {
        Ok(1000.0) => " after 1 second".into(),
        Ok(milliseconds) if milliseconds > 0.0 => format!(" after {} seconds", milliseconds / 1000.0),
        _ => String::new(),
    }
}

fn hint(stop: &Stop, target: &Target) -> String {
    let code = code_on(&stop.file, stop.line, target);
    match (stop.in_loop, target.language.loop_variable(code), stop.reason) {
        (true, Some(variable), _) => format!("Does `{variable}` ever reach a value that ends the loop?"),
        (true, None, _) => "Does anything end the loop?".into(),
        (.., StopReason::Time) => "Is it waiting for something, or doing far more work than it needs to?".into(),
        _ => "Does it do something more often than you meant it to?".into(),
    }
}
