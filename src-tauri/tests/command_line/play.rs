//! `discover`, `guess` and `bugs`. Each command is a new process, so progress has to come from the disk.

use crate::support::{Desk, TICKET};
use crate::{hunch, text};
use serde_json::{Value, json};

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    let items = list.as_array().unwrap();
    assert!(!items.is_empty(), "anything holds of an empty list");
    items.iter()
}

#[test]
fn cards_are_hidden_until_guessed_or_revealed_and_then_catch_bugs() {
    let desk = Desk::with(&[("Ticket.java", TICKET)]);
    let game = hunch(&desk, &["discover", "Ticket.java"]).exits(0);
    assert_eq!(game["full_coverage"], json!({"line": 1.0, "branch": 1.0}));
    assert!(each(&game["cards"]).all(|card| card["found"] == false && card.get("reading").is_none()), "{game:#}");

    assert_eq!(hunch(&desk, &["guess", "Ticket.java", "price for 3 is 7"]).exits(1)["outcome"], "wrong");
    let guessed = hunch(&desk, &["guess", "Ticket.java", "price for 3 is 5"]).exits(0);
    assert!(guessed["outcome"] == "found" && text(&guessed["card"]["reading"]).ends_with("returns 5"), "{guessed:#}");

    let hunt = hunch(&desk, &["bugs", "Ticket.java"]).exits(0);
    assert!(each(&hunt["bugs"]).any(|bug| bug["status"] == "survived" && bug["line"] == 3), "{hunt:#}");

    let game = hunch(&desk, &["discover", "Ticket.java", "--reveal", "--keep"]).exits(0);
    assert_eq!(each(&game["cards"]).filter(|card| card["found"] == true).count(), 1);
    assert!(each(&game["cards"]).all(|card| text(&card["test"]).contains("@Test")));
    assert_eq!(each(&hunch(&desk, &["run", "Ticket.java"]).exits(0)["tests"]).count(), each(&game["cards"]).count());
    let hunt = hunch(&desk, &["bugs", "Ticket.java"]).exits(0);
    assert_eq!(hunt["caught"], hunt["total"], "{hunt:#}");
}
