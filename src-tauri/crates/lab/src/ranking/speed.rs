//! From a save to its first failure, against `javac` and JUnit from cold. And ranking time against the suite's size.

use crate::projects;
use anyhow::{Context, Result, ensure};
use hunch_app::Hunch;
use hunch_case::simple_name;
use hunch_eval::figures::{Figures, median, note, rounded, timed};
use hunch_java::Jvm;
use hunch_language::{PlantedBug, TestOutcome};
use hunch_rank::{ChangeEvent, OnSave, Ranker};
use hunch_system::Job;
use hunch_workspace::Reply;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

const SAVES: usize = 10;
const TESTS_OF_A_CLASS: usize = 20;

/// Only the tests that passed in the worker are run, so none of them reaches for the network.
fn cold_ms(hunch: &Hunch, on_save: &OnSave, passing: &[TestOutcome]) -> Result<f64> {
    let (jvm, out, root) = (Jvm::new(&hunch.folders)?, tempfile::tempdir()?, &on_save.workspace.project.root);
    let passed: HashSet<_> = passing.iter().map(TestOutcome::key).collect();
    let (tests, resources) =
        (on_save.tests(), ["test", "main"].map(|part| root.join("src").join(part).join("resources")));
    let spoilt: HashSet<_> = tests.iter().filter(|test| !passed.contains(&test.key())).map(|test| test.class).collect();
    let classes: HashSet<_> = tests.iter().map(|test| test.class).filter(|class| !spoilt.contains(class)).collect();
    let classpath = std::env::join_paths(
        [&[out.path().into(), jvm.jar("junit.jar")], &resources[..], &on_save.libraries()].concat(),
    )?;
    let (mut javac, mut junit) = (Command::new(jvm.tool("javac")), Command::new(jvm.tool("java")));
    javac
        .args(["-proc:none", "-encoding", "UTF-8", "-d"])
        .arg(out.path())
        .arg("-cp")
        .arg(&classpath)
        .args(on_save.workspace.project.files()?);
    junit.arg("-cp").arg(&classpath).args(["org.junit.platform.console.ConsoleLauncher", "execute", "--details=none"]);
    junit.args(classes.iter().flat_map(|class| ["-c", class]));
    let run = |command: &mut Command| command.current_dir(root).stdout(Stdio::null()).stderr(Stdio::null()).status();
    let (ended, ms) = timed(|| std::io::Result::Ok((run(&mut javac)?, run(&mut junit)?)));
    ensure!(
        ended.is_ok_and(|(javac, junit)| javac.success() && matches!(junit.code(), Some(0 | 1))),
        "The cold run failed."
    );
    Ok(ms)
}

pub fn save_to_failure(
    hunch: &Hunch,
    on_save: &mut OnSave,
    bugs: &[(String, PlantedBug)],
    passing: &[TestOutcome],
) -> Result<Value> {
    let names: HashSet<_> = passing.iter().map(|it| format!("{}.{}", simple_name(&it.class), it.method)).collect();
    let (project, mut times) = (on_save.workspace.project.clone(), Vec::new());
    for (file, bug) in bugs {
        let original = project.read(file)?.text;
        let mut lines: Vec<_> = original.lines().map(String::from).collect();
        let line = &mut lines[bug.line as usize - 1];
        if times.len() == SAVES || !line.contains(&bug.before) {
            continue;
        }
        *line = line.replacen(&bug.before, &bug.after, 1);
        let (job, started, mut found) = (Job::quiet(), Instant::now(), None);
        project.write(file, &lines.join("\n"))?;
        let mut on = |event| {
            if matches!(event, ChangeEvent::Result { result } if result.has_failed() && names.contains(&result.name)) {
                found.get_or_insert(started.elapsed().as_secs_f64() * 1000.0);
                job.cancel();
            }
        };
        Reply::or_cancelled(on_save.run_changed("", None, Ranker::Default, &mut on, &job))?;
        note(&format!("Saved {file}: {found:?} ms"));
        times.extend(found);
        // The student takes a while over the fix, in which the spare worker starts.
        project.write(file, &original)?;
        on_save.with_index(&Job::quiet(), |on_save| on_save.build(&Job::quiet()))??;
        std::thread::sleep(std::time::Duration::from_secs(2));
    }
    let (cold, warm) = (cold_ms(hunch, on_save, passing)?, median(times.iter().copied()));
    let slowest = times.iter().copied().reduce(f64::max).context("No bug could be written back")?;
    Ok(
        json!({ "saves": times.len(), "median_ms": warm, "slowest_ms": rounded(slowest), "cold_ms": cold, "ratio": rounded(cold / warm) }),
    )
}

/// Made-up classes, each with its tests. The time is for noticing one edit and ranking everything, without embeddings.
pub fn growth(hunch: &Hunch, sizes: &[usize]) -> Result<Figures> {
    let (job, mut figures, mut times) = (Job::quiet(), Figures::new("rank-growth", None, SAVES), Vec::new());
    for &size in sizes {
        let root = tempfile::tempdir()?;
        let class = |at: usize, edit: usize| {
            let methods: String = (0..TESTS_OF_A_CLASS)
                .map(|it| {
                    format!(
                        "  static int step{it}(int n) {{\n    return n + {};\n  }}\n",
                        it + edit * usize::from(it == 3)
                    )
                })
                .collect();
            fs::write(root.path().join(format!("Part{at}.java")), format!("class Part{at} {{\n{methods}}}\n"))
        };
        for at in 0..size / TESTS_OF_A_CLASS {
            let tests: String = (0..TESTS_OF_A_CLASS)
                .map(|it| format!("  @Test void adds{it}() {{ assertEquals({it}, Part{at}.step{it}(0)); }}\n"))
                .collect();
            fs::write(root.path().join(format!("Part{at}Test.java")), format!("class Part{at}Test {{\n{tests}}}\n"))
                .and(class(at, 0))?;
        }
        std::thread::sleep(std::time::Duration::from_secs(3));
        let mut on_save = OnSave::new(&projects::open(hunch, root.path())?, &hunch.models);
        on_save.with_index(&job, OnSave::set_baseline)?;
        let mut each = Vec::new();
        for edit in 1..=SAVES {
            class(7, edit)?;
            let started = Instant::now();
            let first = on_save.with_index(&job, |on_save| {
                let first = on_save.rank(&on_save.change(None)?, Ranker::Default, &job)?.swap_remove(0);
                each.push(started.elapsed().as_secs_f64() * 1000.0);
                Ok(first)
            })?;
            ensure!(first.name == "Part7Test.adds3", "{} came first.", first.name);
        }
        times.push(median(each));
        figures = figures.with(&format!("ms_for_{size}"), times.last());
        fs::remove_dir_all(on_save.classes().parent().context("The suite has no folder")?)?;
    }
    Ok(figures.with("ratio", times.last().zip(times.first()).map(|(last, first)| rounded(last / first))))
}
