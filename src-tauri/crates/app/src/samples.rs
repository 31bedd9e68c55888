//! The bundled projects. Each is copied to the data folder on first use, where the student may change it.

use anyhow::{Context, Result};
use hunch_system::{Folders, disk};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use ts_rs::TS;

macro_rules! bundled {
    ($id:literal, $file:literal) => {
        ($id, $file, include_str!(concat!("../../../../datasets/samples/", $id, "/", $file)))
    };
}

const SOURCES: [(&str, &str, &str); 10] = [
    bundled!("factorial", "Factorial.java"),
    bundled!("marks", "Marks.java"),
    bundled!("words", "Words.java"),
    bundled!("bus-card", "BusCard.java"),
    bundled!("pizza-order", "PizzaOrder.java"),
    bundled!("python-factorial", "factorials.py"),
    bundled!("python-grades", "grades.py"),
    bundled!("python-words", "words.py"),
    bundled!("python-bus-card", "bus_card.py"),
    bundled!("python-pizza-order", "pizza_order.py"),
];

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Sample {
    pub id: String,
    pub language: String,
    pub title: String,
    pub about: String,
    pub beliefs: Vec<String>,
}

pub fn all() -> Vec<Sample> {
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

/// The sample's file in the data folder.
pub(crate) fn copy(folders: &Folders, id: &str) -> Result<PathBuf> {
    let (_, file, text) =
        SOURCES.iter().find(|(known, ..)| *known == id).with_context(|| format!("There is no sample called {id}."))?;
    let path = folder(folders, id).join(file);
    if !path.exists() {
        disk::write(&path, text)?;
    }
    Ok(path)
}
