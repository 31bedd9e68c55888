//! A Python file, from opening it to its verdicts.

use crate::driver::Window;
use crate::support::Desk;

const GRADES: &str = r#"def average(marks):
    return sum(marks) / len(marks)


first = int(input("First mark? "))
print("Average:", average([first, 75]))
"#;

#[test]
fn a_python_file_gets_a_verdict_a_correction_and_a_console_with_no_jvm() {
    let desk = Desk::with(&[("grades.py", GRADES)]);
    let window = Window::open(&desk, &["grades.py"]);
    window.sees("@editor .tok-keyword", "def");
    window.say("average([70, 75]) == 72");
    window.sees("@card[data-outcome=failed] @summary", "72.5");
    window.sees("@show-test", "pytest test");
    window.sees("@test-source .tok-keyword", "assert");
    window.inspect("python");
    window.click("@take-actual");
    window.sees("@card[data-outcome=passed] @reading", "returns 72.5");

    window.click("@run");
    window.enter("@console-input", "65");
    window.sees("@console", "Average: 70.0");
    window.click("@console-keep");
    window.counts("@card[data-outcome=passed]", 2);
    window.inspect("python-console");
    assert!(!window.processes().iter().any(|process| process.command.contains("java")));
}
