//! No work is lost: to a slip, a reload, a kill, or a program's own writing. Then all of it is forgotten.

use crate::driver::Window;
use crate::support::{Desk, FACTORIAL, TICKET};
use serde_json::json;

const CODE: &str = "@editor .cm-content";
const SELECT_ALL: &str = "\u{e009}a";
const UNDO: &str = "\u{e009}z";

fn go_to(window: &Window, file: &str) {
    window.click(&format!("@file[title='{file}']"));
    window.sees("@file[aria-current=true]", file);
}

#[test]
fn code_that_was_typed_over_comes_back_by_undo_and_after_a_restart_from_the_history() {
    let desk = Desk::with(&[("Factorial.java", FACTORIAL), ("Ticket.java", TICKET)]);
    let window = Window::open(&desk, &["Ticket.java"]);
    window.types(CODE, SELECT_ALL);
    window.types(CODE, "x");
    go_to(&window, "Factorial.java");
    assert_eq!(desk.read("Ticket.java"), "x");
    go_to(&window, "Ticket.java");
    window.types(CODE, UNDO);
    window.click("@save");
    window.until("the code", || (desk.read("Ticket.java") == TICKET).then_some(()));

    window.types(CODE, SELECT_ALL);
    window.types(CODE, "oops");
    window.click("@save");
    window.counts("@save", 0);
    drop(window);

    let window = Window::open(&desk, &["Ticket.java"]);
    window.click("@history");
    window.sees("@line-returns", "static int price");
    window.sees("@line-goes", "oops");
    for theme in ["dark", "light"] {
        window.run("document.documentElement.dataset.theme = arguments[0]", json!([theme]));
        window.inspect(&format!("history-{theme}"));
    }
    window.click("@restore");
    window.sees("@editor", "static int price");
    assert_eq!(desk.read("Ticket.java"), TICKET);
}

#[test]
fn a_right_click_only_edits_and_neither_a_reload_nor_a_kill_loses_typing() {
    let desk = Desk::with(&[("Factorial.java", FACTORIAL), ("Ticket.java", TICKET)]);
    let window = Window::open(&desk, &["."]);
    go_to(&window, "Ticket.java");
    window.types(CODE, SELECT_ALL);
    let is_taken = "return !document.body.dispatchEvent(new window[arguments[0]](arguments[1], {bubbles: true, cancelable: true, ...arguments[2]}))";
    assert_eq!(window.run(is_taken, json!(["MouseEvent", "contextmenu", {}])), true);
    assert_eq!(window.run(is_taken, json!(["KeyboardEvent", "keydown", {"key": "F5"}])), true);
    window.right_click("@editor .cm-line");
    window.counts("@menu button:enabled", 3);
    window.inspect("menu");
    window.click("@menu-cut");
    window.until("the cut", || (!window.texts("@editor")[0].contains("price")).then_some(()));
    window.right_click(CODE);
    window.click("@menu-paste");
    window.sees("@editor", "static int price");

    let is_kept = |words: &str| window.until("the draft", || (!desk.holding(words).is_empty()).then_some(()));
    window.types(CODE, "// before the reload");
    is_kept("before the reload");
    window.run("location.reload()", json!([]));
    window.sees("@recovered", "");
    window.sees("@editor", "// before the reload");
    window.types(CODE, "// before the kill");
    is_kept("before the kill");
    drop(window);
    assert_eq!(desk.read("Ticket.java"), TICKET);

    let window = Window::open(&desk, &["."]);
    window.sees("@editor", "// before the kill");
    window.inspect("recovered");
    window.click("@save-recovered");
    window.counts("@recovered", 0);
    assert!(["price", "before the reload", "before the kill"].iter().all(|it| desk.read("Ticket.java").contains(it)));
}

#[test]
fn what_a_run_writes_reaches_the_project_and_forgetting_leaves_only_the_students_files() {
    let source = r#"import java.nio.file.*;

public class Report {
  public static void main(String[] args) throws Exception {
    Files.writeString(Path.of("report.txt"), "Total: 7\n");
    Files.writeString(Path.of("log.txt"), "Done\n");
    System.out.println("Saved zq7marker");
  }
}"#;
    let desk = Desk::with(&[("Report.java", source), ("report.txt", "Total: 3\n")]).with_own_cache();
    let window = Window::open(&desk, &["."]);
    window.click("@run");
    window.sees("@written-file[data-change=created]", "log.txt");
    window.sees("@written-file[data-change=replaced]", "report.txt");
    assert_eq!(desk.read("report.txt"), "Total: 7\n");
    window.inspect("written");
    window.click("@written-file[data-change=replaced] @show-written");
    window.sees("@version-text", "Total: 7");
    window.click("@version");
    window.sees("@line-returns", "Total: 3");
    window.inspect("history-of-data");
    window.click("@restore");
    window.counts("dialog", 0);
    assert_eq!(desk.read("report.txt"), "Total: 3\n");

    window.click("@console-keep");
    window.sees("@card[data-outcome=passed]", "zq7marker");
    assert_eq!(desk.read("report.txt"), "Total: 3\n");
    window.types("@belief", "half a belief about zq7marker");
    window.click("@settings");
    window.click("@forget-project");
    window.sees("@farewell", "never saved");
    window.inspect("forget");
    window.click("@forget");
    window.sees("@forgotten", "homework");
    window.counts("@recent", 0);
    window.inspect("forgotten");
    assert_eq!(desk.holding("zq7marker"), ["homework/Report.java", "homework/test/ReportTest.java"]);
    assert!(!desk.path(".hunch").exists());

    window.click("@theme");
    window.click("@settings");
    window.click("@forget-everything");
    window.click("@forget");
    window.sees("@forgotten", "everything");
    assert_eq!(window.run("return localStorage.length", json!([])), 0);
}
