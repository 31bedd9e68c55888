//! Beliefs, the cards that they make, and the console.

use super::{Sent, State, as_job, in_project, in_session, reporting_to, tell};
use hunch_engine::{Answer, Board, Checked, ConsoleEnd, ConsoleEvent, Focus, Reply};
use hunch_system::{Job, Progress};
use tauri::ipc::Channel;

#[tauri::command]
pub async fn board(state: State<'_>, file: String) -> Sent<Board> {
    in_project(state, move |engine, project| engine.board(project, &file)).await
}

#[tauri::command]
pub async fn check(
    state: State<'_>,
    file: String,
    belief: String,
    answers: Vec<Answer>,
    focus: Focus,
    progress: Channel<Progress>,
) -> Sent<Reply<Checked>> {
    let job = reporting_to(progress);
    as_job(state, job, move |engine, project, job| engine.check_about(project, &file, &belief, &focus, answers, job))
        .await
}

/// It cancels the preview before it.
#[tauri::command]
pub async fn preview(state: State<'_>, file: String, belief: String, focus: Focus) -> Sent<Option<String>> {
    let job = state.upgrade().map_or_else(Job::quiet, |session| session.preview.start(Job::quiet()));
    in_project(state, move |engine, project| engine.preview(project, &file, &belief, &focus, &job)).await
}

#[tauri::command]
pub async fn cancel_preview(state: State<'_>) -> Sent<()> {
    in_session(state, |session| {
        session.preview.cancel();
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn run_all(state: State<'_>, file: String, progress: Channel<Progress>) -> Sent<Reply<Board>> {
    as_job(state, reporting_to(progress), move |engine, project, job| engine.run_all(project, &file, job)).await
}

#[tauri::command]
pub async fn correct(state: State<'_>, file: String, id: String, slot: usize, text: String) -> Sent<Reply<Board>> {
    as_job(state, Job::quiet(), move |engine, project, job| engine.correct(project, &file, &id, slot, &text, job)).await
}

#[tauri::command]
pub async fn take_actual(state: State<'_>, file: String, id: String) -> Sent<Reply<Board>> {
    as_job(state, Job::quiet(), move |engine, project, job| engine.take_actual(project, &file, &id, job)).await
}

#[tauri::command]
pub async fn blame_code(state: State<'_>, file: String, id: String) -> Sent<Board> {
    in_project(state, move |engine, project| engine.blame_code(project, &file, &id)).await
}

#[tauri::command]
pub async fn delete_card(state: State<'_>, file: String, id: String) -> Sent<Board> {
    in_project(state, move |engine, project| engine.delete_card(project, &file, &id)).await
}

#[tauri::command]
pub async fn start_over(state: State<'_>, file: String) -> Sent<Board> {
    in_session(state, move |session| {
        session.drop_suite();
        session.engine.start_over(&session.project()?, &file)
    })
    .await
}

#[tauri::command]
pub async fn run_console(
    state: State<'_>,
    file: String,
    args: String,
    events: Channel<ConsoleEvent>,
) -> Sent<Reply<ConsoleEnd>> {
    let on = move |event| tell(&events, event);
    as_job(state, Job::quiet(), move |engine, project, job| engine.run_console(project, &file, &args, on, job)).await
}

#[tauri::command]
pub async fn type_line(state: State<'_>, line: String) -> Sent<()> {
    in_session(state, move |session| session.engine.type_line(&line)).await
}

#[tauri::command]
pub async fn keep_console(state: State<'_>, file: String, expected: String) -> Sent<Reply<Checked>> {
    as_job(state, Job::quiet(), move |engine, project, job| engine.keep_console(project, &file, &expected, job)).await
}

#[tauri::command]
pub async fn undo(state: State<'_>, file: String) -> Sent<Board> {
    in_project(state, move |engine, project| engine.undo(project, &file)).await
}

#[tauri::command]
pub async fn edit_test(state: State<'_>, file: String, id: String, source: String) -> Sent<Reply<Board>> {
    as_job(state, Job::quiet(), move |engine, project, job| engine.edit_test(project, &file, &id, &source, job)).await
}
