//! Plan mode. Making a plan goes on beside the window's one job, so that the student can answer meanwhile.

use super::{Sent, State, as_job, in_session, in_workspace, reporting_to, tell};
use crate::chooser;
use hunch_clarify::Answer;
use hunch_plan::{Decision, NewClass, Plan, SheetSource};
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

/// With no `source`, it chooses the stored plan's questions again.
#[tauri::command]
pub async fn make_plan(
    state: State<'_>,
    file: String,
    source: Option<SheetSource>,
    updates: Channel<Plan>,
    progress: Channel<Progress>,
) -> Sent<Reply<Plan>> {
    in_session(state, move |session| {
        let (job, workspace) = (session.planning.start(reporting_to(progress)), session.workspace()?);
        let (planner, on) = (session.hunch.planner(&workspace, &file), &mut |plan| tell(&updates, plan));
        Reply::or_cancelled(match source {
            Some(source) => {
                planner.make(&source, session.hunch.courses.brief(&workspace.project)?.as_deref(), on, &job)
            }
            None => planner.sharpen(on, &job),
        })
    })
    .await
}

#[tauri::command]
pub async fn cancel_plan(state: State<'_>) -> Sent<()> {
    in_session(state, |session| {
        session.planning.cancel();
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn sheet_classes(state: State<'_>, source: SheetSource, create: bool) -> Sent<Vec<NewClass>> {
    let classes = if create { hunch_plan::create_classes } else { hunch_plan::classes_to_create };
    in_workspace(state, move |_, workspace| classes(&workspace.project, &source, &Job::quiet())).await
}

#[tauri::command]
pub async fn write_missing(state: State<'_>, file: String) -> Sent<()> {
    in_workspace(state, move |hunch, workspace| hunch.planner(workspace, &file).write_missing()).await
}

#[tauri::command]
pub async fn decide(state: State<'_>, file: String, ids: Vec<String>, decision: Decision) -> Sent<Plan> {
    in_workspace(state, move |hunch, workspace| hunch.planner(workspace, &file).decide(&ids, decision)).await
}

#[tauri::command]
pub async fn correct_plan(state: State<'_>, file: String, id: String, slot: usize, text: String) -> Sent<Reply<Plan>> {
    in_workspace(state, move |hunch, workspace| {
        hunch.planner(workspace, &file).correct(&id, slot, &text, &Job::quiet())
    })
    .await
}

#[tauri::command]
pub async fn answer_plan(state: State<'_>, file: String, id: String, text: String) -> Sent<Reply<Plan>> {
    in_workspace(state, move |hunch, workspace| hunch.planner(workspace, &file).answer(&id, &text, &Job::quiet())).await
}

#[tauri::command]
pub async fn try_answer(state: State<'_>, file: String, id: String) -> Sent<Reply<Plan>> {
    as_job(state, Job::quiet(), move |hunch, workspace, job| {
        hunch.planner(workspace, &file).try_answer(&id, job).map(Reply::done)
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
    as_job(state, job, move |hunch, workspace, job| hunch.planner(workspace, &file).add(&belief, &focus, answers, job))
        .await
}

#[tauri::command]
pub async fn generate(state: State<'_>, file: String, progress: Channel<Progress>) -> Sent<Reply<Plan>> {
    as_job(state, reporting_to(progress), move |hunch, workspace, job| hunch.planner(workspace, &file).generate(job))
        .await
}

#[tauri::command]
pub async fn discard_plan(state: State<'_>, file: String) -> Sent<()> {
    in_workspace(state, move |hunch, workspace| hunch.planner(workspace, &file).discard()).await
}
