use crate::{ENGINE, RIGHT, code, school, tests};
use hunch_course::{MarkStatus, grade};
use hunch_system::Job;

#[test]
fn each_submission_gets_its_own_mark_whatever_the_others_do() {
    let school = school();
    let neighbour = school.path("class/f-right/Twice.java");
    let peek = format!(
        "try {{ java.nio.file.Files.readString(java.nio.file.Path.of({neighbour:?})); }} catch (Exception e) {{ return -5; }} {RIGHT}"
    );
    for (file, text) in [
        ("a-halts/Twice.java", code("Runtime.getRuntime().halt(0); return 0;")),
        ("b-spoils/Twice.java", code("System.setOut(null); System.setProperty(\"twice\", \"spoilt\"); return -5;")),
        ("c-peeks/Twice.java", code(&peek)),
        ("d-broken/Twice.java", code("return")),
        ("d-broken/OwnTest.java", tests("OwnTest", &[(-4, 0)])),
        ("e-always-fails/Twice.java", code("return 2 * n;")),
        ("e-always-fails/HiddenTest.java", tests("HiddenTest", &[(1, 99)])),
        ("f-right/Twice.java", code(&format!("if (System.getProperty(\"twice\") != null) return -5; {RIGHT}"))),
        ("f-right/test/OwnTest.java", tests("OwnTest", &[(3, 6), (-2, 0)])),
        ("g-empty/notes.txt", "Sorry".into()),
        ("h-damaged.zip", "PK".into()),
        ("i_1234_Twice.java", code(RIGHT)),
    ] {
        school.write(format!("class/{file}"), &text);
    }
    let graded = grade(&ENGINE.apart(), &school.pack(), &school.path("class"), None, &Job::quiet()).unwrap();
    let marks: Vec<_> =
        graded.iter().map(|it| &it.marks[0]).map(|mark| (mark.status, mark.hidden.got, mark.bugs.got)).collect();
    use MarkStatus::*;
    let wanted = [
        (Marked, 0, 0),
        (Marked, 0, 0),
        (Marked, 0, 0),
        (Broken, 0, 1),
        (Marked, 2, 0),
        (Marked, 3, 2),
        (Missing, 0, 0),
        (Broken, 0, 0),
        (Marked, 3, 0),
    ];
    assert_eq!(marks, wanted, "{graded:#?}");
    assert_eq!(csv::Reader::from_reader(&hunch_course::csv(&graded).unwrap()[..]).records().count(), 9);
}
