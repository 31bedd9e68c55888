//! The reading before Enter, the form for a belief that Hunch cannot read, and verdicts on exact output and on rules.

use crate::driver::{ENTER, Window};
use crate::support::{Desk, FACTORIAL};
use serde_json::json;

const DOWN: &str = "\u{e015}";
const END: &str = "\u{e010}";

#[test]
fn the_reading_shows_before_enter_and_a_rule_shows_what_was_tried() {
    let desk = Desk::with(&[("Factorial.java", FACTORIAL)]);
    let window = Window::open(&desk, &["Factorial.java"]);
    window.types("@belief", "factorial(5) == 120; factorial(3) == 6");
    window.sees("@preview", "factorial(5) returns 120\nfactorial(3) returns 6");
    window.inspect("preview");
    assert!(window.texts("@card").is_empty() && !desk.path("test").exists());
    window.types("@belief", ENTER);
    window.counts("@card[data-outcome=passed]", 2);
    window.counts("@preview", 0);

    window.say("for n in 1..20: factorial(n) > 0");
    window.sees("@card[data-outcome=passed] @summary", "all 20 values");
    window.say("for n in 1..30: factorial(n) > 0");
    window.sees("@card[data-outcome=failed] @summary", "n = 21");
    window.inspect("for-every");
}

#[test]
fn exact_output_that_differs_in_white_space_shows_where() {
    let source = r#"public class Bill {
  public static void main(String[] args) {
    System.out.println("Total:\t7 pounds ");
  }
}"#;
    let desk = Desk::with(&[("Bill.java", source)]);
    let window = Window::open(&desk, &["."]);
    window.say(r#"run(); prints exactly "Total: 7 pounds""#);
    window.sees("@card[data-outcome=failed] @comparison", "Total:→7·pounds·");
    window.sees("@space-key", "tab");
    window.inspect("exact");
}

#[test]
fn the_form_lists_forty_methods_and_is_filled_in_from_the_keyboard() {
    let methods: String = (1..=40).map(|n| format!("  static int times{n}(int n) {{ return {n} * n; }}\n")).collect();
    let desk = Desk::with(&[("Tables.java", &format!("public class Tables {{\n{methods}}}"))]);
    let window = Window::open(&desk, &["."]);
    window.say("0 gives 0");
    window.sees("@choice:last-child", "Something else");
    window.inspect("readings");
    window.click("@choice:last-child");
    window.counts("@choice", 40);
    window.inspect("form");
    window.types("@narrow", DOWN);
    window.types(":focus", END);
    window.sees("@choice:focus", "times40");
    let is_in_sight = "return [document.activeElement, document.querySelector('.question h3')].every((it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })";
    assert_eq!(window.run(is_in_sight, json!([])), true);

    window.enter("@narrow", "times17");
    window.enter("@answer", "two and a bit");
    window.sees("@question h3", "number");
    window.inspect("form-value");
    assert_eq!(window.run("return document.querySelector('.belief-box textarea').value", json!([])), "0 gives 0");
    window.enter("@answer", "2");
    window.sees("@question h3", "times17(2)");
    window.click("@step-back");
    window.enter("@answer", "3");
    window.sees("@question h3", "times17(3)");
    window.enter("@answer", "51");
    window.sees("@card[data-outcome=passed] @reading", "times17(3) returns 51");
}
