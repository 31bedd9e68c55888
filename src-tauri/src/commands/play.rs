//! Discovery mode and the bug hunt.

use super::{Sent, State, as_job, reporting_to, tell};
use hunch_clarify::Answer;
use hunch_discover::{Game, Guessed};
use hunch_hunt::Hunt;
use hunch_read::Focus;
use hunch_system::{Job, Progress};
use hunch_workspace::Reply;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn discover(state: State<'_>, file: String, updates: Channel<Game>) -> Sent<Reply<Game>> {
    let mut on = move |game| tell(&updates, game);
    as_job(state, Job::quiet(), move |hunch, workspace, job| hunch.discovery(workspace).discover(&file, &mut on, job))
        .await
}

#[tauri::command]
pub async fn guess(
    state: State<'_>,
    file: String,
    guess: String,
    answers: Vec<Answer>,
    focus: Focus,
    progress: Channel<Progress>,
) -> Sent<Reply<Guessed>> {
    let job = reporting_to(progress);
    as_job(state, job, move |hunch, workspace, job| {
        hunch.discovery(workspace).guess(&file, &guess, &focus, answers, job)
    })
    .await
}

#[tauri::command]
pub async fn hint(state: State<'_>, file: String, id: String) -> Sent<Reply<Game>> {
    as_job(state, Job::quiet(), move |hunch, workspace, job| hunch.discovery(workspace).hint(&file, &id, job)).await
}

#[tauri::command]
pub async fn give_up(state: State<'_>, file: String, id: String) -> Sent<Reply<Game>> {
    as_job(state, Job::quiet(), move |hunch, workspace, job| hunch.discovery(workspace).give_up(&file, &id, job)).await
}

#[tauri::command]
pub async fn keep(state: State<'_>, file: String, id: Option<String>) -> Sent<Reply<Game>> {
    as_job(state, Job::quiet(), move |hunch, workspace, job| hunch.discovery(workspace).keep(&file, id.as_deref(), job))
        .await
}

#[tauri::command]
pub async fn new_game(state: State<'_>, file: String) -> Sent<Reply<Game>> {
    as_job(state, Job::quiet(), move |hunch, workspace, job| hunch.discovery(workspace).new_game(&file, job)).await
}

#[tauri::command]
pub async fn hunt(state: State<'_>, file: String, progress: Channel<Progress>) -> Sent<Reply<Hunt>> {
    as_job(state, reporting_to(progress), move |hunch, workspace, job| hunch.hunt(workspace, &file, job)).await
}
