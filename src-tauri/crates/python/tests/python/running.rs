//! The worker as Hunch starts it: confined by the kernel, replaced when it is lost, and gone afterwards.

use crate::tree::{Tree, python};
use hunch_language::{
    Compiled, FileWrite, Helpers, Keyboard, Private, ProgramEvent, Runner, Sources, Status, StopReason, Suite, Test,
    TestOutcome, WriteKind,
};
use hunch_python::Python;
use hunch_system::Job;
use std::time::Duration;

fn compile(python: &Python, tree: &Tree, file: &str) -> Compiled {
    let project = tree.open("");
    let unit = project.unit(file).unwrap();
    let place = project.place(&unit).unwrap();
    python.compile(unit, place, Private::default(), &Job::quiet()).unwrap().unwrap()
}

fn card(name: &str, body: &str) -> Test {
    let source = format!("def {name}():\n    {body}\n");
    Test { name: name.into(), source, imports: ["import work".into()].into(), ..Test::default() }
}

fn outcomes(python: &Python, suite: &Suite) -> Vec<TestOutcome> {
    let mut outcomes = Vec::new();
    python.run_together(suite, &Job::quiet(), &mut |outcome| outcomes.push(outcome)).unwrap();
    outcomes
}

#[test]
fn cards_outlive_one_that_does_not_parse_and_one_that_takes_its_worker_down() {
    let work =
        "import os\ndef rain():\n    return open('rain.txt').read()\ndef stuck():\n    return sum(range(10**13))\n";
    let (python, tree) = (python(), Tree::of(&[("work.py", work), ("rain.txt", "12")]));
    let code = compile(&python, &tree, "work.py");
    let cards = [
        card("test_broken", "assert ("),
        card("test_stuck", "work.stuck()"),
        card("test_reads", "assert work.rain() == '12' and 'PATH' not in work.os.environ"),
    ];
    let (suite, misfits) = python.compile_cards(&code, &Vec::from_iter(&cards), &Job::quiet()).unwrap();
    assert_eq!(Vec::from_iter(misfits.into_keys()), [0]);
    let suite = Suite { timeout: Duration::from_millis(500), ..suite };
    let [stuck, reads] = &python.run_apart(&suite, &Job::quiet(), &mut |_| {}).unwrap()[..] else { panic!() };
    let stop = stuck.stop.as_ref().unwrap();
    assert_eq!((stop.reason, stop.file.as_deref(), stop.line), (StopReason::Time, Some("work.py"), Some(5)));
    assert_eq!((reads.status, &reads.files_read[..]), (Status::Passed, &["rain.txt".to_owned()][..]));
    let covered = python.coverage(&code.code, std::slice::from_ref(&reads.coverage.probes), &Job::quiet()).unwrap();
    assert_eq!((covered.lines_covered, covered.lines_total), (4, 5));
    assert_eq!(std::fs::read_dir(tree.path("")).unwrap().count(), 2);

    let workers = python.workers().unwrap().process_ids();
    drop(python);
    assert!(!workers.is_empty() && workers.iter().all(|id| !std::path::Path::new(&format!("/proc/{id}")).exists()));
}

#[test]
fn own_tests_go_on_in_a_new_worker_whether_they_were_compiled_or_built() {
    let tests = "import work\ndef test_huge():\n    [0] * 10**11\ndef test_half():\n    assert work.half(3) == 1\n";
    let (python, job) = (python(), Job::quiet());
    let tree = Tree::of(&[("work.py", "def half(n):\n    return n / 2\n"), ("tests/test_work.py", tests)]);
    let (code, unit) = (compile(&python, &tree, "work.py"), tree.open("").unit("tests/test_work.py").unwrap());
    let mut suite = python.compile_tests(&code, &unit.sources[..1], Helpers::Own, &job).unwrap().unwrap();
    let compiled = outcomes(&python, &suite);
    let words = |all: &[TestOutcome]| Vec::from_iter(all.iter().map(|it| format!("{} {}", it.key(), it.word())));
    assert_eq!(words(&compiled), ["test_work#test_huge stopped", "test_work#test_half failed"]);

    let out = tempfile::tempdir().unwrap();
    python.build(&unit.sources, &[], out.path(), &job).unwrap().unwrap();
    (suite.folder, suite.code.readable) = (Some(out.path().into()), vec![out.path().into()]);
    suite.code.classes.clear();
    let built = outcomes(&python, &suite);
    assert_eq!(words(&built), words(&compiled));
    assert!(built[1].touched.contains(&"work#half".into()), "{:?}", built[1].touched);
}

#[test]
fn a_program_in_a_subfolder_is_typed_into_and_what_it_wrote_is_offered() {
    let diary = "open('diary.txt', 'a').write(input('Entry? '))\n";
    let (python, tree) = (python(), Tree::of(&[("week 1/diary.py", diary), ("week 1/diary.txt", "Monday, ")]));
    let (code, keyboard, mut written) = (compile(&python, &tree, "week 1/diary.py"), Keyboard::default(), Vec::new());
    let mut keep = |write: FileWrite| {
        let WriteKind::Wrote(bytes) = write.kind else { panic!("{} was not written", write.name) };
        written.push((write.name.to_owned(), write.before.is_some(), String::from_utf8(bytes.unwrap()).unwrap()));
        true
    };
    let mut answer = |event| {
        if event == ProgramEvent::Waiting(true) {
            keyboard.type_line(Some("rain"));
        }
    };
    let end = python.console(&code.code, (&code.file, &[]), &keyboard, &Job::quiet(), &mut keep, &mut answer).unwrap();
    assert_eq!((end.thrown, end.stop), (None, None));
    assert_eq!(written, [("diary.txt".into(), true, "Monday, rain".into())]);
}
