//! The bug hunt with the real JVM.

use hunch_fixture::{Fixture, class, job, project};
use hunch_hunt::{Bug, BugStatus, Hunt};
use hunch_workspace::Card;

const GRADE: &str = "static char grade(int mark) {
  if (mark >= 90) return 'A';
  if (mark >= 50) return 'B';
  return 'F';
}";

fn hunt(code: &Fixture, further: Vec<Card>) -> Hunt {
    hunch_hunt::hunt(&code.workspace, &code.target(), further, &job()).unwrap()
}

#[track_caller]
fn bug<'a>(hunt: &'a Hunt, after: &str) -> &'a Bug {
    hunt.bugs.iter().find(|bug| bug.after.contains(after)).unwrap_or_else(|| panic!("no {after} in {hunt:#?}"))
}

#[test]
fn a_survivor_is_caught_by_a_belief_or_an_uncovered_card() {
    let code = class(GRADE);
    let grade = |mark, letter| code.steps().call("grade", &[mark]).is(letter);
    let untested = hunt(&code, Vec::new());
    assert!(untested.caught == 0 && untested.total > 0 && untested.note.unwrap().contains("no passing tests"));

    code.add(vec![grade("95", "A"), grade("10", "B")]);
    let first = hunt(&code, Vec::new());
    assert!(first.note.as_ref().unwrap().contains("One test was left out"));
    let (near, far) = (bug(&first, "mark > 90"), bug(&first, "mark > 50"));
    assert_eq!(
        (near.status, near.reached, far.status, far.reached),
        (BugStatus::Survived, true, BugStatus::Survived, false)
    );

    code.add(vec![grade("90", "A")]);
    let second = hunt(&code, vec![code.card(grade("50", "B"))]);
    let caught = bug(&second, "mark > 90");
    assert_eq!((&caught.id, caught.caught_by.as_deref()), (&near.id, Some("grade(90) returns 'A'")));
    assert_eq!(bug(&second, "mark > 50").status, BugStatus::Caught);
}

#[test]
fn a_bug_that_no_input_shows_is_no_challenge() {
    let code = class("static int larger(int a, int b) {\n return a > b ? a : b;\n }");
    code.add(vec![code.case("larger(1, 2) == 2"), code.case("larger(4, 3) == 4")]);
    let hunt = hunt(&code, Vec::new());
    assert_eq!(bug(&hunt, "a >= b").status, BugStatus::Undecided);
    assert_eq!((hunt.caught, hunt.total), (hunt.bugs.len() - 1, hunt.bugs.len() - 1));
}

#[test]
fn the_students_own_tests_count_and_an_endless_bug_is_caught() {
    let code = project(&[
        ("Count.java", "class Count {\n static int down(long n) {\n while (n != 0) {\n n--;\n }\n return 7;\n }\n}"),
        (
            "CountTest.java",
            "class CountTest { @org.junit.jupiter.api.Test void ends() {
               org.junit.jupiter.api.Assertions.assertEquals(7, Count.down(3)); } }",
        ),
    ]);
    assert_eq!(bug(&hunt(&code, Vec::new()), "n++").caught_by.as_deref(), Some("CountTest.ends"));
}

#[test]
fn own_tests_that_need_each_other_still_catch_bugs() {
    let code = project(&[
        ("Tally.java", "class Tally {\n static int count;\n static int next() {\n return count += 2;\n }\n}"),
        (
            "TallyTest.java",
            "import org.junit.jupiter.api.*; @TestMethodOrder(MethodOrderer.MethodName.class) class TallyTest {
               @Test void a() { Tally.next(); }
               @Test void b() { Assertions.assertEquals(2, Tally.count); } }",
        ),
    ]);
    let hunt = hunt(&code, Vec::new());
    assert_eq!((bug(&hunt, "-=").caught_by.as_deref(), &hunt.note), (Some("TallyTest.b"), &None));
}
