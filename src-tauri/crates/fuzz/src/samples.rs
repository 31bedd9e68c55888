//! Hunch's samples, with their beliefs really checked.

use anyhow::Result;
use hunch_engine::{Card, Engine, NoModel, Target};
use hunch_java::Project;
use hunch_system::{Folders, Job};
use tempfile::TempDir;

pub struct Samples {
    pub engine: Engine,
    pub all: Vec<Sample>,
    _home: TempDir,
}

pub struct Sample {
    pub project: Project,
    pub target: Target,
    pub beliefs: Vec<String>,
    pub cards: Vec<Card>,
}

impl Samples {
    pub fn new() -> Result<Samples> {
        let (home, job) = (tempfile::tempdir()?, Job::quiet());
        let folders = Folders { data: home.path().into(), ..Folders::from_env()? };
        let (engine, mut all) = (Engine::new(folders, Some("none.gguf".into()), "none".into()), Vec::new());
        for sample in engine.samples() {
            let (project, opened) = engine.open_sample(&sample.id)?;
            let file = opened.selected.unwrap_or_default();
            for belief in &sample.beliefs {
                engine.check_with(&project, &file, belief, Vec::new(), &mut NoModel, &job)?;
            }
            let (target, cards) = (engine.target(&project, &file, &job)?, engine.cards(&project, &file)?);
            all.push(Sample { project, target, beliefs: sample.beliefs, cards });
        }
        Ok(Samples { engine, all, _home: home })
    }
}

/// Everything that is made from a Case before it runs.
pub fn write_out(case: &hunch_case::Case, api: &hunch_case::Api) {
    let test = hunch_case::java::test_method(case, "belief", api, Default::default(), None);
    std::hint::black_box((test, case.reading(), case.slots(), case.notation(api)));
}
