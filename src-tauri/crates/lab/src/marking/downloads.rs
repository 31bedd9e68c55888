//! A class as each platform's zip file holds it.

use super::students::Student;
use anyhow::Result;
use clap::ValueEnum;
use std::io::{Cursor, Write};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Platform {
    Moodle,
    Canvas,
    Blackboard,
    Folders,
}

type Entries = Vec<(String, Vec<u8>)>;

fn zip(entries: &Entries) -> Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in entries {
        zip.start_file(path, zip::write::SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

impl Platform {
    /// The name and the ID that Hunch should find.
    pub fn identity(self, Student { name, number, .. }: &Student) -> (String, Option<String>) {
        match self {
            Platform::Moodle => (name.to_string(), Some(number.to_string())),
            Platform::Canvas => {
                (name.to_lowercase().replace(|it: char| !it.is_alphabetic(), ""), Some(number.to_string()))
            }
            Platform::Blackboard => (name.to_string(), Some(format!("u_{number}"))),
            Platform::Folders => (format!("{name} {number}"), None),
        }
    }

    /// The zip file, and how many files are in it once the students' own zip files are opened.
    pub fn download(self, class: &[Student]) -> Result<(Vec<u8>, usize)> {
        let (mut entries, mut count) = (Entries::new(), 0);
        for student in class {
            let ((name, id), number) = (self.identity(student), student.number);
            let id = id.unwrap_or_default();
            let mut files: Entries =
                student.handed.iter().map(|(path, text)| (path.clone(), text.clone().into())).collect();
            count += files.len();
            // Only these two keep folders.
            if !matches!(self, Platform::Moodle | Platform::Folders) || number % 3 == 0 {
                let inner: Entries = files.extract_if(.., |(path, _)| path.contains('/')).collect();
                files.extend(if inner.is_empty() { None } else { Some(("Lab 5.zip".into(), zip(&inner)?)) });
            }
            let attempt = |day: u32| format!("Lab 5_{id}_attempt_2026-03-0{day}-10-15-00");
            if self == Platform::Blackboard {
                let mut more = vec![(
                    format!("{}.txt", attempt(2)),
                    format!("Name: {name} ({id})\r\nAssignment: Lab 5\r\n").into(),
                )];
                more.extend(
                    (number % 9 == 0).then(|| (format!("{}_EggBoxes.java", attempt(1)), b"class EggBoxes {}".into())),
                );
                count += more.len();
                entries.extend(more);
            }
            for (path, bytes) in files {
                let path = match self {
                    Platform::Moodle => format!("{name}_{id}_assignsubmission_file/{path}"),
                    Platform::Canvas => format!(
                        "{name}_{}{id}_{}_{path}",
                        if number % 7 == 0 { "LATE_" } else { "" },
                        50_000 + entries.len()
                    ),
                    Platform::Blackboard => format!("{}_{path}", attempt(2)),
                    Platform::Folders => format!("submissions/{name}/{path}"),
                };
                entries.push((path, bytes));
            }
        }
        Ok((zip(&entries)?, count))
    }
}
