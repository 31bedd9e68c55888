//! Hunch against the obvious design: the model writes the whole test, and cold Java tools run it.
//!
//! Both sides start with the model loaded and the student's file already read, and are timed from Enter.

use super::cold::Toolchain;
use super::figures::{Figures, median, model_of, note, rounded, timed};
use super::grade::{Graded, tally};
use super::processes;
use super::rows::{Row, Selection};
use crate::card::word;
use anyhow::{Result, anyhow};
use hunch_engine::{Engine, Reply, Target};
use hunch_java::{Jvm, Project, Service, Source, TestId, Unit, Workers};
use hunch_model::Prompt;
use hunch_system::Job;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;

/// The instructions, then pairs of a belief and its test.
const PROMPT: &str = include_str!("baseline.txt");
const END_OF_METHOD: &str = "\n}";
const MAX_TOKENS: usize = 400;
const IMPORTS: &str = "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*; import java.util.*; import java.io.*;";

#[derive(Clone, Serialize, Deserialize)]
struct Measured {
    project: String,
    say: String,
    hunch: Graded,
    hunch_ms: f64,
    free_form: FreeForm,
    /// Absent when Hunch made no test that ends by itself.
    step: Option<Step>,
}

#[derive(Clone, Serialize, Deserialize)]
struct FreeForm {
    graded: Graded,
    test: String,
    writing_ms: f64,
    tools_ms: f64,
}

/// Compiling the student's code and Hunch's test, running it and recording coverage.
#[derive(Clone, Serialize, Deserialize)]
struct Step {
    warm_ms: f64,
    cold_ms: f64,
    cold_outcome: String,
}

struct Contest<'a> {
    engine: &'a Engine,
    cold: Toolchain,
    /// Not the engine's, which would remember compiling the same code a moment ago.
    service: Service,
    workers: Workers,
    job: Job,
}

pub fn measure(engine: &Engine, selection: &Selection) -> Result<Figures> {
    let jvm = Jvm::new(engine.folders())?;
    let (service, workers) = (Service::new(&jvm), Workers::new(&jvm));
    service.start()?;
    let contest = Contest { engine, cold: Toolchain(jvm), service, workers, job: Job::quiet() };

    let rows = selection.each(format!("baseline {:?}", model_of(engine)), |row, exercise| {
        let (project, file) = exercise.open(&row.file)?;
        let files_before = project.files()?;
        engine.inspect(&project, &file, &contest.job)?;
        let target = engine.target(&project, &file, &contest.job).ok();
        processes::wait_until_idle(std::process::id());
        let (reply, hunch_ms) = timed(|| engine.check(&project, &file, &row.say, Vec::new(), &contest.job));
        let hunch = Graded::of_reply(row, exercise, &reply);

        let step = match (&target, reply) {
            (Some(target), Ok(Reply::Done { value })) if hunch.outcome != "stopped" => {
                let saved: Vec<_> = project.files()?.into_iter().filter(|file| !files_before.contains(file)).collect();
                value.board.test_file.map(|test| contest.step(&project, target, &test, &saved)).transpose()?
            }
            _ => None,
        };
        let free_form = match &target {
            Some(target) => contest.free_form(row, target)?,
            None => FreeForm { graded: hunch.clone(), test: String::new(), writing_ms: 0.0, tools_ms: hunch_ms },
        };
        let (ours, theirs, their_ms) = (word(hunch.grade), word(free_form.graded.grade), free_form.ms());
        note(&format!("Hunch {ours:5} {hunch_ms:6.0} ms, free-form {theirs:5} {their_ms:6.0} ms  {:?}", row.say));
        Ok(Measured { project: row.project.clone(), say: row.say.clone(), hunch, hunch_ms, free_form, step })
    })?;

    let steps = || rows.iter().filter_map(|row| row.step.as_ref());
    let (ours, theirs) =
        (median(rows.iter().map(|row| row.hunch_ms)), median(rows.iter().map(|row| row.free_form.ms())));
    let (warm, cold) = (median(steps().map(|step| step.warm_ms)), median(steps().map(|step| step.cold_ms)));
    let agrees = |row: &&Measured| row.step.as_ref().is_some_and(|step| step.cold_outcome == row.hunch.outcome);
    Ok(Figures::new("baseline", model_of(engine), rows.len())
        .with("seed", selection.seed)
        .with("hunch", tally(rows.iter().map(|row| row.hunch.grade)))
        .with("free_form", tally(rows.iter().map(|row| row.free_form.graded.grade)))
        .with("hunch_median_ms", ours)
        .with("free_form_median_ms", theirs)
        .with("free_form_writing_median_ms", median(rows.iter().map(|row| row.free_form.writing_ms)))
        .with("times_faster", rounded(theirs / ours))
        .with("step_sample", steps().count())
        .with("step_same_outcome", rows.iter().filter(agrees).count())
        .with("step_warm_median_ms", warm)
        .with("step_cold_median_ms", cold)
        .with("step_times_faster", rounded(cold / warm))
        .with("rows", &rows))
}

impl FreeForm {
    fn ms(&self) -> f64 {
        self.writing_ms + self.tools_ms
    }
}

impl Contest<'_> {
    fn free_form(&self, row: &Row, target: &Target) -> Result<FreeForm> {
        let mut prompt = prompt_for(target);
        self.engine.write(prompt.clone(), END_OF_METHOD, 1, &self.job)?;
        prompt.user += &format!(" {}", row.say);
        processes::wait_until_idle(std::process::id());
        let (written, writing_ms) = timed(|| self.engine.write(prompt, END_OF_METHOD, MAX_TOKENS, &self.job));
        let written = written?;
        if written.trim_start().starts_with("QUESTION") {
            return Ok(FreeForm {
                graded: Graded::of(row, "question", "", ""),
                test: written,
                writing_ms,
                tools_ms: 0.0,
            });
        }

        let mut test = written.lines().filter(|line| !line.starts_with("```")).collect::<Vec<_>>().join("\n");
        if !test.ends_with(END_OF_METHOD) {
            test += END_OF_METHOD;
        }
        let package = &target.api.package;
        let opening = if package.is_empty() { String::new() } else { format!("package {package};") };
        let class =
            source("FreeFormTest.java", format!("{opening}{IMPORTS}\nclass FreeFormTest {{\n{test}\n}}\n"), target);
        let (outcome, tools_ms) = timed(|| {
            self.cold.format(&class)?;
            self.cold.test(&target.unit, &target.code, &class, &[])
        });
        let graded = match outcome? {
            Ok(outcome) => Graded::of(row, outcome, &test, ""),
            Err(reason) => Graded::broke(reason.into()),
        };
        Ok(FreeForm { graded, test, writing_ms, tools_ms })
    }

    fn step(&self, project: &Project, target: &Target, test_file: &str, saved: &[String]) -> Result<Step> {
        let read = |file: &str| Ok(source(file, project.read(file)?.text, target));
        let test = read(test_file)?;
        let helpers = saved.iter().filter(|file| *file != test_file).map(|file| read(file));
        let helpers = helpers.collect::<Result<Vec<_>>>()?;
        let tests = [TestId { class: super::cold::class_name(&test), method: None }];
        let (unit, job) = (&target.unit, &self.job);

        // The window compiles the helpers when a file opens. Against an empty class, so that the student's is still new.
        let empty = Source { package: String::new(), ..source("Empty.java", "class Empty {}".into(), target) };
        let other = Unit { target: empty.path.clone(), sources: vec![empty], optional: Vec::new(), ..unit.clone() };
        drop(self.service.compile_tests(&other, &[], &helpers, job)?);
        self.workers.prepare(&target.code)?;
        processes::wait_until_idle(std::process::id());
        let (ran, warm_ms) = timed(|| {
            let refused = |errors| anyhow!("A saved test does not compile: {errors:?}");
            let code = project.code(unit, &self.service.compile(unit, job)?.map_err(refused)?)?;
            let classes = self.service.compile_tests(unit, std::slice::from_ref(&test), &helpers, job)?;
            self.workers.run(&code, &classes.map_err(refused)?, &tests, Duration::from_secs(10), job, |_| {})
        });
        ran?;
        processes::wait_until_idle(std::process::id());
        let (outcome, cold_ms) = timed(|| self.cold.test(unit, &target.code, &test, &helpers));
        Ok(Step { warm_ms, cold_ms, cold_outcome: outcome?.unwrap_or_else(|reason| reason).into() })
    }
}

/// All of the prompt up to the belief itself.
fn prompt_for(target: &Target) -> Prompt {
    let parts: Vec<_> = PROMPT.split("=====").map(|part| part.trim().to_owned()).collect();
    let sources = &target.unit.sources;
    let mentioned = |source: &&Source| source.types.iter().any(|name| sources[0].text.contains(name));
    let neighbours = sources[1..].iter().filter(mentioned);
    let code: Vec<_> = neighbours.chain(&sources[..1]).map(|source| source.text.trim()).collect();
    Prompt {
        system: parts[0].clone(),
        examples: parts[1..].chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect(),
        user: format!("{}\n\nBelief:", code.join("\n\n")),
        answer: String::new(),
        keep: true,
    }
}

fn source(path: &str, text: String, target: &Target) -> Source {
    let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into();
    Source { path: path.into(), text, package: target.api.package.clone(), types: vec![name] }
}
