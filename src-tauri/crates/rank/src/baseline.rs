//! The sources as they were at the last run, which is what a change is measured from.

use crate::change::Change;
use crate::history::{History, key_of};
use crate::on_save::OnSave;
use anyhow::Result;
use hunch_system::{Job, disk, fingerprint};
use hunch_workspace::OwnTest;
use std::fs;

impl OnSave {
    pub fn forget_runs(&mut self) {
        (self.kept.history, self.is_dirty) = (History::default(), true);
    }

    /// Notes a run that was made elsewhere. It does not wait for another Hunch.
    pub fn note_run(&mut self, tests: &[OwnTest]) -> Result<()> {
        if self.is_busy() {
            return Ok(());
        }
        self.with_index(&Job::quiet(), |it| {
            it.kept.history.runs += 1;
            for test in tests {
                let failed = matches!(test.outcome.as_str(), "failed" | "stopped");
                it.kept.history.note(&key_of(test), test.elapsed_ms, failed);
            }
            it.set_baseline()
        })
    }

    /// From now on, changes are measured from the sources as the index has them.
    pub fn set_baseline(&mut self) -> Result<()> {
        self.kept.history.data = self.workspace.project.data_versions()?;
        let (texts, mut baseline) = (self.folder.join("texts"), self.kept.history.baseline.take().unwrap_or_default());
        baseline.retain(|path, _| self.kept.index.files.contains_key(path));
        fs::create_dir_all(&texts)?;
        for (path, file) in &self.kept.index.files {
            // A file that was saved again meanwhile keeps its older baseline.
            if let Some(read) =
                (baseline.get(path) != Some(&file.hash)).then(|| self.workspace.project.read(path).ok()).flatten()
                && fingerprint(&read.text) == file.hash
            {
                fs::write(texts.join(&file.hash), read.text).map_err(|error| disk::explain("save", &texts, &error))?;
                baseline.insert(path.clone(), file.hash.clone());
            }
        }
        let wanted: std::collections::HashSet<_> = baseline.values().map(String::as_str).collect();
        let unused =
            fs::read_dir(&texts)?.flatten().filter(|text| !wanted.contains(&*text.file_name().to_string_lossy()));
        unused.for_each(|text| drop(fs::remove_file(text.path())));
        (self.kept.history.baseline, self.is_dirty) = (Some(baseline), true);
        Ok(())
    }

    /// Since a git revision, or else since the last run. Before the first, since git's HEAD if there is one.
    pub fn change(&self, revision: Option<&str>) -> Result<Change> {
        let baseline = match (revision, &self.kept.history.baseline) {
            (Some(revision), _) => return Change::since(&self.workspace.project, revision),
            (None, None) => return Ok(Change::since(&self.workspace.project, "HEAD").unwrap_or_default()),
            (None, Some(baseline)) => baseline,
        };
        let (files, mut change) = (&self.kept.index.files, Change::default());
        for path in files.keys().chain(baseline.keys().filter(|path| !files.contains_key(*path))) {
            if baseline.get(path) != files.get(path).map(|file| &file.hash) {
                let old =
                    baseline.get(path).and_then(|hash| fs::read_to_string(self.folder.join("texts").join(hash)).ok());
                change.add(
                    &self.workspace.project,
                    path,
                    &old.unwrap_or_default(),
                    &self.workspace.project.read(path).map(|read| read.text).unwrap_or_default(),
                );
            }
        }
        let (before, now) = (&self.kept.history.data, self.workspace.project.data_versions()?);
        let data = now.keys().chain(before.keys().filter(|file| !now.contains_key(*file)));
        change.files.extend(data.filter(|file| before.get(*file) != now.get(*file)).cloned());
        Ok(change)
    }
}
