//! Python's side of [`Sources`].

use crate::project::python_project::PythonProject;
use crate::project::{environment, layout, unit};
use crate::syntax::outline::outline_in;
use anyhow::Result;
use hunch_language::folder::source_folder::SourceFolder;
use hunch_language::{Outline, OwnTestClass, Private, SourceFile, Sources, Unit};
use std::path::PathBuf;

impl Sources for PythonProject {
    fn folder(&self) -> &SourceFolder {
        &self.folder
    }

    fn layout(&self) -> String {
        layout::of(&self.folder.root).filter(|_| !self.folder.is_loose).unwrap_or("Loose files").into()
    }

    fn files(&self) -> Result<Vec<String>> {
        self.source_files()
    }

    fn read(&self, file: &str) -> Result<SourceFile> {
        self.decode(file).map(SourceFile::of)
    }

    fn write(&self, file: &str, text: &str) -> Result<String> {
        self.save(file, text)
    }

    fn create(&self, file: &str) -> Result<String> {
        let file = self.unused_name(file)?;
        self.save(&file, "").map(|_| file)
    }

    fn rename(&self, from: &str, to: &str) -> Result<String> {
        let to = self.unused_name(to)?;
        self.folder.rename(from, &to).map(|()| to)
    }

    fn outline(&self, file: &str, text: &str) -> Outline {
        outline_in(&self.module_name(file, text), text)
    }

    fn libraries(&self, file: &str) -> Vec<PathBuf> {
        environment::packages(&self.folder.root, file)
    }

    fn dialect(&self, _: &str) -> Private {
        Private::default()
    }

    fn unit(&self, file: &str) -> Result<Unit> {
        self.unit_of(file, self.read(file)?.text)
    }

    fn unit_with(&self, file: &str, text: String) -> Result<Unit> {
        self.unit_of(file, text)
    }

    fn working_folder(&self, unit: &Unit, data_files: &[String]) -> String {
        unit::home(unit, data_files)
    }

    fn own_tests(&self, file: Option<&str>) -> Result<Vec<OwnTestClass>> {
        self.test_modules(file)
    }

    fn test_files(&self, file: &str, _: &Private) -> Vec<String> {
        self.test_places(file)
    }
}
