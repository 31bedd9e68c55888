//! Hunch against the obvious design: the model writes the whole test, and cold Java tools run it.
//!
//! Both sides start with the model loaded and the student's file already read, and are timed from Enter.

use super::cold::Toolchain;
use super::figures::{Figures, median, model_of, note, rounded, timed};
use super::free_form::{FreeForm, source};
use super::grade::{Graded, tally};
use super::processes;
use super::rows::{Exercise, Row, Selection};
use crate::card::word;
use anyhow::{Result, anyhow, ensure};
use hunch_engine::{Clarified, Engine, Focus, NoModel, Reply, Target};
use hunch_java::{Jvm, Project, Service, Source, TestId, Unit, Workers};
use hunch_system::Job;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

#[derive(Clone, Serialize, Deserialize)]
struct Measured {
    project: String,
    say: String,
    hunch: Graded,
    needs_model: bool,
    /// For a student who presses Enter without a pause.
    hunch_ms: f64,
    /// For one who waits until the reading is shown.
    read_ahead_ms: f64,
    one_shot_ms: f64,
    free_form: FreeForm,
    /// Absent when Hunch made no test that ends by itself.
    step: Option<Step>,
}

/// Compiling the student's code and Hunch's test, running it and recording coverage.
#[derive(Clone, Serialize, Deserialize)]
struct Step {
    warm_ms: f64,
    cold_ms: f64,
    cold_outcome: String,
}

struct Contest {
    cold: Toolchain,
    /// Not the engine's, which would remember compiling the same code a moment ago.
    service: Service,
    workers: Workers,
    job: Job,
}

pub fn measure(engine: &Engine, selection: &Selection, upstream: Option<&Path>) -> Result<Figures> {
    let speeds = upstream.map(|program| super::upstream::compare(engine, program)).transpose()?;
    let jvm = Jvm::new(engine.folders())?;
    let (service, workers) = (Service::new(&jvm), Workers::new(&jvm));
    service.start()?;
    let contest = Contest { cold: Toolchain(jvm), service, workers, job: Job::quiet() };

    let rows = selection.each(format!("baseline {:?}", model_of(engine)), |row, exercise| {
        let (project, file) = exercise.open(&row.file)?;
        let files_before = project.files()?;
        engine.inspect(&project, &file, &contest.job)?;
        let target = engine.target(&project, &file, &contest.job).ok();
        processes::wait_until_idle(std::process::id());
        let (shown, reading_ms) = timed(|| engine.preview(&project, &file, &row.say, &Focus::default(), &contest.job));
        shown?;
        let (reply, read_ahead_ms) = timed(|| engine.check(&project, &file, &row.say, Vec::new(), &contest.job));
        let hunch_ms = rounded(reading_ms + read_ahead_ms);
        let plainly =
            |target: &Target| hunch_clarify::clarify(&target.api, &row.say, &mut std::iter::empty(), &mut NoModel);
        let needs_model = matches!(target.as_ref().map(plainly), Some(Ok(Clarified::Question(_))));
        let hunch = Graded::of_reply(row, exercise, &reply);
        let one_shot_ms = one_shot(row, exercise, engine)?;

        let step = match (&target, reply) {
            (Some(target), Ok(Reply::Done { value })) if hunch.outcome != "stopped" => {
                let saved: Vec<_> = project.files()?.into_iter().filter(|file| !files_before.contains(file)).collect();
                value.board.test_file.map(|test| contest.step(&project, target, &test, &saved)).transpose()?
            }
            _ => None,
        };
        let free_form = match &target {
            Some(target) => FreeForm::of(engine, &contest.cold, row, target, &contest.job)?,
            None => FreeForm::without_a_test(hunch.clone(), hunch_ms),
        };
        let (ours, theirs, their_ms) = (word(hunch.grade), word(free_form.graded.grade), free_form.ms());
        note(&format!("Hunch {ours:5} {hunch_ms:6.0} ms, free-form {theirs:5} {their_ms:6.0} ms  {:?}", row.say));
        Ok(Measured {
            project: row.project.clone(),
            say: row.say.clone(),
            hunch,
            needs_model,
            hunch_ms,
            read_ahead_ms,
            one_shot_ms,
            free_form,
            step,
        })
    })?;

    let steps = || rows.iter().filter_map(|row| row.step.as_ref());
    let (ours, theirs) =
        (median(rows.iter().map(|row| row.hunch_ms)), median(rows.iter().map(|row| row.free_form.ms())));
    let (warm, cold) = (median(steps().map(|step| step.warm_ms)), median(steps().map(|step| step.cold_ms)));
    let one_shot = median(rows.iter().map(|row| row.one_shot_ms));
    let modelled = |ms: fn(&Measured) -> f64| median(rows.iter().filter(|row| row.needs_model).map(ms));
    let (unpaused, ahead, free) =
        (modelled(|it| it.hunch_ms), modelled(|it| it.read_ahead_ms), modelled(|it| it.free_form.ms()));
    let agrees = |row: &&Measured| row.step.as_ref().is_some_and(|step| step.cold_outcome == row.hunch.outcome);
    Ok(Figures::new("baseline", model_of(engine), rows.len())
        .with("seed", selection.seed)
        .with("hunch", tally(rows.iter().map(|row| row.hunch.grade)))
        .with("free_form", tally(rows.iter().map(|row| row.free_form.graded.grade)))
        .with("hunch_median_ms", ours)
        .with("free_form_median_ms", theirs)
        .with("free_form_writing_median_ms", median(rows.iter().map(|row| row.free_form.writing_ms)))
        .with("times_faster", rounded(theirs / ours))
        .with("model_sample", rows.iter().filter(|row| row.needs_model).count())
        .with("model_median_ms", unpaused)
        .with("model_times_faster", rounded(free / unpaused))
        .with("read_ahead_median_ms", ahead)
        .with("read_ahead_times_faster", rounded(free / ahead))
        .with("one_shot_median_ms", one_shot)
        .with("one_shot_times_faster", rounded(theirs / one_shot))
        .with("writer", engine.writer()?.id)
        .with("tokens_a_second", speeds)
        .with("step_sample", steps().count())
        .with("step_same_outcome", rows.iter().filter(agrees).count())
        .with("step_warm_median_ms", warm)
        .with("step_cold_median_ms", cold)
        .with("step_times_faster", rounded(cold / warm))
        .with("rows", &rows))
}

impl Contest {
    fn step(&self, project: &Project, target: &Target, test_file: &str, saved: &[String]) -> Result<Step> {
        let read = |file: &str| Ok(source(file, project.read(file)?.text, target));
        let test = read(test_file)?;
        let helpers = saved.iter().filter(|file| *file != test_file).map(|file| read(file));
        let helpers = helpers.collect::<Result<Vec<_>>>()?;
        let tests = [TestId { class: super::cold::class_name(&test), method: None }];
        // Two beliefs may be about one file, which the service would otherwise remember.
        let (mut unit, mark) = (target.unit.clone(), format!("\n// {}\n", hunch_system::fingerprint(&test.text)));
        unit.sources.iter_mut().for_each(|source| source.text += &mark);
        let (unit, job) = (&unit, &self.job);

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

/// `hunch check` as a process of its own, which has to start Java and, if the belief needs it, the model.
fn one_shot(row: &Row, exercise: &Exercise, engine: &Engine) -> Result<f64> {
    let (copy, data) = (exercise.again()?, tempfile::tempdir()?);
    let (project, file) = copy.open(&row.file)?;
    let mut hunch = Command::new(std::env::current_exe()?);
    hunch.args(["--json", "check"]).arg(project.root.join(file)).arg(&row.say);
    processes::wait_until_idle(std::process::id());
    let (output, ms) =
        timed(|| processes::on_the_same_model(&mut hunch, engine, data.path())?.output().map_err(anyhow::Error::from));
    let answer: serde_json::Value = serde_json::from_slice(&output?.stdout)?;
    ensure!(answer["outcome"].is_string(), "`hunch check` failed: {}", answer["error"]);
    Ok(ms)
}
