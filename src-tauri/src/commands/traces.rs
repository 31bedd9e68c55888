//! Unsaved text, the recent projects, and forgetting.

use super::{Sent, State, in_session, in_workspace};
use hunch_workspace::traces::{self, Draft, Farewell, Recent, Scope};
use std::path::PathBuf;
use std::sync::atomic::Ordering;

#[tauri::command]
pub async fn drafts(state: State<'_>) -> Sent<Vec<Draft>> {
    in_workspace(state, |hunch, workspace| Ok(traces::drafts(&hunch.folders, &workspace.project))).await
}

#[tauri::command]
pub async fn keep_draft(state: State<'_>, root: PathBuf, draft: Draft) -> Sent<()> {
    in_session(state, move |session| traces::keep_draft(&session.hunch.folders, &root, &draft)).await
}

#[tauri::command]
pub async fn change_recents(state: State<'_>, add: Vec<Recent>, remove: Vec<String>) -> Sent<Vec<Recent>> {
    in_session(state, move |session| traces::change_recents(&session.hunch.folders, add, &remove)).await
}

#[tauri::command]
pub async fn farewell(state: State<'_>, root: Option<PathBuf>) -> Sent<Farewell> {
    in_session(state, |session| {
        traces::farewell(
            &session.hunch.folders,
            &session.hunch.languages,
            &root.map_or(Scope::Everything, Scope::Project),
        )
    })
    .await
}

/// With no `root`, everything. It closes the open project either way.
#[tauri::command]
pub async fn forget(state: State<'_>, window: tauri::WebviewWindow, root: Option<PathBuf>) -> Sent<()> {
    in_session(state, move |session| {
        let hunch = &session.hunch;
        session.leave();
        if root.is_none() {
            session.forgot_everything.store(true, Ordering::Relaxed);
            window.clear_all_browsing_data()?;
        }
        traces::forget(
            &hunch.folders,
            &hunch.languages,
            &root.map_or(Scope::Everything, Scope::Project),
            &*hunch.library,
        )
        .map(drop)
    })
    .await
}
