//! Realistic values in place of a generator's random ones.

use super::Proposer;
use crate::method::{TestMethod, arguments, callee, is_assertion};
use anyhow::Result;
use hunch_case::java::quote;
use hunch_syntax::Node;

const MOST_VALUES: usize = 3;

fn is_random(literal: Node) -> bool {
    let text = literal.text();
    match literal.kind() {
        "string_literal" if !text.starts_with("\"\"\"") => {
            let inside = text.trim_matches('"');
            let kind = |c: char| {
                if c.is_lowercase() {
                    0
                } else if c.is_uppercase() {
                    1
                } else if c.is_numeric() {
                    2
                } else {
                    3
                }
            };
            let kinds: Vec<_> = inside.chars().filter(|c| *c != ' ').map(kind).collect();
            let turns = kinds.windows(2).filter(|two| two[0] != two[1] && (two[0], two[1]) != (1, 0)).count();
            let has_oddity = inside.contains(|c: char| "`~^|{}<>#$&*;@%]!?".contains(c))
                || kinds.windows(2).any(|two| two == [0, 1]);
            kinds.len() >= 3 && has_oddity && turns * 5 >= kinds.len() * 2
        }
        "decimal_integer_literal" => text.parse::<u32>().is_ok_and(|number| {
            number > 200 && number % 5 != 0 && !(number + 1).is_power_of_two() && !number.is_power_of_two()
        }),
        _ => false,
    }
}

/// The call that it is an argument of, and its place there.
fn argument_of(node: Node<'_>) -> Option<(Node<'_>, usize)> {
    let argument = std::iter::successors(Some(node), |it| it.parent())
        .find(|it| it.parent().is_some_and(|parent| parent.kind() == "argument_list"))?;
    let call = argument.parent()?.parent()?;
    Some((call, arguments(call).iter().position(|it| *it == argument)?))
}

impl Proposer<'_, '_> {
    /// Only in a generated test, since a person chose their values for a reason. The model is shown the declaration
    /// that a value is for and not the old value, which it would copy.
    pub(super) fn data(&mut self, test: &TestMethod, with_numbers: bool) -> Result<Option<String>> {
        let is_generated = test.locals().iter().any(|local| super::variables::is_numbered_type(*local));
        let is_wanted =
            |node: &Node| is_generated && is_random(*node) && (with_numbers || node.kind() == "string_literal");
        let literals: Vec<_> = test.body().descendants().into_iter().filter(is_wanted).collect();
        let mut chosen: Vec<(&str, String, String)> = Vec::new();
        for literal in literals.iter().filter(|it| argument_of(**it).is_none_or(|(call, _)| !is_assertion(call))) {
            if chosen.iter().any(|(old, ..)| *old == literal.text()) || chosen.len() == MOST_VALUES {
                continue;
            }
            let declared = argument_of(*literal).and_then(|(call, at)| {
                let (mut params, text) = self.bench.declared(callee(call), arguments(call).len())?;
                Some((params.swap_remove(at), text.split('{').next()?.trim().replace("public ", "")))
            });
            let ((param, heading), is_text) =
                (declared.unwrap_or(("name".into(), String::new())), literal.kind() == "string_literal");
            let earlier =
                chosen.iter().filter(|(_, other, _)| *other == param).map(|(.., new)| format!("{param} = {new}\n"));
            let start = format!("{}{param} ={}", earlier.collect::<String>(), if is_text { " \"" } else { "" });
            let context = std::mem::replace(&mut self.asker.context, format!("{}: {heading}", self.bench.subject()));
            let new = self.asked("Realistic values.", &start, 8, |answer| {
                let text = answer
                    .split_once('"')
                    .map(|(text, _)| text)
                    .filter(|text| !text.is_empty() && !text.contains('\\'));
                let new = if is_text { quote(text?, '"', true) } else { answer.parse::<u16>().ok()?.to_string() };
                Some(new).filter(|new| {
                    !test.body().text().contains(new.as_str()) && chosen.iter().all(|(.., other)| other != new)
                })
            });
            self.asker.context = context;
            chosen.extend(new?.map(|new| (literal.text(), param, new)));
        }
        let replacement =
            |node: Node| match node.is_comment() {
                // A generator quotes the exception's message in a comment.
                true => Some(chosen.iter().fold(node.text().to_owned(), |text, (old, _, new)| {
                    match new.contains(['\\', '*']) {
                        true => text,
                        false => text.replace(old.trim_matches('"'), new.trim_matches('"')),
                    }
                })),
                false => chosen
                    .iter()
                    .find(|(old, ..)| *old == node.text() && literals.contains(&node))
                    .map(|(.., new)| new.clone()),
            };
        let edits = test.body().descendants().into_iter().filter_map(|node| Some((node.range(), replacement(node)?)));
        Ok((!chosen.is_empty()).then(|| test.edited(edits.collect())))
    }
}

/// The test with the literal that a failed `assertEquals` expected changed to what it got.
pub fn follow(test: &TestMethod, failure: &str) -> Option<String> {
    let (expected, actual) = failure.split_once("expected:")?.1.split_once("but was:")?;
    let inside = |text: &str| Some(text.trim().strip_prefix('<')?.strip_suffix('>')?.to_owned());
    let (expected, actual) = (inside(expected)?, inside(actual)?);
    let firsts = test
        .assertions()
        .into_iter()
        .filter(|it| it.part("name") == "assertEquals")
        .filter_map(|it| arguments(it).into_iter().next());
    let edit = |first: Node| {
        let written = first.text().trim_matches(['(', ')']);
        let number = written.trim_end_matches(['L', 'F', 'f']).parse::<f64>().ok();
        let new = match first.kind() {
            "string_literal" if written == quote(&expected, '"', true) => quote(&actual, '"', true),
            _ if number.is_some()
                && number == expected.parse().ok()
                && actual.parse::<f64>().is_ok_and(f64::is_finite) =>
            {
                format!("{actual}{}", written.trim_start_matches(|c: char| !c.is_alphabetic()))
            }
            _ => return None,
        };
        Some((first.range(), new))
    };
    firsts.into_iter().find_map(edit).map(|edit| test.edited(vec![edit]))
}
