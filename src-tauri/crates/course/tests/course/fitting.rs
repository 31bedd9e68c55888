use crate::{RIGHT, School, code, rows, school, tests};
use hunch_course::MarkStatus;

fn hand_in(school: &School, files: &[(&str, String)]) {
    files.iter().for_each(|(path, text)| school.write(format!("class/{path}"), text));
}

#[test]
fn a_right_answer_gets_its_marks_however_it_is_saved() {
    let (school, right) = (school(), code(RIGHT));
    let helper = right.replace("Twice", "Helper");
    let reads = "try { return n < 0 ? 0 : n * Integer.parseInt(java.nio.file.Files.readString(java.nio.file.Path.of(\"data/factor.txt\"))); } \
        catch (java.io.IOException e) { return -5; }";
    hand_in(
        &school,
        &[
            ("a-browser/Twice (1).java", right.clone()),
            ("b-notepad/Twice.java.txt", format!("\u{feff}{}", right.replace('\n', "\r\n"))),
            (
                "c-package/src/lab/one/Twice.java",
                format!("package lab.one;\nimport lab.util.Helper;\n{}", code("return Helper.twice(n);")),
            ),
            ("c-package/src/lab/util/Helper.java", format!("package lab.util;\n{helper}")),
            ("c-package/test/lab/one/MyTest.java", format!("package lab.one;\n{}", tests("MyTest", &[(3, 6)]))),
            ("d-scraps/Twice.java", right.clone()),
            ("d-scraps/Scrap.java", "public class Scrap { int".into()),
            ("e-data/project/src/Twice.java", code(reads)),
            ("e-data/project/data/factor.txt", "2".into()),
            ("f-no-data/Twice.java", code(reads)),
            ("g-two/Twice.java", code("return 2 * n;")),
            ("g-two/Twice-1.java", right.clone()),
            ("h-twins/Twice.java", right.clone()),
            ("h-twins/backup/Twice.java", right.clone()),
            ("h-twins/starter/Twice.java", "public class Twice {\n}".into()),
            (
                "i-other-stack/Twice.java",
                format!("import java.util.*;\n{}", code(&format!("new Stack<String>(); {RIGHT}"))),
            ),
            ("i-other-stack/week9/Stack.java", "public class Stack {}".into()),
            ("j-misnamed/Doubler.java", right.replace("Twice", "Doubler")),
        ],
    );
    let book = school.grade("class");
    let wanted = "a-browser 3, b-notepad 3, c-package 3, d-scraps 3, e-data 3, f-no-data 1, g-two 3!, h-twins 3, i-other-stack 3, j-misnamed 0!";
    assert_eq!(rows(&book).join(", "), wanted, "{book:#?}");
    assert_eq!((book.students[2].marks[0].own_tests, book.students[2].marks[0].bugs.got), (1, 1));
    assert!(book.students[6].marks[0].flags[0].contains("Hunch marked Twice-1.java"));
}

#[test]
fn the_starter_lends_only_what_students_were_not_meant_to_write() {
    let school = school();
    let (shape, square) = ("package shapes; public interface Shape { int area(); }", |sides: u32| {
        format!(
            "public class Square implements Shape {{ public static final int SIDES = {sides}; public int area() {{ return 0; }} }}"
        )
    });
    std::fs::remove_dir_all(school.path("week/twice")).unwrap();
    for (path, text) in [
        ("brief.md", "# Shapes".into()),
        ("solution/shapes/Shape.java", shape.into()),
        ("solution/shapes/Square.java", format!("package shapes; {}", square(4))),
        ("starter/shapes/Shape.java", format!("// Leave this alone.\n{shape}")),
        ("starter/shapes/Square.java", format!("package shapes; {}", square(0))),
        (
            "tests/ShapeTest.java",
            "import shapes.*; import org.junit.jupiter.api.*; class ShapeTest { @Test void sides() { assert Square.SIDES == 4; } \
             @Test void zero() { assert new Square().area() == 0; } }"
                .into(),
        ),
    ] {
        school.write(format!("week/shapes/{path}"), text);
    }
    hand_in(
        &school,
        &[
            ("a-own-file-only/Square.java", square(4)),
            ("b-wrong/Square.java", format!("package mine;\n{}", square(3))),
            ("c-interface-only/Shape.java", shape.replace("area();", "area(); int MORE = 1;")),
            ("d-unchanged/Square.java", format!("package shapes; {}\n\n", square(0))),
            ("e-broken/Square.java", format!("\n\n{}", square(4).replace("0;", "0"))),
        ],
    );
    let book = school.grade("class");
    assert_eq!(
        rows(&book),
        ["a-own-file-only 2", "b-wrong 1", "c-interface-only 0!", "d-unchanged 0", "e-broken 0!"],
        "{book:#?}"
    );
    assert_eq!((book.students[3].status, book.students[4].status), (MarkStatus::Missing, MarkStatus::Broken));
    assert!(book.students[4].marks[0].note.as_ref().unwrap().contains("Square.java, line 3"));
}

#[test]
fn folders_tell_exercises_with_one_file_name_apart() {
    let school = school();
    std::fs::remove_dir_all(school.path("week/twice")).unwrap();
    for (id, factor) in [("01-double", 2), ("02-treble", 3)] {
        school.write(format!("week/{id}/brief.md"), format!("# Times {factor}"));
        school.write(format!("week/{id}/solution/Twice.java"), code(&format!("return {factor} * n;")));
        school.write(format!("week/{id}/tests/HiddenTest.java"), tests("HiddenTest", &[(0, 0), (1, factor)]));
    }
    let (double, treble) = (code("return n + n;"), code("return n + n + n;"));
    hand_in(
        &school,
        &[
            ("a-numbers/Lab 2/Exercise 1/Twice.java", double.clone()),
            ("a-numbers/Lab 2/Exercise 2/Twice.java", treble.clone()),
            ("b-names/Double/src/Twice.java", treble.clone()),
            ("b-names/times 3/Twice.java", treble.clone()),
            ("c-flat/Twice.java", treble.clone()),
            ("c-flat/Twice-1.java", double.clone()),
            ("d-one/Lab 2/Twice.java", double.clone()),
            ("e-half/01-double/Twice.java", double.clone()),
        ],
    );
    assert_eq!(rows(&school.grade("class")), ["a-numbers 4", "b-names 3", "c-flat 4!", "d-one 1!", "e-half 2"]);
}
