//! The test class in the project's test folder, and the helpers beside it.
//! Each file's first line has a checksum of the rest, so Hunch can tell what is still its own to replace.

use crate::board::Sheet;
use crate::files::stem;
use crate::history::{self, Cause};
use crate::{Outcome, Target};
use anyhow::Result;
use hunch_case::Api;
use hunch_case::java::{self, Dialect};
use hunch_java::{HELPERS, Project, helper_source};
use hunch_system::fingerprint;
use serde::{Deserialize, Serialize};
use std::fs;

const MARK: &str = "// Saved by Hunch, which leaves this file alone once you edit it. ";
const SUBJECT: &str = "// Tests of ";

/// What the class needs to know about the code, kept so that deleting a card needs no compiler.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Class {
    package: String,
    static_state: bool,
    junit4: bool,
}

impl Class {
    pub fn of(target: &Target) -> Class {
        Class {
            package: target.api.package.clone(),
            static_state: target.api.static_state,
            junit4: target.dialect.junit4,
        }
    }
}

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
        Some((_, rest)) if signed(rest) == text => Author::Hunch,
        _ if text.contains(MARK) => Author::Both,
        _ => Author::Student,
    }
}

/// The source file that a saved class is about. Its code may name the class only in a string.
pub fn subject<'a>(project: &Project, test_file: &str, files: &'a [String]) -> Option<&'a String> {
    let text = project.read(test_file).ok()?.text;
    let named = text.lines().take(5).find_map(|line| line.strip_prefix(SUBJECT))?;
    files.iter().find(|file| java::comment(file, true) == named)
}

/// Whether this is the text of a class that was saved from the cards of `file`.
pub fn is_about(text: &str, file: &str) -> bool {
    text.lines().take(5).any(|line| line.strip_prefix(SUBJECT) == Some(&java::comment(file, true)))
}

fn signed(text: &str) -> String {
    format!("{MARK}[{}]\n{text}", &fingerprint(text)[..12])
}

/// What to do on disk so that the saved tests are those of the cards.
#[derive(Default)]
pub struct Plan {
    pub test_file: Option<String>,
    write: Vec<(String, String)>,
    remove: Option<String>,
    notices: Vec<String>,
}

pub fn plan(project: &Project, file: &str, sheet: &Sheet) -> Result<Plan> {
    let earlier = sheet.test_file.as_deref().map(|path| (path, author(project, path)));
    let ours =
        earlier.filter(|(path, author)| *author == Author::Hunch && project.read(path).is_ok()).map(|(path, _)| path);
    let mut plan = Plan { remove: ours.map(String::from), ..Plan::default() };
    let live = sheet.cards.iter().filter(|card| card.verdict.outcome != Outcome::Outdated);
    let tests: Vec<_> = live.map(|card| &card.test).collect();
    if tests.is_empty() {
        return Ok(plan);
    }

    let Class { package, static_state, junit4 } = &sheet.class;
    let folder = project.test_folder(file, package);
    let in_folder = |class: &str| format!("{folder}/{class}.java").trim_start_matches('/').to_owned();
    let names: Vec<_> = class_names(file).take(100).collect();
    let name = match names.iter().find(|name| Some(in_folder(name).as_str()) == ours) {
        Some(name) => name,
        None => {
            // The student's own class of that name may be in another folder of the same build.
            let own = project.own_tests(Some(file))?;
            let is_declared = |name: &str| own.iter().any(|test| hunch_case::simple_name(&test.class) == name);
            let is_free = |name: &&String| author(project, &in_folder(name)) == Author::Nobody && !is_declared(name);
            let name = names.iter().find(is_free);
            let name = name.ok_or_else(|| {
                anyhow::anyhow!("{folder} has too many test classes for {file}. Delete some of them.")
            })?;
            let path = in_folder(name);
            match earlier {
                Some((edited, Author::Both | Author::Student)) => {
                    plan.notices.push(format!(
                        "You have edited {edited}, so Hunch leaves it alone. The tests are now in {path}."
                    ));
                }
                _ if *name != names[0] => {
                    plan.notices.push(format!(
                        "The name {} is taken, and Hunch leaves that class alone. The tests are in {path}.",
                        names[0]
                    ));
                }
                _ => {}
            }
            name
        }
    };

    let api = Api { package: package.clone(), static_state: *static_state, ..Api::default() };
    let (source, helpers) = java::class_source(name, &tests, &api, Dialect { junit4: *junit4, ..Dialect::default() });
    for kind in HELPERS {
        let helper = helper_source(kind, package);
        let (path, text) = (in_folder(&helper.types[0]), signed(&helper.text));
        let began_as_this =
            || project.read(&path).is_ok_and(|old| text.lines().next().is_some_and(|mark| old.text.contains(mark)));
        let obstacle = match (author(project, &path), helpers.contains(&kind)) {
            // One that only other tests use is brought up to date too.
            (Author::Hunch, _) | (Author::Nobody, true) => {
                plan.write.push((path, text));
                continue;
            }
            (_, false) => continue,
            (Author::Both, true) if began_as_this() => continue,
            (Author::Both, true) => format!("a newer helper than the {path} that you edited. Rename or delete"),
            (Author::Student, true) => format!("a helper where your {path} is. Rename"),
        };
        let notice = format!("The tests are not saved, because they need {obstacle} that file.");
        return Ok(Plan { test_file: ours.map(String::from), notices: vec![notice], ..Plan::default() });
    }
    let path = in_folder(name);
    plan.write.push((path.clone(), signed(&format!("{SUBJECT}{}\n\n{source}", java::comment(file, true)))));
    plan.remove.take_if(|old| *old == path);
    plan.test_file = Some(path);
    Ok(plan)
}

/// Each ends in `Test`, which is how Maven finds it.
fn class_names(file: &str) -> impl Iterator<Item = String> {
    let mut name: String = stem(file).chars().filter(|c| c.is_alphanumeric() || *c == '_').collect();
    if !name.starts_with(char::is_alphabetic) {
        name.insert_str(0, "My");
    }
    (0..).map(move |number| match number {
        0 => format!("{name}Test"),
        1 => format!("{name}HunchTest"),
        _ => format!("{name}Hunch{number}Test"),
    })
}

impl Plan {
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
