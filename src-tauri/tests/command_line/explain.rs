//! `hunch explain`.

use crate::hunch;
use crate::support::Desk;
use serde_json::json;

const PAY: &str = "public class Pay {
    static double overtime(int hours) {
        double extra = 3 / 2 * hours;
        return extra;
    }
}";

#[test]
fn a_failed_belief_gets_its_chain_its_suspects_and_its_steps() {
    let desk = Desk::with(&[("Pay.java", PAY)]);
    let told = hunch(&desk, &["explain", "Pay.java", "overtime(10) == 15"]).exits(1);
    assert_eq!([&told["outcome"], &told["actual"]], ["failed", "10.0"]);
    assert_eq!([&told["suspects"][0]["file"], &told["suspects"][0]["line"]], [&json!("Pay.java"), &json!(3)]);
    assert!(told["suspects"][0]["why"].as_str().unwrap().starts_with("`3 / 2` was `1`"), "{told:#}");
    assert_eq!(told["chain"][1]["parts"][0], json!({"code": "3 / 2", "value": "1"}));
    assert_eq!(
        [&told["steps"][1]["line"], &told["steps"][1]["variables"]],
        [&json!(3), &json!({"hours": "10", "extra": "10.0"})]
    );

    let told = hunch(&desk, &["explain", "Pay.java", "overtime(0) == 0"]).exits(0);
    assert_eq!((&told["suspects"], told["steps"].as_array().map(Vec::len)), (&json!([]), Some(3)));
}
