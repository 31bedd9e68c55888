//! Plan mode.

use super::{Sent, State, as_job, in_workspace, in_session, reporting_to, tell};
use crate::chooser;
use hunch_clarify::Answer;
use hunch_plan::{Decision, Plan, SheetSource};
use hunch_read::Focus;
use hunch_system::{Job, Progress};
use hunch_workspace::Reply;
use std::path::PathBuf;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn plan(state: State<'_>, file: String) -> Sent<Option<Plan>> {
    in_workspace(state, move |hunch, workspace| hunch.planner(workspace, &file).plan()).await
}

#[tauri::command]
pub async fn pick_sheet() -> Sent<Option<PathBuf>> {
    chooser::sheet().await
}

#[tauri::command]
pub async fn make_plan(
    state: State<'_>,
    file: String,
    source: SheetSource,
    updates: Channel<Plan>,
) -> Sent<Reply<Plan>> {
    in_session(state, move |session| {
        let (job, workspace) = (session.job.start(Job::quiet()), session.workspace()?);
        let planner = session.hunch.planner(&workspace, &file);
        let brief = session.hunch.courses.brief(&workspace.project)?;
        Reply::or_cancelled(planner.make(&source, brief.as_deref(), &mut |plan| tell(&updates, plan), &job))
    })
    .await
}

#[tauri::command]
pub async fn decide(state: State<'_>, file: String, ids: Vec<String>, decision: Decision) -> Sent<Plan> {
    in_workspace(state, move |hunch, workspace| hunch.planner(workspace, &file).decide(&ids, decision)).await
}

#[tauri::command]
pub async fn correct_plan(state: State<'_>, file: String, id: String, slot: usize, text: String) -> Sent<Reply<Plan>> {
    as_job(state, Job::quiet(), move |hunch, workspace, job| {
        hunch.planner(workspace, &file).correct(&id, slot, &text, job)
    })
    .await
}

#[tauri::command]
pub async fn answer_plan(state: State<'_>, file: String, id: String, text: String) -> Sent<Reply<Plan>> {
    as_job(state, Job::quiet(), move |hunch, workspace, job| {
        hunch.planner(workspace, &file).answer(&id, &text, job)
    })
    .await
}

#[tauri::command]
pub async fn add_to_plan(
    state: State<'_>,
    file: String,
    belief: String,
    answers: Vec<Answer>,
    focus: Focus,
    progress: Channel<Progress>,
) -> Sent<Reply<Plan>> {
    let job = reporting_to(progress);
    as_job(state, job, move |hunch, workspace, job| {
        hunch.planner(workspace, &file).add(&belief, &focus, answers, job)
    })
    .await
}

#[tauri::command]
pub async fn generate(state: State<'_>, file: String, progress: Channel<Progress>) -> Sent<Reply<Plan>> {
    as_job(state, reporting_to(progress), move |hunch, workspace, job| {
        hunch.planner(workspace, &file).generate(job)
    })
    .await
}

#[tauri::command]
pub async fn discard_plan(state: State<'_>, file: String) -> Sent<()> {
    in_workspace(state, move |hunch, workspace| hunch.planner(workspace, &file).discard()).await
}
