//! Which versions go when there are too many. Dropping the oldest would let a burst of saves push out the one that matters.

use super::shelf::{self, Shelved};
use hunch_language::Project;
use std::fs;

pub const MOST_VERSION_BYTES: u64 = 32 << 20;
const MOST_PROJECT_BYTES: u64 = 100 << 20;
const MOST_VERSIONS: usize = 100;
/// So many of a file's latest versions are never thinned out.
const RECENT: usize = 20;
/// Smaller versions cannot fill the history before the project is next opened, which adds them all up.
const LARGE_BYTES: usize = 64 << 10;

/// What cannot be deleted now is tried again after the next save.
pub fn trim_after(project: &Project, file: &str, added_bytes: usize) {
    let mut versions = shelf::versions(project, file);
    while versions.len() > MOST_VERSIONS {
        let spare = least_missed(&versions, RECENT);
        let _ = fs::remove_file(versions.remove(spare).path);
    }
    if added_bytes >= LARGE_BYTES {
        trim_project(project);
    }
}

/// The file whose history takes the most room gives way, so a program's output cannot push out the code.
pub fn trim_project(project: &Project) {
    let mut files: Vec<_> = shelf::all(project).into_iter().map(|(_, versions)| versions).collect();
    let size = |versions: &Vec<Shelved>| versions.iter().map(|version| version.bytes).sum::<u64>();
    while files.iter().map(size).sum::<u64>() > MOST_PROJECT_BYTES {
        let Some(largest) = files.iter_mut().max_by_key(|versions| size(versions)) else { return };
        let spare = least_missed(largest, 1);
        let _ = fs::remove_file(largest.remove(spare).path);
    }
}

/// A version is worth more the longer it stood, for its age, and the more of it was replaced.
/// The first of all goes last, apart from the `recent` ones.
fn least_missed(versions: &[Shelved], recent: usize) -> usize {
    let newest = versions.last().map_or(0, |version| version.ms);
    let worth = |at: &usize| {
        let (before, version) = (&versions[at - 1], &versions[*at]);
        (version.ms - before.ms) as f64 / ((newest - version.ms) as f64 + 1.0) * (version.lost as f64 + 1.0)
    };
    (1..versions.len().saturating_sub(recent)).min_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(0)
}
