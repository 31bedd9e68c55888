//! The crate through its public interface, on small projects and with the real JVM.

mod encodings;
mod layouts;
mod problems;
mod render;
mod rewrite;
mod running;
mod syntax;
mod units;

use hunch_java::{JavaProject, Jvm};
use hunch_system::Folders;
use tempfile::TempDir;

fn jvm() -> Jvm {
    Jvm::new(&Folders::from_env().unwrap()).unwrap()
}

struct Tree(TempDir);

impl Tree {
    fn of(files: &[(&str, &str)]) -> Tree {
        let tree = Tree(tempfile::Builder::new().prefix("Práctica 1 ").tempdir().unwrap());
        files.iter().for_each(|(file, text)| tree.put(file, text));
        tree
    }

    fn put(&self, file: &str, content: impl AsRef<[u8]>) {
        let path = self.path(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    fn path(&self, file: &str) -> std::path::PathBuf {
        hunch_language::paths::canonical(self.0.path()).unwrap().join(file)
    }

    fn open(&self, path: &str) -> JavaProject {
        JavaProject::open(&self.path(path), None).unwrap()
    }
}

#[track_caller]
fn assert_refused<T>(result: anyhow::Result<T>, words: &str) {
    let message = format!("{:#}", result.err().expect("a refusal"));
    assert!(message.contains(words), "{message}");
}
