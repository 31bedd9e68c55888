//! What each source file holds. A file is read again only when it has changed.

use crate::words::Bag;
use anyhow::Result;
use hunch_case::simple_name;
use hunch_language::identifiers::split;
use hunch_language::{Project, TestId};
use hunch_system::{Job, fingerprint, ms_of, now_ms};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// A file's date is not trusted until it is this old, since some disks count in steps of two seconds.
const SETTLED_MS: u64 = 2500;

#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    pub files: BTreeMap<String, File>,
    /// The top-level classes that the test framework is given, each with its file. Only it knows all the tests in them.
    pub test_classes: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub struct File {
    size_and_date: Option<(u64, u64)>,
    pub hash: String,
    pub classes: Vec<Class>,
    pub methods: Vec<Method>,
    /// The names in it that may be classes.
    pub names: BTreeSet<String>,
    /// It has a static field that may change, or hold something that does.
    pub has_state: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Class {
    pub name: String,
    is_abstract: bool,
    pub parents: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Method {
    pub class: String,
    pub name: String,
    pub line: u32,
    /// The names that are followed by a bracket in it.
    pub calls: BTreeSet<String>,
    /// Only of a test.
    pub words: Option<Bag>,
}

#[derive(Clone, Copy)]
pub struct Test<'a> {
    /// For an inherited test, the subclass.
    pub class: &'a str,
    pub file: &'a str,
    pub(crate) method: &'a Method,
}

/// `shop.Till$Drawer` is `Drawer`.
pub fn innermost(class: &str) -> &str {
    class.rsplit(['.', '$']).next().unwrap_or(class)
}

impl Test<'_> {
    pub fn name(&self) -> String {
        format!("{}.{}", simple_name(self.class), self.method.name)
    }

    pub fn key(&self) -> String {
        format!("{}#{}", self.class, self.method.name)
    }

    pub fn id(&self) -> TestId {
        TestId { class: self.class.into(), method: Some(self.method.name.clone()) }
    }
}

fn identifiers(code: &str) -> impl Iterator<Item = (&str, bool)> {
    let is_part = |c: char| c.is_alphanumeric() || c == '_';
    code.split_inclusive(move |c| !is_part(c))
        .map(move |piece| (piece.trim_end_matches(|c| !is_part(c)), piece.ends_with('(')))
}

impl File {
    fn of(project: &Project, path: &str, text: &str, size_and_date: Option<(u64, u64)>) -> File {
        let (language, outline) = (&project.language, project.outline(path, text));
        let method = |it: hunch_language::Method| {
            let code = &text[it.range];
            let calls = identifiers(code)
                .filter(|(name, is_called)| *is_called && !name.is_empty())
                .skip_while(|(name, _)| *name != it.name);
            let calls = calls.skip(1).map(|(name, _)| name.to_owned()).collect::<BTreeSet<_>>();
            let calls = if it.name == "<init>" {
                identifiers(code).filter(|it| it.1).map(|it| it.0.to_owned()).collect()
            } else {
                calls
            };
            let is_test = it.is_test || it.is_test_by_name;
            let titled = || format!("{} {} {code}", split(innermost(&it.class)).join(" "), it.name);
            let words = is_test.then(|| Bag::of(&titled(), language.words()));
            Method { class: it.class, name: it.name, line: it.lines.0, calls, words }
        };
        let class =
            |it: hunch_language::Class| Class { name: it.name, is_abstract: it.is_abstract, parents: it.parents };
        File {
            size_and_date,
            hash: fingerprint(text),
            has_state: language.has_lasting_state(text),
            names: identifiers(text)
                .map(|it| it.0)
                .filter(|name| name.starts_with(char::is_alphabetic))
                .map(String::from)
                .collect(),
            classes: outline.classes.into_iter().map(class).collect(),
            methods: outline.methods.into_iter().map(method).collect(),
        }
    }

    pub fn has_tests(&self) -> bool {
        self.methods.iter().any(|method| method.words.is_some())
    }
}

impl Index {
    /// Says whether anything changed. A file that cannot be read as source counts as absent.
    pub fn update(&mut self, project: &Project, job: &Job) -> Result<bool> {
        let (mut before, mut changed, now) = (std::mem::take(&mut self.files), false, now_ms());
        for path in project.files()? {
            let about =
                std::fs::metadata(project.root.join(&path)).and_then(|it| Ok((it.len(), ms_of(it.modified()?))));
            let size_and_date = about.ok().filter(|(_, date)| date + SETTLED_MS < now);
            let file = match before.remove(&path) {
                Some(known)
                    if size_and_date.is_some() && known.size_and_date == size_and_date || job.check().is_err() =>
                {
                    known
                }
                known => match (project.read(&path), known) {
                    (Ok(read), Some(known)) if fingerprint(&read.text) == known.hash => File { size_and_date, ..known },
                    (Ok(read), _) if job.check().is_ok() => {
                        changed = true;
                        File::of(project, &path, &read.text, size_and_date)
                    }
                    _ => continue,
                },
            };
            self.files.insert(path, file);
        }
        changed |= !before.is_empty();
        if changed {
            self.test_classes = project.own_tests(None)?.into_iter().map(|test| (test.class, test.file)).collect();
        }
        job.check()?;
        Ok(changed)
    }

    /// In the order of the files.
    pub fn tests(&self) -> Vec<Test<'_>> {
        let (mut declared, mut by_name) = (HashMap::<&str, Vec<Test>>::new(), HashMap::new());
        for (file, about) in &self.files {
            by_name.extend(about.classes.iter().map(|class| (innermost(&class.name), class)));
            for method in about.methods.iter().filter(|method| method.words.is_some()) {
                declared.entry(&method.class).or_default().push(Test { class: &method.class, file, method });
            }
        }
        let mut tests = Vec::new();
        for (file, class) in self.files.iter().flat_map(|(file, it)| it.classes.iter().map(move |class| (file, class)))
        {
            let (mut line, mut seen, mut at) = (vec![class], BTreeSet::new(), 0);
            while let Some(&ancestor) = line.get(at).filter(|_| !class.is_abstract) {
                let own = declared
                    .get(ancestor.name.as_str())
                    .into_iter()
                    .flatten()
                    .filter(|test| at > 0 || test.file == file);
                tests.extend(
                    own.filter(|test| seen.insert(&test.method.name)).map(|test| Test { class: &class.name, ..*test }),
                );
                let parents: Vec<_> =
                    ancestor.parents.iter().filter_map(|name| by_name.get(name.as_str()).copied()).collect();
                line.extend(
                    parents
                        .into_iter()
                        .filter(|parent| !line.iter().any(|known| known.name == parent.name))
                        .collect::<Vec<_>>(),
                );
                at += 1;
            }
        }
        tests
    }

    /// The files with tests, and those that they name, and so on.
    pub fn needed(&self) -> BTreeSet<&str> {
        let mut declaring = HashMap::<&str, Vec<&str>>::new();
        for (path, file) in &self.files {
            // A compact source file declares no class, and goes by its own name.
            let stem = path.rsplit('/').next().and_then(|name| name.split('.').next());
            file.classes
                .iter()
                .map(|class| innermost(&class.name))
                .chain(stem)
                .for_each(|name| declaring.entry(name).or_default().push(path));
        }
        let mut open: Vec<_> =
            self.tests().iter().flat_map(|test| declaring.get(innermost(test.class))).flatten().copied().collect();
        open.extend(self.test_classes.values().map(String::as_str).filter(|file| self.files.contains_key(*file)));
        let mut needed = BTreeSet::new();
        while let Some(path) = open.pop() {
            if needed.insert(path) {
                open.extend(self.files[path].names.iter().filter_map(|name| declaring.remove(name.as_str())).flatten());
            }
        }
        needed
    }
}
