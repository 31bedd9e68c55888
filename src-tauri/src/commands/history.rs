//! Earlier versions of the project's files.

use super::{Sent, State, in_project};
use hunch_engine::history::{FileHistory, VersionText};

#[tauri::command]
pub async fn history(state: State<'_>) -> Sent<Vec<FileHistory>> {
    in_project(state, |engine, project| Ok(engine.history(project))).await
}

#[tauri::command]
pub async fn version(state: State<'_>, file: String, id: Option<String>) -> Sent<VersionText> {
    in_project(state, move |engine, project| engine.version(project, &file, id.as_deref())).await
}

#[tauri::command]
pub async fn restore(state: State<'_>, file: String, id: String) -> Sent<()> {
    in_project(state, move |engine, project| engine.restore(project, &file, &id)).await
}

#[tauri::command]
pub async fn keep_unsaved(state: State<'_>, file: String, text: String) -> Sent<()> {
    in_project(state, move |engine, project| engine.keep_unsaved(project, &file, &text)).await
}
