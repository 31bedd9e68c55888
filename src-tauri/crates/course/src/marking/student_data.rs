//! The data files of the student's own that their code may open.

use super::assembly::Assembly;
use crate::archive::{Files, is_name};
use crate::exercise::Exercise;
use hunch_language::Language;
use hunch_language::paths::{beneath, file_name, folder, upwards};
use std::collections::BTreeMap;

/// A browser turns a second `words.txt` into `words (1).txt`, and Canvas into `words-1.txt`.
fn without_number(name: &str) -> Option<String> {
    let (stem, ending) = name.rsplit_once('.')?;
    let stem = stem.trim_end_matches(')').trim_end_matches(|letter: char| letter.is_ascii_digit());
    Some(format!("{}.{ending}", stem.strip_suffix(" (").or(stem.strip_suffix('-'))?))
}

/// By the name under which the code would open it, the path of each file that the code names. The lecturer's win.
pub fn of<'a>(
    assembly: &Assembly,
    data: &'a Files,
    exercise: &Exercise,
    language: &dyn Language,
) -> BTreeMap<String, &'a str> {
    let own = || assembly.all.iter().filter_map(|it| it.from);
    let mut found = BTreeMap::<String, &str>::new();
    let Some(answer) = own().next() else { return found };
    // The program may have been run from its own folder, or from any around it.
    let from_above = upwards(folder(&answer.path))
        .flat_map(|start| data.keys().filter_map(move |path| Some((beneath(start, path)?.to_owned(), path))));
    let by_name = data.keys().map(|path| (file_name(path).to_owned(), path));
    let renamed = data.keys().filter_map(|path| Some((without_number(file_name(path))?, path)));
    for (name, path) in from_above.chain(by_name).chain(renamed) {
        let is_named = own().any(|file| file.survey.source.text.contains(file_name(&name)));
        let meets = |taken: &String| {
            beneath(taken, &name).or(beneath(&name, taken)).is_some() || taken.eq_ignore_ascii_case(&name)
        };
        let is_free = || !exercise.data.keys().chain(found.keys()).any(meets);
        if is_named && name.split('/').all(is_name) && !language.steers_tests(&name) && is_free() {
            found.insert(name, path);
        }
    }
    found
}
