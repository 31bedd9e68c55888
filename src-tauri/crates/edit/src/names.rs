//! The names that a data file or a project may have. They must also work on Windows, wherever they were made.

use anyhow::{Result, ensure};
use hunch_language::Project;
use hunch_language::paths::{canonical, file_name};
use std::fs;

const MOST_CHARS: usize = 100;
const FORBIDDEN: &str = "<>:\"/\\|?*";

/// Of one file or folder.
pub fn check(name: &str) -> Result<()> {
    ensure!(!name.is_empty(), "A name is missing. Type one.");
    ensure!(
        name.chars().count() <= MOST_CHARS,
        "A name can have at most {MOST_CHARS} characters. Choose a shorter one."
    );
    ensure!(
        !name.contains(|c: char| c.is_control() || FORBIDDEN.contains(c)),
        "\"{name}\" cannot be a name. Leave out these characters: {FORBIDDEN}"
    );
    ensure!(
        !name.starts_with(['.', ' ']) && !name.ends_with(['.', ' ']),
        "\"{name}\" cannot be a name. Take away the dot or the space at its start or end."
    );
    let device = name.split('.').next().unwrap_or(name).to_ascii_uppercase();
    let is_port = matches!(device.as_bytes(), [b'C', b'O', b'M', b'1'..=b'9'] | [b'L', b'P', b'T', b'1'..=b'9']);
    ensure!(
        !is_port && !["CON", "PRN", "AUX", "NUL"].contains(&&*device),
        "Windows keeps the name {device} for itself. Choose another."
    );
    Ok(())
}

/// As it was typed, with `/` between folders. A name with no ending is a source file's.
pub fn typed(project: &Project, name: &str) -> String {
    let name = name.trim().replace('\\', "/");
    if file_name(&name).contains('.') { name } else { format!("{name}.{}", project.language.words().ending) }
}

/// Whether a file can be made under this name, and will be listed.
pub fn check_unused(project: &Project, file: &str) -> Result<()> {
    file.split('/').try_for_each(check)?;
    ensure!(
        project.language.is_source(file) || project.language.could_be_data(file),
        "{file} is the kind of file that tools make, so Hunch would not list it. Choose another ending, such as .txt."
    );
    let path = project.root.join(file);
    // A folder on the way could be a link to somewhere else.
    let existing = path.ancestors().skip(1).find_map(|folder| canonical(folder).ok());
    ensure!(
        existing.is_some_and(|folder| folder.starts_with(&project.root)),
        "{file} would be outside the project. Choose a folder inside it."
    );
    ensure!(fs::symlink_metadata(&path).is_err(), "There is already a file called {file}. Choose another name.");
    Ok(())
}
