//! What `.hunch/` remembers, and what it survives.

use hunch_fixture::*;
use hunch_workspace::bookmark::{self, Mode, Turn};
use hunch_workspace::{Card, Origin, Outcome, by_hand, undo};
use std::env;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

const SIGN: &str = "static int sign(int n) {\n if (n < 0) {\n return -1;\n }\n return n == 0 ? 0 : 1;\n }";

fn readings(fixture: &Fixture) -> Vec<String> {
    fixture.board().cards.iter().map(|card| card.reading_text()).collect()
}

#[test]
fn a_hand_edited_test_is_kept_as_written_through_deletion_and_undo_until_starting_over() {
    let fixture = class(SIGN);
    let (workspace, id) = (&fixture.workspace, fixture.add(vec![fixture.case("sign(5) == 1")]).cards.remove(0).id);
    let mine = "@Test\nvoid mine() {\n      assertEquals(0,   A.sign(0)); // my way\n}\n";
    done(by_hand::edit_test(workspace, "A.java", &id, mine, &job()));
    let id = fixture.board().cards.remove(0).id;
    assert!(undo::delete_card(workspace, "A.java", &id).unwrap().cards.is_empty());
    undo::undo(workspace, "A.java").unwrap();
    let card = fixture.run_all().cards.remove(0);
    assert_eq!((card.test.as_str(), card.edited, card.verdict.outcome), (mine, true, Outcome::Passed));

    undo::delete_card(workspace, "A.java", &card.id).unwrap();
    hunch_system::disk::write(&fixture.path(".hunch/plan/A.java.json"), "a plan").unwrap();
    hunch_system::disk::write(&fixture.path(".hunch/cards/A.java.damaged-1.json"), "old cards").unwrap();
    let turn = Turn { said: "sign(5) is 1".into(), answer: "got 1".into(), mode: Mode::Plan };
    bookmark::record(&workspace.project, "A.java", turn, None).unwrap();
    assert_eq!(undo::start_over(workspace, "A.java").unwrap().undo, None);
    let left = walkdir::WalkDir::new(&workspace.project.root).sort_by_file_name().into_iter().flatten();
    let left: Vec<_> = left.filter(|it| it.file_type().is_file()).map(|it| it.file_name().to_owned()).collect();
    assert_eq!(left, [".gitignore", "lock", "A.java"]);
}

#[test]
fn the_first_format_opens_whole() {
    let fixture = class(SIGN);
    hunch_system::disk::write(&fixture.path(".hunch/cards/A.java.json"), include_str!("cards-1.json")).unwrap();
    assert_eq!(readings(&fixture), ["sign(5) returns 1", "sign(-2) returns 1"]);
    let board = fixture.run_all();
    assert_eq!(
        board.cards.iter().map(|card| card.verdict.outcome).collect::<Vec<_>>(),
        [Outcome::Passed, Outcome::Failed]
    );
}

/// Another Hunch: it saves cards until it is killed, and prints each one's belief once that is confirmed.
#[test]
#[ignore = "started by the test below"]
fn saver() {
    let workspace = open(Path::new(&env::var("SAVER_PROJECT").unwrap()));
    for round in 0.. {
        let belief = format!("{} {round}", std::process::id());
        workspace.store_cards("A.java", vec![Card::new(None, &belief, Origin::Model)]).unwrap();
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
            command.args(["--ignored", "--nocapture", "--exact", "remembered::saver"]);
            command.env("SAVER_PROJECT", &fixture.project().root).stdout(Stdio::piped()).spawn().unwrap()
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
            let (board, kept) = (fixture.board(), readings(&fixture));
            assert!(board.notice.is_none() && all.iter().all(|belief| kept.contains(belief)), "{all:?} {kept:?}");
        }
    }
}
