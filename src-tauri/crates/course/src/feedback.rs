//! Marking a student's own work on their own computer, with only what the lecturer lets them see.

use crate::download::work::{Fate, Work};
use crate::exercise::Exercise;
use crate::marking::choice::Sorted;
use crate::marking::key::Key;
use crate::marking::mark::{Assessed, Mark};
use crate::marking::marker::Marker;
use crate::marking::stage::Stage;
use anyhow::{Context, Result};
use hunch_system::Job;
use std::path::Path;

/// A `folder` that is not there is an exercise that was never begun.
pub fn mark_folder(exercise: &Exercise, folder: &Path, stage: &Stage, job: &Job) -> Result<Mark> {
    let (language, exercises) = (&exercise.language, std::slice::from_ref(exercise));
    let key = Key::of(exercise, language, stage, job)?;
    let mut work = if folder.exists() { Work::in_folder(folder)? } else { Work::default() };
    let (marker, mut assessed) = (Marker { language, stage, exercises, at: 0, key: &key, job }, Assessed::default());
    marker.mark(&Sorted::of(&mut work, exercises, &**language), &mut assessed)?;
    let mut mark = assessed.marks.pop().context("The exercise was not marked")?;
    for (path, fate) in work.fates.iter().filter(|(_, fate)| matches!(fate, Fate::NotRead(_))) {
        mark.flags.push(format!("{path} was {}.", fate.words()));
    }
    if exercise.shows_values {
        marker.find_gaps(&mut mark)?;
        // Those lines are the lecturer's.
        for failure in mark.gaps.iter_mut().flat_map(|gap| &mut gap.failures).filter(|it| it.expected.is_none()) {
            (failure.reason, failure.file, failure.line) = ("it does not do what this test checks".into(), None, None);
        }
    } else {
        for loss in &mut mark.losses {
            (loss.steps, loss.failures) = (None, Vec::new());
        }
    }
    Ok(mark)
}
