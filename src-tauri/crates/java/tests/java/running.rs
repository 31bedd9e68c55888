use crate::{Tree, assert_refused, jvm};
use hunch_java::render::{Helper, helper_source};
use hunch_java::{Jvm, Service};
use hunch_language::{
    Classes, Code, Keyboard, LineStatus, ProgramEvent, Source, Sources, Status, StopReason, TestId, TestResult,
};
use hunch_system::{Cancelled, Folders, Job};
use hunch_workers::{Results, Workers};
use std::sync::LazyLock;
use std::time::Duration;

static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::new(&jvm()));

/// The class `A`, with one test for each body, named `t0`, `t1` and so on.
struct Exercise {
    _tree: Tree,
    code: Code,
    tests: Classes,
    ids: Vec<TestId>,
    workers: Workers,
}

impl Exercise {
    fn new(members: &str, bodies: &[&str]) -> Exercise {
        let tree = Tree::of(&[("A.java", &format!("class A {{\n{members}\n}}")), ("lluvia ñ.txt", "12")]);
        let (project, job) = (tree.open("A.java"), Job::quiet());
        let unit = project.unit("A.java").unwrap();
        let compiled = SERVICE.compile(&unit, &job).unwrap().unwrap();
        let place = project.place(&unit).unwrap();
        let code = Code { classes: compiled.classes, target_classes: compiled.target_classes, ..place };
        let method =
            |(index, body)| format!("@org.junit.jupiter.api.Test void t{index}() throws Exception {{ {body} }}");
        let methods: Vec<String> = bodies.iter().enumerate().map(method).collect();
        let text = format!("import static org.junit.jupiter.api.Assertions.*; class T {{ {} }}", methods.join("\n"));
        let source = Source { path: "T.java".into(), text, package: String::new(), types: vec!["T".into()] };
        let helpers = [helper_source(Helper::Hidden, "")];
        let tests = SERVICE.compile_tests(&unit, &[source], &helpers, &job).unwrap().unwrap();
        let ids = (0..bodies.len()).map(|index| TestId { class: "T".into(), method: Some(format!("t{index}")) });
        Exercise { _tree: tree, code, tests, ids: ids.collect(), workers: Workers::new(&jvm()) }
    }

    fn run_with(&self, job: &Job, on_result: impl FnMut(&TestResult)) -> anyhow::Result<Results> {
        self.workers.run(&self.code, &self.tests, &self.ids, Duration::from_secs(2), job, on_result)
    }

    fn run(&self) -> Results {
        self.run_with(&Job::quiet(), |_| {}).unwrap()
    }
}

fn statuses(ran: &Results) -> Vec<Status> {
    ran.results.iter().map(|result| result.status).collect()
}

#[cfg(unix)]
fn kill(process: u32) {
    assert!(std::process::Command::new("sh").args(["-c", &format!("kill -9 {process}")]).status().unwrap().success());
}

#[test]
fn runs_tests_with_coverage_and_data_files() {
    let members = "static int rain() throws Exception {
        var file = java.nio.file.Path.of(\"lluvia ñ.txt\");
        int rain = Integer.parseInt(java.nio.file.Files.readString(file));
        java.nio.file.Files.writeString(file, \"0\");
        return rain;
    }";
    let exercise =
        Exercise::new(members, &["assertEquals(12, A.rain());", "int actual = A.rain(); assertEquals(0, actual);"]);
    let ran = exercise.run();
    assert_eq!(statuses(&ran), [Status::Passed, Status::Failed], "{ran:?}");
    assert_eq!(ran.results[1].actual, Some(hunch_case::Value::Number { text: "12".into() }));
    assert_eq!((ran.coverage.lines_covered, ran.coverage.lines_total), (4, 4));
}

#[test]
fn a_spent_worker_hands_the_rest_to_another() {
    let members = "static void pool() { java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 1); }
                   static void fill() { var all = new java.util.ArrayList<long[]>(); while (true) all.add(new long[99999]); }";
    let exercise = Exercise::new(members, &["A.pool();", "A.fill();"]);
    exercise.workers.prepare(&exercise.code).unwrap();
    let first = exercise.workers.process_ids()[0];
    let ran = exercise.run();
    assert_eq!(statuses(&ran), [Status::Passed, Status::Stopped]);
    assert_eq!(ran.results[1].stop.as_ref().unwrap().reason, StopReason::Memory);
    assert_eq!(ran.coverage.lines.len(), 2);
    assert!(ran.coverage.lines.iter().all(|line| line.status != LineStatus::Missed));
    assert!(!exercise.workers.process_ids().contains(&first));
}

#[cfg(unix)]
#[test]
fn a_worker_killed_by_someone_else_is_not_the_students_fault() {
    let exercise = Exercise::new("", &["", "Thread.sleep(500);"]);
    exercise.workers.prepare(&exercise.code).unwrap();
    let mut victim = exercise.workers.process_ids().pop();
    let ran = exercise.run_with(&Job::quiet(), |_| victim.take().into_iter().for_each(kill)).unwrap();
    assert_eq!(statuses(&ran), [Status::Passed; 2]);
    exercise.workers.process_ids().into_iter().for_each(kill);
    assert_eq!(statuses(&exercise.run()), [Status::Passed; 2]);
}

#[cfg(unix)]
#[test]
fn a_killed_service_is_restarted() {
    let service = Service::new(&jvm());
    service.start().unwrap();
    kill(service.process_id().unwrap());
    assert_eq!(service.format("class A{}", &Job::quiet()).unwrap(), "class A {}\n");
}

#[test]
fn the_next_run_works_after_cancelling() {
    let exercise = Exercise::new("", &["", ""]);
    let job = Job::quiet();
    assert!(exercise.run_with(&job, |_| job.cancel()).unwrap_err().is::<Cancelled>());
    assert_eq!(statuses(&exercise.run()), [Status::Passed; 2]);
}

#[test]
fn a_console_takes_lines_typed_early_and_late() {
    let exercise = Exercise::new("void main() { IO.print(IO.readln() + IO.readln(\"?\")); }", &[]);
    let keyboard = Keyboard::default();
    keyboard.type_line(Some("a"));
    let mut shown = String::new();
    let on_event = |event| {
        if let ProgramEvent::Piece(piece) = event {
            shown += &piece.text;
            if piece.text == "?" {
                keyboard.type_line(Some("é"));
            }
        }
    };
    let Exercise { workers, code, .. } = &exercise;
    let end = workers.console(code, ("A", &[]), &keyboard, &Job::quiet(), &mut |_| true, on_event).unwrap();
    assert_eq!((end, shown.as_str()), (Default::default(), "a?éaé"));
}

#[test]
fn plants_bugs() {
    let unit = Tree::of(&[("A.java", "class A { int f(int n) { return n + 1; } }")]).open("").unit("A.java").unwrap();
    let mutated = SERVICE.mutate(&unit, None, Some(1), &Job::quiet()).unwrap().unwrap();
    assert!(mutated.bugs.len() == 1 && mutated.planted > 1, "{mutated:?}");
}

#[test]
fn a_missing_jdk_names_the_fix() {
    let empty = Tree::of(&[]).path("");
    assert_refused(Jvm::new(&Folders { data: empty.clone(), cache: empty }), "hunch setup");
}

/// The XML classes open what a document or a setting names, which the bytecode guard cannot see.
#[cfg(target_os = "linux")]
#[test]
fn landlock_refuses_what_the_guard_lets_through() {
    let containment = jvm().containment();
    assert!(containment.contains("Landlock (files and TCP)"), "this needs Linux 6.7 with Landlock, not: {containment}");
    let outside = Tree(tempfile::tempdir().unwrap());
    outside.put("secret.xml", "<secret/>");
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let members = "static void save(String path) throws Exception {
        var result = new javax.xml.transform.stream.StreamResult();
        result.setSystemId(path);
        javax.xml.transform.TransformerFactory.newInstance().newTransformer().transform(
            new javax.xml.transform.dom.DOMSource(), result);
    }
    static void load(String address) throws Exception {
        var source = new org.xml.sax.InputSource();
        source.setSystemId(address);
        javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(source);
    }";
    let bodies = [
        "A.save(\"inside.xml\");".to_owned(),
        format!("A.save({:?});", outside.path("new.xml")),
        format!("A.load({:?});", outside.path("secret.xml")),
        format!("A.load(\"/proc/{}/environ\");", std::process::id()),
        format!("A.load(\"http://{}/\");", listener.local_addr().unwrap()),
    ];
    let ran = Exercise::new(members, &bodies.each_ref().map(String::as_str)).run();
    assert_eq!((ran.results.len(), ran.results[0].status), (bodies.len(), Status::Passed), "{ran:?}");
    for result in &ran.results[1..] {
        let message = result.thrown.as_ref().and_then(|thrown| thrown.message.as_deref());
        assert!(message.is_some_and(|message| message.contains("Permission denied")), "{result:?}");
    }
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err() && !outside.path("new.xml").exists());
}
