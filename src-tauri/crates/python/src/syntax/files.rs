//! What a file is, going by its path.

use hunch_language::data::is_hidden;
use hunch_language::paths::{is_test_folder, stem};

const NEVER_DATA: [&str; 5] = [".pyc", ".pyo", ".pyi", ".iml", "~"];

pub fn is_python(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("py"))
}

pub fn could_be_data(path: &str) -> bool {
    let is_made = path.split('/').any(|part| ["__pycache__", "site-packages"].contains(&part));
    !is_python(path) && !is_hidden(path) && !is_made && !NEVER_DATA.iter().any(|ending| path.ends_with(ending))
}

/// A beginner's `test.py` is as often a first program, and pytest does not collect it.
pub fn looks_like_a_test(path: &str) -> bool {
    let name = stem(path);
    path.rsplit('/').skip(1).any(is_test_folder)
        || name.starts_with("test_")
        || name.ends_with("_test")
        || name == "conftest"
}
