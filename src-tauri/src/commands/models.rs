//! The models dialog.

use super::{Sent, State, in_session, reporting_to};
use crate::chooser;
use hunch_engine::{Doctor, Reply, reply};
use hunch_model::ModelInfo;
use hunch_system::Progress;
use tauri::ipc::Channel;

#[tauri::command]
pub async fn models(state: State<'_>) -> Sent<Vec<ModelInfo>> {
    in_session(state, |session| Ok(session.engine.models())).await
}

#[tauri::command]
pub async fn use_model(state: State<'_>, id: String, progress: Channel<Progress>) -> Sent<Reply<Vec<ModelInfo>>> {
    let job = reporting_to(progress);
    in_session(state, move |session| {
        let (engine, job) = (&session.engine, session.download.start(job));
        // A copy from `cargo install` lacks everything, and this is its one Download button.
        if !engine.models().iter().any(|model| model.id == id && model.installed) {
            let rest =
                || hunch_setup::install_java(engine.folders(), &job).and_then(|()| engine.store().get_embedder(&job));
            if let Err(error) = rest() {
                return reply(|| Err(error));
            }
        }
        engine.use_model(&id, &job)
    })
    .await
}

#[tauri::command]
pub async fn import_model(state: State<'_>, progress: Channel<Progress>) -> Sent<Reply<Vec<ModelInfo>>> {
    let Some(path) = chooser::model_file().await? else { return Ok(Reply::Cancelled) };
    let job = reporting_to(progress);
    in_session(state, move |session| session.engine.import_model(&path, &session.download.start(job))).await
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
    in_session(state, move |session| session.engine.remove_model(&id)).await
}

#[tauri::command]
pub async fn doctor(state: State<'_>) -> Sent<Doctor> {
    in_session(state, |session| Ok(session.engine.doctor())).await
}
