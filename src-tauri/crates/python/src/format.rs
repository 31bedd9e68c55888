//! Laying out code with the bundled ruff.

use crate::python::Python;
use anyhow::{Context, Result, ensure};
use hunch_system::{Job, platform};
use std::io::Write;
use std::process::{Command, Stdio};

impl Python {
    /// In ruff's own style. It fails if `text` does not parse.
    pub(crate) fn format(&self, text: &str, job: &Job) -> Result<String> {
        self.format_with(text, 4, job)
    }

    /// No settings of the user's or the project's apply, and no cache is left.
    pub(crate) fn format_with(&self, text: &str, indent: u32, job: &Job) -> Result<String> {
        job.check()?;
        let mut command = Command::new(self.interpreter()?.ruff());
        command.args(["format", "--isolated", "--no-cache", "--config", "format.line-ending='lf'", "--config"]);
        command.arg(format!("indent-width={}", indent.clamp(1, 16))).arg("-");
        platform::prepare(&mut command);
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut ruff = started.context("Hunch could not start its formatter. Run `hunch setup` to set it up again")?;
        // It reads everything before it writes anything, so neither side can block the other.
        let sent = ruff.stdin.take().expect("piped above").write_all(text.as_bytes());
        let output = ruff.wait_with_output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "The formatter could not read this code: {}", complaint.trim());
        sent?;
        Ok(String::from_utf8(output.stdout)?)
    }
}
