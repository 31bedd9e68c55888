//! Opening a project, and what the editor does to its files.

use crate::{Engine, FileView, Opened, Saved, samples, state};
use anyhow::Result;
use hunch_java::Project;
use std::path::Path;

impl Engine {
    /// `path` is a Java file or a folder.
    pub fn open_path(&self, path: &Path) -> Result<(Project, Opened)> {
        let project = Project::open(path, None)?;
        let files = project.files()?;
        let selected = match path.is_dir() {
            true => files.iter().find(|file| !looks_like_a_test(file)).or(files.first()).cloned(),
            false => Some(project.relative(path)?),
        };
        let opened = Opened {
            root: project.root.display().to_string(),
            name: project.root.file_name().unwrap_or(project.root.as_os_str()).to_string_lossy().into(),
            layout: project.layout.to_string(),
            suggestions: samples::suggestions(self.folders(), &project.root),
            files,
            selected,
        };
        Ok((project, opened))
    }

    pub fn list_files(&self, project: &Project) -> Result<Vec<String>> {
        project.files()
    }

    pub fn open_file(&self, project: &Project, file: &str) -> Result<FileView> {
        let read = project.read(file)?;
        Ok(FileView {
            file: file.into(),
            text: read.text,
            encoding: read.encoding,
            line_ends: read.line_ends,
            stamp: read.stamp,
        })
    }

    /// With no `stamp`, it overwrites a file that changed on disk.
    pub fn save_file(&self, project: &Project, file: &str, text: &str, stamp: Option<&str>) -> Result<Saved> {
        if let Some(stamp) = stamp
            && !project.read(file).is_ok_and(|now| now.stamp == stamp)
        {
            return Ok(Saved::Conflict);
        }
        Ok(Saved::Saved { stamp: project.write(file, text)? })
    }

    pub fn create_file(&self, project: &Project, file: &str) -> Result<FileView> {
        self.open_file(project, &project.create(file)?)
    }

    pub fn rename_file(&self, project: &Project, from: &str, to: &str) -> Result<FileView> {
        let to = project.rename(from, to)?;
        state::follow(project, from, &to)?;
        self.open_file(project, &to)
    }
}

/// A file in a test folder, or named as a test.
pub fn looks_like_a_test(file: &str) -> bool {
    let in_test_folder = file.rsplit('/').skip(1).any(|folder| matches!(folder, "test" | "tests" | "hunch-tests"));
    in_test_folder || (stem(file).ends_with("Test") && stem(file) != "Test")
}

pub(crate) fn stem(file: &str) -> &str {
    let name = file.rsplit('/').next().unwrap_or(file);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
