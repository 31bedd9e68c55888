//! The embeddings of the tests, each worked out once and appended to a file.

use anyhow::Result;
use hunch_language::{Words, identifiers};
use hunch_model::{Embedder, Store};
use hunch_system::{Job, disk, fingerprint};
use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

const KEY_BYTES: usize = 20;

pub struct Vectors {
    embedder: Embedder,
    path: PathBuf,
    known: HashMap<String, Vec<f32>>,
}

impl Vectors {
    pub fn open(store: &Store, folder: &Path) -> Result<Vectors> {
        let files = store.embedder()?;
        let (embedder, path) = (files.load()?, folder.join(format!("vectors-{}", files.id)));
        let (bytes, size) = (fs::read(&path).unwrap_or_default(), KEY_BYTES + 4 * embedder.width);
        // A kill can leave half a record at the end.
        if !bytes.len().is_multiple_of(size) {
            disk::write(&path, &bytes[..bytes.len() / size * size])?;
        }
        let record = |record: &[u8]| {
            let vector = record[KEY_BYTES..].as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
            (String::from_utf8_lossy(&record[..KEY_BYTES]).into(), vector)
        };
        Ok(Vectors { known: bytes.chunks_exact(size).map(record).collect(), embedder, path })
    }

    pub fn missing(&self, texts: &[String]) -> usize {
        texts.iter().filter(|text| !self.known.contains_key(&fingerprint(text))).count()
    }

    pub fn of_tests(&mut self, texts: &[String], job: &Job) -> Result<Vec<&[f32]>> {
        let keys: Vec<_> = texts.iter().map(fingerprint).collect();
        for (at, (key, text)) in keys.iter().zip(texts).enumerate() {
            if !self.known.contains_key(key) {
                job.check()?;
                job.advance("Indexing the tests", at as u64, texts.len() as u64);
                let vector = self.embedder.embed(text)?;
                let record: Vec<_> = key.bytes().chain(vector.iter().flat_map(|part| part.to_le_bytes())).collect();
                let appended = fs::File::options()
                    .create(true)
                    .append(true)
                    .open(&self.path)
                    .and_then(|mut file| file.write_all(&record));
                appended.map_err(|error| disk::explain("save", &self.path, &error))?;
                self.known.insert(key.clone(), vector);
            }
        }
        Ok(keys.iter().map(|key| &self.known[key][..]).collect())
    }

    /// Of its first `most` different words.
    pub fn of_code(&self, code: &str, language: &Words, most: usize) -> Result<Vec<f32>> {
        let (mut words, mut seen) = (identifiers::words(code, language), std::collections::HashSet::new());
        words.retain(|word| seen.len() < most && seen.insert(word.clone()));
        self.embedder.embed(&words.join(" "))
    }
}
