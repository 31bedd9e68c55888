//! The only places that a worker may write in.

use anyhow::Result;
use hunch_system::{disk, platform};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Long enough for another Hunch to lock a folder that it has just made.
const GRACE: Duration = Duration::from_secs(60);

/// All that a worker inherits: the time zone, and on Windows where the system's own libraries are.
const KEPT_VARIABLES: [&str; 4] = ["TZ", "SystemRoot", "SystemDrive", "windir"];

/// Locked while in use, so that any Hunch can tell which folders a killed one left behind.
pub struct Scratch {
    home: PathBuf,
    lock: Option<File>,
}

impl Scratch {
    pub fn new(parent: &Path) -> Result<Scratch> {
        let attempt = || {
            fs::create_dir_all(parent)?;
            let home = tempfile::Builder::new().prefix("worker-").tempdir_in(parent)?.keep();
            fs::create_dir(home.join("files"))?;
            fs::create_dir(home.join("temp"))?;
            File::create(home.join("journal"))?;
            File::create(home.join("farewell"))?;
            Ok(home)
        };
        let home = attempt().map_err(|error| disk::explain("write to", parent, &error))?;
        let lock = Some(disk::lock(&home.join("lock"))?);
        Ok(Scratch { home, lock })
    }

    /// The working folder.
    pub fn folder(&self) -> PathBuf {
        self.home.join("files")
    }

    /// The worker knows it by this name, beside the working folder.
    pub fn temp(&self) -> PathBuf {
        self.home.join("temp")
    }

    /// Where the worker lists what it has copied in.
    pub fn journal(&self) -> PathBuf {
        self.home.join("journal")
    }

    /// Where a worker that has to end itself says why.
    pub fn farewell(&self) -> PathBuf {
        self.home.join("farewell")
    }

    /// Student code starts here, and gets none of the user's environment, where there may be keys and passwords.
    pub fn isolate(&self, command: &mut Command) {
        let kept = KEPT_VARIABLES.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
        command.current_dir(self.folder()).env_clear().envs(kept);
        if cfg!(windows) {
            command.env("TEMP", self.temp()).env("TMP", self.temp());
        }
        platform::prepare(command);
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Windows cannot delete an open file.
        self.lock = None;
        remove(&self.home);
    }
}

pub fn sweep(parent: &Path) {
    sweep_after(GRACE, parent);
}

fn sweep_after(grace: Duration, parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let age = entry.metadata().and_then(|about| about.modified()).ok().and_then(|time| time.elapsed().ok());
        let unused = || File::open(entry.path().join("lock")).map_or(true, |lock| lock.try_lock().is_ok());
        if age.is_some_and(|age| age >= grace) && unused() {
            remove(&entry.path());
        }
    }
}

/// What cannot be removed now is tried again by the next sweep.
fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() {
        // Student code can take the permissions away from a folder that it made.
        if let Ok(about) = fs::metadata(folder) {
            restore(folder, &about.permissions());
        }
        let _ = fs::remove_dir_all(folder);
    }
}

fn restore(folder: &Path, permissions: &fs::Permissions) {
    let _ = fs::set_permissions(folder, permissions.clone());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            restore(&entry.path(), permissions);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_takes_only_what_nobody_holds() {
        let parent = tempfile::tempdir().unwrap();
        let held = Scratch::new(parent.path()).unwrap();
        let abandoned = parent.path().join("worker-abandoned");
        drop(disk::lock(&abandoned.join("lock")).unwrap());
        sweep(parent.path());
        assert!(abandoned.exists());
        sweep_after(Duration::ZERO, parent.path());
        assert!(held.folder().exists() && !abandoned.exists());
        drop(held);
        assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);
    }
}
