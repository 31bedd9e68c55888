//! Examples become cards wherever they stand, and nothing else does.

use crate::{asked, done, homework, pasted, readings};
use hunch_plan::Plan;

const FEE: &str = "static int fee(int hours, boolean member) { return member ? hours : 2 * hours; }";
const BILL: &str = r#"public static void main(String[] args) { Scanner in = new Scanner(System.in);
    System.out.print("Boats: "); int boats = in.nextInt(); System.out.print("Hours: "); int hours = in.nextInt();
    System.out.println("Rate: " + boats); System.out.println("To pay: " + boats * hours); }"#;

#[track_caller]
fn check(members: &str, sheet: &str, wanted: &[&str]) -> Plan {
    let plan = done(homework(members).make(pasted(sheet)));
    let without_names =
        |reading: String| reading.replace("hours: ", "").replace("member: ", "").replace(" as written", "");
    assert_eq!(
        readings(&plan).into_iter().map(without_names).collect::<Vec<_>>(),
        wanted,
        "asked: {:#?}",
        asked(&plan)
    );
    plan
}

#[test]
fn calls_are_read_in_listings_sentences_tables_and_lists() {
    let sheet = "# Fees\n\n`static int fee(int hours, boolean member)`\n\n\
        ```java\nSystem.out.println(fee(1, true));\n// => 11\nint h = 2;\nfee(h, true); // 12, as members pay less\n\
        fee(3, true)  ->  13   (not 14)\nassertEquals(14, Task.fee(4, true));\n```\n\n\
        So `fee(5, true)` is 15, and `fee(6, true)` → 16.\n\n\
        | member | hours | result |\n|---|---|---|\n| true | 7 | 17 |\n\n\
        | Call | Why | Returns |\n|---|---|---|\n| `fee(8, true)` | 3 off | 18 |\n\n\
        - hours: `9`\n- member: `true`\n- result: `19`\n";
    let found = readings(&done(homework(FEE).make(pasted(sheet))));
    assert_eq!(found.len(), 9, "{found:#?}");
    for (hours, found) in (1..).zip(found) {
        let (inputs, result) = found.split_once(", member: true) returns ").unwrap();
        assert!(inputs.contains(&hours.to_string()) && result == (hours + 10).to_string(), "{found}");
    }
}

#[test]
fn a_rule_or_a_tariff_settles_nothing() {
    let sheet = "# Parking\n\n`static int fee(int hours)`\n\nThe first 2 hours cost 3. Under 5 hours costs 8. \
        The last four hours are free.\n\n| Hours | Price per hour |\n|---|---|\n| 1 | 3 |\n| 2 | 2 |\n\n\
        It would be wrong if `fee(3)` returns 9.";
    let plan = check("static int fee(int hours) { return 1; }", sheet, &[]);
    assert!(asked(&plan).contains(&"fee(2) returns ?".into()) && asked(&plan).contains(&"fee(3) returns ?".into()));
}

#[test]
fn every_step_of_a_story_is_kept_even_if_the_code_does_nothing_in_it() {
    let sheet = "# Counter\n\n```java\nTask t = new Task(5);\nt.next(); // => 6\nt.add(2);\nt.next(); // => 9\n```";
    let members = "int n; Task(int start) { n = start; } int next() { return n + 1; } void add(int k) { n += k; }";
    check(
        members,
        sheet,
        &["new Task(5), then next() returns 6", "new Task(5), then next(), then add(2), then next() returns 9"],
    );
}

#[test]
fn a_session_is_split_by_the_programs_own_prompts() {
    let sheet = "# Hire\n\nWrite a program.\n\n```\n$ java Task\nBoats: 2\nHours: 3\nRate: 8\nTo pay: 51\n```\n\n\
        Input:\n\n```\n1\n4\n```\n\nOutput:\n\n```\nTo pay: 35\n```";
    check(
        BILL,
        sheet,
        &[
            r#"typing 2, 3 prints "Rate: 8""#,
            r#"typing 2, 3 prints "To pay: 51""#,
            r#"typing 1, 4 prints "To pay: 35""#,
        ],
    );
}

#[test]
fn a_session_is_a_question_while_no_program_says_what_is_typed() {
    let plan = check("", "# Hire\n\nWrite a program.\n\n```\nBoats: 2\nHours: 3\nTo pay: 51\n```", &[]);
    assert_eq!(asked(&plan), ["typing 2, 3 prints ?"]);
    assert_eq!(plan.requirements.last().unwrap().checked, "an example is unread");
}

#[test]
fn no_sentence_is_dropped() {
    let sentences = ["You must return 0 for a member.", "You must not submit after week 3.", "Marks are for style."];
    let plan = check(FEE, &format!("`static int fee(int hours, boolean member)`\n\n{}", sentences.join(" ")), &[]);
    assert_eq!(plan.requirements.iter().map(|it| &it.text).collect::<Vec<_>>(), sentences);
}

#[test]
fn jumbled_sheets_never_panic_and_settle_only_values_that_they_hold() {
    let pieces = [
        "fee(7, true)",
        "fee(",
        ")",
        " -> ",
        " // ",
        "41",
        "\n",
        "\n\n",
        "```\n",
        " | ",
        "`",
        "\"",
        "é",
        "- ",
        ": ",
        "hours",
        " to ",
        "Boats: 7",
        ". ",
    ];
    let (homework, mut random) = (homework(&format!("{FEE} {BILL}")), fastrand::Rng::with_seed(3));
    for _ in 0..12 {
        let jumble: String = (0..60).filter_map(|_| random.choice(pieces)).collect();
        let plan = done(homework.make(pasted(&format!("The program has `fee`.\n\n{jumble}"))));
        for card in plan.cards.iter().filter(|card| card.question.is_none()) {
            let values = card.reading.iter().filter(|part| part.slot.is_some()).map(|part| part.text.as_str());
            assert!(values.filter(|it| it.parse::<u64>().is_ok()).all(|it| card.quote.contains(it)), "{card:#?}");
        }
    }
}
