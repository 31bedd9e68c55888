use crate::{done, homework, readings};
use hunch_plan::SheetSource;
use std::path::{Path, PathBuf};

const FARE: &str = "static int fare(int age) { return 0; }";

fn document(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/documents").join(name)
}

#[test]
fn every_format_and_encoding_gives_the_same_plan() {
    let homework = homework(FARE);
    let plan = |path| readings(&done(homework.make(SheetSource::File { path })));
    let wanted = plan(document("fare.md"));
    assert_eq!(wanted[wanted.len() - 2..], ["fare(30) returns 8", "fare(10) returns 3"]);
    for name in ["fare.html", "fare.docx", "fare.pdf"] {
        assert_eq!(plan(document(name)), wanted, "{name}");
    }
    let text = std::fs::read_to_string(document("fare.md")).unwrap();
    let wide = format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let coloured = text.replace("under 5", "\x1b[31munder 5\x1b[0m").into_bytes();
    for bytes in
        [wide, coloured, text.replace('\n', "\r").into_bytes(), text.replace("under 5", "under\u{a0}5").into_bytes()]
    {
        let path = homework.project.root.join("sheet.txt");
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(plan(path), wanted);
    }
}

#[test]
fn a_long_file_gives_the_part_about_the_code() {
    let plan = done(homework(FARE).make(SheetSource::File { path: document("long.pdf") }));
    assert!(plan.notices[0].contains("long") && readings(&plan).contains(&"fare(10) returns 3".into()), "{plan:#?}");
}

#[test]
fn a_sheet_that_cannot_be_used_says_why_and_leaves_the_plan_alone() {
    let homework = homework(FARE);
    let before = readings(&done(homework.make(SheetSource::File { path: document("fare.md") })));
    let read = |name| std::fs::read(document(name)).unwrap();
    for (bytes, cause) in [
        (read("scanned.pdf"), "as a scan does"),
        (read("fare.pdf")[..300].to_vec(), "damaged"),
        (read("fare.docx")[..900].to_vec(), "damaged"),
        (b" \n\n".to_vec(), "empty"),
        (format!("<html>{}", "<div>".repeat(100_000)).into_bytes(), "nested"),
        (b"Write `static String reverse(String text)` in the class Mirror.".to_vec(), "other code"),
    ] {
        let path = homework.project.root.join("sheet");
        std::fs::write(&path, bytes).unwrap();
        let error = homework.make(SheetSource::File { path }).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(readings(&homework.planner().plan().unwrap().unwrap()), before);
}
