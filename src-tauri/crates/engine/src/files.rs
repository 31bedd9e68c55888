//! Opening a project, and what the editor does to its files.

use crate::history::{self, Cause};
use crate::{Engine, FileView, Opened, Saved, samples, state};
use anyhow::Result;
use hunch_java::Project;
use hunch_system::disk;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;
use walkdir::WalkDir;

impl Engine {
    /// `path` is a Java file or a folder.
    pub fn open_path(&self, path: &Path) -> Result<(Project, Opened)> {
        let project = Project::open(path, None)?;
        let files = project.files()?;
        self.enter(&project);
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
        let cause = if stamp.is_some() { Cause::Edit } else { Cause::Conflict };
        Ok(Saved::Saved { stamp: history::write_text(project, file, text, cause)? })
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

/// Removes the temporary files of writes that were killed. It keeps to where Hunch writes, since the root may be a home folder.
pub(crate) fn sweep(project: &Project) {
    let files = project.files().unwrap_or_default();
    let folders: BTreeSet<_> = files.iter().flat_map(|file| Path::new(file).ancestors().skip(1)).collect();
    let is_ours = |part: &OsStr| part == ".hunch" || part.to_str().is_some_and(is_test_folder);
    let is_visited = |entry: &walkdir::DirEntry| {
        let inside = entry.path().strip_prefix(&project.root).unwrap_or(entry.path());
        entry.file_type().is_dir() && (entry.depth() == 0 || folders.contains(inside) || inside.iter().any(is_ours))
    };
    WalkDir::new(&project.root).into_iter().filter_entry(is_visited).flatten().for_each(|it| disk::sweep(it.path()));
}

fn is_test_folder(name: &str) -> bool {
    matches!(name, "test" | "tests" | "hunch-tests")
}

/// A file in a test folder, or named as a test.
pub fn looks_like_a_test(file: &str) -> bool {
    let in_test_folder = file.rsplit('/').skip(1).any(is_test_folder);
    in_test_folder || (stem(file).ends_with("Test") && stem(file) != "Test")
}

pub(crate) fn stem(file: &str) -> &str {
    let name = file.rsplit('/').next().unwrap_or(file);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
