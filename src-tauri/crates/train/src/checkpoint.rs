//! All that a run needs to go on as if it had never stopped, in one file that is replaced whole.

use crate::adam::Adam;
use crate::lora::Lora;
use anyhow::{Context, Result, ensure};
use candle_core::{Device, Tensor, safetensors};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::path::Path;

const VERSION: u32 = 1;
const HISTORY: &str = "history";

/// The mean loss for a token of an answer, after so many steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub step: usize,
    pub loss: f32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct History {
    pub version: u32,
    /// A fingerprint of the model, the examples and the settings.
    pub run: String,
    pub training: Vec<Point>,
    pub validation: Vec<Point>,
    pub tokens: usize,
    pub seconds: f64,
}

/// Also for the frozen layers' outputs.
pub fn write(path: &Path, tensors: &HashMap<String, Tensor>) -> Result<()> {
    let partial = path.with_extension("partial");
    let failed = || format!("Hunch could not save {}. Is the disk full?", path.display());
    safetensors::save(tensors, &partial).with_context(failed)?;
    std::fs::File::options().write(true).open(&partial)?.sync_data()?;
    hunch_system::disk::rename(partial, path).with_context(failed)
}

pub fn save(path: &Path, history: &History, lora: &Lora, adam: &Adam) -> Result<()> {
    let mut tensors = adam.moments.clone();
    tensors.extend(lora.matrices.iter().map(|(name, matrix)| (name.clone(), matrix.as_tensor().clone())));
    let history = serde_json::to_vec(&History { version: VERSION, ..history.clone() })?;
    tensors.insert(HISTORY.into(), Tensor::new(history, &Device::Cpu)?);
    write(path, &tensors)
}

/// Gives `lora` the saved matrices. With no checkpoint, it is the start of a run.
pub fn resume(path: &Path, run: &str, lora: &Lora, device: &Device) -> Result<(History, Adam)> {
    if !path.exists() {
        return Ok((History { version: VERSION, run: run.into(), ..History::default() }, Adam::default()));
    }
    let damaged = || format!("The checkpoint {} is damaged. Delete it to train from the start.", path.display());
    let mut moments = safetensors::load(path, device).ok().with_context(damaged)?;
    let history = moments.remove(HISTORY).and_then(|bytes| serde_json::from_slice(&bytes.to_vec1::<u8>().ok()?).ok());
    let history: History = history.with_context(damaged)?;
    ensure!(
        history.version == VERSION && history.run == run,
        "The checkpoint {} is from a run with another model, other examples or other settings. Use the same ones, or name a new folder.",
        path.display()
    );
    for (name, matrix) in &lora.matrices {
        matrix.set(&moments.remove(name).with_context(damaged)?)?;
    }
    Ok((history, Adam { moments }))
}
