//! What the model's statements do: which values flow into the student's code, and which into assertions.

use super::faithful::ASSERTIONS;
use super::tokens::Token::{self, Mark, Number, Word};
use hunch_case::{Member, simple_name};
use std::ops::Range;

pub struct Code<'a> {
    pub tokens: &'a [Token],
    pub members: &'a [Member],
}

impl Code<'_> {
    pub fn has(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.is(word))
    }

    /// Whether the member is used, and not just a variable named after it.
    pub fn uses(&self, member: &Member) -> bool {
        (0..self.tokens.len()).any(|at| {
            self.tokens[at].is(&member.name)
                && (self.tokens.get(at + 1) == Some(&Mark('(')) || self.tokens[..at].last() == Some(&Mark('.')))
        })
    }

    pub fn follows_remainder(&self, at: usize) -> bool {
        matches!(self.tokens[..at], [.., Mark('%'), Number(_)])
    }

    fn is_member(&self, token: &Token) -> bool {
        self.members.iter().any(|member| token.is(&member.name))
    }

    /// Java's own classes have a `reverse` and a `max` too, and a test of those says nothing of the student's.
    pub fn calls_only_the_students(&self) -> bool {
        let is_owner = |token: &Token| self.members.iter().any(|member| token.is(simple_name(&member.owner)));
        let is_object = |name: &Token| {
            let is_declared = self.tokens.windows(2).any(|pair| is_owner(&pair[0]) && pair[1] == *name);
            is_declared
                || self
                    .assignments()
                    .iter()
                    .any(|(own, value)| *own == name && self.tokens[value.clone()].iter().take(2).any(is_owner))
        };
        self.calls(|token| self.is_member(token)).into_iter().all(|call| match &self.tokens[..call] {
            [.., Mark(')'), Mark('.')] => (0..call).any(|made| {
                is_owner(&self.tokens[made]) && self.arguments(made).last().is_some_and(|last| last.end == call - 2)
            }),
            [.., receiver, Mark('.')] => is_owner(receiver) || is_object(receiver),
            // With no receiver it is a variable's name, or a compile error to repair.
            _ => true,
        })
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
    pub fn uses_every_variable(&self) -> bool {
        let assignments = self.assignments();
        let count = |name: &Token| self.tokens.iter().filter(|token| *token == name).count();
        assignments.iter().all(|(name, _)| count(name) > assignments.iter().filter(|(other, _)| other == name).count())
    }

    /// There is an assertion, and each one looks at something that came from, or went through, a member.
    pub fn asserts_on_results(&self) -> bool {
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
    pub fn is_tolerance(&self, at: usize) -> bool {
        let is_third = |&assertion: &usize| self.arguments(assertion).get(2) == Some(&(at..at + 1));
        matches!(self.tokens[at], Number(size) if (0.0..=0.001).contains(&size))
            && self.assertions().iter().any(is_third)
    }

    /// Whether the literal is passed to a member or a constructor, directly or in a variable.
    pub fn is_input(&self, at: usize) -> bool {
        let is_made = |at: &usize| {
            *at > 0
                && self.tokens[at - 1].is("new")
                && self.members.iter().any(|member| self.tokens[*at].is(simple_name(&member.owner)))
        };
        let calls = self.calls(|token| self.is_member(token)).into_iter().chain((0..self.tokens.len()).filter(is_made));
        let inputs: Vec<_> = calls.flat_map(|call| self.arguments(call)).flatten().collect();
        let is_passed = |name: &Token| inputs.iter().any(|&input| self.tokens[input] == *name);
        inputs.contains(&at) || self.assignments().iter().any(|(name, value)| value.contains(&at) && is_passed(name))
    }

    /// The tokens, followed by those of the value of each variable among them, and so on.
    pub fn expanded(&self, range: Range<usize>) -> Vec<&Token> {
        let mut tokens: Vec<_> = self.tokens[range].iter().collect();
        for (name, value) in self.assignments().into_iter().rev() {
            if tokens.contains(&name) {
                tokens.extend(&self.tokens[value]);
            }
        }
        tokens
    }

    /// The two sides of each assertion that compares, and `<`, `>` or `=` for how.
    pub fn comparisons(&self) -> Vec<(Range<usize>, char, Range<usize>)> {
        let compared = |assertion: usize| match &self.arguments(assertion)[..] {
            [left, right, ..] => Some((left.clone(), '=', right.clone())),
            [only] => only.clone().find_map(|at| match &self.tokens[at..] {
                [Mark(how @ ('<' | '>' | '=')), ..] => Some((only.start..at, *how, at + 1..only.end)),
                [Word(name), ..] if name == "equals" => Some((only.start..at, '=', at + 1..only.end)),
                _ => None,
            }),
            [] => None,
        };
        self.assertions().into_iter().filter_map(compared).collect()
    }

    /// Whether one side is a result that the other was then made from, as in `first` and `f(first)`.
    pub fn compares_a_step_with_the_next(&self) -> bool {
        let feeds = |early: &Range<usize>, late: &Range<usize>| {
            let is_result = self.expanded(early.clone()).into_iter().any(|token| self.is_member(token));
            is_result && early.len() == 1 && self.expanded(late.clone()).contains(&&self.tokens[early.start])
        };
        self.comparisons().iter().any(|(left, _, right)| feeds(left, right) || feeds(right, left))
    }
}
