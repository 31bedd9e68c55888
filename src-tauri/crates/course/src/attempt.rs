//! A timed attempt. Its deadline is on disk from the start, so a crash costs neither work nor the clock.

use crate::archive::{is_name, listed};
use crate::feedback::mark_folder;
use crate::marking::mark::Mark;
use crate::marking::stage::Stage;
use crate::pack::{EXTENSION, MOST_MINUTES, Pack};
use crate::shelf::Courses;
use crate::views::{AttemptView, ExamReport, exercise_views};
use anyhow::{Context, Result, bail, ensure};
use hunch_system::{Job, disk, ms_of, now_ms};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

const VERSION: u32 = 1;
const RECORD: &str = "attempt.json";
/// The window saves as the clock runs out.
const GRACE_MS: u64 = 10_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    version: u32,
    pub id: String,
    pub pack: String,
    started_ms: u64,
    pub deadline_ms: u64,
    pub marked: Option<Marked>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Marked {
    ended_ms: u64,
    marks: Vec<Mark>,
}

impl Courses {
    fn folder_of(&self, id: &str) -> Result<PathBuf> {
        let folder = self.data.join("attempts").join(id);
        ensure!(is_name(id) && folder.exists(), "There is no attempt called {id}. `hunch pack list` shows them.");
        Ok(folder)
    }

    pub(crate) fn work_of(&self, id: &str) -> Result<PathBuf> {
        Ok(self.folder_of(id)?.join("work"))
    }

    pub(crate) fn pack_of_attempt(&self, id: &str) -> Result<Arc<Pack>> {
        self.open(&self.folder_of(id)?.join(format!("pack.{EXTENSION}")))
    }

    pub(crate) fn attempt(&self, id: &str) -> Result<Attempt> {
        let path = self.folder_of(id)?.join(RECORD);
        let bytes = fs::read(&path).map_err(|error| disk::explain("read", &path, &error))?;
        let json: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
        ensure!(
            json["version"].as_u64() <= Some(VERSION.into()),
            "The attempt {id} is from a newer Hunch. Update Hunch."
        );
        let damaged = || format!("{} is damaged. The code that you wrote is still in that folder.", path.display());
        serde_json::from_value(json).ok().with_context(damaged)
    }

    fn save(&self, attempt: &Attempt) -> Result<()> {
        disk::write(&self.folder_of(&attempt.id)?.join(RECORD), serde_json::to_vec_pretty(attempt)?)
    }

    /// The newest first, and what is wrong with those that cannot be read.
    pub(crate) fn attempts(&self) -> (Vec<Attempt>, Vec<String>) {
        let (mut attempts, mut problems) = (Vec::new(), Vec::new());
        for folder in listed(&self.data.join("attempts")).iter().filter(|folder| folder.join(RECORD).exists()) {
            match self.attempt(&folder.file_name().unwrap_or_default().to_string_lossy()) {
                Ok(attempt) => attempts.push(attempt),
                Err(error) => problems.push(format!("{error:#}")),
            }
        }
        attempts.sort_by_key(|attempt| std::cmp::Reverse(attempt.started_ms));
        (attempts, problems)
    }

    pub(crate) fn view_of(&self, attempt: &Attempt) -> Result<AttemptView> {
        let pack = self.pack_of_attempt(&attempt.id)?;
        Ok(AttemptView {
            id: attempt.id.clone(),
            pack: attempt.pack.clone(),
            title: pack.about.title.clone(),
            started_ms: attempt.started_ms,
            deadline_ms: attempt.deadline_ms,
            finished: attempt.marked.is_some(),
            exercises: exercise_views(pack.timed(), &self.work_of(&attempt.id)?),
        })
    }

    /// With no `minutes`, it lasts as long as the pack says.
    pub fn start_attempt(&self, pack: &str, minutes: Option<u32>) -> Result<AttemptView> {
        let (pack, attempts) = (self.pack(pack)?, self.data.join("attempts"));
        let minutes = minutes.unwrap_or(pack.about.minutes);
        ensure!((1..=MOST_MINUTES).contains(&minutes), "An attempt lasts from 1 to {MOST_MINUTES} minutes.");
        let _turn = disk::lock(&attempts.join("lock"))?;
        if let Some(open) = self.attempts().0.iter().find(|it| it.pack == pack.id() && it.marked.is_none()) {
            bail!("Your attempt {} is not finished yet. Finish it before you start another.", open.id);
        }
        let id = (1..)
            .map(|number| format!("{}-{number}", pack.id()))
            .find(|id| !attempts.join(id).exists())
            .unwrap_or_default();
        disk::write(&attempts.join(&id).join(format!("pack.{EXTENSION}")), pack.to_bytes()?)?;
        let started_ms = now_ms();
        let deadline_ms = started_ms + u64::from(minutes) * 60_000;
        let attempt = Attempt { version: VERSION, id, pack: pack.id().into(), started_ms, deadline_ms, marked: None };
        self.save(&attempt)?;
        self.view_of(&attempt)
    }

    /// None until the attempt is finished.
    pub fn report(&self, id: &str) -> Result<Option<ExamReport>> {
        let attempt = self.attempt(id)?;
        let Some(Marked { ended_ms, marks }) = attempt.marked.clone() else { return Ok(None) };
        Ok(Some(ExamReport { attempt: self.view_of(&attempt)?, ended_ms, marks }))
    }

    /// Marks the attempt, unless that has been done. If it is interrupted, the attempt is as it was.
    pub fn finish_attempt(&self, id: &str, job: &Job) -> Result<ExamReport> {
        let _turn = disk::lock(&self.folder_of(id)?.join("lock"))?;
        let mut attempt = self.attempt(id)?;
        if attempt.marked.is_none() {
            let ended_ms = now_ms().min(attempt.deadline_ms).max(attempt.started_ms);
            attempt.marked = Some(Marked { ended_ms, marks: self.marks(&attempt, job)? });
            self.save(&attempt)?;
        }
        self.report(id)?.context("The report was not saved")
    }

    fn marks(&self, attempt: &Attempt, job: &Job) -> Result<Vec<Mark>> {
        let (pack, stage, quiet) = (self.pack_of_attempt(&attempt.id)?, Stage::new(&self.stages)?, job.silent());
        let (exercises, mut marks) = (pack.timed(), Vec::new());
        for (at, exercise) in exercises.iter().enumerate() {
            job.advance(&format!("Marking {}", exercise.title), at as u64, exercises.len() as u64);
            let folder = self.work_of(&attempt.id)?.join(&exercise.id);
            let mut mark = mark_folder(exercise, &folder, &stage, &quiet)?;
            let files =
                walkdir::WalkDir::new(&folder).into_iter().filter_entry(|it| it.file_name() != ".hunch").flatten();
            let sources = files.filter(|file| exercise.language.is_source(&file.file_name().to_string_lossy()));
            let changed = sources.filter_map(|file| file.metadata().ok()?.modified().ok());
            if changed.max().is_some_and(|last| ms_of(last) > attempt.deadline_ms + GRACE_MS) {
                mark.remark("The code was changed after the time was up.");
            }
            marks.push(mark);
        }
        Ok(marks)
    }
}
