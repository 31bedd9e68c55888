//! Data files: what a card depends on, what a test may write, and what a run by hand leaves in the project.

use crate::support::*;
use hunch_case::{Case, Check, Relation, Select, Subject, Value};
use hunch_engine::{ConsoleEnd, ConsoleEvent, Engine, FileChange, Outcome};
use std::fs;

const IMPORTS: &str = "import java.io.*; import java.nio.file.*; import java.util.*;";

fn with_files(members: &str, files: &[(&str, &str)]) -> Fixture {
    let source = format!("{IMPORTS} public class A {{\n{members}\n}}\n");
    project(&[&[("A.java", source.as_str())], files].concat())
}

fn program(body: &str, files: &[(&str, &str)]) -> Fixture {
    with_files(&format!("public static void main(String[] args) throws Exception {{ {body} }}"), files)
}

/// An engine has one console, so tests that run side by side need one each.
fn own_engine() -> Engine {
    Engine::new(ENGINE.folders().clone(), None, "no-model".into())
}

fn run(fixture: &Fixture) -> ConsoleEnd {
    done(own_engine().run_console(&fixture.project, &fixture.file, "", |_| {}, &job()))
}

fn changes(end: &ConsoleEnd) -> Vec<(&str, FileChange)> {
    end.files.iter().map(|written| (written.file.as_str(), written.change)).collect()
}

fn is_in_history(fixture: &Fixture, text: &str) -> bool {
    fn holds(path: &std::path::Path, text: &str) -> bool {
        fs::read_to_string(path).is_ok_and(|kept| kept == text)
            || fs::read_dir(path).into_iter().flatten().flatten().any(|entry| holds(&entry.path(), text))
    }
    holds(&fixture.path(".hunch/history"), text)
}

fn stale(fixture: &Fixture) -> Vec<bool> {
    fixture.board().cards.iter().map(|card| card.stale && card.data_changed).collect()
}

fn outcomes(fixture: &Fixture) -> Vec<Outcome> {
    let board = done(ENGINE.run_all(&fixture.project, &fixture.file, &job()));
    assert!(board.cards.iter().all(|card| !card.stale));
    board.cards.iter().map(|card| card.verdict.outcome).collect()
}

#[test]
fn a_run_by_hand_changes_the_project_even_when_it_crashes() {
    let fixture = program(
        r#"try (var out = new PrintWriter("report.txt")) { out.print("new report"); }
           try (var out = new FileWriter("log.txt", true)) { out.write(" two"); }
           new File("out/deep").mkdirs();
           Files.write(Path.of("out/deep/raw.bin"), new byte[] {0, -1});
           new File("old").renameTo(new File("new"));
           Files.delete(Path.of("gone.txt"));
           Files.readString(Path.of("read.txt"));
           Files.delete(Files.writeString(Path.of("brief.txt"), "brief"));
           Files.writeString(Files.createTempFile("a", "b"), "temporary");
           new File(".").list();
           throw new IllegalStateException();"#,
        &[
            ("report.txt", "old report"),
            ("log.txt", "one"),
            ("old/a.txt", "moved"),
            ("gone.txt", "deleted"),
            ("read.txt", "read"),
            ("listed.txt", "listed"),
        ],
    );
    let end = run(&fixture);
    assert!(end.summary.contains("crashed"), "{end:?}");
    use FileChange::*;
    let expected = [
        ("gone.txt", Deleted),
        ("log.txt", Replaced),
        ("new/a.txt", Created),
        ("old/a.txt", Deleted),
        ("out/deep/raw.bin", Created),
        ("report.txt", Replaced),
    ];
    assert_eq!(changes(&end), expected);
    let texts = ["report.txt", "log.txt", "new/a.txt", "read.txt", "listed.txt"].map(|file| fixture.read(file));
    assert_eq!(texts, ["new report", "one two", "moved", "read", "listed"]);
    assert_eq!(fs::read(fixture.path("out/deep/raw.bin")).unwrap(), [0, 255]);
    assert!(["old", "gone.txt", "brief.txt"].iter().all(|gone| !fixture.path(gone).exists()));
    assert!(["old report", "one", "deleted"].iter().all(|text| is_in_history(&fixture, text)));
}

#[test]
fn files_arrive_at_each_prompt_and_after_a_stop_and_lose_no_edit() {
    let fixture = program(
        r#"Scanner in = new Scanner(System.in);
           Files.writeString(Path.of("first.txt"), "saved");
           Files.readString(Path.of("rate.txt"));
           Files.readString(Path.of("untouched.txt"));
           var notes = new FileWriter("notes.txt", true);
           in.nextLine();
           notes.append(" and " + Files.readString(Path.of("rate.txt"))).close();
           System.out.println("busy");
           Thread.sleep(600_000);"#,
        &[("notes.txt", "before"), ("rate.txt", "1"), ("untouched.txt", "before")],
    );
    let (engine, job) = (own_engine(), job());
    let on = |event| match event {
        ConsoleEvent::Waiting => {
            assert_eq!(fixture.read("first.txt"), "saved");
            for (file, text) in [("notes.txt", "the student's"), ("untouched.txt", "edited"), ("rate.txt", "22")] {
                fs::write(fixture.path(file), text).unwrap();
            }
            engine.type_line("").unwrap();
        }
        ConsoleEvent::Piece { piece } if piece.text.contains("busy") => job.cancel(),
        ConsoleEvent::Piece { .. } => {}
    };
    let end = done(engine.run_console(&fixture.project, "A.java", "", on, &job));
    assert_eq!(changes(&end), [("first.txt", FileChange::Created), ("notes.txt", FileChange::Replaced)]);
    assert_eq!([fixture.read("notes.txt"), fixture.read("untouched.txt")], ["before and 22", "edited"]);
    assert!(end.files[1].problem.is_some() && is_in_history(&fixture, "the student's"));
}

#[cfg(unix)]
#[test]
fn a_run_writes_neither_through_links_nor_into_hunchs_folder() {
    let fixture = program(
        r#"Files.writeString(Path.of("link.txt"), "changed");
           Files.writeString(Path.of("linked/new.txt"), "changed");
           Files.writeString(Path.of("away/new.txt"), "changed");"#,
        &[("data/real.txt", "real")],
    );
    let outside = tempfile::tempdir().unwrap();
    let links = [("link.txt", fixture.path("data/real.txt")), ("linked", fixture.path("data"))];
    for (link, to) in links.into_iter().chain([("away", outside.path().into())]) {
        std::os::unix::fs::symlink(to, fixture.path(link)).unwrap();
    }
    let end = run(&fixture);
    assert!(end.summary.contains("outside the project"), "{end:?}");
    assert_eq!(changes(&end), [("link.txt", FileChange::Refused), ("linked/new.txt", FileChange::Refused)]);
    assert!(fixture.read("data/real.txt") == "real" && !fixture.path("data/new.txt").exists());
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 0);

    let fixture = program(r#"Files.createDirectories(Path.of(".hunch/cards"));"#, &[]);
    let end = run(&fixture);
    assert!(end.summary.contains("keeps for itself") && !fixture.path(".hunch/cards").exists(), "{end:?}");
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
