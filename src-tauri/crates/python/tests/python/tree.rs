//! A project on disk.

use hunch_python::{Python, PythonProject};
use hunch_system::Folders;
use std::path::PathBuf;
use tempfile::TempDir;

pub struct Tree(TempDir);

impl Tree {
    pub fn of(files: &[(&str, &str)]) -> Tree {
        let tree = Tree(tempfile::Builder::new().prefix("Práctica 1 ").tempdir().unwrap());
        files.iter().for_each(|(file, text)| tree.put(file, text));
        tree
    }

    pub fn put(&self, file: &str, content: impl AsRef<[u8]>) {
        let path = self.path(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    pub fn path(&self, file: &str) -> PathBuf {
        hunch_language::paths::canonical(self.0.path()).unwrap().join(file)
    }

    pub fn open(&self, path: &str) -> PythonProject {
        PythonProject::open(&self.path(path), None).unwrap()
    }
}

pub fn python() -> Python {
    Python::new(&Folders::from_env().unwrap())
}

#[track_caller]
pub fn assert_refused<T>(result: anyhow::Result<T>, words: &str) {
    let message = format!("{:#}", result.err().expect("a refusal"));
    assert!(message.contains(words), "{message}");
}
