//! A project's own tests get the outcome that `javac` and the JUnit console give, wherever Hunch runs them.

use crate::support::Desk;
use crate::{hunch, text};
use hunch_java::Jvm;
use roxmltree::Document;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// By test method, whose name no other in the corpus has.
type Outcomes = BTreeMap<String, String>;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect()
}

/// The names and texts of the corpus's `code` or `tests`.
fn corpus(part: &str) -> Vec<(String, String)> {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command_line/junit").join(part));
    files
        .iter()
        .map(|file| (file.file_name().unwrap().display().to_string(), fs::read_to_string(file).unwrap()))
        .collect()
}

pub fn jvm() -> Jvm {
    Jvm::new(&hunch_system::Folders::from_env().unwrap()).unwrap()
}

fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn javac(out: &Path, classpath: &[PathBuf], sources: &[PathBuf]) {
    let mut javac = Command::new(jvm().tool("javac"));
    javac.args(["-J-XX:TieredStopAtLevel=1", "-cp"]).arg(std::env::join_paths(classpath).unwrap());
    succeed(javac.arg("-d").arg(out).args(sources));
}

/// A method has failed if any of its cases has, and has otherwise passed if any has.
fn in_xml(reports: &[PathBuf]) -> Outcomes {
    let mut outcomes = Outcomes::new();
    for xml in reports.iter().map(|report| fs::read_to_string(report).unwrap()) {
        for case in Document::parse(&xml).unwrap().descendants().filter(|node| node.has_tag_name("testcase")) {
            let has = |name: &str| case.children().any(|child| child.has_tag_name(name));
            let outcome = match () {
                () if has("failure") || has("error") => "failed",
                () if has("skipped") => "skipped",
                () => "passed",
            };
            let method = case.attribute("name").unwrap().split(['(', '[']).next().unwrap();
            let known = outcomes.entry(method.into()).or_insert(outcome.into());
            *known = known.as_str().min(outcome).into();
        }
    }
    outcomes
}

fn in_console(desk: &Desk, jars: &[PathBuf]) -> Outcomes {
    let out = tempfile::tempdir().unwrap();
    let (classes, reports) = (out.path().join("classes"), out.path().join("reports"));
    let mut classpath = [jars, &[jvm().jar("junit.jar")]].concat();
    javac(&classes, &classpath, &[files_in(&desk.path("src/park")), files_in(&desk.path("test/park"))].concat());
    classpath.extend([classes.clone(), desk.path("")]);
    let mut junit = Command::new(jvm().tool("java"));
    junit.args(["-XX:TieredStopAtLevel=1", "-ea", "-cp"]).arg(std::env::join_paths(classpath).unwrap());
    junit.args(["org.junit.platform.console.ConsoleLauncher", "execute", "--include-classname", ".*"]);
    junit.arg("--config=junit.jupiter.testclass.order.default=org.junit.jupiter.api.ClassOrderer$ClassName");
    junit.arg("--scan-classpath").arg(classes).arg("--reports-dir").arg(&reports);
    junit.current_dir(desk.path("")).output().unwrap();
    in_xml(&files_in(&reports))
}

fn in_json(ran: &Value) -> Outcomes {
    let tests = ran["tests"].as_array().unwrap();
    let outcome = |test: &Value| (text(&test["name"]).split_once('.').unwrap().1.into(), text(&test["outcome"]).into());
    let outcomes: Outcomes = tests.iter().map(outcome).collect();
    assert_eq!(outcomes.len(), tests.len(), "a test ran twice: {ran:#}");
    outcomes
}

#[track_caller]
fn assert_same(ours: &Outcomes, junits: &Outcomes) {
    let differing: BTreeSet<_> =
        ours.keys().chain(junits.keys()).filter(|test| ours.get(*test) != junits.get(*test)).collect();
    let told: Vec<_> = differing.into_iter().map(|test| (test, ours.get(test), junits.get(test))).collect();
    assert!(told.is_empty(), "the test, in Hunch, in the console: {told:#?}");
}

#[test]
fn running_saving_and_marking_agree_with_the_junit_console() {
    let desk = Desk::with(&[]);
    // Hunch reads no hidden folder as part of the project.
    desk.write(".pack/park/brief.md", "# The park");
    for (name, code) in corpus("code") {
        for folder in ["src/park", ".pack/park/solution", ".class/ada"] {
            desk.write(&format!("{folder}/{name}"), &code);
        }
    }
    for (name, test) in corpus("tests") {
        desk.write(&if name.ends_with(".java") { format!("test/park/{name}") } else { name.clone() }, &test);
        desk.write(&format!(".pack/park/tests/{name}"), &test);
    }
    let junits = in_console(&desk, &[]);
    let named = |outcome: &str| Vec::from_iter(junits.iter().filter(|it| it.1 == outcome).map(|it| it.0.as_str()));
    assert!(named("passed").len() > 25 && named("failed").len() > 20 && named("skipped").len() == 5, "{junits:#?}");

    assert_same(&in_json(&hunch(&desk, &["run", ".", "--junit-xml", ".out/junit.xml"]).exits(1)), &junits);
    assert_same(&in_xml(&[desk.path(".out/junit.xml")]), &junits);
    let xml = desk.read(".out/junit.xml");
    let xml = Document::parse(&xml).unwrap();
    let slept = xml.descendants().find(|node| node.attribute("name") == Some("sleepsLong")).unwrap();
    assert_eq!(slept.attribute("classname"), Some("park.TurnstileTest"));
    assert!(slept.attribute("time").unwrap().parse::<f64>().unwrap() >= 2.2);

    // The change ranks the ordered tests, and the class that needs another before it, ahead of the rest.
    desk.write(
        "src/park/Turnstile.java",
        desk.read("src/park/Turnstile.java").replace("return here;", "return +here;"),
    );
    let saved = hunch(&desk, &["run", ".", "--changed"]).exits(1);
    assert_same(&in_json(&saved), &junits);
    let is_blamed = |test: &&Value| test["outcome"] == "failed" && test["failed_before"] == false;
    assert_eq!(saved["tests"].as_array().unwrap().iter().find(is_blamed), None);

    hunch(&desk, &["pack", "grade", ".pack", ".class", "--out", ".out/marks.csv"]).exits(0);
    let marks = desk.read(".out/marks.csv").replace('"', "");
    let row: BTreeMap<_, _> =
        marks.lines().next().unwrap().split(',').zip(marks.lines().nth(1).unwrap().split(',')).collect();
    let mut failed: Vec<_> =
        row["failed_tests"].split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    failed.sort();
    assert_eq!((failed, row["hidden_passed"].parse()), (named("failed"), Ok(named("passed").len())));
}

#[test]
fn the_projects_own_hamcrest_is_the_one_that_is_used() {
    let matchers = "package org.hamcrest; public class CoreMatchers {
      public static Matcher<Integer> even() { return new CustomMatcher<Integer>(\"even\") {
        public boolean matches(Object n) { return (Integer) n % 2 == 0; } }; } }";
    let tests = "package park; import org.junit.*; import static org.hamcrest.CoreMatchers.*; public class GateTest {
      @Test public void matches() { Assert.assertThat(Gate.count(), even()); }
      @Test public void differs() { Assert.assertThat(Gate.count() + 1, even()); } }";
    let desk = Desk::with(&[
        ("src/park/Gate.java", "package park; class Gate { static int count() { return 2; } }"),
        ("test/park/GateTest.java", tests),
        (".library/CoreMatchers.java", matchers),
        ("lib/hamcrest-9.jar", ""),
    ]);
    let (classes, jar) = (desk.path(".library/classes"), desk.path("lib/hamcrest-9.jar"));
    javac(&classes, &[jvm().jar("junit.jar")], &[desk.path(".library/CoreMatchers.java")]);
    succeed(Command::new(jvm().tool("jar")).arg("cf").arg(&jar).arg("-C").arg(classes).arg("."));
    let junits = in_console(&desk, &[jar]);
    assert_eq!(Vec::from_iter(junits.values()), ["failed", "passed"]);
    assert_same(&in_json(&hunch(&desk, &["run", "."]).exits(1)), &junits);
    assert_same(&in_json(&hunch(&desk, &["run", ".", "--changed"]).exits(1)), &junits);
}
