use crate::LANGUAGES;
use hunch_case::Api;
use hunch_language::paths::joined;
use hunch_library::{Library, verify};
use hunch_system::Job;
use std::fs;
use std::path::Path;

/// `HUNCH_WRITE_LIBRARY=1` rewrites `verified.jsonl` after a problem has been added or changed.
#[test]
fn every_built_in_case_passes_on_its_solution() {
    let (source, work) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../datasets/library"), tempfile::tempdir().unwrap());
    let inside = |folder: &str| {
        let all =
            fs::read_dir(source.join(folder)).unwrap().flatten().filter(|it| it.path().join("problem.json").exists());
        all.map(|it| joined(folder, &it.file_name().to_string_lossy())).collect::<Vec<_>>()
    };
    let mut problems = [inside(""), inside("python")].concat();
    problems.sort();
    let (mut entries, mut failures) = (Vec::new(), Vec::new());
    for problem in problems {
        match verify(&LANGUAGES, &source, &problem, work.path(), &Job::quiet()) {
            Ok(entry) => entries.push(entry),
            Err(error) => failures.push(format!("{problem}: {error:#}")),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(entries.len() >= 60 && entries.iter().all(|entry| entry.examples.len() >= 3));
    if std::env::var_os("HUNCH_WRITE_LIBRARY").is_some() {
        let lines = entries.iter().map(|entry| serde_json::to_string(entry).unwrap() + "\n");
        return fs::write(source.join("verified.jsonl"), lines.collect::<String>()).unwrap();
    }
    assert!(
        entries == Library::built_in_entries().unwrap(),
        "verified.jsonl is stale. Run this with HUNCH_WRITE_LIBRARY=1."
    );
}

#[test]
fn a_built_in_case_is_a_worked_example_without_its_result() {
    let entries = Library::built_in_entries().unwrap();
    let shown = |id: &str| {
        let first = &entries.iter().find(|entry| entry.id == id).unwrap().examples[0];
        hunch_clarify::example(&first.belief, &first.case, &Api::default()).unwrap()
    };
    assert_eq!(shown("power"), "Claim: 2 and 5 gives ?\nTest: Powers.power(2, 5) == ?\n");
    assert!(shown("sort-array").ends_with(".sort([4, 9, 2]) == ?\n"));
}
