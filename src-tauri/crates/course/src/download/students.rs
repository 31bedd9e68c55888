//! Whose each file of a download is.

use super::entries::{self, Entry, is_left_by_a_tool, is_zip};
use super::platform::{Label, Platform, on_receipt};
use super::work::{Fate, Work, litter_in, why_not_opened};
use crate::home::Home;
use crate::pack::Pack;
use anyhow::{Result, ensure};
use hunch_system::text::decode_text;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

/// A folder with this file in it is one that Hunch wrote.
pub const REPORT_SIGN: &str = "class-summary.html";
const PROJECT_FOLDERS: [&str; 7] = ["src", "test", "tests", "lib", "bin", "out", "target"];

pub struct Download {
    pub platform: Option<Platform>,
    pub submissions: Vec<Submission>,
    /// What is no student's.
    pub others: BTreeMap<String, Fate>,
}

#[derive(Default)]
pub struct Submission {
    /// No other in the download has it.
    pub key: String,
    pub name: String,
    pub id: Option<String>,
    pub is_late: bool,
    /// The files of each attempt, by its date, with the paths by which the student knows them.
    attempts: BTreeMap<String, Vec<(String, Entry)>>,
    receipts: Vec<String>,
}

/// A path's first part that a platform has named, with the folder before it and the path after it.
fn labelled(path: &str) -> Option<(&str, Label, &str)> {
    let mut start = 0;
    for part in path.split('/').take_while(|part| !is_left_by_a_tool(part) || part.ends_with(".class")) {
        if let Some(label) = Label::of(part) {
            return Some((&path[..start], label, &path[start + part.len()..]));
        }
        start += part.len() + 1;
    }
    None
}

/// The folders that hold what a platform has named. Canvas's names are so plain that a person may chance on one.
fn platform_folders(entries: &[Entry]) -> HashSet<String> {
    let (mut sure, mut by_folder) = (HashSet::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for (folder, label, after) in entries.iter().filter_map(|entry| labelled(&entry.path)) {
        match label.platform {
            Platform::Canvas => drop(by_folder.entry(folder).or_default().insert((
                label.id,
                label.attachment,
                label.rest,
                after.is_empty(),
            ))),
            _ => drop(sure.insert(folder.to_owned())),
        }
    }
    for (folder, files) in by_folder {
        let numbers: HashSet<_> = files.iter().map(|(id, attachment, ..)| (id, attachment)).collect();
        let names: HashSet<_> =
            files.iter().map(|(id, attachment, rest, _)| (id, attachment, rest.split('.').next())).collect();
        let ids: HashSet<_> = files.iter().map(|file| &file.0).collect();
        let is_all = entries.iter().all(|entry| entry.path.starts_with(folder) || litter_in(&entry.path).is_some());
        if numbers.len() == names.len() && files.iter().any(|file| file.3) && (ids.len() > 1 || is_all) {
            sure.insert(folder.into());
        }
    }
    sure
}

/// A platform's zip file may lie in the folder that was named, still packed.
fn with_downloads_opened(entries: Vec<Entry>) -> Vec<Entry> {
    let opened = |entry: Entry| {
        let is_unnamed = !entry.path.contains('/') && Label::of(&entry.path).is_none();
        let inside = is_unnamed.then(|| entry.inside()).flatten();
        inside.filter(|inside| !platform_folders(inside).is_empty()).unwrap_or_else(|| vec![entry])
    };
    entries.into_iter().flat_map(opened).collect()
}

/// Zipping a folder of students puts that folder around them.
fn wrapper(entries: &[Entry], pack: &Pack) -> Option<String> {
    let paths = entries.iter().map(|entry| &entry.path).filter(|path| litter_in(path).is_none());
    let split: Vec<_> = paths.map(|path| path.split_once('/')).collect::<Option<_>>()?;
    let inner: BTreeSet<_> =
        split.iter().map(|(_, rest)| rest.split_inclusive('/').next().unwrap_or_default()).collect();
    let is_student = |name: &&&str| {
        let is_part = PROJECT_FOLDERS.contains(&name.trim_end_matches('/'));
        (name.ends_with('/') || is_zip(name))
            && !is_part
            && !matches!(Home::of(&format!("{name}/"), &pack.exercises), Some(Home::Named(_)))
    };
    let outer = split.first()?.0;
    (split.iter().all(|it| it.0 == outer) && inner.iter().filter(is_student).count() > 1).then(|| format!("{outer}/"))
}

impl Download {
    pub fn open(path: &Path, pack: &Pack) -> Result<Download> {
        let entries = with_downloads_opened(entries::list(path)?);
        let mut folders = platform_folders(&entries);
        let named = folders.clone();
        folders.extend(wrapper(&entries, pack).filter(|_| !path.is_dir() && named.is_empty()));
        let reports: Vec<_> =
            entries.iter().filter_map(|it| it.path.strip_suffix(REPORT_SIGN).map(String::from)).collect();
        let mut download = Download { platform: None, submissions: Vec::new(), others: BTreeMap::new() };
        let mut found = BTreeMap::<String, Submission>::new();
        for entry in entries {
            let path = entry.path.clone();
            if let Some((_, label, after)) = labelled(&path).filter(|(folder, ..)| named.contains(*folder)) {
                download.platform = download.platform.or(Some(label.platform));
                found.entry(label.submission.clone()).or_default().add_labelled(label, after, entry)?;
                continue;
            }
            let inner = folders.iter().filter_map(|folder| path.strip_prefix(folder)).min_by_key(|rest| rest.len());
            let inner = inner.unwrap_or(&path);
            let (top, rest) = inner.split_once('/').unwrap_or((inner, inner));
            let whole_top = format!("{}{top}", &path[..path.len() - inner.len()]);
            let is_work = inner.contains('/') || is_zip(top) || pack.language().is_handed_in_source(top);
            let fate = match why_not_opened(top) {
                _ if is_left_by_a_tool(top) => Fate::LeftByATool,
                _ if reports.contains(&format!("{whole_top}/")) => Fate::NotRead("it is a report by Hunch".into()),
                _ if is_work => {
                    let submission = found.entry(top.into()).or_default();
                    let name = if inner.contains('/') { top } else { hunch_language::paths::stem(top) };
                    submission.name = name.into();
                    submission.attempts.entry(String::new()).or_default().push((rest.into(), entry));
                    continue;
                }
                why => Fate::NotRead(why.unwrap_or("it is not a folder, a zip file or a source file".into())),
            };
            download.others.insert(whole_top, fate);
        }
        ensure!(
            !found.is_empty(),
            "{} has no submissions. Name the download from Moodle, Canvas or Blackboard, or a folder with a folder, a zip \
             file or a {} file for each student.",
            path.display(),
            pack.language().words().name
        );
        download.submissions = found.into_iter().map(|(key, submission)| Submission { key, ..submission }).collect();
        Ok(download)
    }
}

impl Submission {
    fn add_labelled(&mut self, label: Label, after: &str, entry: Entry) -> Result<()> {
        if self.id.is_none() {
            (self.name, self.id) = (label.name.clone(), Some(label.id.clone()));
        }
        self.is_late |= label.is_late;
        let files = self.attempts.entry(label.attempt.clone()).or_default();
        if !label.is_receipt() {
            files.push((format!("{}{after}", label.rest).trim_start_matches('/').into(), entry));
            return Ok(());
        }
        let text = decode_text(&entry.read(1 << 16)?.unwrap_or_default()).unwrap_or_default();
        if let Some((name, id)) = on_receipt(&text) {
            (self.name, self.id) = (name, Some(id));
        }
        self.receipts.push(format!("{}.txt", label.attempt));
        Ok(())
    }

    pub fn attempts(&self) -> usize {
        self.attempts.len()
    }

    /// That of the last attempt.
    pub fn work(&self) -> Result<Work> {
        let mut attempts = self.attempts.iter().rev();
        let last = attempts.next().into_iter().flat_map(|(_, files)| files);
        let mut work = Work::of(last.map(|(path, entry)| (path.as_str(), entry)))?;
        for (date, files) in attempts {
            work.fates.extend(files.iter().map(|(path, _)| (format!("{date}/{path}"), Fate::EarlierAttempt)));
        }
        work.fates.extend(self.receipts.iter().map(|path| (path.clone(), Fate::Receipt)));
        Ok(work)
    }
}
