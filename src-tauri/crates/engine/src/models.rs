//! The model processes: one that reads beliefs, and perhaps another that writes.

use anyhow::Result;
use hunch_model::{MAX_ANSWERS, Model, ModelFile, Prompt};
use hunch_system::{Job, fingerprint, lock};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::{Duration, SystemTime};

const REMEMBERED_SCORES: usize = 5000;
/// A model under this size may stay loaded beside a larger one.
const SMALL_BYTES: u64 = 450_000_000;

type SizesAndDates = Vec<Option<(u64, SystemTime)>>;

pub(crate) struct Models {
    program: PathBuf,
    saved_prompts: PathBuf,
    /// At most two, the latest last.
    running: Mutex<Vec<Model>>,
    /// Answering a question reads the belief again from the start, which must not cost the model's time again.
    scores: Mutex<HashMap<String, Vec<f32>>>,
    /// The files that were found whole.
    checked: Mutex<Vec<(ModelFile, SizesAndDates)>>,
    /// Only the file that was opened last is worth preparing for.
    to_prepare: Mutex<Option<(ModelFile, Prompt)>>,
    notice: Mutex<Option<String>>,
}

impl Models {
    pub fn new(program: PathBuf, saved_prompts: PathBuf) -> Models {
        let (running, scores, checked, to_prepare, notice) = Default::default();
        Models { program, saved_prompts, running, scores, checked, to_prepare, notice }
    }

    /// The model, or what is wrong with it.
    pub fn whole(&self, file: ModelFile) -> Result<ModelFile> {
        let stamp = |path| std::fs::metadata(path).and_then(|about| Ok((about.len(), about.modified()?))).ok();
        let now = (file.clone(), [&file.path].into_iter().chain(&file.adapter).map(stamp).collect());
        if !lock(&self.checked).contains(&now) {
            file.check()?;
            lock(&self.checked).push(now);
        }
        Ok(file)
    }

    /// Why the CPU is in use, if the GPU has failed.
    pub fn notice(&self) -> Option<String> {
        lock(&self.notice).clone()
    }

    /// Begins loading, unless a model is busy.
    pub fn start(&self, file: &ModelFile) -> Result<()> {
        self.running.try_lock().map_or(Ok(()), |mut running| self.choose(&mut running, file).start().map(drop))
    }

    pub fn prepare_in_background(self: &Arc<Self>, file: ModelFile, prompt: Prompt) {
        if lock(&self.to_prepare).replace((file, prompt)).is_some() {
            return;
        }
        let models = self.clone();
        std::thread::spawn(move || {
            let mut running = lock(&models.running);
            let next = lock(&models.to_prepare).take();
            if let Some((file, prompt)) = next {
                // The first belief meets the same failure, and reports it.
                let _ = models.work(&mut running, &file, |model| model.prepare(prompt, &Job::quiet()));
            }
        });
    }

    pub fn score(&self, file: &ModelFile, prompt: Prompt, answers: Vec<String>, job: &Job) -> Result<Vec<f32>> {
        let key = fingerprint(serde_json::to_vec(&(&file.path, &file.adapter, &prompt, &answers))?);
        if let Some(scores) = lock(&self.scores).get(&key) {
            return Ok(scores.clone());
        }
        let mut scores = Vec::new();
        for some in answers.chunks(MAX_ANSWERS) {
            scores.extend(self.with(file, job, |model| model.score(prompt.clone(), some.to_vec(), job))?);
        }
        let mut remembered = lock(&self.scores);
        if remembered.len() >= REMEMBERED_SCORES {
            remembered.clear();
        }
        remembered.insert(key, scores.clone());
        Ok(scores)
    }

    pub fn with<T>(&self, file: &ModelFile, job: &Job, work: impl FnOnce(&mut Model) -> Result<T>) -> Result<T> {
        self.work(&mut *self.wait(job)?, file, work)
    }

    fn work<T>(
        &self,
        running: &mut Vec<Model>,
        file: &ModelFile,
        work: impl FnOnce(&mut Model) -> Result<T>,
    ) -> Result<T> {
        let model = self.choose(running, file);
        let done = work(model);
        if let Some(notice) = model.notice() {
            *lock(&self.notice) = Some(notice.into());
        }
        done
    }

    /// Preparing can take a while, and the student may cancel in that time.
    fn wait(&self, job: &Job) -> Result<MutexGuard<'_, Vec<Model>>> {
        loop {
            job.check()?;
            match self.running.try_lock() {
                Ok(running) => return Ok(running),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            }
        }
    }

    fn choose<'a>(&self, running: &'a mut Vec<Model>, file: &ModelFile) -> &'a mut Model {
        let known = running.iter().position(|model| model.file() == file).map(|at| running.remove(at));
        // An adapter's model and the one that writes for it take turns. Any other has been replaced.
        let is_partner = |other: &ModelFile| {
            other.adapter.is_some() != file.adapter.is_some() && other.bytes().min(file.bytes()) < SMALL_BYTES
        };
        running.retain(|model| is_partner(model.file()));
        running
            .push(known.unwrap_or_else(|| Model::new(file.clone(), self.program.clone(), self.saved_prompts.clone())));
        running.last_mut().expect("pushed above")
    }
}
