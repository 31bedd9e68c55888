use crate::{ENGINE, RIGHT, School, code, school, tests};
use hunch_course::{Count, Courses, Pack};
use hunch_engine::{CardView, Course, NoModel, Reply, Situation};
use hunch_java::Project;
use hunch_system::{Folders, Job};

fn open(school: &School, attempt: Option<&str>) -> Project {
    Project::open(&school.courses.workspace("week", "twice", attempt).unwrap(), None).unwrap()
}

fn believe(school: &School, project: &Project, belief: &str) -> CardView {
    let engine = ENGINE.clone().with_course(school.courses.clone());
    match engine.check_with(project, "Twice.java", belief, vec![], &mut NoModel, &Job::quiet()).unwrap() {
        Reply::Done { value } => value.cards().next().unwrap().clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_reference_tells_a_wrong_idea_from_wrong_code() {
    let school = school();
    school.courses.add(&school.pack()).unwrap();
    let project = open(&school, None);
    let situation = |belief| believe(&school, &project, belief).reference.map(|it| it.situation);
    assert_eq!(
        ["twice(5) == 10", "twice(5) == 11"].map(situation),
        [Some(Situation::BeliefRight), Some(Situation::BeliefWrong)]
    );

    project.write("Twice.java", &code("return 2 * n;")).unwrap();
    let wanted = [Situation::BothRight, Situation::CodeWrong, Situation::IdeaWrong, Situation::BothWrong];
    assert_eq!(
        ["twice(1) == 2", "twice(-1) == 0", "twice(1) == 3", "twice(-1) == -2"].map(situation),
        wanted.map(Some)
    );

    let mistaken = believe(&school, &project, "twice(-1) == -2");
    assert_eq!((mistaken.verdict.outcome.word(), mistaken.headline()), ("passed", "against the brief"));
    let headlines = ["twice(1) == 2", "twice(1) == 3"].map(|belief| believe(&school, &project, belief).headline());
    assert_eq!(headlines, ["passed", "failed"]);

    let test = believe(&school, &project, "twice(4) == 8").test;
    assert!(test.contains("void test_twice_of_4_returns_8()") && test.contains("// When"), "{test}");
    assert!(!project.files().unwrap().iter().any(|file| project.read(file).unwrap().text.contains(RIGHT)));
    open(&school, None);
    assert_eq!(project.read("Twice.java").unwrap().text, code("return 2 * n;"));
}

#[test]
fn an_attempt_holds_back_help_survives_a_restart_and_is_reported() {
    let (school, job) = (school(), Job::quiet());
    school.courses.add(&school.pack()).unwrap();
    let attempt = school.courses.start_attempt("week", Some(30)).unwrap();
    assert!(school.courses.start_attempt("week", None).is_err());
    let (exam, practice) = (open(&school, Some(&attempt.id)), open(&school, None));
    exam.write("Twice.java", &code("return 2 * n;")).unwrap();
    exam.write("MyTest.java", &tests("MyTest", &[(3, 6)])).unwrap();
    for project in [&exam, &practice] {
        assert!(school.courses.assignment(project).unwrap().unwrap().hints.is_empty());
    }
    assert!(believe(&school, &exam, "twice(2) == 4").reference.is_none());

    let restarted = Courses::new(&Folders { data: school.path("data"), ..ENGINE.folders().clone() });
    assert_eq!(restarted.shelf().packs[0].attempts[0].deadline_ms, attempt.deadline_ms);
    restarted.remove("week").unwrap();
    let report = restarted.finish_attempt(&ENGINE, &attempt.id, &job).unwrap();
    let mark = &report.marks[0];
    assert_eq!((mark.hidden, mark.bugs, mark.own_tests), (Count { got: 2, of: 3 }, Count { got: 1, of: 2 }, 2));
    assert!(mark.coverage.unwrap().line > 0.0 && mark.missed == ["negative"]);
    assert_eq!(restarted.assignment(&exam).unwrap().unwrap().hints.len(), 2);

    assert!(report.html().contains("&lt;script&gt;") && !report.html().contains("<script"));
    assert!(String::from_utf8(report.csv().unwrap()).unwrap().contains(",\"'=2+2 <script>"));
}

/// The smallest GGUF file that passes for an adapter, trained on that version of the prompt.
fn adapter(version: u32) -> Vec<u8> {
    let text = |text: &str| [&(text.len() as u64).to_le_bytes()[..], text.as_bytes()].concat();
    let (small, large) = (|n: u32| n.to_le_bytes().to_vec(), |n: u64| n.to_le_bytes().to_vec());
    let mut bytes = [
        [b"GGUF".to_vec(), small(3), large(1), large(3)].concat(),
        [text("hunch.version"), small(4), small(version)].concat(),
        [text("hunch.base.name"), small(8), text("smollm2-135m")].concat(),
        [text("hunch.base.signature"), small(8), text("0")].concat(),
        [text("output.weight.lora_a"), small(1), large(1), small(0), large(0)].concat(),
    ]
    .concat();
    bytes.resize(bytes.len().next_multiple_of(32) + 4, 0);
    bytes
}

#[test]
fn a_pack_with_an_adapter_from_an_earlier_hunch_works_without_it() {
    let school = school();
    std::fs::write(school.path("week/adapter.gguf"), adapter(1)).unwrap();
    let built = hunch_course::build(&ENGINE, &school.path("week"), None, &Job::quiet()).unwrap();
    assert!(built.warnings.len() == 1 && built.warnings[0].contains("Train it again"), "{built:?}");

    let added = school.courses.add(&Pack::open(built.path.as_ref()).unwrap()).unwrap();
    assert_eq!(added.shelf.problems, built.warnings);
    let project = open(&school, None);
    assert_eq!(school.courses.lesson(&ENGINE, &project, "Twice.java").unwrap().adapter, None);
    assert_eq!(believe(&school, &project, "twice(5) == 10").reference.unwrap().situation, Situation::BeliefRight);
}
