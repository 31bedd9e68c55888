//! A project's root, and changing the files beneath it.

use crate::folder::customs::{Customs, MAX_FILE_BYTES};
use crate::paths::{canonical, is_shared, slashed};
use anyhow::{Context, Result, anyhow, ensure};
use hunch_system::text::{self, Format};
use hunch_system::{disk, fingerprint};
use std::fs;
use std::path::{Component, Path, PathBuf};

#[derive(Clone)]
pub struct SourceFolder {
    pub root: PathBuf,
    /// The root is a place such as Downloads, whose other files have nothing to do with the code.
    pub is_loose: bool,
    pub customs: &'static Customs,
}

impl SourceFolder {
    /// `path` is a source file or a folder. With no `root`, `find_root` is given that path in full.
    pub fn open(
        customs: &'static Customs,
        path: &Path,
        root: Option<&Path>,
        find_root: impl FnOnce(&Path) -> Result<PathBuf>,
    ) -> Result<SourceFolder> {
        let path = customs.resolve(path)?;
        let root = root.map_or_else(|| find_root(&path), |root| customs.resolve(root))?;
        ensure!(root.is_dir(), "{} is not a folder. A project is the folder that holds your code.", root.display());
        let folder = SourceFolder { is_loose: is_shared(&root), root, customs };
        folder.relative(&path)?;
        Ok(folder)
    }

    pub fn relative(&self, path: &Path) -> Result<String> {
        let path = self.customs.resolve(path)?;
        path.strip_prefix(&self.root).ok().and_then(slashed).with_context(|| {
            format!("{} is not inside {}. Open the folder that holds it.", path.display(), self.root.display())
        })
    }

    pub fn path(&self, file: &str) -> Result<PathBuf> {
        let is_plain = !file.is_empty() && Path::new(file).components().all(|it| matches!(it, Component::Normal(_)));
        ensure!(is_plain, "\"{file}\" is not a file inside the project. Use a name like {}.", self.customs.example);
        Ok(self.root.join(file))
    }

    /// Returns the file's new stamp.
    pub fn write(&self, file: &str, text: &str, format: &Format) -> Result<String> {
        let bytes = text::encode(text, format).map_err(|cause| anyhow!("Hunch did not save {file}: {cause}"))?;
        ensure!(
            bytes.len() as u64 <= MAX_FILE_BYTES,
            "Hunch did not save {file}: it would be over the limit of 1 MB. Split it into smaller {}.",
            self.customs.pieces
        );
        disk::write(&self.path(file)?, &bytes)?;
        Ok(fingerprint(bytes))
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<()> {
        let (old, new) = (self.path(from)?, self.path(to)?);
        fs::symlink_metadata(&old)
            .and_then(|_| fs::create_dir_all(new.parent().unwrap_or(&self.root)))
            .and_then(|()| disk::rename(&old, &new))
            .map_err(|error| disk::explain("rename", &old, &error))
    }

    /// What the user typed, as the name of a new source file. `check` has the language's own rules for one.
    pub fn unused_name(&self, name: &str, check: impl FnOnce(&str) -> Result<()>) -> Result<String> {
        let (name, ending) = (name.trim().replace('\\', "/"), self.customs.ending);
        let bare = if self.customs.is_source(&name) { &name[..name.len() - ending.len()] } else { &name };
        let file = format!("{bare}{ending}");
        let path = self.path(&file)?;
        check(&file)?;
        // A folder on the way could be a link to somewhere else.
        let existing = path.ancestors().skip(1).find_map(|folder| canonical(folder).ok());
        ensure!(
            existing.is_some_and(|folder| folder.starts_with(&self.root)),
            "{file} would be outside the project. Choose a folder inside it."
        );
        ensure!(fs::symlink_metadata(&path).is_err(), "There is already a file called {file}. Choose another name.");
        Ok(file)
    }
}
