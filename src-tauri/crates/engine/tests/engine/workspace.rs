//! What `.hunch/` remembers, and what it survives.

use crate::support::{ENGINE, Fixture, class, done, job};
use hunch_engine::{Answer, Card, Checked, Mode, Origin, Outcome, Reply};
use hunch_java::Project;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

const SIGN: &str = "static int sign(int n) {\n if (n < 0) {\n return -1;\n }\n return n == 0 ? 0 : 1;\n }";

fn say(fixture: &Fixture, said: &str, answers: Vec<Answer>) -> Reply<Checked> {
    ENGINE.check_with(&fixture.project, &fixture.file, said, answers, &mut hunch_clarify::NoModel, &job()).unwrap()
}

fn readings(project: &Project, file: &str) -> Vec<String> {
    ENGINE.board(project, file).unwrap().cards.iter().map(|card| card.reading_text()).collect()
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
    assert_eq!(readings(&fixture.project, "A.java"), ["sign(5) returns 1", "sign(9) returns 1"]);
}

#[test]
fn cards_mode_and_conversation_follow_a_rename_and_a_move() {
    let fixture = class(SIGN);
    done(Ok(say(&fixture, "sign(5) is 1", vec![])));
    ENGINE.set_mode(&fixture.project, "A.java", Mode::Plan).unwrap();
    fs::write(fixture.path("B.java"), fixture.read("A.java").replace("class A", "class B")).unwrap();
    fs::remove_file(fixture.path("A.java")).unwrap();
    let moved = fixture.project.root.with_file_name("moved");
    fs::rename(&fixture.project.root, &moved).unwrap();

    let project = Project::open(&moved, Some(&moved)).unwrap();
    let desk = ENGINE.desk(&project, "B.java").unwrap();
    assert_eq!((desk.mode, desk.conversation[0].said.as_str()), (Mode::Plan, "sign(5) is 1"));
    assert!(ENGINE.board(&project, "B.java").unwrap().cards[0].stale);
    let card = done(ENGINE.run_all(&project, "B.java", &job())).cards.remove(0);
    assert!(!card.stale && card.verdict.outcome == Outcome::Passed && card.test.contains("B.sign"));
}

#[test]
fn a_hand_edited_test_is_kept_as_written_through_deletion_and_undo_until_starting_over() {
    let fixture = class(SIGN);
    let (project, id) = (&fixture.project, done(Ok(say(&fixture, "sign(5) is 1", vec![]))).added.remove(0));
    let mine = "@Test\nvoid mine() {\n      assertEquals(0,   A.sign(0)); // my way\n}\n";
    done(ENGINE.edit_test(project, "A.java", &id, mine, &job()));
    let id = fixture.board().cards.remove(0).id;
    assert!(ENGINE.delete_card(project, "A.java", &id).unwrap().cards.is_empty());
    ENGINE.undo(project, "A.java").unwrap();
    let card = done(ENGINE.run_all(project, "A.java", &job())).cards.remove(0);
    assert_eq!((card.test.as_str(), card.edited, card.verdict.outcome), (mine, true, Outcome::Passed));

    ENGINE.delete_card(project, "A.java", &card.id).unwrap();
    hunch_system::disk::write(&fixture.path(".hunch/plan/A.java.json"), "a plan").unwrap();
    hunch_system::disk::write(&fixture.path(".hunch/cards/A.java.damaged-1.json"), "old cards").unwrap();
    ENGINE.set_mode(project, "A.java", Mode::Plan).unwrap();
    assert_eq!(ENGINE.start_over(project, "A.java").unwrap().undo, None);
    let left = walkdir::WalkDir::new(&project.root).sort_by_file_name().into_iter().flatten();
    let left: Vec<_> = left.filter(|it| it.file_type().is_file()).map(|it| it.file_name().to_owned()).collect();
    assert_eq!(left, [".gitignore", "lock", "A.java"]);
}

#[test]
fn the_first_format_opens_whole() {
    let fixture = class(SIGN);
    hunch_system::disk::write(&fixture.path(".hunch/cards/A.java.json"), include_str!("cards-1.json")).unwrap();
    assert_eq!(readings(&fixture.project, "A.java"), ["sign(5) returns 1", "sign(-2) returns 1"]);
    let board = done(ENGINE.run_all(&fixture.project, "A.java", &job()));
    assert_eq!(
        board.cards.iter().map(|card| card.verdict.outcome).collect::<Vec<_>>(),
        [Outcome::Passed, Outcome::Failed]
    );
}

/// Another Hunch: it saves cards until it is killed, and prints each one's belief once that is confirmed.
#[test]
#[ignore = "started by the test below"]
fn saver() {
    let Ok(root) = env::var("SAVER_PROJECT") else { return };
    let project = Project::open(Path::new(&root), None).unwrap();
    for round in 0.. {
        let belief = format!("{} {round}", std::process::id());
        ENGINE.store_cards(&project, "A.java", vec![Card::new(None, &belief, Origin::Model)]).unwrap();
        println!("\nconfirmed {belief}.");
    }
}

#[test]
fn two_instances_killed_at_200_random_points_lose_no_card() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..10 {
        let (fixture, mut all) = (class(SIGN), Vec::new());
        let start = || -> Child {
            let mut command = Command::new(env::current_exe().unwrap());
            command.args(["--ignored", "--nocapture", "--exact", "workspace::saver"]);
            command.env("SAVER_PROJECT", &fixture.project.root).stdout(Stdio::piped()).spawn().unwrap()
        };
        for _ in 0..10 {
            for mut saver in [start(), start()] {
                let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map_while(Result::ok);
                let mut confirmed =
                    lines.filter_map(|line| Some(line.strip_prefix("confirmed ")?.strip_suffix('.')?.to_owned()));
                all.push(confirmed.next().unwrap());
                std::thread::sleep(Duration::from_micros(random.u64(..15_000)));
                saver.kill().and_then(|()| saver.wait()).unwrap();
                all.extend(confirmed);
            }
            let (board, kept) = (fixture.board(), readings(&fixture.project, "A.java"));
            assert!(board.notice.is_none() && all.iter().all(|belief| kept.contains(belief)), "{all:?} {kept:?}");
        }
    }
}
