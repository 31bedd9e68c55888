//! An export is unzipped somewhere else, and built and run there with only a JDK.

use crate::junit::jvm;
use crate::support::{BELIEF, Desk, FACTORIAL, HUNCH, TICKET};
use crate::{hunch, text};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

const PAYROLL: &str = r#"package pay;
import java.nio.file.*;
public class Payroll {
  public static int staff() throws Exception { return Files.readAllLines(Path.of("data/staff.csv")).size(); }
  public static int rate() throws Exception { return Payroll.class.getResourceAsStream("rate.txt").read() - '0'; }
  public static int overtime(int hours) { return hours * Rules.FACTOR; }
  public static int letters() { return "café".length(); }
}"#;

fn unzipped(desk: &Desk, name: &str) -> PathBuf {
    let folder = desk.path("..").canonicalize().unwrap().join("the marker's $copy");
    let _ = fs::remove_dir_all(&folder);
    zip::ZipArchive::new(File::open(desk.path(name)).unwrap()).unwrap().extract(&folder).unwrap();
    folder
}

fn outside(folder: &Path, tool: &str, arguments: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new(jvm().tool(tool));
    command.env("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1").current_dir(folder);
    let output = command.args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

#[test]
fn code_data_and_tests_run_outside_hunch_with_the_same_outcomes() {
    let desk = Desk::with(&[
        ("src/pay/Payroll.java", &format!("\u{feff}{PAYROLL}")),
        ("src/pay/rate.txt", "7"),
        ("src/pay/Main.java", "package pay; class Main { public static void main(String[] args) {} }"),
        ("data/staff.csv", "Ann\r\nBo\r\n"),
        ("report.html", "My own report"),
        (".env", "A secret"),
    ]);
    desk.write(
        "src/pay/Rules.java",
        b"package pay; class Rules { static final int FACTOR = 3 / 2; /* d\xe9j\xe0 vu */ }",
    );
    hunch(&desk, &["export", ".", "--out", "work.zip"]).refuses("no tests");
    let belief = "staff() == 2; rate() == 7; letters() == 4; overtime(10) == 15";
    for belief in belief.split("; ") {
        assert!(hunch(&desk, &["check", "src/pay/Payroll.java", belief]).json["test"].is_string());
    }
    hunch(&desk, &["export", ".", "--out", "src/pay/Main.java"]).refuses(".zip");
    let printed = desk.command(HUNCH).args(["export", ".", "--out", "first.zip"]).output().unwrap().stdout;
    let last = String::from_utf8(printed).unwrap().lines().last().unwrap().to_owned();
    assert!(last.starts_with("1 of 4 tests does not pass: PayrollTest.overtime"), "{last}");

    let copy = unzipped(&desk, "first.zip");
    let read = |name: &str| fs::read_to_string(copy.join(name)).unwrap();
    assert_eq!([read("data/staff.csv"), read("report.html")], ["Ann\r\nBo\r\n", "My own report"]);
    assert!(read("test-report.html").contains(&last) && read("test-report.html").contains("RunTests.java"));
    assert!(!copy.join(".env").exists() && !copy.join(".hunch").exists());
    let (exit, said) = outside(&copy, "java", &[".hunch-export/RunTests.java"]);
    assert!(exit == Some(1) && said.contains(" 3 tests successful") && said.contains(" 1 tests failed"), "{said}");

    desk.write("src/pay/Payroll.java", PAYROLL.replace("* Rules.FACTOR", "* 3 / 2"));
    let exported = hunch(&desk, &["export", ".", "--out", "second.zip"]).exits(0);
    assert!(exported["ready"] == true && exported["summary"] == "All 4 tests pass.", "{exported:#}");
    let copy = unzipped(&desk, "second.zip");
    assert!(!copy.join("first.zip").exists());
    let folders = ["src/pay", "test/pay"].map(|folder| fs::read_dir(copy.join(folder)).unwrap());
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path().display().to_string());
    let sources: Vec<_> = files.filter(|file| file.ends_with(".java")).collect();
    let options = ["-cp", ".hunch-export/junit.jar", "-d", "src"];
    let built = outside(&copy, "javac", &Vec::from_iter(options.into_iter().chain(sources.iter().map(String::as_str))));
    assert!(built.0 == Some(0) && copy.join("src/pay/Main.class").exists(), "{built:?}");
    let (exit, said) = outside(&copy, "java", &["-jar", options[1], "execute", "-cp", "src", "--scan-classpath"]);
    assert!(exit == Some(0) && said.contains(" 4 tests successful"), "{said}");
}

#[test]
fn exercises_keep_their_own_classes_and_data_and_a_broken_file_is_named() {
    let main = r#"import java.nio.file.*;
        class Main { static String word() throws Exception { return Files.readString(Path.of("word.txt")); } }"#;
    let desk = Desk::with(&[
        ("one/Main.java", main),
        ("one/word.txt", "first"),
        ("two/Main.java", main),
        ("two/word.txt", "second"),
        ("two/Unfinished.java", "class Unfinished { int size() { } }"),
    ]);
    hunch(&desk, &["check", "one/Main.java", "word() == \"first\"", "--project", "."]).exits(0);
    hunch(&desk, &["check", "two/Main.java", "word() == \"second\"", "--project", "."]).exits(0);
    File::create(desk.path("film.mp4")).unwrap().set_len(90 << 20).unwrap();
    let exported = hunch(&desk, &["export", ".", "--out", "work.zip"]).exits(0);
    assert_eq!(exported["summary"], "two/Unfinished.java does not compile. The tests that could run pass.");
    assert!(exported["ready"] == false && text(&exported["omitted"][0]).contains("film.mp4"), "{exported:#}");

    let (exit, said) = outside(&unzipped(&desk, "work.zip"), "java", &[".hunch-export/RunTests.java"]);
    assert_eq!((exit, said.matches(" 1 tests successful").count()), (Some(2), 2), "{said}");
    assert!(said.contains("Unfinished.java:1: error"), "{said}");
}

#[test]
fn text_in_the_report_stays_text_and_the_export_can_be_marked() {
    let own = "class OwnTest { @org.junit.jupiter.api.Test void own() { Ticket.price(1); /* <script> */ } }";
    let desk = Desk::with(&[
        ("Factorial.java", FACTORIAL),
        ("Ticket.java", TICKET),
        ("test/OwnTest.java", own),
        ("../week/fares/brief.md", "# Fares"),
        ("../week/fares/solution/Ticket.java", TICKET),
    ]);
    hunch(&desk, &["check", "Factorial.java", BELIEF]).exits(1);
    hunch(&desk, &["export", ".", "--out", "../class/ada.zip"]).exits(0);
    let report = fs::read_to_string(unzipped(&desk, "../class/ada.zip").join("report.html")).unwrap();
    assert!(report.contains(&format!("<p>{BELIEF}</p>")) && report.contains("expected 100, got 120"), "{report}");
    assert!(report.contains("&lt;script&gt;") && !report.contains("<script>"));

    let marked = hunch(&desk, &["pack", "grade", "../week", "../class"]).exits(0);
    let mark = &marked["submissions"][0]["marks"][0];
    assert!(mark["status"] == "marked" && mark["own_tests"] == 1, "{marked:#}");
}
