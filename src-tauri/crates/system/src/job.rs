//! Progress out of a long job, and cancelling into it.

use serde::Serialize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Progress {
    pub stage: String,
    pub fraction: Option<f64>,
}

/// The error that a cancelled job ends with. Callers turn it into an outcome.
#[derive(Debug)]
pub struct Cancelled;

impl std::fmt::Display for Cancelled {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Cancelled.")
    }
}

impl std::error::Error for Cancelled {}

#[derive(Clone)]
pub struct Job {
    cancelled: Arc<AtomicBool>,
    deadline: Option<Instant>,
    listener: Arc<dyn Fn(Progress) + Send + Sync>,
}

impl Job {
    pub fn new(listener: impl Fn(Progress) + Send + Sync + 'static) -> Job {
        Job { cancelled: Arc::default(), deadline: None, listener: Arc::new(listener) }
    }

    pub fn quiet() -> Job {
        Job::new(|_| {})
    }

    /// For the steps of a job that reports its own progress. It is cancelled with this one.
    pub fn silent(&self) -> Job {
        Job { cancelled: self.cancelled.clone(), ..Job::quiet() }
    }

    /// For one step of this job. It also counts as cancelled once `time` has passed.
    pub fn within(&self, time: Duration) -> Job {
        Job { deadline: Some(Instant::now() + time), ..self.clone() }
    }

    pub fn stage(&self, stage: &str) {
        (self.listener)(Progress { stage: stage.into(), fraction: None });
    }

    pub fn advance(&self, stage: &str, done: u64, total: u64) {
        let fraction = Some(done as f64 / total.max(1) as f64);
        (self.listener)(Progress { stage: stage.into(), fraction });
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.cancelled.load(Ordering::Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }
}
