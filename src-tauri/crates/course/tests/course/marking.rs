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
    school.write("week/twice/solution/Twice.java", &with(&format!("{factor} {half}")));
    school.write("week/twice/bugs/factor/Twice.java", &with(&format!("{wrong} {half}")));
    let hidden = "static final int ONE = Twice.half(2); @Test void one() { assertEquals(1, ONE); } /* é😀 */ \
        @Test void half() { assertEquals(2, Twice.half(4)); } @Test void factor() { assertEquals(2, Twice.FACTOR); }";
    school.write("week/twice/tests/MoreTest.java", &test("MoreTest", hidden));
    let warnings = hunch_course::build(&ENGINE, &school.path("week"), None, &job).unwrap().warnings;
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
    let mut graded = grade(&ENGINE.apart(), &school.pack(), &school.path("class"), None, &job).unwrap();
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
    school.write("class/ada/Twice.java", &code(RIGHT));
    let graded = grade(&ENGINE.apart(), &school.pack(), &school.path("class"), None, &Job::quiet()).unwrap();
    let mark = &graded[0].marks[0];
    assert_eq!((mark.hidden.got, mark.failed.join(" ")), (3, "least".into()), "{mark:#?}");
}

#[test]
fn leaving_main_by_exit_and_printing_a_lot_cost_no_marks() {
    let school = school();
    let program =
        |main: &str| code(RIGHT).replace("class Twice {", &format!("class Twice {{ static void main() {{ {main} }}"));
    let says = "System.out.println(twice(21));";
    school.write("week/twice/solution/Twice.java", &program(says));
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
        school.write(format!("class/{student}/src/Twice.java"), &program(&main));
    }
    let graded = grade(&ENGINE.apart(), &school.pack(), &school.path("class"), None, &Job::quiet()).unwrap();
    assert_eq!(Vec::from_iter(graded.iter().map(|it| it.marks[0].hidden.got)), [4, 4, 3, 3], "{graded:#?}");
}
