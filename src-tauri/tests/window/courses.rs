//! A pack, a timed attempt and the library.

use crate::driver::Window;
use crate::support::{Desk, FACTORIAL};

#[test]
fn an_exercise_checks_beliefs_before_any_code_and_an_attempt_ends_in_a_report() {
    let desk = Desk::with(&[]);
    let window = Window::open(&desk, &[]);
    window.click("@courses");
    window.click("@add-sample-pack");
    window.counts("@exercise", 10);
    window.inspect("courses");
    window.click("@exercise");
    window.sees("@brief", "boxes of six");
    window.say("7 eggs need 2 boxes");
    window.counts("@reference[data-situation=codeWrong]", 1);
    window.click("@next-hint");
    window.sees("@brief-hint", "drops the remainder");
    window.inspect("exercise");

    window.click("@courses");
    window.click("@start-attempt");
    window.sees("@countdown", ":");
    window.counts("@next-hint:not(:disabled)", 0);
    window.inspect("attempt");
    window.click("@finish-attempt");
    window.click("@decide");
    window.sees("@report", "Egg boxes");
    window.inspect("report");
}

#[test]
fn the_library_shows_a_similar_problem_and_what_it_has_learnt() {
    let desk = Desk::with(&[
        ("Factorial.java", FACTORIAL),
        (
            "Gcd.java",
            "class Gcd {\n  static int f(int a, int b) {\n    return b == 0 ? Math.abs(a) : f(b, a % b);\n  }\n}\n",
        ),
    ]);
    let window = Window::open(&desk, &["Gcd.java"]);
    window.say("12 and 18 give 6");
    window.click("@show-similar");
    window.sees("@similar", "ommon divisor");
    window.inspect("similar");
    window.click("@library");
    window.sees("@library-entry", "Gcd.java");
    window.inspect("library");
    window.click("@forget");
    window.counts("@library-entry", 0);
}
