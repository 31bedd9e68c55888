//! A whole game, and a planted bug.

use crate::driver::Window;
use crate::support::{Desk, TICKET};
use serde_json::json;

const HIDDEN: &str = "@game-card[data-state=hidden]";

#[test]
fn a_game_is_played_to_the_end_and_a_planted_bug_is_caught() {
    let desk = Desk::with(&[("Ticket.java", TICKET)]);
    let window = Window::open(&desk, &["Ticket.java"]);
    window.click("@mode-discover");
    window.sees(HIDDEN, "");
    window.settle();
    let side = window.run("return document.querySelector('.side').innerHTML", json!([]));
    let side = side.to_string().replace("price(int age)", "the heading");
    assert!(!side.contains("price("), "a hidden card reached the page: {side}");

    window.click("@hint");
    window.sees(".hints", "Look at line");
    window.sees("@game-method", "Ticket.price(int age)");
    window.say("price for 3 is 7");
    window.sees("@guess-result[data-outcome=wrong]", "5");
    assert!(window.texts("@game-card[data-state=found]").is_empty());
    window.say("price for 3 is 5");
    window.sees("@game-card[data-state=found]", "returns 5");
    window.inspect("discovery");
    window.click("@keep");
    window.sees("@keep", "Kept");
    assert!(desk.read("test/TicketTest.java").contains("assertEquals(5"));

    window.click("@mode-hunt");
    window.click("@hunt-start");
    window.sees("@bug[data-status=survived]", "age <= 12");
    window.inspect("hunt");
    window.say("price for 12 is 9");
    window.sees("@hunt-news", "<=");
    assert!(!window.texts("@bug[data-status=survived]").concat().contains("age <= 12"));

    window.click("@mode-discover");
    window.say("price for 40 is 9");
    window.counts("@game-card[data-state=found]", 2);
    for left in (0..window.texts(HIDDEN).len()).rev() {
        window.click("@give-up");
        window.counts(HIDDEN, left);
    }
    window.sees("@game-done", "");

    window.click("@new-game");
    window.click("@decide");
    window.sees("@game-found", "0 of");
}
