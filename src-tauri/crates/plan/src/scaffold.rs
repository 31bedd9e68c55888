//! Starting from the sheet: the classes and empty methods that it names.

use crate::document::{self, Block, SheetSource};
use crate::planner::Planner;
use crate::sheet::part;
use anyhow::{Context, Result, bail, ensure};
use hunch_case::text::capital;
use hunch_language::paths::stem;
use hunch_language::{Declared, Language, Project};
use hunch_system::Job;
use serde::Serialize;
use ts_rs::TS;

const MOST_CLASSES: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NewClass {
    pub file: String,
    pub members: Vec<String>,
}

/// The sheet's name and its blocks. `file` is the one whose comments may stand in for a sheet.
pub fn load(
    project: &Project,
    file: Option<&str>,
    source: &SheetSource,
    brief: Option<&str>,
    job: &Job,
) -> Result<(String, Vec<Block>)> {
    Ok(match source {
        SheetSource::Text { text } => ("Pasted text".into(), document::of_text(text)?),
        SheetSource::File { path } => {
            (path.file_name().unwrap_or_default().to_string_lossy().into(), document::of_file(path, job)?)
        }
        SheetSource::Javadoc => {
            let source = project.read(file.context("There is no code yet. Give the assignment's text instead.")?)?;
            (capital(project.language.documentation()), document::of_comments(&*project.language, &source.text)?)
        }
        SheetSource::Brief => {
            let brief = brief.context("This project is not an exercise from a pack, so it has no brief.")?;
            ("The exercise's brief".into(), document::of_text(brief)?)
        }
    })
}

/// What the sheet asks of a class. One that declares no member asks for a program.
pub fn asked_of(language: &dyn Language, blocks: &[Block], class: &str) -> Vec<Declared> {
    let members = part::members(language, blocks, class);
    if members.is_empty() { vec![language.entry_point()] } else { members }
}

fn lacking(project: &Project, source: &SheetSource, job: &Job) -> Result<Vec<(String, Vec<Declared>)>> {
    let (language, (_, blocks)) = (&*project.language, load(project, None, source, None, job)?);
    let (text, mut classes) = (part::text_of(&blocks), Vec::new());
    for named in language.classes_named(&text) {
        classes.extend((!classes.contains(&named)).then_some(named));
    }
    let unnamed = part::members(language, &blocks, "");
    match classes.len() {
        0 if unnamed.is_empty() && language.declared(&text).is_empty() => {
            bail!("This sheet names no class and no method. Make a file, and then plan from there.")
        }
        0 => classes.push(language.unnamed_class(&unnamed)),
        count => ensure!(
            count <= MOST_CLASSES,
            "This sheet names more than {MOST_CLASSES} classes. Paste just the part about your exercise."
        ),
    }
    let (files, is_alone) = (project.files()?, classes.len() == 1);
    let members = |class: &str| {
        if is_alone { asked_of(language, &blocks, class) } else { part::members(language, &blocks, class) }
    };
    let new = classes.iter().filter(|class| files.iter().all(|file| stem(file) != *class));
    Ok(new.map(|class| (format!("{class}.{}", language.words().ending), members(class))).collect())
}

fn described((file, members): &(String, Vec<Declared>)) -> NewClass {
    NewClass { file: file.clone(), members: members.iter().map(|it| it.signature.clone()).collect() }
}

/// Those that the sheet names and the project lacks. Nothing is written.
pub fn classes_to_create(project: &Project, source: &SheetSource, job: &Job) -> Result<Vec<NewClass>> {
    Ok(lacking(project, source, job)?.iter().map(described).collect())
}

pub fn create_classes(project: &Project, source: &SheetSource, job: &Job) -> Result<Vec<NewClass>> {
    let create = |(file, members): (String, Vec<Declared>)| {
        let file = project.create(&file)?;
        project.write(&file, &project.language.with_empty_members(&project.read(&file)?.text, &members))?;
        Ok(described(&(file, members)))
    };
    lacking(project, source, job)?.into_iter().map(create).collect()
}

impl Planner<'_> {
    /// Adds the methods that the plan lists as missing to the end of the class, with nothing in them.
    pub fn write_missing(&self) -> Result<()> {
        let (project, stored) = (&self.workspace.project, self.stored()?);
        let (language, text) = (&*project.language, project.read(self.file)?.text);
        ensure!(
            language.has_room_for_members(&text),
            "{} does not hold exactly one class, so add the methods yourself.",
            self.file
        );
        let is_missing = |it: &Declared| {
            stored.missing.iter().any(|missing| missing.starts_with(&format!("{}(", it.name)))
                && language
                    .declared(&text)
                    .iter()
                    .all(|has| has.name != it.name || has.params != it.params || has.owner != it.owner)
        };
        let members: Vec<_> =
            language.declared(stored.stub.as_deref().unwrap_or_default()).into_iter().filter(is_missing).collect();
        ensure!(!members.is_empty(), "The sheet declares no method that {} lacks.", self.file);
        project.write(self.file, &language.with_empty_members(&text, &members)).map(drop)
    }
}
