//! A plan, changes made in another editor, the run on save, and polish.

use crate::driver::Window;
use crate::support::{Desk, TICKET};

#[test]
fn a_plan_finds_where_the_code_contradicts_the_sheet() {
    let desk = Desk::with(&[("Ticket.java", TICKET)]);
    let window = Window::open(&desk, &["Ticket.java"]);
    window.click("@mode-plan");
    window.types("@sheet-text", "A child is anyone up to the age of 12, and pays less. price(40) returns 9.");
    window.click("@make-plan");
    window.sees("@plan-question", "price(11)");
    window.enter("@plan-answer", "5");
    window.sees("@plan-card[data-outcome=passed]", "price(11)");
    window.sees("@plan-question", "price(12)");
    window.enter("@plan-answer", "2 + 3");
    window.sees("@plan-card[data-outcome=failed]", "A child is anyone");
    window.counts("@plan[data-complete=true]", 1);
    window.inspect("plan");
    window.click("@unsaid");
    window.sees("@for-lecturer", "price(");
    window.click("@accept-all");
    window.click("@generate");
    window.sees("@plan-card[data-outcome=passed]", "price(40)");
    window.inspect("plan-run");
    window.click("@plan-view-requirements");
    window.sees("@requirement[data-standing=broken]", "1 case fails, 1 case passes");
    window.inspect("requirements");
    assert!(desk.read("test/TicketTest.java").contains("priceOf12Returns5"));
}

#[test]
fn a_plan_starts_from_the_sheet_in_an_empty_folder() {
    let desk = Desk::with(&[("notes.txt", "")]);
    let window = Window::open(&desk, &["."]);
    window.click("@start-from-sheet");
    window.types("@sheet-text", "In the class Fares, write static int fare(int age). fare(40) returns 9.");
    window.inspect("plan-start");
    window.click("@make-plan");
    window.sees("dialog", "int fare(int age)");
    window.inspect("plan-offer");
    window.click("@decide");
    window.sees("@editor", "public static int fare(int age)");
    window.click("@accept-all");
    window.click("@generate");
    window.sees("@plan-card", "Waiting");
    window.inspect("plan-waiting");
}

#[test]
fn an_edit_in_another_editor_is_shown_and_names_the_test_that_it_broke() {
    let desk = Desk::with(&[("Ticket.java", TICKET)]);
    let window = Window::open(&desk, &["Ticket.java"]);
    window.say("11 costs 5");
    window.say("3 costs 5");
    window.counts("@card", 2);
    desk.write("Ticket.java", TICKET.replace("< 12", "< 10"));
    window.sees("@editor", "age < 10");
    window.sees("@change-headline", "This change broke: TicketTest.priceOf11Returns5");
    window.sees("@card[data-outcome=failed] @summary", "got 9");
    window.counts("@stale", 0);
    window.inspect("broke");

    window.types("@editor .cm-content", "// mine\n");
    desk.write("Ticket.java", TICKET);
    window.click("@decide");
    window.sees("@editor", "age < 12");
}

#[test]
fn a_card_runs_again_when_the_data_file_that_it_read_changes() {
    let source = r#"public class Staff {
  static int count() throws Exception {
    return java.nio.file.Files.readAllLines(java.nio.file.Path.of("staff.csv")).size();
  }
}"#;
    let desk = Desk::with(&[("Staff.java", source), ("staff.csv", "Ann\nBo\n")]);
    let window = Window::open(&desk, &["."]);
    window.say("count() == 2");
    window.counts("@card[data-outcome=passed]", 1);
    desk.write("staff.csv", "Ann\nBo\nCy\n");
    window.sees("@card[data-outcome=failed] @summary", "got 3");
    window.counts("@stale", 0);
    window.sees("@change-headline", "This change broke: StaffTest.countReturns2");
    window.inspect("data-changed");
}

#[test]
fn a_generated_test_is_made_readable_once_it_is_accepted() {
    let test = "import static org.junit.Assert.*;\n\npublic class TicketTest {\n  @org.junit.Test\n  public void test0() {\n    int int0 = Ticket.price(1873);\n    assertEquals(9, int0);\n  }\n}\n";
    let desk = Desk::with(&[("Ticket.java", TICKET), ("TicketTest.java", test)]);
    let window = Window::open(&desk, &["TicketTest.java"]);
    window.click("@polish");
    window.sees("@polished-test @after", "// Act");
    window.inspect("polish");
    assert_eq!(desk.read("TicketTest.java"), test);
    window.click("@accept-test");
    window.until("the file", || (!desk.read("TicketTest.java").contains("test0")).then_some(()));
    assert!(!desk.read("TicketTest.java").contains("int0"));
}
