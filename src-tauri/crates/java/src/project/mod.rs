//! A folder of student code, in whatever layout its editor or build tool gave it. See docs/projects.md.

mod build;
mod data;
mod export;
mod gradle;
mod ide;
mod index;
mod jar_pattern;
mod layout;
mod maven;
mod netbeans;
mod pom;
mod repository;
mod root;
mod scan;
mod scans;
mod settings;
mod sources;
mod tests_place;
mod tools;
mod unit;
mod vscode;
mod walk;

pub(crate) use data::could_be_data;
pub use layout::Layout;
pub use unit::source;
pub(crate) use walk::is_java;

use crate::dialect::Dialect;
use anyhow::{Context, Result, anyhow, bail, ensure};
use build::Build;
use hunch_language::SourceFile;
use hunch_language::paths::{self, canonical, folder, stem};
use hunch_system::text::{self, Decoded, Format};
use hunch_system::{disk, fingerprint};
use index::Index;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use tools::build_of;

const MAX_FILE_BYTES: u64 = 1 << 20;

/// Files are named by their path from `root`, with `/` between folders. Clones share their caches.
#[derive(Clone)]
pub struct JavaProject {
    pub root: PathBuf,
    pub layout: Layout,
    /// The root is a place such as Downloads, whose subfolders have nothing to do with its files.
    shallow: bool,
    index: Arc<Index>,
}

impl JavaProject {
    /// `path` is a Java file or a folder.
    pub fn open(path: &Path, root_override: Option<&Path>) -> Result<JavaProject> {
        let path = resolve(path)?;
        let root = match root_override {
            Some(root) => resolve(root)?,
            None if path.is_dir() => root::root_of_folder(&path),
            None => root::root_of_file(&path, &scan::scan(&read_source(&path, None)?.0.text).package),
        };
        ensure!(root.is_dir(), "{} is not a folder. A project is the folder that holds your code.", root.display());
        let project =
            JavaProject { layout: Layout::of(&root), shallow: paths::is_shared(&root), root, index: Arc::default() };
        project.relative(&path)?;
        Ok(project)
    }

    /// The Java files, in alphabetical order.
    pub fn files(&self) -> Result<Vec<String>> {
        Ok(walk::list(&self.root, self.shallow)?.sources)
    }

    pub fn relative(&self, path: &Path) -> Result<String> {
        let path = resolve(path)?;
        let inside = path.strip_prefix(&self.root).map_err(|_| {
            anyhow!("{} is not inside {}. Open the folder that holds it.", path.display(), self.root.display())
        })?;
        paths::slashed(inside)
            .with_context(|| format!("The name of {} has characters that Java cannot read. Rename it.", path.display()))
    }

    pub fn read(&self, file: &str) -> Result<SourceFile> {
        let (decoded, stamp) = self.decode(file)?;
        let (encoding, line_ends) = (decoded.format.encoding_name(), decoded.format.line_ends_name().into());
        Ok(SourceFile { text: decoded.text, encoding, is_encoding_guessed: decoded.is_guessed, line_ends, stamp })
    }

    /// Keeps the file's encoding and line ends, and returns its new stamp.
    pub fn write(&self, file: &str, text: &str) -> Result<String> {
        let path = self.path(file)?;
        let format = if path.exists() { self.decode(file)?.0.format } else { Format::new(self.build(file).charset) };
        let bytes = text::encode(text, &format).map_err(|cause| anyhow!("Hunch did not save {file}: {cause}"))?;
        ensure!(
            bytes.len() as u64 <= MAX_FILE_BYTES,
            "Hunch did not save {file}: it would be over the limit of 1 MB. Split it into smaller classes."
        );
        disk::write(&path, &bytes)?;
        self.index.forget(file);
        Ok(fingerprint(bytes))
    }

    /// Makes an empty class, adding `.java` to the name if need be, and returns the file's name.
    pub fn create(&self, file: &str) -> Result<String> {
        let file = self.unused_name(file)?;
        let package = self.package_for(&file)?;
        let opening = if package.is_empty() { String::new() } else { format!("package {package};\n\n") };
        self.write(&file, &format!("{opening}public class {} {{\n\n}}\n", stem(&file)))?;
        Ok(file)
    }

    /// Leaves the text alone, and returns the file's new name.
    pub fn rename(&self, from: &str, to: &str) -> Result<String> {
        let (old, to) = (self.path(from)?, self.unused_name(to)?);
        let new = self.path(&to)?;
        fs::symlink_metadata(&old)
            .and_then(|_| fs::create_dir_all(new.parent().unwrap_or(&self.root)))
            .and_then(|()| fs::rename(&old, &new))
            .map_err(|error| disk::explain("rename", &old, &error))?;
        Ok(to)
    }

    /// The jars that `file` is compiled against.
    pub fn classpath(&self, file: &str) -> Vec<PathBuf> {
        self.build(file).classpath(&self.root, file)
    }

    /// What the build that `file` belongs to can compile, which matters when the root holds several.
    pub fn dialect_of(&self, file: &str) -> Dialect {
        let build = self.build(file);
        let ascii = build.charset.is_some_and(|charset| charset != encoding_rs::UTF_8)
            || self.scans().is_ok_and(|scans| scans.iter().any(|file| file.legacy));
        let junit4 = build.junit().map_or(build.prefers_junit4, |version| version == 4);
        Dialect { junit4, java: build.java.unwrap_or(Dialect::default().java), ascii }
    }

    fn build(&self, file: &str) -> Build {
        build_of(&self.root, folder(file))
    }

    fn decode(&self, file: &str) -> Result<(Decoded, String)> {
        read_source(&self.path(file)?, self.build(file).charset)
    }

    fn path(&self, file: &str) -> Result<PathBuf> {
        let plain = Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(plain && !file.is_empty(), "\"{file}\" is not a file inside the project. Use a name like Main.java.");
        Ok(self.root.join(file))
    }

    fn unused_name(&self, name: &str) -> Result<String> {
        let name = name.trim().replace('\\', "/");
        let file = format!("{}.java", if walk::is_java(&name) { &name[..name.len() - 5] } else { &name });
        let path = self.path(&file)?;
        ensure!(
            scan::is_class_name(stem(&file)),
            "\"{}\" cannot be the name of a Java class. Start with a letter, and use no spaces, as in MyProgram.",
            stem(&file)
        );
        // A folder on the way could be a link to somewhere else.
        let existing = path.ancestors().skip(1).find_map(|folder| canonical(folder).ok());
        ensure!(
            existing.is_some_and(|folder| folder.starts_with(&self.root)),
            "{file} would be outside the project. Choose a folder inside it."
        );
        ensure!(fs::symlink_metadata(&path).is_err(), "There is already a file called {file}. Choose another name.");
        Ok(file)
    }
}

/// Follows links in the folders only, since a linked file belongs to the project that it appears in.
fn resolve(path: &Path) -> Result<PathBuf> {
    let attempt = || match (fs::metadata(path)?.is_dir(), std::path::absolute(path)?) {
        (true, folder) => canonical(&folder),
        (false, file) => Ok(canonical(file.parent().unwrap_or(&file))?.join(file.file_name().unwrap_or_default())),
    };
    let resolved = attempt().map_err(|error| disk::explain("open", path, &error))?;
    ensure!(
        resolved.to_str().is_some(),
        "The name of {} has characters that Java cannot read. Rename it.",
        path.display()
    );
    Ok(resolved)
}

fn read_source(path: &Path, declared: Option<&'static encoding_rs::Encoding>) -> Result<(Decoded, String)> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let about = fs::metadata(path).map_err(|error| disk::explain("open", path, &error))?;
    match name.to_lowercase() {
        lower if lower.ends_with(".class") => bail!("{name} is compiled code. Open the .java file that it came from."),
        lower if lower.ends_with(".java.txt") => {
            bail!("{name} is not a Java file, since its name ends in .txt. Rename it to {}.", &name[..name.len() - 4])
        }
        lower if !lower.ends_with(".java") || !about.is_file() => {
            bail!("{name} is not a Java file. Choose a file whose name ends in .java.")
        }
        _ => {}
    }
    ensure!(about.len() <= MAX_FILE_BYTES, "{name} is over Hunch's limit of 1 MB. Split it into smaller classes.");
    let bytes = fs::read(path).map_err(|error| disk::explain("open", path, &error))?;
    let decoded = text::decode(&bytes, declared).map_err(|cause| anyhow!("{name} is not a Java file: {cause}"))?;
    Ok((decoded, fingerprint(bytes)))
}

/// The steps up and then down the tree from one file's folder to another's.
fn distance(from: &str, to: &str) -> (usize, usize) {
    let parts = |file| folder(file).split('/').filter(|part| !part.is_empty());
    let shared = parts(from).zip(parts(to)).take_while(|(ours, theirs)| ours == theirs).count();
    (parts(from).count() - shared, parts(to).count() - shared)
}
