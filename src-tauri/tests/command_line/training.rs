//! From a folder of Java to a dataset, an adapter, an evaluation, and a pack that carries the adapter.

use crate::support::{Desk, HUNCH, TICKET, TWINS};
use crate::{Answer, hunch, text};
use serde_json::{Value, json};

const TICKET_TEST: &str = "import static org.junit.jupiter.api.Assertions.*;
class TicketTest { @org.junit.jupiter.api.Test void old() { assertEquals(9, Ticket.price(8765)); } }";
const UNTESTABLE: &str =
    "class Deep { static int f(int n) { if (Math.sqrt(2) > 2) {\n n++;\n n *= 2;\n n--;\n n /= 3;\n } return n; } }";

fn lines(desk: &Desk, name: &str) -> Vec<Value> {
    desk.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn tuned(desk: &Desk, arguments: &[&str]) -> Answer {
    Answer::of(desk.command(HUNCH).env("HUNCH_MODEL", "hunch-360m").args(arguments))
}

#[test]
fn a_lecturer_makes_a_dataset_trains_on_it_and_ships_the_adapter() {
    let desk = Desk::with(&[
        ("code/Ticket.java", TICKET),
        ("code/TicketTest.java", TICKET_TEST),
        ("code/Twins.java", TWINS),
        ("code/Deep.java", UNTESTABLE),
    ]);
    let made = hunch(&desk, &["dataset", "code", "--out", "data", "--from-model", "0", "--per-program", "12"]).exits(0);
    assert!(made["programs"] == 2 && made["left_out"].to_string().contains("cover only"), "{made:#}");
    let [train, validation] = ["data/train.jsonl", "data/validation.jsonl"].map(|name| lines(&desk, name));
    assert!(!validation.is_empty() && train.iter().all(|row| row["project"] != validation[0]["project"]));
    let all = [train, validation].concat();
    assert!(all.iter().any(|row| row["reading"].to_string().contains("8765")), "a Case comes from the test");
    assert!(all.iter().all(|row| row["outcome"] == "question" || text(&row["test"]).contains("// Act")));
    hunch(&desk, &["dataset", "code", "--out", "code", "--from-model", "0"]).refuses("other files");

    let small = ["--model", "smollm2-135m", "--layers", "2", "--rank", "4", "--epochs", "4"];
    let trained = hunch(&desk, &[&["train", "data", "--out", "run"], &small[..]].concat()).exits(0);
    let losses = trained["training_loss"].as_array().unwrap();
    assert!(losses.last().unwrap()["loss"].as_f64() < losses[0]["loss"].as_f64(), "{trained:#}");
    assert!(desk.read("run/loss.svg").contains("Validation"));
    let mut other = desk.command(HUNCH);
    other.env("HUNCH_MODEL", "smollm2-360m").env("HUNCH_ADAPTER", "run/adapter.gguf");
    Answer::of(other.args(["check", "code/Twins.java", "two comes out as four"])).refuses("trained for smollm2-135m");

    desk.write("week/twins/brief.md", "# Twins");
    ["solution", "starter"].iter().for_each(|folder| desk.write(&format!("week/twins/{folder}/Twins.java"), TWINS));
    desk.write("week/adapter.gguf", std::fs::read(desk.path("run/adapter.gguf")).unwrap());
    hunch(&desk, &["pack", "build", "week"]).exits(0);
    hunch(&desk, &["pack", "add", "week.hunchpack"]).exits(0);
    let file = format!("{}/Twins.java", text(&hunch(&desk, &["pack", "open", "week", "twins"]).exits(0)["folder"]));
    assert_eq!(hunch(&desk, &["check", &file, "doubled 3 is 6"]).exits(0)["model"], "smollm2-135m");
}

#[test]
fn written_examples_are_checked_and_carry_on_from_the_shipped_adapter() {
    let written = format!(
        "=== Twins.java\n{TWINS}\nS: 3 by itself makes 9\nT: squared(3) == 9\nS: 4 twice over\nT: doubled(4) == 8\n\
         S: 5 on day 2 is 10\nT: doubled(5) == 10\nS: cube 2 is 8\nT: cubed(2) == 8\n"
    );
    let desk = Desk::with(&[("mine.txt", &written)]);
    let made = hunch(&desk, &["dataset", "mine.txt", "--out", "data", "--validation", "0"]).exits(0);
    let why = json!({
        "4 twice over": "8 is not in the sentence", "5 on day 2 is 10": "2 not used", "cube 2 is 8": "the code has no `cubed`",
    });
    assert_eq!((&made["train"], &made["refused"]), (&json!(1), &why));
    let trained = tuned(&desk, &["train", "data", "--out", "run", "--epochs", "1"]).exits(0);
    assert_eq!(trained["model"], "smollm2-360m");
    assert!(trained["training_loss"][0]["loss"].as_f64() < Some(0.5), "it knew the notation already: {trained:#}");
}

#[test]
fn a_dataset_of_version_1_still_trains() {
    let example = json!({
        "version": 1, "project": "programs/twins", "file": "Twins.java", "say": "try doubling 4", "outcome": "question",
        "kind": "question", "author": "template", "reading": null, "case": null, "test": null,
        "listing": "Code:\nint doubled(int n)\nint squared(int n)\nClaim:", "answer": "doubled(n: 4) == ?",
    });
    let desk = Desk::with(&[("old/train.jsonl", &example.to_string()), ("old/validation.jsonl", "")]);
    let train = ["train", "old", "--out", "run", "--epochs", "1"];
    tuned(&desk, &train).refuses("needs its code");
    desk.write("old/programs/twins/Twins.java", TWINS);
    let trained = tuned(&desk, &train).exits(0);
    assert!(trained["training_loss"][0]["loss"].as_f64() < Some(0.7), "it is in today's notation: {trained:#}");
    assert_eq!(desk.read("old/train.jsonl"), example.to_string());
}

#[test]
fn a_malformed_line_is_reported_by_its_number() {
    let row = json!({"project": ".", "file": "Twins.java", "say": "2 gives 4", "outcome": "question", "kind": "a"});
    let desk = Desk::with(&[("Twins.java", TWINS), ("rows.jsonl", &format!("\u{feff}{row}\r\n\r\n{{\"say\": \r\n"))]);
    hunch(&desk, &["eval", "rows.jsonl"]).refuses("Line 3 of rows.jsonl");
    hunch(&desk, &["train", "rows.jsonl", "--out", "run"]).refuses("Line 1 of rows.jsonl");
    assert!(!desk.path("run").exists());
}

#[test]
fn an_evaluation_tells_right_from_asked_and_wrong_and_resumes() {
    let row = |say: &str, outcome: &str, uses: &[&str]| {
        json!({"project": "twins", "file": "Twins.java", "say": say, "outcome": outcome, "kind": "method", "uses": uses}).to_string()
    };
    let rows = [
        row("3 times itself is 9", "passed", &["3", "9"]),
        row("doubled 4 is 9", "failed", &["4", "9"]),
        row("2 gives 4", "passed", &[]),
        row("doubled 5 is 11 <b>", "passed", &[]),
        row("squared 5 is 24", "failed", &["26"]),
    ];
    let desk = Desk::with(&[("twins/Twins.java", TWINS), ("rows.jsonl", &rows.join("\n"))]);
    let arguments =
        ["eval", "rows.jsonl", "--setup", "tuned,no-model", "--html", "page.html", "--resume", "progress.json"];
    let first = tuned(&desk, &arguments).exits(0);
    let (with, without) = (&first["setups"][0], &first["setups"][1]);
    let grades: Vec<_> = with["rows"].as_array().unwrap().iter().map(|row| text(&row["grade"])).collect();
    assert_eq!([grades[1], grades[2], grades[4]], ["right", "asked", "wrong"], "{with:#}");
    assert!(with["compiling_percent"]["value"] == 100.0 && with["documented_percent"]["value"] == 100.0);
    assert!(with["model_ms"]["value"].as_f64() > Some(0.0) && without["model_ms"].is_null());
    assert!(desk.read("page.html").contains("<svg") && desk.read("page.html").contains("11 &lt;b&gt;"));
    assert_eq!(tuned(&desk, &arguments).exits(0), first, "the times too, so nothing ran again");

    let alone = tuned(&desk, &["eval", "rows.jsonl", "--setup", "tuned", "--model-alone", "--resume", "progress.json"]);
    let alone = &alone.exits(0)["setups"][0];
    assert_eq!(alone["right_percent"], with["right_percent"]);
    assert_ne!(alone["rows"], with["rows"], "times taken in another way are not resumed");

    let calibrated = tuned(&desk, &["eval", "rows.jsonl", "--calibrate", "--save", "--html", "asking.html"]).exits(0);
    assert!(calibrated["judged"].as_u64() >= Some(1) && desk.read("asking.html").contains("Chosen"), "{calibrated:#}");
    assert!(desk.read("../data/settings.json").contains("sure"));
}
