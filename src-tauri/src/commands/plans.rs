//! Plan mode.

use super::{Sent, State, as_job, in_project, in_session, reporting_to, tell};
use crate::chooser;
use hunch_engine::{Answer, Focus, Reply};
use hunch_plan::{Decision, Plan, Planner, SheetSource};
use hunch_system::{Job, Progress};
use std::path::PathBuf;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn plan(state: State<'_>, file: String) -> Sent<Option<Plan>> {
    in_project(state, move |engine, project| Planner { engine, project, file: &file }.plan()).await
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
        let (job, project) = (session.job.start(Job::quiet()), session.project()?);
        let planner = Planner { engine: &session.engine, project: &project, file: &file };
        planner.make(&source, session.courses.brief(&project)?.as_deref(), &mut |plan| tell(&updates, plan), &job)
    })
    .await
}

#[tauri::command]
pub async fn decide(state: State<'_>, file: String, ids: Vec<String>, decision: Decision) -> Sent<Plan> {
    in_project(state, move |engine, project| Planner { engine, project, file: &file }.decide(&ids, decision)).await
}

#[tauri::command]
pub async fn correct_plan(state: State<'_>, file: String, id: String, slot: usize, text: String) -> Sent<Reply<Plan>> {
    as_job(state, Job::quiet(), move |engine, project, job| {
        Planner { engine, project, file: &file }.correct(&id, slot, &text, job)
    })
    .await
}

#[tauri::command]
pub async fn answer_plan(state: State<'_>, file: String, id: String, text: String) -> Sent<Reply<Plan>> {
    as_job(state, Job::quiet(), move |engine, project, job| {
        Planner { engine, project, file: &file }.answer(&id, &text, job)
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
    as_job(state, job, move |engine, project, job| {
        Planner { engine, project, file: &file }.add(&belief, &focus, answers, job)
    })
    .await
}

#[tauri::command]
pub async fn generate(state: State<'_>, file: String, progress: Channel<Progress>) -> Sent<Reply<Plan>> {
    as_job(state, reporting_to(progress), move |engine, project, job| {
        Planner { engine, project, file: &file }.generate(job)
    })
    .await
}

#[tauri::command]
pub async fn discard_plan(state: State<'_>, file: String) -> Sent<()> {
    in_project(state, move |engine, project| Planner { engine, project, file: &file }.discard()).await
}
