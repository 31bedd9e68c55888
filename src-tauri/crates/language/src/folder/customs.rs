//! What a language says about the files in a folder, and the reading of one.

use crate::paths::canonical;
use anyhow::{Result, anyhow, bail, ensure};
use hunch_system::text::Decoded;
use hunch_system::{disk, fingerprint};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::DirEntry;

pub const MAX_FILE_BYTES: u64 = 1 << 20;

pub struct Customs {
    pub language: &'static str,
    /// Of source files, with the dot.
    pub ending: &'static str,
    pub compiled_ending: &'static str,
    /// A name to suggest for a file.
    pub example: &'static str,
    /// What a large file is split into.
    pub pieces: &'static str,
    /// Given the root too. Hidden files, and the folders of package managers, are skipped in any language.
    pub is_skipped: fn(&DirEntry, &Path) -> bool,
    /// Whether a folder in a place such as Downloads belongs with the code there.
    pub is_related: fn(&Path) -> bool,
    pub could_be_data: fn(&str) -> bool,
    /// Whatever in a source text may be the name of a file.
    pub quoted: fn(&str) -> Vec<&str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    /// With `\n` for every line end.
    pub text: String,
    pub encoding: String,
    pub is_encoding_guessed: bool,
    pub line_ends: String,
    /// Changes whenever the bytes on disk do.
    pub stamp: String,
}

impl SourceFile {
    pub fn of((decoded, stamp): (Decoded, String)) -> SourceFile {
        let (encoding, line_ends) = (decoded.format.encoding_name(), decoded.format.line_ends_name().into());
        SourceFile { text: decoded.text, encoding, is_encoding_guessed: decoded.is_guessed, line_ends, stamp }
    }
}

impl Customs {
    pub fn is_source(&self, file: &str) -> bool {
        file.rfind('.').is_some_and(|dot| file[dot..].eq_ignore_ascii_case(self.ending))
    }

    /// Follows links in the folders only, since a linked file belongs to the project that it appears in.
    pub fn resolve(&self, path: &Path) -> Result<PathBuf> {
        let attempt = || match (fs::metadata(path)?.is_dir(), std::path::absolute(path)?) {
            (true, folder) => canonical(&folder),
            (false, file) => Ok(canonical(file.parent().unwrap_or(&file))?.join(file.file_name().unwrap_or_default())),
        };
        let resolved = attempt().map_err(|error| disk::explain("open", path, &error))?;
        ensure!(
            resolved.to_str().is_some(),
            "The name of {} has characters that {} cannot read. Rename it.",
            path.display(),
            self.language
        );
        Ok(resolved)
    }

    /// A source file's text, and its stamp.
    pub fn read(
        &self,
        path: &Path,
        decode: impl FnOnce(&[u8]) -> Result<Decoded, &'static str>,
    ) -> Result<(Decoded, String)> {
        let Customs { language, ending, pieces, .. } = self;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let about = fs::metadata(path).map_err(|error| disk::explain("open", path, &error))?;
        match name.to_lowercase() {
            lower if lower.ends_with(self.compiled_ending) => {
                bail!("{name} is compiled code. Open the {ending} file that it came from.")
            }
            lower if lower.ends_with(&format!("{ending}.txt")) => bail!(
                "{name} is not a {language} file, since its name ends in .txt. Rename it to {}.",
                &name[..name.len() - 4]
            ),
            lower if !lower.ends_with(ending) || !about.is_file() => {
                bail!("{name} is not a {language} file. Choose a file whose name ends in {ending}.")
            }
            _ => {}
        }
        ensure!(about.len() <= MAX_FILE_BYTES, "{name} is over Hunch's limit of 1 MB. Split it into smaller {pieces}.");
        let bytes = fs::read(path).map_err(|error| disk::explain("open", path, &error))?;
        let decoded = decode(&bytes).map_err(|cause| anyhow!("{name} is not a {language} file: {cause}"))?;
        Ok((decoded, fingerprint(bytes)))
    }
}
