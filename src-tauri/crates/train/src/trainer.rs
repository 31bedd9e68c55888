//! A training run: the frozen layers once, then the steps, with checkpoints and validation.

use crate::batch::{Batch, Group};
use crate::checkpoint::{self, History, Point};
use crate::frozen::Frozen;
use crate::lora::Lora;
use crate::network::Upper;
use crate::weights::Weights;
use anyhow::{Context, Result, ensure};
use candle_core::{Device, Tensor};
use hunch_model::{Base, Tokenizer};
use hunch_system::{Job, disk, fingerprint};
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const CHECKPOINT_EVERY: usize = 5;
const VALIDATIONS: usize = 8;
const MOST_BATCH_TOKENS: usize = 4096;

#[derive(Clone, Debug, Serialize)]
pub struct Settings {
    pub seed: u64,
    pub rank: usize,
    /// How many layers at the top get an adapter.
    pub layers: usize,
    pub epochs: usize,
    pub learning_rate: f64,
    pub groups_per_step: usize,
}

pub struct Task<'a> {
    pub model_name: &'a str,
    pub model: &'a Path,
    /// An adapter for that model, to carry on from.
    pub start: Option<&'a [u8]>,
    pub training: &'a [Group],
    pub validation: &'a [Group],
    pub settings: Settings,
    /// For the adapter, the checkpoint and the frozen layers' outputs.
    pub folder: &'a Path,
    /// When to stop for now.
    pub time: Option<Duration>,
}

#[derive(Debug, Serialize)]
pub struct Trained {
    pub adapter: PathBuf,
    pub device: &'static str,
    pub steps: usize,
    pub history: History,
}

pub fn train(task: &Task, job: &Job) -> Result<Trained> {
    let (settings, started) = (&task.settings, Instant::now());
    ensure!(!task.training.is_empty(), "There are no examples to train on. `hunch dataset` makes some.");
    let (device, device_name) = device()?;
    let mut weights = Weights::open(task.model, &device)?;
    let (base, tokenizer) = (Base::of_model(task.model_name, task.model)?, Tokenizer::of(task.model)?);
    let batches: Vec<_> = task.training.iter().chain(task.validation).map(|it| Batch::of(it, &tokenizer)).collect();
    ensure!(
        batches.iter().all(|batch| batch.tokens.len() <= MOST_BATCH_TOKENS),
        "Some examples are too long: those that are trained together may have {MOST_BATCH_TOKENS} tokens. Shorten the longest."
    );

    let _only_run = disk::lock(&task.folder.join("lock"))?;
    let split = weights.shape.layers.saturating_sub(settings.layers);
    let upper = Upper::load(&mut weights, split)?;
    let lora = Lora::new(&upper.layers, settings.rank, settings.seed)?;
    task.start.map(|adapter| lora.start_from(adapter)).transpose()?;
    let inputs = (format!("{base:?}"), task.model.metadata()?.len(), split, task.training, task.validation);
    let inputs = fingerprint(serde_json::to_vec(&inputs)?);
    let (saved, run) = (
        task.folder.join("checkpoint.safetensors"),
        fingerprint(format!("{inputs}{settings:?}{:?}", task.start.map(fingerprint))),
    );
    let (mut history, mut adam) = checkpoint::resume(&saved, &run, &lora, &device)?;
    let (order, adapter) = (order(&batches[..task.training.len()], settings), task.folder.join("adapter.gguf"));
    let frozen = Frozen { folder: task.folder.join(format!("frozen-{inputs}")), batches, device };
    let has_time = || task.time.is_none_or(|time| started.elapsed() < time);
    let is_ready = history.training.len() < order.len() && frozen.fill(&mut weights, split, &has_time, job)?;

    let validate = |history: &mut History| {
        let (step, held_out) =
            (history.training.len(), (task.training.len()..frozen.batches.len()).collect::<Vec<_>>());
        let losses =
            frozen.each(&held_out, |batch, states| Ok(upper.loss(&lora, batch, states)?.to_scalar::<f32>()?))?;
        let loss = losses.iter().sum::<f32>() / frozen.targets(&held_out) as f32;
        // The adapter that is kept is the best one so far, or with nothing to validate on the latest.
        if step > 0 && history.validation.iter().all(|earlier| earlier.step == 0 || loss < earlier.loss) {
            disk::write(&adapter, lora.to_gguf(&upper.shape.family, &base)?)?;
        }
        history.validation.extend((!held_out.is_empty()).then_some(Point { step, loss }));
        anyhow::Ok(())
    };
    if is_ready && history.training.is_empty() {
        validate(&mut history)?;
    }
    for (step, chosen) in (1..).zip(&order).skip(history.training.len()).filter(|_| is_ready) {
        job.check()?;
        let began = Instant::now();
        let (loss, gradients) = gradients(&frozen, chosen, &upper, &lora)?;
        adam.update(&lora, &gradients, step, settings.learning_rate * schedule(step, order.len()))?;
        history.training.push(Point { step, loss });
        history.tokens += chosen.iter().map(|&at| frozen.batches[at].tokens.len()).sum::<usize>();
        history.seconds += began.elapsed().as_secs_f64();
        if step % order.len().div_ceil(VALIDATIONS) == 0 || step == order.len() {
            validate(&mut history)?;
        }
        let is_last = step == order.len() || !has_time();
        if step % CHECKPOINT_EVERY == 0 || is_last {
            checkpoint::save(&saved, &history, &lora, &adam)?;
        }
        job.advance("Training", step as u64, order.len() as u64);
        if is_last {
            break;
        }
    }
    if history.training.len() == order.len() {
        let _ = std::fs::remove_dir_all(&frozen.folder);
    }
    Ok(Trained { adapter, device: device_name, steps: order.len(), history })
}

fn device() -> Result<(Device, &'static str)> {
    let (cuda, metal) = (candle_core::utils::cuda_is_available(), candle_core::utils::metal_is_available());
    let failed = "The GPU cannot be used. Set HUNCH_GPU=off to train on the CPU";
    Ok(match hunch_model::host::wants_gpu() {
        true if cuda => (Device::new_cuda(0).context(failed)?, "CUDA"),
        true if metal => (Device::new_metal(0).context(failed)?, "Metal"),
        _ => (Device::Cpu, "CPU"),
    })
}

/// The groups of every step. It depends on the seed alone, so a resumed run needs no saved generator.
fn order(batches: &[Batch], settings: &Settings) -> Vec<Vec<usize>> {
    let (mut random, mut all) = (fastrand::Rng::with_seed(settings.seed), (0..batches.len()).collect::<Vec<_>>());
    let epoch = |_| {
        random.shuffle(&mut all);
        // A step's groups run side by side, so groups of one length keep every core busy.
        all.chunks_mut(8 * settings.groups_per_step).for_each(|some| some.sort_by_key(|&at| batches[at].tokens.len()));
        let mut steps: Vec<_> = all.chunks(settings.groups_per_step).map(Vec::from).collect();
        random.shuffle(&mut steps);
        steps
    };
    (0..settings.epochs).flat_map(epoch).collect()
}

/// A short rise, and then a straight fall.
fn schedule(step: usize, steps: usize) -> f64 {
    (step as f64 / steps.div_ceil(25) as f64).min(1.0 - (step - 1) as f64 / steps as f64)
}

/// The mean loss, and its gradient for each of the adapter's matrices.
fn gradients(frozen: &Frozen, chosen: &[usize], upper: &Upper, lora: &Lora) -> Result<(f32, Vec<Tensor>)> {
    let parts = frozen.each(chosen, |batch, states| {
        let loss = (upper.loss(lora, batch, states)? / frozen.targets(chosen) as f64)?;
        let all = loss.backward()?;
        let ours = lora.matrices.values().map(|matrix| Some(all.get(matrix)?.detach()));
        Ok((loss.to_scalar::<f32>()?, ours.collect::<Option<Vec<_>>>().context("A gradient was lost")?))
    })?;
    let mut parts = parts.into_iter();
    let first = parts.next().context("A step has no examples")?;
    parts.try_fold(first, |(loss, sums), (more, gradients)| {
        Ok((loss + more, sums.iter().zip(gradients).map(|(sum, it)| sum + it).collect::<Result<_, _>>()?))
    })
}
