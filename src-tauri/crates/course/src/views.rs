//! Packs and attempts as the window and the command line are shown them.

use crate::exercise::Exercise;
use crate::marking::mark::Mark;
use serde::Serialize;
use std::path::Path;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Shelf {
    pub packs: Vec<PackView>,
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PackView {
    pub id: String,
    pub title: String,
    pub version: String,
    pub minutes: u32,
    pub exercises: Vec<ExerciseView>,
    /// The titles of those that a timed attempt holds.
    pub timed: Vec<String>,
    pub attempts: Vec<AttemptView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ExerciseView {
    pub id: String,
    pub title: String,
    pub started: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Added {
    pub id: String,
    pub shelf: Shelf,
}

pub(crate) fn exercise_views<'a>(
    exercises: impl IntoIterator<Item = &'a Exercise>,
    folder: &Path,
) -> Vec<ExerciseView> {
    let view = |it: &Exercise| ExerciseView {
        id: it.id.clone(),
        title: it.title.clone(),
        started: folder.join(&it.id).exists(),
    };
    exercises.into_iter().map(view).collect()
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AttemptView {
    pub id: String,
    pub pack: String,
    pub title: String,
    #[ts(type = "number")]
    pub started_ms: u64,
    #[ts(type = "number")]
    pub deadline_ms: u64,
    pub finished: bool,
    pub exercises: Vec<ExerciseView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExamReport {
    pub attempt: AttemptView,
    #[ts(type = "number")]
    pub ended_ms: u64,
    pub marks: Vec<Mark>,
}
