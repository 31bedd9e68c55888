//! Writes that either happen whole or not at all, and disk errors in plain words.

use crate::platform;
use anyhow::{Result, anyhow};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

const PREFIX: &str = ".hunch-";
const RANDOM_CHARS: usize = 6;
/// On a drive with no locks, a temporary file is abandoned once nothing has been written to it for this long.
const IDLE: Duration = Duration::from_secs(60);
/// Windows's ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
const IN_USE: [i32; 2] = [32, 33];
/// They double from 10 ms, and come to two and a half seconds.
const PAUSES: u32 = 8;

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    write_with(path, |file| file.write_all(content.as_ref()))
}

/// Fills a temporary file beside `path`, then moves it into place. A link keeps its target.
/// Where the system allows it, that file has no name while it is filled, so a kill leaves nothing to [`sweep`].
pub fn write_with(path: &Path, fill: impl FnOnce(&mut fs::File) -> io::Result<()>) -> Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let attempt = || {
        let folder = target.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut names = tempfile::Builder::new();
        names.prefix(PREFIX).rand_bytes(RANDOM_CHARS);
        let (mut file, name) = match platform::nameless_file(folder) {
            Some(file) => (file, None),
            None => {
                // An ordinary `create` gives the file the user's usual permissions.
                let (file, name) = names.make_in(folder, |path| fs::File::create_new(path))?.into_parts();
                (file, Some(name))
            }
        };
        // It tells a sweep that the file is not abandoned.
        let _ = file.try_lock();
        fill(&mut file)?;
        if let Ok(old) = fs::metadata(&target) {
            file.set_permissions(old.permissions())?;
        }
        file.sync_data()?;
        let mut name = match name {
            Some(name) => name,
            // This cannot replace a file, so one that exists still takes a temporary name, for an instant.
            None if platform::name_file(&file, &target).is_ok() => return Ok(()),
            None => names.make_in(folder, |path| platform::name_file(&file, path))?.into_temp_path(),
        };
        if cfg!(windows) {
            // There a lock keeps readers out.
            drop(file);
        }
        rename(&name, &target).map(|()| name.disable_cleanup(true))
    };
    attempt().map_err(|error| explain("save", path, &error))
}

/// Replaces a file that is at `to`.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    once_free(|| fs::rename(&from, &to))
}

/// On Windows nothing can be replaced, moved or deleted while a virus scanner or OneDrive is reading it.
fn once_free(step: impl Fn() -> io::Result<()>) -> io::Result<()> {
    for pause in 0..PAUSES {
        match step() {
            Err(error) if may_be_in_use(&error) => std::thread::sleep(Duration::from_millis(10 << pause)),
            done => return done,
        }
    }
    step()
}

/// Windows also says "access denied" of a file that is in use.
fn may_be_in_use(error: &io::Error) -> bool {
    let is_in_use = error.raw_os_error().is_some_and(|code| IN_USE.contains(&code));
    cfg!(windows) && (is_in_use || error.kind() == ErrorKind::PermissionDenied)
}

/// Removes the temporary files that killed writes left in `folder`. Those of writes under way stay.
pub fn sweep(folder: &Path) {
    let is_random = |rest: &str| rest.len() == RANDOM_CHARS && rest.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_temporary = |entry: &fs::DirEntry| {
        entry.file_name().to_str().and_then(|name| name.strip_prefix(PREFIX)).is_some_and(is_random)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_temporary) {
        let idle = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_abandoned = match fs::File::open(entry.path()).map(|file| file.try_lock()) {
            Ok(Ok(())) => true,
            Ok(Err(fs::TryLockError::WouldBlock)) => false,
            _ => idle().is_some_and(|idle| idle > IDLE),
        };
        if is_abandoned {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Deletes a file or a whole folder, but never what a link leads to. One that is not there is no error.
pub fn remove(path: &Path) -> Result<()> {
    let is_folder = fs::symlink_metadata(path).is_ok_and(|about| about.is_dir());
    match once_free(|| if is_folder { fs::remove_dir_all(path) } else { fs::remove_file(path) }) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(explain("delete", path, &error)),
        _ => Ok(()),
    }
}

/// Holds an exclusive lock, shared between processes, until the file is dropped.
pub fn lock(path: &Path) -> Result<fs::File> {
    let attempt = || {
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        // Windows does not lock a file that is open only for appending.
        let file = fs::File::options().create(true).truncate(false).write(true).open(path)?;
        // Some network drives have no locks. Working without one beats not working.
        match file.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(file),
        }
    };
    attempt().map_err(|error| explain("write to", path, &error))
}

pub fn explain(verb: &str, path: &Path, error: &io::Error) -> anyhow::Error {
    let cause = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full. Free some space and try again".into(),
        _ if may_be_in_use(error) => "another program has it open, or you do not have permission there. \
                                      Close that program, or copy the project to a folder of your own"
            .into(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "you do not have permission there. Copy the project to a folder of your own".into()
        }
        ErrorKind::NotFound => "it does not exist. Check the name and the folder".into(),
        _ => error.to_string(),
    };
    anyhow!("Hunch could not {verb} {}: {cause}.", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_keeps_the_old_file_and_names_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cards.json");
        write(&path, "old").unwrap();
        let failure = write_with(&path, |file| {
            file.write_all(b"half of the n")?;
            Err(ErrorKind::StorageFull.into())
        });
        assert!(failure.unwrap_err().to_string().contains("the disk is full"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_write_under_way_has_no_file_that_a_kill_could_leave() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("A.java");
        write(&path, "old").unwrap();
        let fill = |file: &mut fs::File| {
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
            file.write_all(b"new")
        };
        write_with(&path, fill).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_a_scanner_holds_is_waited_for_and_one_held_for_good_is_kept() {
        const SHARE_READ: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("A.java");
        let hold = || {
            let mut options = fs::File::options();
            std::os::windows::fs::OpenOptionsExt::share_mode(options.read(true), SHARE_READ).open(&path).unwrap()
        };
        let hold_briefly = || {
            let held = hold();
            std::thread::spawn(move || (std::thread::sleep(Duration::from_millis(300)), drop(held)));
        };
        write(&path, "old").unwrap();
        hold_briefly();
        write(&path, "new").unwrap();

        let held = hold();
        assert!(write(&path, "newer").unwrap_err().to_string().contains("another program has it open"));
        assert_eq!(
            (fs::read_to_string(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()),
            ("new".into(), 1)
        );
        drop(held);
        hold_briefly();
        remove(&path).unwrap();
    }

    #[test]
    fn a_path_of_over_260_characters_is_written_replaced_locked_and_removed() {
        let folder = tempfile::tempdir().unwrap();
        let deep = folder.path().join(["Première année de programmation"; 10].join("/"));
        let path = deep.join("A.java");
        write(&path, "old").and_then(|()| write(&path, "new")).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        drop(lock(&deep.join("lock")).unwrap());
        remove(&deep).unwrap();
        assert!(!deep.exists());
    }

    #[test]
    fn a_sweep_takes_only_abandoned_temporary_files() {
        let folder = tempfile::tempdir().unwrap();
        let names = [".hunch-a1B2c3", ".hunch-inUse1", ".hunch-notes", ".hunch-my.txt", "A.java"];
        names.iter().for_each(|name| fs::write(folder.path().join(name), "").unwrap());
        let _writing = lock(&folder.path().join(names[1])).unwrap();
        sweep(folder.path());
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, true, true, true, true]);
    }
}
