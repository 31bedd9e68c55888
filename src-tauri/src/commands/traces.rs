//! Unsaved text, the recent projects, and forgetting.

use super::{Sent, State, in_project, in_session};
use hunch_engine::{Draft, Farewell, Recent, Scope};
use hunch_library::Library;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

#[tauri::command]
pub async fn drafts(state: State<'_>) -> Sent<Vec<Draft>> {
    in_project(state, |engine, project| Ok(engine.drafts(project))).await
}

#[tauri::command]
pub async fn keep_draft(state: State<'_>, root: PathBuf, draft: Draft) -> Sent<()> {
    in_session(state, move |session| session.engine.keep_draft(&root, &draft)).await
}

#[tauri::command]
pub async fn change_recents(state: State<'_>, add: Vec<Recent>, remove: Vec<String>) -> Sent<Vec<Recent>> {
    in_session(state, move |session| session.engine.change_recents(add, &remove)).await
}

#[tauri::command]
pub async fn farewell(state: State<'_>, root: Option<PathBuf>) -> Sent<Farewell> {
    in_session(state, |session| session.engine.farewell(&root.map_or(Scope::Everything, Scope::Project))).await
}

/// With no `root`, everything. It closes the open project either way.
#[tauri::command]
pub async fn forget(state: State<'_>, window: tauri::WebviewWindow, root: Option<PathBuf>) -> Sent<()> {
    in_session(state, move |session| {
        let engine = &session.engine;
        session.leave();
        if root.is_none() {
            session.forgot_everything.store(true, Ordering::Relaxed);
            window.clear_all_browsing_data()?;
        }
        // A library that is switched off may still hold what it learnt before.
        let library = Library::of(engine).unwrap_or_else(|_| Arc::new(Library::new(engine)));
        engine.forget(&root.map_or(Scope::Everything, Scope::Project), &*library).map(drop)
    })
    .await
}
