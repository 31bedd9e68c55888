//! An open project, and what is known of each of its files.

use crate::project::customs::CUSTOMS;
use crate::project::scan::Scan;
use crate::project::{encoding, root};
use crate::render::HELPER_NAME;
use anyhow::Result;
use hunch_language::folder::index::Index;
use hunch_language::folder::source_folder::SourceFolder;
use hunch_language::paths::file_name;
use hunch_system::text::Decoded;
use std::path::Path;
use std::sync::{Arc, OnceLock};

pub struct PythonProject {
    pub(super) folder: SourceFolder,
    pub(super) index: Index<Known>,
}

pub(super) struct Known {
    pub file: String,
    /// None if it cannot be read.
    pub text: Option<String>,
    scan: OnceLock<Scan>,
}

impl Known {
    pub fn new(file: &str, text: Option<String>) -> Known {
        Known { file: file.into(), text, scan: OnceLock::new() }
    }

    /// Much quicker than a scan, which most of a large project's files never need.
    pub fn mentions(&self, word: &str) -> bool {
        self.text.as_ref().is_some_and(|text| text.contains(word))
    }

    pub fn scan(&self) -> &Scan {
        self.scan.get_or_init(|| Scan::of(&self.file, self.text.as_deref().unwrap_or_default()))
    }
}

impl PythonProject {
    /// `path` is a Python file or a folder.
    pub fn open(path: &Path, root: Option<&Path>) -> Result<PythonProject> {
        let folder = SourceFolder::open(&CUSTOMS, path, root, |path| match path.is_dir() {
            true => Ok(root::of_folder(path)),
            false => Ok(root::of_file(path, &Scan::of("", &CUSTOMS.read(path, encoding::decode)?.0.text))),
        })?;
        Ok(PythonProject { folder, index: Index::default() })
    }

    pub(super) fn decode(&self, file: &str) -> Result<(Decoded, String)> {
        CUSTOMS.read(&self.folder.path(file)?, encoding::decode)
    }

    /// Without Hunch's helper, which is neither code nor a test.
    pub(super) fn source_files(&self) -> Result<Vec<String>> {
        let mut files = self.folder.list()?.sources;
        files.retain(|file| file_name(file) != HELPER_NAME);
        Ok(files)
    }

    pub(super) fn known(&self) -> Result<Vec<Arc<Known>>> {
        let know = |file| Known::new(file, self.decode(file).ok().map(|(decoded, _)| decoded.text));
        Ok(self.index.refresh(&self.folder.root, &self.source_files()?, know))
    }
}
