//! The cards' tests under mutmut, with its default settings and one child. Nothing here is contained.

use super::outside::Rival;
use anyhow::{Context, Result, ensure};
use hunch_eval::figures::timed;
use hunch_language::Test;
use hunch_python::Interpreter;
use hunch_system::{Folders, disk};
use hunch_workspace::{Target, Workspace};
use serde::Deserialize;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Mutmut {
    python: PathBuf,
    packages: PathBuf,
}

#[derive(Deserialize)]
struct Counts {
    killed: usize,
    survived: usize,
    timeout: usize,
    total: usize,
}

impl Mutmut {
    pub fn find(folders: &Folders) -> Result<Mutmut> {
        let packages = folders.cache.join("bench/mutmut");
        ensure!(packages.is_dir(), "There is no {}. `scripts/bench` installs it.", packages.display());
        Ok(Mutmut { python: Interpreter::new(folders)?.executable(), packages })
    }

    /// None if it tested no mutant, as for a file that cannot be imported.
    pub fn run(&self, workspace: &Workspace, target: &Target, tests: &[&Test]) -> Result<Option<Rival>> {
        let (folder, frame) = (tempfile::tempdir()?, target.language.frame(target));
        let places = workspace.project.test_files(&target.file, &frame);
        let place = places.first().context("The language has no place for tests.")?;
        let saved = target.language.test_file(place, tests, &frame);
        let mut files = vec![(PathBuf::from(place), saved.text.into_bytes())];
        files.extend(saved.helpers.into_iter().map(|it| (Path::new(place).with_file_name(it.name), it.text.into())));
        files.extend(target.unit.sources.iter().map(|it| (PathBuf::from(&it.path), it.text.clone().into())));
        for file in &target.code.data_files {
            files.push((file.into(), fs::read(target.code.project.join(file))?));
        }
        for (path, content) in &files {
            disk::write(&folder.path().join(path), content)?;
        }
        let tops: BTreeSet<_> = files.iter().filter_map(|(path, _)| path.iter().next()?.to_str()).collect();
        let tops: Vec<_> = tops.into_iter().collect();
        let settings = format!(
            "[mutmut]\nsource_paths=\n  {}\nonly_mutate={}\npytest_add_cli_args_test_selection={place}\n",
            tops.join("\n  "),
            target.file
        );
        disk::write(&folder.path().join("setup.cfg"), settings)?;
        let (status, ms) = timed(|| self.command(folder.path()).args(["run", "--max-children", "1"]).status());
        if !status?.success() || !self.command(folder.path()).arg("export-cicd-stats").status()?.success() {
            return Ok(None);
        }
        let counts = fs::read(folder.path().join("mutants/mutmut-cicd-stats.json")).ok();
        let counts = counts.and_then(|text| serde_json::from_slice::<Counts>(&text).ok());
        let tested = counts.filter(|it| it.killed + it.survived + it.timeout > 0);
        Ok(tested.map(|it| Rival { killed: it.killed + it.timeout, mutants: it.total, ms }))
    }

    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.python);
        command.args(["-m", "mutmut"]).env("PYTHONPATH", &self.packages).env_remove("PYTHONDONTWRITEBYTECODE");
        command.current_dir(folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }
}
