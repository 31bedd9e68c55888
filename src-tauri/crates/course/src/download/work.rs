//! One student's files in memory, with their zip files opened.

use super::entries::{Entry, is_left_by_a_tool, is_zip, name_in, read_up_to};
use crate::archive::{Files, MOST_BYTES, MOST_FILES};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::Cursor;
use ts_rs::TS;

const MOST_NESTING: usize = 3;
const OTHER_ARCHIVES: [&str; 7] = [".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz"];

/// What became of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "why", rename_all = "camelCase")]
pub enum Fate {
    Marked,
    Test,
    Data,
    Unused,
    Receipt,
    EarlierAttempt,
    LeftByATool,
    NotRead(String),
}

#[derive(Default)]
pub struct Work {
    pub files: Files,
    /// Of all the other files.
    pub fates: BTreeMap<String, Fate>,
    bytes: u64,
    count: usize,
}

impl Fate {
    pub fn words(&self) -> String {
        match self {
            Fate::Marked => "marked".into(),
            Fate::Test => "run as the student's own test".into(),
            Fate::Data => "given to the code as data".into(),
            Fate::Unused => "not needed".into(),
            Fate::Receipt => "the platform's receipt".into(),
            Fate::EarlierAttempt => "from an earlier attempt".into(),
            Fate::LeftByATool => "left by an editor or a file manager".into(),
            Fate::NotRead(why) => format!("not read: {why}"),
        }
    }
}

/// The path as far as its first part that a tool has left, such as `.git`.
pub fn litter_in(path: &str) -> Option<String> {
    let parts: Vec<_> = path.split('/').collect();
    parts.iter().position(|part| is_left_by_a_tool(part)).map(|at| parts[..=at].join("/"))
}

pub fn why_not_opened(path: &str) -> Option<String> {
    let ending = OTHER_ARCHIVES.iter().find(|ending| path.to_lowercase().ends_with(*ending))?;
    Some(format!("Hunch cannot open a {ending} file. Unpack it, and mark again"))
}

impl Work {
    /// Each entry comes with the path by which the student knows it.
    pub(super) fn of<'a>(entries: impl Iterator<Item = (&'a str, &'a Entry)>) -> Result<Work> {
        let mut work = Work::default();
        for (path, entry) in entries {
            if work.wants(path) {
                match entry.read(work.room())? {
                    Some(bytes) => work.add(path, bytes, 0),
                    None => work.refuse(path, "it is a link or a device"),
                }
            }
        }
        Ok(work)
    }

    /// Everything in one folder.
    pub fn in_folder(folder: &std::path::Path) -> Result<Work> {
        Work::of(super::entries::list(folder)?.iter().map(|entry| (entry.path.as_str(), entry)))
    }

    pub fn refuse(&mut self, path: &str, why: &str) {
        self.fates.insert(path.into(), Fate::NotRead(why.into()));
    }

    fn room(&self) -> u64 {
        MOST_BYTES.saturating_sub(self.bytes)
    }

    fn is_full(&self) -> bool {
        self.count > MOST_FILES || self.bytes > 2 * MOST_BYTES
    }

    fn wants(&mut self, path: &str) -> bool {
        if let Some(litter) = litter_in(path) {
            self.fates.insert(litter, Fate::LeftByATool);
        } else if let Some(why) = why_not_opened(path) {
            self.refuse(path, &why);
        } else if !path.is_empty() && !path.ends_with('/') {
            self.count += 1;
            return true;
        }
        false
    }

    fn add(&mut self, path: &str, bytes: Vec<u8>, depth: usize) {
        if self.count > MOST_FILES {
            return self.refuse(path, &format!("the submission is over the limit of {MOST_FILES} files"));
        }
        if bytes.len() as u64 > self.room() {
            // One video must not cost the code its place, and a thousand must not each be unpacked.
            self.bytes +=
                if self.fates.values().any(|it| matches!(it, Fate::NotRead(_))) { MOST_BYTES / 10 } else { 0 };
            return self.refuse(path, &format!("it takes the submission over the limit of {} MB", MOST_BYTES >> 20));
        }
        if is_zip(path) {
            return self.open(path, &bytes, depth + 1);
        }
        self.bytes += bytes.len() as u64;
        // Two attachments may have one name.
        let (stem, ending) = path.rsplit_once('.').unwrap_or((path, ""));
        let mut names = [path.to_owned()].into_iter().chain((2..).map(|number| format!("{stem} ({number}).{ending}")));
        let free = names.find(|name| !self.files.contains_key(name)).unwrap_or_default();
        self.files.insert(free, bytes);
    }

    fn open(&mut self, path: &str, bytes: &[u8], depth: usize) {
        if depth > MOST_NESTING {
            return self.refuse(path, &format!("it is over the limit of {MOST_NESTING} zip files inside each other"));
        }
        if depth > 1 {
            self.bytes += bytes.len() as u64;
        }
        let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else {
            return self.refuse(path, "it is cut short, damaged, or not a zip file");
        };
        for at in 0..archive.len() {
            if self.is_full() {
                return self.refuse(
                    path,
                    &format!("the rest of it is over the limit of {MOST_FILES} files or {} MB", MOST_BYTES >> 20),
                );
            }
            let Ok((name, is_link)) = name_in(&mut archive, at) else {
                return self.refuse(path, "a part of it is damaged");
            };
            let name = format!("{path}/{name}");
            if !self.wants(&name) {
                continue;
            }
            match archive.by_index(at).ok().and_then(|entry| read_up_to(entry, self.room()).ok()) {
                _ if is_link => self.refuse(&name, "it is a link"),
                Some(bytes) => self.add(&name, bytes, depth),
                None => {
                    self.refuse(&name, "it is damaged, has a password, or is packed in a way that Hunch cannot unpack")
                }
            }
        }
    }
}
