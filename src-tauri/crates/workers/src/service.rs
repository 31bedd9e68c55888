//! The warm process that reads code and never runs it.

use crate::host::{Host, cannot_start};
use anyhow::{Context, Result, anyhow};
use hunch_system::{Child, Job, Lost, lock};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use std::sync::Mutex;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(120);

/// Starts on first use. Requests from several threads take turns.
pub struct Service {
    host: Box<dyn Host>,
    child: Mutex<Option<Child>>,
}

impl Service {
    pub fn new(host: &(impl Host + Clone + 'static)) -> Service {
        Service { host: Box::new(host.clone()), child: Mutex::default() }
    }

    /// Returns at once, and lets it warm up meanwhile.
    pub fn start(&self) -> Result<()> {
        self.running(&mut lock(&self.child)).map(drop)
    }

    pub fn process_id(&self) -> Option<u32> {
        lock(&self.child).as_ref().map(Child::id)
    }

    pub fn ask<D: DeserializeOwned>(&self, request: &Value, job: &Job) -> Result<D> {
        let mut child = lock(&self.child);
        let mut attempt = || self.running(&mut child)?.ask(request, PATIENCE, job, |_: IgnoredAny| {});
        let answer = match attempt() {
            Err(error) if matches!(error.downcast_ref(), Some(Lost::Died { .. })) => attempt(),
            answer => answer,
        };
        let name = self.host.name();
        answer.map_err(|error| match error.downcast_ref::<Lost>() {
            Some(lost) => anyhow!("The {name} compiler could not finish: {lost}. Close other programs and try again."),
            None => error,
        })
    }

    fn running<'a>(&self, slot: &'a mut Option<Child>) -> Result<&'a mut Child> {
        let child = match slot.take_if(Child::is_alive) {
            Some(child) => child,
            None => Child::spawn(&mut self.host.service_command()).with_context(|| cannot_start(&*self.host))?,
        };
        Ok(slot.insert(child))
    }
}
