//! What Hunch writes for other tools.

use crate::support::{BELIEF, Desk, FACTORIAL, TICKET};
use crate::{hunch, text};
use roxmltree::{Document, ParsingOptions};

fn two_files() -> Desk {
    let desk = Desk::with(&[("Factorial.java", FACTORIAL), ("Ticket.java", TICKET)]);
    hunch(&desk, &["check", "Factorial.java", BELIEF]).exits(1);
    hunch(&desk, &["check", "Ticket.java", "price for 4 is 5"]).exits(0);
    desk
}

#[test]
fn a_run_is_written_as_junit_and_jacoco_xml_that_agree_with_it() {
    let desk = two_files();
    let ran = hunch(&desk, &["run", ".", "--junit-xml", "out/junit.xml", "--jacoco-xml", "out/jacoco.xml"]).exits(1);
    let (junit, jacoco) = (desk.read("out/junit.xml"), desk.read("out/jacoco.xml"));
    let parse =
        |xml| Document::parse_with_options(xml, ParsingOptions { allow_dtd: true, ..Default::default() }).unwrap();
    let (junit, jacoco) = (parse(&junit), parse(&jacoco));
    let count = |xml: &Document, name: &str| xml.descendants().filter(|node| node.has_tag_name(name)).count();
    assert_eq!(count(&junit, "testcase"), ran["tests"].as_array().unwrap().len());
    assert!(count(&junit, "testsuite") == 2 && count(&junit, "failure") >= 1);
    assert_eq!([count(&jacoco, "package"), count(&jacoco, "sourcefile")], [1, 2]);
    let branches = jacoco.root_element().children().find(|node| node.attribute("type") == Some("BRANCH")).unwrap();
    let [covered, missed] = ["covered", "missed"].map(|name| branches.attribute(name).unwrap().parse::<f64>().unwrap());
    assert!(
        (covered / (covered + missed) - ran["coverage"]["branch"].as_f64().unwrap()).abs() < 0.01,
        "{branches:?} {ran}"
    );
}

#[test]
fn completions_and_the_man_page_name_the_commands() {
    let desk = Desk::with(&[]);
    assert!(text(&hunch(&desk, &["completions", "bash"]).exits(0)["text"]).contains("--junit-xml"));
    assert!(text(&hunch(&desk, &["manual"]).exits(0)["text"]).contains(".SS discover"));
}
