//! Packs, their exercises, and timed attempts.

use super::{Sent, State, in_session, reporting_to};
use crate::chooser;
use anyhow::Context;
use hunch_course::{Added, Assignment, AttemptView, Built, ExamReport, Pack, Shelf};
use hunch_engine::{Opened, Reply, reply};
use hunch_system::{Progress, disk};
use std::path::PathBuf;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn packs(state: State<'_>) -> Sent<Shelf> {
    in_session(state, |session| Ok(session.courses.shelf())).await
}

#[tauri::command]
pub async fn add_pack(state: State<'_>, path: Option<PathBuf>) -> Sent<Option<Added>> {
    let Some(path) = (if path.is_some() { path } else { chooser::pack_file().await? }) else { return Ok(None) };
    in_session(state, move |session| session.courses.add(&Pack::open(&path)?).map(Some)).await
}

#[tauri::command]
pub async fn add_sample_pack(state: State<'_>) -> Sent<Added> {
    in_session(state, |session| session.courses.add(&Pack::sample()?)).await
}

#[tauri::command]
pub async fn remove_pack(state: State<'_>, id: String) -> Sent<Shelf> {
    in_session(state, move |session| session.courses.remove(&id)).await
}

#[tauri::command]
pub async fn build_pack(state: State<'_>, progress: Channel<Progress>) -> Sent<Reply<Built>> {
    let Some(folder) = chooser::exercises().await? else { return Ok(Reply::Cancelled) };
    let job = reporting_to(progress);
    in_session(state, move |session| {
        reply(|| hunch_course::build(&session.engine, &folder, None, &session.job.start(job)))
    })
    .await
}

#[tauri::command]
pub async fn open_exercise(state: State<'_>, pack: String, exercise: String, attempt: Option<String>) -> Sent<Opened> {
    in_session(state, move |session| {
        let folder = session.courses.workspace(&pack, &exercise, attempt.as_deref())?;
        Ok(session.enter(session.engine.open_path(&folder)?))
    })
    .await
}

#[tauri::command]
pub async fn assignment(state: State<'_>) -> Sent<Option<Assignment>> {
    in_session(state, |session| session.courses.assignment(&session.project()?)).await
}

#[tauri::command]
pub async fn start_attempt(state: State<'_>, pack: String, minutes: u32) -> Sent<AttemptView> {
    in_session(state, move |session| session.courses.start_attempt(&pack, Some(minutes))).await
}

#[tauri::command]
pub async fn finish_attempt(state: State<'_>, id: String, progress: Channel<Progress>) -> Sent<Reply<ExamReport>> {
    let job = reporting_to(progress);
    in_session(state, move |session| {
        reply(|| session.courses.finish_attempt(&session.engine, &id, &session.job.start(job)))
    })
    .await
}

#[tauri::command]
pub async fn export_report(state: State<'_>, id: String, format: String) -> Sent<Option<PathBuf>> {
    let is_page = format == "html";
    let Some(path) = chooser::report_file(&id, if is_page { "html" } else { "csv" }).await? else { return Ok(None) };
    in_session(state, move |session| {
        let report = session.courses.report(&id)?.context("That attempt is not finished yet.")?;
        disk::write(&path, if is_page { report.html().into_bytes() } else { report.csv()? })?;
        Ok(Some(path))
    })
    .await
}

#[tauri::command]
pub async fn export_work(state: State<'_>, progress: Channel<Progress>) -> Sent<Option<PathBuf>> {
    let root = super::in_project(state.clone(), |_, project| Ok(project.root.clone())).await?;
    let Some(path) = chooser::export_file(&root.file_name().unwrap_or_default().to_string_lossy()).await? else {
        return Ok(None);
    };
    super::as_job(state, reporting_to(progress), move |engine, project, job| {
        match hunch_course::hand_in(engine, project, &path, job)? {
            Reply::Done { .. } => Ok(Some(path)),
            Reply::CodeError { problems } => Err(hunch_engine::Interruption::CodeError(problems).into()),
            _ => Ok(None),
        }
    })
    .await
}
