//! No network, no disk space, and no warning before Hunch is killed.

use crate::support::processes::{Process, descendants};
use crate::support::{BELIEF, Desk, FACTORIAL, HUNCH, TWINS, eventually};
use crate::{Answer, text};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

#[test]
fn a_check_needs_no_network() {
    let desk = Desk::with(&[("Twins.java", TWINS)]);
    let offline = ["--user", "--map-root-user", "--net", HUNCH];
    let arguments = ["check", "Twins.java", "3 squared is 9"];
    let card = Answer::of(desk.command("unshare").args(offline).args(arguments)).exits(0);
    assert_eq!(text(&card["reading"]), "squared(3) returns 9");
}

#[test]
fn a_check_of_python_needs_no_network_no_python_and_no_jvm_and_leaves_only_its_card() {
    let code =
        "import marks\n\ndef average(xs):\n    open('log.txt', 'w').close()\n    return marks.total(xs) / len(xs)\n";
    let desk = Desk::with(&[("grades.py", code), ("marks.py", "total = sum\n")]).with_own_cache();
    fs::remove_file(desk.path("../cache/jdk")).unwrap();
    for program in ["../cache/jdk/bin/java", "../cache/jdk/bin/javac", "../bin/java", "../bin/python", "../bin/python3"]
    {
        desk.write(program, format!("#!/bin/sh\necho \"$0\" >>'{}'\n", desk.path("../started").display()));
        fs::set_permissions(desk.path(program), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = desk.command("unshare");
    command.args(["--user", "--map-root-user", "--net", "env", "HUNCH_LIBRARY=off", "PYTHONHOME=/nowhere"]);
    command.arg(format!("PATH={}", desk.path("../bin").display())).arg(HUNCH);
    let card = Answer::of(command.args(["check", "grades.py", "average([70, 75]) == 72.5"])).exits(0);

    assert_eq!(
        (text(&card["test_file"]).ends_with("tests/test_grades.py"), desk.read("../started")),
        (true, "".into())
    );
    let listed = |folder| {
        let names = fs::read_dir(desk.path(folder)).unwrap().map(|entry| entry.unwrap().file_name());
        Vec::from_iter(names.collect::<std::collections::BTreeSet<_>>())
    };
    assert_eq!(listed(""), [".hunch", "grades.py", "marks.py", "tests"]);
    assert_eq!(listed("tests"), ["hunch_helpers.py", "test_grades.py"]);
}

#[test]
fn a_full_disk_is_named() {
    let desk = Desk::with(&[("Factorial.java", FACTORIAL)]);
    let script = r#"mkdir small && mount -t tmpfs -o size=64k tmpfs small && cp Factorial.java small || exit 9
        cat /dev/zero > small/filler
        exec "$@""#;
    let mut command = desk.command("unshare");
    command.args(["--user", "--map-root-user", "--mount", "sh", "-c", script, "sh", HUNCH]);
    Answer::of(command.args(["check", "small/Factorial.java", BELIEF])).refuses("the disk is full");
}

#[test]
fn no_process_outlives_a_killed_hunch() {
    let test = "class SpinTest {\n  @org.junit.jupiter.api.Test\n  void test0() {\n    Spin.spin(1);\n  }\n}";
    let code = "public class Spin { static int spin(int n) { while (true) {} } }";
    let desk = Desk::with(&[("Spin.java", code), ("SpinTest.java", test)]);
    let mut command = desk.command(HUNCH);
    let mut hunch = command.args(["polish", "SpinTest.java"]).stderr(Stdio::null()).spawn().unwrap();
    let children = eventually(|| {
        let children = descendants(hunch.id());
        (children.iter().filter(|child| child.works_for_hunch()).count() >= 3).then_some(children)
    });
    hunch.kill().unwrap();
    hunch.wait().unwrap();

    let children = children.expect("the model, the service and a worker");
    let all_ended = eventually(|| (!children.iter().any(Process::is_running)).then_some(()));
    children.iter().filter(|child| child.is_running()).for_each(Process::kill);
    assert!(all_ended.is_some());
}
