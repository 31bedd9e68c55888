//! Making, renaming and deleting files. Each gives the step that [`undo`] takes back.

use crate::{data, names, rename};
use anyhow::{Context, Result, ensure};
use hunch_language::data::quoted;
use hunch_language::paths::{file_name, stem};
use hunch_system::Job;
use hunch_workspace::history::{self, Cause};
use hunch_workspace::{Workspace, files, saved, state};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum FileStep {
    Created { file: String },
    Renamed { from: String, to: String, with_class: bool },
    Deleted { file: String, version: String },
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct StepTaken {
    pub step: FileStep,
    pub summary: String,
    /// What is left for the student to look at.
    pub warning: Option<String>,
}

/// A name with no ending makes a source file.
pub fn create(workspace: &Workspace, name: &str) -> Result<StepTaken> {
    let project = &workspace.project;
    let file = names::typed(project, name);
    names::check_unused(project, &file)?;
    if project.language.is_source(&file) {
        files::create(project, &file)?;
    } else {
        history::write(project, &file, b"", Cause::Edit)?;
    }
    Ok(StepTaken { summary: format!("Made {}.", file_name(&file)), step: FileStep::Created { file }, warning: None })
}

/// A data file that is given no ending keeps its own.
pub fn rename(workspace: &Workspace, from: &str, name: &str, job: &Job) -> Result<StepTaken> {
    let project = &workspace.project;
    let mut to = names::typed(project, name);
    if project.language.is_source(from) {
        let ending = project.language.words().ending;
        ensure!(project.language.is_source(&to), "{from} holds code, so its name must end in .{ending}.");
    } else if !file_name(&name.replace('\\', "/")).contains('.') {
        to = format!("{}{}", name.trim().replace('\\', "/"), &file_name(from)[stem(from).len()..]);
    }
    renamed(workspace, from, &to, true, job)
}

fn renamed(workspace: &Workspace, from: &str, to: &str, with_class: bool, job: &Job) -> Result<StepTaken> {
    let project = &workspace.project;
    if from.to_lowercase() != to.to_lowercase() {
        names::check_unused(project, to)?;
    }
    let edits = if with_class { rename::class_edits(project, from, to, job)? } else { None };
    let (with_class, edits) = (edits.is_some(), edits.unwrap_or_default());
    rename::carry_out(project, from, to, &edits)?;
    let others = edits.cards.iter().map(|cards| cards.file.as_str()).filter(|file| *file != from);
    for file in others.chain([to]).collect::<BTreeSet<_>>() {
        save_tests(workspace, file)?;
    }

    let unit = project.language.words().unit;
    let summary = match edits.texts.iter().filter(|(file, ..)| file != from).count() {
        _ if !with_class => format!("Renamed {from} to {to}."),
        0 => format!("Renamed the {unit} {} to {}.", stem(from), stem(to)),
        1 => format!("Renamed the {unit} {} to {}, also in 1 other file.", stem(from), stem(to)),
        count => format!("Renamed the {unit} {} to {}, also in {count} other files.", stem(from), stem(to)),
    };
    let doubtful: Vec<_> = edits.doubtful.iter().map(|file| file_name(if file == from { to } else { file })).collect();
    let warning = match &doubtful[..] {
        [] => still_opened(workspace, from),
        files => Some(format!("Errors in {} may have hidden a use, so look there.", files.join(", "))),
    };
    Ok(StepTaken { step: FileStep::Renamed { from: from.into(), to: to.into(), with_class }, summary, warning })
}

/// The cards stay, for when the file comes back. Their saved tests go, since they would not compile.
pub fn delete(workspace: &Workspace, file: &str) -> Result<StepTaken> {
    let project = &workspace.project;
    let is_source = project.language.is_source(file);
    let path = if is_source { project.root.join(file) } else { data::path(project, file)? };
    ensure!(path.exists(), "{file} is no longer in the project.");
    let tests = if is_source { workspace.board(file)?.test_file } else { None };
    history::delete(project, file, Cause::Delete)?;
    let kept = history::all(project).into_iter().find(|history| history.file == file);
    let version = kept.and_then(|kept| kept.versions.into_iter().next()).map(|it| it.id).unwrap_or_default();
    state::keep_in_place(project, file)?;
    if let Some(tests) = tests.filter(|tests| saved::is_saved_by_hunch(project, tests)) {
        history::delete(project, &tests, Cause::Cards)?;
    }
    let (summary, warning) = (format!("Deleted {}.", file_name(file)), still_opened(workspace, file));
    Ok(StepTaken { step: FileStep::Deleted { file: file.into(), version }, summary, warning })
}

/// Edits made since the step stay.
pub fn undo(workspace: &Workspace, step: &FileStep, job: &Job) -> Result<StepTaken> {
    match step {
        FileStep::Created { file } => delete(workspace, file),
        FileStep::Renamed { from, to, with_class } => renamed(workspace, to, from, *with_class, job),
        FileStep::Deleted { file, version } => {
            let project = &workspace.project;
            ensure!(!project.root.join(file).exists(), "There is a new {file} now. Rename it, then undo again.");
            history::restore(project, file, version).with_context(|| format!("Hunch could not bring back {file}"))?;
            save_tests(workspace, file)?;
            let summary = format!("Brought back {}.", file_name(file));
            Ok(StepTaken { step: FileStep::Created { file: file.clone() }, summary, warning: None })
        }
    }
}

fn save_tests(workspace: &Workspace, file: &str) -> Result<()> {
    if workspace.project.language.is_source(file) && !workspace.cards(file)?.is_empty() {
        workspace.store_cards(file, Vec::new())?;
    }
    Ok(())
}

/// A name in a string is the student's to change, since no compiler can say what it means.
fn still_opened(workspace: &Workspace, gone: &str) -> Option<String> {
    let project = &workspace.project;
    if project.language.is_source(gone) {
        return None;
    }
    let names_it = |text: &str| quoted(text).any(|it| it == gone || it == file_name(gone));
    let user = project.files().ok()?.into_iter().find(|file| project.read(file).is_ok_and(|it| names_it(&it.text)))?;
    Some(format!("{} still names {}.", file_name(&user), file_name(gone)))
}
