use crate::{RIGHT, School, code, school};
use hunch_course::{Gradebook, GradingSheet};
use std::fs;

const ODD: &str = "=1+1, Zoë <b>";

/// Three students with 3, 2 and, in need of a look, 3 points of 3.
fn class() -> (School, Gradebook) {
    let school = school();
    let files = [
        (format!("{ODD}_101_assignsubmission_file/Twice.java"), code(RIGHT)),
        ("Bo_102_assignsubmission_file/Twice.java".into(), code("return 2 * n;")),
        ("Cy_103_assignsubmission_file/Twice.java".into(), code(RIGHT)),
        ("Cy_103_assignsubmission_file/more.7z".into(), "7z".into()),
    ];
    school.write("class.zip", crate::zipped(&files.each_ref().map(|(path, text)| (path.as_str(), text))));
    let book = school.grade("class.zip");
    (school, book)
}

#[test]
fn names_stay_text_in_every_file_and_earlier_marks_are_kept() {
    let (school, book) = class();
    school.write("marks.csv", "my notes");
    school.write("marks-report/mine.txt", "more notes");
    book.save(&school.path("marks.csv"), None, false).unwrap();
    let read = |name: &str| fs::read_to_string(school.path(name)).unwrap();
    assert_eq!([read("marks.1.csv"), read("marks-report.1/mine.txt")], ["my notes", "more notes"]);
    let columns = "\u{feff}submission,exercise,title,status,hidden_passed,hidden_total,own_tests,line_coverage,\
        branch_coverage,bugs_caught,bugs_total,failed_tests,missed_bugs,note\n";
    assert!(read("marks.csv").replace('"', "").starts_with(columns));
    for table in ["marks.csv", "marks-report/gradebook.csv", "marks-report/files.csv"] {
        let rows: Vec<_> =
            csv::Reader::from_reader(read(table).as_bytes()).into_records().map(Result::unwrap).collect();
        assert!(
            rows[0][0].starts_with(&format!("'{ODD}")) && !rows.iter().flatten().any(|cell| cell.starts_with('=')),
            "{table}"
        );
    }
    assert_eq!(
        read("marks-report/gradebook.csv").lines().nth(2),
        Some(r#""Bo",102,2,3,"marked","","",1,2,"Bo_102","feedback/Bo_102.html""#)
    );
    for page in ["marks-report/class-summary.html", "marks-report/feedback/1-1-Zoë-b_101.html"] {
        assert!(read(page).contains("=1+1, Zoë &lt;b&gt;") && !read(page).contains("<script"), "{page}");
    }
    let feedback = read("marks-report/feedback/Bo_102.html");
    assert!(feedback.contains("Twice.twice(-1)") && feedback.contains("expected 0, got -2"), "{feedback}");
}

#[test]
fn each_platforms_grading_sheet_is_filled_in_on_its_own_scale() {
    let (school, book) = class();
    let filled = |bytes: &[u8], column, with_flagged| -> anyhow::Result<_> {
        school.write("sheet.csv", bytes);
        let sheet = GradingSheet::open(&school.path("sheet.csv"))?.with_column(column)?;
        let saved = book.save(&school.path("marks.csv"), Some(&sheet), with_flagged)?;
        Ok((fs::read(saved.sheet.unwrap())?, saved.notices.join(" ")))
    };
    let wide = |text: &str| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    let moodle = |odd: &str, grades: [&str; 3]| {
        let [a, b, c] = grades;
        format!(
            "\u{feff}Identifier,Full name,Grade,Maximum Grade,Last modified\r\nParticipant 101,\"{odd}\",{a},100.00,-\r\n\
             Participant 102,Bo,{b},100.00,-\r\nParticipant 103,Cy,{c},100.00,-\r\nParticipant 1010,Di,,100.00,-\r\n"
        )
    };
    let (bytes, notices) = filled(moodle(ODD, ["", "", "7"]).as_bytes(), None, false).unwrap();
    assert_eq!(String::from_utf8(bytes).unwrap(), moodle(&format!("'{ODD}"), ["100", "66.67", "7"]));
    assert!(notices.contains("since they need a look: Cy."), "{notices}");

    let german = |grade: &str| format!("ID;Name;Bewertung;Bestwertung\nTeilnehmer/in102;Bo;{grade};10,000\n");
    let (bytes, notices) = filled(german("").as_bytes(), Some("bewertung"), false).unwrap();
    assert!(bytes == german("6,67").as_bytes() && notices.contains("Not found in the sheet"), "{notices}");

    let canvas = |[b, c]: [&str; 2]| {
        format!(
            "Student,ID,Section,Lab 1 (55),Lab 2 (56)\n    Points Possible,,,5,30\n\"B, o\",102,101,4,{b}\nCy,103,101,3,{c}\n"
        )
    };
    assert!(
        filled(canvas(["", ""]).as_bytes(), None, true).unwrap_err().to_string().ends_with("Lab 1 (55); Lab 2 (56).")
    );
    assert_eq!(filled(canvas(["", ""]).as_bytes(), Some("Lab 2"), true).unwrap().0, canvas(["20", "30"]).as_bytes());

    let mut book = book.clone();
    book.students[1].id = Some("bo7".into());
    let blackboard =
        |grade: &str| wide(&format!("Last Name\tUsername\tLab [Total Pts: 1,000 Score] |88\r\nBö\tBO7\t{grade}\r\n"));
    school.write("gc.xls", blackboard("Needs Grading"));
    let sheet = GradingSheet::open(&school.path("gc.xls")).unwrap().with_column(None).unwrap();
    let saved = book.save(&school.path("marks.csv"), Some(&sheet), false).unwrap();
    assert_eq!(fs::read(saved.sheet.unwrap()).unwrap(), blackboard("666.67"));
    assert!(filled(b"Name,Grade\nEd,\n", None, false).unwrap_err().to_string().starts_with("None of the students"));
}
