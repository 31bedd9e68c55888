//! A saved Python test with coverage: in Hunch's warm worker, against `coverage run -m pytest` started cold.

use anyhow::{Context, Result};
use hunch_app::Hunch;
use hunch_clarify::{Clarified, NoModel};
use hunch_eval::figures::{Figures, median, rounded, timed};
use hunch_eval::processes::wait_until_idle;
use hunch_eval::rows::Exercise;
use hunch_language::{Helpers, Status};
use hunch_python::Interpreter;
use hunch_read::Focus;
use hunch_system::Job;
use hunch_workspace::Reply;
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Deserialize)]
struct Row {
    project: String,
    file: String,
    /// The belief as code, which needs no model.
    #[serde(default)]
    means: String,
}

#[derive(Serialize)]
struct Measured {
    belief: String,
    warm_ms: f64,
    cold_ms: f64,
    same_outcome: bool,
    same_coverage: bool,
}

#[derive(Deserialize)]
struct Report {
    totals: Totals,
}

#[derive(Deserialize)]
struct Totals {
    covered_lines: u32,
    num_statements: u32,
    covered_branches: u32,
    num_branches: u32,
}

/// Takes up to `per_project` beliefs of each project.
pub fn measure(hunch: &Hunch, cases: &Path, per_project: usize) -> Result<Figures> {
    let (mut rows, mut projects) = (Vec::new(), Vec::new());
    for line in std::fs::read_to_string(cases).with_context(|| format!("Cannot read {}", cases.display()))?.lines() {
        let row: Row = serde_json::from_str(line)?;
        if projects.iter().filter(|project| **project == row.project).count() < per_project
            && let Some(measured) = contest(hunch, &Exercise::copy(&cases.with_file_name(&row.project))?, &row)?
        {
            projects.push(row.project);
            rows.push(measured);
        }
    }
    let (warm, cold) = (median(rows.iter().map(|row| row.warm_ms)), median(rows.iter().map(|row| row.cold_ms)));
    Ok(Figures::new("warm-python", None, rows.len())
        .with("warm_median_ms", warm)
        .with("cold_median_ms", cold)
        .with("times_faster", rounded(cold / warm))
        .with("same_outcome", rows.iter().filter(|row| row.same_outcome).count())
        .with("same_coverage", rows.iter().filter(|row| row.same_coverage).count())
        .with("rows", &rows))
}

/// None if the belief is not exact input.
fn contest(hunch: &Hunch, exercise: &Exercise, row: &Row) -> Result<Option<Measured>> {
    let ((workspace, file), job) = (exercise.open(hunch, &row.file)?, Job::quiet());
    let (project, target) = (&workspace.project, workspace.target(&file, &job)??);
    let reading = hunch_clarify::clarify(&target.api, &row.means, &mut std::iter::empty(), &mut NoModel);
    if !matches!(reading, Ok(Clarified::Cases(_))) {
        return Ok(None);
    }
    let reply = hunch.checker(&workspace).check(&file, &row.means, &Focus::default(), Vec::new(), &job)?;
    let Reply::Done { value } = reply else { return Ok(None) };
    let Some(test_file) = value.board.test_file else { return Ok(None) };

    // As after an edit, so that neither the service nor the worker has seen this text.
    let mut unit = target.unit.clone();
    unit.sources.iter_mut().for_each(|source| source.text += &format!("\n# {:?}\n", row.means));
    let (language, tests) = (&project.language, project.unit(&test_file)?);
    wait_until_idle(std::process::id());
    let (results, warm_ms) = timed(|| {
        let code = language.compile(unit.clone(), target.code.clone(), target.dialect.clone(), &job)??;
        let suite = language.compile_tests(&code, &tests.sources[..1], Helpers::Lent, &job)??;
        language.run_apart(&suite, &job, &mut |_| {})
    });
    let result = results?.pop().context("No test ran")?;

    let coverage = |args: &[&str]| {
        let mut command = Interpreter::unchecked(&hunch.folders).command();
        command.current_dir(&project.root).args(["-m", "coverage"]).args(args).output()
    };
    wait_until_idle(std::process::id());
    let only = format!("--include={}", project.root.join(&file).display());
    let (cold, cold_ms) = timed(|| coverage(&["run", "--branch", &only, "-m", "pytest", "-q", &test_file]));
    let counted = serde_json::from_slice(&coverage(&["json", "-q", "-o", "-"])?.stdout).ok();
    let ours = &result.coverage;
    let same_coverage = counted.is_some_and(|Report { totals }| {
        (totals.covered_lines, totals.num_statements, totals.covered_branches, totals.num_branches)
            == (ours.lines_covered, ours.lines_total, ours.branches_covered, ours.branches_total)
    });
    let same_outcome = cold?.status.success() == (result.status == Status::Passed);
    Ok(Some(Measured { belief: row.means.clone(), warm_ms, cold_ms, same_outcome, same_coverage }))
}
