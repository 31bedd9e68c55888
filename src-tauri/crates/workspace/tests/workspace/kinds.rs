//! Every kind of Case compiles and gets its verdict, in each dialect, inside Hunch and outside it.

use hunch_case::Relation::*;
use hunch_case::{Case, Check, Select, Subject, Value};
use hunch_fixture::*;
use hunch_java::Dialect;
use hunch_language::Private;
use hunch_workspace::{Origin, Outcome, try_cases};

fn true_beliefs(s: &Steps) -> Vec<Case> {
    let part = |steps: Steps, select, value| steps.value_of(Subject::Result, Some(select), Is, &[value]);
    vec![
        s.call("whole", &["010"]).is("10"),
        s.call("whole", &["5"]).never().is("5.5"),
        s.call("whole", &["5"]).never().is("9999999999"),
        s.call("whole", &["5"]).gives(Between, &["5", "6"]),
        s.call("whole", &["5"]).gives(Above, &["4.5"]),
        s.call("whole", &["-5"]).gives(Below, &["0"]),
        s.call("big", &["3000000000"]).is("6000000000"),
        s.call("big", &["2"]).gives(AtLeast, &["4"]),
        s.call("tiny", &["1", "2"]).is("3"),
        s.call("third", &["1"]).gives(About, &["0.33"]),
        s.call("third", &["0.3"]).is("0.1"),
        s.call("sum", &["0.1", "0.2"]).is("0.3"),
        s.call("sum", &["NaN", "1"]).is("NaN"),
        s.call("sum", &["1", "2"]).never().is("4"),
        s.call("next", &["a"]).is("b"),
        s.call("next", &["a"]).gives(AtMost, &["b"]),
        s.call("flip", &["true"]).is("false"),
        s.call("boxed", &["1000"]).is("1000"),
        s.call("boxed", &["null"]).is("null"),
        s.call("boxed", &["1"]).never().is("2"),
        s.call("boxedDouble", &["2"]).is("2"),
        s.call("boxedLong", &["2"]).is("2"),
        s.call("boxedChar", &["x"]).is("x"),
        s.call("boxedBool", &["true"]).is("true"),
        s.call("over(int", &["1"]).is("int"),
        s.call("over(long", &["1"]).is("long"),
        s.call("over(Integer", &["1"]).is("Integer"),
        s.call("over(Object", &["1"]).is("Object"),
        s.call("echo", &["café 😀"]).is("café 😀"),
        s.call("echo", &["a!"]).gives(Contains, &["!"]),
        s.call("echo", &["a?"]).gives(Contains, &["?"]),
        s.call("any", &["2.5"]).is("2.5"),
        s.call("any", &["7"]).is("7"),
        s.call("built", &["abc"]).is("cba"),
        s.call("built", &["abc"]).gives(Contains, &["ba"]),
        s.call("huge", &["10000000000"]).is("100000000000000000000"),
        s.call("huge", &["3"]).gives(Above, &["8"]),
        s.call("money", &["1.5"]).is("1.5"),
        s.call("ints", &["[]"]).is("[]"),
        s.call("ints", &["[1, 2]"]).never().is("[2, 1]"),
        s.call("ints", &["[1, 2]"]).gives(Contains, &["2"]),
        part(s.call("ints", &["[4, 5]"]), Select::Element(Value::number(1)), "5"),
        s.call("doubles", &["[1, 2.54]"]).gives(About, &["[1, 2.5]"]),
        s.call("floats", &["[1.5]"]).is("[1.5]"),
        s.call("chars", &["[a, b]"]).is("[a, b]"),
        s.call("flags", &["[true]"]).is("[true]"),
        s.call("words", &["[a, null]"]).is("[a, null]"),
        s.call("words", &["[a]"]).never().gives(Contains, &["b"]),
        s.call("grid", &["[[1], [2, 3]]"]).is("[[1], [2, 3]]"),
        s.call("heights", &["[[1.5], [2]]"]).is("[[1.5], [2]]"),
        s.call("sort", &["[3, 1]"]).value_of(Subject::Argument(0), None, Is, &["[1, 3]"]),
        s.call("grow", &["[a]"]).value_of(Subject::Argument(0), Some(Select::Size), Is, &["2"]),
        s.call("list", &["[]"]).is("[]"),
        s.call("list", &["[1, null]"]).is("[1, null]"),
        part(s.call("list", &["[7]"]), Select::Element(Value::number(0)), "7"),
        s.call("prices", &["[1, 2.5]"]).is("[1, 2.5]"),
        s.call("nested", &["[[1], []]"]).is("[[1], []]"),
        s.call("set", &["[a, b]"]).is("[b, a]"),
        s.call("queue", &["[1, 2]"]).is("[1, 2]"),
        s.call("stack", &["[a, b]"]).is("[a, b]"),
        s.call("each", &["[1]"]).is("[1]"),
        s.call("map", &["{a=1}"]).is("{a=1}"),
        s.call("map", &["{a=1}"]).gives(Contains, &["a"]),
        part(s.call("map", &["{a=1}"]), Select::Key(Value::text("a")), "1"),
        s.call("index", &["{1=[a]}"]).is("{1=[a]}"),
        s.call("other", &["small"]).is("large"),
        s.call("most", &["[1, 3]"]).is("3"),
        s.call("pair", &["a"]).is("[a, a]"),
        s.call("cube", &["3"]).is("27"),
        s.call("many", &["[a, b]"]).is("2"),
        s.call("least", &["[b, a]"]).is("a"),
        s.call("swap", &["A"]).is("B"),
        s.call("risky", &["-1"]).throws(Some("lab.Zoo.Oops"), Some("below zero")),
        s.call("risky", &["-1"]).throws(None, None),
        s.call("risky", &["1"]).never().throws(None, None),
        s.call("roll", &[]).gives(Between, &["1", "6"]),
        s.call("visit", &[]).is("1"),
        s.call("visit", &[]).times(4).is("4"),
        s.call("visit", &[]).field("visits").is("1"),
        s.call("greet", &["Ada"]).prints("hello ada"),
        s.call("greet", &["Ada"]).never().prints("Bob"),
        s.call("greet", &[""]).check(Check::PrintsNothing),
        s.typing(&["19"]).call("ask", &[]).is("19"),
        s.typing(&["9"]).run(&["metres"]).prints("3 metres"),
        s.typing(&["1"]).run(&[]).check(Check::Prints { text: Value::text("0.33"), about: true }),
        s.typing(&["9"]).run(&[]).value_of(Subject::Printed, None, Above, &["2"]),
        s.typing(&["x"]).run(&[]).throws(Some("java.util.InputMismatchException"), None),
        s.make("Pen", &["-1"]).throws(Some("java.lang.IllegalArgumentException"), None),
        s.make("Pen", &[]).throws(None, None),
        s.make("Pen", &["1"]).call("add", &["10"]).times(3).call("count", &[]).is("31"),
        s.make("Pen", &["1"]).field("animals").is("1"),
        s.make("Pen", &["1"]).field("food").is("3"),
        s.make("Pen", &["1"]).call("toString", &[]).is("Pen of 1"),
        s.make("Pen", &["1"]).make("Pen", &["2"]).call("merged", &["#1"]).never().is("null"),
        s.make("Box", &["a"]).call("get", &[]).is("a"),
        s.make("Box", &["1"]).call("holds", &["1"]).is("true"),
    ]
}

fn check(junit: u32, release: u32) {
    let fixture =
        project(&[("src/main/java/lab/Zoo.java", include_str!("Zoo.java")), ("pom.xml", &pom(junit, release))]);
    assert_eq!(fixture.target().dialect.read::<Dialect>().junit4, junit == 4);
    let mut cases = true_beliefs(&fixture.steps());
    let count = cases.len();
    // Each one's opposite must fail, or the test would pass whatever the code did.
    let opposite = |mut case: Case| {
        case.expect.negated ^= true;
        case
    };
    cases.extend(cases.clone().into_iter().map(opposite));
    let board = fixture.add(cases);
    assert_eq!(board.cards.len(), 2 * count);
    let wanted = |at| if at < count { Outcome::Passed } else { Outcome::Failed };
    let wrong = board.cards.iter().enumerate().filter(|(at, card)| card.verdict.outcome != wanted(*at));
    let wrong: Vec<_> =
        wrong.map(|(_, card)| format!("{}{} {:?}", card.test, card.verdict.summary, card.verdict.trace)).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));

    let cards = fixture.workspace.cards(&fixture.file).unwrap();
    let inside = cards.iter().map(|card| (card.test.name.clone(), card.verdict.outcome.word())).collect();
    assert_eq!(fixture.outside_hunch(release), inside);
}

#[test]
fn junit_5_on_java_21() {
    check(5, 21);
}

#[test]
fn junit_4_on_java_8() {
    check(4, 8);
}

#[test]
fn a_students_text_stays_text() {
    let pieces = [
        "\"",
        "'",
        "\\",
        "\\\\",
        "\\u000a",
        "\\u0022",
        "u000d",
        "*/",
        "/*",
        "//",
        "\n",
        "\r",
        "\t",
        "\0",
        " ",
        "é",
        "😀",
        "\u{2028}",
        "\u{202e}",
        "<b>",
        "&amp;",
        "<|im_end|>",
        "{}",
        "%s",
        "\");",
        "\"\"\"",
        "$1",
        "a",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    let texts: Vec<String> =
        (0..40).map(|_| (0..random.usize(1..30)).map(|_| pieces[random.usize(..pieces.len())]).collect()).collect();
    let fixture = class("static String echo(String text) { return text; }");
    for ascii in [false, true] {
        let mut target = fixture.target();
        target.compiled.dialect = Private::of(&Dialect { ascii, ..target.dialect.read() });
        let echo = |text: &String| {
            let mut case = Steps::of(&target).call("echo", &["x"]).is("x");
            (0..2).for_each(|slot| case.set(slot, Value::text(text)));
            case
        };
        let cases = texts.iter().map(echo).collect();
        let cards = try_cases(&target, cases, "a belief", Origin::Belief, &job()).unwrap();
        assert_eq!(cards.len(), texts.len());
        for (card, text) in cards.iter().zip(&texts) {
            assert_eq!(card.verdict.outcome, Outcome::Passed, "{}", card.test.source);
            assert_eq!(card.actual, Some(Value::text(text)));
            assert!(!ascii || card.test.source.is_ascii());
        }
    }
}
