//! The lower layers never change, so their outputs are computed once and kept on disk for every epoch.

use crate::batch::Batch;
use crate::checkpoint;
use crate::network::Lower;
use crate::weights::Weights;
use anyhow::{Context, Result};
use candle_core::{Device, Tensor, safetensors};
use hunch_system::Job;
use std::path::PathBuf;

const STATES: &str = "states";

pub struct Frozen {
    pub folder: PathBuf,
    pub batches: Vec<Batch>,
    pub device: Device,
}

impl Frozen {
    /// False if the time ran out first.
    pub fn fill(&self, weights: &mut Weights, split: usize, has_time: &dyn Fn() -> bool, job: &Job) -> Result<bool> {
        let missing: Vec<_> = (0..self.batches.len()).filter(|&at| !self.path(at).exists()).collect();
        if missing.is_empty() {
            return Ok(true);
        }
        std::fs::create_dir_all(&self.folder)?;
        let (lower, mut done) = (Lower::load(weights, split)?, self.batches.len() - missing.len());
        for some in missing.chunks(self.threads()) {
            job.check()?;
            if !has_time() {
                return Ok(false);
            }
            let compute = |at: usize| {
                checkpoint::write(&self.path(at), &[(STATES.into(), lower.states(&self.batches[at])?)].into())
            };
            done += self.side_by_side(some, compute)?.len();
            job.advance("Running the frozen layers", done as u64, self.batches.len() as u64);
        }
        Ok(true)
    }

    /// The results come in the order of `chosen`, however many cores there are.
    pub fn each<T: Send>(&self, chosen: &[usize], work: impl Fn(&Batch, Tensor) -> Result<T> + Sync) -> Result<Vec<T>> {
        self.side_by_side(chosen, |at| {
            let states = safetensors::load(self.path(at), &self.device).ok().and_then(|mut all| all.remove(STATES));
            let damaged = || format!("{} is damaged. Delete it and train again.", self.path(at).display());
            work(&self.batches[at], states.with_context(damaged)?)
        })
    }

    pub fn targets(&self, chosen: &[usize]) -> usize {
        chosen.iter().map(|&at| self.batches[at].targets.len()).sum()
    }

    /// candle uses one core for everything but matrix products.
    fn side_by_side<T: Send>(&self, chosen: &[usize], work: impl Fn(usize) -> Result<T> + Sync) -> Result<Vec<T>> {
        let (mut results, work) = (Vec::new(), &work);
        for some in chosen.chunks(self.threads()) {
            std::thread::scope(|scope| {
                // The graph is walked and dropped by recursion.
                let start =
                    |&at| std::thread::Builder::new().stack_size(64 << 20).spawn_scoped(scope, move || work(at));
                for thread in some.iter().map(start).collect::<Vec<_>>() {
                    results.push(thread?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
                }
                anyhow::Ok(())
            })?;
        }
        Ok(results)
    }

    fn threads(&self) -> usize {
        if self.device.is_cpu() { candle_core::utils::get_num_threads().clamp(1, 8) } else { 1 }
    }

    fn path(&self, at: usize) -> PathBuf {
        self.folder.join(format!("{at}.safetensors"))
    }
}
