//! A lecturer marking a class.

use super::{Sent, State, in_session, reporting_to};
use crate::chooser;
use crate::session::Session;
use anyhow::{Context, Result};
use hunch_course::{Gradebook, GradingSheet, SavedMarks};
use hunch_system::{Progress, lock};
use hunch_workspace::Reply;
use std::path::PathBuf;
use std::sync::Arc;
use tauri::ipc::Channel;

fn marked(session: &Session) -> Result<Arc<Gradebook>> {
    lock(&session.gradebook).clone().context("No class has been marked yet.")
}

#[tauri::command]
pub async fn choose_download(folder: bool) -> Sent<Option<PathBuf>> {
    chooser::download(folder).await
}

#[tauri::command]
pub async fn mark_class(
    state: State<'_>,
    pack: String,
    path: PathBuf,
    progress: Channel<Progress>,
) -> Sent<Reply<Gradebook>> {
    let job = reporting_to(progress);
    in_session(state, move |session| {
        let (hunch, job) = (&session.hunch, session.job.start(job));
        let graded = hunch_course::grade(&hunch.folders, &*hunch.courses.pack(&pack)?, &path, None, &job);
        let kept = graded.inspect(|gradebook| *lock(&session.gradebook) = Some(Arc::new(gradebook.clone())));
        Reply::or_cancelled(kept.map(Reply::done))
    })
    .await
}

/// The path and the text of each source file.
#[tauri::command]
pub async fn student_code(state: State<'_>, submission: String) -> Sent<Vec<(String, String)>> {
    in_session(state, move |session| {
        let gradebook = marked(session)?;
        hunch_course::code_of(&*session.hunch.courses.pack(&gradebook.pack)?, &gradebook, &submission)
    })
    .await
}

/// Its path, and the columns that could take the marks.
#[tauri::command]
pub async fn open_grading_sheet(state: State<'_>, path: Option<PathBuf>) -> Sent<Option<(PathBuf, Vec<String>)>> {
    let Some(path) = (if path.is_some() { path } else { chooser::grading_sheet().await? }) else { return Ok(None) };
    in_session(state, move |_| Ok(Some((path.clone(), GradingSheet::open(&path)?.columns())))).await
}

/// `sheet` is a grading sheet's path and one of its columns.
#[tauri::command]
pub async fn save_marks(
    state: State<'_>,
    sheet: Option<(PathBuf, String)>,
    with_flagged: bool,
) -> Sent<Option<SavedMarks>> {
    let Some(out) = chooser::marks_file().await? else { return Ok(None) };
    in_session(state, move |session| {
        let sheet = sheet.map(|(path, column)| GradingSheet::open(&path)?.with_column(Some(&column))).transpose()?;
        marked(session)?.save(&out, sheet.as_ref(), with_flagged).map(Some)
    })
    .await
}
