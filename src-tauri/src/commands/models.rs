//! The models dialog.

use super::{Sent, State, in_session, reporting_to};
use crate::chooser;
use crate::session::Session;
use anyhow::Result;
use hunch_app::Doctor;
use hunch_model::{ModelInfo, Store};
use hunch_system::{Job, Progress};
use hunch_workspace::Reply;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn models(state: State<'_>) -> Sent<Vec<ModelInfo>> {
    in_session(state, |session| Ok(session.hunch.models.store.list())).await
}

#[tauri::command]
pub async fn use_model(state: State<'_>, id: String, progress: Channel<Progress>) -> Sent<Reply<Vec<ModelInfo>>> {
    let job = reporting_to(progress);
    in_session(state, move |session| {
        as_download(session, job, |store, job| {
            // A copy from `cargo install` lacks everything, and this is its one Download button.
            let is_new = !store.list().iter().any(|model| model.id == id && model.installed);
            let open = session.workspace().map(|workspace| workspace.project.language.words().name);
            // Nobody waits for a language that they are not using.
            let (now, later): (Vec<_>, Vec<_>) = (hunch_setup::INSTALLERS.into_iter().filter(|_| is_new))
                .partition(|(language, _)| open.as_ref().is_ok_and(|open| open == language) || open.is_err());
            now.iter().try_for_each(|(_, install)| install(&session.hunch.folders, job))?;
            if is_new {
                store.get_embedder(job)?;
            }
            store.get(&id, job)?;
            store.select(&id)?;
            later.iter().try_for_each(|(_, install)| install(&session.hunch.folders, job))
        })
    })
    .await
}

#[tauri::command]
pub async fn import_model(state: State<'_>, progress: Channel<Progress>) -> Sent<Reply<Vec<ModelInfo>>> {
    let Some(path) = chooser::model_file().await? else { return Ok(Reply::Cancelled) };
    let job = reporting_to(progress);
    in_session(state, move |session| as_download(session, job, |store, job| store.import(&path, job).map(drop))).await
}

#[tauri::command]
pub async fn cancel_download(state: State<'_>) -> Sent<()> {
    in_session(state, |session| {
        session.download.cancel();
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn remove_model(state: State<'_>, id: String) -> Sent<Vec<ModelInfo>> {
    in_session(state, move |session| {
        let store = &session.hunch.models.store;
        store.remove(&id).map(|()| store.list())
    })
    .await
}

#[tauri::command]
pub async fn doctor(state: State<'_>) -> Sent<Doctor> {
    in_session(state, |session| Ok(hunch_app::doctor(&session.hunch.folders, &session.hunch.models))).await
}

fn as_download(
    session: &Session,
    job: Job,
    work: impl FnOnce(&Store, &Job) -> Result<()>,
) -> Result<Reply<Vec<ModelInfo>>> {
    let store = &session.hunch.models.store;
    Reply::or_cancelled(work(store, &session.download.start(job)).map(|()| Reply::done(store.list())))
}
