//! The marks of a class.

use crate::download::platform::Platform;
use crate::download::students::Download;
use crate::download::work::Fate;
use crate::marking::mark::{Mark, MarkStatus, rounded};
use crate::pack::Pack;
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use ts_rs::TS;

const MOST_HARDEST: usize = 10;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Gradebook {
    pub pack: String,
    pub title: String,
    pub download: PathBuf,
    pub platform: Option<Platform>,
    pub out_of: f64,
    pub students: Vec<Student>,
    /// The files that are no student's.
    pub others: Vec<HandedFile>,
    pub warnings: Vec<String>,
    pub summary: ClassSummary,
    #[serde(skip)]
    pub(crate) progress: PathBuf,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Student {
    /// No other row has it.
    pub submission: String,
    pub name: String,
    pub id: Option<String>,
    pub late: bool,
    /// The last is the one that was marked.
    pub attempts: usize,
    /// Broken if any exercise is, and missing only if all are.
    pub status: MarkStatus,
    pub points: f64,
    /// Those about the whole submission. Each mark has its own.
    pub flags: Vec<String>,
    pub marks: Vec<Mark>,
    pub files: Vec<HandedFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HandedFile {
    pub path: String,
    pub fate: Fate,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ClassSummary {
    pub marked: usize,
    pub missing: usize,
    pub broken: usize,
    /// Of any status.
    pub flagged: usize,
    /// Files, whether a student's or nobody's.
    pub unread: usize,
    /// The tests that most students failed.
    pub hardest: Vec<HardTest>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HardTest {
    pub exercise: String,
    pub title: String,
    pub failed: usize,
    /// The students whose code it ran on.
    pub of: usize,
}

impl Student {
    /// Every reason for a look, each of a mark with its exercise's title.
    pub fn all_flags(&self) -> Vec<String> {
        let of_marks =
            self.marks.iter().flat_map(|mark| mark.flags.iter().map(|flag| format!("{}: {flag}", mark.title)));
        self.flags.iter().cloned().chain(of_marks).collect()
    }

    pub fn is_flagged(&self) -> bool {
        !self.all_flags().is_empty()
    }

    /// What tells them from the others on their platform.
    fn identity(&self) -> String {
        self.id.as_ref().unwrap_or(&self.name).to_lowercase()
    }
}

impl HandedFile {
    pub fn is_unread(&self) -> bool {
        matches!(self.fate, Fate::NotRead(_))
    }
}

impl Gradebook {
    pub(crate) fn new(
        pack: &Pack,
        (path, download): (PathBuf, Download),
        mut students: Vec<Student>,
        warnings: Vec<String>,
        progress: PathBuf,
    ) -> Gradebook {
        students.sort_by(|one, other| one.submission.cmp(&other.submission));
        let mut rows = HashMap::<_, usize>::new();
        students.iter().for_each(|student| *rows.entry(student.identity()).or_default() += 1);
        for student in students.iter_mut().filter(|student| rows[&student.identity()] > 1) {
            student.flags.push("Another row may be the same student's.".into());
        }
        let others: Vec<_> = download.others.into_iter().map(|(path, fate)| HandedFile { path, fate }).collect();
        Gradebook {
            pack: pack.id().into(),
            title: pack.about.title.clone(),
            download: path,
            platform: download.platform,
            out_of: rounded(students.iter().take(1).flat_map(|it| &it.marks).map(|mark| mark.out_of).sum()),
            summary: ClassSummary::of(&students, &others),
            students,
            others,
            warnings,
            progress,
        }
    }
}

impl ClassSummary {
    fn of(students: &[Student], others: &[HandedFile]) -> ClassSummary {
        let (mut ran, mut tests) = (HashMap::<_, usize>::new(), BTreeMap::new());
        for mark in students.iter().flat_map(|it| &it.marks).filter(|mark| mark.status == MarkStatus::Marked) {
            *ran.entry(&mark.exercise).or_default() += 1;
            for loss in &mark.losses {
                let new = || HardTest { exercise: mark.title.clone(), title: loss.title.clone(), failed: 0, of: 0 };
                tests.entry((&mark.exercise, &loss.test)).or_insert_with(new).failed += 1;
            }
        }
        let mut hardest: Vec<_> =
            tests.into_iter().map(|((exercise, _), test)| HardTest { of: ran[exercise], ..test }).collect();
        hardest.sort_by_key(|test| std::cmp::Reverse(test.failed));
        hardest.truncate(MOST_HARDEST);
        let with = |status| students.iter().filter(|it| it.status == status).count();
        ClassSummary {
            marked: with(MarkStatus::Marked),
            missing: with(MarkStatus::Missing),
            broken: with(MarkStatus::Broken),
            flagged: students.iter().filter(|it| it.is_flagged()).count(),
            unread: students.iter().flat_map(|it| &it.files).chain(others).filter(|it| it.is_unread()).count(),
            hardest,
        }
    }
}

impl std::fmt::Display for ClassSummary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let ClassSummary { marked, missing, broken, flagged, unread, .. } = self;
        write!(
            f,
            "{marked} marked, {missing} missing, {broken} broken. In need of a look: {flagged}. Files not read: {unread}."
        )
    }
}
