//! Python's side of [`Recorder`]. The worker puts the hooks in as it imports the code, and follows them.

use crate::python::Python;
use anyhow::Result;
use hunch_language::{Compiled, Recorder, Recording, Script, Suite};
use hunch_system::Job;
use hunch_workers::record_request;
use serde::de::IgnoredAny;
use std::time::Duration;

impl Python {
    fn watch(&self, script: Script, timeout: Duration, only_ran: bool, job: &Job) -> Result<Recording> {
        let (code, fields) = record_request(script, timeout, only_ran);
        self.workers()?.ask(code, "record", fields, 4 * timeout, job, |_: IgnoredAny| {})
    }
}

impl Recorder for Python {
    fn record(&self, _: &Compiled, script: Script, timeout: Duration, job: &Job) -> Result<Recording> {
        self.watch(script, timeout, false, job)
    }

    fn sites_run(&self, _: &Compiled, suite: &Suite, job: &Job) -> Result<Vec<Vec<usize>>> {
        let watch = |test| Ok(self.watch(Script::Test { suite, test }, suite.timeout, true, job)?.trace.ran);
        suite.tests.iter().map(watch).collect()
    }
}
