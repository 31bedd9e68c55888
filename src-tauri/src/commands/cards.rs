//! Beliefs, the cards that they make, and the console.

use super::{Sent, State, as_job, in_session, in_workspace, reporting_to, tell};
use hunch_check::{ConsoleEnd, ConsoleEvent};
use hunch_clarify::Answer;
use hunch_read::Focus;
use hunch_system::{Job, Progress};
use hunch_workspace::{Board, Checked, Reply, by_hand, run, undo};
use tauri::ipc::Channel;

#[tauri::command]
pub async fn board(state: State<'_>, file: String) -> Sent<Board> {
    in_workspace(state, move |_, workspace| workspace.board(&file)).await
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
    as_job(state, job, move |hunch, workspace, job| {
        hunch.checker(workspace).check(&file, &belief, &focus, answers, job)
    })
    .await
}

/// It cancels the preview before it.
#[tauri::command]
pub async fn preview(state: State<'_>, file: String, belief: String, focus: Focus) -> Sent<Option<String>> {
    let job = state.upgrade().map_or_else(Job::quiet, |session| session.preview.start(Job::quiet()));
    in_workspace(state, move |hunch, workspace| hunch.checker(workspace).preview(&file, &belief, &focus, &job)).await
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
    as_job(state, reporting_to(progress), move |_, workspace, job| run::run_all(workspace, &file, job)).await
}

#[tauri::command]
pub async fn correct(state: State<'_>, file: String, id: String, slot: usize, text: String) -> Sent<Reply<Board>> {
    as_job(state, Job::quiet(), move |_, workspace, job| by_hand::correct(workspace, &file, &id, slot, &text, job))
        .await
}

#[tauri::command]
pub async fn take_actual(state: State<'_>, file: String, id: String) -> Sent<Reply<Board>> {
    as_job(state, Job::quiet(), move |_, workspace, job| by_hand::take_actual(workspace, &file, &id, job)).await
}

#[tauri::command]
pub async fn blame_code(state: State<'_>, file: String, id: String) -> Sent<Board> {
    in_workspace(state, move |_, workspace| workspace.blame_code(&file, &id)).await
}

#[tauri::command]
pub async fn delete_card(state: State<'_>, file: String, id: String) -> Sent<Board> {
    in_workspace(state, move |_, workspace| undo::delete_card(workspace, &file, &id)).await
}

#[tauri::command]
pub async fn start_over(state: State<'_>, file: String) -> Sent<Board> {
    in_session(state, move |session| {
        session.drop_suite();
        undo::start_over(&session.workspace()?, &file)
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
    let console = in_session(state.clone(), |session| Ok(session.console.clone())).await?;
    as_job(state, Job::quiet(), move |_, workspace, job| console.run(workspace, &file, &args, on, job)).await
}

#[tauri::command]
pub async fn type_line(state: State<'_>, line: String) -> Sent<()> {
    in_session(state, move |session| session.console.type_line(&line)).await
}

#[tauri::command]
pub async fn keep_console(state: State<'_>, file: String, expected: String) -> Sent<Reply<Checked>> {
    let console = in_session(state.clone(), |session| Ok(session.console.clone())).await?;
    as_job(state, Job::quiet(), move |_, workspace, job| console.keep(workspace, &file, &expected, job)).await
}

#[tauri::command]
pub async fn undo(state: State<'_>, file: String) -> Sent<Board> {
    in_workspace(state, move |_, workspace| undo::undo(workspace, &file)).await
}

#[tauri::command]
pub async fn edit_test(state: State<'_>, file: String, id: String, source: String) -> Sent<Reply<Board>> {
    as_job(state, Job::quiet(), move |_, workspace, job| by_hand::edit_test(workspace, &file, &id, &source, job)).await
}
