//! Release 0.1.0 (commit 3363357) gave the answers in `release/answers.jsonl`, which are shortened, and left the files in
//! `release/stored.zip`. Its fields and exit codes still hold, and what it stored still opens.

use crate::support::{Desk, HUNCH};
use crate::{Answer, hunch, text};
use hunch_app::Hunch;
use hunch_system::Folders;
use hunch_workspace::bookmark;
use serde_json::{Value, json};
use std::fs;
use std::io::Cursor;
use std::mem::discriminant;

/// The other fields are wording, or depend on the computer.
const SAME_VALUE: [&str; 12] = [
    "outcome",
    "reading",
    "expected",
    "actual",
    "line",
    "branch",
    "test_file",
    "found",
    "state",
    "status",
    "got",
    "of",
];
/// Tests that use the model anyway hand their answers to [`has_the_fields_of`].
const WITH_THE_MODEL: [&str; 3] = ["plan", "polish", "doctor"];

struct Released {
    arguments: Vec<String>,
    exit: i32,
    json: Value,
}

fn answers() -> impl DoubleEndedIterator<Item = Released> {
    include_str!("release/answers.jsonl").lines().map(|line| {
        let row: Value = serde_json::from_str(line).unwrap();
        let (arguments, exit) = serde_json::from_value(json!([row["arguments"], row["exit"]])).unwrap();
        Released { arguments, exit, json: row["json"].clone() }
    })
}

/// The last answer to a command that began so.
fn answer_to(start: &str) -> Value {
    answers().rfind(|answer| answer.arguments.join(" ").starts_with(start)).unwrap().json
}

/// Where `now` lacks something that `then` has. Values count only where `is_replay`, since the input is then the same.
fn losses(place: &str, then: &Value, now: Option<&Value>, is_replay: bool) -> Vec<String> {
    let is_same_value = is_replay && SAME_VALUE.iter().any(|name| place.ends_with(&format!(".{name}")));
    match (then, now) {
        (Value::Object(then), Some(Value::Object(now))) => then
            .iter()
            .flat_map(|(name, then)| losses(&format!("{place}.{name}"), then, now.get(name), is_replay))
            .collect(),
        (Value::Array(then), Some(Value::Array(now))) => {
            let compared = then.iter().enumerate().take(if is_replay { then.len() } else { now.len().min(1) });
            compared.flat_map(|(at, then)| losses(&format!("{place}[{at}]"), then, now.get(at), is_replay)).collect()
        }
        (_, Some(now)) if is_same_value && then != now => vec![format!("{place} was {then}, and is {now}")],
        (_, Some(now)) if then.is_null() || discriminant(then) == discriminant(now) => Vec::new(),
        (_, Some(Value::Null)) if !is_replay => Vec::new(),
        _ => vec![format!("{place} was {then}, and is {now:?}")],
    }
}

#[track_caller]
pub fn has_the_fields_of(command: &str, json: &Value) {
    let then = answers().find(|answer| answer.arguments.join(" ").starts_with(command)).unwrap().json;
    assert_eq!(losses(command, &then, Some(json), false), [""; 0]);
}

fn stored() -> Desk {
    let desk = Desk::with(&[]);
    let mut zip = zip::ZipArchive::new(Cursor::new(include_bytes!("release/stored.zip"))).unwrap();
    zip.extract(desk.path("..").canonicalize().unwrap()).unwrap();
    desk
}

#[test]
fn the_commands_give_the_fields_and_exit_codes_of_the_release() {
    let desk = stored();
    for folder in [".hunch", "test", "../data"] {
        fs::remove_dir_all(desk.path(folder)).unwrap();
    }
    let mut lost = Vec::new();
    for then in answers().take_while(|answer| !WITH_THE_MODEL.contains(&&*answer.arguments[0])) {
        let now = Answer::of(desk.command(HUNCH).args(&then.arguments));
        assert_eq!(now.exit, then.exit, "{:?}: {:#}", then.arguments, now.json);
        // Tests that are ranked alike come in the order of their speed.
        let is_ranked = then.arguments.iter().any(|word| word == "rank" || word == "--changed");
        lost.extend(losses(&then.arguments.join(" "), &then.json, Some(&now.json), !is_ranked));
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

#[test]
fn its_cards_game_conversation_and_plan_open_whole() {
    let desk = stored();
    let on_disk = |kind: &str, file: &str| -> Value {
        serde_json::from_str(&desk.read(&format!(".hunch/{kind}/{file}.json"))).unwrap()
    };
    let column = |list: &Value, pointer: &str| -> Vec<Value> {
        list.as_array().unwrap().iter().map(|row| row.pointer(pointer).unwrap().clone()).collect()
    };
    let folders = Folders { data: desk.path("../data"), ..Folders::from_env().unwrap() };
    let app = Hunch::new(folders, None, HUNCH.into());
    let workspace = app.open(&desk.path(""), None).unwrap();
    for file in ["Greet.java", "Ticket.java", "Twins.java"] {
        let (then, now) = (on_disk("cards", file), json!(workspace.board(file).unwrap()));
        for field in ["/id", "/belief", "/origin", "/verdict/outcome", "/verdict/summary"] {
            // Its questions now come last.
            let (now, then) = (column(&now["cards"], field), column(&then["cards"], field));
            assert!(now.len() == then.len() && then.iter().all(|it| now.contains(it)), "{now:?} {then:?}");
        }
        let conversation = bookmark::load(&workspace.project, file).unwrap().conversation;
        assert_eq!(json!(conversation), on_disk("desk", file)["conversation"]);
    }
    let then = on_disk("plan", "Ticket.java");
    let planner = app.planner(&workspace, "Ticket.java");
    let now = json!(planner.plan().unwrap().unwrap());
    assert_eq!(column(&now["requirements"], "/text"), column(&then["requirements"], "/text"));
    for field in ["/id", "/quote", "/group", "/decision"] {
        assert_eq!(column(&now["cards"], field), column(&then["cards"], field));
    }

    let game = hunch(&desk, &["discover", "Ticket.java"]).exits(0);
    assert_eq!((&game["found"], &game["total"]), (&json!(1), &answer_to("discover")["total"]));
    hunch(&desk, &["check", "Ticket.java", "price(12) returns 9"]).exits(0);
    assert_eq!(desk.read("test/TicketTest.java").matches("@Test").count(), 5);
    let outcomes = column(&hunch(&desk, &["run", "."]).exits(1)["tests"], "/outcome");
    assert_eq!(outcomes, ["passed", "passed", "failed", "passed", "passed", "passed", "passed"]);
}

#[test]
fn its_settings_library_pack_and_attempt_open_whole() {
    let desk = stored();
    let models = Answer::of(desk.command(HUNCH).env_remove("HUNCH_MODEL").args(["model", "list"])).exits(0);
    assert_eq!(models["selected"], "smollm2-360m");

    let learnt = |json: &Value| {
        let entries = json["entries"].as_array().unwrap().iter();
        Vec::from_iter(entries.map(|entry| json!([entry["id"], entry["title"], entry["beliefs"]])))
    };
    assert_eq!(learnt(&hunch(&desk, &["library", "list"]).exits(0)), learnt(&answer_to("library list")));
    let similar = hunch(&desk, &["similar", "../class/ada/Ticket.java"]).exits(0);
    assert_eq!(similar["matches"][0]["title"], "Ticket.java", "{similar:#}");

    for arguments in [&["pack", "list"][..], &["pack", "finish", "week-1"], &["pack", "grade", "week", "../class"]] {
        let (then, now) = (answer_to(&arguments.join(" ")), hunch(&desk, arguments).exits(0));
        assert_eq!(losses(arguments[1], &then, Some(&now), true), [""; 0]);
    }
    let exercise =
        format!("{}/Ticket.java", text(&hunch(&desk, &["pack", "open", "week", "fares"]).exits(0)["folder"]));
    assert_eq!(
        hunch(&desk, &["check", &exercise, "price(11) returns 5"]).exits(1)["reference"]["situation"],
        "codeWrong"
    );
}
