//! Data files in the editor. Each keeps its encoding and its line ends.

use anyhow::{Result, anyhow, ensure};
use hunch_language::Project;
use hunch_system::text::{self, Decoded, Format};
use hunch_system::{disk, fingerprint};
use hunch_workspace::files::{FileView, Saved};
use hunch_workspace::history::{self, Cause};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

const MOST_BYTES: u64 = 2 << 20;

pub fn path(project: &Project, file: &str) -> Result<PathBuf> {
    let is_inside = Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
    ensure!(
        is_inside && !file.is_empty() && project.language.could_be_data(file),
        "\"{file}\" is not one of this project's data files."
    );
    Ok(project.root.join(file))
}

/// The text and its stamp, or else why the file cannot be shown.
fn read(project: &Project, file: &str) -> Result<Result<(Decoded, String), String>> {
    let path = path(project, file)?;
    let about = fs::metadata(&path).map_err(|error| disk::explain("open", &path, &error))?;
    ensure!(about.is_file(), "{file} is not an ordinary file.");
    let advice = "Your code can still read it. To change it, use another program.";
    if about.len() > MOST_BYTES {
        return Ok(Err(format!("It is over the editor's limit of {} MB. {advice}", MOST_BYTES >> 20)));
    }
    let bytes = fs::read(&path).map_err(|error| disk::explain("open", &path, &error))?;
    let is_text = |decoded: &Decoded| !decoded.text.contains('\0') && !decoded.text.starts_with("%PDF-");
    Ok(match text::decode(&bytes, None).ok().filter(is_text) {
        Some(decoded) => Ok((decoded, fingerprint(bytes))),
        None => Err(format!("It is not plain text that Hunch can edit. {advice}")),
    })
}

pub fn open(project: &Project, file: &str) -> Result<FileView> {
    let (text, encoding, line_ends, stamp, refusal) = match read(project, file)? {
        Ok((Decoded { text, format, .. }, stamp)) => {
            (text, format.encoding_name(), format.line_ends_name().into(), stamp, None)
        }
        Err(why) => (String::new(), String::new(), String::new(), String::new(), Some(why)),
    };
    Ok(FileView { file: file.into(), text, encoding, line_ends, stamp, refusal })
}

pub fn save(project: &Project, file: &str, text: &str, stamp: Option<&str>) -> Result<Saved> {
    path(project, file)?;
    let now = read(project, file).ok().and_then(Result::ok);
    if stamp.is_some() && stamp != now.as_ref().map(|(_, stamp)| stamp.as_str()) {
        return Ok(Saved::Conflict);
    }
    let format = now.map_or(Format::new(None), |(decoded, _)| decoded.format);
    let bytes = text::encode(text, &format).map_err(|_| {
        let mut unusual = text.chars().filter(|c| !c.is_ascii()).collect::<BTreeSet<_>>().into_iter().map(String::from);
        let letter = unusual.find(|letter| text::encode(letter, &format).is_err()).unwrap_or_default();
        let encoding = format.encoding_name();
        anyhow!("Hunch did not save {file}: its encoding, {encoding}, cannot hold \"{letter}\". Remove that.")
    })?;
    ensure!(
        bytes.len() as u64 <= MOST_BYTES,
        "Hunch did not save {file}: it would be over the editor's limit of {} MB. Make it shorter.",
        MOST_BYTES >> 20
    );
    history::write(project, file, &bytes, if stamp.is_some() { Cause::Edit } else { Cause::Conflict })?;
    Ok(Saved::Saved { stamp: fingerprint(bytes) })
}
