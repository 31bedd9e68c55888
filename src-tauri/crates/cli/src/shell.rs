//! What every command is given.

use anyhow::{Result, bail};
use hunch_app::Hunch;
use hunch_workspace::Workspace;
use std::path::{Path, PathBuf};

pub struct Shell {
    pub hunch: Hunch,
    /// From `--project`.
    pub project: Option<PathBuf>,
    pub json: bool,
}

impl Shell {
    pub fn workspace_of(&self, path: &Path) -> Result<Workspace> {
        self.hunch.open(path, self.project.as_deref())
    }

    /// A source file's workspace, and its name there.
    pub fn locate(&self, file: &Path) -> Result<(Workspace, String)> {
        if file.is_dir() {
            let languages = self.hunch.languages.all().iter();
            let endings: Vec<_> = languages.map(|language| format!(".{}", language.words().ending)).collect();
            bail!("{} is a folder. Name one of the {} files in it.", file.display(), endings.join(" or "));
        }
        let workspace = self.workspace_of(file)?;
        let name = workspace.project.relative(file)?;
        Ok((workspace, name))
    }
}
