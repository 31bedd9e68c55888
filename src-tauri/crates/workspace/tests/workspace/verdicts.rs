//! What a card says about its run.

use hunch_case::{Case, Relation};
use hunch_fixture::*;
use hunch_workspace::Outcome::{Failed, Passed};
use hunch_workspace::by_hand;
use std::fs;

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
    assert_eq!(board.cards.len(), rows.len());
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
    assert!(board.cards.iter().all(|card| card.verdict.outcome == Failed));
    let take = |at: usize| by_hand::take_actual(&fixture.workspace, "A.java", &board.cards[at].id, &job());
    for (at, ending) in ["returns 3", "throws ArithmeticException", "prints \"9 is not prime\""].iter().enumerate() {
        let card = &done(take(at)).cards[at];
        assert!(card.reading_text().ends_with(ending), "{}", card.reading_text());
        assert_eq!(card.verdict.outcome, Passed);
    }
    assert!(!board.cards[3].can_take_actual && take(3).is_err());
}

#[test]
fn threads_chance_and_identity_cannot_hide_a_fault_here_or_under_plain_junit() {
    let fixture = class(
        "static void share(int people) { new Thread(() -> System.out.println(6 / people)).start(); }
         static int roll(int sides) { return (int) (Math.random() * sides); }
         static boolean has(String name, List<String> all) { for (String each : all) if (each == name) return true; return false; }
         static final Scanner IN = new Scanner(System.in);
         public static void main(String[] args) { System.out.println(IN.nextInt() + roll(1)); IN.close(); }",
    );
    let cards = fixture.says(&[
        ("share(0) works", Failed, "on line 2 in another thread"),
        ("share(0) throws", Passed, "in another thread, as you expected"),
        ("share(2); prints 3", Passed, "it printed 3"),
        ("share(3); prints nothing", Failed, "but it printed \"2\""),
        ("roll(20) != 0", Failed, "got 0 | The result varies"),
        ("roll(6) < 6", Passed, "held in each of"),
        ("run(4); prints 4", Passed, "held in each of"),
        ("has(\"Ann\", [\"Ann\"]) == true", Failed, "On line 4, two Strings with the same"),
        ("a = \"Ann\"; has(a, [a]) == true", Failed, "On line 4, two Strings with the same"),
        ("for x in String: has(x, [x]) == true", Failed, "On line 4, two Strings with the same"),
    ]);
    fixture.agrees_outside_hunch(&cards, 25);
}

#[test]
fn a_failure_quotes_what_was_really_printed() {
    let fixture = class(
        "static void pay() { Scanner in = new Scanner(System.in); System.out.println(\"Pay: \" + in.nextDouble()); System.out.print(\"Again? \"); in.next(); }
         static void parse(String text) { try { Integer.parseInt(text); } catch (Exception e) { e.printStackTrace(); } }
         static void fare() { System.out.println(\"2 stops\\nFare:  12,50\"); }
         static int half(int n) { assert n % 2 == 0; return n / 2; }",
    );
    let cards = fixture.says(&[
        ("input(1150, \"n\"); pay(); prints 100", Failed, "it printed \"Pay: 1150.0\""),
        ("parse(\"x\"); prints 3", Failed, "only in a stack trace"),
        ("fare(); prints 50", Failed, "\"2 stops\", then \"Fare:  12,50\""),
        ("fare(); prints \"fare\" = 12.5", Passed, "it printed 12.5 beside \"fare\""),
        ("fare(); prints \"fare\" = 2", Failed, "but it printed \"Fare:  12,50\""),
        ("fare(); prints line \"Fare: 12,50\"", Failed, "\"Fare:·12,50\", but it printed \"Fare:··12,50\""),
        ("fare(); prints exactly \"2 stops\"", Failed, "but it printed \"2·stops↵Fare:··12,50\""),
        ("fare(); prints \"tip\" > 1", Failed, "no number beside \"tip\""),
        ("fare(); prints 12", Failed, ""),
        ("fare(); prints \"12,50\"", Passed, ""),
        ("half(3) == 1", Failed, "line 5 | The condition of `assert n % 2 == 0` was false"),
    ]);
    let marks = &cards[5].verdict.difference.as_ref().unwrap().actual;
    assert_eq!(marks.iter().filter(|mark| mark.differs).map(|mark| mark.text.as_str()).collect::<String>(), "·");
    assert!(cards[1].instead.is_none(), "a stack trace is nothing to expect");
}

#[test]
fn a_helper_from_an_older_version_is_replaced_unless_it_was_edited() {
    let fixture = fixture();
    let prints = |text| vec![fixture.steps().call("prime", &["9"]).prints(text)];
    fixture.add(prints("9"));
    let (path, current) = ("test/TestConsole.java", fixture.read("test/TestConsole.java"));
    let body = "public final class TestConsole {}\n";
    let older = format!("{}[{}]\n{body}", current.split_once('[').unwrap().0, &hunch_system::fingerprint(body)[..12]);
    fs::write(fixture.path(path), &older).unwrap();
    assert_eq!(fixture.add(prints("not prime")).cards[1].verdict.outcome, Passed);
    assert_eq!(fixture.read(path), current);

    fs::write(fixture.path(path), older.clone() + "// Mine\n").unwrap();
    assert!(fixture.add(prints("not")).notice.unwrap().contains("a newer helper"));
    assert_eq!(fixture.read(path), older + "// Mine\n");
}
