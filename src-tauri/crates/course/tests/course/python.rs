use crate::{languages, rows, school};
use hunch_course::{Count, Pack, build};
use hunch_system::Job;
use std::path::Path;

const TWICE: &str = "def twice(n):\n    return max(0, 2 * n)\n";
const HIDDEN: &str = "from twice import twice\n\ndef test_two():\n    assert twice(2) == 4\n\ndef test_below():\n    assert twice(-1) == 0\n";

#[test]
fn the_python_sample_pack_verifies_and_an_attempt_at_it_is_marked() {
    let (school, job) = (school(), Job::quiet());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../datasets/sample-pack-python");
    let built = build(&languages(), &folder, Some(&school.path("sample.hunchpack")), &job).unwrap();
    assert_eq!((built.exercises, built.warnings), (7, vec![]));
    let pack = Pack::sample("Python", &languages()).unwrap();
    assert!(std::fs::read(built.path).unwrap() == pack.to_bytes().unwrap());

    school.courses.add(&pack).unwrap();
    let attempt = school.courses.start_attempt(pack.id(), None).unwrap();
    let work = school.courses.workspace(pack.id(), "01-minibuses", Some(&attempt.id)).unwrap();
    school.write(work.join("minibuses.py"), "def buses_needed(people, seats=16):\n    return -(-people // seats)\n");
    school.write(
        work.join("test_mine.py"),
        "import minibuses\n\ndef test_one():\n    assert minibuses.buses_needed(1) == 1\n",
    );
    let mark = school.courses.finish_attempt(&attempt.id, &job).unwrap().marks.swap_remove(0);
    assert_eq!((mark.hidden, mark.bugs), (Count { got: 5, of: 6 }, Count { got: 1, of: 3 }));
}

#[test]
fn a_file_of_any_name_is_marked_if_it_has_the_functions_and_flagged_if_it_loses_marks() {
    let school = school();
    std::fs::remove_dir_all(school.path("week/twice")).unwrap();
    school.write("week/twice/brief.md", "# Twice");
    school.write("week/twice/solution/twice.py", TWICE);
    school.write("week/twice/tests/test_hidden.py", HIDDEN);
    school.write("class/ada/lab 1.py", TWICE);
    school.write("class/ada/venv/lib/twice.py", "");
    school.write("class/bo/mine.py", TWICE.replace("max(0, 2 * n)", "2 * n"));
    school.write("class/cy/other.py", TWICE.replace("twice", "double"));
    assert_eq!(rows(&school.grade("class")), ["ada 2", "bo 1!", "cy 0!"]);
}
