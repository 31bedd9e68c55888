//! Opening projects, and their files.

use super::{Sent, State, in_session, in_workspace, tell};
use crate::chooser;
use hunch_app::{Opened, Startup};
use hunch_check::Inspection;
use hunch_edit::document;
use hunch_system::{Job, lock};
use hunch_workspace::bookmark::{self, Bookmark, Mode};
use hunch_workspace::files::{DiskChange, FileView, Saved};
use std::path::PathBuf;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn startup(state: State<'_>) -> Sent<Startup> {
    in_session(state, |session| session.startup()).await
}

#[tauri::command]
pub async fn pick(state: State<'_>, folder: bool, language: String) -> Sent<Option<Opened>> {
    let languages = in_session(state.clone(), |session| Ok(session.hunch.languages.clone())).await?;
    match if folder { chooser::folder().await? } else { chooser::source_file(&languages).await? } {
        Some(path) => open_path(state, path, language).await.map(Some),
        None => Ok(None),
    }
}

#[tauri::command]
pub async fn open_path(state: State<'_>, path: PathBuf, language: String) -> Sent<Opened> {
    in_session(state, move |session| Ok(session.enter(hunch_app::open_preferring(&session.hunch, &path, &language)?)))
        .await
}

#[tauri::command]
pub async fn open_in(state: State<'_>, path: PathBuf, language: String) -> Sent<Opened> {
    in_session(state, move |session| Ok(session.enter(hunch_app::open_in(&session.hunch, &path, &language)?))).await
}

#[tauri::command]
pub async fn open_sample(state: State<'_>, id: String) -> Sent<Opened> {
    in_session(state, move |session| Ok(session.enter(hunch_app::open_sample(&session.hunch, &id)?))).await
}

#[tauri::command]
pub async fn list_files(state: State<'_>) -> Sent<Vec<String>> {
    in_workspace(state, |_, workspace| workspace.project.files()).await
}

#[tauri::command]
pub async fn list_data(state: State<'_>) -> Sent<Vec<String>> {
    in_workspace(state, |_, workspace| document::data_files(&workspace.project)).await
}

#[tauri::command]
pub async fn open_file(state: State<'_>, file: String) -> Sent<FileView> {
    in_workspace(state, move |_, workspace| document::open(&workspace.project, &file)).await
}

#[tauri::command]
pub async fn save_file(state: State<'_>, file: String, text: String, stamp: Option<String>) -> Sent<Saved> {
    in_workspace(state, move |_, workspace| document::save(&workspace.project, &file, &text, stamp.as_deref())).await
}

#[tauri::command]
pub async fn inspect(state: State<'_>, file: String) -> Sent<Inspection> {
    in_workspace(state, move |hunch, workspace| hunch.checker(workspace).inspect(&file, &Job::quiet())).await
}

#[tauri::command]
pub async fn bookmark(state: State<'_>, file: String) -> Sent<Bookmark> {
    in_workspace(state, move |_, workspace| bookmark::load(&workspace.project, &file)).await
}

#[tauri::command]
pub async fn set_mode(state: State<'_>, file: String, mode: Mode) -> Sent<()> {
    in_workspace(state, move |_, workspace| bookmark::set_mode(&workspace.project, &file, mode)).await
}

#[tauri::command]
pub async fn watch(state: State<'_>, changes: Channel<DiskChange>) -> Sent<()> {
    in_session(state, |session| {
        session.prepare_suite(session.on_save.start(Job::quiet()));
        *lock(&session.watch) =
            Some(crate::watch::watch(session.workspace()?.project, move |change| tell(&changes, change))?);
        Ok(())
    })
    .await
}
