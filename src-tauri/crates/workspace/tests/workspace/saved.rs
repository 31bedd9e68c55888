//! The test classes in the project: Hunch's, and the student's own.

use hunch_fixture::*;
use hunch_workspace::{run, undo};
use std::fs;

const SOURCE: &str =
    "public class A { static int one() { return 1; } public static void main(String[] a) { System.out.println(7); } }";
const OWN: &str = "public class ATest {
  @org.junit.Test public void right() { org.junit.Assert.assertEquals(1, A.one()); }
  @org.junit.Test public void wrong() { org.junit.Assert.assertEquals(2, A.one()); }
}";

fn run(fixture: &Fixture, path: &str) -> Vec<String> {
    let ran = done(run::run(&fixture.workspace, &fixture.path(path), &job()));
    let mut tests: Vec<_> = ran.tests.iter().map(|test| format!("{} {}", test.name, test.outcome)).collect();
    tests.sort();
    tests
}

#[test]
fn the_students_own_tests_are_run_and_never_overwritten() {
    let fixture = project(&[("A.java", SOURCE), ("test/ATest.java", OWN)]);
    let board = fixture.add(vec![fixture.steps().call("one", &[]).is("1")]);
    assert_eq!(board.test_file.unwrap(), "test/AHunchTest.java");
    assert!(board.notice.unwrap().contains("ATest is taken") && fixture.read("test/ATest.java") == OWN);

    let own = fixture.run_all().own_tests;
    let failed = own.iter().find(|test| test.outcome == "failed").unwrap();
    assert_eq!((own.len(), failed.detail.as_deref()), (2, Some("expected 2, got 1")));
    let all = ["AHunchTest.oneReturns1 passed", "ATest.right passed", "ATest.wrong failed"];
    assert_eq!(run(&fixture, "A.java"), all);
    assert_eq!(run(&fixture, ""), all);
    assert_eq!(run(&fixture, "test"), all);
    assert_eq!(run(&fixture, "test/ATest.java"), all[1..]);
}

#[test]
fn a_saved_class_that_was_edited_is_left_alone() {
    let fixture = project(&[("A.java", SOURCE)]);
    fixture.add(vec![fixture.steps().call("one", &[]).is("1")]);
    fixture.edit("test/ATest.java", "\n", "\r\n");
    assert_eq!(fixture.add(vec![fixture.steps().call("one", &[]).is("2")]).notice, None);

    fixture.edit("test/ATest.java", "// Act", "// My own note");
    let edited = fixture.read("test/ATest.java");
    let board = fixture.add(vec![fixture.steps().call("one", &[]).is("3")]);
    assert!(board.notice.unwrap().contains("You have edited test/ATest.java"));
    undo::start_over(&fixture.workspace, "A.java").unwrap();
    assert_eq!(fixture.read("test/ATest.java"), edited);
}

#[test]
fn saved_tests_outlive_the_cards() {
    let fixture = project(&[("A.java", SOURCE)]);
    fixture.add(vec![fixture.steps().run(&[]).prints("7")]);
    fs::remove_dir_all(fixture.path(".hunch")).unwrap();
    assert_eq!(run(&fixture, "A.java"), ["ATest.runningAPrints7 passed"]);
    assert_eq!(run(&fixture, ""), ["ATest.runningAPrints7 passed"]);
    assert!(!fixture.path(".hunch").exists());
    fixture.add(vec![fixture.steps().call("one", &[]).is("1")]);
    assert_eq!(run(&fixture, "A.java"), ["AHunchTest.oneReturns1 passed", "ATest.runningAPrints7 passed"]);
}

#[test]
fn a_broken_test_class_does_not_stop_the_others() {
    let broken = "class BrokenTest { @org.junit.jupiter.api.Test void gone() { A.two(); } }";
    let fixture = project(&[("A.java", SOURCE), ("test/ATest.java", OWN), ("test/BrokenTest.java", broken)]);
    let ran = done(run::run(&fixture.workspace, &fixture.path(""), &job()));
    assert_eq!((ran.tests.len(), ran.problems[0].file.as_str()), (2, "test/BrokenTest.java"));
}

#[test]
fn maven_gives_the_same_results() {
    let source = format!(
        "package lab; {}",
        SOURCE.replace("static int one() { return 1; }", "static int n; private static int one() { return ++n; }")
    );
    for junit in [4, 5] {
        let fixture = project(&[("src/main/java/lab/A.java", &source), ("pom.xml", &pom(junit, 11))]);
        let s = fixture.steps();
        fixture.add(vec![s.call("one", &[]).is("1"), s.call("one", &[]).is("2"), s.run(&[]).prints("7")]);
        let mut maven = std::process::Command::new("mvn");
        let output = maven
            .args(["-B", "-q", "test"])
            .current_dir(&fixture.project().root)
            .env("LC_ALL", "C.UTF-8")
            .output()
            .unwrap();
        let reports = fixture.path("target/surefire-reports");
        assert!(reports.exists(), "{}", String::from_utf8_lossy(&output.stdout));
        assert_eq!(outcomes_in(&reports).into_values().collect::<Vec<_>>(), ["passed", "failed", "passed"]);
    }
}
