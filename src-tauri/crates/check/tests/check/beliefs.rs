//! Sentences that the rules can read, and what happens to those that need a model.

use hunch_check::Checker;
use hunch_clarify::{Answer, NoModel};
use hunch_fixture::*;
use hunch_model::{Models, Store};
use hunch_read::{Focus, Interpreter};
use hunch_search::Search;
use hunch_workspace::bookmark::{self, Mode};
use hunch_workspace::{Checked, Outcome, Reply, Workspace, run};
use std::fs;

const SIGN: &str = "static int sign(int n) {\n if (n < 0) {\n return -1;\n }\n return n == 0 ? 0 : 1;\n }";

fn checker(workspace: &Workspace, model: Option<String>) -> Checker<'_> {
    let models = Models::new(Store::new(workspace.folders.clone(), model), "no-host".into());
    let search = Search { models: models.clone(), folders: workspace.folders.clone() };
    Checker { workspace, interpreter: Interpreter { models, memory: None }, search }
}

fn say(fixture: &Fixture, said: &str, answers: Vec<Answer>) -> Reply<Checked> {
    let checker = checker(&fixture.workspace, None);
    checker.check_with(&fixture.file, said, &Focus::default(), answers, Some(&mut NoModel), &job()).unwrap()
}

#[test]
fn follow_ups_lean_on_the_last_card_and_suggestions_leave_the_value_open() {
    let fixture = class(SIGN);
    done(Ok(say(&fixture, "sign(5) is 1", vec![])));
    done(Ok(say(&fixture, "same with 9", vec![Answer::Text { text: "1".into() }])));
    let Reply::Question { question } = say(&fixture, "what should I test next", vec![]) else {
        panic!("no suggestion")
    };
    assert!(
        question.choices.iter().any(|it| it.contains("(-"))
            && question.choices.iter().all(|it| !it.contains("returns -1")),
        "{question:?}"
    );
    let readings: Vec<_> = fixture.board().cards.iter().map(|card| card.reading_text()).collect();
    assert_eq!(readings, ["sign(5) returns 1", "sign(9) returns 1"]);
}

#[test]
fn cards_mode_and_conversation_follow_a_rename_and_a_move() {
    let fixture = class(SIGN);
    done(Ok(say(&fixture, "sign(5) is 1", vec![])));
    bookmark::set_mode(fixture.project(), "A.java", Mode::Plan).unwrap();
    fs::write(fixture.path("B.java"), fixture.read("A.java").replace("class A", "class B")).unwrap();
    fs::remove_file(fixture.path("A.java")).unwrap();
    let moved = fixture.project().root.with_file_name("moved");
    fs::rename(&fixture.project().root, &moved).unwrap();

    let workspace = open(&moved);
    let kept = bookmark::load(&workspace.project, "B.java").unwrap();
    assert_eq!((kept.mode, kept.conversation[0].said.as_str()), (Mode::Plan, "sign(5) is 1"));
    assert!(workspace.board("B.java").unwrap().cards[0].stale);
    let card = done(run::run_all(&workspace, "B.java", &job())).cards.remove(0);
    assert!(!card.stale && card.verdict.outcome == Outcome::Passed && card.test.contains("B.sign"));
}

#[test]
fn a_compile_error_is_not_a_failed_belief() {
    let fixture = class("static int one() { return 1 }");
    let Reply::CodeError { problems } = say(&fixture, "one() is 1", vec![]) else { panic!("it compiled") };
    assert_eq!((problems[0].file.as_str(), problems[0].line), ("A.java", 2));
    assert_eq!(checker(&fixture.workspace, None).inspect("A.java", &job()).unwrap().problems, problems);
}

#[test]
fn bad_input_and_a_bad_model_get_clear_messages() {
    let fixture = class(SIGN);
    fs::write(fixture.path("cut.gguf"), "GGUF").unwrap();
    let error = |model: &str, belief: &str| {
        let checker = checker(&fixture.workspace, Some(fixture.path(model).display().to_string()));
        checker.check("A.java", belief, &Focus::default(), Vec::new(), &job()).unwrap_err().to_string()
    };
    assert!(error("cut.gguf", " \n").contains("empty"));
    assert!(error("cut.gguf", &"x".repeat(501)).contains("too long"));
    assert!(error("cut.gguf", "surely this goes up and down").contains("incomplete"));
    assert!(error("gone.gguf", "surely this goes up and down").contains("does not exist"));
}

#[test]
fn an_exact_belief_needs_no_model() {
    let fixture = class(SIGN);
    let checked =
        done(checker(&fixture.workspace, None).check("A.java", "sign(-4) == -1", &Focus::default(), vec![], &job()));
    assert_eq!(checked.board.cards[0].verdict.outcome, Outcome::Passed);
}
