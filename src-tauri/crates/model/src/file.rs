//! A model on this computer.

use crate::{adapter, catalogue, gguf};
use anyhow::{Result, anyhow, bail};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub struct ModelFile {
    pub id: String,
    pub path: PathBuf,
    /// It is switched on only for reading beliefs.
    pub adapter: Option<PathBuf>,
}

impl ModelFile {
    /// Fails with advice if the file is missing, cut short or not a model, or the adapter is for another.
    pub fn check(&self) -> Result<()> {
        let id = &self.id;
        match catalogue::find(id) {
            Some(_) if !self.path.exists() => bail!(
                "The model {id} is not on this computer yet. Download it under Models or with \
                 `hunch model get {id}`, or bring one on a USB stick: `hunch model import FILE`."
            ),
            Some(_) => {
                gguf::check(&self.path).map_err(|error| anyhow!("{error} `hunch model get {id}` replaces it."))?
            }
            None => gguf::check(&self.path)?,
        }
        self.adapter.as_ref().map_or(Ok(()), |adapter| adapter::check(adapter, id, &self.path))
    }

    /// The same weights with no adapter.
    pub fn untuned(&self) -> ModelFile {
        let id = catalogue::find(&self.id).map_or(&self.id, |entry| &entry.weights().id);
        ModelFile { id: id.clone(), path: self.path.clone(), adapter: None }
    }

    pub fn bytes(&self) -> u64 {
        std::fs::metadata(&self.path).map_or(0, |file| file.len())
    }
}
