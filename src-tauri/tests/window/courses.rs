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

/// Tells the page what the desktop would.
fn drop_on(window: &Window, path: &std::path::Path) {
    let script = "const event = 'tauri://drag-drop', all = window.__internal_unstable_listeners_object_id__[event];
        const payload = { paths: [arguments[0]], position: { x: 1, y: 1 } };
        for (const id of Object.getOwnPropertyNames(all))
            window.__TAURI_INTERNALS__.runCallback(all[id].handlerId, { event, id, payload });";
    window.run(script, serde_json::json!([path]));
}

#[test]
fn a_student_checks_a_solution_and_a_lecturer_marks_a_dropped_class() {
    let eggs =
        |body: &str| format!("public class EggBoxes {{\n  static int boxesNeeded(int eggs) {{\n    {body}\n  }}\n}}\n");
    let desk = Desk::with(&[
        ("all/Zoë Ångström_101_assignsubmission_file/EggBoxes (1).java", &eggs("return Math.max(0, (eggs + 5) / 6);")),
        ("all/Bo Lee_102_assignsubmission_file/EggBoxes.java", &eggs("return eggs / 6 + 0 / eggs;")),
        ("all/Cy Young_103_assignsubmission_file/work.7z", "7z"),
        ("all/late.rar", "Rar!"),
        ("grades.csv", "Identifier,Grade,Maximum Grade\nParticipant 101,,100\n"),
    ]);
    let window = Window::open(&desk, &[]);
    window.click("@courses");
    window.click("@add-sample-pack");
    window.click("@exercise");
    window.sees("@brief", "boxes of six");
    desk.write("../data/courses/first-steps/01-egg-boxes/EggBoxes.java", eggs("return Math.max(0, eggs / 6);"));
    window.click("@check-solution");
    window.sees("@loss", "int eggs = 7;");
    window.sees("@loss", "expected 2, got 1");
    window.inspect("checked");
    window.click("@dialog-close");

    window.click("@courses");
    window.counts("@mark-zip", 1);
    window.inspect("mark-a-class");
    drop_on(&window, &desk.path("all"));
    window.click("@decide");
    window.sees("@class-summary", "3 submissions from Moodle");
    drop_on(&window, &desk.path("grades.csv"));
    window.sees("@sheet-column", "Grade");
    window.click("@sort-name");
    window.click("@show-hardest");
    window.inspect("class");
    window.click("@student");
    window.sees("@student-code", "0 / eggs");
    window.click("@to-line");
    window.inspect("student");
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
