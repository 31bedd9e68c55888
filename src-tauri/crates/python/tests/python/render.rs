//! Rendered tests: what they look like, what they decide, and that plain pytest decides the same.

use hunch_case::{Action, Case, Comments, Style, Value, notation};
use hunch_language::{Claim, Compiled, Language, Project, Status, Test, TestResult};
use hunch_python::{Interpreter, Python};
use hunch_system::{Folders, Job};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, LazyLock};
use tempfile::TempDir;

static FOLDERS: LazyLock<Folders> = LazyLock::new(|| Folders::from_env().unwrap());
static PYTHON: LazyLock<Arc<dyn Language>> = LazyLock::new(|| Arc::new(Python::new(&FOLDERS)));

const HOLDS: Status = Status::Passed;
const FAILS: Status = Status::Failed;

const VALUES: (&str, &str) = ("grades.py", include_str!("render/grades.py"));
const SCRIPT: (&str, &str) = ("lab 3.py", include_str!("render/lab.py"));

struct Folder {
    project: Project,
    _folder: TempDir,
}

impl Folder {
    fn of(files: &[(&str, &str)]) -> Folder {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("Übung 1");
        for (path, text) in files {
            fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
            fs::write(root.join(path), text).unwrap();
        }
        Folder { project: Project::open(&PYTHON, &root, Some(&root)).unwrap(), _folder: folder }
    }

    fn code(&self, file: &str) -> Compiled {
        let unit = self.project.unit(file).unwrap();
        let place = self.project.place(&unit).unwrap();
        PYTHON.compile(unit, place, self.project.dialect(file), &Job::quiet()).unwrap().unwrap()
    }

    /// Runs each line in Hunch, saves the tests, and gives what plain pytest has to say of each.
    fn check(&self, file: &str, rows: &[(&str, Status)]) -> BTreeMap<String, Status> {
        let (code, prefix) = (self.code(file), file.replace(|c: char| !c.is_ascii_alphanumeric(), "_"));
        let write = |(at, (line, _)): (usize, &(&str, _))| test(&case(line, &code), &format!("{prefix}_{at}"), &code);
        let tests: Vec<_> = rows.iter().enumerate().map(write).collect();
        let (results, mut wanted, mut faults) = (run(&tests, &code), BTreeMap::new(), String::new());
        for ((test, result), (line, status)) in tests.iter().zip(results).zip(rows) {
            if result.status != *status {
                faults +=
                    &format!("{line}\n{}{:?} {:?} {:?}\n\n", test.source, result.assertion, result.thrown, result.stop);
            }
            wanted.insert(test.name.clone(), if *status == Status::Stopped { Status::Skipped } else { *status });
        }
        assert!(faults.is_empty(), "{faults}");
        let frame = PYTHON.frame(&code);
        let path = self.project.test_files(file, &frame).remove(0);
        let (saved, path) = (PYTHON.test_file(&path, &Vec::from_iter(&tests), &frame), self.project.root.join(path));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        saved.helpers.iter().for_each(|it| fs::write(path.with_file_name(&it.name), &it.text).unwrap());
        assert_eq!(formatted(&saved.text), saved.text);
        fs::write(path, saved.text).unwrap();
        wanted
    }

    /// `as_module` is `python -m pytest`, which also puts its folder on the path.
    fn agrees_outside_hunch(&self, folder: &str, as_module: bool, wanted: &BTreeMap<String, Status>) {
        let mut pytest = Command::new(Interpreter::unchecked(&FOLDERS).executable());
        pytest.args(["-B", "-Xutf8"]).args((!as_module).then_some("-P"));
        pytest.args(["-m", "pytest", "-v", "--tb=no", "-r", "N", "-p", "no:cacheprovider"]);
        let output = pytest.current_dir(self.project.root.join(folder)).output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        let outcome = |line: &str| {
            let (name, rest) = line.split_once("::")?.1.split_once(' ')?;
            let words = [("PASSED", HOLDS), ("FAILED", FAILS), ("SKIPPED", Status::Skipped)];
            Some((name.to_owned(), words.into_iter().find(|(word, _)| rest.starts_with(word))?.1))
        };
        let found: BTreeMap<_, _> = said.lines().filter_map(outcome).collect();
        let differing: Vec<_> = wanted.iter().filter(|(name, status)| found.get(*name) != Some(status)).collect();
        assert!(differing.is_empty(), "{differing:?}\n{said}");
    }
}

fn case(line: &str, code: &Compiled) -> Case {
    notation::parse(line, &code.api, None).unwrap_or_else(|why| panic!("{line}: {why}")).cases.pop().unwrap()
}

fn test(case: &Case, name: &str, code: &Compiled) -> Test {
    let test = PYTHON.render(Claim::Case(case), name, code, &Style::default(), None);
    Test { source: PYTHON.lay_out(&test.source, &Job::quiet()).unwrap(), ..test }
}

fn run(tests: &[Test], code: &Compiled) -> Vec<TestResult> {
    let (suite, misfits) = PYTHON.compile_cards(code, &Vec::from_iter(tests), &Job::quiet()).unwrap();
    assert!(misfits.is_empty(), "{:?}", Vec::from_iter(misfits.iter().map(|(at, why)| (why, &tests[*at].source))));
    let results = PYTHON.run_apart(&suite, &Job::quiet(), &mut |_| {}).unwrap();
    tests.iter().map(|test| results.iter().find(|result| result.method == test.name).unwrap().clone()).collect()
}

fn formatted(text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("test_it.py");
    fs::write(&file, text).unwrap();
    let mut ruff = Command::new(Interpreter::unchecked(&FOLDERS).ruff());
    assert!(ruff.args(["format", "--isolated", "--no-cache", "-q"]).arg(&file).status().unwrap().success());
    fs::read_to_string(file).unwrap()
}

#[test]
fn a_test_reads_as_a_beginner_would_write_it() {
    let code = Folder::of(&[VALUES]).code(VALUES.0);
    let style = Style { comments: Comments::GivenWhenThen, ..Style::default() };
    let test = PYTHON.render(Claim::Case(&case("average([70, 75]) == 72.5", &code)), "mean", &code, &style, None);
    let wanted = "import pytest\nfrom hunch_helpers import fresh_start\n\nimport grades\n\n\
        # Each test gets your code newly imported, and a copy of your files to work in.\n\
        each_test = fresh_start()\n\n\n\
        # Test case: average([70, 75]) returns 72.5\n\
        def test_mean():\n    # Given\n    the_grades = [70, 75]\n\n    # When\n    result = grades.average(the_grades)\n\n    \
        # Then\n    assert result == pytest.approx(72.5, abs=1e-9)\n";
    assert_eq!(PYTHON.test_file("test_grades.py", &[&test], &PYTHON.frame(&code)).text, wanted);
}

#[test]
fn values_mean_what_they_do_in_python() {
    let folder = Folder::of(&[VALUES]);
    let rows = [
        ("echo(5) == 5.0", HOLDS),
        ("echo(\"5\") == 5", FAILS),
        ("echo(True) == 1", FAILS),
        ("echo(1) == True", FAILS),
        ("echo(\"yes\") == True", FAILS),
        ("echo(None) == False", FAILS),
        ("echo(False) ~= 0", FAILS),
        ("echo([True]) == [1]", FAILS),
        ("echo(True) > 0", FAILS),
        ("echo(None) lacks 3", FAILS),
        ("echo(100000000000000000001) == 100000000000000000000", FAILS),
        ("average([0.1, 0.2]) == 0.15", HOLDS),
        ("average([1, 1, 2]) == 1.33", FAILS),
        ("average([1, 1, 2]) ~= 1.33", HOLDS),
        ("average([1, 1, 2]) ~= 1.34", FAILS),
        ("average([2, 4]) between 3 and 4", HOLDS),
        ("average([]) throws ZeroDivisionError \"Zero\"", HOLDS),
        ("average([]) throws ValueError", FAILS),
        ("average([]) works", FAILS),
        ("thirds(1) ~= {\"each\": (0.33, 0.67)}", HOLDS),
        ("echo((1, 2)) == [1, 2]", FAILS),
        ("echo((1, 2)) == (1, 2)", HOLDS),
        ("echo({2, 1}) == {1, 2}", HOLDS),
        ("echo([4, 5])[-1] == 5", HOLDS),
        ("len(echo(\"abc\")) == 3", HOLDS),
        ("echo({\"a\": 2})[\"a\"] == 2", HOLDS),
        ("echo([1.5]) contains 1.5", HOLDS),
        ("evens(5) == [0, 2, 4]", HOLDS),
        ("evens(-1) throws ValueError", HOLDS),
        ("label(\"a\") == \"a:-:()!{}\"", HOLDS),
        ("label(\"a\", end=\"?\") == \"a:-:()?{}\"", HOLDS),
        ("label(\"a\", \"+\", 1, 2, x=3) == \"a:+:(1, 2)!{'x': 3}\"", HOLDS),
        ("load(1, list=5) == 6", HOLDS),
        ("test_score(3, 4) == 7", HOLDS),
        ("grades(2) == 4", HOLDS),
        ("apply(lambda result: result / 2, 7) == 3.5", HOLDS),
        ("next_colour(RED) == GREEN", HOLDS),
        ("points(2) == [Point(0, 0), Point(1, 1)]", HOLDS),
        ("points(2) == [Point(0, 0), Point(1, 2)]", FAILS),
        ("a = Point(1, 2); b = Point(1, 2); a == b", FAILS),
        ("p = Point(1, 2); repeat 3: p.move(2); p.x == 7", HOLDS),
        ("p = Point(1, 2); p.__secret() == 3", HOLDS),
        ("Point(1, 2) == \"(1, 2)\"", HOLDS),
        ("a = [2, 1]; flip(a); a == [1, 2]", HOLDS),
        ("show(12) == 12", FAILS),
        ("show(12); prints 12", HOLDS),
        ("show(12); prints nothing", FAILS),
        ("ticket() == 1", HOLDS),
        ("ticket(); ticket() == 2", HOLDS),
        ("ticket() < 2", HOLDS),
        ("roll() between 1 and 6", HOLDS),
        ("roll() < 6", FAILS),
        ("for n in int: echo(n % 3) >= 0", HOLDS),
        ("for n in 1..9, m in 1..9 if n > m: grades(n) / 2 == n", HOLDS),
        ("for n in 1..9 if n > 9: echo(n) == 0", Status::Skipped),
        ("for xs in list[int]: flip(xs) == xs", FAILS),
        ("for s in str: show(s); prints s", HOLDS),
        ("for n in 1..3: ticket() + n == n + 1", HOLDS),
        ("for c in Colour: ticket(); next_colour(next_colour(c)) == c", HOLDS),
    ];
    let wanted = folder.check(VALUES.0, &rows);
    folder.agrees_outside_hunch("", true, &wanted);
}

#[test]
fn a_failed_rule_names_its_smallest_counterexample_as_it_was() {
    let code = Folder::of(&[VALUES]).code(VALUES.0);
    let result = run(&[test(&case("for xs in list[int]: flip(xs) == xs", &code), "flip", &code)], &code).remove(0);
    assert_eq!(result.locals["any_items"].to_string(), "[0, 1]");
}

#[test]
fn scripts_and_their_files_are_tested_without_touching_the_real_ones() {
    let beside = "from pathlib import Path\nLOG = Path(__file__).parent / 'marks.txt'\n\
        def wipe():\n    LOG.write_text('')\n    return LOG.read_text()\n";
    let stubborn =
        "while True:\n    try:\n        n = int(input('Number? '))\n        break\n    except:\n        pass\n";
    let files = [SCRIPT, ("marks.txt", "4\n6\n"), ("2-loops.py", stubborn), ("beside.py", beside)];
    let folder = Folder::of(&files);
    let rows = [
        ("run(20); prints \"pay\" = 300", HOLDS),
        ("run(20); prints 60", FAILS),
        ("run(20); prints \"overtime\"", FAILS),
        ("run(20); prints exactly \"Pay: 300.00\\nNo overtime\"", HOLDS),
        ("run(20); prints line \"Pay: 300\"", FAILS),
        ("run(20); prints \"pay\" > 299", HOLDS),
        ("run(-1); prints \"Too few\"", HOLDS),
        ("run(); prints 300", FAILS),
        ("args(\"Bo\"); run(1); prints \"Hello Bo\"", HOLDS),
        ("run(2); file(\"pay.txt\") == \"30\"", HOLDS),
        ("pay(2) == 30", HOLDS),
        ("total() == 10", HOLDS),
        ("file(\"marks.txt\") = \"1\\n2\"; total() == 3", HOLDS),
        ("add(5); total() == 15", HOLDS),
        ("for n in 1..3: add(n); file(\"marks.txt\") lacks \"1\\n2\"", HOLDS),
        ("input(7); ask() == 7", HOLDS),
        ("is_overtime() == False", Status::Stopped),
        ("leave() throws SystemExit", HOLDS),
        ("leave(); prints \"Bye\"", HOLDS),
    ];
    let mut wanted = folder.check(SCRIPT.0, &rows);
    wanted.extend(
        folder.check("2-loops.py", &[("run(\"x\", 3); prints nothing", HOLDS), ("run(\"x\"); prints nothing", FAILS)]),
    );
    wanted.extend(folder.check("beside.py", &[("wipe() == \"\"", HOLDS)]));
    folder.agrees_outside_hunch("tests", false, &wanted);
    assert_eq!(fs::read_to_string(folder.project.root.join("marks.txt")).unwrap(), "4\n6\n");
    assert!(!Path::exists(&folder.project.root.join("pay.txt")) && !folder.project.root.join("tests/pay.txt").exists());
}

#[test]
fn every_layout_is_found_from_the_root_and_from_the_tests() {
    let folder = Folder::of(&[
        ("src/shop/__init__.py", ""),
        ("src/shop/tax.py", "RATE = 2\nprint(input('Rate? '))\n"),
        ("src/shop/cart.py", "from .tax import RATE\ndef cost(n):\n    return n * RATE\n"),
        ("src/shop/result.py", "def one():\n    return 1\n"),
        ("week1/utils.py", "def week():\n    return open('week.txt').read()\n"),
        ("week1/week.txt", "one"),
        ("week2/utils.py", "def week():\n    return 'two'\n"),
        ("week3/random.py", "def pick():\n    return 4\n"),
        ("week3/game.py", "from random import pick\ndef play():\n    return pick()\n"),
    ]);
    let claims = [
        ("src/shop/cart.py", "cost(3) == 6"),
        ("src/shop/result.py", "one() == 1"),
        ("week1/utils.py", "week() == \"one\""),
        ("week2/utils.py", "week() == \"two\""),
        ("week3/random.py", "pick() == 4"),
        ("week3/game.py", "play() == 4"),
    ];
    let wanted = claims.into_iter().flat_map(|(file, line)| folder.check(file, &[(line, HOLDS)])).collect();
    folder.agrees_outside_hunch("", false, &wanted);
    folder.agrees_outside_hunch("tests", true, &wanted);
}

fn jumble(random: &mut fastrand::Rng, depth: usize) -> Value {
    let pieces =
        ["\"", "'", "\\", "\n", "\r", "\0", "{", "}", "#", "\"\"\"", "\\N", "\\u", "é", "😀", "\u{2028}", " ", "a"];
    let several = |random: &mut fastrand::Rng| (0..random.usize(..3)).map(|_| jumble(random, depth + 1)).collect();
    match random.usize(..if depth < 2 { 6 } else { 3 }) {
        0 => Value::number(random.choice(["007", "-0", "1.0E10", "2.", "-Infinity", "1e+3", "2.50"]).unwrap()),
        1 | 2 => Value::text((0..random.usize(..5)).filter_map(|_| random.choice(pieces)).collect::<String>()),
        3 => Value::Items { items: several(random) },
        4 => Value::Collection { class: "tuple".into(), items: several(random) },
        _ => Value::Entries { entries: vec![(jumble(random, 2), jumble(random, depth + 1))] },
    }
}

fn texts_in(value: &Value) -> Vec<String> {
    let mut texts = Vec::new();
    value.walk(&mut |part| texts.extend(matches!(part, Value::Text { .. }).then(|| part.plain())));
    texts
}

#[test]
fn any_value_gives_a_test_that_parses_and_its_texts_stay_text() {
    let (code, mut random) = (Folder::of(&[VALUES]).code(VALUES.0), fastrand::Rng::with_seed(19));
    let values: Vec<_> = (0..120).map(|_| jumble(&mut random, 0)).collect();
    let write = |(at, value): (usize, &Value)| {
        let mut case = case("echo(1) == 1", &code);
        assert!(matches!(case.last(), Action::Call { .. }));
        case.values_mut().into_iter().for_each(|slot| *slot = value.clone());
        PYTHON.render(Claim::Case(&case), &format!("jumble{at}"), &code, &Style::default(), None)
    };
    let tests: Vec<_> = values.iter().enumerate().map(write).collect();
    for ((value, test), result) in values.iter().zip(&tests).zip(run(&tests, &code)) {
        assert_eq!(result.status, HOLDS, "{}", test.source);
        assert_eq!(texts_in(&result.actual.unwrap()), texts_in(value), "{}", test.source);
    }
    let is_final = |test: &&Test| test.source.lines().skip(1).all(|line| line.len() <= 88);
    let text =
        PYTHON.test_file("test_it.py", &Vec::from_iter(tests.iter().filter(is_final)), &PYTHON.frame(&code)).text;
    assert_eq!(formatted(&text), text);
}

#[test]
fn an_edited_card_holds_one_test_and_gets_its_imports() {
    let code = Folder::of(&[VALUES]).code(VALUES.0);
    let source = "def test_mine():\n    assert same(grades.echo(math.pi), math.pi)";
    let edited = PYTHON.rewritten(&Test::default(), source, &code).unwrap();
    assert_eq!(run(&[edited], &code)[0].status, HOLDS);
    for wrong in
        ["def mine():\n    pass", "def test_a():\n    pass\ndef test_b():\n    pass", "def test_a():\n    pass\nx = 1"]
    {
        assert!(PYTHON.rewritten(&Test::default(), wrong, &code).is_err(), "{wrong}");
    }
}
