//! From programs to a dataset's folder: its examples, their code, and a summary.

use crate::example::VERSION;
use crate::of_program::{Options, Yield, of_program};
use crate::program::{Program, folder_of, place_of};
use crate::{Author, Example};
use anyhow::{Result, ensure};
use fastrand::Rng;
use hunch_java::syntax::outline;
use hunch_language::Languages;
use hunch_search::Search;
use hunch_system::{Job, disk, fingerprint};
use serde::Serialize;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

pub const TRAIN: &str = "train.jsonl";
pub const VALIDATION: &str = "validation.jsonl";
const SUMMARY: &str = "summary.json";

#[derive(Debug, Default, Serialize)]
pub struct Made {
    pub version: u32,
    pub programs: usize,
    pub train: usize,
    pub validation: usize,
    pub authors: BTreeMap<Author, usize>,
    pub outcomes: BTreeMap<String, usize>,
    pub duplicates: usize,
    /// Sentences that did not hold their Case's values.
    pub unfaithful: usize,
    /// Each written sentence whose reading failed a check, and why.
    pub refused: BTreeMap<String, String>,
    /// Each program that gave nothing, and why.
    pub left_out: BTreeMap<String, String>,
}

pub fn make(
    languages: &Languages,
    search: &Search,
    mut programs: Vec<Program>,
    out: &Path,
    options: &Options,
    job: &Job,
) -> Result<Made> {
    let is_ours = out.join(SUMMARY).exists() || std::fs::read_dir(out).map_or(true, |mut files| files.next().is_none());
    ensure!(is_ours, "{} holds other files. Name a new folder for the dataset.", out.display());
    let mut seen = HashSet::new();
    programs.retain(|program| seen.insert(program.sources[0].text.split_whitespace().collect::<String>()));
    let (mut made, mut kept) = (Made { version: VERSION, ..Made::default() }, Vec::new());
    let names: Vec<_> = programs.iter().flat_map(|it| outline(&it.sources[0].text).methods).map(|it| it.name).collect();
    let cache = search.folders.cache.join("examples");
    let mut pieces = Vec::new();
    for (at, program) in programs.iter().enumerate() {
        job.advance("Making examples", at as u64, programs.len() as u64);
        let texts: Vec<_> = program.sources.iter().map(|source| &source.text).collect();
        let piece = cache.join(fingerprint(serde_json::to_vec(&(
            VERSION,
            options,
            texts,
            &program.tests,
            &program.written,
            &program.name,
        ))?));
        let earlier = std::fs::read(&piece).ok().and_then(|bytes| serde_json::from_slice::<Yield>(&bytes).ok());
        let gave =
            earlier.map_or_else(|| of_program(languages, search, program, &names, options, &job.silent()), Ok)?;
        disk::write(&piece, serde_json::to_vec(&gave)?)?;
        pieces.push(piece);
        made.unfaithful += gave.unfaithful;
        made.refused.extend(gave.refused);
        match gave.left_out {
            Some(reason) => drop(made.left_out.insert(folder_of(program), reason)),
            None => kept.push((program, gave.examples)),
        }
    }
    let reasons: Vec<_> =
        made.left_out.iter().chain(&made.refused).take(3).map(|(name, reason)| format!("{name}: {reason}")).collect();
    ensure!(!kept.is_empty(), "No program gave an example. {}.", reasons.join("; "));
    write(&kept, out, options, &mut made)?;
    pieces.into_iter().for_each(|piece| drop(std::fs::remove_file(piece)));
    Ok(made)
}

fn write(kept: &[(&Program, Vec<Example>)], out: &Path, options: &Options, made: &mut Made) -> Result<()> {
    let mut seen = HashSet::new();
    let mut families: Vec<_> = kept.iter().map(|(it, _)| &it.family).filter(|family| seen.insert(*family)).collect();
    Rng::with_seed(options.seed).shuffle(&mut families);
    let least = usize::from(families.len() > 1 && options.validation_percent > 0);
    families.truncate(((families.len() * options.validation_percent + 50) / 100).max(least));

    // The summary marks the folder as a dataset, so it comes first.
    disk::write(&out.join(SUMMARY), "{}")?;
    let (mut lines, mut said) = ([String::new(), String::new()], HashSet::new());
    for (program, examples) in kept {
        for source in &program.sources {
            disk::write(&out.join(folder_of(program)).join(place_of(source)), &source.text)?;
        }
        let is_held_out = families.contains(&&program.family);
        for example in examples {
            if !said.insert((example.say.to_lowercase(), &example.answer)) {
                made.duplicates += 1;
                continue;
            }
            lines[usize::from(is_held_out)] += &(serde_json::to_string(example)? + "\n");
            *if is_held_out { &mut made.validation } else { &mut made.train } += 1;
            *made.authors.entry(example.author).or_default() += 1;
            *made.outcomes.entry(example.outcome.clone()).or_default() += 1;
        }
    }
    made.programs = kept.len();
    [TRAIN, VALIDATION].iter().zip(lines).try_for_each(|(name, lines)| disk::write(&out.join(name), lines))?;
    disk::write(&out.join(SUMMARY), serde_json::to_string_pretty(made)? + "\n")
}
