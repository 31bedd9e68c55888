//! The welcome, the tour and the dialogs, in both themes.

use crate::driver::{ENTER, Window};
use crate::support::Desk;
use serde_json::json;

const ESCAPE: &str = "\u{e00c}";

#[test]
fn the_tour_can_be_followed_to_its_end() {
    let desk = Desk::with(&[]);
    let window = Window::open(&desk, &[]);
    window.sees("@tour-offer", "");
    window.inspect("welcome");
    window.click("@start-tour");
    let step = |name: &str| {
        window.sees(&format!("@tour[data-step={name}]"), "");
        window.settle();
        window.inspect(&format!("tour-{name}"));
    };
    let say_what_it_offers = || {
        window.click("@tour-say");
        window.types("@belief", ENTER);
    };
    step("believe");
    say_what_it_offers();
    step("correct");
    window.click("@take-actual");
    step("cover");
    say_what_it_offers();
    step("discover");
    window.click("@mode-discover");
    step("guess");
    say_what_it_offers();
    step("finish");
    window.click("@tour-own-code");
    window.sees("@start-tour", "Take the tour");
    assert!(window.texts("@tour-offer").is_empty());
}

#[test]
fn the_dialogs_say_what_is_in_use_in_both_themes() {
    let desk = Desk::with(&[("Factorial.java", crate::support::FACTORIAL)]);
    let window = Window::open(&desk, &["Factorial.java"]);
    window.say(crate::support::BELIEF);
    for theme in ["light", "dark"] {
        window.run("document.documentElement.dataset.theme = arguments[0]", json!([theme]));
        window.inspect(&format!("card-{theme}"));
        for (button, content, words) in
            [("settings", "@doctor", "25."), ("models", "@model", "Hunch 2B"), ("help", "dialog", "F6")]
        {
            window.click(&format!("@{button}"));
            window.sees(content, words);
            window.inspect(&format!("{button}-{theme}"));
            window.types("dialog[open] button", ESCAPE);
            window.counts("dialog[open]", 0);
        }
    }
}

#[test]
fn the_page_runs_no_script_and_takes_no_style_that_is_put_into_it() {
    let desk = Desk::with(&[("Factorial.java", crate::support::FACTORIAL)]);
    let window = Window::open(&desk, &["Factorial.java"]);
    window.sees("@editor", "factorial");
    let seen = window.awaits(
        "const [script, style] = ['script', 'style'].map((name) => document.createElement(name));
        script.textContent = 'window.ran = true';
        style.textContent = 'body { display: none !important }';
        document.head.append(script, style);
        const shown = (element) => getComputedStyle(element).display;
        return [window.ran ?? false, shown(document.body) === 'none', shown(document.querySelector('.cm-scroller'))];",
    );
    assert_eq!(seen, json!([false, false, "flex"]), "the editor's own styles must still apply");
}
