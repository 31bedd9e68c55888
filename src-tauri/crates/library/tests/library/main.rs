//! The library with the real LanceDB, embedding model, JVM and Python.

mod built_in;
mod own;
mod similar;

use hunch_java::Java;
use hunch_language::{Language, Languages};
use hunch_library::Library;
use hunch_model::Store;
use hunch_python::Python;
use hunch_system::Folders;
use hunch_workspace::Workspace;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| {
    let folders = folders(&scratch("data"));
    Languages::new(Arc::new(Java::new(&folders)), [Arc::new(Python::new(&folders)) as Arc<dyn Language>])
});

fn models() -> Store {
    Store::new(folders(&scratch("data")), None)
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("library-{name}"))
}

fn folders(data: &Path) -> Folders {
    Folders { data: data.into(), ..Folders::from_env().unwrap() }
}

fn library(data: &Path) -> Library {
    Library::new(&folders(data), &LANGUAGES, &models())
}

fn workspace(folder: &Path, file: &str, code: &str) -> Workspace {
    hunch_system::disk::write(&folder.join(file), code).unwrap();
    Workspace::new(LANGUAGES.open(folder, Some(folder)).unwrap(), &folders(&scratch("data")))
}
