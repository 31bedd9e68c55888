//! A project's files are named by their path from its root, with `/` between folders.

use std::fs;
use std::path::{Path, PathBuf};

pub fn file_name(file: &str) -> &str {
    file.rsplit('/').next().unwrap_or(file)
}

/// Without the `\\?\` that Windows adds, which few other programs understand.
pub fn canonical(path: &Path) -> std::io::Result<PathBuf> {
    // Some of its drives cannot give a final name, or not a long one.
    let path = fs::canonicalize(path).or_else(|_| fs::metadata(path).and_then(|_| std::path::absolute(path)))?;
    Ok(path.to_str().and_then(without_prefix).map_or(path.clone(), PathBuf::from))
}

/// A drive that is mapped to a server, as in many labs, becomes that server's share.
fn without_prefix(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    let share = rest.strip_prefix(r"UNC\").map(|share| format!(r"\\{share}"));
    share.or_else(|| (rest.get(1..2) == Some(":")).then(|| rest.into()))
}

pub fn folder(file: &str) -> &str {
    file.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub fn joined(folder: &str, rest: &str) -> String {
    [folder, rest].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/")
}

/// The rest of `path`, if it is `folder` or inside it.
pub fn beneath<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    let rest = path.strip_prefix(folder)?;
    if folder.is_empty() || rest.is_empty() { Some(rest) } else { rest.strip_prefix('/') }
}

pub fn stem(file: &str) -> &str {
    let name = file.rsplit('/').next().unwrap_or(file);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn slashed(relative: &Path) -> Option<String> {
    Some(relative.iter().map(|part| part.to_str()).collect::<Option<Vec<_>>>()?.join("/"))
}

pub fn upwards(start: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(start), |at| (!at.is_empty()).then(|| folder(at)))
}

/// A place where unrelated things pile up.
pub fn is_shared(folder: &Path) -> bool {
    let home = dirs::home_dir();
    let usual = ["Desktop", "Documents", "Downloads"].map(|name| home.as_ref().map(|home| home.join(name)));
    let chosen = [dirs::desktop_dir(), dirs::document_dir(), dirs::download_dir(), Some(std::env::temp_dir())];
    let places = usual.into_iter().chain(chosen).chain([home.clone(), Some("/tmp".into()), Some("/var/tmp".into())]);
    folder.parent().is_none()
        || home.as_ref().is_some_and(|home| home.starts_with(folder))
        || places.flatten().any(|place| canonical(&place).is_ok_and(|place| place == folder))
}

pub fn is_test_folder(name: &str) -> bool {
    matches!(name, "test" | "tests" | "hunch-tests")
}

/// Where a project keeps the cards of a file.
pub fn cards_of(file: &str) -> String {
    format!(".hunch/cards/{file}.json")
}

/// The steps up and then down the tree from one file's folder to another's.
pub fn distance(from: &str, to: &str) -> (usize, usize) {
    let parts = |file| folder(file).split('/').filter(|part| !part.is_empty());
    let shared = parts(from).zip(parts(to)).take_while(|(ours, theirs)| ours == theirs).count();
    (parts(from).count() - shared, parts(to).count() - shared)
}

#[cfg(test)]
mod tests {
    use super::without_prefix;

    #[test]
    fn windows_paths_lose_their_prefix_where_they_have_a_plain_form() {
        assert_eq!(without_prefix(r"\\?\C:\Zoë\lab 1").unwrap(), r"C:\Zoë\lab 1");
        assert_eq!(without_prefix(r"\\?\UNC\files\homes\zoë").unwrap(), r"\\files\homes\zoë");
        assert_eq!([r"\\?\Volume{1}\lab", "/home/zoë"].map(without_prefix), [None, None]);
    }
}
