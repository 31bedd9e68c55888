//! The programs that a dataset is made from: folders of Java, packs, methods2test files, and written examples.

use crate::methods2test;
use crate::program::Program;
use crate::written;
use anyhow::{Result, ensure};
use hunch_course::{EXTENSION, Pack};
use hunch_java::syntax::outline;
use hunch_language::{Languages, Project};
use hunch_system::disk;
use std::path::Path;
use walkdir::WalkDir;

/// `path` is a Java file, a pack, a pack's folder, a methods2test file, a file of written examples,
/// or a folder that holds any of those.
pub fn gather(languages: &Languages, path: &Path) -> Result<Vec<Program>> {
    std::fs::metadata(path).map_err(|error| disk::explain("open", path, &error))?;
    let (mut programs, mut pairs) = (Vec::new(), Vec::new());
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let mut entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    while let Some(entry) = entries.next() {
        let entry = entry?;
        let ending = entry.path().extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if entry.path().is_dir() {
            if holds_exercises(entry.path()) {
                programs.extend(of_pack(&Pack::open(entry.path(), languages)?));
                entries.skip_current_dir();
            }
        } else if ending == EXTENSION {
            programs.extend(of_pack(&Pack::open(entry.path(), languages)?));
        } else if ending == "java" {
            programs.extend(of_file(languages, entry.path())?);
        } else if ending == "txt" {
            programs.extend(written::read(entry.path())?);
        } else if ending == "json" || ending == "jsonl" {
            pairs.extend(methods2test::read(entry.path(), entry.depth() == 0)?);
        }
    }
    programs.extend(methods2test::programs(pairs));
    ensure!(!programs.is_empty(), "{} holds no Java code, pack, methods2test pair or written example.", path.display());
    Ok(programs)
}

fn holds_exercises(folder: &Path) -> bool {
    let mut inside = std::fs::read_dir(folder).into_iter().flatten().flatten();
    inside.any(|entry| entry.path().join("brief.md").is_file() && entry.path().join("solution").is_dir())
}

fn of_pack(pack: &Pack) -> Vec<Program> {
    let mut programs = Vec::new();
    for exercise in pack.exercises() {
        for at in 0..exercise.solution.len() {
            let mut sources = exercise.solution.clone();
            sources.swap(0, at);
            let tests = exercise.tests.iter().map(|test| test.text.clone()).collect();
            let family = format!("{}/{}", pack.id(), exercise.id);
            programs.push(Program { name: exercise.id.clone(), family, sources, tests, ..Program::default() });
        }
    }
    programs
}

/// None for a test class, or a file that is not text.
fn of_file(languages: &Languages, path: &Path) -> Result<Option<Program>> {
    let project = languages.open(path, None)?;
    let file = project.relative(path)?;
    let Ok(unit) = project.unit(&file) else { return Ok(None) };
    if outline(&unit.sources[0].text).methods.iter().any(|method| method.is_test) {
        return Ok(None);
    }
    let tests =
        project.own_tests(Some(&file))?.into_iter().filter_map(|test| Some(project.read(&test.file).ok()?.text));
    let family = path.canonicalize()?.with_file_name("");
    // A class that uses no other is a family by itself, so that one flat folder can still be split.
    let family = if unit.sources.len() > 1 || project.files()?.iter().any(|other| uses(&project, other, &file)) {
        family
    } else {
        family.join(&file)
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
    let (family, tests) = (family.display().to_string(), tests.collect());
    Ok(Some(Program { name, family, sources: unit.sources, tests, ..Program::default() }))
}

fn uses(project: &Project, other: &str, file: &str) -> bool {
    let is_neighbour = other != file && Path::new(other).parent() == Path::new(file).parent();
    is_neighbour && project.unit(other).is_ok_and(|unit| unit.sources.iter().any(|source| source.path == file))
}
