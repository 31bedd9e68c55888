//! Whether the model's statements test what the student said, and nothing else.
//! A wrong verdict is worse than a question, so whatever cannot be vouched for is refused.

use super::tokens::Token::{self, Mark, Number, Text, Word};
use hunch_case::{Member, Value};
use std::ops::Range;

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
        && members.iter().all(|member| code.has(&member.name))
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

struct Code<'a> {
    tokens: &'a [Token],
    members: &'a [Member],
}

impl Code<'_> {
    fn has(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.is(word))
    }

    fn follows_remainder(&self, at: usize) -> bool {
        matches!(self.tokens[..at], [.., Mark('%'), Number(_)])
    }

    fn is_member(&self, token: &Token) -> bool {
        self.members.iter().any(|member| token.is(&member.name))
    }

    /// Where each argument is, if the word at `name` is called.
    fn arguments(&self, name: usize) -> Vec<Range<usize>> {
        let (mut arguments, mut start, mut depth) = (Vec::new(), name + 2, 0);
        if self.tokens.get(name + 1) != Some(&Mark('(')) {
            return arguments;
        }
        for (at, token) in self.tokens.iter().enumerate().skip(start) {
            match token {
                Mark(end @ (',' | ')')) if depth == 0 => {
                    arguments.push(start..at);
                    start = at + 1;
                    if *end == ')' {
                        break;
                    }
                }
                Mark('(' | '[' | '{') => depth += 1,
                Mark(')' | ']' | '}') => depth -= 1,
                _ => {}
            }
        }
        arguments
    }

    fn calls(&self, is_wanted: impl Fn(&Token) -> bool) -> Vec<usize> {
        (0..self.tokens.len()).filter(|&at| is_wanted(&self.tokens[at])).collect()
    }

    fn assertions(&self) -> Vec<usize> {
        self.calls(|token| ASSERTIONS.iter().any(|name| token.is(name)))
    }

    /// Each variable that is given a value, and where that value is written.
    fn assignments(&self) -> Vec<(&Token, Range<usize>)> {
        let assigned = |at: usize| match &self.tokens[at..] {
            [Word(_), Mark('='), Mark('='), ..] => None,
            [name @ Word(_), Mark('=' | ':'), rest @ ..]
            | [name @ Word(_), Mark('+' | '-' | '*'), Mark('='), rest @ ..] => {
                let start = self.tokens.len() - rest.len();
                Some((name, start..start + rest.iter().position(|token| *token == Mark(';')).unwrap_or(rest.len())))
            }
            _ => None,
        };
        (0..self.tokens.len()).filter_map(assigned).collect()
    }

    /// Otherwise a student's value could be written down and then ignored.
    fn uses_every_variable(&self) -> bool {
        let assignments = self.assignments();
        let count = |name: &Token| self.tokens.iter().filter(|token| *token == name).count();
        assignments.iter().all(|(name, _)| count(name) > assignments.iter().filter(|(other, _)| other == name).count())
    }

    /// There is an assertion, and each one looks at something that came from, or went through, a member.
    fn asserts_on_results(&self) -> bool {
        let assignments = self.assignments();
        let is_variable = |token: &&Token| assignments.iter().any(|(name, _)| name == token);
        let mut results: Vec<&Token> = Vec::new();
        for call in self.calls(|token| self.is_member(token)) {
            let changes = |member: &Member| self.tokens[call].is(&member.name) && !member.changes.is_empty();
            if self.members.iter().any(changes) {
                results
                    .extend(self.arguments(call).into_iter().flat_map(|range| &self.tokens[range]).filter(is_variable));
            }
            if let [.., receiver, Mark('.')] = &self.tokens[..call] {
                results.extend(Some(receiver).filter(is_variable));
            }
        }
        for (name, value) in &assignments {
            if self.tokens[value.clone()].iter().any(|token| self.is_member(token) || results.contains(&token)) {
                results.push(name);
            }
        }
        let is_real = |&assertion: &usize| {
            let sides: Vec<_> = self.arguments(assertion).into_iter().map(|range| &self.tokens[range]).collect();
            let is_trivial = matches!(sides[..], [left, right, ..] if left == right && !left.iter().any(|token| self.is_member(token)));
            !is_trivial
                && sides
                    .iter()
                    .take(2)
                    .copied()
                    .flatten()
                    .any(|token| self.is_member(token) || results.contains(&token))
        };
        let assertions = self.assertions();
        !assertions.is_empty() && assertions.iter().all(is_real)
    }

    /// Small enough to forgive only the error of binary fractions.
    fn is_tolerance(&self, at: usize) -> bool {
        let is_third = |&assertion: &usize| self.arguments(assertion).get(2) == Some(&(at..at + 1));
        matches!(self.tokens[at], Number(size) if (0.0..=0.001).contains(&size))
            && self.assertions().iter().any(is_third)
    }

    /// Whether the literal is passed to a member or a constructor, directly or in a variable.
    fn is_input(&self, at: usize) -> bool {
        let is_made = |at: &usize| {
            *at > 0
                && self.tokens[at - 1].is("new")
                && self.members.iter().any(|member| self.tokens[*at].is(hunch_case::simple_name(&member.owner)))
        };
        let calls = self.calls(|token| self.is_member(token)).into_iter().chain((0..self.tokens.len()).filter(is_made));
        let inputs: Vec<_> = calls.flat_map(|call| self.arguments(call)).flatten().collect();
        let is_passed = |name: &Token| inputs.iter().any(|&input| self.tokens[input] == *name);
        inputs.contains(&at) || self.assignments().iter().any(|(name, value)| value.contains(&at) && is_passed(name))
    }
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
            "assertTrue(M.f(5) > M.f(4) || 5 > 4);",
            "if (M.f(5) > M.f(4)) assertTrue(M.f(5) > M.f(4));",
            "try { assertTrue(M.f(5) > M.f(4)); } catch (Error e) {}",
            "assertEquals(M.f(5), M.f(4), 1000);",
            "assertTrue(g(5) > g(4));",
            "} void other() { assertTrue(M.f(5) > M.f(4));",
            "// \\u000a return;\nassertTrue(M.f(5) > M.f(4));",
        ] {
            assert!(!accepts("f of 5 is above f of 4", &[5, 4], body), "{body}");
        }
        assert!(!accepts("f undoes itself", &[], "int expected = 49; assertEquals(expected, M.f(7));"));
    }
}
