//! Marking as a script does it, with `javac` and the JUnit console.

use super::answers::{Files, tests};
use anyhow::{Context, Result};
use hunch_java::Jvm;
use hunch_system::disk;
use std::collections::HashMap;
use std::process::Command;

/// Each test is worth 1, shared among its cases. Code that does not compile with the tests gets nothing.
pub fn points(jvm: &Jvm, exercise: usize, files: &Files) -> Result<f64> {
    let (folder, junit) = (tempfile::tempdir()?, jvm.jar("junit.jar"));
    let files = [files.clone(), vec![tests(exercise)]].concat();
    files.iter().try_for_each(|(path, text)| disk::write(&folder.path().join(path), text))?;
    let sources = files.iter().map(|file| &file.0).filter(|path| path.ends_with(".java"));
    let mut javac = Command::new(jvm.tool("javac"));
    if !javac.current_dir(&folder).args(["-d", "out", "-cp"]).arg(&junit).args(sources).output()?.status.success() {
        return Ok(0.0);
    }
    let mut console = Command::new(jvm.tool("java"));
    console.current_dir(&folder).arg("-jar").arg(junit);
    console.args(["execute", "-cp", "out", "-c", "HiddenTest", "--reports-dir", "."]).output()?;
    let report =
        std::fs::read_to_string(folder.path().join("TEST-junit-jupiter.xml")).context("JUnit wrote no report")?;
    let (report, mut methods) = (roxmltree::Document::parse(&report)?, HashMap::<_, (f64, f64)>::new());
    for case in report.descendants().filter(|node| node.has_tag_name("testcase")) {
        let (passed, all) = methods.entry(case.attribute("name").and_then(|name| name.split('(').next())).or_default();
        let has_failed = case.children().any(|it| ["failure", "error", "skipped"].contains(&it.tag_name().name()));
        (*passed, *all) = (*passed + f64::from(!has_failed), *all + 1.0);
    }
    Ok(methods.values().map(|(passed, all)| passed / all).sum())
}
