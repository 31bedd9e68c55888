//! The configurations that can be measured, each on an engine of its own.

use super::measured::Measured;
use crate::card::word;
use anyhow::Result;
use clap::ValueEnum;
use hunch_case::Case;
use hunch_clarify::Stage;
use hunch_engine::{Engine, Kept, Memory, Target};
use hunch_library::Library;
use hunch_model::ModelFile;
use hunch_system::{Job, fingerprint};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Setup {
    /// The selected model, as it is
    Selected,
    /// The selected model if it has an adapter, and otherwise Hunch's tuned one
    Tuned,
    /// The tuned model's base, with instructions and examples in place of the adapter
    NoAdapter,
    /// The tuned model's first answer stands, with no grammar, checks or repair
    NoGrammar,
    /// The tuned model under the grammar, with no checks or repair
    NoChecks,
    /// The tuned model under the grammar and the checks, with no repair
    NoRepair,
    /// The selected model without its adapter
    Large,
    /// That model, with no fixed examples in its prompt
    NoExamples,
    /// That model, with no examples from the library
    NoLibrary,
    /// Only exact input and the rules
    NoModel,
    /// The untuned model writes the whole test, and cold Java tools run it
    FreeForm,
}

pub struct Rig {
    pub setup: Setup,
    pub engine: Engine,
    pub model: ModelFile,
    pub model_alone: bool,
}

/// What is measured must never be learnt.
struct ReadOnly(Library);

impl Memory for ReadOnly {
    fn examples(&self, target: &Target) -> Vec<(String, Case)> {
        self.0.examples(target)
    }

    fn remember(&self, _: Kept) {}
}

impl Setup {
    pub fn stage(self) -> Stage {
        match self {
            Setup::NoGrammar => Stage::Model,
            Setup::NoChecks => Stage::Grammar,
            Setup::NoRepair => Stage::Checks,
            _ => Stage::Patterns,
        }
    }

    /// Starts nothing.
    pub fn rig(self, engine: &Engine) -> Result<Rig> {
        let (store, selected) = (engine.store(), engine.store().selected()?);
        let tuned = || {
            if selected.adapter.is_some() { Ok(selected.clone()) } else { store.locate(hunch_model::default_model()) }
        };
        let model = match self {
            Setup::Selected | Setup::NoModel => selected.clone(),
            Setup::Tuned | Setup::NoGrammar | Setup::NoChecks | Setup::NoRepair => tuned()?,
            Setup::NoAdapter => tuned()?.untuned(),
            Setup::Large | Setup::NoExamples | Setup::NoLibrary | Setup::FreeForm => selected.untuned(),
        };
        if self != Setup::NoModel {
            model.check()?;
        }
        let is_named = store.locate(&model.id).is_ok_and(|named| named.path == model.path);
        let name = if is_named { model.id.clone() } else { model.path.to_string_lossy().into() };
        let own = Engine::new(engine.folders().clone(), None, std::env::current_exe()?);
        let mut own = own.with_store(store.forcing(&name, model.adapter.clone()));
        if self != Setup::NoLibrary && engine.memory().is_some() {
            own = own.clone().with_memory(Arc::new(ReadOnly(Library::new(&own))));
        }
        Ok(Rig { setup: self, engine: own, model, model_alone: false })
    }
}

impl Rig {
    pub fn model_name(&self) -> Option<String> {
        (self.setup != Setup::NoModel).then(|| self.model.id.clone())
    }

    /// Changes with anything that would change the results.
    pub fn label(&self) -> String {
        let adapter = self.model.adapter.as_ref().and_then(|path| std::fs::read(path).ok()).map(fingerprint);
        let conditions = (self.model_name(), adapter, self.engine.trust(&self.model), self.engine.memory().is_some());
        format!("{} {} ", word(self.setup), fingerprint(format!("{conditions:?} {}", self.model_alone)))
    }

    /// Starts Java and the model, so that the first belief does not pay for them.
    pub fn warm_up(&self) -> Result<()> {
        let (folder, job) = (tempfile::tempdir()?, Job::quiet());
        let path = folder.path().join("warm/Warm.java");
        hunch_system::disk::write(&path, "class Warm { static int twice(int n) { return 2 * n; } }")?;
        let project = hunch_java::Project::open(&path, None)?;
        let target = self.engine.target(&project, "Warm.java", &job)?;
        let belief = if self.setup == Setup::FreeForm { "twice(2) == 4" } else { "two comes out as four" };
        let reader = &mut Measured::new(self, Some(&target), &job);
        self.engine.check_with(&project, "Warm.java", belief, Vec::new(), reader, &job).map(drop)
    }
}
