//! Whether the model's statements test what the student said, and nothing else.
//! A wrong verdict is worse than a question, so whatever cannot be vouched for is refused.

use super::code::Code;
use super::tokens::Token::{self, Mark, Number, Text, Word};
use hunch_case::{Member, Value};

pub const ASSERTIONS: [&str; 10] = [
    "assertEquals",
    "assertNotEquals",
    "assertArrayEquals",
    "assertTrue",
    "assertFalse",
    "assertNull",
    "assertNotNull",
    "assertSame",
    "assertNotSame",
    "assertThrows",
];

/// Ways to skip an assertion, or to get a result from somewhere other than the student's code.
const FORBIDDEN: &str = "if else try catch return break continue switch while do assert System Random random Thread";
const DENIALS: &str = "not no never isnt doesnt dont wont cant cannot shouldnt false different differ differs neither";
const MORE: &str = "more bigger greater larger longer higher above exceeds";
const LESS: &str = "less smaller fewer shorter lower below cheaper";
const SAME: &str = "same equal equals";
const WORDS_FOR_NUMBERS: [(&str, f64); 12] = [
    ("even", 2.0),
    ("even", 0.0),
    ("odd", 2.0),
    ("odd", 0.0),
    ("odd", 1.0),
    ("twice", 2.0),
    ("double", 2.0),
    ("half", 2.0),
    ("positive", 0.0),
    ("negative", 0.0),
    ("divisible", 0.0),
    ("multiple", 0.0),
];

pub struct Judged {
    /// The belief names no values, so the model picked an example.
    pub chose_inputs: bool,
}

/// In order, since a repair that swaps two values has changed the claim.
pub fn literals(tokens: &[Token]) -> Vec<Token> {
    let changes_the_claim = |token: &&Token| is_literal(token) || is_denial(token);
    tokens.iter().filter(changes_the_claim).cloned().collect()
}

pub fn judge(tokens: &[Token], belief: &str, members: &[Member], values: &[Value]) -> Option<Judged> {
    let code = Code { tokens, members };
    let belief = belief.to_lowercase().replace(['\'', '’'], "");
    let says = |wanted: &str| belief.split(|c: char| !c.is_alphanumeric()).any(|word| word == wanted);
    let mut given = Vec::new();
    values.iter().for_each(|value| flatten(value, &mut given));
    let is_there = |value: &Token| {
        tokens.contains(value)
            || value.is("true") && code.has("assertTrue")
            || value.is("false") && code.has("assertFalse")
    };
    let denies =
        tokens.iter().enumerate().any(|(at, token)| is_denial(token) && !(says("odd") && code.follows_remainder(at)));
    let is_plain = !FORBIDDEN.split(' ').any(|word| code.has(word)) && !tokens.contains(&Mark('?'));
    let has_or = tokens.contains(&Mark('|'));
    if !(is_plain
        && (!has_or || says("or"))
        && denies == DENIALS.split(' ').any(says)
        && given.iter().all(is_there)
        && members.iter().all(|member| code.uses(member))
        && code.calls_only_the_students()
        && compares_as_said(&code, &given, &says)
        && (says("once") || says("again") || !code.compares_a_step_with_the_next())
        && code.uses_every_variable()
        && code.asserts_on_results())
    {
        return None;
    }

    let mut chose_inputs = false;
    for (at, literal) in tokens.iter().enumerate().filter(|(_, token)| is_literal(token)) {
        let is_said = match literal {
            Number(number) => WORDS_FOR_NUMBERS.iter().any(|(word, meant)| meant == number && says(word)),
            Word(word) => says(word),
            _ => false,
        };
        if given.contains(literal) || is_said || code.is_tolerance(at) {
            continue;
        }
        if !(values.is_empty() && code.is_input(at)) {
            return None;
        }
        chose_inputs = true;
    }
    Some(Judged { chose_inputs })
}

fn is_literal(token: &Token) -> bool {
    matches!(token, Number(_) | Text(_)) || ["true", "false", "null"].iter().any(|word| token.is(word))
}

fn is_denial(token: &Token) -> bool {
    *token == Mark('!')
        || matches!(token, Word(word) if ["false", "assertFalse"].contains(&&**word) || word.starts_with("assertNot"))
}

fn flatten(value: &Value, tokens: &mut Vec<Token>) {
    match value {
        Value::Number { .. } => tokens.extend(value.as_f64().map(Number)),
        Value::Text { text } | Value::Char { text } => tokens.push(Text(text.clone())),
        Value::Items { items: values } | Value::New { args: values, .. } => {
            values.iter().for_each(|value| flatten(value, tokens))
        }
        Value::Entries { entries } => {
            entries.iter().flat_map(|(key, value)| [key, value]).for_each(|value| flatten(value, tokens))
        }
        Value::Null | Value::Bool { .. } | Value::Constant { .. } => tokens.push(Word(value.to_string())),
        Value::Earlier { .. } | Value::Other { .. } | Value::Unknown => {}
    }
}

/// "More than" must not have become "less than", or "the same".
fn compares_as_said(code: &Code, given: &[Token], says: &dyn Fn(&str) -> bool) -> bool {
    let said = match (MORE.split(' ').any(says), LESS.split(' ').any(says)) {
        (true, false) => '>',
        (false, true) => '<',
        (true, true) => return false,
        (false, false) if SAME.split(' ').any(says) => '=',
        (false, false) => return true,
    };
    let comparisons = code.comparisons();
    !comparisons.is_empty()
        && comparisons.into_iter().all(|(left, how, right)| {
            let (left, right) = (code.expanded(left), code.expanded(right));
            let first_only_in = |side: &[&Token], other: &[&Token]| {
                given.iter().position(|value| side.contains(&value) && !other.contains(&value))
            };
            let is_turned = first_only_in(&right, &left)
                .is_some_and(|right_at| first_only_in(&left, &right).is_some_and(|left_at| right_at < left_at));
            if said == '=' || how == '=' { how == said } else { (how == said) != is_turned }
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn accepts(belief: &str, numbers: &[i32], body: &str) -> bool {
        let member = serde_json::from_value(json!({"owner": "M", "name": "f", "returns": {"kind": "int"}})).unwrap();
        let values: Vec<_> = numbers.iter().map(Value::number).collect();
        super::super::tokens::read(body).is_some_and(|(_, tokens)| judge(&tokens, belief, &[member], &values).is_some())
    }

    #[test]
    fn takes_tests_that_say_what_the_student_said() {
        assert!(accepts("f of 5 is above f of -4", &[5, -4], "int a = M.f(5); assertTrue(a > M.f(-4));"));
        assert!(accepts(
            "f is even from 2 to 9",
            &[2, 9],
            "for (int n = 2; n <= 9; n++) { assertTrue(M.f(n) % 2 == 0); }"
        ));
        assert!(accepts("f of 5 is above f of 4", &[5, 4], "assertTrue(M.f(4) < M.f(5));"));
        assert!(accepts("f of 5 is above f of 4", &[5, 4], "M m = new M(5); assertTrue(m.f() > new M(4).f());"));
        assert!(accepts("f 3 isn't f 4", &[3, 4], "assertNotEquals(M.f(3), M.f(4), 1e-9);"));
        assert!(accepts("f undoes itself", &[], "int n = 7; assertEquals(n, M.f(M.f(n)));"));
    }

    #[test]
    fn refuses_every_way_of_not_testing_the_belief() {
        for body in [
            "assertTrue(M.f(5) > M.f(3));",
            "assertTrue(M.f(5) > 0); // 4",
            "assertEquals(120, M.f(5)); assertEquals(24, M.f(4));",
            "int unused = 4; assertEquals(M.f(5), M.f(5));",
            "int a = M.f(5); int b = M.f(4); assertEquals(a, a); b++;",
            "M.f(5); M.f(4); assertTrue(5 > 4);",
            "boolean holds = M.f(5) > M.f(4);",
            "assertFalse(M.f(5) > M.f(4));",
            "assertTrue(M.f(5) < M.f(4));",
            "int a = M.f(4); int b = M.f(5); assertTrue(a > b);",
            "assertEquals(M.f(5), M.f(4));",
            "assertTrue(M.f(5) > M.f(4) || 5 > 4);",
            "if (M.f(5) > M.f(4)) assertTrue(M.f(5) > M.f(4));",
            "try { assertTrue(M.f(5) > M.f(4)); } catch (Error e) {}",
            "assertEquals(M.f(5), M.f(4), 1000);",
            "assertTrue(g(5) > g(4));",
            "assertTrue(Math.f(5) > new Other(4).f());",
            "int f = 5; assertTrue(f > 4);",
            "} void other() { assertTrue(M.f(5) > M.f(4));",
            "// \\u000a return;\nassertTrue(M.f(5) > M.f(4));",
        ] {
            assert!(!accepts("f of 5 is above f of 4", &[5, 4], body), "{body}");
        }
        assert!(!accepts("f twice gives 7 back", &[7], "int a = M.f(7); int b = M.f(a); assertEquals(a, b);"));
        assert!(!accepts("f undoes itself", &[], "int expected = 49; assertEquals(expected, M.f(7));"));
    }
}
