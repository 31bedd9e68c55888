//! Which inputs are asked about.

use crate::{asked, card, done, homework, job};
use hunch_plan::{Decision, Plan};

#[track_caller]
fn asks_early(plan: &Plan, is_it: impl Fn(&str) -> bool) {
    assert!(asked(plan).iter().take(5).any(|it| is_it(it)), "{:#?}", asked(plan));
}

fn numbers(reading: &str) -> Vec<i64> {
    reading.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|it| it.parse().ok()).collect()
}

#[test]
fn a_limit_is_asked_about_before_there_is_code_with_its_sentence() {
    let sheet =
        "`static int fare(int age)`\n\nThe age is from 0 to 110. Children under 12 pay 5.\n\n`fare(30)` returns 9.";
    let plan = homework("").plan(sheet);
    asks_early(&plan, |it| it == "fare(12) returns ?");
    assert_eq!(card(&plan, "fare(12)").quote, "Children under 12 pay 5.");
    assert!(asked(&plan).iter().take(5).all(|it| (0..=110).contains(&numbers(it)[0])), "{:#?}", asked(&plan));
}

#[test]
fn the_code_adds_a_boundary_that_the_sheet_has_no_figure_for() {
    let homework = homework("");
    let before =
        homework.plan("`static boolean late(int minutes)`\n\nLate is from a quarter past.\n\n`late(40)` is true.");
    assert!(!before.is_behind);
    homework.write("static boolean late(int minutes) { return minutes > 15; }");
    assert!(homework.planner().plan().unwrap().unwrap().is_behind);
    asks_early(&done(homework.planner().sharpen(&mut |_| {}, &job())), |it| it == "late(15) returns ?");
}

#[test]
fn an_object_gets_histories() {
    let members = "int paper; void load(int sheets) { paper += sheets; } int getPaper() { return paper; }";
    let plan = homework(members)
        .plan("`void load(int sheets)` adds paper. The tray holds 250 sheets. `int getPaper()` reports it.");
    asks_early(&plan, |it| {
        it.contains("load(") && it.ends_with("getPaper() returns ?") && numbers(it).iter().sum::<i64>() > 250
    });
}

#[test]
fn a_dialogue_keeps_its_ending() {
    let members = r#"public static void main(String[] args) { Scanner in = new Scanner(System.in); int kept = 0;
        while (true) { System.out.print("Length: "); int n = in.nextInt(); if (n == 0) break; if (n > 25) kept++; }
        System.out.println("Kept: " + kept); }"#;
    let sheet =
        "# Fish\n\nThe program keeps a length of 25 or more.\n\n```\nLength: 31\nLength: 18\nLength: 0\nKept: 1\n```";
    let homework = homework(members);
    let plan = homework.plan(sheet);
    asks_early(&plan, |it| numbers(it).contains(&25));
    assert!(asked(&plan).iter().take(5).all(|it| it.ends_with(" 0 prints ?")), "{:#?}", asked(&plan));

    let id = &plan.cards.iter().find(|it| it.is_open()).unwrap().id;
    let plan = done(homework.planner().answer(id, "Kept: 1\nBye", &job()));
    assert_eq!(plan.cards.iter().filter(|it| it.id.starts_with(id) && it.decision == Decision::Accepted).count(), 2);
}

#[test]
fn silence_about_one_negative_number_puts_the_others_last() {
    let members = "static int add(int a, int b) { if (a < -1) return 1; if (a < 0) return 2; return a + b; }";
    let homework = homework(members);
    let mut plan = homework.plan("`add(2, 3)` is 5. It may throw an IllegalArgumentException.");
    let negatives = |plan: &Plan| asked(plan).iter().filter(|it| it.contains("a: -")).count();
    assert!(negatives(&plan) > 0);
    plan = homework.planner().decide(&[card(&plan, "add(a: -").id.clone()], Decision::Unsaid).unwrap();
    assert_eq!(negatives(&plan), 0, "{:#?}", asked(&plan));
}
