//! A folder of student code, as its language sees it.

use crate::code::{Code, Private, Unit};
use crate::folder::customs::SourceFile;
use crate::folder::names::{named, places, version};
use crate::folder::source_folder::SourceFolder;
use crate::paths::beneath;
use crate::syntax::Outline;
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub trait Sources: Send + Sync {
    fn folder(&self) -> &SourceFolder;

    fn root(&self) -> &Path {
        &self.folder().root
    }

    /// The editor or build tool that laid it out.
    fn layout(&self) -> String;

    /// Whether the root is a place such as Downloads, whose other files have nothing to do with the code.
    fn is_loose(&self) -> bool {
        self.folder().is_loose
    }

    /// The source files, in alphabetical order.
    fn files(&self) -> Result<Vec<String>> {
        Ok(self.folder().list()?.sources)
    }

    fn relative(&self, path: &Path) -> Result<String> {
        self.folder().relative(path)
    }

    fn read(&self, file: &str) -> Result<SourceFile>;

    /// Keeps the file's encoding and line ends, and returns its new stamp.
    fn write(&self, file: &str, text: &str) -> Result<String>;

    /// Makes a source file with nothing to run in it yet, and returns its name.
    fn create(&self, file: &str) -> Result<String>;

    /// Leaves the text alone, and returns the file's new name.
    fn rename(&self, from: &str, to: &str) -> Result<String>;

    /// That of `file` if it held `text`, with each class named as the runner names it. A module counts as a class.
    fn outline(&self, file: &str, text: &str) -> Outline;

    fn libraries(&self, file: &str) -> Vec<PathBuf>;

    /// What the build that `file` belongs to can compile.
    fn dialect(&self, file: &str) -> Private;

    /// `file`, and the files that it needs.
    fn unit(&self, file: &str) -> Result<Unit>;

    /// The same, if the file held `text`.
    fn unit_with(&self, file: &str, text: String) -> Result<Unit>;

    /// The folder that a unit runs in, from the root.
    fn working_folder(&self, unit: &Unit, data_files: &[String]) -> String;

    /// Where a unit runs, with no classes yet.
    fn place(&self, unit: &Unit) -> Result<Code> {
        let data_files = self.data_files(&unit.target)?;
        let home = self.working_folder(unit, &data_files);
        Ok(Code {
            libraries: unit.libraries.clone(),
            project: self.root().join(&home),
            data_files: data_files.iter().filter_map(|file| beneath(&home, file)).map(String::from).collect(),
            ..Code::default()
        })
    }

    /// The project's test classes, or with `file` only those that use it.
    fn own_tests(&self, file: Option<&str>) -> Result<Vec<OwnTestClass>>;

    /// Where the tests of `file` could be saved without breaking the student's build, best first.
    fn test_files(&self, file: &str, frame: &Private) -> Vec<String>;

    /// In a loose project, only those that `file` and its tests name, or with "" that any source file does.
    fn data_files(&self, file: &str) -> Result<Vec<String>> {
        let customs = self.folder().customs;
        if self.is_loose() {
            let texts = texts_around(self, file)?;
            return Ok(named(self.root(), texts.iter().flat_map(|text| (customs.quoted)(text))));
        }
        let mut files = self.folder().list()?.others;
        files.retain(|file| (customs.could_be_data)(file));
        files.sort();
        Ok(files)
    }

    /// Each data file, with something that changes whenever it does.
    fn data_versions(&self) -> Result<BTreeMap<String, String>> {
        let could_be_data = self.folder().customs.could_be_data;
        let files = self.data_files("")?.into_iter().filter(|file| could_be_data(file));
        Ok(files.map(|file| (file.clone(), version(&could_be_data, self.root(), &file, None))).collect())
    }

    /// Where a data file may change or appear.
    fn data_folders(&self) -> Vec<String> {
        self.folder().folders()
    }

    /// Whether code could tell that something at `path` has changed, appeared or gone.
    fn is_data(&self, path: &str) -> bool {
        let customs = self.folder().customs;
        let is_named = || {
            let texts = texts_around(self, "").unwrap_or_default();
            let mut names = texts.iter().flat_map(|text| (customs.quoted)(text)).flat_map(places);
            names.any(|name| name.eq_ignore_ascii_case(path))
        };
        !path.is_empty() && (customs.could_be_data)(path) && (!self.is_loose() || is_named())
    }
}

fn texts_around<S: Sources + ?Sized>(sources: &S, file: &str) -> Result<Vec<String>> {
    if file.is_empty() {
        return Ok(sources.files()?.iter().filter_map(|file| sources.read(file).ok()).map(|read| read.text).collect());
    }
    let tests = sources.own_tests(Some(file))?;
    let files = tests.iter().map(|test| test.file.as_str()).chain([file]);
    Ok(files.flat_map(|file| sources.unit(file)).flat_map(|unit| unit.sources).map(|source| source.text).collect())
}

/// A test class in the project. That includes the classes that Hunch saved.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnTestClass {
    pub file: String,
    /// The full name.
    pub class: String,
    /// The tests are in the very file that they are about, as doctests are.
    pub is_inline: bool,
}
