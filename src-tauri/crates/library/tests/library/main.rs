//! The library with the real LanceDB, embedding model and JVM.

mod built_in;
mod own;
mod similar;

use hunch_engine::Engine;
use hunch_java::Project;
use hunch_library::Library;
use hunch_system::Folders;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::new(folders(&scratch("data")), None, "no-model".into()));

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("library-{name}"))
}

fn folders(data: &Path) -> Folders {
    Folders { data: data.into(), ..Folders::from_env().unwrap() }
}

fn library(data: &Path) -> Library {
    Library::at(folders(data), ENGINE.store().clone())
}

fn project(folder: &Path, file: &str, code: &str) -> Project {
    hunch_system::disk::write(&folder.join(file), code).unwrap();
    Project::open(folder, Some(folder)).unwrap()
}
