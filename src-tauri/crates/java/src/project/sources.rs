//! Java's side of [`Sources`].

use super::JavaProject;
use crate::dialect::Frame;
use anyhow::Result;
use hunch_language::folder::source_folder::SourceFolder;
use hunch_language::{OwnTestClass, Private, SourceFile, Sources, Unit};
use std::path::PathBuf;

impl Sources for JavaProject {
    fn folder(&self) -> &SourceFolder {
        &self.folder
    }

    fn layout(&self) -> String {
        self.layout.to_string()
    }

    fn read(&self, file: &str) -> Result<SourceFile> {
        self.read(file)
    }

    fn write(&self, file: &str, text: &str) -> Result<String> {
        self.write(file, text)
    }

    fn create(&self, file: &str) -> Result<String> {
        self.create(file)
    }

    fn rename(&self, from: &str, to: &str) -> Result<String> {
        self.rename(from, to)
    }

    fn outline(&self, _: &str, text: &str) -> hunch_language::Outline {
        crate::syntax::outline(text)
    }

    fn libraries(&self, file: &str) -> Vec<PathBuf> {
        self.classpath(file)
    }

    fn dialect(&self, file: &str) -> Private {
        Private::of(&self.dialect_of(file))
    }

    fn unit(&self, file: &str) -> Result<Unit> {
        self.unit(file)
    }

    fn unit_with(&self, file: &str, text: String) -> Result<Unit> {
        self.unit_with(file, text)
    }

    fn working_folder(&self, unit: &Unit, data_files: &[String]) -> String {
        self.working_folder(unit, data_files)
    }

    fn own_tests(&self, file: Option<&str>) -> Result<Vec<OwnTestClass>> {
        self.own_tests(file)
    }

    fn test_files(&self, file: &str, frame: &Private) -> Vec<String> {
        self.test_files(file, &frame.read::<Frame>().package)
    }
}
