//! Making a test class readable, and running the tests on save.

use super::{Sent, State, in_session, tell};
use anyhow::Context;
use hunch_polish::Polished;
use hunch_rank::{ChangeEvent, ChangeRun, Ranker};
use hunch_system::{Job, lock};
use hunch_workspace::Reply;
use hunch_workspace::files::FileView;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn polish(state: State<'_>, file: String, updates: Channel<Polished>) -> Sent<Reply<Polished>> {
    in_session(state, move |session| {
        let mut on = |so_far: &Polished| {
            *lock(&session.polished) = Some(so_far.clone());
            tell(&updates, so_far.clone());
        };
        let (workspace, job) = (session.workspace()?, session.job.start(Job::quiet()));
        Reply::or_cancelled(hunch_polish::polish(&workspace, &session.hunch.models, &file, &mut on, &job))
    })
    .await
}

#[tauri::command]
pub async fn accept_polish(state: State<'_>, file: String, tests: Vec<String>) -> Sent<FileView> {
    in_session(state, move |session| {
        let polished = lock(&session.polished)
            .clone()
            .filter(|it| it.file == file)
            .context("Make the file readable again first.")?;
        hunch_polish::accept(&session.workspace()?, &polished, Some(&tests))
    })
    .await
}

#[tauri::command]
pub async fn run_changed(state: State<'_>, events: Channel<ChangeEvent>) -> Sent<Reply<ChangeRun>> {
    in_session(state, move |session| {
        let job = session.on_save.start(Job::quiet());
        let reply = Reply::or_cancelled(session.with_suite(|suite| {
            suite.run_changed("", None, Ranker::Default, &mut |event| tell(&events, event), &job)
        }))?;
        session.prepare_suite(job);
        Ok(reply)
    })
    .await
}

#[tauri::command]
pub async fn stop_changed(state: State<'_>) -> Sent<()> {
    in_session(state, |session| {
        session.on_save.cancel();
        Ok(())
    })
    .await
}
