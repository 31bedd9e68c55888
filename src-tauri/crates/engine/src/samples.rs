//! The bundled projects. Each is copied to the data folder on first use, where the student may change it.

use crate::{Engine, Opened, Sample};
use anyhow::{Context, Result};
use hunch_java::Project;
use hunch_system::{Folders, disk};
use std::path::{Path, PathBuf};

macro_rules! bundled {
    ($id:literal, $file:literal) => {
        ($id, $file, include_str!(concat!("../../../../datasets/samples/", $id, "/", $file)))
    };
}

const SOURCES: [(&str, &str, &str); 5] = [
    bundled!("factorial", "Factorial.java"),
    bundled!("marks", "Marks.java"),
    bundled!("words", "Words.java"),
    bundled!("bus-card", "BusCard.java"),
    bundled!("pizza-order", "PizzaOrder.java"),
];

fn all() -> Vec<Sample> {
    serde_json::from_str(include_str!("../../../../datasets/samples/samples.json")).expect("checked by a test")
}

fn folder(folders: &Folders, id: &str) -> PathBuf {
    folders.data.join("samples").join(id)
}

/// The beliefs to offer, if `root` is a sample.
pub(crate) fn suggestions(folders: &Folders, root: &Path) -> Vec<String> {
    let is_here = |sample: &Sample| folder(folders, &sample.id).canonicalize().ok() == root.canonicalize().ok();
    all().into_iter().find(is_here).map(|sample| sample.beliefs).unwrap_or_default()
}

impl Engine {
    pub fn samples(&self) -> Vec<Sample> {
        all()
    }

    pub fn open_sample(&self, id: &str) -> Result<(Project, Opened)> {
        let (_, file, text) = SOURCES
            .iter()
            .find(|(known, ..)| *known == id)
            .with_context(|| format!("There is no sample called {id}."))?;
        let path = folder(self.folders(), id).join(file);
        if !path.exists() {
            disk::write(&path, text)?;
        }
        self.open_path(&path)
    }
}
