//! The configurations that can be measured, each with processes of its own.

use crate::figures::word;
use anyhow::Result;
use clap::ValueEnum;
use hunch_app::Hunch;
use hunch_clarify::Stage;
use hunch_model::ModelFile;
use hunch_read::Interpreter;
use hunch_system::fingerprint;
use serde::Serialize;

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
    pub hunch: Hunch,
    pub interpreter: Interpreter,
    pub model: ModelFile,
    pub model_alone: bool,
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
    pub fn rig(self, hunch: &Hunch) -> Result<Rig> {
        let (store, selected) = (&hunch.models.store, hunch.models.store.selected()?);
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
        let mut own = Hunch::new(hunch.folders.clone(), None, std::env::current_exe()?);
        own.models = own.models.with_store(store.forcing(&name, model.adapter.clone()));
        own.is_library_on = hunch.is_library_on && self != Setup::NoLibrary;
        Ok(Rig { setup: self, interpreter: own.interpreter(), hunch: own, model, model_alone: false })
    }
}

impl Rig {
    pub fn model_name(&self) -> Option<String> {
        (self.setup != Setup::NoModel).then(|| self.model.id.clone())
    }

    /// Changes with anything that would change the results.
    pub fn label(&self) -> String {
        let adapter = self.model.adapter.as_ref().and_then(|path| std::fs::read(path).ok()).map(fingerprint);
        let conditions = (self.model_name(), adapter, self.interpreter.trust(&self.model), self.hunch.is_library_on);
        format!("{} {} ", word(self.setup), fingerprint(format!("{conditions:?} {}", self.model_alone)))
    }
}
