//! The one model process, which reads beliefs with its adapter on and writes with it off.

use crate::client::Model;
use crate::file::ModelFile;
use crate::prompt::Prompt;
use crate::protocol::Options;
use anyhow::Result;
use hunch_system::{Job, fingerprint, lock};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::{Duration, SystemTime};

const REMEMBERED_STEPS: usize = 2000;

type SizesAndDates = Vec<Option<(u64, SystemTime)>>;

pub struct Process {
    program: PathBuf,
    saved_prompts: PathBuf,
    running: Mutex<Option<Model>>,
    /// A belief is read while it is typed, at Enter, and again after each answer to a question.
    /// Only the first of those costs the model's time.
    steps: Mutex<HashMap<String, Options>>,
    /// The files that were found whole.
    checked: Mutex<Vec<(ModelFile, SizesAndDates)>>,
    /// Only the file that was opened last is worth preparing for.
    to_prepare: Mutex<Option<(ModelFile, Prompt)>>,
    notice: Mutex<Option<String>>,
}

impl Process {
    pub fn new(program: PathBuf, saved_prompts: PathBuf) -> Process {
        let (running, steps, checked, to_prepare, notice) = Default::default();
        Process { program, saved_prompts, running, steps, checked, to_prepare, notice }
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
                let _ = models
                    .work(&mut running, &file, |model| model.prepare(prompt, file.adapter.is_some(), &Job::quiet()));
            }
        });
    }

    pub fn options(
        &self,
        file: &ModelFile,
        prompt: Prompt,
        written: &[u32],
        draft: &str,
        job: &Job,
    ) -> Result<Options> {
        let key = fingerprint(serde_json::to_vec(&(&file.path, &file.adapter, &prompt, written, draft))?);
        let known = || lock(&self.steps).get(&key).cloned();
        if let Some(options) = known() {
            return Ok(options);
        }
        self.with(file, job, |model| {
            // The reading that this one waited for may have taken the same step.
            let options =
                known().map_or_else(|| model.options(prompt, file.adapter.is_some(), written, draft, job), Ok)?;
            let mut steps = lock(&self.steps);
            if steps.len() >= REMEMBERED_STEPS {
                steps.clear();
            }
            steps.insert(key.clone(), options.clone());
            Ok(options)
        })
    }

    pub fn with<T>(&self, file: &ModelFile, job: &Job, work: impl FnOnce(&mut Model) -> Result<T>) -> Result<T> {
        self.work(&mut *self.wait(job)?, file, work)
    }

    fn work<T>(
        &self,
        running: &mut Option<Model>,
        file: &ModelFile,
        work: impl FnOnce(&mut Model) -> Result<T>,
    ) -> Result<T> {
        // Work that needs no adapter can be done beside any.
        running
            .take_if(|it| it.file().path != file.path || file.adapter.is_some() && it.file().adapter != file.adapter);
        let model =
            running.get_or_insert_with(|| Model::new(file.clone(), self.program.clone(), self.saved_prompts.clone()));
        let done = work(model);
        if let Some(notice) = model.notice() {
            *lock(&self.notice) = Some(notice.into());
        }
        done
    }

    /// Preparing can take a while, and the student may cancel in that time.
    fn wait(&self, job: &Job) -> Result<MutexGuard<'_, Option<Model>>> {
        loop {
            job.check()?;
            match self.running.try_lock() {
                Ok(running) => return Ok(running),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            }
        }
    }
}
