//! Moving a file, and renaming the class or module that is named after it. All is worked out before anything is written.

use crate::cards::{self, NewName, Rewritten};
use crate::{data, names};
use anyhow::{Result, bail};
use hunch_case::simple_name;
use hunch_language::paths::{file_name, folder, joined, stem};
use hunch_language::{Project, Renaming};
use hunch_system::{Job, disk};
use hunch_workspace::history::{self, Cause};
use hunch_workspace::{files, saved, state};
use std::fs;

#[derive(Default)]
pub struct ClassEdits {
    /// Each file that changes, with its old and its new text.
    pub texts: Vec<(String, String, String)>,
    pub cards: Vec<Rewritten>,
    /// Files whose errors may hide a use.
    pub doubtful: Vec<String>,
}

/// None unless the file is a module or declares a class of its own name, and that name changes.
pub fn class_edits(project: &Project, from: &str, to: &str, job: &Job) -> Result<Option<ClassEdits>> {
    let Some(name) = new_name(project, from, to)? else { return Ok(None) };
    let Renaming { from: old, to: new, .. } = &name.renaming;
    let mut edits = ClassEdits::default();
    for file in project.files()? {
        // The saved tests are written again from the cards.
        if file != from && saved::is_saved_by_hunch(project, &file) {
            continue;
        }
        let Ok(text) = project.read(&file).map(|read| read.text) else { continue };
        let is_beside = folder(&file) == folder(to);
        let may_change = text.contains(old) || is_beside && text.contains(new);
        if !may_change && !has_state(project, &file) {
            continue;
        }
        let Ok(unit) = project.unit(&file) else { continue };
        let uses_it = unit.sources.iter().any(|source| source.path == from);
        if may_change {
            let renamed = project.language.renamed(&unit, &name.renaming, job)?;
            if let Some(line) = renamed.clash.filter(|_| is_beside || renamed.text != text) {
                bail!("{file} already uses the name {new} for something else, on line {line}. Choose another name.");
            }
            if renamed.may_have_missed && uses_it {
                edits.doubtful.push(file.clone());
            }
            if renamed.text != text {
                edits.texts.push((file.clone(), text, renamed.text));
            }
        }
        if uses_it {
            edits.cards.extend(cards::rewritten(project, &unit, &name, job)?);
        }
    }
    Ok(Some(edits))
}

fn has_state(project: &Project, file: &str) -> bool {
    let is_there = |kind: &String| matches!(state::load::<serde_json::Map<_, _>>(project, kind, file), Ok(Some(_)));
    state::kinds(project).iter().any(is_there)
}

fn new_name(project: &Project, from: &str, to: &str) -> Result<Option<NewName>> {
    if !project.language.is_source(from) || stem(from) == stem(to) {
        return Ok(None);
    }
    let text = project.read(from)?.text;
    let (source, moved) = (project.language.source(from, &text), project.language.source(to, &text));
    if let ([old], [new]) = (&source.types[..], &moved.types[..])
        && old != new
    {
        // It is called after its file, in the package that the project's layout gives it.
        let package = project.unit(from)?.sources.swap_remove(0).package;
        return Ok(Some(NewName::of((from, to), &package, old, new)));
    }
    let declares = project.language.outline(&text).classes.iter().any(|class| simple_name(&class.name) == stem(from));
    Ok((declares && source.types.iter().any(|name| name == stem(from)))
        .then(|| NewName::of((from, to), &source.package, stem(from), stem(to))))
}

/// If one file cannot be written, all are put back.
pub fn carry_out(project: &Project, from: &str, to: &str, edits: &ClassEdits) -> Result<()> {
    move_file(project, from, to)?;
    let now = |file: &'_ str| if file == from { to.to_owned() } else { file.to_owned() };
    for (done, (file, _, text)) in edits.texts.iter().enumerate() {
        if let Err(error) = history::write_text(project, &now(file), text, Cause::Rename) {
            for (file, old, _) in &edits.texts[..done] {
                history::write_text(project, &now(file), old, Cause::Rename)?;
            }
            move_file(project, to, from)?;
            bail!("Nothing was renamed. {error:#}");
        }
    }
    edits.cards.iter().try_for_each(|cards| cards.save_as(project, &now(&cards.file)))
}

fn move_file(project: &Project, from: &str, to: &str) -> Result<()> {
    // Where capitals do not count, the new name seems taken by the file itself.
    if from != to && from.to_lowercase() == to.to_lowercase() {
        let between = joined(folder(from), &format!("_{}", file_name(from)));
        move_once(project, from, &between)?;
        return move_once(project, &between, to).or_else(|error| move_once(project, &between, from).and(Err(error)));
    }
    move_once(project, from, to)
}

fn move_once(project: &Project, from: &str, to: &str) -> Result<()> {
    names::check_unused(project, to)?;
    if project.language.is_source(from) {
        return files::rename(project, from, to).map(drop);
    }
    let (old, new) = (data::path(project, from)?, project.root.join(to));
    let moved = fs::metadata(&old)
        .and_then(|_| fs::create_dir_all(new.parent().unwrap_or(&project.root)))
        .and_then(|()| disk::rename(&old, &new));
    moved.map_err(|error| disk::explain("rename", &old, &error))?;
    state::follow(project, from, to)
}
