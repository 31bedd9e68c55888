use crate::{ENGINE, RIGHT, School, code, school, tests};
use hunch_course::{Count, Courses};
use hunch_engine::{CardView, Reply, Situation};
use hunch_java::Project;
use hunch_system::{Folders, Job};

fn open(school: &School, attempt: Option<&str>) -> Project {
    Project::open(&school.courses.workspace("week", "twice", attempt).unwrap(), None).unwrap()
}

fn believe(school: &School, project: &Project, belief: &str) -> CardView {
    let (engine, judge) = (ENGINE.clone().with_course(school.courses.clone()), &mut |_, readings: Vec<String>| {
        Ok(vec![0.0; readings.len()].into())
    });
    match engine.check_with(project, "Twice.java", belief, vec![], judge, &Job::quiet()).unwrap() {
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
        ["twice(5) is 10", "twice(5) is 11"].map(situation),
        [Some(Situation::BeliefRight), Some(Situation::BeliefWrong)]
    );

    project.write("Twice.java", &code("return 2 * n;")).unwrap();
    let wanted = [Situation::BothRight, Situation::CodeWrong, Situation::IdeaWrong, Situation::BothWrong];
    assert_eq!(
        ["twice(1) is 2", "twice(-1) is 0", "twice(1) is 3", "twice(-1) is -2"].map(situation),
        wanted.map(Some)
    );

    let test = believe(&school, &project, "twice(4) is 8").test;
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
    assert!(believe(&school, &exam, "twice(2) is 4").reference.is_none());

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
