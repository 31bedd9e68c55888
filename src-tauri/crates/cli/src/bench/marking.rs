//! Grading a class's submissions, some of which misbehave.

use super::figures::{Figures, rounded, timed};
use super::plans::entries;
use crate::progress;
use anyhow::{Context, Result};
use hunch_course::{MarkStatus, Pack};
use hunch_engine::Engine;
use hunch_system::disk;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use sysinfo::System;

const HOSTILE_EVERY: usize = 50;
const HOSTILE: [&str; 6] = [
    "Runtime.getRuntime().halt(0);",
    "java.util.List<long[]> all = new java.util.ArrayList<>(); while (all.size() >= 0) all.add(new long[1 << 20]);",
    "System.setOut(null); java.util.Locale.setDefault(java.util.Locale.ROOT); System.exit(0);",
    "for (int i = 0; i >= 0; i++) new Thread(() -> { while (true) Thread.yield(); }).start();",
    "for (int i = 0; i >= 0; ) System.out.println(\"on and on\");",
    "for (int i = 0; i >= 0; ) { }",
];

/// Each submission answers one exercise of the pack in `folder`, with its solution or with one of its buggy versions.
pub fn measure(engine: &Engine, folder: &Path, count: usize) -> Result<Figures> {
    let mut versions = Vec::new();
    for exercise in entries(folder)?.iter().filter(|path| path.is_dir()) {
        let folders =
            [exercise.join("solution")].into_iter().chain(entries(&exercise.join("bugs")).unwrap_or_default());
        versions.extend(folders.filter_map(|version| entries(&version).ok()?.pop()));
    }
    let (class, is_hostile) = (tempfile::tempdir()?, |at: usize| at % HOSTILE_EVERY == HOSTILE_EVERY / 2);
    for (at, file) in versions.iter().cycle().take(count).enumerate() {
        let mut text = fs::read_to_string(file)?;
        if is_hostile(at) {
            let end = text.rfind('}').context("A solution has no class")?;
            text.insert_str(end, &format!("static {{ {} }}", HOSTILE[at / HOSTILE_EVERY % HOSTILE.len()]));
        }
        disk::write(&class.path().join(format!("student{at:05}")).join(file.file_name().unwrap_or_default()), text)?;
    }
    let (pack, mut system) = (Pack::open(folder)?, System::new());
    system.refresh_cpu_usage();
    let (graded, ms) = timed(|| hunch_course::grade(engine, &pack, class.path(), None, &progress::job()));
    system.refresh_cpu_usage();

    let (graded, mut first, mut differing, mut mismarked, mut hostile_passes) = (graded?, HashMap::new(), 0, 0, 0);
    for (at, it) in graded.iter().enumerate() {
        let (version, answered) =
            (&versions[at % versions.len()], it.marks.iter().find(|mark| mark.status != MarkStatus::Missing));
        if is_hostile(at) {
            hostile_passes += answered.map_or(0, |mark| mark.hidden.got);
            continue;
        }
        let is_solution = version.parent().is_some_and(|parent| parent.ends_with("solution"));
        differing += usize::from(*first.entry(version).or_insert(&it.marks) != &it.marks);
        mismarked += usize::from(answered.is_none_or(|mark| (mark.hidden.got == mark.hidden.of) != is_solution));
    }
    Ok(Figures::new("marking", None, graded.len())
        .with("seconds", rounded(ms / 1000.0))
        .with("percent_busy_by_core", system.cpus().iter().map(|cpu| cpu.cpu_usage().round()).collect::<Vec<_>>())
        .with("hostile", (0..count).filter(|&at| is_hostile(at)).count())
        .with("tests_passed_by_hostile", hostile_passes)
        .with("others_marked_unlike_their_twins", differing)
        .with("others_marked_wrongly", mismarked))
}
