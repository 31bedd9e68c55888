//! Cards as they accumulate, change and are stored.

use hunch_case::{Action, Case, Check, Computed, Every, Type, Value, Within};
use hunch_fixture::*;
use hunch_workspace::files::{self, Saved};
use hunch_workspace::{Outcome, Reply, by_hand, run, undo};
use std::fs;

const CARDS: &str = ".hunch/cards/A.java.json";

fn signs() -> Fixture {
    class("static int sign(int n) {\nif (n < 0)\nreturn -1;\nreturn 1;\n}\nstatic int one() { return 1; }")
}

#[test]
fn coverage_is_the_union_and_a_repeated_case_replaces_its_card() {
    let fixture = signs();
    let sign = |n, result| vec![fixture.steps().call("sign", &[n]).is(result)];
    let first = fixture.add(sign("5", "1"));
    assert_eq!(first.coverage.unwrap().branch, 0.5);
    fixture.add(sign("-5", "-1"));
    let board = fixture.add(sign("5", "1"));
    assert_eq!((board.cards.len(), &board.cards[0].id), (2, &first.cards[0].id));
    assert_eq!(board.coverage.unwrap().branch, 1.0);

    let board = undo::delete_card(&fixture.workspace, "A.java", &board.cards[0].id).unwrap();
    assert_eq!(board.coverage.unwrap().branch, 0.5);
    assert!(!fixture.read("test/ATest.java").contains("signOf5"));
    assert!(undo::start_over(&fixture.workspace, "A.java").unwrap().cards.is_empty());
    assert!(!fixture.path("test/ATest.java").exists());
}

#[test]
fn a_value_is_corrected_in_place() {
    let fixture = signs();
    let id = fixture.add(vec![fixture.steps().call("sign", &["5"]).is("-1")]).cards[0].id.clone();
    assert!(fixture.workspace.blame_code("A.java", &id).unwrap().cards[0].blames_code);
    let correct = |text| by_hand::correct(&fixture.workspace, "A.java", &id, 0, text, &job());
    assert_eq!(correct("five").unwrap_err().to_string(), "Hunch needs a whole number here.");
    let card = &done(correct("-5")).cards[0];
    assert_eq!((&card.id, card.verdict.outcome, card.blames_code), (&id, Outcome::Passed, false));
    assert!(fixture.read("test/ATest.java").contains("signOfMinus5ReturnsMinus1"));
}

#[test]
fn an_outdated_card_harms_no_other_and_comes_back() {
    let fixture = signs();
    fixture.add(vec![fixture.steps().call("one", &[]).is("1"), fixture.steps().call("sign", &["5"]).is("1")]);
    fixture.edit("A.java", "one()", "uno()");
    let stale = fixture.board();
    assert_eq!(stale.cards.len(), 2);
    assert!(stale.coverage.is_none() && stale.cards.iter().all(|card| card.verdict.coverage.is_none()));

    let board = fixture.add(vec![fixture.steps().call("sign", &["-5"]).is("-1")]);
    let outcomes: Vec<_> = board.cards.iter().map(|card| card.verdict.outcome).collect();
    assert_eq!(outcomes, [Outcome::Outdated, Outcome::Passed, Outcome::Passed]);
    assert!(!fixture.read("test/ATest.java").contains("A.one()"));

    fixture.edit("A.java", "static int uno()", "private static long one()");
    let board = fixture.run_all();
    assert!(board.cards.iter().all(|card| card.verdict.outcome == Outcome::Passed && card.verdict.coverage.is_some()));

    fixture.edit("A.java", "long one()", "long eins()");
    assert_eq!(fixture.run_all().cards[0].verdict.outcome, Outcome::Outdated);
}

#[test]
fn cards_follow_a_renamed_file_and_class() {
    let fixture = signs();
    fixture.add(vec![fixture.steps().call("one", &[]).is("1")]);
    let view = files::rename(fixture.project(), "A.java", "B").unwrap();
    let save = |stamp| files::save(fixture.project(), "B.java", &view.text.replace("class A", "class B"), Some(stamp));
    assert_eq!(save("older").unwrap(), Saved::Conflict);
    save(&view.stamp).unwrap();
    let board = done(run::run_all(&fixture.workspace, "B.java", &job()));
    assert_eq!(board.cards[0].verdict.outcome, Outcome::Passed);
    assert_eq!(fixture.project().files().unwrap(), ["B.java", "test/BTest.java"]);
}

#[test]
fn every_value_follows_the_code() {
    let fixture = class(
        "enum Grade { A, B }
         static class Refused extends RuntimeException {}
         static Grade best() { return Grade.A; }
         static int twice(int n) { if (n < 0) throw new Refused(); return 2 * n; }
         static int sum(int a, int b) { return a + b; }
         static boolean allowed(int n) { return n >= 0; }",
    );
    let (api, steps) = (fixture.target().compiled.api, fixture.steps());
    let variable = || Value::from(Computed::Variable { name: "n".into(), ty: Type::Int });
    let method = |name: &str| api.class("A").unwrap().methods.iter().find(|it| it.name == name).unwrap().clone();
    let call = |name: &str, args| Value::from(Computed::Call { on: None, method: method(name), args });
    let twice = Action::Call { on: None, method: method("twice"), args: vec![variable()] };
    let every = Case {
        every: vec![Every {
            name: "n".into(),
            ty: Type::Int,
            within: Within::Range(Value::number(-3), call("twice", vec![Value::number(2)])),
        }],
        only_if: Some(call("allowed", vec![variable()])),
        ..Case::new(vec![twice.into()], Check::is(call("sum", vec![variable(), variable()])))
    };
    fixture.add(vec![
        every,
        steps.call("best", &[]).is("A"),
        steps.call("twice", &["-1"]).throws(Some("A.Refused"), None),
    ]);
    let outcomes = || {
        let board = done(run::run_all(&fixture.workspace, "B.java", &job()));
        board.cards.iter().map(|card| card.verdict.outcome).collect::<Vec<_>>()
    };

    files::rename(fixture.project(), "A.java", "B").unwrap();
    fixture.edit("B.java", "class A", "class B");
    fixture.edit("B.java", "static boolean allowed", "private static boolean allowed");
    assert_eq!(outcomes(), [Outcome::Passed; 3]);

    // The test reaches a private method by its name, so it still compiles.
    fixture.edit("B.java", "allowed", "permitted");
    assert_eq!(outcomes(), [Outcome::Outdated, Outcome::Passed, Outcome::Passed]);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_refused() {
    let fixture = signs();
    let one = || vec![fixture.steps().call("one", &[]).is("1")];
    fixture.add(one());
    fixture.edit(CARDS, "\"times\": 1", "\"times\": 0");
    let damaged = fixture.read(CARDS);
    assert!(fixture.board().notice.unwrap().contains("damaged"));
    assert!(fixture.add(one()).notice.unwrap().contains("could not be read"));
    assert_eq!(fixture.read(".hunch/cards/A.java.damaged-1.json"), damaged);

    fixture.edit(CARDS, "\"version\": 2", "\"version\": 99");
    assert!(undo::start_over(&fixture.workspace, "A.java").unwrap_err().to_string().contains("newer Hunch"));
    assert!(fixture.read(CARDS).contains("\"version\": 99"));
}

#[test]
fn a_test_folder_that_cannot_be_written_loses_no_card() {
    let fixture = signs();
    fs::write(fixture.path("test"), "a file where the folder should be").unwrap();
    let (target, case) = (fixture.target(), fixture.steps().call("one", &[]).is("1"));
    let error = fixture.workspace.add_cards(&target, vec![fixture.card(case)], &job()).unwrap_err();
    assert!(error.to_string().starts_with("Hunch could not save"), "{error}");
    assert_eq!(fixture.board().test_file, None);
    fs::remove_file(fixture.path("test")).unwrap();
    assert_eq!(fixture.run_all().cards.len(), 1);
    assert!(fixture.read("test/ATest.java").contains("oneReturns1"));
}

#[test]
fn cards_added_at_the_same_time_are_all_kept() {
    let fixture = &signs();
    std::thread::scope(|scope| {
        for n in ["1", "2", "3"] {
            scope.spawn(move || fixture.add(vec![fixture.steps().call("sign", &[n]).is("1")]));
        }
    });
    assert_eq!(fixture.board().cards.len(), 3);
}

#[test]
fn a_cancelled_job_is_a_reply() {
    let (fixture, job) = (signs(), job());
    job.cancel();
    assert!(matches!(Reply::or_cancelled(run::run_all(&fixture.workspace, "A.java", &job)).unwrap(), Reply::Cancelled));
}
