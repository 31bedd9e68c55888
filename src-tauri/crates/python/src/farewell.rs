//! Why a worker ended itself.

use hunch_language::Stop;
use serde::Deserialize;
use std::collections::BTreeMap;

/// What the worker writes before it runs anything, since it cannot once the code is stuck in C.
#[derive(Deserialize)]
struct Will {
    stop: Stop,
    /// The student's bare file names, by their paths as Python's `faulthandler` spells them.
    files: BTreeMap<String, String>,
}

/// The text is a line of JSON, and then the stacks of a worker that was stuck.
pub fn stop_in(text: &str) -> Option<Stop> {
    let (will, stacks) = text.split_once('\n').filter(|(_, stacks)| !stacks.trim().is_empty())?;
    let Will { stop, files } = serde_json::from_str(will).ok()?;
    let place = |frame: &str| {
        let (path, rest) = frame.trim_start().strip_prefix("File \"")?.rsplit_once("\", line ")?;
        Some((files.get(path)?.clone(), rest.split(' ').next()?.parse::<u32>().ok()?))
    };
    Some(match stacks.lines().find_map(place).filter(|_| stop.line.is_none()) {
        Some((file, line)) => Stop { file: Some(file), line: Some(line), ..stop },
        None => stop,
    })
}
