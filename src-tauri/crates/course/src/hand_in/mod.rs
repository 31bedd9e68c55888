//! A project, with a report on its tests, as one zip file to hand in. It builds and runs with no Hunch.

mod contents;
mod page;
mod portions;
mod standing;

use crate::archive;
use anyhow::{Result, ensure};
use contents::Contents;
use hunch_system::{Job, disk};
use hunch_workspace::run::{Ran, run};
use hunch_workspace::{Reply, Workspace};
use serde::Serialize;
use std::path::Path;
use ts_rs::TS;

pub struct HandedIn {
    pub ran: Ran,
    pub exported: Exported,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Exported {
    pub file: String,
    /// Everything compiles, no test fails, and nothing was left out.
    pub ready: bool,
    /// How the tests did, in a sentence or two.
    pub summary: String,
    /// What was left out, and why.
    pub omitted: Vec<String>,
}

/// Runs every test first, so that the report is about the code as it is now.
pub fn hand_in(workspace: &Workspace, out: &Path, job: &Job) -> Result<Reply<HandedIn>> {
    let project = &workspace.project;
    run(workspace, &project.root, job)?.then(|mut ran| {
        ensure!(!ran.tests.is_empty(), "There are no tests to hand in yet. Type a belief about your code to make one.");
        standing::compile_the_rest(workspace, &mut ran.problems, job)?;
        job.stage("Writing the export");
        let standalone = project.language.standalone(&project.root, &portions::of(project, &ran.problems)?)?;
        let mut contents = Contents::of(project, &standalone, out)?;
        let (summary, is_sound) = standing::summary(&ran);
        let report = page::report(workspace, &ran, &summary, &standalone, &contents.omitted)?;
        contents.add_report(report);
        disk::write(out, archive::zip(contents.files.iter().map(|(path, bytes)| (path.as_str(), &bytes[..])))?)?;
        let ready = is_sound && contents.omitted.is_empty();
        let exported = Exported { file: out.display().to_string(), ready, summary, omitted: contents.omitted };
        Ok(HandedIn { ran, exported })
    })
}
