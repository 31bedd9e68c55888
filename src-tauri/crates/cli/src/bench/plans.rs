//! Plans from sheets, with every card accepted, run on a right and a wrong solution.

use super::figures::{Figures, median, model_of, note, rounded, timed};
use crate::plan::{accept_all, reading};
use anyhow::{Context, Result, bail};
use hunch_engine::{Engine, Outcome, Reply};
use hunch_java::Project;
use hunch_plan::{Plan, PlanCard, Planner, SheetSource};
use hunch_system::Job;
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).with_context(|| format!("Hunch cannot open {}", folder.display()))?;
    let mut paths: Vec<_> = listed.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// Empties `work`, and puts the Java files of `source` there. One folder for all lets them share a worker.
pub fn stage(source: &Path, work: &Path) -> Result<(Project, String)> {
    for old in entries(work)? {
        if old.is_dir() { fs::remove_dir_all(old) } else { fs::remove_file(old) }?;
    }
    for file in entries(source)?.iter().filter(|path| path.extension().is_some_and(|end| end == "java")) {
        fs::copy(file, work.join(file.file_name().unwrap_or_default()))?;
    }
    let project = Project::open(work, Some(work))?;
    let file = project.files()?.into_iter().next().with_context(|| format!("{} has no Java file", source.display()))?;
    Ok((project, file))
}

/// The plan after its tests have run, and the milliseconds to its first card and to its last.
fn run(engine: &Engine, folder: &Path, version: &str, work: &Path) -> Result<(Plan, f64, f64)> {
    let sheet = entries(folder)?.into_iter().find(|path| path.file_stem().is_some_and(|stem| stem == "sheet"));
    let ((project, file), job) = (stage(&folder.join(version), work)?, Job::quiet());
    let (planner, started, mut first) = (Planner { engine, project: &project, file: &file }, Instant::now(), None);
    let mut on =
        |plan: Plan| first = first.or((!plan.cards.is_empty()).then(|| started.elapsed().as_secs_f64() * 1000.0));
    let source = SheetSource::File { path: sheet.context("it has no sheet")? };
    let (made, all) = timed(|| planner.make(&source, None, &mut on, &job));
    let Reply::Done { value } = made? else { bail!("no plan was made") };
    let Reply::Done { value } = accept_all(&planner, value, &job)? else { bail!("its tests did not run") };
    Ok((value, first.unwrap_or(all), all))
}

/// Each folder in `set` has a `sheet`, and the folders `right` and `wrong`.
pub fn measure(engine: &Engine, set: &Path) -> Result<Figures> {
    let (work, mut rows) = (tempfile::tempdir()?, Vec::new());
    let outcome = |card: &PlanCard| card.result.as_ref().map(|result| result.verdict.outcome);
    let fails = |card: &&PlanCard| matches!(outcome(card), Some(Outcome::Failed | Outcome::Stopped));
    let is_stated = |card: &&PlanCard| card.working.as_ref().is_some_and(|working| working.starts_with("the model"));
    for folder in entries(set)?.iter().filter(|path| path.is_dir()) {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let both = run(engine, folder, "right", work.path())
            .and_then(|right| Ok((right, run(engine, folder, "wrong", work.path())?.0)));
        let ((right, first_ms, plan_ms), wrong) = match both {
            Ok(both) => both,
            Err(error) => {
                note(&format!("{name}: {error:#}"));
                rows.push(json!({ "sheet": name, "refused": 1 }));
                continue;
            }
        };
        // A card that is wrong for both solutions has caught nothing.
        let mistaken: Vec<_> = right.cards.iter().filter(fails).map(reading).collect();
        let catching: Vec<_> =
            wrong.cards.iter().filter(fails).filter(|card| !mistaken.contains(&reading(card))).collect();
        let cards = right.cards.iter().filter(|card| card.result.is_some()).count();
        note(&format!(
            "{name}: {cards} cards, {} catch the fault, failing on the right solution: {mistaken:?}",
            catching.len()
        ));
        rows.push(json!({
            "sheet": name, "cards": cards, "questions": right.cards.len() - cards, "failing_on_right": mistaken.len(),
            "not_compiling": right.cards.iter().filter(|card| outcome(card) == Some(Outcome::Outdated)).count(),
            "caught": usize::from(!catching.is_empty()),
            "caught_only_by_the_model": usize::from(!catching.is_empty() && catching.iter().all(is_stated)),
            "cards_by_the_model": right.cards.iter().filter(is_stated).count(),
            "failing_by_the_model": right.cards.iter().filter(fails).filter(is_stated).count(),
            "first_card_ms": rounded(first_ms), "plan_ms": plan_ms, "readings": right.cards.iter().map(reading).collect::<Vec<_>>(),
        }));
    }
    let mut figures = Figures::new("plans", model_of(engine), rows.len());
    let column = |name: &str| rows.iter().filter_map(|row| row[name].as_f64()).collect::<Vec<_>>();
    let counts = "refused caught cards failing_on_right not_compiling questions cards_by_the_model failing_by_the_model caught_only_by_the_model";
    for name in counts.split(' ') {
        figures = figures.with(name, column(name).iter().sum::<f64>() as u64);
    }
    let slowest = column("plan_ms").into_iter().fold(0.0, f64::max);
    figures = figures
        .with("median_first_card_ms", median(column("first_card_ms")))
        .with("median_plan_ms", median(column("plan_ms")));
    Ok(figures.with("slowest_plan_ms", slowest).with("rows", rows))
}
