//! Taking a test apart and editing it, which needs no interpreter.

use crate::syntax::python;
use hunch_language::{Anatomy, Rewriter, Sign, edited};
use hunch_python::syntax::tree::Tree;

const BANK: &str = "class Bank:
    def __init__(self, owner): ...
    def pay(self, cents):
        'Pays.'
        return cents > 0";

const GENERATED: &str = "def test_case_0():
    str_0 = 'k#9Zq}'
    bank_0 = module_0.Bank(str_0)
    assert bank_0.balance == 0
    int_0 = -2871
    # Pays
    bool_0 = bank_0.pay(cents=int_0)
    assert bool_0 is False
    assert bank_0.owed == 2871";

fn dissect(test: &str) -> Anatomy {
    python().dissect(test, &python().declarations(BANK))
}

#[test]
fn a_generated_test_shows_its_call_its_vague_names_and_its_random_values() {
    let test = dissect(GENERATED);
    let call = test.focus.unwrap();
    assert_eq!((&*call.callee, call.statement, call.claim.as_deref()), ("pay", 4, Some("returns false")));
    assert_eq!(call.opening, "def pay(self, cents): return cents > 0");
    let locals: Vec<_> = test.locals.iter().map(|it| (it.is_vague, &*it.by_code, it.uses.len())).collect();
    assert_eq!(locals, [(true, "owner", 2), (true, "bank", 4), (true, "cents", 2), (true, "pay_result", 2)]);
    let values = test.random_values.iter().map(|it| (&*it.literal, &*it.passed_as.as_ref().unwrap().0));
    assert_eq!(Vec::from_iter(values), [("'k#9Zq}'", "owner"), ("2871", "cents")]);
    assert!(test.signs.contains(&Sign::Denial) && !test.signs.contains(&Sign::True));
}

#[test]
fn a_decorated_unittest_method_keeps_its_values_and_shows_what_it_awaits() {
    let text = "@skipIf(False, 'é')\n    def test_1(self):\n        b = Bank('k#9Zq}')\n        \
        with self.assertRaises(bank.Broke):\n            b.pay(2871)";
    let test = dissect(text);
    assert_eq!((&text[test.name_at], test.throws.as_deref()), ("test_1", Some("Broke")));
    assert!(test.random_values.is_empty() && test.locals[0].is_vague && test.focus.unwrap().callee == "pay");
}

#[test]
fn values_expectations_and_headings_are_edited_in_place() {
    let changed = python().with_values(GENERATED, &[("'k#9Zq}'", "\"Ada\""), ("2871", "40")]);
    assert_eq!(changed, GENERATED.replace("'k#9Zq}'", "\"Ada\"").replace("2871", "40"));
    let followed = python().with_actual(GENERATED, "assert 7 == 2871").unwrap();
    assert_eq!(followed, GENERATED.replace("== 2871", "== 7"));
    let headed = python().with_headings(GENERATED, &[(4, "Act".into())]).unwrap();
    assert_eq!(headed, GENERATED.replace("    # Pays", "\n    # Act\n    # Pays"));
    assert_eq!(python().with_headings("def test_a(): a(); b()", &[(1, "Act".into())]), None);
}

#[test]
fn renaming_every_variable_of_a_jumbled_test_leaves_no_old_use_and_spares_attributes_and_keywords() {
    let mut random = fastrand::Rng::with_seed(3);
    let statements = ["a.pay(b=b)  # é", "assert f'{b}' == a.b", "[a.pay(i) for i in range(b)]", "f(lambda: -b)"];
    for _ in 0..50 {
        let body: Vec<_> = (0..random.usize(1..6)).filter_map(|_| random.choice(statements)).collect();
        let text = format!("def test_t():\n  a = Bank('ü')\n  b = 1\n  {}", body.join("\n  "));
        let uses = dissect(&text).locals.into_iter().flat_map(|it| it.uses).map(|used| (used, "renamed".into()));
        let renamed = edited(&text, uses.collect());
        let taken = dissect(&renamed).taken;
        assert!(!taken.contains("a") && !taken.contains("b") && !Tree::parse(&renamed).root().has_error(), "{renamed}");
        assert!(!renamed.contains(".renamed") && !renamed.contains("renamed="), "{renamed}");
    }
}
