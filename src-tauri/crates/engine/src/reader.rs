//! Reading a belief: `clarify`, with the model as its judge.

use crate::{Answers, Engine, Meant, Target};
use anyhow::Result;
use hunch_case::Case;
use hunch_clarify::{Briefing, Clarified, Judge};
use hunch_model::{MAX_ANSWERS, Model, ModelFile, Prompt, Store};
use hunch_system::{Job, fingerprint, lock};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::{Duration, SystemTime};

const REMEMBERED_SCORES: usize = 2000;
/// Each costs the model about two seconds on a cheap laptop, when it was not evaluated ahead.
const MOST_EXAMPLES: usize = 2;

type SizeAndDate = Option<(u64, SystemTime)>;

pub(crate) struct Reader {
    pub store: Store,
    program: PathBuf,
    saved_prompts: PathBuf,
    model: Mutex<Option<Model>>,
    /// Answering a question reads the belief again from the start, which must not cost the model's time again.
    scores: Mutex<HashMap<String, Vec<f32>>>,
    /// The file that was last found whole.
    checked: Mutex<Option<(ModelFile, SizeAndDate)>>,
    /// Only the file that was opened last is worth preparing for.
    to_prepare: Mutex<Option<Briefing>>,
}

impl Reader {
    pub fn new(store: Store, program: PathBuf, saved_prompts: PathBuf) -> Reader {
        let (model, scores, checked, to_prepare) = Default::default();
        Reader { store, program, saved_prompts, model, scores, checked, to_prepare }
    }

    /// The selected model, or what is wrong with it.
    pub fn whole_file(&self) -> Result<ModelFile> {
        let file = self.store.selected()?;
        let stamp = std::fs::metadata(&file.path).and_then(|about| Ok((about.len(), about.modified()?))).ok();
        let now = Some((file.clone(), stamp));
        if *lock(&self.checked) != now {
            file.check()?;
            *lock(&self.checked) = now;
        }
        Ok(file)
    }

    /// Begins loading, unless the model is busy and so loaded already.
    pub fn start(&self) -> Result<()> {
        let file = self.whole_file()?;
        self.model.try_lock().map_or(Ok(()), |mut slot| self.current(&mut slot, file).start().map(drop))
    }

    pub fn prepare_in_background(self: &Arc<Self>, briefing: Briefing) {
        if lock(&self.to_prepare).replace(briefing).is_some() {
            return;
        }
        let reader = self.clone();
        std::thread::spawn(move || {
            let mut slot = lock(&reader.model);
            let briefing = lock(&reader.to_prepare).take();
            if let (Some(briefing), Ok(file)) = (briefing, reader.whole_file()) {
                // The first belief meets the same failure, and reports it.
                let _ = reader.current(&mut slot, file).prepare(prompt(briefing), &Job::quiet());
            }
        });
    }

    pub fn score(&self, briefing: Briefing, answers: Vec<String>, job: &Job) -> Result<Vec<f32>> {
        let (file, prompt) = (self.whole_file()?, prompt(briefing));
        let key = fingerprint(serde_json::to_vec(&(&file.path, &prompt, &answers))?);
        if let Some(scores) = lock(&self.scores).get(&key) {
            return Ok(scores.clone());
        }
        let mut slot = self.wait_for_model(job)?;
        let model = self.current(&mut slot, file);
        let mut scores = Vec::new();
        for some in answers.chunks(MAX_ANSWERS) {
            scores.extend(model.score(prompt.clone(), some.to_vec(), job)?);
        }
        let mut remembered = lock(&self.scores);
        if remembered.len() >= REMEMBERED_SCORES {
            remembered.clear();
        }
        remembered.insert(key, scores.clone());
        Ok(scores)
    }

    /// Preparing can take a while, and the student may cancel in that time.
    fn wait_for_model(&self, job: &Job) -> Result<MutexGuard<'_, Option<Model>>> {
        loop {
            job.check()?;
            match self.model.try_lock() {
                Ok(slot) => return Ok(slot),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            }
        }
    }

    fn current<'a>(&self, slot: &'a mut Option<Model>, file: ModelFile) -> &'a mut Model {
        slot.take_if(|model| *model.file() != file);
        slot.get_or_insert_with(|| Model::new(file, self.program.clone(), self.saved_prompts.clone()))
    }
}

fn prompt(Briefing { system, examples, user }: Briefing) -> Prompt {
    Prompt { system, examples, user, answer: String::new(), keep: true }
}

impl Engine {
    /// Up to two verified beliefs about similar code, as lines for a prompt.
    pub(crate) fn examples(&self, target: &Target) -> Vec<String> {
        let found = self.memory.iter().flat_map(|memory| memory.examples(target));
        found.filter_map(|(belief, case)| hunch_clarify::example(&belief, &case)).take(MOST_EXAMPLES).collect()
    }

    /// The model as a judge of readings about `target`. The library is searched only if the model is asked.
    pub fn judge<'a>(&'a self, target: &'a Target, job: &'a Job) -> Box<Judge<'a>> {
        Box::new(move |briefing, readings| {
            self.reader.start()?;
            self.reader.score(briefing.with_examples(&self.examples(target)), readings, job)
        })
    }

    /// [`Engine::judge`] for code that is not written yet.
    pub fn judge_without_code<'a>(&'a self, job: &'a Job) -> Box<Judge<'a>> {
        Box::new(move |briefing, readings| self.reader.score(briefing, readings, job))
    }

    /// Runs nothing. Takes one of `answers` for each question that it would ask.
    pub fn read(&self, target: &Target, belief: &str, answers: Answers, job: &Job) -> Result<Clarified> {
        self.reader.whole_file()?;
        job.stage("Reading your belief");
        hunch_clarify::clarify(&target.api, belief, answers, &mut self.judge(target, job))
    }

    /// Like [`Engine::read`], but anything other than Cases ends the job with a question.
    pub fn cases(&self, target: &Target, belief: &str, answers: Answers, job: &Job) -> Result<Vec<Case>> {
        Meant::cases(self.read(target, belief, answers, job)?)
    }

    /// The log-probability of each answer.
    pub fn score(
        &self,
        Prompt { system, examples, user, .. }: Prompt,
        answers: Vec<String>,
        job: &Job,
    ) -> Result<Vec<f32>> {
        self.reader.score(Briefing { system, examples, user }, answers, job)
    }

    /// The model's likeliest text, up to `stop` or `max_tokens`.
    pub fn write(&self, prompt: Prompt, stop: &str, max_tokens: usize, job: &Job) -> Result<String> {
        let file = self.reader.whole_file()?;
        let mut slot = self.reader.wait_for_model(job)?;
        self.reader.current(&mut slot, file).write(prompt, stop, max_tokens, job)
    }
}
