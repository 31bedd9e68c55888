//! State follows a file that was renamed or moved outside Hunch, which is recognised by its lines.

use super::folder::{follow, load, remove};
use super::sketch::{KIND, Sketch};
use hunch_language::Project;

/// The share of lines that two texts must have in common to be one file.
const ALIKE: f64 = 0.7;

/// The state of a file that was deleted waits for that file, and goes to no other that is like it.
pub fn keep_in_place(project: &Project, file: &str) -> anyhow::Result<()> {
    remove(project, KIND, file)
}

/// If `file` has no state and is like a file that has gone, it takes that one's. Failing leaves the state where it was.
pub fn adopt(project: &Project, file: &str) {
    let folder = project.root.join(".hunch").join(KIND);
    if !folder.exists() || folder.join(format!("{file}.json")).exists() {
        return;
    }
    let Some(now) = Sketch::of(project, file) else { return };
    let gone = walkdir::WalkDir::new(&folder).into_iter().flatten().filter_map(|entry| {
        let old = entry.path().strip_prefix(&folder).ok()?.to_str()?.strip_suffix(".json")?.replace('\\', "/");
        let is_gone = project.language.is_source(&old) && !project.root.join(&old).exists();
        let then: Sketch = is_gone.then(|| load(project, KIND, &old).ok())???;
        Some((now.likeness(&then), old))
    });
    if let Some((_, old)) = gone.filter(|(likeness, _)| *likeness >= ALIKE).max_by(|a, b| a.0.total_cmp(&b.0)) {
        let _ = follow(project, &old, file);
    }
}
