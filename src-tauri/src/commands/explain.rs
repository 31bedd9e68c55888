//! Replays, and the questions that they answer.

use super::{Sent, State, as_job, in_session, reporting_to};
use anyhow::{Context, ensure};
use hunch_explain::{About, Chain, Moment, Replay, Rounds, Suspects};
use hunch_system::Progress;
use hunch_workspace::{HELD_BACK, Reply, or_reply};
use tauri::ipc::Channel;

/// `id` is that of a card on the board, or of one uncovered in Discovery.
#[tauri::command]
pub async fn replay_card(
    state: State<'_>,
    file: String,
    id: String,
    progress: Channel<Progress>,
) -> Sent<Reply<Replay>> {
    let replays = in_session(state.clone(), |session| Ok(session.replays.clone())).await?;
    as_job(state, reporting_to(progress), move |hunch, workspace, job| {
        let target = or_reply!(workspace.target(&file, job)?);
        let mut cards = workspace.cards(&file)?;
        if cards.iter().all(|card| card.id != id) {
            cards = hunch.discovery(workspace).uncovered_cards(&target, job)?;
        }
        let card = cards.iter().find(|card| card.id == id).context("That card is gone.")?;
        Ok(Reply::done(replays.keep(hunch_explain::replay_card(&target, card, job)?)))
    })
    .await
}

#[tauri::command]
pub async fn replay_console(state: State<'_>, file: String, progress: Channel<Progress>) -> Sent<Reply<Replay>> {
    let (console, replays) = in_session(state.clone(), |it| Ok((it.console.clone(), it.replays.clone()))).await?;
    as_job(state, reporting_to(progress), move |_, workspace, job| {
        let (run, target) = (console.latest(workspace, &file)?, or_reply!(workspace.target(&file, job)?));
        Ok(Reply::done(replays.keep(hunch_explain::replay_program(&target, &run.args, &run.typed, job)?)))
    })
    .await
}

#[tauri::command]
pub async fn replay_moment(state: State<'_>, replay: u32, step: usize) -> Sent<Moment> {
    in_session(state, move |session| session.replays.get(replay)?.moment(step)).await
}

#[tauri::command]
pub async fn replay_rounds(state: State<'_>, replay: u32, step: usize) -> Sent<Option<Rounds>> {
    in_session(state, move |session| session.replays.get(replay)?.rounds(step)).await
}

#[tauri::command]
pub async fn replay_why(state: State<'_>, replay: u32, about: About) -> Sent<Chain> {
    in_session(state, move |session| session.replays.get(replay)?.why(&about)).await
}

#[tauri::command]
pub async fn replay_suspects(state: State<'_>, replay: u32, progress: Channel<Progress>) -> Sent<Reply<Suspects>> {
    let explanation = in_session(state.clone(), move |session| session.replays.get(replay)).await?;
    as_job(state, reporting_to(progress), move |_, workspace, job| {
        // The attempt may have begun since the replay was made.
        ensure!(!workspace.lesson(explanation.file())?.held_back, HELD_BACK);
        explanation.suspects(&workspace.cards(explanation.file())?, job).map(Reply::done)
    })
    .await
}
