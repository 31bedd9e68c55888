//! The literals that a generator drew, and putting others in their place.

use super::assertions::{equation, is_assertion};
use super::declared::parameter_for;
use super::function::TestFunction;
use super::locals::is_numbered_type;
use crate::syntax::tree::{Node, Tree, expression, inside};
use hunch_language::{Declaration, RandomValue, edited};

const CONTAINERS: [&str; 7] =
    ["list", "tuple", "set", "dictionary", "pair", "unary_operator", "parenthesized_expression"];

fn is_random(literal: &Node) -> bool {
    match literal.kind() {
        "string" if literal.text().starts_with(['"', '\'']) => {
            inside(*literal).is_some_and(RandomValue::is_random_text)
        }
        "integer" | "float" => literal.text().split('.').next().is_some_and(RandomValue::is_random_number),
        _ => false,
    }
}

pub fn random_values(test: &TestFunction, tested: &[Declaration]) -> Vec<RandomValue> {
    let is_generated = test.locals().into_iter().any(is_numbered_type);
    let is_given = |literal: &Node| {
        let user =
            literal.ancestors().find(|it| is_assertion(*it) || it.kind() == "call" && !it.text().contains("approx("));
        user.is_none_or(|user| !is_assertion(user))
    };
    let value = |literal: Node| RandomValue {
        literal: literal.text().into(),
        is_text: literal.kind() == "string",
        passed_as: passed_as(literal, test, tested, 2),
    };
    test.body()
        .descendants()
        .into_iter()
        .filter(|it| is_generated && is_random(it))
        .filter(is_given)
        .map(value)
        .collect()
}

/// A generator gives each value a variable, and may put that in a list with a variable of its own.
fn passed_as(node: Node, test: &TestFunction, tested: &[Declaration], hops: usize) -> Option<(String, String)> {
    let whole = node.ancestors().take_while(|it| CONTAINERS.contains(&it.kind())).last().unwrap_or(node);
    if let Some((param, declaration)) = parameter_for(whole, tested) {
        return Some((param.clone(), declaration.heading.clone()));
    }
    let local =
        whole.parent().filter(|it| hops > 0 && it.field("right") == Some(whole) && it.kind() == "assignment")?;
    test.uses(local.part("left")).into_iter().find_map(|used| passed_as(used, test, tested, hops - 1))
}

pub fn with_values(text: &str, values: &[(&str, &str)]) -> String {
    let edit = |node: Node| {
        let (_, new) = values.iter().find(|(old, _)| *old == node.text())?;
        Some((node.range(), if node.kind() == "float" { format!("{new}.0") } else { new.to_string() }))
    };
    edited(text, TestFunction::new(text).body().descendants().into_iter().filter(is_random).filter_map(edit).collect())
}

/// `compared` are the two sides of a failed assertion. Nothing in Python says which of them was the expected one.
pub fn with_actual(text: &str, compared: (&str, &str)) -> Option<String> {
    let exact = |side: &str| side.split(" ± ").next().unwrap_or(side).trim().to_owned();
    let (one, other, test) = (exact(compared.0), exact(compared.1), TestFunction::new(text));
    let edit = |literal: Node| {
        let written = plain(literal.text())?;
        let (_, new) =
            [(&one, &other), (&other, &one)].into_iter().find(|(old, _)| plain(old).as_ref() == Some(&written))?;
        plain(new).map(|_| (literal.range(), new.clone()))
    };
    let edit = test.assertions().into_iter().filter_map(|it| equation(it)?.literal).find_map(edit)?;
    Some(edited(text, vec![edit]))
}

/// A number or a text, in one spelling. None for anything else, and for a value that pytest has cut short.
fn plain(literal: &str) -> Option<String> {
    if let Some(number) = literal.parse::<f64>().ok().filter(|it| it.is_finite()) {
        return Some(number.to_string());
    }
    let tree = Tree::parse(literal);
    let text = inside(expression(*tree.root().children().first()?)?)?;
    (!tree.root().has_error() && !text.contains("...")).then(|| format!("'{text}"))
}
