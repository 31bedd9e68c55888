use crate::refuses;
use hunch_edit::new_project;
use hunch_edit::steps::{create, delete, rename, undo};
use hunch_fixture::{Fixture, done, job, project};
use hunch_workspace::{Outcome, by_hand, history, run};
use std::fs;

const STAFF: &str = "public class Staff {\r\n  int hours;\r\n  public Staff(int hours) { this.hours = hours; }\r\n  int pay() { return hours * 10; }\r\n}\r\n";
const PAYROLL: &str = "public class Payroll {\n  // Staff are paid weekly.\n  static int monthly(Staff one) { return 4 * one.pay(); }\n}\n";

fn payroll() -> Fixture {
    project(&[("Payroll.java", PAYROLL), ("Staff.java", STAFF)])
}

fn outcomes(fixture: &Fixture, file: &str) -> Vec<Outcome> {
    done(run::run_all(&fixture.workspace, file, &job())).cards.iter().map(|card| card.verdict.outcome).collect()
}

#[test]
fn a_renamed_class_takes_its_uses_and_everybodys_cards_with_it_and_back() {
    let mut fixture = payroll();
    let board =
        fixture.add(vec![fixture.case("monthly(new Staff(2)) == 80"), fixture.case("monthly(new Staff(1)) == 1")]);
    let own = "@Test void mine() { Staff Staff = new Staff(3); org.junit.jupiter.api.Assertions.assertEquals(\"Staff30\", \"Staff\" + Staff.pay()); }";
    done(by_hand::edit_test(&fixture.workspace, "Payroll.java", &board.cards[1].id, own, &job()));
    fixture.file = "Staff.java".into();
    fixture.add(vec![fixture.steps().make("Staff", &["2"]).call("pay", &[]).is("21")]);

    let taken = rename(&fixture.workspace, "Staff.java", "Employee", &job()).unwrap();
    assert_eq!(
        (&*taken.summary, &taken.warning),
        ("Renamed the class Staff to Employee, also in 1 other file.", &None)
    );
    assert_eq!(fixture.read("Employee.java"), STAFF.replace("Staff", "Employee"));
    assert_eq!(fixture.read("Payroll.java"), PAYROLL.replace("Staff one", "Employee one"));
    assert!(fixture.path("test/EmployeeTest.java").exists() && !fixture.path("test/StaffTest.java").exists());
    assert!(fixture.read("test/PayrollTest.java").contains("Employee Staff = new Employee(3)"));
    assert_eq!(fixture.outside_hunch(17).len(), 3);
    assert_eq!(outcomes(&fixture, "Payroll.java"), [Outcome::Passed, Outcome::Passed]);
    assert_eq!(outcomes(&fixture, "Employee.java"), [Outcome::Failed]);
    assert!(history::all(fixture.project()).iter().any(|kept| kept.file == "Payroll.java"));

    fixture.edit("Employee.java", "* 10", "*10");
    undo(&fixture.workspace, &taken.step, &job()).unwrap();
    assert_eq!(
        (fixture.read("Staff.java"), fixture.read("Payroll.java")),
        (STAFF.replace("* 10", "*10"), PAYROLL.into())
    );
    assert_eq!(outcomes(&fixture, "Payroll.java"), [Outcome::Passed, Outcome::Passed]);
    assert_eq!(outcomes(&fixture, "Staff.java"), [Outcome::Failed]);
}

#[test]
fn another_folders_class_of_that_name_stays_and_a_broken_file_is_named() {
    let fixture = project(&[
        ("one/Staff.java", STAFF),
        ("one/Broken.java", "class Broken { Staff one = ; }"),
        ("two/Staff.java", STAFF),
        ("two/Payroll.java", PAYROLL),
    ]);
    let taken = rename(&fixture.workspace, "one/Staff.java", "one/STAFF.java", &job()).unwrap();
    assert!(taken.warning.unwrap().contains("Broken.java"));
    assert_eq!(fixture.read("one/Broken.java"), "class Broken { STAFF one = ; }");
    assert_eq!(fixture.read("one/STAFF.java"), STAFF.replace("Staff", "STAFF"));
    assert_eq!((fixture.read("two/Staff.java"), fixture.read("two/Payroll.java")), (STAFF.into(), PAYROLL.into()));
}

#[test]
fn a_file_that_is_given_its_classs_name_is_only_moved_and_so_is_its_undoing() {
    let fixture = project(&[("Untitled.java", STAFF)]);
    let taken = rename(&fixture.workspace, "Untitled.java", "Staff", &job()).unwrap();
    undo(&fixture.workspace, &taken.step, &job()).unwrap();
    assert_eq!(fixture.read("Untitled.java"), STAFF);
}

#[test]
fn a_rename_that_cannot_be_whole_changes_nothing() {
    let legacy = b"class Zed { Staff one; String name = \"Caf\xe9 cr\xe8me\"; }";
    let fixture = payroll();
    fs::write(fixture.path("Zed.java"), legacy).unwrap();
    for (name, words) in [
        ("Payroll", "already a file"),
        ("String", "Zed.java already uses the name String"),
        ("my staff", "cannot be the name"),
        ("Staff.txt", "must end in .java"),
        ("../Staff", "cannot be a name"),
        ("Персонал", "Nothing was renamed"),
    ] {
        refuses(rename(&fixture.workspace, "Staff.java", name, &job()), words);
        assert_eq!(fixture.project().files().unwrap(), ["Payroll.java", "Staff.java", "Zed.java"]);
        assert_eq!((fixture.read("Staff.java"), fixture.read("Payroll.java")), (STAFF.into(), PAYROLL.into()));
        assert_eq!(fs::read(fixture.path("Zed.java")).unwrap(), legacy);
    }
}

#[test]
fn a_deleted_class_comes_back_with_its_cards_and_their_saved_tests() {
    let fixture = payroll();
    fixture.add(vec![fixture.case("monthly(new Staff(2)) == 80")]);
    let taken = delete(&fixture.workspace, "Payroll.java").unwrap();
    assert_eq!(fixture.project().files().unwrap(), ["Staff.java"]);
    refuses(delete(&fixture.workspace, "Payroll.java"), "no longer");

    let made = create(&fixture.workspace, "Payroll").unwrap();
    refuses(undo(&fixture.workspace, &taken.step, &job()), "There is a new Payroll.java");
    undo(&fixture.workspace, &made.step, &job()).unwrap();
    undo(&fixture.workspace, &taken.step, &job()).unwrap();
    assert_eq!(fixture.read("Payroll.java"), PAYROLL);
    assert!(fixture.read("test/PayrollTest.java").contains("monthly"));
    assert_eq!(outcomes(&fixture, "Payroll.java"), [Outcome::Passed]);
}

#[test]
fn data_files_are_made_renamed_and_deleted() {
    let fixture = project(&[("A.java", "class A { String in = \"hours.csv\"; }")]);
    let workspace = &fixture.workspace;
    create(workspace, " data\\hours.csv ").unwrap();
    assert_eq!(fixture.read("data/hours.csv"), "");
    fs::write(fixture.path("data/hours.csv"), b"\0\x01").unwrap();
    let moved = rename(workspace, "data/hours.csv", "shifts", &job()).unwrap();
    assert_eq!(moved.warning.as_deref(), Some("A.java still names hours.csv."));
    let deleted = delete(workspace, "shifts.csv").unwrap();
    assert!(!fixture.path("shifts.csv").exists());
    for taken in [deleted, moved] {
        undo(workspace, &taken.step, &job()).unwrap();
    }
    assert_eq!(fs::read(fixture.path("data/hours.csv")).unwrap(), b"\0\x01");

    for (name, words) in [
        ("data/hours.csv", "already a file"),
        ("what?.txt", "Leave out"),
        ("aux.txt", "Windows keeps"),
        ("../out.txt", "cannot be a name"),
        ("/out.txt", "A name is missing"),
        (".hunch/x.txt", "cannot be a name"),
        ("A.class", "tools make"),
        ("2nd", "cannot be the name of a Java class"),
    ] {
        refuses(create(workspace, name), words);
    }
}

#[test]
fn a_new_project_is_a_folder_of_its_own() {
    let fixture = payroll();
    fixture.add(vec![fixture.case("monthly(new Staff(2)) == 80")]);
    let place = &fixture.project().root;
    let root = new_project::create(place, " Week 2 ").unwrap();
    let opened = hunch_language::Project::open(&hunch_fixture::JAVA, &root, None).unwrap();
    assert_eq!((opened.files().unwrap().len(), &opened.root), (0, &place.join("Week 2")));
    refuses(new_project::create(place, "test"), "is there already");
    refuses(new_project::create(place, "a/b"), "Leave out");
    refuses(new_project::create(&place.join("missing"), "A"), "There is no folder");
}

#[test]
fn a_renamed_module_takes_its_imports_and_its_cards_with_it() {
    let fixture = project(&[
        ("staff.py", "def pay(hours):\n    return hours * 10\n"),
        ("payroll.py", "import staff\n\nprint(staff.pay(4))\n"),
    ]);
    fixture.add(vec![fixture.case("pay(2) == 20")]);
    let taken = rename(&fixture.workspace, "staff.py", "wages", &job()).unwrap();
    assert_eq!(taken.summary, "Renamed the module staff to wages, also in 1 other file.");
    assert_eq!(fixture.read("payroll.py"), "import wages\n\nprint(wages.pay(4))\n");
    assert!(
        fixture.read("tests/test_wages.py").contains("wages.pay(") && !fixture.path("tests/test_staff.py").exists()
    );
    assert_eq!(outcomes(&fixture, "wages.py"), [Outcome::Passed]);
}
