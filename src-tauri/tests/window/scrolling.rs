//! A measurement that needs the driver: `cargo test --workspace --test window -- --ignored --nocapture`.

use crate::driver::Window;
use crate::support::{BELIEF, Desk, FACTORIAL, HUNCH};
use serde_json::{Value, json};

const CARDS: &str = ".hunch/cards/Factorial.java.json";
const SCROLL: &str = "
    const [list, gaps] = [document.querySelector('.side-list'), []];
    const frame = () => new Promise(requestAnimationFrame);
    for (let before = await frame(); gaps.length < 300; ) {
      list.scrollTop = (gaps.length * 40) % (list.scrollHeight - list.clientHeight);
      const now = await frame();
      gaps.push(now - before);
      before = now;
    }
    gaps.sort((a, b) => a - b);
    return { median_ms: gaps[150], p95_ms: gaps[285], moved: list.scrollTop > 0 };";

#[test]
#[ignore = "a benchmark"]
fn frames_while_scrolling_few_and_many_cards() {
    for count in [10, 500] {
        let desk = Desk::with(&[("Factorial.java", FACTORIAL)]);
        desk.command(HUNCH).args(["check", "Factorial.java", BELIEF]).output().unwrap();
        let mut sheet: Value = serde_json::from_str(&desk.read(CARDS)).unwrap();
        let copy = |number| {
            let mut card = sheet["cards"][0].clone();
            card["id"] = json!(format!("card-{number}"));
            card
        };
        sheet["cards"] = (0..count).map(copy).collect();
        desk.write(CARDS, sheet.to_string());
        let window = Window::open(&desk, &["Factorial.java"]);
        window.counts("@card", count);
        std::thread::sleep(std::time::Duration::from_secs(15));
        let frames = window.awaits(SCROLL);
        assert_eq!(frames["moved"], true);
        println!("{count} cards: {frames}");
    }
}
