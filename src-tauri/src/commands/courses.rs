//! Packs, their exercises, and timed attempts.

use super::{Sent, State, in_session, reporting_to};
use crate::chooser;
use anyhow::Context;
use hunch_app::{Opened, open_path};
use hunch_course::{Added, Assignment, AttemptView, Built, ExamReport, Exported, Mark, Pack, Shelf};
use hunch_language::Problems;
use hunch_system::{Progress, disk};
use hunch_workspace::Reply;
use std::path::PathBuf;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn packs(state: State<'_>) -> Sent<Shelf> {
    in_session(state, |session| Ok(session.hunch.courses.shelf())).await
}

#[tauri::command]
pub async fn add_pack(state: State<'_>, path: Option<PathBuf>) -> Sent<Option<Added>> {
    let Some(path) = (if path.is_some() { path } else { chooser::pack_file().await? }) else { return Ok(None) };
    in_session(state, move |session| session.hunch.courses.add(&Pack::open(&path, &session.hunch.languages)?).map(Some))
        .await
}

#[tauri::command]
pub async fn add_sample_pack(state: State<'_>, language: String) -> Sent<Added> {
    in_session(state, move |session| session.hunch.courses.add(&Pack::sample(&language, &session.hunch.languages)?))
        .await
}

#[tauri::command]
pub async fn remove_pack(state: State<'_>, id: String) -> Sent<Shelf> {
    in_session(state, move |session| session.hunch.courses.remove(&id)).await
}

#[tauri::command]
pub async fn build_pack(state: State<'_>, progress: Channel<Progress>) -> Sent<Reply<Built>> {
    let Some(folder) = chooser::exercises().await? else { return Ok(Reply::Cancelled) };
    let job = reporting_to(progress);
    in_session(state, move |session| {
        let built = hunch_course::build(&session.hunch.languages, &folder, None, &session.job.start(job));
        Reply::or_cancelled(built.map(Reply::done))
    })
    .await
}

#[tauri::command]
pub async fn open_exercise(state: State<'_>, pack: String, exercise: String, attempt: Option<String>) -> Sent<Opened> {
    in_session(state, move |session| {
        let folder = session.hunch.courses.workspace(&pack, &exercise, attempt.as_deref())?;
        Ok(session.enter(open_path(&session.hunch, &folder)?))
    })
    .await
}

#[tauri::command]
pub async fn assignment(state: State<'_>) -> Sent<Option<Assignment>> {
    in_session(state, |session| session.hunch.courses.assignment(&session.workspace()?.project)).await
}

#[tauri::command]
pub async fn check_solution(state: State<'_>, progress: Channel<Progress>) -> Sent<Reply<Mark>> {
    super::as_job(state, reporting_to(progress), |hunch, workspace, job| {
        hunch.courses.check(&workspace.project, job).map(Reply::done)
    })
    .await
}

#[tauri::command]
pub async fn start_attempt(state: State<'_>, pack: String, minutes: u32) -> Sent<AttemptView> {
    in_session(state, move |session| session.hunch.courses.start_attempt(&pack, Some(minutes))).await
}

#[tauri::command]
pub async fn finish_attempt(state: State<'_>, id: String, progress: Channel<Progress>) -> Sent<Reply<ExamReport>> {
    let job = reporting_to(progress);
    in_session(state, move |session| {
        Reply::or_cancelled(session.hunch.courses.finish_attempt(&id, &session.job.start(job)).map(Reply::done))
    })
    .await
}

#[tauri::command]
pub async fn export_report(state: State<'_>, id: String, format: String) -> Sent<Option<PathBuf>> {
    let is_page = format == "html";
    let Some(path) = chooser::report_file(&id, if is_page { "html" } else { "csv" }).await? else { return Ok(None) };
    in_session(state, move |session| {
        let report = session.hunch.courses.report(&id)?.context("That attempt is not finished yet.")?;
        disk::write(&path, if is_page { report.html().into_bytes() } else { report.csv()? })?;
        Ok(Some(path))
    })
    .await
}

#[tauri::command]
pub async fn export_work(state: State<'_>, progress: Channel<Progress>) -> Sent<Option<Exported>> {
    let root = in_session(state.clone(), |session| Ok(session.workspace()?.project.root)).await?;
    let Some(path) = chooser::export_file(&root.file_name().unwrap_or_default().to_string_lossy()).await? else {
        return Ok(None);
    };
    in_session(state, move |session| {
        let job = session.job.start(reporting_to(progress));
        match Reply::or_cancelled(session.hunch.hand_in(&session.workspace()?, &path, &job))? {
            Reply::Done { value } => Ok(Some(value.exported)),
            Reply::CodeError { problems } => Err(Problems(problems).into()),
            _ => Ok(None),
        }
    })
    .await
}
