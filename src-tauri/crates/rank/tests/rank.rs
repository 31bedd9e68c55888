//! Ranking and running a small project's tests, with the real JVM and embedding model.

use hunch_java::Java;
use hunch_language::{Language, Project};
use hunch_model::{Models, Store};
use hunch_rank::{ChangeEvent, ChangeRun, OnSave, Ranker};
use hunch_system::{Folders, Job};
use hunch_workspace::{Reply, Workspace};
use std::process::Command;
use std::sync::{Arc, LazyLock};
use tempfile::TempDir;

static FOLDERS: LazyLock<Folders> = LazyLock::new(|| Folders::from_env().unwrap());
static JAVA: LazyLock<Arc<dyn Language>> = LazyLock::new(|| Arc::new(Java::new(&FOLDERS)));

const FILES: [(&str, &str); 6] = [
    ("Apples.java", "class Apples {\n  static int peel(int n) {\n    return n;\n  }\n}"),
    ("Rates.java", "class Rates {\n  static final int VAT = 20;\n}"),
    (
        "Till.java",
        "class Till {\n  static int tax(int cents) {\n    return cents * Rates.VAT / 100;\n  }\n  static int total(int cents) {\n    return cents + tax(cents);\n  }\n  static int refund(int cents) {\n    return -cents;\n  }\n}",
    ),
    ("ApplesTest.java", "class ApplesTest { @Test void peels() { assertEquals(1, Apples.peel(1)); } }"),
    ("Checks.java", "abstract class Checks { @Test void adds() { assertEquals(120, Till.total(100)); } }"),
    (
        "TillTest.java",
        "class TillTest extends Checks { @Nested class Back { @Test void refunds() { assertEquals(-5, Till.refund(5)); } } }",
    ),
];

struct Shop {
    project: Project,
    _folder: TempDir,
}

fn shop() -> Shop {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::open(&JAVA, folder.path(), Some(folder.path())).unwrap();
    let imports = "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;\n";
    for (file, text) in FILES {
        project.write(file, &format!("{}{text}", if text.contains("@Test") { imports } else { "" })).unwrap();
    }
    Shop { project, _folder: folder }
}

impl Drop for Shop {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(self.on_save().classes().parent().unwrap());
    }
}

impl Shop {
    /// A new one each time, as the command line has.
    fn on_save(&self) -> OnSave {
        let models = Models::new(Store::new(FOLDERS.clone(), None), "no-model".into());
        OnSave::new(&Workspace::new(self.project.clone(), &FOLDERS), &models)
    }

    fn edit(&self, file: &str, from: &str, to: &str) {
        self.project.write(file, &self.project.read(file).unwrap().text.replace(from, to)).unwrap();
    }

    fn run(&self) -> ChangeRun {
        match self.on_save().run_changed("", None, Ranker::Default, &mut |_| {}, &Job::quiet()).unwrap() {
            Reply::Done { value } => value,
            other => panic!("{other:?}"),
        }
    }

    fn first(&self, since: Option<&str>, by: Ranker) -> anyhow::Result<String> {
        self.on_save()
            .with_index(&Job::quiet(), |it| Ok(it.rank(&it.change(since)?, by, &Job::quiet())?.swap_remove(0).name))
    }
}

fn failures(run: &ChangeRun) -> Vec<(&str, bool)> {
    run.tests.iter().filter(|test| test.has_failed()).map(|test| (test.name.as_str(), test.failed_before)).collect()
}

#[test]
fn the_test_that_a_change_breaks_runs_first_and_is_blamed_once() {
    let shop = shop();
    assert_eq!(shop.run().tests.iter().filter(|test| test.outcome == "passed").count(), 3);
    shop.edit("Till.java", "/ 100", "/ 10");
    let run = shop.run();
    assert_eq!(
        (run.tests[0].name.as_str(), failures(&run), &run.changed[..]),
        ("TillTest.adds", vec![("TillTest.adds", false)], &["Till.java".to_owned()][..])
    );
    assert_eq!(failures(&shop.run()), [("TillTest.adds", true)]);
}

#[test]
fn files_that_use_a_changed_one_are_compiled_again() {
    let shop = shop();
    shop.run();
    shop.edit("Rates.java", "20", "25");
    assert_eq!(failures(&shop.run()), [("TillTest.adds", false)]);
    shop.edit("Apples.java", "peel", "core");
    let reply = shop.on_save().run_changed("", None, Ranker::Default, &mut |_| {}, &Job::quiet()).unwrap();
    assert!(matches!(reply, Reply::CodeError { problems } if problems[0].file == "ApplesTest.java"));
    shop.edit("ApplesTest.java", "peel(", "core(");
    shop.edit("Rates.java", "25", "20");
    assert_eq!(failures(&shop.run()), []);
}

#[test]
fn every_ranker_finds_a_test_that_has_never_run_from_a_git_revision() {
    let shop = shop();
    for arguments in [
        "init -q",
        "add .",
        "-c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit -qm First",
    ] {
        assert!(
            Command::new("git").args(arguments.split(' ')).current_dir(&shop.project.root).status().unwrap().success()
        );
    }
    shop.edit("Apples.java", "return n;", "// A comment is no change.\n return n;");
    shop.edit("Till.java", "-cents", "0 - cents");
    for by in [Ranker::Default, Ranker::Bm25, Ranker::Embedding, Ranker::Chunks, Ranker::Coverage] {
        assert_eq!(shop.first(Some("HEAD"), by).unwrap(), "TillTest$Back.refunds", "{by:?}");
    }
    assert!(shop.first(Some("--output=x"), Ranker::Default).unwrap_err().to_string().contains("no revision"));
}

#[test]
fn a_cancelled_run_leaves_its_change_for_the_next() {
    let (shop, job) = (shop(), Job::quiet());
    shop.run();
    shop.edit("Till.java", "-cents", "cents");
    let mut on = |event| matches!(event, ChangeEvent::Ranked { .. }).then(|| job.cancel()).unwrap_or_default();
    let ended = shop.on_save().run_changed("", None, Ranker::Default, &mut on, &job);
    assert!(matches!(Reply::or_cancelled(ended), Ok(Reply::Cancelled)));
    let run = shop.run();
    assert_eq!((failures(&run), run.changed.len()), (vec![("TillTest$Back.refunds", false)], 1));
}

#[test]
fn a_comment_or_new_layout_anywhere_is_no_change() {
    let (shop, code, mut random) = (shop(), FILES[2].1, fastrand::Rng::with_seed(7));
    for _ in 0..100 {
        let noise = |line: &str| {
            format!(
                "{}{line}{}\n",
                " ".repeat(random.usize(..4)),
                random.choice(["", " // é }", " /* {\n */", "\n"]).unwrap()
            )
        };
        let mut change = hunch_rank::Change::default();
        change.add(&shop.project, "Till.java", code, &code.lines().map(noise).collect::<String>());
        assert!(change.chunks.is_empty(), "{change:?}");
    }
}

#[test]
fn a_class_that_was_renamed_is_not_found_among_the_old_ones() {
    let shop = shop();
    shop.project
        .write(
            "Apples.java",
            "class Apples { static int peel(int n) { new pip(); return knife.cut(n); } } class pip {}",
        )
        .unwrap();
    shop.project.write("knife.java", "class knife { static int cut(int n) { return n; } }").unwrap();
    assert_eq!(failures(&shop.run()), []);
    shop.edit("Apples.java", "class pip", "class seed");
    assert!(matches!(
        shop.on_save().run_changed("", None, Ranker::Default, &mut |_| {}, &Job::quiet()),
        Ok(Reply::CodeError { .. })
    ));
}

/// The results as they were told, in a project whose `Zoo` has just changed.
fn told_after_a_change(shop: &Shop, zoo_test: &str, from: &str, to: &str) -> Vec<(String, String)> {
    let test = |body: &str| format!("import org.junit.jupiter.api.*; {body}");
    let slow = "class SlowTest { @Test void waits() throws Exception { Thread.sleep(1500); Pen.animals++; } }";
    shop.project.write("SlowTest.java", &test(slow)).unwrap();
    shop.project
        .write("ZooTest.java", &test(&format!("class ZooTest {{ @Test void zoo() {{ {zoo_test} }} }}")))
        .unwrap();
    shop.project.write("Pen.java", "class Pen { static int animals; }").unwrap();
    shop.project.write("Zoo.java", "class Zoo {\n static int legs(int n) {\n return 4 * n;\n }\n}").unwrap();
    assert_eq!(failures(&shop.run()), []);
    shop.edit("Zoo.java", from, to);
    let mut told = Vec::new();
    let mut on = |event| {
        if let ChangeEvent::Result { result } = event {
            told.push((result.name, result.outcome));
        }
    };
    shop.on_save().run_changed("", None, Ranker::Default, &mut on, &Job::quiet()).unwrap();
    told
}

#[test]
fn a_likely_failure_is_told_once_and_before_a_slow_class_runs() {
    let told = told_after_a_change(&shop(), "Assertions.assertEquals(4, Zoo.legs(1));", "4 *", "3 *");
    assert_eq!((&told[0], told.len()), (&("ZooTest.zoo".into(), "failed".into()), 5));
}

#[test]
fn a_class_that_needs_an_earlier_one_is_not_blamed_for_its_rank() {
    let told = told_after_a_change(&shop(), "Assertions.assertEquals(4, Zoo.legs(Pen.animals));", "4 * n", "n * 4");
    assert!(told.len() == 5 && told.iter().all(|(_, outcome)| outcome == "passed"), "{told:?}");
}

#[test]
fn a_data_file_that_changed_is_named_as_the_change() {
    let shop = shop();
    let write = |text| std::fs::write(shop.project.root.join("prices.csv"), text).unwrap();
    write("1");
    shop.run();
    write("22");
    assert_eq!((shop.run().changed, shop.run().changed), (vec!["prices.csv".to_owned()], vec![]));
}
