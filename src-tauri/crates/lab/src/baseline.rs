//! Hunch against the obvious design: the model writes the whole test, and cold Java tools run it.
//!
//! Both sides start with the model loaded and the student's file already read, and are timed from Enter.

use anyhow::{Result, ensure};
use hunch_app::Hunch;
use hunch_clarify::{Clarified, NoModel};
use hunch_eval::cold::Toolchain;
use hunch_eval::figures::word;
use hunch_eval::figures::{Figures, median, model_of, note, rounded, timed};
use hunch_eval::free_form::{FreeForm, source};
use hunch_eval::grade::{Graded, tally};
use hunch_eval::processes;
use hunch_eval::rows::{Exercise, Row, Selection};
use hunch_java::{Java, Jvm};
use hunch_language::{Helpers, Language, Project, Suite, Unit};
use hunch_read::Focus;
use hunch_system::Job;
use hunch_workspace::{Reply, Target};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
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
    /// Not Hunch's own, which would remember compiling the same code a moment ago.
    language: Arc<dyn Language>,
    job: Job,
}

pub fn measure(hunch: &Hunch, selection: &Selection, upstream: Option<&Path>) -> Result<Figures> {
    let speeds = upstream.map(|program| crate::upstream::compare(hunch, program)).transpose()?;
    let language = Java::new(&hunch.folders).apart();
    language.start()?;
    let contest = Contest { cold: Toolchain(Jvm::new(&hunch.folders)?), language, job: Job::quiet() };

    let rows = selection.each(format!("baseline {:?}", model_of(hunch)), |row, exercise| {
        let (workspace, file) = exercise.open(hunch, &row.file)?;
        let (project, checker, focus) = (&workspace.project, hunch.checker(&workspace), Focus::default());
        let files_before = project.files()?;
        checker.inspect(&file, &contest.job)?;
        let target = workspace.target(&file, &contest.job).ok().and_then(Result::ok);
        processes::wait_until_idle(std::process::id());
        let (shown, reading_ms) = timed(|| checker.preview(&file, &row.say, &focus, &contest.job));
        shown?;
        let (reply, read_ahead_ms) = timed(|| checker.check(&file, &row.say, &focus, Vec::new(), &contest.job));
        let hunch_ms = rounded(reading_ms + read_ahead_ms);
        let plainly =
            |target: &Target| hunch_clarify::clarify(&target.api, &row.say, &mut std::iter::empty(), &mut NoModel);
        let needs_model = matches!(target.as_ref().map(plainly), Some(Ok(Clarified::Question(_))));
        let graded = Graded::of_reply(row, exercise, &reply);
        let one_shot_ms = one_shot(row, exercise, hunch)?;

        let step = match (&target, reply) {
            (Some(target), Ok(Reply::Done { value })) if graded.outcome != "stopped" => {
                let saved: Vec<_> = project.files()?.into_iter().filter(|file| !files_before.contains(file)).collect();
                value.board.test_file.map(|test| contest.step(project, target, &test, &saved)).transpose()?
            }
            _ => None,
        };
        let free_form = match &target {
            Some(target) => FreeForm::of(&hunch.models, &contest.cold, row, target, &contest.job)?,
            None => FreeForm::without_a_test(graded.clone(), hunch_ms),
        };
        let (ours, theirs, their_ms) = (word(graded.grade), word(free_form.graded.grade), free_form.ms());
        note(&format!("Hunch {ours:5} {hunch_ms:6.0} ms, free-form {theirs:5} {their_ms:6.0} ms  {:?}", row.say));
        Ok(Measured {
            project: row.project.clone(),
            say: row.say.clone(),
            hunch: graded,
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
    Ok(Figures::new("baseline", model_of(hunch), rows.len())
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
        .with("writer", hunch.models.writer()?.id)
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
        // Two beliefs may be about one file, which the service would otherwise remember.
        let (mut unit, mark) = (target.unit.clone(), format!("\n// {}\n", hunch_system::fingerprint(&test.text)));
        unit.sources.iter_mut().for_each(|source| source.text += &mark);
        let (language, job) = (&self.language, &self.job);
        let compile = |unit: Unit| language.compile(unit, target.code.clone(), target.dialect.clone(), job);

        // The window compiles the helpers when a file opens. Against an empty class, so that the student's is still new.
        let package = Some(&target.api.package).filter(|it| !it.is_empty()).map(|it| format!("package {it};"));
        let empty = source("Empty.java", package.unwrap_or_default() + "class Empty {}", target);
        let other = Unit { target: empty.path.clone(), sources: vec![empty], optional: Vec::new(), ..unit.clone() };
        drop(language.compile_tests(&compile(other)??, &[], Helpers::Lent, job)?);
        language.prepare(&target.code)?;
        processes::wait_until_idle(std::process::id());
        let (ran, warm_ms) = timed(|| {
            let code = compile(unit.clone())??;
            let suite = language.compile_tests(&code, std::slice::from_ref(&test), Helpers::Lent, job)??;
            language.run_apart(&Suite { timeout: Duration::from_secs(10), ..suite }, job, &mut |_| {})
        });
        ran?;
        processes::wait_until_idle(std::process::id());
        let (outcome, cold_ms) = timed(|| self.cold.test(&unit, &target.code, &test, &helpers));
        Ok(Step { warm_ms, cold_ms, cold_outcome: outcome?.unwrap_or_else(|reason| reason).into() })
    }
}

/// `hunch check` as a process of its own, which has to start Java and, if the belief needs it, the model.
fn one_shot(row: &Row, exercise: &Exercise, hunch: &Hunch) -> Result<f64> {
    let (copy, data) = (exercise.again()?, tempfile::tempdir()?);
    let (workspace, file) = copy.open(hunch, &row.file)?;
    let mut check = Command::new(crate::product::program()?);
    check.args(["--json", "check"]).arg(workspace.project.root.join(file)).arg(&row.say);
    processes::wait_until_idle(std::process::id());
    let (output, ms) =
        timed(|| processes::on_the_same_model(&mut check, hunch, data.path())?.output().map_err(anyhow::Error::from));
    let answer: serde_json::Value = serde_json::from_slice(&output?.stdout)?;
    ensure!(answer["outcome"].is_string(), "`hunch check` failed: {}", answer["error"]);
    Ok(ms)
}
