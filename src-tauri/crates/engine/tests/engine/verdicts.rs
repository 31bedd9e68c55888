//! What a card says about its run.

use crate::support::*;
use hunch_case::{Case, Relation};
use hunch_engine::Outcome;

fn fixture() -> Fixture {
    class(
        "static int share(int cake, int people) { return cake / people; }
         static double third(double x) { return x / 3; }
         static String title() { return \"Dr Who\"; }
         static int[] order() { return new int[] {1, 2, 3}; }
         static void prime(int n) { System.out.println(n + \" is not prime\"); }
         static int roll() { return new Random().nextInt(6); }
         public static void main(String[] args) { System.out.println(\"Got \" + new Scanner(System.in).nextLine()); }",
    )
}

#[test]
fn summaries_and_notes_are_in_plain_words() {
    let fixture = fixture();
    let s = fixture.steps();
    let share = |people| s.call("share", &["7", people]);
    let rows: Vec<(Case, &str, &str)> = vec![
        (share("2").is("3"), "got 3, as you expected", ""),
        (share("2").is("4"), "expected 4, got 3", ""),
        (share("2").is("3.5"), "expected 3.5, got 3", "only whole numbers"),
        (share("2").gives(Relation::Above, &["3"]), "expected more than 3, got 3", ""),
        (share("0").is("0"), "expected 0, but it threw ArithmeticException on line 2", "divided by zero"),
        (share("0").throws(None, None), "it threw ArithmeticException on line 2, as you expected", ""),
        (share("1").throws(None, None), "expected an exception, but nothing was thrown", ""),
        (
            share("0").call("share", &["1", "0"]).throws(None, None),
            "it threw ArithmeticException on line 2 too early, before the last step",
            "divided by zero",
        ),
        (s.call("third", &["1"]).is("0.33"), "expected 0.33, got 0.3333333333333333", "say \"about 0.33\""),
        (s.call("title", &[]).is("dr who"), "expected \"dr who\", got \"Dr Who\"", "only in capital letters"),
        (s.call("title", &[]).is("DrWho"), "expected \"DrWho\", got \"Dr Who\"", "only in spaces"),
        (s.call("order", &[]).is("[1, 3, 2]"), "expected [1, 3, 2], got [1, 2, 3]", "different order"),
        (
            s.call("prime", &["9"]).prints("prime"),
            "expected it to print \"prime\", but it printed \"9 is not prime\"",
            "opposite",
        ),
        (s.call("prime", &["9"]).never().prints("prime"), "it did not print \"prime\", as you expected", "opposite"),
        (s.call("roll", &[]).gives(Relation::AtLeast, &["1"]), "expected at least 1, got 0", "varies"),
        (
            s.typing(&["a", "b"]).run(&[]).prints("Got a"),
            "it printed \"Got a\", as you expected",
            "without reading `b`",
        ),
    ];
    let board = fixture.add(rows.iter().map(|row| row.0.clone()).collect());
    for (card, (_, summary, note)) in board.cards.iter().zip(rows) {
        let notes = card.verdict.notes.join(" ");
        assert_eq!(card.verdict.summary, summary);
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{summary}: {notes}");
    }
}

#[test]
fn only_an_explicit_call_takes_the_actual_value() {
    let fixture = fixture();
    let s = fixture.steps();
    let board = fixture.add(vec![
        s.call("share", &["7", "2"]).is("4"),
        s.call("share", &["7", "0"]).is("0"),
        s.call("prime", &["9"]).prints("yes"),
        s.call("roll", &[]).is("7"),
    ]);
    assert!(board.cards.iter().all(|card| card.verdict.outcome == Outcome::Failed));
    let take = |at: usize| ENGINE.take_actual(&fixture.project, "A.java", &board.cards[at].id, &job());
    for (at, ending) in ["returns 3", "throws ArithmeticException", "prints \"9 is not prime\""].iter().enumerate() {
        let card = &done(take(at)).cards[at];
        assert!(card.reading_text().ends_with(ending), "{}", card.reading_text());
        assert_eq!(card.verdict.outcome, Outcome::Passed);
    }
    assert!(!board.cards[3].can_take_actual && take(3).is_err());
}
