//! A student's computer: a project, settings of its own, and the real `hunch`.

pub mod processes;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const HUNCH: &str = env!("CARGO_BIN_EXE_hunch");
pub const FACTORIAL: &str = include_str!("../../../datasets/samples/factorial/Factorial.java");
pub const BELIEF: &str = "i think 5 should give 100";

/// Two methods that the same words fit.
pub const TWINS: &str = "public class Twins {
  static int doubled(int n) { return 2 * n; }
  static int squared(int n) { return n * n; }
}";

pub const TICKET: &str = "public class Ticket {
  static int price(int age) {
    if (age < 12) {
      return 5;
    }
    return 9;
  }
}";

pub struct Desk {
    home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Desk {
        // The model takes every core, and would make another test's code look like an endless loop.
        static TURN: Mutex<()> = Mutex::new(());
        let home = tempfile::Builder::new().prefix("hunch-test-").tempdir().unwrap();
        let desk = Desk { home, _turn: hunch_system::lock(&TURN) };
        fs::create_dir(desk.path("")).unwrap();
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    /// With a cache that shares only Java, Python and the models, so that all else in it is this test's.
    /// The system's folders for temporary files and for programs' data are the test's own too.
    pub fn with_own_cache(self) -> Desk {
        let (shared, own) = (hunch_system::Folders::from_env().unwrap().cache, self.home.path().join("cache"));
        fs::create_dir(&own).unwrap();
        fs::create_dir(self.home.path().join("system")).unwrap();
        for name in ["jdk", "jars", "runner", "python", "models", "adapters", "recordings", "library"] {
            if shared.join(name).exists() {
                hunch_system::platform::link_folder(&shared.join(name), &own.join(name)).unwrap();
            }
        }
        self
    }

    /// The files that hold these words, in any folder of this computer's.
    pub fn holding(&self, words: &str) -> Vec<String> {
        let wide: Vec<_> = words.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let (mut folders, mut found) = (vec![self.home.path().to_owned()], Vec::new());
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    folders.push(entry.path());
                }
                let bytes = fs::read(entry.path()).unwrap_or_default();
                if [words.as_bytes(), &wide].iter().any(|it| bytes.windows(it.len()).any(|part| part == *it)) {
                    found.push(entry.path().strip_prefix(self.home.path()).unwrap().display().to_string());
                }
            }
        }
        found.sort();
        found
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join("homework").join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Runs in the project, with no display and no keyboard.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env("HUNCH_DATA", self.home.path().join("data")).stdin(Stdio::null());
        if self.home.path().join("cache").exists() {
            command.env("HUNCH_CACHE", self.home.path().join("cache"));
            command.envs(
                ["TMPDIR", "XDG_CACHE_HOME", "XDG_DATA_HOME"].map(|name| (name, self.home.path().join("system"))),
            );
        }
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("CLICOLOR_FORCE");
        command
    }
}

/// Generous, because it is there to end a hang and not to time anything.
pub const PATIENCE: Duration = Duration::from_secs(240);

pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(found) = attempt() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    None
}
