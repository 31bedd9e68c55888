//! Code and files that break test tools.

use hunch_fixture::*;
use hunch_workspace::Outcome::{Failed, Passed, Stopped};
use hunch_workspace::{Board, Outcome};

const TRIPLE: &str = "public class A { static int triple(int n) { return 3 * n; } }";

fn outcomes(board: &Board) -> Vec<Outcome> {
    board.cards.iter().map(|card| card.verdict.outcome).collect()
}

/// Gives the file that the test was saved in.
#[track_caller]
fn triples(fixture: &Fixture) -> String {
    let board = fixture.add(vec![fixture.steps().call("triple", &["2"]).is("6")]);
    assert_eq!(outcomes(&board), [Passed]);
    board.test_file.unwrap()
}

#[test]
fn exit_ends_the_program_and_what_it_printed_counts() {
    let fixture = class(
        "public static void main(String[] args) {
           if (new Scanner(System.in).nextInt() < 120) { System.out.println(\"Too short\"); System.exit(0); }
           System.out.println(\"Enjoy the ride\");
         }",
    );
    let run = fixture.steps().typing(&["100"]).run(&[]);
    let board = fixture.add(vec![run.clone().prints("Too short"), run.prints("Enjoy the ride")]);
    assert_eq!(outcomes(&board), [Passed, Failed]);
    assert!(board.cards[0].test.contains("Runs only in Hunch"));
}

#[test]
fn runaway_code_is_stopped_at_its_line_and_the_next_belief_works() {
    let fixture = class(
        "static int spin(int n) {
           while (n > 0) { n = n / 1; }
           return n; }
         static void shout() { while (true) System.out.println(\"hey\"); }
         static int hoard() { List<long[]> all = new ArrayList<>(); while (all != null) all.add(new long[1 << 20]); return 1; }
         static int launch() throws Exception { return new ProcessBuilder(\"no-such-program\").start().waitFor(); }
         static int fall(int n) { return fall(n + 1); }",
    );
    let s = fixture.steps();
    let board = fixture.add(vec![
        s.call("spin", &["5"]).is("0"),
        s.call("shout", &[]).prints("hey"),
        s.call("hoard", &[]).is("1"),
        s.call("launch", &[]).is("0"),
        s.call("fall", &["1"]).is("1"),
        s.call("spin", &["0"]).is("0"),
    ]);
    assert_eq!(outcomes(&board), [Stopped, Stopped, Stopped, Stopped, Failed, Passed]);
    let verdict = |at: usize| &board.cards[at].verdict;
    assert_eq!(
        verdict(0).summary,
        "`spin(5)` was still running after 2 seconds, in the loop on line 3. Does `n` ever reach a value that ends the loop?"
    );
    for (at, words, line) in
        [(1, "kept printing", 5), (2, "memory", 6), (3, "another program", 7), (4, "StackOverflow", 8)]
    {
        assert!(verdict(at).summary.contains(words), "{}", verdict(at).summary);
        assert_eq!(verdict(at).line, Some(line));
    }
    let outside: Vec<_> = fixture.outside_hunch(25).into_values().collect();
    assert_eq!(outside, ["failed", "skipped", "skipped", "skipped", "passed", "skipped"]);
}

#[test]
fn static_fields_and_a_static_scanner_start_afresh() {
    let fixture = class(
        "static int total; static final Scanner IN = new Scanner(System.in);
         static int score(int points) { return total += points; }
         public static void main(String[] args) { System.out.println(IN.nextInt() + 1); IN.close(); }",
    );
    let s = fixture.steps();
    let board = fixture.add(vec![
        s.call("score", &["4"]).is("4"),
        s.call("score", &["9"]).is("9"),
        s.typing(&["1"]).run(&[]).prints("2"),
        s.typing(&["6"]).run(&[]).prints("7"),
    ]);
    assert_eq!(outcomes(&board), [Passed; 4]);
    assert_eq!(fixture.outside_hunch(25).into_values().collect::<Vec<_>>(), ["passed"; 4]);
}

#[test]
fn a_compact_source_file() {
    let source = "int half(int n) { return n / 2; }\nvoid main() { IO.println(\"Bye, \" + IO.readln(\"Who? \")); }";
    let fixture = project(&[("Bye.java", source)]);
    let s = fixture.steps();
    let half = s.make("Bye", &[]).call("half", &["8"]);
    let board = fixture.add(vec![s.typing(&["Kim"]).run(&[]).prints("Bye, Kim"), half.clone().is("4"), half.is("5")]);
    assert_eq!(outcomes(&board), [Passed, Passed, Failed]);
}

#[test]
fn a_record_with_a_switch() {
    let source = "record Trip(String zone, int stops) { int fare() { return switch (zone) { case \"a\" -> stops; default -> 9; }; } }";
    let fixture = project(&[("Trip.java", source)]);
    let fare = |zone| fixture.steps().make("Trip", &[zone, "2"]).call("fare", &[]).is("2");
    assert_eq!(outcomes(&fixture.add(vec![fare("a"), fare("b")])), [Passed, Failed]);
}

#[test]
fn any_encoding_is_read_and_left_as_it_was() {
    let source = "class A {\r\n  static String name() { return \"crème brûlée\"; }\r\n}\r\n";
    let legacy: Vec<u8> = source.chars().map(|c| c as u8).collect();
    let utf16 = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [legacy, format!("\u{feff}{source}").into_bytes(), utf16] {
        let fixture = project(&[("A.java", &bytes)]);
        assert_eq!(outcomes(&fixture.add(vec![fixture.steps().call("name", &[]).is("crème brûlée")])), [Passed]);
        assert_eq!(std::fs::read(fixture.path("A.java")).unwrap(), bytes);
    }
}

#[test]
fn a_failure_that_a_guessed_encoding_may_have_caused_says_so() {
    let source = b"class A { static String fee() { return \"\xa35 at 20\xb0\"; } static int one() { return 1; } }";
    let rows: [Row; 3] = [
        ("fee() == \"£6\"", Failed, "had to guess"),
        ("one() == 2", Failed, "got 1"),
        ("fee() == \"€5 at 20°\"", Stopped, "cannot tell"),
    ];
    assert!(project(&[("A.java", source)]).says(&rows)[1].verdict.notes.is_empty());
    let declared = project(&[("A.java", &source[..]), ("package.bluej", b"project.charset=windows-1252")]);
    let cards = declared.says(&[("fee() == \"£6\"", Failed, "got \"£5 at 20°\"")]);
    assert!(!cards[0].verdict.notes.concat().contains("guess"));
}

#[test]
fn the_same_class_in_two_folders() {
    let mut fixture = project(&[("one/A.java", TRIPLE.replace('3', "4")), ("two/A.java", TRIPLE.into())]);
    let first = fixture.add(vec![fixture.steps().call("triple", &["2"]).is("8")]);
    assert_eq!(outcomes(&first), [Passed]);
    fixture.file = "two/A.java".into();
    assert_ne!(triples(&fixture), first.test_file.unwrap());
}

#[test]
fn odd_surroundings_do_no_harm() {
    triples(&project(&[("A.java", TRIPLE), ("Broken.java", "class Broken { int }")]));
    triples(&project(&[("A.java", format!("package some.other.place; {TRIPLE}"))]));
    triples(&project(&[
        ("A.java", TRIPLE),
        ("package.bluej", "#BlueJ package file"),
        ("A.ctxt", "#BlueJ class context"),
    ]));
    triples(&project(&[("Test.java", TRIPLE.replace("class A", "class Test"))]));
}

#[test]
fn a_maven_layout_with_two_packages() {
    let fixture = project(&[
        (
            "src/main/java/lab/A.java",
            "package lab; class A { static int triple(int n) { return lab.util.K.THREE * n; } }",
        ),
        ("src/main/java/lab/util/K.java", "package lab.util; public class K { public static int THREE = 3; }"),
        ("pom.xml", &pom(5, 17)),
    ]);
    assert_eq!(triples(&fixture), "src/test/java/lab/ATest.java");
}

#[test]
fn a_thread_left_running_does_not_hold_up_the_verdict() {
    triples(&class(
        "static int triple(int n) {
           new Thread(() -> { try { Thread.sleep(600_000); } catch (InterruptedException e) {} }).start();
           return 3 * n;
         }",
    ));
}

#[test]
fn data_files_are_read_from_the_project_and_written_to_a_copy() {
    let source = "import java.nio.file.*; class A { static int triple(int n) throws Exception {
        Files.writeString(Path.of(\"log.txt\"), \"ran\");
        return n * Integer.parseInt(Files.readString(Path.of(\"factor.txt\"))); } }";
    let fixture = project(&[("A.java", source), ("factor.txt", "3")]);
    triples(&fixture);
    assert!(!fixture.path("log.txt").exists());
}
