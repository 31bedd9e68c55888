//! Choosing the files, and summing up what each showed.

use super::file::{self, Measured};
use super::options::Options;
use crate::{downloads, projects};
use anyhow::{Context, Result, ensure};
use hunch_app::Hunch;
use hunch_eval::figures::{Figures, median, model_of, note, rounded};
use hunch_java::Jvm;
use hunch_system::disk;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const PROGRESS_VERSION: u32 = 1;
/// One for each language.
const WARM_UPS: [(&str, &str); 2] = [
    ("Marks.java", include_str!("../../../../../datasets/samples/marks/Marks.java")),
    ("marks.py", "def passes(mark):\n    return mark >= 50\n"),
];

#[derive(Serialize, Deserialize)]
struct Progress {
    version: u32,
    conditions: String,
    results: BTreeMap<String, Option<Measured>>,
}

pub fn measure(hunch: &Hunch, options: &Options) -> Result<Figures> {
    let home = tempfile::tempdir()?;
    let pit = if options.pit { downloads::fetch(&hunch.folders, "pit")? } else { Vec::new() };
    let (files, mut progress) = (files(hunch, options, home.path())?, resume(options)?);
    warm_up(hunch, &home.path().join("warm-up"), &files)?;
    let mut rows = Vec::new();
    for (root, file) in files {
        if options.sample.is_some_and(|sample| rows.len() >= sample) {
            break;
        }
        let name = format!("{}/{file}", root.file_name().unwrap_or_default().display());
        if !progress.results.contains_key(&name) {
            let measured = file::measure(hunch, &projects::open(hunch, &root)?, &file, options, &pit);
            let measured = measured.with_context(|| format!("Measuring {name} failed"))?;
            let measured = measured.map(|measured| Measured { file: name.clone(), ..measured });
            measured.iter().for_each(|measured| note(&json!(measured).to_string()));
            progress.results.insert(name.clone(), measured);
            if let Some(path) = &options.resume {
                disk::write(&std::path::absolute(path)?, serde_json::to_string_pretty(&progress)?)?;
            }
        }
        rows.extend(progress.results[&name].clone());
    }
    ensure!(!rows.is_empty(), "There is no project with code in that folder.");
    Ok(summary(Figures::new("discovery", model_of(hunch).filter(|_| options.model), rows.len()), &rows))
}

/// Each file with the folder of its project. A larger sample starts with the smaller one.
fn files(hunch: &Hunch, options: &Options, home: &Path) -> Result<Vec<(PathBuf, String)>> {
    let roots = match &options.projects {
        Some(folder) => projects::entries(folder)?.into_iter().filter(|path| path.is_dir()).collect(),
        None => vec![unpack_library(hunch, &home.join("commons-codec"))?],
    };
    let mut files = Vec::new();
    for root in roots {
        let all = projects::open(hunch, &root)?.project.files()?;
        files.extend(all.into_iter().filter(|file| !file.ends_with("-info.java")).map(|file| (root.clone(), file)));
    }
    if options.sample.is_some() {
        fastrand::Rng::with_seed(options.seed).shuffle(&mut files);
    }
    Ok(files)
}

fn unpack_library(hunch: &Hunch, root: &Path) -> Result<PathBuf> {
    fs::create_dir_all(root)?;
    let mut jar = Command::new(Jvm::new(&hunch.folders)?.tool("jar"));
    jar.current_dir(root).arg("xf").args(downloads::fetch(&hunch.folders, "library")?).arg("org");
    ensure!(jar.status()?.success(), "The library's sources could not be unpacked into {}.", root.display());
    Ok(root.into())
}

fn resume(options: &Options) -> Result<Progress> {
    let Options { bugs, unguided, model, outside, pit, mutmut, .. } = options;
    let conditions =
        json!({"bugs": bugs, "unguided": unguided, "model": model, "outside": outside, "pit": pit, "mutmut": mutmut})
            .to_string();
    let Some(path) = options.resume.as_ref().filter(|path| path.exists()) else {
        return Ok(Progress { version: PROGRESS_VERSION, conditions, results: BTreeMap::new() });
    };
    let earlier = serde_json::from_slice::<Progress>(&fs::read(path)?).ok();
    earlier
        .filter(|earlier| earlier.version == PROGRESS_VERSION && earlier.conditions == conditions)
        .with_context(|| format!("{} is not from this benchmark with these options. Name a new file.", path.display()))
}

/// The window has started the language long before a student switches mode.
fn warm_up(hunch: &Hunch, home: &Path, files: &[(PathBuf, String)]) -> Result<()> {
    for (name, text) in WARM_UPS {
        if files.iter().any(|(_, file)| Path::new(file).extension() == Path::new(name).extension()) {
            let root = home.join(name.replace('.', "-"));
            disk::write(&root.join(name), text)?;
            file::measure(hunch, &projects::open(hunch, &root)?, name, &Options::default(), &[])?;
        }
    }
    Ok(())
}

fn summary(figures: Figures, rows: &[Measured]) -> Figures {
    let sum = |count: fn(&Measured) -> usize| rows.iter().map(count).sum::<usize>();
    let percent = |part: usize, whole: usize| rounded(100.0 * part as f64 / whole as f64);
    let mean = |values: Vec<f64>| rounded(100.0 * values.iter().sum::<f64>() / values.len() as f64);
    let branching: Vec<_> = rows.iter().filter(|row| row.branches > 0).map(|row| row.branch).collect();
    let (planted, caught) = (sum(|row| row.planted), sum(|row| row.caught));
    let races: Vec<_> = rows.iter().filter_map(|row| row.first_cards_ms.zip(row.cold_ms)).collect();
    let pits: Vec<_> = rows.iter().filter_map(|row| Some((row, row.pit.as_ref()?))).collect();
    let (killed, mutants) =
        (pits.iter().map(|(_, pit)| pit.killed).sum(), pits.iter().map(|(_, pit)| pit.mutants).sum());
    let speedups = || pits.iter().map(|(row, pit)| pit.ms / row.hunt_ms);
    let outside: Vec<_> = rows.iter().filter_map(|row| row.failed_reruns_outside).collect();
    let reached = sum(|row| (row.branch * f64::from(row.branches)).round() as usize);
    let branches = sum(|row| row.branches as usize);
    figures
        .with("cards", json!({"kept": sum(|row| row.cards), "rejected": sum(|row| row.rejected), "members": sum(|row| row.members)}))
        .with("mean_line_percent", mean(rows.iter().map(|row| row.line).collect()))
        .with("mean_branch_percent", mean(rows.iter().map(|row| row.branch).collect()))
        .with("branches", json!({"reached": reached, "of": branches, "percent": percent(reached, branches)}))
        .with("files_with_branches", json!({"files": branching.len(), "mean_branch_percent": mean(branching)}))
        .with(
            "bugs",
            json!({"planted": planted, "caught": caught, "undecided": sum(|row| row.undecided), "caught_percent": percent(caught, planted)}),
        )
        .with(
            "failed_reruns",
            json!({
                "reruns": file::RERUNS, "in_hunch": sum(|row| row.failed_reruns),
                "outside": (!outside.is_empty()).then(|| outside.iter().sum::<usize>()),
            }),
        )
        .with(
            "median_ms",
            json!({
                "first_cards": median(rows.iter().filter_map(|row| row.first_cards_ms)),
                "all_cards": median(rows.iter().map(|row| row.all_cards_ms)),
                "cold_compile_and_run": median(rows.iter().filter_map(|row| row.cold_ms)),
                "hunt": median(rows.iter().map(|row| row.hunt_ms)),
                "pit": median(pits.iter().map(|(_, pit)| pit.ms)),
            }),
        )
        .with("first_cards_before_cold", json!({"files": races.iter().filter(|(first, cold)| first < cold).count(), "of": races.len()}))
        .with(
            "pit",
            json!({
                "files": pits.len(), "mutants": mutants, "killed": killed, "killed_percent": percent(killed, mutants),
                "median_speedup": median(speedups()), "least_speedup": speedups().reduce(f64::min).map(rounded),
                "total_speedup": rounded(pits.iter().map(|(_, pit)| pit.ms).sum::<f64>() / pits.iter().map(|(row, _)| row.hunt_ms).sum::<f64>()),
            }),
        )
        .with("mutmut", against_mutmut(rows))
        .with("rows", rows)
}

/// The two make different mutants, so it is the time for each that compares.
fn against_mutmut(rows: &[Measured]) -> Value {
    let pairs: Vec<_> = rows.iter().filter_map(|row| Some((row, row.mutmut.as_ref()?))).collect();
    let (bugs, hunt_ms) = pairs.iter().fold((0, 0.0), |sum, (row, _)| (sum.0 + row.planted, sum.1 + row.hunt_ms));
    let (mutants, ms) = pairs.iter().fold((0, 0.0), |sum, (_, it)| (sum.0 + it.mutants, sum.1 + it.ms));
    let (ours, theirs) = (hunt_ms / bugs as f64, ms / mutants as f64);
    let speedups = pairs.iter().map(|(row, it)| it.ms / it.mutants as f64 * row.planted as f64 / row.hunt_ms);
    json!({
        "files": pairs.len(), "bugs": bugs, "mutants": mutants,
        "killed": pairs.iter().map(|(_, it)| it.killed).sum::<usize>(),
        "ms_for_a_bug": rounded(ours), "ms_for_a_mutant": rounded(theirs),
        "speedup": rounded(theirs / ours), "median_speedup": median(speedups),
    })
}
