//! From a belief to a card, and what can be done with one.

use crate::driver::Window;
use crate::support::processes::Process;
use crate::support::{BELIEF, Desk, FACTORIAL, TWINS};

const TEST_FILE: &str = "test/FactorialTest.java";

#[test]
fn a_belief_gets_a_verdict_that_can_be_corrected_blamed_and_deleted() {
    let desk = Desk::with(&[("Factorial.java", FACTORIAL)]);
    let window = Window::open(&desk, &["Factorial.java"]);
    window.sees("@editor", "long factorial(int n)");
    window.say(BELIEF);
    window.sees("@card[data-outcome=failed] @reading", "factorial(5) returns 100");
    window.sees("@summary", "120");
    window.sees("@test-source", "// Test case:");
    window.sees("@editor .line-mark.missed", "");
    assert!(desk.read(TEST_FILE).contains("factorial(5)"));

    window.inspect("belief");
    window.click("@blame-code");
    window.sees("@card", "The test stays");
    window.click("@take-actual");
    window.sees("@card[data-outcome=passed] @reading", "factorial(5) returns 120");

    window.click("@slot");
    window.enter("@slot-input", "banana");
    window.sees("@card @error", "number");
    window.enter("@slot-input", "4");
    window.counts("@slot-input", 0);
    window.sees("@card[data-outcome=failed] @reading", "factorial(4) returns 120");
    assert!(desk.read(TEST_FILE).contains("factorial(4)"));

    window.click("@delete");
    window.counts("@card", 0);
    assert!(!desk.read(TEST_FILE).contains("factorial(4)"));
    assert_eq!(desk.read("Factorial.java"), FACTORIAL);
}

#[test]
fn a_question_is_answered_with_a_click_and_the_window_outlives_its_helpers() {
    let desk = Desk::with(&[("Twins.java", TWINS)]);
    let window = Window::open(&desk, &["."]);
    window.say("2 gives 4");
    window.sees("@question", "squared");
    window.inspect("question");
    window.click("@choice");
    window.sees("@card[data-outcome=passed]", "(2) returns 4");
    window.settle();

    let helpers: Vec<_> = window.processes().into_iter().filter(Process::works_for_hunch).collect();
    assert!(helpers.len() >= 3, "the model, the service and a worker");
    helpers.iter().for_each(Process::kill);
    window.until("the helpers' end", || (!helpers.iter().any(Process::is_running)).then_some(()));
    window.say("3 squared is 10");
    window.sees("@card[data-outcome=failed] @reading", "squared(3) returns 10");

    window.click("@start-over");
    window.click("@decide");
    window.counts("@card", 0);
}

#[test]
fn endless_printing_in_the_console_does_not_freeze_the_window() {
    let source = r#"public class Flood { public static void main(String[] args) {
      while (true) { System.out.println("still going round and round"); System.err.println(2); }
    } }"#;
    let desk = Desk::with(&[("Flood.java", source)]);
    let window = Window::open(&desk, &["."]);
    window.click("@run");
    window.sees("@console", "kept printing");
    window.inspect("console");
}

#[test]
fn a_run_in_the_console_can_be_stopped_or_become_a_test() {
    let desk = Desk::with(&[]);
    let window = Window::open(&desk, &[]);
    window.click("@sample-pizza-order");
    window.click("@run");
    window.sees("@console-input", "");
    window.click("@console-stop");
    window.sees("@console", "Stopped");

    window.click("@run");
    window.enter("@console-input", "4");
    window.sees("@console", "How many pizzas? 4\nHow many drinks?");
    window.enter("@console-input", "2");
    window.sees("@console", "Total: $40");
    window.click("@console-keep");
    window.sees("@card[data-outcome=passed]", "Total: $40");
}
