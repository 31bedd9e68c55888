//! Hunch's samples, with their beliefs really checked.

use anyhow::Result;
use hunch_app::{Hunch, open_sample, samples};
use hunch_case::{Case, Style};
use hunch_clarify::NoModel;
use hunch_language::Claim;
use hunch_read::Focus;
use hunch_system::{Folders, Job};
use hunch_workspace::{Card, Target, Workspace};
use tempfile::TempDir;

pub struct Samples {
    pub hunch: Hunch,
    pub all: Vec<Sample>,
    _home: TempDir,
}

pub struct Sample {
    pub workspace: Workspace,
    pub target: Target,
    pub beliefs: Vec<String>,
    pub cards: Vec<Card>,
}

impl Samples {
    pub fn new() -> Result<Samples> {
        let (home, job) = (tempfile::tempdir()?, Job::quiet());
        let folders = Folders { data: home.path().into(), ..Folders::from_env()? };
        let hunch = Hunch { is_library_on: false, ..Hunch::new(folders, Some("none.gguf".into()), "none".into()) };
        let mut all = Vec::new();
        for sample in samples::all() {
            let (workspace, opened) = open_sample(&hunch, &sample.id)?;
            let (file, checker) = (opened.selected.unwrap_or_default(), hunch.checker(&workspace));
            for belief in &sample.beliefs {
                checker.check_with(&file, belief, &Focus::default(), Vec::new(), Some(&mut NoModel), &job)?;
            }
            let (target, cards) = (workspace.target(&file, &job)??, workspace.cards(&file)?);
            all.push(Sample { workspace, target, beliefs: sample.beliefs, cards });
        }
        Ok(Samples { hunch, all, _home: home })
    }
}

/// Everything that is made from a Case before it runs.
pub fn write_out(case: &Case, target: &Target) {
    let test = target.language.render(Claim::Case(case), "belief", target, &Style::default(), None);
    std::hint::black_box((test, case.reading(), case.slots(), case.notation(&target.api)));
}
