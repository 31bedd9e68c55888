//! How the time to open a project and compile one file grows with the project.

use anyhow::Result;
use hunch_app::{Hunch, open_path};
use hunch_eval::figures::{Figures, median, rounded, timed};
use hunch_system::Job;
use serde_json::json;
use std::fs;
use std::num::NonZeroUsize;

const REPEATS: usize = 5;
const FILES_A_WEEK: usize = 50;

pub fn measure(hunch: &Hunch, sizes: &[NonZeroUsize]) -> Result<Figures> {
    // The first rounds pay for starting Java.
    for round in 0..REPEATS {
        open(hunch, FILES_A_WEEK, round)?;
    }
    let (mut table, mut per_file) = (Vec::new(), Vec::new());
    for files in sizes.iter().map(|size| size.get()) {
        let ms = median((0..REPEATS).map(|round| open(hunch, files, round)).collect::<Result<Vec<_>>>()?);
        per_file.push(ms / files as f64);
        table.push(json!({"files": files, "median_ms": ms, "ms_per_file": rounded(ms / files as f64)}));
    }
    let growth = per_file.last().zip(per_file.first()).map(|(last, first)| rounded(last / first));
    Ok(Figures::new("open", None, REPEATS).with("sizes", table).with("per_file_last_over_first", growth))
}

/// The milliseconds for a project that no cache has seen.
fn open(hunch: &Hunch, files: usize, round: usize) -> Result<f64> {
    let home = tempfile::tempdir()?;
    let name = |number: usize| format!("src/week{}/Task{number}.java", number / FILES_A_WEEK);
    for number in 0..files {
        let (week, path) = (number / FILES_A_WEEK, home.path().join(name(number)));
        let methods: String = (0..12)
            .map(|at| {
                format!("  /** Part {at}. */\n  static int part{at}(int n) {{\n    return n + {round};\n  }}\n\n")
            })
            .collect();
        let uses_another = format!("  static int all() {{\n    return week0.Task0.shared() + {files};\n  }}\n");
        let shared = "  public static int shared() {\n    return 1;\n  }\n";
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(
            path,
            format!("package week{week};\n\npublic class Task{number} {{\n{methods}{uses_another}{shared}}}\n"),
        )?;
    }
    let (target, ms) = timed(|| open_path(hunch, home.path())?.0.target(&name(files - 1), &Job::quiet()));
    Ok(target?.map(|_| ms)?)
}
