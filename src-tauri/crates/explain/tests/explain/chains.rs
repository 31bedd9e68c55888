use crate::support::{explain, explain_in, told};
use hunch_explain::{About, Explanation};
use hunch_fixture::project;

fn payroll() -> Explanation {
    let employee = "public class Employee {
    private final double rate;
    Employee(double rate) { this.rate = rate; }
    double pay(int hours) {
        int unrelated = hours * 7;
        double pay = Math.min(hours, Rules.WEEK) * rate;
        if (hours > Rules.WEEK) {
            pay += (hours - Rules.WEEK) * rate * (3 / 2);
        }
        if (hours > 60) {
            pay += 100;
        }
        return pay;
    }
}";
    let fixture =
        project(&[("Employee.java", employee), ("Rules.java", "class Rules {\nstatic final int WEEK = 40; }")]);
    explain_in(&fixture, "e = new Employee(20); e.pay(45) == 950")
}

#[test]
fn the_chain_leads_from_the_result_to_its_causes_and_nowhere_else() {
    let chain = payroll().why(&About::Result).unwrap();
    assert_eq!(chain.question, "Why is it 900.0?");
    let lines = told(&chain);
    for wanted in [
        "13: `Employee.pay` returned `900.0`.\n10: `hours > 60` was `false`, so line 11 did not run. [hours = 45]\n",
        "8: `pay` became `900.0`.",
        "[3 / 2 = 1]",
        "7: `hours > Rules.WEEK` was `true`.",
        "2: `WEEK` is `40`.",
        "3: `this.rate` became `20.0`.",
    ] {
        assert!(lines.contains(wanted), "{wanted}\n{lines}");
    }
    assert!(!lines.contains("unrelated") && lines.matches("`WEEK` is").count() == 1, "{lines}");
    assert_eq!(chain.links.iter().find(|link| link.line == 8).unwrap().fault.as_deref(), Some("Integer division"));
}

#[test]
fn a_question_in_words_is_about_the_variable_or_the_value_that_it_names() {
    let explanation = payroll();
    let ask = |text: &str| explanation.why(&About::Words { text: text.into(), step: None });
    for (text, question) in [
        ("Why is it 900 and not 950?", "Why is it 900.0?"),
        ("why is unrelated so big", "Why is `unrelated` 315?"),
        ("how did pay get to be 800?", "Why is `pay` 800.0?"),
        ("where does 315 come from", "Why is `unrelated` 315?"),
        ("why does this fail", "Why is it 900.0?"),
    ] {
        assert_eq!(ask(text).unwrap().question, question, "{text}");
    }
    assert!(ask("why is it 12345?").unwrap_err().to_string().starts_with("Nothing in this replay has that value"));
}

#[test]
fn any_value_of_a_step_can_be_asked_about() {
    let explanation =
        explain("static int f(int n) {\nint[] a = new int[2];\na[0] = 5;\na[1] = n + 1;\nreturn a[0];\n}", "f(2) == 5");
    let origin = explanation.moment(4).unwrap().objects[0].slots[1].origin.unwrap();
    let lines = told(&explanation.why(&About::Value { origin }).unwrap());
    assert!(
        lines.starts_with("5: `a[1]` became `3`.") && lines.contains("[n + 1 = 3]") && !lines.contains("a[0]"),
        "{lines}"
    );
}

#[test]
fn chains_explain_state_output_crashes_and_what_never_happened() {
    let account = "int balance = 10;
void take(int n) {
    if (n >= balance) return;
    balance -= n;
}
int get() { return balance; }
static void greet(int hour) {
    if (hour < 12) {
        System.out.println(\"Morning\");
    }
}
static int half(List<Integer> all) {
    int at = all.size() - 2;
    return 8 / all.get(at);
}
static void check(int n) {
    if (n < 0) {
        throw new IllegalArgumentException();
    }
}";
    let fixture = hunch_fixture::class(account);
    for (claim, question, wanted) in [
        (
            "a = new A(); a.take(10); a.get() == 0",
            "Why is it 10?",
            "4: `n >= balance` was `true`, so line 5 did not run.",
        ),
        ("a = new A(); a.take(3); a.balance == 0", "Why is it 7?", "5: `balance` became `7`. [n = 3] [balance = 10]"),
        (
            "greet(12); prints \"Morning\"",
            "Why did it print nothing?",
            "9: `hour < 12` was `false`, so line 10 did not run.",
        ),
        ("half([0, 4]) == 2", "Why did it throw ArithmeticException?", "[all.get(at) = 0]\n14: `at` became `0`."),
        ("check(0) throws", "Why did it end like that?", "18: `n < 0` was `false`, so line 19 did not run."),
    ] {
        let chain = explain_in(&fixture, claim).why(&About::Result).unwrap();
        assert!(
            chain.question == question && told(&chain).contains(wanted),
            "{claim}\n{}\n{}",
            chain.question,
            told(&chain)
        );
    }
}
