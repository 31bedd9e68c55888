use crate::{RIGHT, code, languages, school, tests};
use hunch_course::MarkStatus;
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
        (
            "b-spoils-the-log/Twice.java",
            code(&format!("java.util.logging.Logger.getLogger(\"\").setLevel(null); {RIGHT}")),
        ),
        (
            "b-tells/Twice.java",
            code(&format!("if (java.util.logging.Logger.getLogger(\"\").getLevel() == null) return -5; {RIGHT}")),
        ),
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
    let graded = school.grade("class").students;
    let marks: Vec<_> =
        graded.iter().map(|it| &it.marks[0]).map(|mark| (mark.status, mark.hidden.got, mark.bugs.got)).collect();
    use MarkStatus::*;
    let wanted = [
        (Marked, 0, 0),
        (Marked, 0, 0),
        (Marked, 3, 0),
        (Marked, 3, 0),
        (Marked, 0, 0),
        (Broken, 0, 1),
        (Marked, 2, 0),
        (Marked, 3, 2),
        (Missing, 0, 0),
        (Broken, 0, 0),
        (Marked, 3, 0),
    ];
    assert_eq!(marks, wanted, "{graded:#?}");
    let flagged = graded.iter().filter(|it| it.is_flagged()).map(|it| it.submission.as_str());
    assert_eq!(Vec::from_iter(flagged), ["a-halts", "c-peeks", "g-empty", "h-damaged.zip"]);
}

#[test]
fn a_constant_is_read_from_the_code_that_is_being_tested() {
    let (school, job) = (school(), Job::quiet());
    let with = |members: &str| code(RIGHT).replace("class Twice {", &format!("class Twice {{ {members}"));
    let test = |class: &str, tests: &str| {
        format!(
            "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*; class {class} {{ {tests} }}"
        )
    };
    let (factor, half) = ("static final int FACTOR = 2;", "static int half(int n) { return n / 2; }");
    let wrong = factor.replace('2', "3");
    school.write("week/twice/solution/Twice.java", with(&format!("{factor} {half}")));
    school.write("week/twice/bugs/factor/Twice.java", with(&format!("{wrong} {half}")));
    let hidden = "static final int ONE = Twice.half(2); @Test void one() { assertEquals(1, ONE); } /* é😀 */ \
        @Test void half() { assertEquals(2, Twice.half(4)); } @Test void factor() { assertEquals(2, Twice.FACTOR); }";
    school.write("week/twice/tests/MoreTest.java", test("MoreTest", hidden));
    let warnings = hunch_course::build(&languages(), &school.path("week"), None, &job).unwrap().warnings;
    let lacking = Vec::from_iter(warnings.iter().map(|warning| warning.split(" lacks something").next().unwrap()));
    assert_eq!(lacking, ["twice: bugs/negative", "twice: bugs/squares"]);
    for bug in ["negative", "squares"] {
        std::fs::remove_dir_all(school.path(&format!("week/twice/bugs/{bug}"))).unwrap();
    }

    let claims = |value: u32| test("OwnTest", &format!("@Test void own() {{ assertEquals({value}, Twice.FACTOR); }}"));
    for (file, text) in [
        ("a-wrong/Twice.java", with(&wrong)),
        ("a-wrong/OwnTest.java", claims(3)),
        ("b-none/Twice.java", with("")),
        ("c-right/Twice.java", with(factor)),
        ("c-right/OwnTest.java", claims(2)),
    ] {
        school.write(format!("class/{file}"), &text);
    }
    let mut graded = school.grade("class").students;
    graded.iter_mut().for_each(|it| it.marks[0].failed.sort());
    let marks: Vec<_> = graded.iter().map(|it| (it.marks[0].failed.join(" "), it.marks[0].bugs.got)).collect();
    let wanted = [("factor half one", 0), ("factor half one", 0), ("half one", 1)];
    assert_eq!(marks, wanted.map(|(failed, bugs)| (failed.to_owned(), bugs)), "{graded:#?}");
}

#[test]
fn a_class_that_was_not_handed_in_is_not_taken_from_the_solution() {
    let school = school();
    school.write("week/twice/solution/Limits.java", "public class Limits { static final int LEAST = 0; }");
    school.write(
        "week/twice/tests/LimitsTest.java",
        "class LimitsTest { @org.junit.jupiter.api.Test void least() { assert Limits.LEAST == 0; } }",
    );
    school.write("class/ada/Twice.java", code(RIGHT));
    let graded = school.grade("class").students;
    let mark = &graded[0].marks[0];
    assert_eq!((mark.hidden.got, mark.failed.join(" ")), (3, "least".into()), "{mark:#?}");
}

#[test]
fn leaving_main_by_exit_and_printing_a_lot_cost_no_marks() {
    let school = school();
    let program =
        |main: &str| code(RIGHT).replace("class Twice {", &format!("class Twice {{ static void main() {{ {main} }}"));
    let says = "System.out.println(twice(21));";
    school.write("week/twice/solution/Twice.java", program(says));
    school.write(
        "week/twice/tests/MainTest.java",
        "class MainTest { @org.junit.jupiter.api.Test void prints() throws Exception {
           var screen = new java.io.ByteArrayOutputStream();
           System.setOut(new java.io.PrintStream(screen));
           Twice.main();
           org.junit.jupiter.api.Assertions.assertEquals(\"42\", screen.toString().trim());
           assert java.nio.file.Files.readString(java.nio.file.Path.of(\"Twice.java\")).contains(\"twice(\"); } }",
    );
    for (student, main) in [
        ("a-exits", format!("{says} System.exit(0);")),
        ("b-chatters", format!("{says} for (int i = 0; i < 50_000; i++) System.err.println(\"got here \" + i);")),
        ("c-exits-early", format!("System.exit(0); {says}")),
        ("d-gives-up", format!("{says} System.exit(1);")),
    ] {
        school.write(format!("class/{student}/src/Twice.java"), program(&main));
    }
    let graded = school.grade("class").students;
    assert_eq!(Vec::from_iter(graded.iter().map(|it| it.marks[0].hidden.got)), [4, 4, 3, 3], "{graded:#?}");
}

#[test]
fn points_follow_the_pack_and_each_case_earns_its_share() {
    let school = school();
    school.write("week/twice/exercise.toml", "points = 20\n[tests]\ntable = 6\n\"HiddenTest.case0\" = 2");
    school.write(
        "week/twice/tests/TableTest.java",
        "import org.junit.jupiter.params.*; class TableTest {\n  @ParameterizedTest\n  \
         @org.junit.jupiter.params.provider.CsvSource({\"1, 2\", \"-3, 0\", \"5, 10\"})\n  void table(int n, int twice) {\n    \
         // When\n    org.junit.jupiter.api.Assertions.assertEquals(twice, Twice.twice(n));\n  }\n}",
    );
    school.write("class/negative/Twice.java", code("return 2 * n;"));
    school.write("class/crashes/Twice.java", code(&format!("n += 0 / (n - 5); {RIGHT}")));
    school.write("class/exits/Twice.java", code(&format!("if (n == -3) System.exit(0); {RIGHT}")));
    let book = school.grade("class");
    assert_eq!(
        (book.out_of, crate::rows(&book)),
        (20.0, ["crashes 16", "exits 12!", "negative 14"].map(String::from).into())
    );
    let table = |at: usize| book.students[at].marks[0].losses.iter().find(|it| it.title == "Table").unwrap();
    let (crash, wrong) = (&table(0).failures[0], &table(2).failures[0]);
    assert_eq!((crash.file.as_deref(), crash.line), (Some("Twice.java"), Some(2)));
    assert_eq!((table(2).lost, table(2).cases.got, wrong.reason.as_str()), (4.0, 2, "expected 0, got -6"));
    assert!(wrong.case.as_ref().unwrap().contains("-3") && table(2).steps.as_ref().unwrap().starts_with("org.junit"));
    assert_eq!((book.summary.hardest[0].title.as_str(), book.summary.hardest[0].failed), ("Table", 3));

    school.write("week/twice/exercise.toml", "[tests]\ntabel = 6");
    let error = school.try_grading("class", &Job::quiet()).unwrap_err().to_string();
    assert_eq!(error, "twice: exercise.toml gives points to tabel, and no test has that name.");
}

#[test]
fn an_interrupted_run_goes_on_and_a_fault_of_the_computer_is_nobodys_zero() {
    let school = school();
    for student in ["a", "b", "c"] {
        school.write(format!("class/{student}/Twice.java"), code(&format!("/* secret {student} */ {RIGHT}")));
    }
    let slot = std::sync::Arc::new(std::sync::OnceLock::<Job>::new());
    let inner = slot.clone();
    let job = slot.get_or_init(|| {
        Job::new(move |progress| {
            if progress.fraction.is_some() {
                inner.get().unwrap().cancel();
            }
        })
    });
    assert!(school.try_grading("class", job).unwrap_err().is::<hunch_system::Cancelled>());
    let files =
        || walkdir::WalkDir::new(school.path("cache")).into_iter().flatten().filter(|it| it.file_type().is_file());
    let kept: Vec<_> = files().map(|it| it.into_path()).filter(|it| it.extension().is_some()).collect();
    let text = std::fs::read_to_string(&kept[0]).unwrap();
    assert!(kept.len() == 1 && !text.contains("secret"));

    // Only a mark that is taken from the earlier run can come back with this change.
    std::fs::write(&kept[0], text.replace("\"points\":3.0", "\"points\":2.5")).unwrap();
    let book = school.grade("class");
    assert_eq!(crate::rows(&book), ["a 2.5", "b 3", "c 3"]);
    book.save(&school.path("marks.csv"), None, false).unwrap();
    assert_eq!(files().count(), 0);

    // The disk goes away after the first student.
    let (cache, away) = (school.path("cache"), school.path("away"));
    let job = Job::new(move |progress| {
        if progress.fraction.is_some() && std::fs::rename(&cache, &away).is_ok() {
            std::fs::write(&cache, "").unwrap();
        }
    });
    assert!(school.try_grading("class", &job).unwrap_err().to_string().contains("Hunch could not"));
}
