//! The editor, the file list and the welcome screen.

use crate::driver::Window;
use crate::support::{Desk, FACTORIAL};
use serde_json::json;

#[test]
fn a_file_is_made_edited_saved_and_renamed() {
    let desk = Desk::with(&[("Factorial.java", FACTORIAL)]);
    let window = Window::open(&desk, &["."]);
    window.click("@new-file");
    window.enter("@file-name", "Greeter");
    window.sees("@editor", "public class Greeter");

    window.types("@editor .cm-content", "oops ");
    window.click("@save");
    window.sees("@problem", "");
    assert!(desk.read("Greeter.java").contains("oops"));

    window.click("@rename-file");
    window.enter("@file-name", "Factorial.java");
    window.sees("dialog @error", "already");
    window.enter("@file-name", "Hello.java");
    window.counts("dialog", 0);
    window.sees("@file[aria-current=true]", "Hello.java");
    assert!(desk.read("Hello.java").contains("oops") && !desk.path("Greeter.java").exists());
    assert_eq!(desk.read("Factorial.java"), FACTORIAL);
}

#[test]
fn the_window_explains_a_wrong_file_lists_models_and_changes_theme() {
    let desk = Desk::with(&[("notes.txt", "5 gives 120")]);
    let window = Window::open(&desk, &["notes.txt"]);
    window.sees("@error", "not a Java");
    window.counts("@sample-factorial", 1);

    let theme = || window.run("return document.documentElement.dataset.theme", json!([]));
    let before = theme();
    window.click("@theme");
    window.until("the other theme", || (theme() != before).then_some(()));

    window.click("@models");
    window.until("the list", || window.texts("@model").concat().contains("Hunch 360M").then_some(()));
    window.click("@dialog-close");
    window.counts("dialog", 0);
}
