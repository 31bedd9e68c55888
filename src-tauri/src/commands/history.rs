//! Earlier versions of the project's files.

use super::{Sent, State, in_workspace};
use hunch_workspace::history::{self, FileHistory, VersionText};

#[tauri::command]
pub async fn history(state: State<'_>) -> Sent<Vec<FileHistory>> {
    in_workspace(state, |_, workspace| Ok(history::all(&workspace.project))).await
}

#[tauri::command]
pub async fn version(state: State<'_>, file: String, id: Option<String>) -> Sent<VersionText> {
    in_workspace(state, move |_, workspace| history::version(&workspace.project, &file, id.as_deref())).await
}

#[tauri::command]
pub async fn restore(state: State<'_>, file: String, id: String) -> Sent<()> {
    in_workspace(state, move |_, workspace| history::restore(&workspace.project, &file, &id)).await
}

#[tauri::command]
pub async fn keep_unsaved(state: State<'_>, file: String, text: String) -> Sent<()> {
    in_workspace(state, move |_, workspace| history::keep_unsaved(&workspace.project, &file, &text)).await
}
