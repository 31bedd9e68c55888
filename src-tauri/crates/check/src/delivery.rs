//! Brings into the project what a program that the student ran has done to files. See docs/containment.md.

use anyhow::{Result, ensure};
use hunch_language::{Code, FileWrite, Project, WriteKind};
use hunch_system::{disk, fingerprint};
use hunch_workspace::history::{self, Cause};
use serde::Serialize;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use ts_rs::TS;

const MOST_CHANGES: usize = 10_000;
const CHANGED_MEANWHILE: &str = "It was also changed while the program ran. That version is in its history.";

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WrittenFile {
    pub file: String,
    pub change: FileChange,
    /// Why it was refused.
    pub problem: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FileChange {
    Created,
    Replaced,
    Deleted,
    Refused,
}

pub struct Delivery<'a> {
    project: &'a Project,
    /// The program's working folder, from the project's root.
    home: PathBuf,
    is_loose: bool,
    /// Each file that was changed, and whether it was there before the run.
    changed: BTreeMap<String, (bool, WrittenFile)>,
    refused: BTreeMap<String, String>,
    made_folders: HashSet<String>,
    is_over_limit: bool,
}

impl<'a> Delivery<'a> {
    pub fn new(project: &'a Project, code: &Code) -> Delivery<'a> {
        let home = code.project.strip_prefix(&project.root).map(PathBuf::from).unwrap_or_default();
        let (changed, refused, made_folders) = Default::default();
        Delivery { project, home, is_loose: code.is_loose(), changed, refused, made_folders, is_over_limit: false }
    }

    /// Whether the project has it now.
    pub fn keep(&mut self, write: FileWrite) -> bool {
        let parts = self.home.iter().map(|part| part.to_string_lossy()).chain([write.name.into()]);
        let file = parts.collect::<Vec<_>>().join("/");
        let count = self.changed.len() + self.refused.len() + self.made_folders.len();
        if count >= MOST_CHANGES && !self.changed.contains_key(&file) {
            if !std::mem::replace(&mut self.is_over_limit, true) {
                let problem = "Hunch keeps up to 10,000 files from one run, so this and the rest were not kept.";
                self.refused.insert(file, problem.into());
            }
            return false;
        }
        let kept = self.apply(&file, write);
        match &kept {
            Ok(()) => self.refused.remove(&file),
            Err(cause) => self.refused.insert(file, cause.to_string()),
        };
        kept.is_ok()
    }

    pub fn into_files(self) -> Vec<WrittenFile> {
        let Delivery { changed, refused, .. } = self;
        let is_news = |(existed, written): &(bool, WrittenFile)| {
            (*existed || written.change != FileChange::Deleted) && !refused.contains_key(&written.file)
        };
        let kept: Vec<_> = changed.into_values().filter(is_news).map(|(_, written)| written).collect();
        let refusal = |(file, problem)| WrittenFile { file, change: FileChange::Refused, problem: Some(problem) };
        refused.into_iter().map(refusal).chain(kept).collect()
    }

    fn apply(&mut self, file: &str, write: FileWrite) -> Result<()> {
        self.check_way(file)?;
        let path = self.project.root.join(file);
        let bytes = match write.kind {
            WriteKind::MadeFolder if path.is_dir() => return Ok(()),
            WriteKind::MadeFolder => {
                fs::create_dir_all(&path).map_err(|error| disk::explain("make", &path, &error))?;
                self.made_folders.insert(file.into());
                return Ok(());
            }
            WriteKind::DeletedFolder => {
                // It stays if it holds something that the program never saw.
                let _ = fs::remove_dir(&path);
                return Ok(());
            }
            WriteKind::Deleted => None,
            WriteKind::Wrote(bytes) => Some(bytes?),
        };
        let old = fs::metadata(&path).ok().filter(|about| about.is_file());
        if let Some(old) = &old {
            ensure!(!old.permissions().readonly(), "It is read-only. Allow changes to it, or use another name.");
            ensure!(
                !self.is_loose || write.before.is_some(),
                "A file of that name is there already, and is not part of your project. Use another name."
            );
        }
        let old = old.and_then(|_| fs::read(&path).ok());
        let is_conflict = old.as_ref().is_some_and(|old| {
            Some(old) != bytes.as_ref() && write.before.is_none_or(|before| fingerprint(old) != before)
        });
        match &bytes {
            Some(bytes) => history::write(self.project, file, bytes, Cause::Run)?,
            None => history::delete(self.project, file, Cause::Run)?,
        }
        let blank = WrittenFile { file: file.into(), change: FileChange::Created, problem: None };
        let (existed, written) = self.changed.entry(file.into()).or_insert((old.is_some(), blank));
        written.change = match (&bytes, *existed) {
            (None, _) => FileChange::Deleted,
            (Some(_), true) => FileChange::Replaced,
            (Some(_), false) => FileChange::Created,
        };
        if is_conflict {
            written.problem = Some(CHANGED_MEANWHILE.into());
        }
        Ok(())
    }

    /// The guard has refused most of this already, but code can get past the guard.
    fn check_way(&self, file: &str) -> Result<()> {
        let mut path = self.project.root.clone();
        for part in Path::new(file) {
            path.push(part);
            ensure!(
                !path.is_symlink(),
                "{} is a link, and Hunch does not write through links. Use another name.",
                part.display()
            );
            // Windows knows a folder by a short name too.
            let real = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
            ensure!(
                !real.file_name().is_some_and(|name| [".hunch", ".git"].iter().any(|it| name.eq_ignore_ascii_case(it))),
                "It is in a folder that Hunch or Git keeps for itself. Use another name."
            );
        }
        let top = file.split('/').next().unwrap_or(file);
        let is_others = top != "test" && !self.made_folders.contains(top) && self.project.root.join(top).is_dir();
        ensure!(
            !self.is_loose || !top.starts_with('.') && !is_others,
            "Your code lies in a folder that holds other things too, so it may not change hidden files or other \
             folders there. Move it to a folder of its own."
        );
        Ok(())
    }
}
