//! The calls in `ui/src/backend.ts`. Each passes its arguments to a mode on a thread of its own,
//! so none of them holds up the window or waits behind another.

pub mod cards;
pub mod courses;
pub mod editing;
pub mod explain;
pub mod files;
pub mod history;
pub mod library;
pub mod marking;
pub mod models;
pub mod plans;
pub mod play;
pub mod suites;
pub mod traces;

use crate::session::Session;
use anyhow::{Context, Result};
use hunch_app::Hunch;
use hunch_system::{Job, Progress};
use hunch_workspace::{Reply, Workspace};
use serde::Serialize;
use std::sync::Weak;
use tauri::ipc::Channel;

/// Weak because Tauri never drops its state, and processes are ended as they are dropped.
type State<'a> = tauri::State<'a, Weak<Session>>;

/// An error is a message for the student.
type Sent<T> = Result<T, String>;

async fn in_session<T: Send + 'static>(
    state: State<'_>,
    work: impl FnOnce(&Session) -> Result<T> + Send + 'static,
) -> Sent<T> {
    let session = state.upgrade();
    let done = tauri::async_runtime::spawn_blocking(move || work(&*session.context("Hunch is closing.")?)).await;
    done.map_err(|_| hunch_cli::PANIC_MESSAGE.to_owned())?.map_err(|error| format!("{error:#}"))
}

async fn in_workspace<T: Send + 'static>(
    state: State<'_>,
    work: impl FnOnce(&Hunch, &Workspace) -> Result<T> + Send + 'static,
) -> Sent<T> {
    in_session(state, |session| work(&session.hunch, &session.workspace()?)).await
}

/// Runs work that [`cancel`] can end.
async fn as_job<T: Send + 'static>(
    state: State<'_>,
    job: Job,
    work: impl FnOnce(&Hunch, &Workspace, &Job) -> Result<Reply<T>> + Send + 'static,
) -> Sent<Reply<T>> {
    if let Some(session) = state.upgrade() {
        session.preview.cancel();
        session.job.start(job.clone());
    }
    in_workspace(state, move |hunch, workspace| Reply::or_cancelled(work(hunch, workspace, &job))).await
}

fn reporting_to(progress: Channel<Progress>) -> Job {
    Job::new(move |update| tell(&progress, update))
}

fn tell<T: Serialize>(channel: &Channel<T>, news: T) {
    // This fails only when the page has gone, and then nobody is left to tell.
    let _ = channel.send(news);
}

#[tauri::command]
pub async fn cancel(state: State<'_>) -> Sent<()> {
    in_session(state, |session| {
        session.job.cancel();
        Ok(())
    })
    .await
}
