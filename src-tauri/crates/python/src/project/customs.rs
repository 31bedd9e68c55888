//! Which of a folder's files are Python's.

use crate::syntax::files::could_be_data;
use hunch_language::folder::customs::Customs;
use std::path::Path;
use walkdir::DirEntry;

pub static CUSTOMS: Customs = Customs {
    language: "Python",
    ending: ".py",
    compiled_ending: ".pyc",
    example: "main.py",
    pieces: "modules",
    is_skipped,
    is_related: |folder| folder.ends_with("tests") || folder.join("__init__.py").is_file(),
    could_be_data,
    quoted,
};

fn is_skipped(entry: &DirEntry, _: &Path) -> bool {
    let (name, path) = (entry.file_name().to_string_lossy(), entry.path());
    let is_built = || ["pyproject.toml", "setup.py"].iter().any(|file| path.with_file_name(file).exists());
    entry.file_type().is_dir()
        && match &*name {
            "site-packages" | "__pypackages__" => true,
            "htmlcov" => path.join("status.json").exists(),
            "build" | "dist" => is_built() && !path.join("__init__.py").exists(),
            // One whose `pyvenv.cfg` was lost, as when it is copied or zipped.
            "venv" | "env" => ["Scripts", "bin"].iter().any(|folder| path.join(folder).join("activate").exists()),
            name => name.ends_with(".egg-info"),
        }
}

/// Every string literal, and what lies between two of them, which names no file.
pub fn quoted(text: &str) -> Vec<&str> {
    let pieces = ['"', '\''].into_iter().flat_map(|mark| text.split(mark).skip(1));
    pieces.filter(|piece| !piece.contains('\n')).collect()
}
