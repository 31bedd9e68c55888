//! Noticing what other programs, and other copies of Hunch, do to the open project.

use anyhow::{Context, Result};
use hunch_language::Project;
use hunch_workspace::files::DiskChange;
use hunch_workspace::saved::is_saved_by_hunch;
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

/// Only the folders on the way to a source file or a data file are watched, since the root may be all of Downloads.
/// Gives the source files.
fn follow(watcher: &mut RecommendedWatcher, project: &Project) -> BTreeSet<String> {
    let files = BTreeSet::from_iter(project.files().unwrap_or_default());
    let data = project.data_folders();
    let folders = files.iter().flat_map(|file| Path::new(file).ancestors().skip(1)).chain([Path::new("")]);
    let folders: BTreeSet<_> = folders.chain(data.iter().map(Path::new)).collect();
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
        // A new folder may get its first source file later.
        for folder in paths.iter().filter(|path| path.is_dir() && !path.starts_with(project.root.join(".hunch"))) {
            let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
        }
        let inside = |path: &PathBuf| Some(path.strip_prefix(&project.root).ok()?.to_str()?.replace('\\', "/"));
        let touched: BTreeSet<_> = paths.iter().filter_map(inside).collect();
        let is_settled =
            |path: &String| path.starts_with(".hunch/") || known.contains(path) && project.root.join(path).exists();
        let now = if touched.iter().all(is_settled) { known.clone() } else { follow(&mut watcher, project) };
        let files: BTreeSet<_> = now.symmetric_difference(&known).chain(now.intersection(&touched)).cloned().collect();
        let is_state = |path: &String| !path.ends_with("lock") && !path.starts_with(".hunch/history");
        let cards = touched.iter().any(|path| path == ".hunch" || path.starts_with(".hunch/") && is_state(path));
        known = now;
        let data: Vec<_> = touched.into_iter().filter(|path| is_data(project, path)).collect();
        if cards || !files.is_empty() || !data.is_empty() {
            let from_cards = files.iter().filter(|file| is_saved_by_hunch(project, file)).cloned().collect();
            tell(DiskChange { files: files.into_iter().collect(), from_cards, data, cards });
        }
    }
}

fn is_data(project: &Project, path: &str) -> bool {
    // Linux reports a file that has no name yet as `#` and a number.
    let is_nameless = path.rsplit('/').next().and_then(|name| name.strip_prefix('#')?.parse::<u64>().ok()).is_some();
    // The first card makes a folder for its test.
    let holds_data = || project.data_files("").unwrap_or_default().iter().any(|file| Path::new(file).starts_with(path));
    !is_nameless && project.is_data(path) && (!project.root.join(path).is_dir() || holds_data())
}
