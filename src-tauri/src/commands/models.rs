//! The models dialog.

use super::{Sent, State, in_session, reporting_to};
use crate::chooser;
use hunch_engine::Reply;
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
    in_session(state, move |session| session.engine.use_model(&id, &session.download.start(job))).await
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
