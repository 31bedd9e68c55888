//! The files of an export, within limits.

use super::page::SIGNATURE;
use super::standing::named;
use crate::archive::Files;
use anyhow::Result;
use hunch_language::paths::{canonical, file_name};
use hunch_language::{Project, Standalone};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Of data files and libraries. With the rest, that stays within what `pack grade` opens.
const MOST_BYTES: u64 = 80 << 20;
const MOST_FILES: usize = 20_000;
const REPORT: &str = "report.html";

pub struct Contents {
    pub files: Files,
    /// A sentence for each reason.
    pub omitted: Vec<String>,
}

impl Contents {
    pub fn of(project: &Project, standalone: &Standalone, out: &Path) -> Result<Contents> {
        let code: String = project.files()?.iter().filter_map(|file| Some(project.read(file).ok()?.text)).collect();
        let is_named = |file: &str| code.contains(file_name(file));
        let out = canonical(out).ok();
        // Earlier exports are often saved in the project.
        let is_wanted = |file: &String| {
            Some(project.root.join(file)) != out && (is_named(file) || !file.to_lowercase().ends_with(".zip"))
        };
        let data =
            project.data_files("")?.into_iter().filter(is_wanted).map(|file| (file.clone(), project.root.join(file)));
        let size = |path: &Path| fs::metadata(path).map_or(0, |about| about.len());
        let mut further = Vec::from_iter(data.chain(standalone.copied.clone()).collect::<BTreeMap<_, _>>());
        further
            .sort_by_cached_key(|(file, path)| (!is_named(file) && !standalone.copied.contains_key(file), size(path)));

        let (mut files, mut room) = (standalone.made.clone(), MOST_BYTES);
        let (mut too_large, mut unreadable) = (Vec::new(), Vec::new());
        for (file, path) in further {
            if size(&path) > room || files.len() >= MOST_FILES {
                too_large.push(file);
            } else if let Ok(bytes) = fs::read(&path) {
                room = room.saturating_sub(bytes.len() as u64);
                files.entry(file).or_insert(bytes);
            } else {
                unreadable.push(file);
            }
        }
        // Windows takes a backslash for the end of a folder's name, which could lead out of the export.
        let is_misnamed = |path: &str| path.contains(|c: char| c == '\\' || c.is_control());
        let misnamed: Vec<_> = files.extract_if(.., |path, _| is_misnamed(path)).map(|(path, _)| path).collect();

        let limit = format!("The limit for data and libraries is {} MB in {MOST_FILES} files", MOST_BYTES >> 20);
        let reasons = [
            (too_large, limit.as_str()),
            (unreadable, "Hunch cannot read every file"),
            (misnamed, "Some names would not work on every computer"),
        ];
        let omitted = reasons.iter().filter(|(files, _)| !files.is_empty()).map(|(files, reason)| {
            format!(
                "{reason}, so this export leaves out {}.",
                named(&files.iter().map(String::as_str).collect::<Vec<_>>())
            )
        });
        Ok(Contents { files, omitted: omitted.collect() })
    }

    /// In place of an earlier export's report, but beside a file of the student's that has its name.
    pub fn add_report(&mut self, report: String) {
        let is_report = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains(SIGNATURE);
        self.files.retain(|path, bytes| !(path.ends_with(REPORT) && is_report(bytes)));
        let mut name = REPORT.to_owned();
        while self.files.keys().any(|path| path.eq_ignore_ascii_case(&name)) {
            name.insert_str(0, "test-");
        }
        self.files.insert(name, report.into());
    }
}
