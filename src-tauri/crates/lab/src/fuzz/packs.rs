//! A pack's file, and each kind of file in the folder that one is built from.

use crate::subject::{Subject, chosen, seed};
use anyhow::Result;
use hunch_course::{Markup, Pack};
use hunch_java::Java;
use hunch_language::Languages;
use hunch_system::{Folders, disk};
use std::fs;
use std::sync::Arc;
use tempfile::TempDir;

/// A zip file's checksums would hide nearly every change to what is in it, so these are also changed in place.
const FILES: [(&str, &str); 7] = [
    ("course/pack.toml", "id = \"a\"\ntitle = \"A\"\nminutes = 5\n[style]\n"),
    ("course/one/brief.md", "# One\n\n- *a* `b`\n\n| c | d |\n| - | - |\n| 1 | 2 |\n\n> [e](f)\n"),
    ("course/one/hints.md", "1. First\n2. Second\n"),
    ("course/one/solution/A.java", "package p;\npublic class A { /* } */ String s = \"{\"; }"),
    ("course/one/bugs/b/A.java", "package p;\nclass A {}"),
    ("course/adapter.gguf", "GGUF\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0"),
    ("course.hunchpack", ""),
];

pub struct Packs {
    home: TempDir,
    languages: Languages,
    built: Vec<u8>,
}

impl Packs {
    pub fn new() -> Result<Packs> {
        let home = tempfile::tempdir()?;
        FILES[..5].iter().try_for_each(|(name, text)| disk::write(&home.path().join(name), text))?;
        let languages = Languages::new(Arc::new(Java::new(&Folders::from_env()?)), []);
        let built = Pack::open(&home.path().join("course"), &languages)?.to_bytes()?;
        Ok(Packs { home, languages, built })
    }
}

impl Subject for Packs {
    fn seeds(&self) -> Vec<Vec<u8>> {
        FILES
            .iter()
            .enumerate()
            .map(|(at, (_, text))| seed(at, if text.is_empty() { &self.built } else { text.as_bytes() }))
            .collect()
    }

    fn try_input(&self, input: &[u8]) {
        let ((name, _), bytes) = chosen(&FILES, input);
        let path = self.home.path().join(name);
        let before = fs::read(&path);
        fs::write(&path, bytes).expect("a temporary file");
        if let Ok(pack) = Pack::open(&self.home.path().join(name.split('/').next().unwrap_or(name)), &self.languages) {
            for exercise in pack.exercises() {
                std::hint::black_box([&exercise.brief, &exercise.hints].map(|text| Markup::parse(text)));
            }
        }
        before.map_or_else(|_| fs::remove_file(&path), |before| fs::write(&path, before)).expect("a temporary file");
    }
}
