use crate::{RIGHT, School, code, courses, folders, languages, school, tests};
use hunch_check::Checker;
use hunch_clarify::NoModel;
use hunch_course::{Count, Pack};
use hunch_fixture::{JAVA, done};
use hunch_language::Project;
use hunch_model::{Models, Store};
use hunch_read::{Focus, Interpreter};
use hunch_search::Search;
use hunch_system::Job;
use hunch_workspace::{CardView, Course, Situation, Workspace};

fn open(school: &School, attempt: Option<&str>) -> Project {
    Project::open(&JAVA, &school.courses.workspace("week", "twice", attempt).unwrap(), None).unwrap()
}

fn believe(school: &School, project: &Project, belief: &str) -> CardView {
    let folders = folders(school.home.path());
    let workspace = Workspace { course: Some(school.courses.clone()), ..Workspace::new(project.clone(), &folders) };
    let models = Models::new(Store::new(folders.clone(), None), "no-host".into());
    let search = Search { models: models.clone(), folders };
    let checker = Checker { workspace: &workspace, interpreter: Interpreter { models, memory: None }, search };
    let reply = checker.check_with("Twice.java", belief, &Focus::default(), vec![], Some(&mut NoModel), &Job::quiet());
    done(reply).cards().next().unwrap().clone()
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

    assert!(school.courses.check(&practice, &job).unwrap_err().to_string().contains("timed attempt"));

    let restarted = courses(school.home.path());
    assert_eq!(restarted.shelf().packs[0].attempts[0].deadline_ms, attempt.deadline_ms);
    restarted.remove("week").unwrap();
    let report = restarted.finish_attempt(&attempt.id, &job).unwrap();
    let mark = &report.marks[0];
    assert_eq!((mark.hidden, mark.bugs, mark.own_tests), (Count { got: 2, of: 3 }, Count { got: 1, of: 2 }, 2));
    assert!(mark.coverage.unwrap().line > 0.0 && mark.missed == ["negative"]);
    assert_eq!(restarted.assignment(&exam).unwrap().unwrap().hints.len(), 2);

    assert!(!report.html().contains("negative") && !report.html().contains("twice(-1)"));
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
    let built = hunch_course::build(&languages(), &school.path("week"), None, &Job::quiet()).unwrap();
    assert!(built.warnings.len() == 1 && built.warnings[0].contains("Train it again"), "{built:?}");

    let added = school.courses.add(&Pack::open(built.path.as_ref(), &languages()).unwrap()).unwrap();
    assert_eq!(added.shelf.problems, built.warnings);
    let project = open(&school, None);
    assert_eq!(school.courses.lesson(&project, "Twice.java").unwrap().adapter, None);
    assert_eq!(believe(&school, &project, "twice(5) == 10").reference.unwrap().situation, Situation::BeliefRight);
}

#[test]
fn checking_a_solution_gives_inputs_and_values_only_where_the_lecturer_allows() {
    let school = school();
    let check = || {
        school.courses.add(&school.pack()).unwrap();
        let project = open(&school, None);
        project.write("Twice.java", &code("return 2 * n;")).unwrap();
        school.write("data/courses/week/twice/MyTest.java", tests("MyTest", &[(-1, 0)]));
        school.courses.check(&project, &Job::quiet()).unwrap()
    };
    let mark = check();
    assert_eq!((mark.hidden.got, mark.losses[0].title.as_str(), mark.bugs.got), (2, "Case 2", 1));
    assert!(mark.losses[0].steps.is_none() && mark.losses[0].failures.is_empty() && mark.gaps.is_empty());

    school.write("week/twice/exercise.toml", "show_values = true");
    let mark = check();
    let told = [&mark.losses[0], &mark.gaps[0]].map(|it| format!("{} {}", it.steps.as_ref().unwrap(), it.failures[0]));
    let wanted = [
        "Assertions.assertEquals(0, Twice.twice(-1)); expected 0, got -2",
        "Assertions.assertEquals(6, Twice.twice(3)); expected 6, got 9",
    ];
    assert_eq!(told, wanted);
}

#[test]
fn an_attempt_holds_only_the_exercises_that_the_lecturer_chose() {
    let school = school();
    school.write("week/other/brief.md", "# Other");
    school.write("week/other/solution/Other.java", "class Other {}");
    school.write("week/pack.toml", "attempt = [\"twise\"]");
    let error = Pack::open(&school.path("week"), &languages()).err().unwrap().to_string();
    assert_eq!(error, "The attempt in pack.toml names twise, and the exercises are other, twice.");

    school.write("week/pack.toml", "attempt = [\"twice\"]");
    school.courses.add(&school.pack()).unwrap();
    let attempt = school.courses.start_attempt("week", None).unwrap();
    assert_eq!(Vec::from_iter(attempt.exercises.iter().map(|it| it.id.as_str())), ["twice"]);
    assert!(school.courses.workspace("week", "other", Some(&attempt.id)).is_err());
    assert_eq!(school.courses.finish_attempt(&attempt.id, &Job::quiet()).unwrap().marks.len(), 1);
}

#[test]
fn an_attempt_that_was_marked_before_there_were_points_still_opens() {
    let school = school();
    school.write("data/attempts/week-1/pack.hunchpack", school.pack().to_bytes().unwrap());
    school.write(
        "data/attempts/week-1/attempt.json",
        r#"{"version": 1, "id": "week-1", "pack": "week", "startedMs": 1, "deadlineMs": 60001, "marked": {"endedMs": 9,
        "marks": [{"exercise": "twice", "title": "Twice", "status": "marked", "hidden": {"got": 2, "of": 3},
        "failed": ["case2"], "ownTests": 0, "coverage": null, "bugs": {"got": 0, "of": 2}, "missed": [], "note": null}]}}"#,
    );
    let page = school.courses.report("week-1").unwrap().unwrap().html();
    assert!(page.contains("2 of 3") && page.contains("Failed: case2"), "{page}");
}
