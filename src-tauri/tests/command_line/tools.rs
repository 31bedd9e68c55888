//! `plan`, `polish`, `rank`, `similar` and `pack`, as a script would call them.

use crate::release::has_the_fields_of;
use crate::support::{Desk, TICKET};
use crate::{hunch, text};
use serde_json::Value;

fn column<'a>(list: &'a Value, name: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|row| text(&row[name])).collect()
}

#[test]
fn a_plan_is_shown_then_run_and_a_change_is_ranked() {
    let desk = Desk::with(&[
        ("Ticket.java", TICKET),
        ("sheet.txt", "Children pay 5. Everyone else pays 9.\n\n`price(12)` returns 5. `price(40)` returns 9."),
    ]);
    let shown = hunch(&desk, &["plan", "Ticket.java", "sheet.txt"]).exits(0);
    assert!(column(&shown["cards"], "quote").contains(&"`price(40)` returns 9.") && !desk.path("test").exists());
    let ran = hunch(&desk, &["plan", "Ticket.java", "sheet.txt", "--accept"]).exits(1);
    has_the_fields_of("plan Ticket.java sheet.md", &shown);
    has_the_fields_of("plan Ticket.java sheet.md --accept", &ran);
    let failed: Vec<_> = ran["cards"].as_array().unwrap().iter().filter(|card| card["outcome"] == "failed").collect();
    assert!(
        failed.len() == 1
            && text(&failed[0]["test"]).contains("price(")
            && failed[0]["reading"] == "price(12) returns 5",
        "{ran:#}"
    );

    hunch(&desk, &["run", "."]).exits(1);
    desk.write("Ticket.java", TICKET.replace("< 12", "<= 12"));
    for by in ["default", "model"] {
        let ranked = hunch(&desk, &["rank", ".", "--by", by]).exits(0);
        assert_eq!((ranked["changed"][0].as_str(), column(&ranked["tests"], "name").len()), (Some("Ticket.java"), 2));
    }
    assert_eq!(hunch(&desk, &["run", ".", "--changed"]).exits(0)["coverage"]["branch"], 1.0);
}

#[test]
fn a_plan_starts_in_an_empty_folder_and_its_cards_wait() {
    let sheet = "In the class `Trip`, write `static int buses(int students)`.\n\nEach bus takes 14 students. For 30 students the answer is 3.";
    let desk = Desk::with(&[("sheet.md", sheet)]);
    assert!(hunch(&desk, &["plan", ".", "sheet.md"]).exits(0)["created"] == false && !desk.path("Trip.java").exists());
    hunch(&desk, &["plan", ".", "sheet.md", "--create"]).exits(0);
    let plan = hunch(&desk, &["plan", "Trip.java", "sheet.md", "--accept"]).exits(1);
    let first = &plan["cards"][0];
    assert!(
        first["reading"] == "buses(30) returns 3" && first["waiting"] == true && first["outcome"] == "outdated",
        "{plan:#}"
    );
    assert!(column(&plan["cards"], "reading").contains(&"buses(14) returns ?"), "{plan:#}");
}

#[test]
fn a_plans_questions_are_answered_at_the_terminal() {
    let desk = Desk::with(&[
        ("Ticket.java", TICKET),
        ("sheet.txt", "A child is at most 12."),
        ("typed", "lots\n2 + 3\n?\n\n"),
    ]);
    let mut command = desk.command(crate::support::HUNCH);
    command.env("HUNCH_MODEL", "none.gguf").args(["plan", "Ticket.java", "sheet.txt", "--ask"]);
    let ended = command.stdin(std::fs::File::open(desk.path("typed")).unwrap()).output().unwrap();
    let said = String::from_utf8_lossy(&ended.stdout);
    for words in ["needs a whole number", "FAILED  price(12) returns 5 (2 + 3)", "To ask your lecturer"] {
        assert!(said.contains(words) && ended.status.code() == Some(1), "{words} in {said}");
    }
}

#[test]
fn polish_prints_and_writes_only_when_told_and_a_failing_test_keeps_failing() {
    let test = "import static org.junit.jupiter.api.Assertions.*;\n\nclass TicketTest {\n  @org.junit.jupiter.api.Test\n  void test0() {\n    int int0 = Ticket.price(2871);\n    assertEquals(7, int0);\n  }\n}\n";
    let desk = Desk::with(&[("Ticket.java", TICKET), ("TicketTest.java", test)]);
    let shown = hunch(&desk, &["polish", "TicketTest.java"]).exits(0);
    assert!(
        shown["tests"][0]["improved"] == true
            && shown["tests"][0]["was"] == "test0"
            && desk.read("TicketTest.java") == test
    );
    has_the_fields_of("polish", &shown);
    let written = hunch(&desk, &["polish", "TicketTest.java", "--write"]).exits(0);
    assert!(written["source"] == desk.read("TicketTest.java") && text(&written["source"]).contains("assertEquals(7, "));
    assert_eq!(
        column(&hunch(&desk, &["run", "."]).exits(1)["tests"], "name"),
        [format!("TicketTest.{}", text(&written["tests"][0]["name"]))]
    );
    hunch(&desk, &["polish", "Ticket.java"]).refuses("no JUnit tests");
}

#[test]
fn a_pack_is_built_added_graded_and_removed() {
    let desk = Desk::with(&[
        ("week/fares/brief.md", "# Fares"),
        ("week/fares/solution/Ticket.java", TICKET),
        ("class/one/Ticket.java", TICKET),
    ]);
    assert_eq!(hunch(&desk, &["pack", "build", "week"]).exits(0)["exercises"], 1);
    assert_eq!(hunch(&desk, &["pack", "add", "week.hunchpack"]).exits(0)["id"], "week");
    hunch(&desk, &["pack", "grade", "week", "class"]).exits(0);
    assert!(desk.read("marks.csv").contains("\"one\",\"fares\",\"Fares\",\"marked\""));
    assert_eq!(hunch(&desk, &["similar", "class/one/Ticket.java"]).exits(0)["matches"], serde_json::json!([]));
    hunch(&desk, &["pack", "add", "marks.csv"]).refuses("another kind of file");
    assert_eq!(hunch(&desk, &["pack", "remove", "week"]).exits(0)["packs"], serde_json::json!([]));
}
