//! Data files: what a card depends on, and what a test may write.

use hunch_case::{Case, Check, Relation, Select, Subject, Value};
use hunch_fixture::*;
use hunch_workspace::Outcome;
use std::fs;

const IMPORTS: &str = "import java.io.*; import java.nio.file.*; import java.util.*;";

fn with_files(members: &str, files: &[(&str, &str)]) -> Fixture {
    let source = format!("{IMPORTS} public class A {{\n{members}\n}}\n");
    project(&[&[("A.java", source.as_str())], files].concat())
}

fn stale(fixture: &Fixture) -> Vec<bool> {
    fixture.board().cards.iter().map(|card| card.stale && card.data_changed).collect()
}

fn outcomes(fixture: &Fixture) -> Vec<Outcome> {
    let board = fixture.run_all();
    assert!(board.cards.iter().all(|card| !card.stale));
    board.cards.iter().map(|card| card.verdict.outcome).collect()
}

#[test]
fn a_card_goes_stale_when_a_file_that_it_used_changes_appears_or_goes() {
    let fixture = with_files(
        r#"static int staff() throws Exception { return Files.readAllLines(Path.of("staff.csv")).size(); }
           static boolean hasBonus() { return new File("bonus.txt").exists(); }
           static int years() { return new File("years").list().length; }
           static int words() throws Exception { return A.class.getResourceAsStream("/words.txt").available(); }
           static int one() { return 1; }"#,
        &[("staff.csv", "Ann\nBo\n"), ("years/1.txt", ""), ("res/words.txt", "abc"), ("other.txt", "")],
    );
    let believe = |(name, value)| -> Case { fixture.steps().call(name, &[]).is(value) };
    let beliefs = [("staff", "2"), ("hasBonus", "false"), ("years", "1"), ("words", "3"), ("one", "1")];
    let board = fixture.add(beliefs.map(believe).into());
    assert!(board.cards.iter().all(|card| card.verdict.outcome == Outcome::Passed && !card.stale), "{board:?}");
    fs::write(fixture.path("other.txt"), "changed").unwrap();
    assert_eq!(stale(&fixture), [false; 5]);
    for (at, file) in ["staff.csv", "bonus.txt", "years/2.txt", "res/words.txt"].into_iter().enumerate() {
        fs::write(fixture.path(file), "Ann\n").unwrap();
        assert_eq!(stale(&fixture), [0, 1, 2, 3, 4].map(|card| card <= at), "{file}");
    }
    use Outcome::*;
    assert_eq!(outcomes(&fixture), [Failed, Failed, Failed, Failed, Passed]);
    fs::remove_file(fixture.path("bonus.txt")).unwrap();
    assert_eq!(stale(&fixture), [false, true, false, false, false]);
    assert_eq!(outcomes(&fixture)[1], Passed);
}

#[test]
fn a_card_that_writes_files_harms_none_in_hunch_or_under_plain_junit() {
    let fixture = with_files(
        r#"static int count(String file) throws Exception { return Files.readAllLines(Path.of(file)).size(); }
           static boolean wipe() throws Exception { new FileWriter("staff.csv").close(); return true; }
           static void report() throws Exception { Files.writeString(Path.of("report.txt"), "new"); }"#,
        &[("staff.csv", "Ann\nBo\n"), ("report.txt", "old"), ("summary.txt", "new")],
    );
    let steps = fixture.steps();
    let given = |file: &str| Case {
        files: vec![(Value::text(file), Value::text("Cy"))],
        ..steps.call("count", &[file]).is("1")
    };
    let leaves = |file: &str| {
        let (select, value) = (Some(Select::Key(Value::text(file))), Value::text("new"));
        let check = Check::Value { subject: Subject::File, select, relation: Relation::Is, value, upper: None };
        steps.call("report", &[]).check(check)
    };
    let board = fixture.add(vec![
        given("staff.csv"),
        given("data/staff.csv"),
        steps.call("wipe", &[]).is("true"),
        leaves("report.txt"),
        leaves("summary.txt"),
        steps.call("count", &["staff.csv"]).is("2"),
    ]);
    assert!(board.cards.iter().all(|card| card.verdict.outcome == Outcome::Passed && !card.stale), "{board:?}");
    let is_old = |at: &usize| board.cards[*at].verdict.notes.iter().any(|note| note.contains("did not write"));
    assert_eq!((0..6).filter(is_old).collect::<Vec<_>>(), [4]);

    let mut outside: Vec<_> = fixture.outside_hunch(25).into_values().collect();
    outside.sort();
    assert_eq!(outside, ["passed", "skipped", "skipped", "skipped", "skipped", "skipped"]);
    assert_eq!([fixture.read("staff.csv"), fixture.read("report.txt")], ["Ann\nBo\n", "old"]);
    assert!(!fixture.path("data").exists());
}

#[test]
fn any_number_of_data_files_can_be_used() {
    let fixture = with_files(
        r#"static String day(int n) throws Exception { return Files.readString(Path.of("days/" + n + ".txt")); }
           static int total() throws Exception {
             int total = 0;
             for (File file : new File("days").listFiles()) total += Integer.parseInt(Files.readString(file.toPath()));
             return total;
           }
           static int huge() throws Exception { return new FileInputStream("huge.bin").read(); }"#,
        &[("days/0.txt", "0")],
    );
    (1..5000).for_each(|day| fs::write(fixture.path(&format!("days/{day}.txt")), "2").unwrap());
    fs::File::create(fixture.path("huge.bin")).unwrap().set_len(257 << 20).unwrap();
    let steps = fixture.steps();
    let cases = [steps.call("day", &["4999"]).is("2"), steps.call("total", &[]).is("9998")];
    let board = fixture.add([&cases[..], &[steps.call("huge", &[]).is("0")]].concat());
    let verdicts: Vec<_> = board.cards.iter().map(|card| card.verdict.outcome).collect();
    assert_eq!(verdicts, [Outcome::Passed, Outcome::Passed, Outcome::Stopped], "{board:?}");
    assert!(board.cards[2].verdict.summary.contains("limit of 256 MB"), "{board:?}");
    assert!(fixture.read(".hunch/cards/A.java.json").len() < 50_000);
    fs::write(fixture.path("days/77.txt"), "30").unwrap();
    assert_eq!(stale(&fixture), [false, true, false]);
}
