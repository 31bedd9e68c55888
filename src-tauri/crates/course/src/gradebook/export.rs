//! Writes the marks and the report. Whatever was there before is kept under another name.

use super::book::{Gradebook, Student};
use super::grading_sheet::GradingSheet;
use crate::download::students::REPORT_SIGN;
use anyhow::{Result, ensure};
use hunch_system::disk;
use serde::Serialize;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use ts_rs::TS;

const MOST_NAME_LETTERS: usize = 40;

#[derive(Clone, Debug, Serialize, TS)]
pub struct SavedMarks {
    pub csv: PathBuf,
    /// The folder with the gradebook, the feedback, the summary and the list of files.
    pub report: PathBuf,
    /// The platform's grading sheet, filled in.
    pub sheet: Option<PathBuf>,
    pub notices: Vec<String>,
}

/// `marks.csv` becomes `marks.1.csv`.
fn free_name(path: &Path) -> PathBuf {
    let ending =
        path.extension().filter(|_| path.is_file()).map(|it| format!(".{}", it.to_string_lossy())).unwrap_or_default();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.strip_suffix(&ending).unwrap_or(&name);
    (1..)
        .map(|number| path.with_file_name(format!("{stem}.{number}{ending}")))
        .find(|it| !it.exists())
        .unwrap_or_default()
}

/// One that every system takes, and that no other student has.
fn page_name(student: &Student, taken: &mut HashSet<String>) -> String {
    let words = |text: &str| {
        let words: Vec<_> =
            text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        String::from_iter(words.join("-").chars().take(MOST_NAME_LETTERS))
    };
    let stem = format!(
        "{}_{}",
        words(&student.name),
        student.id.as_deref().map_or("feedback".into(), |id| words(id).chars().take(20).collect::<String>())
    );
    let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    format!("feedback/{}.html", names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default())
}

/// Fails now if saving would fail once the class has been marked.
pub fn check_place(out: &Path) -> Result<()> {
    ensure!(!out.is_dir(), "{} is a folder. Name a file for the marks, such as marks.csv.", out.display());
    let folder = out.parent().unwrap_or(out);
    let made = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    made.map(drop).map_err(|error| disk::explain("write to", folder, &error))
}

impl Gradebook {
    /// `out` is the absolute path of the CSV file. The report goes beside it.
    pub fn save(&self, out: &Path, sheet: Option<&GradingSheet>, with_flagged: bool) -> Result<SavedMarks> {
        check_place(out)?;
        let report = out.with_file_name(format!("{}-report", out.file_stem().unwrap_or_default().to_string_lossy()));
        let failed = |error| disk::explain("save", &report, &error);
        let draft = tempfile::Builder::new()
            .prefix(".hunch-report-")
            .tempdir_in(out.parent().unwrap_or(out))
            .map_err(failed)?;
        let new = draft.path().join("report");
        fs::create_dir_all(new.join("feedback")).map_err(failed)?;
        let write = |name: &str, bytes: &[u8]| fs::write(new.join(name), bytes).map_err(failed);

        let mut taken = HashSet::new();
        let pages: Vec<_> = self.students.iter().map(|student| page_name(student, &mut taken)).collect();
        for (student, page) in self.students.iter().zip(&pages) {
            write(page, self.feedback_page(student).as_bytes())?;
        }
        let mut saved = SavedMarks { csv: out.into(), report: report.clone(), sheet: None, notices: Vec::new() };
        if let Some(sheet) = sheet {
            let (bytes, notices) = sheet.filled(self, with_flagged)?;
            write(&sheet.upload_name, &bytes)?;
            (saved.sheet, saved.notices) = (Some(report.join(&sheet.upload_name)), notices);
        }
        write("gradebook.csv", &self.students_csv(&pages)?)?;
        write("files.csv", &self.files_csv()?)?;
        write(REPORT_SIGN, self.summary_page(&pages, &saved.notices).as_bytes())?;

        let marks = self.marks_csv()?;
        if out.is_file() {
            let (old, copy) = (fs::read(out).map_err(|error| disk::explain("read", out, &error))?, free_name(out));
            if old != marks {
                disk::write(&copy, old)?;
                saved.notices.push(format!("The earlier marks are kept as {}.", copy.display()));
            }
        }
        disk::write(out, marks)?;
        if report.exists() {
            let aside = free_name(&report);
            disk::rename(&report, &aside).map_err(failed)?;
            saved.notices.push(format!("The earlier report is kept as {}.", aside.display()));
        }
        disk::rename(&new, &report).map_err(failed)?;
        // What cannot be deleted now goes after a week.
        let _ = disk::remove(&self.progress);
        Ok(saved)
    }
}
