//! A folder of student code, in whatever layout its editor or build tool gave it. See docs/projects.md.

mod build;
mod customs;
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

pub(crate) use customs::{could_be_data, is_java};
pub use layout::Layout;
pub use unit::source;

use crate::dialect::Dialect;
use anyhow::{Result, ensure};
use build::Build;
use customs::CUSTOMS;
use hunch_language::SourceFile;
use hunch_language::folder::index::Index;
use hunch_language::folder::source_folder::SourceFolder;
use hunch_language::paths::{folder, stem};
use hunch_system::text::{self, Decoded, Format};
use index::Scanned;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tools::build_of;

/// Files are named by their path from `root`, with `/` between folders. Clones share their caches.
#[derive(Clone)]
pub struct JavaProject {
    pub root: PathBuf,
    pub layout: Layout,
    folder: SourceFolder,
    index: Arc<Index<Scanned>>,
}

impl JavaProject {
    /// `path` is a Java file or a folder.
    pub fn open(path: &Path, root: Option<&Path>) -> Result<JavaProject> {
        let folder = SourceFolder::open(&CUSTOMS, path, root, |path| match path.is_dir() {
            true => Ok(root::root_of_folder(path)),
            false => Ok(root::root_of_file(path, &scan::scan(&read_source(path, None)?.0.text).package)),
        })?;
        Ok(JavaProject { root: folder.root.clone(), layout: Layout::of(&folder.root), folder, index: Arc::default() })
    }

    pub fn read(&self, file: &str) -> Result<SourceFile> {
        self.decode(file).map(SourceFile::of)
    }

    /// Keeps the file's encoding and line ends, and returns its new stamp.
    pub fn write(&self, file: &str, text: &str) -> Result<String> {
        let exists = self.folder.path(file)?.exists();
        let format = if exists { self.decode(file)?.0.format } else { Format::new(self.build(file).charset) };
        self.folder.write(file, text, &format).inspect(|_| self.index.forget(file))
    }

    /// Makes an empty class, adding `.java` to the name if need be, and returns the file's name.
    pub fn create(&self, file: &str) -> Result<String> {
        let file = self.folder.unused_name(file, check_name)?;
        let package = self.package_for(&file)?;
        let opening = if package.is_empty() { String::new() } else { format!("package {package};\n\n") };
        self.write(&file, &format!("{opening}public class {} {{\n\n}}\n", stem(&file)))?;
        Ok(file)
    }

    /// Leaves the text alone, and returns the file's new name.
    pub fn rename(&self, from: &str, to: &str) -> Result<String> {
        let to = self.folder.unused_name(to, check_name)?;
        self.folder.rename(from, &to).map(|()| to)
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
        read_source(&self.folder.path(file)?, self.build(file).charset)
    }
}

fn check_name(file: &str) -> Result<()> {
    ensure!(
        scan::is_class_name(stem(file)),
        "\"{}\" cannot be the name of a Java class. Start with a letter, and use no spaces, as in MyProgram.",
        stem(file)
    );
    Ok(())
}

fn read_source(path: &Path, declared: Option<&'static encoding_rs::Encoding>) -> Result<(Decoded, String)> {
    CUSTOMS.read(path, |bytes| text::decode(bytes, declared))
}
