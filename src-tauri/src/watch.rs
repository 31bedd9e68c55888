//! Noticing what other programs, and other copies of Hunch, do to the open project.

use anyhow::{Context, Result};
use hunch_engine::{DiskChange, is_saved_by_hunch};
use hunch_java::Project;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// An editor's save is several events.
const SETTLING: Duration = Duration::from_millis(60);

/// Watches until it is dropped.
pub struct Watch(Sender<Option<Event>>);

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.0.send(None);
    }
}

pub fn watch(project: Project, tell: impl Fn(DiskChange) + Send + 'static) -> Result<Watch> {
    let (sender, events) = channel();
    let forward = sender.clone();
    let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if let Some(event) = event.ok().filter(|event| !event.kind.is_access()) {
            let _ = forward.send(Some(event));
        }
    });
    let mut watcher = watcher.context("Hunch cannot watch for changes made in other editors")?;
    let known = follow(&mut watcher, &project);
    std::thread::spawn(move || report(watcher, &project, known, &events, tell));
    Ok(Watch(sender))
}

/// Only the folders on the way to a Java file are watched, since the root may be all of Downloads. Gives those files.
fn follow(watcher: &mut RecommendedWatcher, project: &Project) -> BTreeSet<String> {
    let files = BTreeSet::from_iter(project.files().unwrap_or_default());
    let folders: BTreeSet<_> =
        files.iter().flat_map(|file| Path::new(file).ancestors().skip(1)).chain([Path::new("")]).collect();
    // A folder that has gone needs no watching.
    folders.into_iter().for_each(|folder| drop(watcher.watch(&project.root.join(folder), RecursiveMode::NonRecursive)));
    let _ = watcher.watch(&project.root.join(".hunch"), RecursiveMode::Recursive);
    files
}

fn report(
    mut watcher: RecommendedWatcher,
    project: &Project,
    mut known: BTreeSet<String>,
    events: &Receiver<Option<Event>>,
    tell: impl Fn(DiskChange),
) {
    while let Ok(Some(first)) = events.recv() {
        let mut paths: Vec<PathBuf> = first.paths;
        while let Ok(next) = events.recv_timeout(SETTLING) {
            let Some(next) = next else { return };
            paths.extend(next.paths);
        }
        // A new folder may get its first Java file later.
        for folder in paths.iter().filter(|path| path.is_dir() && !path.starts_with(project.root.join(".hunch"))) {
            let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
        }
        let inside = |path: &PathBuf| Some(path.strip_prefix(&project.root).ok()?.to_str()?.replace('\\', "/"));
        let touched: BTreeSet<_> = paths.iter().filter_map(inside).collect();
        let is_settled =
            |path: &String| path.starts_with(".hunch/") || known.contains(path) && project.root.join(path).exists();
        let now = if touched.iter().all(is_settled) { known.clone() } else { follow(&mut watcher, project) };
        let files: BTreeSet<_> = now.symmetric_difference(&known).chain(now.intersection(&touched)).cloned().collect();
        let cards =
            touched.iter().any(|path| path == ".hunch" || path.starts_with(".hunch/") && !path.ends_with("lock"));
        known = now;
        if cards || !files.is_empty() {
            let from_cards = files.iter().filter(|file| is_saved_by_hunch(project, file)).cloned().collect();
            tell(DiskChange { files: files.into_iter().collect(), from_cards, cards });
        }
    }
}
