//! From a red card, through its replay, to a fix.

use crate::driver::{ENTER, Window};
use crate::support::Desk;

const LEFT: &str = "\u{e012}";
const RIGHT: &str = "\u{e014}";
const END: &str = "\u{e010}";

const PAYROLL: &str = "public class Payroll {
  static double total(int[] hours, double rate) {
    double sum = 0;
    for (int i = 0; i < hours.length; i++) {
      sum += pay(hours[i], rate);
    }
    return sum;
  }

  static double pay(int worked, double rate) {
    double pay = Math.min(worked, 40) * rate;
    if (worked > 40) {
      double overtime = 3 / 2 * rate;
      pay += (worked - 40) * overtime;
    }
    return pay;
  }
}
";

#[test]
fn the_replay_leads_to_an_integer_division_and_saving_the_fix_turns_the_card_green() {
    let desk = Desk::with(&[("Payroll.java", PAYROLL)]);
    let window = Window::open(&desk, &["Payroll.java"]);
    window.say("total([30, 40, 45], 20) == 2350");
    window.sees("@card[data-outcome=failed] @why-card", "Why is it 2300.0?");
    window.types("@why-card", ENTER);
    window.sees("@link:has(.badge) @part", "3 / 2 was 1");
    window.sees("@fault", "Integer division");
    window.counts("@round", 3);

    window.types("@timeline", &format!("{END}{LEFT}{RIGHT}"));
    window.sees("@replay-code [aria-current]", "return sum;");
    window.types("@chain-fault @show-step", ENTER);
    window.sees("@replay-code [aria-current]", "3 / 2 * rate");
    window.sees("@frame [data-changed]", "overtime is 20.0");
    window.counts("@frame", 2);
    window.counts("@arrow", 1);
    window.inspect("explain");

    window.types("@where-to-look", ENTER);
    window.until("the last hint", || {
        window.types("@look-further", ENTER);
        window.texts("@look-further").is_empty().then_some(())
    });
    assert!(window.texts("@suspect")[0].contains("Line 13"), "{:?}", window.texts("@suspect"));
    window.run("document.documentElement.dataset.theme = 'dark'", serde_json::json!([]));
    window.inspect("where-to-look");

    window.types("@edit-suspect", ENTER);
    window.counts("@editor .cm-focused", 1);
    window.presses(&format!("{}1.0 * ", RIGHT.repeat("double overtime = ".len())));
    window.types("@editor .cm-content", "\u{e009}s");
    window.sees("@card[data-outcome=passed] @fixed", "Fixed by your change");
    window.sees("@fixed-notice", "2350");
    window.inspect("fixed");
    assert_eq!(desk.read("Payroll.java"), PAYROLL.replace("3 / 2", "1.0 * 3 / 2"));
}
