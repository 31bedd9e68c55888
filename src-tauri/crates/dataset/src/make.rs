//! From programs to a dataset's folder: its examples, their code, and a summary.

use crate::cases::{self, LEAST_COVERAGE};
use crate::example::VERSION;
use crate::holds::holds;
use crate::sentences::{self, Due, Sentence};
use crate::{Author, Example, Program, paraphrase};
use anyhow::{Result, ensure};
use fastrand::Rng;
use hunch_case::java::Dialect;
use hunch_case::{Action, Api, Check};
use hunch_engine::{Card, Engine, Interruption};
use hunch_java::{Code, Unit};
use hunch_syntax::Outline;
use hunch_system::{Cancelled, Job, disk, fingerprint};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

pub const TRAIN: &str = "train.jsonl";
pub const VALIDATION: &str = "validation.jsonl";
const SUMMARY: &str = "summary.json";

#[derive(Clone, Debug, Serialize)]
pub struct Options {
    pub seed: u64,
    pub per_program: usize,
    /// How many sentences about each program the model is asked for.
    pub from_model: usize,
}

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
    /// Each program that gave nothing, and why.
    pub left_out: BTreeMap<String, String>,
}

/// What one program gave. It is kept in the cache, so that a run which was cut off goes on from there.
#[derive(Default, Serialize, Deserialize)]
struct Yield {
    examples: Vec<Example>,
    unfaithful: usize,
    left_out: Option<String>,
}

pub fn make(engine: &Engine, mut programs: Vec<Program>, out: &Path, options: &Options, job: &Job) -> Result<Made> {
    let is_ours = out.join(SUMMARY).exists() || std::fs::read_dir(out).map_or(true, |mut files| files.next().is_none());
    ensure!(is_ours, "{} holds other files. Name a new folder for the dataset.", out.display());
    let mut seen = HashSet::new();
    programs.retain(|program| seen.insert(program.sources[0].text.split_whitespace().collect::<String>()));
    let (mut made, mut kept) = (Made { version: VERSION, ..Made::default() }, Vec::new());
    let names: Vec<_> =
        programs.iter().flat_map(|it| Outline::of(&it.sources[0].text).methods).map(|it| it.name).collect();
    let cache = engine.folders().cache.join("examples");
    let mut pieces = Vec::new();
    for (at, program) in programs.iter().enumerate() {
        job.advance("Making examples", at as u64, programs.len() as u64);
        let texts: Vec<_> = program.sources.iter().map(|source| &source.text).collect();
        let piece = cache.join(fingerprint(serde_json::to_vec(&(options, texts, &program.tests, &program.name))?));
        let earlier = std::fs::read(&piece).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let gave = earlier.map_or_else(|| of_program(engine, program, &names, options, &job.silent()), Ok)?;
        disk::write(&piece, serde_json::to_vec(&gave)?)?;
        pieces.push(piece);
        made.unfaithful += gave.unfaithful;
        match gave.left_out {
            Some(reason) => drop(made.left_out.insert(folder_of(program), reason)),
            None => kept.push((program, gave.examples)),
        }
    }
    let reasons: Vec<_> = made.left_out.iter().take(3).map(|(name, reason)| format!("{name}: {reason}")).collect();
    ensure!(!kept.is_empty(), "No program gave an example. {}.", reasons.join("; "));
    write(&kept, out, options.seed, &mut made)?;
    pieces.into_iter().for_each(|piece| drop(std::fs::remove_file(piece)));
    Ok(made)
}

fn write(kept: &[(&Program, Vec<Example>)], out: &Path, seed: u64, made: &mut Made) -> Result<()> {
    let mut seen = HashSet::new();
    let mut families: Vec<_> = kept.iter().map(|(it, _)| &it.family).filter(|family| seen.insert(*family)).collect();
    Rng::with_seed(seed).shuffle(&mut families);
    families.truncate(((families.len() + 2) / 5).max(usize::from(families.len() > 1)));

    // The summary marks the folder as a dataset, so it comes first.
    disk::write(&out.join(SUMMARY), "{}")?;
    let (mut lines, mut said) = ([String::new(), String::new()], HashSet::new());
    for (program, examples) in kept {
        for source in &program.sources {
            disk::write(&out.join(folder_of(program)).join(place_of(source)), &source.text)?;
        }
        let is_held_out = families.contains(&&program.family);
        for example in examples {
            if !said.insert(example.say.to_lowercase()) {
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

fn folder_of(program: &Program) -> String {
    let words = hunch_syntax::split(&program.name).join("-").replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    format!("programs/{words}-{}", &fingerprint(&program.sources[0].text)[..6])
}

fn place_of(source: &hunch_java::Source) -> String {
    let name = source.path.rsplit('/').next().unwrap_or_default();
    source.package.split('.').filter(|part| !part.is_empty()).chain([name]).collect::<Vec<_>>().join("/")
}

fn of_program(engine: &Engine, program: &Program, names: &[String], options: &Options, job: &Job) -> Result<Yield> {
    let nothing = |reason: &str| Ok(Yield { left_out: Some(reason.into()), ..Yield::default() });
    let (place, first) = (tempfile::tempdir()?, &program.sources[0]);
    let mut random = Rng::with_seed(options.seed ^ u64::from_str_radix(&fingerprint(&first.text)[..16], 16)?);
    let unit = Unit { target: first.path.clone(), sources: program.sources.clone(), ..Unit::default() };
    let code = Code { project: place.path().into(), ..Code::default() };
    let target = match engine.compile(unit, code, Dialect::default(), job) {
        Err(error) if error.is::<Interruption>() => return nothing("it does not compile"),
        compiled => compiled?,
    };
    let mut verified = match cases::verified(engine, &target, program, options.per_program, &mut random, job) {
        Err(error) if !error.is::<Cancelled>() => return nothing(&format!("its Cases could not be run ({error})")),
        verified => verified?,
    };
    if verified.coverage <= LEAST_COVERAGE {
        return nothing(&format!("its Cases cover only {:.0}% of its lines", 100.0 * verified.coverage));
    }
    random.shuffle(&mut verified.cards);
    let words = hunch_syntax::words(&first.text);
    let is_here = |word: &String| {
        words.contains(word) || hunch_clarify::synonyms(word).iter().any(|it| words.iter().any(|word| word == it))
    };
    let foreign = names
        .iter()
        .filter(|name| name.len() > 4 && !name.contains('<') && !hunch_syntax::split(name).iter().any(is_here));
    let foreign: Vec<_> = foreign.cloned().collect();

    let (mut gave, mut from_model) = (Yield::default(), 0);
    let turns = verified.cards.iter().cycle().take(options.per_program.min(3 * verified.cards.len()));
    for (turn, card) in turns.enumerate() {
        let Some(mut case) = card.case.clone() else { continue };
        let stated = |text, says| Sentence { text, says, due: Due::Verdict };
        let (author, sentence) = if !card.belief.is_empty() && turn < verified.cards.len() {
            (Author::Source, Some(stated(card.belief.clone(), case)))
        } else if from_model < options.from_model && matches!(case.expect.check, Check::Value { .. }) {
            from_model += 1;
            (Author::Model, paraphrase::of(engine, &case, job)?.map(|text| stated(text, case)))
        } else {
            // Most students do not name the exception. Such a Case holds if the narrower one does, but needs a test of its own.
            if matches!(case.expect.check, Check::Throws { .. }) && random.bool() {
                case.expect.check = Check::Throws { exception: None, message: None };
            }
            (Author::Template, sentences::about(&case, &target.api, &foreign, &mut random))
        };
        let Some(sentence) = sentence.filter(|sentence| holds(&sentence.text, &sentence.says)) else {
            gave.unfaithful += 1;
            continue;
        };
        let card = match sentence.due == Due::Verdict && card.case.as_ref() != Some(&sentence.says) {
            true => engine.try_cases(&target, vec![sentence.says.clone()], "", card.origin, job)?.remove(0),
            false => card.clone(),
        };
        gave.examples.push(example(program, &target.api, card, sentence, author));
    }
    if gave.examples.is_empty() { nothing("none of its Cases is short enough to say") } else { Ok(gave) }
}

fn example(program: &Program, api: &Api, card: Card, sentence: Sentence, author: Author) -> Example {
    let Sentence { text, says, due } = sentence;
    let has_verdict = due == Due::Verdict;
    let kind = match says.last() {
        _ if !has_verdict => "question",
        Action::Run { .. } => "program",
        _ if says.steps.len() > 1 => "object",
        _ => "method",
    };
    Example {
        version: VERSION,
        project: folder_of(program),
        file: place_of(&program.sources[0]),
        say: text,
        outcome: if has_verdict { card.verdict.outcome.word() } else { "question" }.into(),
        kind: kind.into(),
        author,
        reading: has_verdict.then(|| says.reading()),
        listing: hunch_clarify::briefing(api).user,
        answer: if due == Due::Unclear { hunch_clarify::UNCLEAR.into() } else { hunch_clarify::answer(&says) },
        test: has_verdict.then_some(card.test.source),
        case: has_verdict.then_some(says),
    }
}
