//! Java's side of [`Recorder`]: the service puts hooks in the code, and a worker follows them.

use crate::java::Java;
use anyhow::{Context, Result, anyhow};
use hunch_language::{Classes, Code, Compiled, Recorder, Recording, Script, Suite};
use hunch_system::Job;
use hunch_workers::record_request;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use std::time::Duration;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Instrumented {
    classes: Classes,
    files: Vec<String>,
    sites: String,
}

impl Java {
    fn instrument(&self, code: &Compiled, job: &Job) -> Result<Instrumented> {
        self.service()?.ask_about(&code.unit, json!({"op": "instrument"}), job)?.map_err(|problems| {
            let first = problems.first();
            let cause = first.compiler.lines().next().unwrap_or_default();
            anyhow!(
                "Hunch cannot replay {}, because of line {} ({cause}). Its tests still run.",
                first.file,
                first.line
            )
        })
    }

    fn watch(
        &self,
        hooked: &Instrumented,
        script: Script,
        timeout: Duration,
        only_ran: bool,
        job: &Job,
    ) -> Result<Recording> {
        let (code, mut fields) = record_request(script, timeout, only_ran);
        let code = Code { classes: hooked.classes.clone(), target_classes: Vec::new(), ..code.clone() };
        fields["sites"] = json!(hooked.sites);
        self.workers()?.ask(&code, "record", fields, 4 * timeout, job, |_: IgnoredAny| {})
    }
}

impl Recorder for Java {
    fn record(&self, code: &Compiled, script: Script, timeout: Duration, job: &Job) -> Result<Recording> {
        let hooked = self.instrument(code, job)?;
        let sites = serde_json::from_str(&hooked.sites).context("The test runner is out of date. Run `hunch setup`")?;
        let recording = self.watch(&hooked, script, timeout, false, job)?;
        Ok(Recording { files: hooked.files, sites, ..recording })
    }

    fn sites_run(&self, code: &Compiled, suite: &Suite, job: &Job) -> Result<Vec<Vec<usize>>> {
        let hooked = self.instrument(code, job)?;
        let watch = |test| Ok(self.watch(&hooked, Script::Test { suite, test }, suite.timeout, true, job)?.trace.ran);
        suite.tests.iter().map(watch).collect()
    }
}
