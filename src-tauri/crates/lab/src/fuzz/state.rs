//! The files in `.hunch/`, which may come from another student or a bad merge.

use crate::samples::{Samples, write_out};
use crate::subject::{Subject, chosen, seed};
use anyhow::Result;
use hunch_plan::SheetSource;
use hunch_system::Job;
use hunch_workspace::bookmark;
use std::fs;
use std::path::PathBuf;

const SHEET: &str = "factorial(n) multiplies the numbers up to n. For example, factorial(3) returns 6. If n is below 0, it throws an IllegalArgumentException.";

pub struct State {
    samples: Samples,
    /// Each with its sample, and its real content.
    files: Vec<(usize, PathBuf, Vec<u8>)>,
}

impl State {
    pub fn new() -> Result<State> {
        let (samples, mut files) = (Samples::new()?, Vec::new());
        let first = &samples.all[0];
        let planner = samples.hunch.planner(&first.workspace, &first.target.file);
        planner.make(&SheetSource::Text { text: SHEET.into() }, None, &mut |_| {}, &Job::quiet())?;
        for (at, sample) in samples.all.iter().enumerate() {
            let paths = ["cards", "desk", "plan"]
                .map(|kind| sample.workspace.project.root.join(format!(".hunch/{kind}/{}.json", sample.target.file)));
            // With no spaces, more of the changes fall on something.
            let compact = |path: &PathBuf| {
                serde_json::to_vec(&serde_json::from_slice::<serde_json::Value>(&fs::read(path).ok()?).ok()?).ok()
            };
            files.extend(paths.into_iter().filter_map(|path| Some((at, path.clone(), compact(&path)?))));
        }
        Ok(State { samples, files })
    }
}

impl Subject for State {
    fn seeds(&self) -> Vec<Vec<u8>> {
        self.files.iter().enumerate().map(|(at, (_, _, content))| seed(at, content)).collect()
    }

    fn try_input(&self, input: &[u8]) {
        let ((at, path, real), bytes) = chosen(&self.files, input);
        let (hunch, sample) = (&self.samples.hunch, &self.samples.all[*at]);
        let (workspace, file) = (&sample.workspace, &sample.target.file);
        fs::write(path, bytes).expect("a temporary file");
        for case in workspace.cards(file).into_iter().flatten().filter_map(|card| card.case) {
            write_out(&case, &sample.target);
        }
        std::hint::black_box((
            bookmark::load(&workspace.project, file).ok(),
            hunch.planner(workspace, file).plan().ok(),
        ));
        // A damaged file is set aside, and those must not pile up.
        for entry in fs::read_dir(path.with_file_name("")).into_iter().flatten().flatten() {
            fs::remove_file(entry.path()).expect("a temporary file");
        }
        fs::write(path, real).expect("a temporary file");
    }
}
