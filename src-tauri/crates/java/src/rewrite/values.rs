//! The literals that a generator drew, and putting others in their place.

use super::declared::declared;
use super::locals::is_numbered_type;
use super::method::{TestMethod, arguments, is_assertion};
use crate::syntax::Node;
use hunch_case::text::quote;
use hunch_language::{Declaration, RandomValue};

fn is_random(literal: Node) -> bool {
    let text = literal.text();
    match literal.kind() {
        "string_literal" if !text.starts_with("\"\"\"") => RandomValue::is_random_text(text.trim_matches('"')),
        "decimal_integer_literal" => RandomValue::is_random_number(text),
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

pub fn random_values(test: &TestMethod, tested: &[Declaration]) -> Vec<RandomValue> {
    let is_generated = test.locals().into_iter().any(is_numbered_type);
    let is_given = |literal: &Node| argument_of(*literal).is_none_or(|(call, _)| !is_assertion(call));
    let value = |literal: Node| RandomValue {
        literal: literal.text().into(),
        is_text: literal.kind() == "string_literal",
        passed_as: argument_of(literal)
            .and_then(|(call, at)| declared(call, tested).map(|it| (it.params[at].clone(), it.heading.clone()))),
    };
    let literals = test.body().descendants().into_iter().filter(|node| is_generated && is_random(*node));
    literals.filter(is_given).map(value).collect()
}

pub fn with_values(test: &TestMethod, values: &[(&str, &str)]) -> String {
    // A generator quotes the exception's message in a comment, which a backslash or a star could end.
    let in_comment = |comment: &str| {
        let harmless = values.iter().filter(|(_, new)| !new.contains(['\\', '*']));
        harmless.fold(comment.to_owned(), |text, (old, new)| text.replace(old.trim_matches('"'), new.trim_matches('"')))
    };
    let replacement = |node: Node| match node.is_comment() {
        true => Some(in_comment(node.text())),
        false => values.iter().find(|(old, _)| *old == node.text() && is_random(node)).map(|(_, new)| new.to_string()),
    };
    let edits = test.body().descendants().into_iter().filter_map(|node| Some((node.range(), replacement(node)?)));
    test.edited(edits.collect())
}

pub fn with_actual(test: &TestMethod, failure: &str) -> Option<String> {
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
