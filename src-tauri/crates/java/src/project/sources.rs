//! Java's side of [`Sources`].

use super::JavaProject;
use crate::dialect::Frame;
use anyhow::Result;
use hunch_language::{Code, OwnTestClass, Private, SourceFile, Sources, Unit};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

impl Sources for JavaProject {
    fn root(&self) -> &Path {
        &self.root
    }

    fn layout(&self) -> String {
        self.layout.to_string()
    }

    fn is_loose(&self) -> bool {
        self.shallow
    }

    fn files(&self) -> Result<Vec<String>> {
        self.files()
    }

    fn relative(&self, path: &Path) -> Result<String> {
        self.relative(path)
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

    fn place(&self, unit: &Unit) -> Result<Code> {
        self.place(unit)
    }

    fn own_tests(&self, file: Option<&str>) -> Result<Vec<OwnTestClass>> {
        self.own_tests(file)
    }

    fn test_files(&self, file: &str, frame: &Private) -> Vec<String> {
        self.test_files(file, &frame.read::<Frame>().package)
    }

    fn data_files(&self, file: &str) -> Result<Vec<String>> {
        self.data_files(file)
    }

    fn data_versions(&self) -> Result<BTreeMap<String, String>> {
        self.data_versions()
    }

    fn data_folders(&self) -> Vec<String> {
        self.data_folders()
    }

    fn is_data(&self, path: &str) -> bool {
        self.is_data(path)
    }
}
