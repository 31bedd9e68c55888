//! Opening projects, and their files.

use super::{Sent, State, in_project, in_session, tell};
use crate::chooser;
use hunch_engine::{Desk, DiskChange, FileView, Inspection, Mode, Opened, Saved, Startup};
use hunch_system::{Job, lock};
use std::path::PathBuf;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn startup(state: State<'_>) -> Sent<Startup> {
    in_session(state, |session| session.startup()).await
}

#[tauri::command]
pub async fn pick(state: State<'_>, folder: bool) -> Sent<Option<Opened>> {
    match if folder { chooser::folder().await? } else { chooser::java_file().await? } {
        Some(path) => open_path(state, path).await.map(Some),
        None => Ok(None),
    }
}

#[tauri::command]
pub async fn open_path(state: State<'_>, path: PathBuf) -> Sent<Opened> {
    in_session(state, move |session| Ok(session.enter(session.engine.open_path(&path)?))).await
}

#[tauri::command]
pub async fn open_sample(state: State<'_>, id: String) -> Sent<Opened> {
    in_session(state, move |session| Ok(session.enter(session.engine.open_sample(&id)?))).await
}

#[tauri::command]
pub async fn list_files(state: State<'_>) -> Sent<Vec<String>> {
    in_project(state, |engine, project| engine.list_files(project)).await
}

#[tauri::command]
pub async fn open_file(state: State<'_>, file: String) -> Sent<FileView> {
    in_project(state, move |engine, project| engine.open_file(project, &file)).await
}

#[tauri::command]
pub async fn save_file(state: State<'_>, file: String, text: String, stamp: Option<String>) -> Sent<Saved> {
    in_project(state, move |engine, project| engine.save_file(project, &file, &text, stamp.as_deref())).await
}

#[tauri::command]
pub async fn create_file(state: State<'_>, file: String) -> Sent<FileView> {
    in_project(state, move |engine, project| engine.create_file(project, &file)).await
}

#[tauri::command]
pub async fn rename_file(state: State<'_>, from: String, to: String) -> Sent<FileView> {
    in_project(state, move |engine, project| engine.rename_file(project, &from, &to)).await
}

#[tauri::command]
pub async fn inspect(state: State<'_>, file: String) -> Sent<Inspection> {
    in_project(state, move |engine, project| engine.inspect(project, &file, &Job::quiet())).await
}

#[tauri::command]
pub async fn desk(state: State<'_>, file: String) -> Sent<Desk> {
    in_project(state, move |engine, project| engine.desk(project, &file)).await
}

#[tauri::command]
pub async fn set_mode(state: State<'_>, file: String, mode: Mode) -> Sent<()> {
    in_project(state, move |engine, project| engine.set_mode(project, &file, mode)).await
}

#[tauri::command]
pub async fn watch(state: State<'_>, changes: Channel<DiskChange>) -> Sent<()> {
    in_session(state, |session| {
        session.prepare_suite(session.on_save.start(Job::quiet()));
        *lock(&session.watch) = Some(crate::watch::watch(session.project()?, move |change| tell(&changes, change))?);
        Ok(())
    })
    .await
}
