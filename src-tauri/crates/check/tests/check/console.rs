//! Programs that read: asking for missing input, and running one by hand.

use hunch_check::{Console, ConsoleEvent};
use hunch_clarify::Answer;
use hunch_fixture::*;
use hunch_workspace::{Origin, Outcome};

fn till() -> Fixture {
    class(
        "public static void main(String[] args) {
           Scanner in = new Scanner(System.in);
           int total = 0;
           while (true) {
             System.out.println(\"1. Add\");
             System.out.println(\"2. Quit\");
             System.out.print(\"Choice: \");
             if (in.nextInt() == 2) break;
             System.out.print(\"Price: \");
             total += in.nextInt();
           }
           System.out.println(\"Total \" + total);
         }",
    )
}

#[test]
fn a_program_that_wants_more_input_leads_to_questions() {
    let fixture = till();
    let answer = |answers| fixture.answer(fixture.steps().typing(&["1"]).run(&[]).prints("Total 5"), answers);
    let five = || Answer::Text { text: "5".into() };
    let question = answer(vec![]).unwrap_err();
    assert_eq!(question.text, "After 1, your code asks \"Price:\". What do you type?");
    assert!(question.choices.is_empty() && question.placeholder.is_some());
    let question = answer(vec![five()]).unwrap_err();
    assert_eq!(question.choices, ["2 (Quit)", "1 (Add)"]);
    let card = answer(vec![five(), Answer::Choice { index: 0 }]).unwrap();
    assert_eq!((card.reading().as_str(), card.verdict.outcome), ("typing 1, 5, 2 prints \"Total 5\"", Outcome::Passed));
    assert!(!fixture.path(".hunch").exists());
}

#[test]
fn a_program_that_reads_to_the_end_needs_no_question() {
    let fixture = class(
        "public static void main(String[] args) {
           Scanner in = new Scanner(System.in);
           int sum = 0;
           while (in.hasNextInt()) sum += in.nextInt();
           System.out.println(sum);
         }",
    );
    assert_eq!(fixture.card(fixture.steps().typing(&["4", "5"]).run(&[]).prints("9")).verdict.outcome, Outcome::Passed);
}

#[test]
fn the_system_console_and_dialogs_work_only_in_hunch() {
    for read in ["System.console().readLine(\"Name? \")", "javax.swing.JOptionPane.showInputDialog(\"Name?\")"] {
        let fixture =
            class(&format!("public static void main(String[] args) {{ System.out.println(\"Hi \" + {read}); }}"));
        let card = fixture.card(fixture.steps().typing(&["Jo"]).run(&[]).prints("Hi Jo"));
        assert_eq!(card.verdict.outcome, Outcome::Passed);
        assert!(card.test.source.contains("Runs only in Hunch"));
    }
}

#[test]
fn a_run_by_hand_becomes_a_test() {
    let fixture = till();
    let (console, mut lines) = (Console::default(), ["1", "8", "2"].into_iter());
    let on = |event| {
        if matches!(event, ConsoleEvent::Waiting) {
            assert!(fixture.board().cards.is_empty());
            console.type_line(lines.next().unwrap()).unwrap();
        }
    };
    let end = done(console.run(&fixture.workspace, "A.java", "", on, &job()));
    assert_eq!((end.can_keep, end.suggested.as_str()), (true, "Total 8"));
    let kept = done(console.keep(&fixture.workspace, "A.java", &end.suggested, &job()));
    let card = kept.cards().next().unwrap();
    assert_eq!(card.reading_text(), "typing 1, 8, 2 prints \"Total 8\"");
    assert_eq!((card.origin, card.verdict.outcome), (Origin::Console, Outcome::Passed));
}
