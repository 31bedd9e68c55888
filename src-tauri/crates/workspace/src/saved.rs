//! The test class in the project's test folder, and the helpers beside it.
//! Each file's first line has a checksum of the rest, so Hunch can tell what is still its own to replace.

use crate::history::{self, Cause};
use crate::stored_board::StoredBoard;
use crate::view::Outcome;
use anyhow::{Context, Result};
use hunch_language::Project;
use hunch_language::paths::{folder, joined, stem};
use hunch_system::fingerprint;
use std::fs;

const MARK: &str = "Saved by Hunch, which leaves this file alone once you edit it. ";

#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Nobody,
    Hunch,
    /// Hunch wrote it, and the student has changed it since.
    Both,
    Student,
}

/// Whether Hunch wrote the file from cards, and nobody has edited it since.
pub fn is_saved_by_hunch(project: &Project, file: &str) -> bool {
    author(project, file) == Author::Hunch
}

pub fn author(project: &Project, file: &str) -> Author {
    let path = project.root.join(file);
    if fs::symlink_metadata(&path).is_err() {
        return Author::Nobody;
    }
    // Git may change the line ends, which is not an edit.
    let text = String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).replace("\r\n", "\n");
    match text.split_once('\n') {
        Some((_, rest)) if signed(project, rest) == text => Author::Hunch,
        _ if text.contains(MARK) => Author::Both,
        _ => Author::Student,
    }
}

/// The source file that a saved class is about. Its code may name the class only in a string.
pub fn subject<'a>(project: &Project, test_file: &str, files: &'a [String]) -> Option<&'a String> {
    let text = project.read(test_file).ok()?.text;
    files.iter().find(|file| is_about(project, &text, file))
}

/// Whether this is the text of a class that was saved from the cards of `file`.
pub(crate) fn is_about(project: &Project, text: &str, file: &str) -> bool {
    let heading = heading(project, file);
    text.lines().take(5).any(|line| line == heading)
}

fn heading(project: &Project, file: &str) -> String {
    project.language.comment(&format!("Tests of {file}"))
}

fn signed(project: &Project, text: &str) -> String {
    format!("{}\n{text}", project.language.comment(&format!("{MARK}[{}]", &fingerprint(text)[..12])))
}

/// What to do on disk so that the saved tests are those of the cards.
#[derive(Default)]
pub(crate) struct Changes {
    pub test_file: Option<String>,
    write: Vec<(String, String)>,
    remove: Option<String>,
    notices: Vec<String>,
}

pub(crate) fn changes(project: &Project, file: &str, stored: &StoredBoard) -> Result<Changes> {
    let earlier = stored.test_file.as_deref().map(|path| (path, author(project, path)));
    let ours =
        earlier.filter(|(path, author)| *author == Author::Hunch && project.read(path).is_ok()).map(|(path, _)| path);
    let mut changes = Changes { remove: ours.map(String::from), ..Changes::default() };
    let live = stored.cards.iter().filter(|card| card.verdict.outcome != Outcome::Outdated);
    let tests: Vec<_> = live.map(|card| &card.test).collect();
    if tests.is_empty() {
        return Ok(changes);
    }

    let places = project.test_files(file, &stored.frame);
    let path = match ours.filter(|ours| places.iter().any(|place| place == ours)) {
        Some(ours) => ours.to_owned(),
        None => {
            // The student's own class of that name may be in another folder of the same build.
            let own = project.own_tests(Some(file))?;
            let is_declared = |name: &str| own.iter().any(|test| hunch_case::simple_name(&test.class) == name);
            let is_free = |place: &&String| author(project, place) == Author::Nobody && !is_declared(stem(place));
            let path = places.iter().find(is_free).with_context(|| {
                format!("{} has too many files of tests for {file}. Delete some of them.", folder(&places[0]))
            })?;
            changes.notices.extend(match earlier {
                Some((edited, Author::Both | Author::Student)) => {
                    Some(format!("You have edited {edited}, so Hunch leaves it alone. The tests are now in {path}."))
                }
                _ => (*path != places[0]).then(|| {
                    let name = stem(&places[0]);
                    format!("The name {name} is taken, and Hunch leaves that one alone. The tests are in {path}.")
                }),
            });
            path.clone()
        }
    };

    let test_file = project.language.test_file(&path, &tests, &stored.frame);
    for helper in test_file.helpers {
        let (path, text) = (joined(folder(&path), &helper.name), signed(project, &helper.text));
        let began_as_this =
            || project.read(&path).is_ok_and(|old| text.lines().next().is_some_and(|mark| old.text.contains(mark)));
        let obstacle = match (author(project, &path), helper.is_needed) {
            // One that only other tests use is brought up to date too.
            (Author::Hunch, _) | (Author::Nobody, true) => {
                changes.write.push((path, text));
                continue;
            }
            (_, false) => continue,
            (Author::Both, true) if began_as_this() => continue,
            (Author::Both, true) => format!("a newer helper than the {path} that you edited. Rename or delete"),
            (Author::Student, true) => format!("a helper where your {path} is. Rename"),
        };
        let notice = format!("The tests are not saved, because they need {obstacle} that file.");
        return Ok(Changes { test_file: ours.map(String::from), notices: vec![notice], ..Changes::default() });
    }
    changes.write.push((path.clone(), signed(project, &format!("{}\n\n{}", heading(project, file), test_file.text))));
    changes.remove.take_if(|old| *old == path);
    changes.test_file = Some(path);
    Ok(changes)
}

impl Changes {
    /// Gives what the student should be told.
    pub fn carry_out(self, project: &Project) -> Result<Vec<String>> {
        for (file, text) in &self.write {
            history::write(project, file, text.as_bytes(), Cause::Cards)?;
        }
        if let Some(file) = &self.remove {
            history::delete(project, file, Cause::Cards)?;
        }
        Ok(self.notices)
    }
}
