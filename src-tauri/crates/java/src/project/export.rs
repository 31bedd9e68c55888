//! Java's side of [`Exporter`]: JUnit, the project's jars, and one small program that runs javac and JUnit on any system.

use super::JavaProject;
use crate::java::Java;
use crate::jvm::Jvm;
use anyhow::Result;
use encoding_rs::{Encoding, MACINTOSH, UTF_8};
use hunch_language::paths::{file_name, folder, joined, slashed};
use hunch_language::{Exporter, Portion, Source, Standalone};
use hunch_system::text::{self, Format};
use hunch_system::{disk, fingerprint};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Hidden, so that neither Hunch nor an editor takes what is in it for the student's work.
const TOOLS: &str = ".hunch-export";
const JUNIT: &str = "junit.jar";
const RESOURCE_ROOTS: [&str; 7] = ["src/test/resources", "src/main/resources", "", "src", "res", "test", "resources"];
/// Those that are not data files, and that say nothing of the student's computer.
const SETTINGS: [&str; 8] = [
    ".classpath",
    ".project",
    ".idea/misc.xml",
    ".idea/modules.xml",
    "nbproject/build-impl.xml",
    "nbproject/genfiles.properties",
    "nbproject/project.properties",
    "nbproject/project.xml",
];

impl Exporter for Java {
    fn standalone(&self, root: &Path, portions: &[Portion]) -> Result<Standalone> {
        let project = JavaProject::open(root, Some(root))?;
        let command = format!("java {TOOLS}/RunTests.java");
        let needs = "a JDK as new as the code, 11 at least, and no network".into();
        let (mut copy, listing) = (Standalone { command, needs, ..Standalone::default() }, project.folder.list()?);
        for file in listing.sources {
            copy.made.insert(file.clone(), for_javac(&project, &file)?);
        }
        let settings = listing.others.into_iter().filter(|file| file.ends_with(".bluej") || file.ends_with(".iml"));
        let settings = settings.chain(SETTINGS.map(String::from)).map(|file| (file.clone(), root.join(file)));
        copy.copied
            .extend(settings.filter(|(_, path)| !project.folder.is_loose && path.is_file() && !path.is_symlink()));

        let junit = Jvm::new(&self.folders)?.jar(JUNIT);
        let junit = fs::read(&junit).map_err(|error| disk::explain("open", &junit, &error))?;
        copy.made.insert(joined(TOOLS, JUNIT), junit);
        copy.made.insert(joined(TOOLS, "RunTests.java"), include_str!("RunTests.java").into());
        let described: Vec<_> = portions.iter().map(|portion| describe(&project, portion)).collect();
        copy.made.insert(joined(TOOLS, "portions.txt"), described.join("\n").into());
        let jars = portions.iter().flat_map(|portion| &portion.libraries);
        copy.copied.extend(jars.map(|jar| (place_of(root, jar), jar.clone())));
        Ok(copy)
    }
}

fn charset(project: &JavaProject, file: &str) -> &'static Encoding {
    project.build(file).charset.unwrap_or(UTF_8)
}

/// Hunch reads a file in any encoding, but javac only in the build's, and never with a byte order mark.
fn for_javac(project: &JavaProject, file: &str) -> Result<Vec<u8>> {
    let (path, charset) = (project.root.join(file), charset(project, file));
    let bytes = fs::read(&path).map_err(|error| disk::explain("open", &path, &error))?;
    let Ok(read) = project.read(file) else { return Ok(bytes) };
    let as_javac_reads = charset.decode_without_bom_handling_and_without_replacement(&bytes);
    if as_javac_reads.is_some_and(|text| text.lines().eq(read.text.lines())) {
        return Ok(bytes);
    }
    Ok(text::encode(&read.text, &Format::new(Some(charset))).unwrap_or(bytes))
}

fn place_of(root: &Path, jar: &Path) -> String {
    let inside = jar.strip_prefix(root).ok().and_then(slashed).filter(|path| !path.split('/').any(|part| part == ".."));
    inside.unwrap_or_else(|| {
        let name = jar.file_name().unwrap_or_default().display();
        format!("{TOOLS}/lib/{}-{name}", &fingerprint(jar.display().to_string())[..6])
    })
}

fn source_root(source: &Source) -> &str {
    let folder = folder(&source.path);
    folder.strip_suffix(&source.package.replace('.', "/")).map_or(folder, |root| root.trim_end_matches('/'))
}

/// The lines that `RunTests.java` reads.
fn describe(project: &JavaProject, portion: &Portion) -> String {
    let charset = charset(project, portion.sources.first().map_or("", |source| &source.path));
    let encoding = if charset == MACINTOSH { "x-MacRoman" } else { charset.name() };
    let mut lines = vec![("folder", portion.home.clone()), ("encoding", encoding.into())];
    lines.extend(portion.sources.iter().map(|source| ("source", source.path.clone())));
    // As in Hunch, the JUnit is Hunch's and the Hamcrest is the project's.
    let jars = portion.libraries.iter().map(|jar| place_of(&project.root, jar));
    let (before, after): (Vec<_>, Vec<_>) = jars.partition(|jar| file_name(jar).contains("hamcrest"));
    lines.extend(before.into_iter().chain([joined(TOOLS, JUNIT)]).chain(after).map(|jar| ("library", jar)));
    let usual = RESOURCE_ROOTS.map(|root| joined(&portion.home, root));
    let others: BTreeSet<_> = portion.sources.iter().map(|source| source_root(source).to_owned()).collect();
    let roots = usual.iter().chain(others.iter().filter(|root| !usual.contains(root)));
    lines.extend(roots.filter(|root| project.root.join(root).is_dir()).map(|root| ("resources", root.clone())));
    lines.extend(portion.tests.iter().map(|class| ("test", class.clone())));
    let line = |(key, value): (&str, String)| format!("{key} {}\n", if value.is_empty() { "." } else { &value });
    lines.into_iter().filter(|(_, value)| !value.contains(char::is_control)).map(line).collect()
}
