//! The file list's changes, and the compiler's help with the text in the editor, saved or not.

use super::{Sent, State, in_session, in_workspace};
use crate::chooser;
use anyhow::Result;
use hunch_app::Opened;
use hunch_edit::steps::{self, FileStep, StepTaken};
use hunch_edit::{Conflict, new_project};
use hunch_language::{Completion, Definition, Language, Problem, Unit};
use hunch_system::Job;
use hunch_workspace::{Reply, or_reply};
use std::path::PathBuf;

#[tauri::command]
pub async fn usual_place() -> PathBuf {
    new_project::usual_place()
}

#[tauri::command]
pub async fn pick_place() -> Sent<Option<PathBuf>> {
    chooser::place().await
}

#[tauri::command]
pub async fn create_project(state: State<'_>, place: PathBuf, name: String, language: String) -> Sent<Opened> {
    in_session(state, move |session| {
        Ok(session.enter(hunch_app::open_preferring(&session.hunch, &new_project::create(&place, &name)?, &language)?))
    })
    .await
}

#[tauri::command]
pub async fn create_file(state: State<'_>, file: String) -> Sent<StepTaken> {
    in_workspace(state, move |_, workspace| steps::create(workspace, &file)).await
}

#[tauri::command]
pub async fn rename_file(state: State<'_>, from: String, to: String) -> Sent<StepTaken> {
    in_workspace(state, move |_, workspace| steps::rename(workspace, &from, &to, &Job::quiet())).await
}

#[tauri::command]
pub async fn delete_file(state: State<'_>, file: String) -> Sent<StepTaken> {
    in_workspace(state, move |_, workspace| steps::delete(workspace, &file)).await
}

#[tauri::command]
pub async fn undo_file_step(state: State<'_>, step: FileStep) -> Sent<StepTaken> {
    in_workspace(state, move |_, workspace| steps::undo(workspace, &step, &Job::quiet())).await
}

#[tauri::command]
pub async fn conflict(state: State<'_>, file: String, base: Option<String>, text: String) -> Sent<Conflict> {
    in_workspace(state, move |_, workspace| hunch_edit::conflict(&workspace.project, &file, base.as_deref(), &text))
        .await
}

/// Nothing cancels these, since that would end the compiler that beliefs also use.
async fn about_text<T: Send + 'static>(
    state: State<'_>,
    file: String,
    text: String,
    ask: impl FnOnce(&dyn Language, &Unit, &Job) -> Result<T> + Send + 'static,
) -> Sent<T> {
    in_workspace(state, move |_, workspace| {
        ask(&*workspace.project.language, &workspace.project.unit_with(&file, text)?, &Job::quiet())
    })
    .await
}

#[tauri::command]
pub async fn problems(state: State<'_>, file: String, text: String) -> Sent<Vec<Problem>> {
    about_text(state, file, text, |language, unit, job| language.problems(unit, job)).await
}

#[tauri::command]
pub async fn complete(state: State<'_>, file: String, text: String, offset: u32) -> Sent<Vec<Completion>> {
    about_text(state, file, text, move |language, unit, job| language.completions(unit, offset, job)).await
}

#[tauri::command]
pub async fn define(state: State<'_>, file: String, text: String, offset: u32) -> Sent<Option<Definition>> {
    about_text(state, file, text, move |language, unit, job| language.definition(unit, offset, job)).await
}

#[tauri::command]
pub async fn format(state: State<'_>, file: String, text: String, indent: u32) -> Sent<Reply<String>> {
    about_text(state, file, text, move |language, unit, job| {
        Ok(Reply::done(or_reply!(language.formatted(unit, indent, job)?)))
    })
    .await
}
