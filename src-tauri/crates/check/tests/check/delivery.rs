//! What a run by hand leaves in the project.

use hunch_check::{Console, ConsoleEnd, ConsoleEvent, FileChange};
use hunch_fixture::*;
use std::fs;

fn program(body: &str, files: &[(&str, &str)]) -> Fixture {
    let imports = "import java.io.*; import java.nio.file.*; import java.util.*;";
    let source =
        format!("{imports} public class A {{ public static void main(String[] a) throws Exception {{ {body} }} }}");
    project(&[&[("A.java", source.as_str())], files].concat())
}

fn run(fixture: &Fixture) -> ConsoleEnd {
    done(Console::default().run(&fixture.workspace, &fixture.file, "", |_| {}, &job()))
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
    let (console, job) = (Console::default(), job());
    let on = |event| match event {
        ConsoleEvent::Waiting => {
            assert_eq!(fixture.read("first.txt"), "saved");
            for (file, text) in [("notes.txt", "the student's"), ("untouched.txt", "edited"), ("rate.txt", "22")] {
                fs::write(fixture.path(file), text).unwrap();
            }
            console.type_line("").unwrap();
        }
        ConsoleEvent::Piece { piece } if piece.text.contains("busy") => job.cancel(),
        ConsoleEvent::Piece { .. } => {}
    };
    let end = done(console.run(&fixture.workspace, "A.java", "", on, &job));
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
