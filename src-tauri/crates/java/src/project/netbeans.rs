//! The properties of a NetBeans project that Ant builds.

use super::build::Build;
use super::settings::{charset, inner_folder, is_jar, java_version, junit_in, text};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const CLASSPATHS: [&str; 4] = ["javac.classpath", "javac.modulepath", "run.classpath", "javac.test.classpath"];
/// Properties can refer to each other in a ring.
const MAX_REFERENCES: usize = 2000;
const MAX_VALUE_BYTES: usize = 256 << 10;

pub fn read(home: &Path) -> Build {
    let mut properties = Properties::default();
    properties.load(&home.join("nbproject/private/private.properties"));
    properties.load(&home.join("nbproject/project.properties"));
    // The names of NetBeans' own libraries say which JUnit it is, and they may stand for jars in another folder.
    let named = properties.expanded("javac.test.classpath");
    properties.0.insert("basedir".into(), ".".into());
    let description = text(&home.join("nbproject/project.xml"));
    let shared = description.split_once("<definitions>").and_then(|(_, rest)| rest.split_once('<'));
    if let Some(file) = shared.map(|(file, _)| home.join(file.trim().replace('\\', "/"))) {
        properties.0.insert("base".into(), file.parent().unwrap_or(home).display().to_string());
        properties.load(&file);
    }
    properties.load(&home.join(properties.expanded("user.properties.file")));

    let folders = |prefix: &str, usual: &str| {
        let mut keys: Vec<_> =
            properties.0.keys().filter(|key| key.starts_with(prefix) && key.ends_with(".dir")).collect();
        keys.sort_by_key(|key| !matches!(key.as_str(), "src.dir" | "test.src.dir"));
        let found: Vec<_> = keys.iter().filter_map(|key| inner_folder(home, &properties.expanded(key))).collect();
        if keys.is_empty() { vec![usual.to_owned()] } else { found }
    };
    let listed: Vec<_> = CLASSPATHS.iter().flat_map(|key| entries(&properties.expanded(key))).collect();
    let by_name = |entry: &String| match entry.as_str() {
        "${libs.junit_4.classpath}" => Some(4),
        "${libs.junit_5.classpath}" => Some(5),
        jar => junit_in(jar),
    };
    let junits: Vec<_> = entries(&named).iter().chain(&listed).filter_map(by_name).collect();
    // Ant's `junit` task, which NetBeans uses, runs nothing newer than JUnit 4.
    let scripts = ["build.xml", "nbproject/build-impl.xml"];
    let runs_five = scripts.iter().any(|script| text(&home.join(script)).contains("<junitlauncher"));
    Build {
        sources: folders("src.", "src"),
        tests: folders("test.", "test"),
        junit: if runs_five { junits.into_iter().max() } else { junits.into_iter().min() },
        prefers_junit4: !runs_five,
        java: ["javac.release", "javac.source"].iter().find_map(|key| java_version(&properties.expanded(key))),
        charset: charset(&properties.expanded("source.encoding")),
        jars: listed.iter().filter_map(|entry| jar_at(entry, home)).collect(),
        ..Build::default()
    }
}

/// A jar on another computer is still in the copy that the last build made.
fn jar_at(entry: &str, home: &Path) -> Option<PathBuf> {
    let places = [home.join(entry), home.join("dist/lib").join(entry.rsplit('/').next()?)];
    places.into_iter().find(|path| is_jar(path) && path.is_file())
}

/// Ant parts a path at `:` and `;` on every system, apart from the colon of a drive.
fn entries(path: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for part in path.replace('\\', "/").split([':', ';']).map(str::trim) {
        match entries.last_mut() {
            Some(drive) if drive.len() == 1 && drive != "." && part.starts_with('/') => *drive += &format!(":{part}"),
            _ => entries.push(part.into()),
        }
    }
    entries
}

#[derive(Default)]
struct Properties(BTreeMap<String, String>);

impl Properties {
    /// As in Ant, the first file to set a property wins, and within a file the last line does.
    fn load(&mut self, file: &Path) {
        let (mut lines, mut goes_on) = (Vec::<String>::new(), false);
        for line in text(file).lines().map(str::trim_start) {
            if !goes_on {
                if line.starts_with(['#', '!']) {
                    continue;
                }
                lines.push(String::new());
            }
            goes_on = (line.len() - line.trim_end_matches('\\').len()) % 2 == 1;
            if let Some(whole) = lines.last_mut() {
                *whole += &line[..line.len() - usize::from(goes_on)];
            }
        }
        for (key, value) in lines.iter().rev().filter_map(|line| line.split_once(['=', ':'])) {
            self.0.entry(unescaped(key.trim())).or_insert_with(|| unescaped(value.trim()));
        }
    }

    /// A reference to a property that is not set stays as it is.
    fn expanded(&self, key: &str) -> String {
        let (mut value, mut from) = (self.0.get(key).cloned().unwrap_or_default(), 0);
        for _ in 0..MAX_REFERENCES {
            let Some(start) = value[from..].find("${").map(|at| from + at) else { break };
            let Some(end) = value[start..].find('}').map(|at| start + at) else { break };
            from = start;
            match self.0.get(&value[start + 2..end]).filter(|it| value.len() + it.len() <= MAX_VALUE_BYTES) {
                Some(meaning) => value.replace_range(start..=end, meaning),
                None => from = end,
            }
        }
        value
    }
}

fn unescaped(text: &str) -> String {
    let (mut units, mut letters) = (Vec::new(), text.chars());
    while let Some(letter) = letters.next() {
        match if letter == '\\' { letters.next() } else { None } {
            Some('u') => units.extend(u16::from_str_radix(&String::from_iter(letters.by_ref().take(4)), 16)),
            escaped => units.extend_from_slice(escaped.unwrap_or(letter).encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
}
