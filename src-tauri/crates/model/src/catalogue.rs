//! The models that Hunch can fetch, each pinned by checksum in `models/catalogue.json`.

use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
pub struct Catalogue {
    pub default: String,
    pub embedder: Entry,
    pub models: Vec<Entry>,
}

#[derive(Clone, Deserialize)]
pub struct Entry {
    pub id: String,
    pub title: String,
    pub about: String,
    pub licence: String,
    pub measured: bool,
    pub memory_bytes: u64,
    /// The entry whose weights it has, with an adapter from `models/`. It then has no files of its own.
    pub base: Option<String>,
    /// How far its judgement is believed, in terms that only its caller knows.
    pub trust: Option<serde_json::Value>,
    #[serde(default)]
    pub repository: String,
    #[serde(default)]
    pub revision: String,
    /// Present when the source is safetensors, not a ready GGUF file.
    pub convert: Option<Conversion>,
    #[serde(default)]
    pub files: Vec<File>,
}

impl Entry {
    /// The entry that has the files.
    pub fn weights(&self) -> &Entry {
        self.base.as_deref().and_then(find).unwrap_or(self)
    }

    pub fn adapter(&self) -> Option<&'static [u8]> {
        ADAPTERS.iter().find(|(id, _)| *id == self.id).map(|(_, bytes)| *bytes)
    }
}

/// The model for a computer with little memory.
pub const SMALL: &str = "hunch-360m";

static ADAPTERS: [(&str, &[u8]); 2] = [
    ("hunch-2b", include_bytes!("../../../../models/hunch-2b.gguf")),
    (SMALL, include_bytes!("../../../../models/hunch-360m.gguf")),
];

pub fn default_model() -> &'static str {
    &CATALOGUE.default
}

#[derive(Clone, Deserialize)]
pub struct Conversion {
    pub pre_tokenizer: String,
    /// Q8_0 throughout, for a model too small to bear fewer bits.
    #[serde(default)]
    pub eight_bits: bool,
    /// For a model that thinks aloud unless its instructions end with the first, and its answer starts with the second.
    pub without_thinking: Option<[String; 2]>,
}

#[derive(Clone, Deserialize)]
pub struct File {
    pub name: String,
    pub bytes: u64,
    pub sha256: String,
}

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../models/catalogue.json")).expect("checked by a test")
});

pub fn find(id: &str) -> Option<&'static Entry> {
    CATALOGUE.models.iter().find(|entry| entry.id == id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_pinned_and_the_default_is_measured() {
        assert!(find(&CATALOGUE.default).unwrap().measured);
        assert!(CATALOGUE.models.iter().all(|entry| entry.base.is_some() == entry.adapter().is_some()));
        for entry in CATALOGUE.models.iter().map(Entry::weights) {
            assert!(entry.repository.contains('/'));
            assert_eq!(entry.revision.len(), 40, "{} is not pinned to a commit", entry.id);
            assert!(entry.convert.is_some() || entry.files.len() == 1);
            assert!(!entry.files.is_empty());
            assert!(entry.files.iter().all(|file| file.sha256.len() == 64 && file.bytes > 0));
        }
    }
}
