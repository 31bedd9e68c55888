//! Forgetting one project, or everything. Of a project's folder, only `.hunch` is touched.

use super::known::{self, Whereabouts};
use super::records::listed;
use super::{copies, drafts, recents};
use crate::companions::Memory;
use crate::state;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use hunch_language::Languages;
use hunch_system::{Folders, disk};
use serde::Serialize;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use ts_rs::TS;
use walkdir::WalkDir;

/// It ties an exercise to its pack, and holds nothing of the student's.
const EXERCISE: &str = "exercise.json";
/// The folders of `HUNCH_DATA` that hold projects.
const NURSERIES: [&str; 3] = ["samples", "courses", "attempts"];

pub enum Scope {
    /// A folder or a source file, or a project's folder that has gone.
    Project(PathBuf),
    Everything,
}

/// What forgetting does, to be shown before it is done.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Farewell {
    /// Their folders.
    pub projects: Vec<String>,
    pub goes: Vec<String>,
    pub stays: Vec<String>,
}

/// Changes nothing.
pub fn farewell(folders: &Folders, languages: &Languages, scope: &Scope) -> Result<Farewell> {
    let roots = roots(folders, languages, scope)?;
    let mut goes = vec![
        "Cards, plans, games and conversations".to_owned(),
        "The history of earlier versions of files".into(),
        "Copies of code and test values in Hunch's cache".into(),
    ];
    goes.extend(match roots.iter().map(|root| drafts::count(folders, root)).sum() {
        0 => None,
        1 => Some("One piece of text that was typed and never saved".into()),
        count => Some(format!("{count} pieces of text that were typed and never saved")),
    });
    let mut stays = vec!["Your code and data files".to_owned(), "The tests that are saved beside them".into()];
    if let Scope::Everything = scope {
        goes.push("All that the library has learnt from you".into());
        goes.push("The recent projects, and the window's preferences".into());
        stays.push("Models, course packs, and your exercises and timed attempts".into());
    } else {
        goes.push("What the library has learnt from it".into());
        goes.push("Its place among the recent projects".into());
    }
    let away = known::all(folders).into_iter().filter(|it| it.whereabouts() == Whereabouts::Away);
    for root in away.map(|it| it.root).filter(|root| roots.contains(root)) {
        stays.push(format!("The .hunch folder in {}, whose drive is not plugged in", root.display()));
    }
    Ok(Farewell { projects: roots.iter().map(|root| root.display().to_string()).collect(), goes, stays })
}

/// Goes on past what it cannot delete, and then fails with every cause. The window's storage is left to its caller.
pub fn forget(folders: &Folders, languages: &Languages, scope: &Scope, library: &dyn Memory) -> Result<Farewell> {
    let (farewell, roots) = (farewell(folders, languages, scope)?, roots(folders, languages, scope)?);
    let mut steps: Vec<_> = roots.iter().map(|root| remove_state(languages, root)).collect();
    if let Scope::Everything = scope {
        steps.push(library.forget_all());
        steps.push(copies::remove(folders, |_| true));
        steps.extend(["examples", "marking"].map(|unfinished| disk::remove(&folders.cache.join(unfinished))));
        steps.push(disk::remove(&recents::path(folders)));
        // Until all is gone, the list of projects is how to find the rest.
        if steps.iter().all(Result::is_ok) {
            steps.push(disk::remove(&known::home(folders)));
        }
    } else {
        // Downloads can be a project, and hold others that are nothing to do with it.
        let others = known::all(folders).into_iter().map(|it| it.root).filter(|root| !roots.contains(root));
        let all: Vec<_> = others.chain(roots.iter().cloned()).collect();
        let is_ours = |path: &Path| {
            let nearest = all.iter().filter(|root| path.starts_with(root)).max_by_key(|root| root.iter().count());
            nearest.is_some_and(|root| roots.contains(root))
        };
        steps.push(library.forget_files(&is_ours));
        steps.push(copies::remove(folders, is_ours));
        if recents::path(folders).exists() {
            steps.push(recents::change_recents(folders, Vec::new(), &farewell.projects).map(drop));
        }
        steps.extend(roots.iter().map(|root| disk::remove(&known::folder(folders, root))));
    }
    steps.push(disk::remove(&folders.cache.join("prompts")));
    steps.push(copies::remove_scratch(folders));
    disk::sweep(&folders.data);
    let causes: Vec<_> = steps.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")).collect();
    ensure!(causes.is_empty(), "Hunch could not forget all of it. {}", causes.join(" "));
    Ok(farewell)
}

/// Where the window keeps its preferences.
pub fn window_storage(folders: &Folders) -> PathBuf {
    folders.data.join("window")
}

/// For a caller with no window open. Until there is a `recents.json`, the recent projects are in there too.
pub fn forget_window_storage(folders: &Folders, scope: &Scope) -> Result<()> {
    if matches!(scope, Scope::Project(_)) && recents::path(folders).exists() {
        return Ok(());
    }
    disk::remove(&window_storage(folders)).context("Close Hunch's window, and try again")
}

/// What was typed about one file's cards, and what was worked out from them.
pub(crate) fn forget_file(workspace: &Workspace, file: &str) -> Result<()> {
    let Workspace { project, folders, memory, .. } = workspace;
    drafts::drop_drafts(folders, project, file)?;
    let path = project.root.join(file);
    memory.iter().try_for_each(|library| library.forget_files(&|learnt| learnt == path))?;
    copies::remove(folders, |folder| folder.starts_with(&project.root))
}

fn roots(folders: &Folders, languages: &Languages, scope: &Scope) -> Result<BTreeSet<PathBuf>> {
    let known = known::all(folders).into_iter().map(|it| it.root);
    let mut known: BTreeSet<_> = known.chain(recents::recents(folders).into_iter().map(|it| it.root.into())).collect();
    let Scope::Project(path) = scope else {
        let nurseries = NURSERIES.iter().flat_map(|name| WalkDir::new(folders.data.join(name)));
        let used = nurseries.flatten().filter(|entry| entry.file_name() == ".hunch");
        known.extend(used.filter_map(|entry| Some(languages.open(entry.path().parent()?, None).ok()?.root)));
        return Ok(known);
    };
    let absolute = std::path::absolute(path)?;
    if !path.exists() && known.contains(&absolute) {
        return Ok([absolute].into());
    }
    // A folder that was opened as a project means itself, whatever lies above it.
    let project = languages.open(path, known.contains(&absolute).then_some(path.as_path()))?;
    // A file that was checked alone may have made a project of its own folder.
    let files = project.files().unwrap_or_default();
    let inner: BTreeSet<_> = files.iter().flat_map(|file| Path::new(file).ancestors().skip(1)).collect();
    let inner = inner.into_iter().filter(|it| !it.as_os_str().is_empty()).map(|it| project.root.join(it));
    let inner = inner.filter(|folder| folder.join(".hunch").exists() || known.contains(folder));
    Ok(inner.chain([project.root.clone()]).collect())
}

fn remove_state(languages: &Languages, root: &Path) -> Result<()> {
    let folder = root.join(".hunch");
    // What a link leads to is not Hunch's to delete.
    if !fs::symlink_metadata(&folder).is_ok_and(|about| about.is_dir()) {
        return Ok(());
    }
    let project = languages.open(root, Some(root))?;
    crate::files::sweep(&project);
    let held = state::lock(&project)?;
    let all = listed(&folder);
    let mut unwanted = all.iter().filter(|path| !path.ends_with("lock") && !path.ends_with(EXERCISE));
    unwanted.try_for_each(|path| disk::remove(path))?;
    // Windows cannot delete an open file.
    drop(held);
    disk::remove(&folder.join("lock"))?;
    let _ = fs::remove_dir(&folder);
    Ok(())
}

/// Removes the copies of projects that are gone. What fails is tried again at the next start.
pub fn tidy(folders: &Folders, library: &dyn Memory) {
    copies::remove_orphans(folders);
    let all = known::all(folders);
    for project in all.iter().filter(|project| project.whereabouts() == Whereabouts::Gone) {
        // The folder may only have moved, and unsaved text is nowhere else.
        let has_drafts = drafts::expire(folders, &project.root);
        let is_its_own = |file: &Path| file.starts_with(&project.root) && !file.exists();
        if !project.is_unlearnt && library.forget_files(&is_its_own).is_err() {
            continue;
        }
        let _ = if has_drafts { project.mark_unlearnt(folders) } else { project.remove(folders) };
    }
}
