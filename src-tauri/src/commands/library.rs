//! The library, and its privacy screen.

use super::{Sent, State, in_session, in_workspace};
use anyhow::Result;
use hunch_library::{BUILT_IN, Holdings, Library, Similar};
use hunch_system::Job;
use hunch_workspace::Reply;

/// Only a built-in problem is known to be right.
/// A failure here is not worth interrupting the student for, and `hunch similar` would report it.
#[tauri::command]
pub async fn similar(state: State<'_>, file: String) -> Sent<Option<Similar>> {
    in_workspace(state, move |hunch, workspace| {
        Ok(match hunch.library_in_use().and_then(|library| library.similar(workspace, &file, &Job::quiet())) {
            Ok(Reply::Done { value }) => value.into_iter().find(|it| it.origin == BUILT_IN),
            _ => None,
        })
    })
    .await
}

async fn after(state: State<'_>, change: impl FnOnce(&Library) -> Result<()> + Send + 'static) -> Sent<Holdings> {
    in_session(state, |session| {
        let library = session.hunch.library_in_use()?;
        change(library)?;
        library.holdings()
    })
    .await
}

#[tauri::command]
pub async fn holdings(state: State<'_>) -> Sent<Holdings> {
    after(state, |_| Ok(())).await
}

#[tauri::command]
pub async fn forget_entry(state: State<'_>, id: String) -> Sent<Holdings> {
    after(state, move |library| library.forget(&id)).await
}

#[tauri::command]
pub async fn clear_library(state: State<'_>) -> Sent<Holdings> {
    after(state, Library::clear).await
}

#[tauri::command]
pub async fn set_learning(state: State<'_>, on: bool) -> Sent<Holdings> {
    after(state, move |library| library.set_learning(on)).await
}
