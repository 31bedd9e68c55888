//! Taking a test apart and editing it, which needs no JVM.

use hunch_java::Java;
use hunch_java::syntax::Tree;
use hunch_language::{Anatomy, Rewriter, Sign, edited};
use hunch_system::Folders;

const BANK: &str = "class Bank {
  Bank(String owner) {}
  public boolean pay(int cents) { return cents > 0; }
  int getBalance() { return 0; }
}";

const GENERATED: &str = r#"@Test void test0() {
    Bank bank0 = new Bank("k#9Zq}");
    // Checks k#9Zq}
    boolean boolean0 = bank0.pay(2871);
    assertFalse(boolean0);
    assertEquals(2871, bank0.getBalance());
  }"#;

fn java() -> Java {
    Java::new(&Folders::from_env().unwrap())
}

fn dissect(test: &str) -> Anatomy {
    java().dissect(test, &java().declarations(BANK))
}

#[test]
fn a_generated_test_shows_its_call_its_vague_names_and_its_random_values() {
    let test = dissect(GENERATED);
    let call = test.focus.unwrap();
    assert_eq!((&*call.callee, call.statement, call.claim.as_deref()), ("pay", 1, Some("returns false")));
    assert_eq!(call.opening, "boolean pay(int cents) { return cents > 0; }");
    let locals: Vec<_> = test.locals.iter().map(|it| (it.is_vague, &*it.by_code, it.uses.len())).collect();
    assert_eq!(locals, [(true, "bank", 3), (true, "payResult", 2)]);
    let values: Vec<_> =
        test.random_values.iter().map(|it| (&*it.literal, &*it.passed_as.as_ref().unwrap().0)).collect();
    assert_eq!(values, [("\"k#9Zq}\"", "owner"), ("2871", "cents")]);
    assert!(test.signs.contains(&Sign::Denial) && !test.signs.contains(&Sign::True));
}

#[test]
fn a_person_keeps_their_values() {
    let test = dissect("@Test void pays() { Bank bank = new Bank(\"k#9Zq}\"); assertTrue(bank.pay(2871)); }");
    assert!(test.random_values.is_empty() && !test.locals[0].is_vague);
}

#[test]
fn new_values_reach_comments_and_expectations_but_cannot_end_a_comment() {
    let changed = java().with_values(GENERATED, &[("\"k#9Zq}\"", "\"Ada\""), ("2871", "40")]);
    assert_eq!(changed, GENERATED.replace("k#9Zq}", "Ada").replace("2871", "40"));
    let starred = java().with_values(GENERATED, &[("\"k#9Zq}\"", "\"a*/b\"")]);
    assert!(starred.contains("new Bank(\"a*/b\")") && starred.contains("// Checks k#9Zq}"));
    let followed = java().with_actual(GENERATED, "expected: <2871> but was: <0>").unwrap();
    assert_eq!(followed, GENERATED.replace("assertEquals(2871", "assertEquals(0"));
}

#[test]
fn a_heading_goes_above_a_persons_comment_and_only_at_the_start_of_a_line() {
    let headed = java().with_headings(GENERATED, &[(1, "Act".into())]).unwrap();
    assert_eq!(headed, GENERATED.replace("    // Checks", "\n    // Act\n    // Checks"));
    assert_eq!(java().with_headings("@Test void t() { a(); b(); }", &[(1, "Act".into())]), None);
}

#[test]
fn renaming_every_variable_of_a_jumbled_test_leaves_no_old_use_and_no_syntax_error() {
    let mut random = fastrand::Rng::with_seed(3);
    let statements = [
        "a.pay(b); // é",
        "assertEquals(b, a.getBalance());",
        "for (int i = 0; i < b; i++) { a.pay(i); }",
        "assertThrows(Error.class, () -> a.pay(-b));",
        "try { a.pay(b); fail(); } catch (Error e) { }",
        "Runnable run = a::getBalance;",
    ];
    for _ in 0..50 {
        let body: Vec<_> = (0..random.usize(1..6)).filter_map(|_| random.choice(statements)).collect();
        let text = format!("@Test void t() {{\nBank a = new Bank(\"ü\");\nint b = 1;\n{}\n}}", body.join("\n"));
        let uses = dissect(&text)
            .locals
            .into_iter()
            .flat_map(|local| local.uses.into_iter().map(move |used| (used, format!("{}Renamed", local.name))));
        let renamed = edited(&text, uses.collect());
        let taken = dissect(&renamed).taken;
        assert!(!taken.contains("a") && !taken.contains("b") && !Tree::parse(&renamed).root().has_error(), "{renamed}");
    }
}
