use crate::{RIGHT, code, rows, school, zipped};
use hunch_course::{Fate, Gradebook, Platform};

fn fates(book: &Gradebook, at: usize) -> Vec<String> {
    book.students[at].files.iter().map(|file| format!("{}: {}", file.path, file.fate.words())).collect()
}

fn ids(book: &Gradebook) -> Vec<&str> {
    book.students.iter().map(|it| it.id.as_deref().unwrap_or_default()).collect()
}

#[test]
fn moodles_download_is_read_packed_unpacked_or_lying_in_a_folder() {
    let (school, right) = (school(), code(RIGHT).into_bytes());
    let nested = |depth| (0..depth).fold(zipped(&[("Twice.java", &right)]), |inner, _| zipped(&[("in.zip", inner)]));
    let files = [
        (
            "Ada Lovelace_101_assignsubmission_file/work.zip",
            zipped(&[("p/src/Twice.java", &right), ("p/.git/HEAD", &right)]),
        ),
        ("Ada Lovelace_102_assignsubmission_file_/Twice.java", code("return 2 * n;").into()),
        ("Bo_103_assignsubmission_file/work.7z", b"7z".into()),
        ("Cy_104_assignsubmission_file/deep.zip", nested(2)),
        ("Di_105_assignsubmission_file/deeper.zip", nested(3)),
        ("Zoë O'Neil, Jr._106_assignsubmission_file_Twice.java", right.clone()),
        ("Zoë O'Neil, Jr._106_assignsubmission_onlinetext/onlinetext.html", b"Hello".into()),
        ("__MACOSX/Bo_103_assignsubmission_file/._work.7z", b"".into()),
        ("emailed/Twice.java", right.clone()),
        ("stray.rar", b"Rar!".into()),
    ];
    school.write("downloads/all.zip", zipped(&files));
    files.iter().for_each(|(path, bytes)| school.write(format!("unpacked/all/{path}"), bytes));
    for download in ["downloads/all.zip", "downloads", "unpacked"] {
        let book = school.grade(download);
        let wanted = ["Ada Lovelace 3", "Ada Lovelace 2", "Bo 0!", "Cy 3", "Di 0!", "Zoë O'Neil, Jr. 3", "emailed 3"];
        assert_eq!(rows(&book), wanted, "{download}");
        assert_eq!(
            (book.platform, ids(&book)),
            (Some(Platform::Moodle), vec!["101", "102", "103", "104", "105", "106", ""])
        );
        assert_eq!(
            fates(&book, 0),
            ["work.zip/p/.git: left by an editor or a file manager", "work.zip/p/src/Twice.java: marked"]
        );
        assert!(book.students[4].flags[0].contains("limit of 3 zip files"));
        assert!(book.others.len() == 2 && book.others[1].path.ends_with("stray.rar") && book.others[1].is_unread());
        assert_eq!(book.summary.to_string(), "5 marked, 0 missing, 2 broken. In need of a look: 2. Files not read: 3.");
    }
}

#[test]
fn canvas_and_blackboard_give_one_row_for_each_student() {
    let school = school();
    let (right, uses) = (code(RIGHT), code("return Helper.twice(n);"));
    let canvas = [
        ("lovelaceada_123_456_Twice-1.java", uses.as_str()),
        ("lovelaceada_123_457_Helper.java", &right.replace("Twice", "Helper")),
        ("turingalan_LATE_124_458_Twice.java", &code("return 2 * n;")),
        ("wirthniklaus_125_text.html", "Sorry"),
    ];
    school.write("canvas.zip", zipped(&canvas));
    let book = school.grade("canvas.zip");
    assert_eq!(rows(&book), ["lovelaceada 3", "turingalan 2", "wirthniklaus 0!"]);
    assert_eq!((ids(&book), book.students[0].late, book.students[1].late), (vec!["123", "124", "125"], false, true));

    let blackboard = [
        ("Lab_1_a_l_attempt_2026-03-01-09-00-00_Twice.java", right.as_str()),
        ("Lab_1_a_l_attempt_2026-03-02-10-15-00.txt", "Name: Ada Lovelace (a_l)\r\nAssignment: Lab_1"),
        ("Lab_1_a_l_attempt_2026-03-02-10-15-00_Twice.java", &code("return 2 * n;")),
        ("Lab_1_at9_attempt_2026-03-01-09-00-00_Twice.java", &right),
        ("Lab_1_at9_attempt_2026-03-02-09-00-00.txt", "Name: Alan Turing (at9)"),
        ("Lab_1_nw_attempt_2026-03-01-09-00-00_Twice.java.txt", &right),
    ];
    school.write("blackboard.zip", zipped(&blackboard));
    let book = school.grade("blackboard.zip");
    assert_eq!(rows(&book), ["Ada Lovelace 2", "Alan Turing 0!", "nw 3"]);
    assert_eq!(ids(&book), ["a_l", "at9", "nw"]);
    let all = Vec::from_iter(book.students[0].files.iter().map(|file| file.fate.clone()));
    assert_eq!(all, [Fate::EarlierAttempt, Fate::Receipt, Fate::Marked]);
}

#[test]
fn names_that_only_look_like_a_platforms_merge_nobody() {
    let school = school();
    let own = |body| zipped(&[("Twice.java", code(body))]);
    let class = [("class/lab_1_2_ada.zip", own(RIGHT)), ("class/lab_1_2_bo.zip", own("return 2 * n;"))];
    school.write("class.zip", zipped(&class));
    assert_eq!(rows(&school.grade("class.zip")), ["lab_1_2_ada 3", "lab_1_2_bo 2"]);

    school.write("short.zip", &zipped(&class)[..300]);
    assert!(
        school.try_grading("short.zip", &hunch_fixture::job()).unwrap_err().to_string().contains("Download it again")
    );
}

#[test]
fn no_file_of_a_download_goes_missing_whatever_it_is_called() {
    let (school, mut random) = (school(), fastrand::Rng::with_seed(18));
    let parts = [
        "Zoë",
        "_",
        "_1_2_",
        "/",
        "7",
        " ",
        "=",
        ",",
        "_9_assignsubmission_file",
        "_attempt_2026-03-02-10-15-00_",
        "LATE",
    ];
    let name = |at| {
        format!("x{}-{at}.dat", String::from_iter((0..random.usize(..7)).map(|_| parts[random.usize(..parts.len())])))
    };
    let files: Vec<_> = (0..300).map(name).collect();
    school.write("class.zip", zipped(&Vec::from_iter(files.iter().map(|path| (path.as_str(), "")))));
    let book = school.grade("class.zip");
    assert_eq!(book.students.iter().map(|it| it.files.len()).sum::<usize>() + book.others.len(), files.len());
}
