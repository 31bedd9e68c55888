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
    pub licence: String,
    pub measured: bool,
    pub memory_bytes: u64,
    pub repository: String,
    pub revision: String,
    /// Present when the source is safetensors, not a ready GGUF file.
    pub convert: Option<Conversion>,
    pub files: Vec<File>,
}

#[derive(Clone, Deserialize)]
pub struct Conversion {
    pub pre_tokenizer: String,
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
        for entry in &CATALOGUE.models {
            assert!(entry.repository.contains('/'));
            assert!(entry.convert.is_some() || entry.files.len() == 1);
            assert!(entry.files.iter().all(|file| file.sha256.len() == 64 && file.bytes > 0));
        }
    }
}
