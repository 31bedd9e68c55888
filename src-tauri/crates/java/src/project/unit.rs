//! A file together with the other files that it needs.

use super::build::Build;
use super::index::{Scanned, scan_file};
use super::scan::{Scan, Top};
use super::{JavaProject, tests_place};
use anyhow::{Result, ensure};
use hunch_language::paths::{self, distance, folder, stem};
use hunch_language::{OwnTestClass, Source, Unit};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

const MAX_OPTIONAL: usize = 50;

/// Names that exercises reuse. One week's own `Stack` must not replace the JDK's in another week's folder.
const JDK_NAMES: [(&str, &str); 4] = [
    ("java.lang", "Boolean Character Comparable Double Integer Math Number Object Record String System Thread"),
    (
        "java.util",
        "ArrayDeque ArrayList Arrays Calendar Collection Collections Comparator Currency Date Deque HashMap HashSet \
         Iterator LinkedList List Map PriorityQueue Queue Random Scanner Set Stack Timer TreeMap TreeSet Vector",
    ),
    ("java.io", "Console File FileReader FileWriter Reader Writer"),
    ("java.awt", "Button Canvas Color Frame Menu Point Polygon Rectangle Shape Window"),
];

/// Every declaration of each class name.
struct Declarations<'a> {
    by_name: HashMap<&'a str, Vec<&'a Scanned>>,
    build: Build,
}

impl<'a> Declarations<'a> {
    fn of(scans: &'a [Arc<Scanned>], build: Build) -> Declarations<'a> {
        let mut by_name: HashMap<&str, Vec<&Scanned>> = HashMap::new();
        for file in scans {
            file.scan.types.iter().for_each(|name| by_name.entry(name).or_default().push(file));
        }
        Declarations { by_name, build }
    }

    /// The files that `name` can mean in `file`: for each package in sight, the nearest that is built with it.
    fn resolve(&self, name: &str, file: &str, scan: &Scan) -> Vec<&'a Scanned> {
        let Some(declared) = self.by_name.get(name).filter(|_| !scan.types.iter().any(|own| own == name)) else {
            return Vec::new();
        };
        let is_test = scan.words.contains("junit");
        let in_sight = |other: &&Scanned| match &other.scan.package {
            package if *package == scan.package => {
                folder(&other.file) == folder(file) || is_test || !is_jdks(name, scan)
            }
            package => package.split('.').all(|part| scan.words.contains(part)),
        };
        let mut found: Vec<&Scanned> = declared.iter().copied().filter(in_sight).collect();
        found.sort_by_cached_key(|other| {
            let mirrored = is_test && tests_place::mirrors(file, &other.file);
            let beside = folder(&other.file) == folder(file);
            let is_left_out = self.build.holds(file) && !self.build.holds(&other.file);
            (
                &other.scan.package,
                !beside,
                !mirrored,
                is_left_out,
                distance(file, &other.file),
                stem(&other.file) != name,
            )
        });
        found.dedup_by_key(|other| &other.scan.package);
        found
    }
}

fn is_jdks(name: &str, scan: &Scan) -> bool {
    let imported = |package: &str| package == "java.lang" || scan.imports.contains(&format!("{package}.*"));
    scan.imports.iter().any(|import| import.starts_with("java") && import.ends_with(&format!(".{name}")))
        || JDK_NAMES.iter().any(|(package, names)| imported(package) && names.split(' ').any(|known| known == name))
}

/// What makes a test class in JUnit 5, 4 and 3.
const TEST_MARKS: [&str; 7] =
    ["@Test", "@ParameterizedTest", "@RepeatedTest", "@TestFactory", "@TestTemplate", "@Theory", "TestCase"];

fn bears_tests(file: &Scanned, top: &Top, with_tests: &HashSet<&str>) -> bool {
    let is_mark = |name: &str| file.scan.words.contains("junit") && TEST_MARKS.contains(&name);
    top.builds_on.iter().any(|name| is_mark(name) || with_tests.contains(name.trim_start_matches('@')))
}

/// The names of the classes, interfaces and annotations that pass tests on to whatever builds on them.
fn bearing_tests(scans: &[Arc<Scanned>]) -> HashSet<&str> {
    let mut with_tests = HashSet::new();
    loop {
        let tops = scans.iter().flat_map(|file| file.scan.tops.iter().map(move |top| (file, top)));
        let found = tops.filter(|(file, top)| bears_tests(file, top, &with_tests)).map(|(_, top)| top.name.as_str());
        let found: HashSet<_> = found.collect();
        if found.len() == with_tests.len() {
            return found;
        }
        with_tests = found;
    }
}

/// The files reached so far, and the classes that they supply.
#[derive(Default)]
struct Closure<'a> {
    files: Vec<(&'a str, &'a Scan)>,
    supplied: HashSet<(&'a str, &'a str)>,
}

impl<'a> Closure<'a> {
    fn add(&mut self, file: &'a str, scan: &'a Scan, declarations: &Declarations<'a>) {
        let mut next = self.files.len();
        self.push(file, scan);
        while let Some(&(file, scan)) = self.files.get(next) {
            for word in &scan.words {
                for needed in declarations.resolve(word, file, scan) {
                    if !self.supplied.contains(&(needed.scan.package.as_str(), word.as_str())) {
                        self.push(&needed.file, &needed.scan);
                    }
                }
            }
            next += 1;
        }
    }

    fn push(&mut self, file: &'a str, scan: &'a Scan) {
        self.files.push((file, scan));
        self.supplied.extend(scan.types.iter().map(|name| (scan.package.as_str(), name.as_str())));
    }

    fn holds(&self, file: &str) -> bool {
        self.files.iter().any(|(held, _)| *held == file)
    }
}

impl JavaProject {
    /// `file`, the files whose classes it names and so on, and as `optional` their subclasses.
    pub fn unit(&self, file: &str) -> Result<Unit> {
        self.unit_with(file, self.read(file)?.text)
    }

    pub fn unit_with(&self, file: &str, text: String) -> Result<Unit> {
        let target = scan_file(file, &text);
        ensure!(
            !["module-info", "package-info"].contains(&stem(file)),
            "{file} only describes the project, and has no code to test. Choose a file with a class in it."
        );
        ensure!(!target.words.is_empty(), "{file} has no code in it yet. Write a class there, or choose another file.");
        let scans = self.scans()?;
        let declarations = Declarations::of(&scans, self.build(file));
        let mut closure = Closure::default();
        closure.add(file, &target, &declarations);

        let mut optional = Vec::new();
        while optional.len() < MAX_OPTIONAL {
            let extends_it = |other: &&Arc<Scanned>| {
                let Scanned { file, scan, .. } = &***other;
                let is_new = |name: &String| !closure.supplied.contains(&(scan.package.as_str(), name.as_str()));
                let is_held = |name: &String| {
                    closure.supplied.iter().any(|(_, supplied)| supplied == name)
                        && declarations.resolve(name, file, scan).iter().any(|parent| closure.holds(&parent.file))
                };
                !scan.words.contains("junit")
                    && !scan.types.is_empty()
                    && scan.types.iter().all(is_new)
                    && scan.supertypes.iter().any(is_held)
            };
            let nearest = scans.iter().filter(extends_it).min_by_key(|other| distance(file, &other.file));
            let Some(subclass) = nearest else { break };
            optional.push(subclass.file.clone());
            closure.add(&subclass.file, &subclass.scan, &declarations);
        }

        let source = |path: &str, scan: &Scan, text| Source {
            path: path.into(),
            text,
            package: scan.package.clone(),
            types: scan.types.clone(),
        };
        let mut sources = vec![source(file, &target, text)];
        // A file that cannot be read matters only if the compiler asks for it, which then says so.
        let others = closure.files[1..].iter().filter(|(path, _)| *path != file);
        sources.extend(others.filter_map(|(path, scan)| Some(source(path, scan, self.read(path).ok()?.text))));
        Ok(Unit { target: file.into(), sources, optional, libraries: self.classpath(file), ..Unit::default() })
    }

    /// The project's JUnit classes, or with `file` only those that name one of its classes.
    pub fn own_tests(&self, file: Option<&str>) -> Result<Vec<OwnTestClass>> {
        let scans = self.scans()?;
        let declarations = Declarations::of(&scans, self.build(file.unwrap_or_default()));
        let uses = |test: &Scanned, file: &str| {
            let mut named = test.scan.words.iter().flat_map(|word| declarations.resolve(word, &test.file, &test.scan));
            named.any(|declared| declared.file == file)
        };
        let with_tests = bearing_tests(&scans);
        let is_test = |test: &Scanned, top: &Top| top.is_concrete && bears_tests(test, top, &with_tests);
        let tests = scans.iter().filter(|test| test.scan.tops.iter().any(|top| is_test(test, top)));
        let tests = tests.filter(|test| file.is_none_or(|file| uses(test, file)));
        let classes = tests.flat_map(|test| {
            let prefix = if test.scan.package.is_empty() { String::new() } else { format!("{}.", test.scan.package) };
            let named = |top: &Top| OwnTestClass {
                file: test.file.clone(),
                class: format!("{prefix}{}", top.name),
                is_inline: false,
            };
            test.scan.tops.iter().filter(|top| is_test(test, top)).map(named).collect::<Vec<_>>()
        });
        Ok(classes.collect())
    }

    /// The package of a new file: its neighbours', or the one that its folder implies.
    pub(super) fn package_for(&self, file: &str) -> Result<String> {
        if let Some(neighbour) = self.scans()?.iter().find(|other| folder(&other.file) == folder(file)) {
            return Ok(neighbour.scan.package.clone());
        }
        let build = self.build(file);
        let inside = build.sources.iter().chain(&build.tests).find_map(|root| paths::beneath(root, folder(file)));
        Ok(inside.filter(|path| path.split('/').all(super::scan::is_class_name)).unwrap_or("").replace('/', "."))
    }
}

/// For code that is not in a project on disk.
pub fn source(path: &str, text: &str) -> Source {
    let scan = scan_file(path, text);
    Source { path: path.into(), text: text.into(), package: scan.package, types: scan.types }
}
