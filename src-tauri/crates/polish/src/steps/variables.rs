//! Names that tell what a variable holds.

use super::{Proposer, is_identifier};
use crate::method::{TestMethod, arguments, callee};
use anyhow::Result;
use hunch_case::java::unused;
use hunch_syntax::{Node, split};

/// A name that spells out a value often gets it wrong.
const NUMBERS: &str = "one two three four five six seven eight nine ten twenty thirty forty fifty hundred";
const MOST_ASKED: usize = 4;

fn type_of(local: Node<'_>) -> &str {
    let written = local.parent().map_or("", |declaration| declaration.part("type"));
    written.split('<').next().and_then(|name| name.rsplit('.').next()).unwrap_or_default()
}

/// `int0`, `stringArray1`.
pub fn is_numbered_type(local: Node) -> bool {
    let (name, class) = (local.part("name").to_lowercase(), type_of(local).replace("[]", "array").to_lowercase());
    name.ends_with(char::is_numeric) && name.trim_end_matches(char::is_numeric).replace('_', "").ends_with(&class)
}

fn says_nothing(local: &Node) -> bool {
    let stem = local.part("name").trim_end_matches(char::is_numeric);
    let is_counter = local.parent().and_then(Node::parent).is_some_and(|it| it.kind() == "for_statement");
    !is_counter
        && (is_numbered_type(*local)
            || stem.len() == 1 && !"xyz".contains(stem)
            || ["var", "tmp", "obj", "val"].contains(&stem))
}

pub fn camel(words: &[String]) -> String {
    let capital = |word: &String| {
        word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>()
    };
    words.iter().take(1).cloned().chain(words.iter().skip(1).map(capital)).collect()
}

impl Proposer<'_, '_> {
    /// What the code itself calls it, and whether that is beyond doubt.
    fn by_code(&self, test: &TestMethod, local: Node) -> (String, bool) {
        let (value, class) = (local.field("value"), type_of(local));
        let is_alone = test.locals().iter().filter(|other| type_of(**other) == class).count() == 1;
        let is_plain = !class.starts_with(char::is_uppercase)
            || class.ends_with("[]")
            || ["String", "Integer", "Object", "Double", "List", "Set", "Map", "Collection"].contains(&class);
        let param = test.uses(local).into_iter().find_map(|used| {
            let call = used.parent().filter(|list| list.kind() == "argument_list")?.parent()?;
            let at = arguments(call).iter().position(|it| *it == used)?;
            Some(self.bench.declared(callee(call), arguments(call).len())?.0.swap_remove(at))
                .filter(|name| name.len() > 2)
        });
        let called = value.filter(|it| it.kind() == "method_invocation").map(|call| split(callee(call)));
        match (called, param) {
            _ if is_alone && !is_plain => (camel(&split(class)), true),
            (Some(words), _) if words.len() > 1 && words[0] == "get" => (camel(&words[1..]), true),
            (None, Some(param)) => (param, true),
            (Some(words), _) => (camel(&[words, vec!["result".into()]].concat()), false),
            (None, None) => (camel(&split(&class.replace("[]", "Values"))), false),
        }
    }

    pub(super) fn variables(&mut self, test: &TestMethod) -> Result<Option<String>> {
        let (mut said, mut edits, mut given) = (String::new(), Vec::new(), Vec::<String>::new());
        for local in test.locals().into_iter().filter(says_nothing) {
            let (old, (by_code, is_sure)) = (local.part("name"), self.by_code(test, local));
            let is_free = |name: &String| !test.has_word(name) && !given.contains(name) && unused(name, &[]) == *name;
            let (start, mut name) = (format!("{said}Rename {old} to"), None);
            if !(is_sure && is_free(&by_code)) && said.lines().count() < MOST_ASKED {
                let tells = |name: &String| {
                    is_identifier(name)
                        && !split(name).iter().any(|word| NUMBERS.split(' ').any(|it| it == word))
                        && name.len() > 2
                        && !name.ends_with(char::is_numeric)
                        && !type_of(local).replace("[]", "Array").eq_ignore_ascii_case(name)
                        && !super::EXAMPLE_WORDS.iter().any(|word| name.to_lowercase().contains(word))
                };
                name = self.asked("Better camelCase variable names.", &start, 6, |answer| {
                    Some(answer.trim_end_matches('.').to_owned()).filter(tells).filter(is_free)
                })?;
            }
            let was_asked = name.is_some();
            let ordinal = ["", "other ", "third ", "fourth ", "fifth "]
                .into_iter()
                .map(|word| camel(&split(&format!("{word}{by_code}"))));
            let Some(name) = name.or_else(|| ordinal.into_iter().find(is_free)) else { continue };
            if was_asked {
                said = format!("{start} {name}\n");
            }
            edits.extend(test.uses(local).into_iter().map(|used| (used.range(), name.clone())));
            given.push(name);
        }
        Ok((!edits.is_empty()).then(|| test.edited(edits)))
    }
}
