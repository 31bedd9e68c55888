//! The inputs of a Case, each under the name of the place that it goes to.

use super::dialogue::{Dialogue, is_number};
use hunch_case::{Action, Case, Member, Type, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub key: String,
    /// The words that the code has for it.
    pub name: String,
    pub ty: Type,
}

impl Place {
    pub fn of(member: &Member, param: usize) -> Place {
        let param = &member.params[param];
        Place {
            key: format!("{}({})", member.name, param.name),
            name: param.name.clone(),
            ty: param.ty.unboxed().clone(),
        }
    }
}

type Visitor<'a> = &'a mut dyn FnMut(&Place, &mut Value);

pub fn inputs(case: &Case, dialogue: &Dialogue) -> Vec<(Place, Value)> {
    let mut found = Vec::new();
    visit(&mut case.clone(), dialogue, &mut |place, value| found.push((place.clone(), value.clone())));
    found
}

/// In a typed line such as "add 5", each word is an input.
pub fn visit(case: &mut Case, dialogue: &Dialogue, see: Visitor) {
    let typed: Vec<_> = case.typed.iter().map(Value::plain).collect();
    let reads = case.last().member().map(|main| main.reads.clone()).unwrap_or_default();
    for (at, role) in dialogue.roles(&typed).into_iter().enumerate() {
        let Some(role) = role else { continue };
        let has_numbers = typed[at].split(' ').any(is_number);
        let words: Vec<_> = if has_numbers { typed[at].split(' ').collect() } else { vec![&typed[at]] };
        let command = if words.len() > 1 && !is_number(words[0]) { words[0] } else { "" };
        let read = if role.starts_with("line") {
            reads.get(at)
        } else {
            reads.iter().find(|read| read.repeats && !read.choice)
        };
        let name = read.map(|read| format!("{} {}", read.variable, read.prompt)).unwrap_or_default();
        let word = |(place, word): (usize, &&str)| {
            let (ty, mut value) =
                if is_number(word) { (Type::Double, Value::number(word)) } else { (Type::String, Value::text(*word)) };
            if place > 0 || command.is_empty() {
                see(&Place { key: format!("{role} {command} {place} {ty}"), name: name.clone(), ty }, &mut value);
            }
            value.plain()
        };
        case.typed[at] = Value::text(words.iter().enumerate().map(word).collect::<Vec<_>>().join(" "));
    }
    for step in &mut case.steps {
        match &mut step.action {
            Action::Call { method, args, .. } => arguments(method, args, see),
            Action::Let { value: Value::New { constructor, args }, .. } => arguments(constructor, args, see),
            _ => {}
        }
    }
}

fn arguments(member: &Member, args: &mut [Value], see: Visitor) {
    for (at, value) in args.iter_mut().enumerate().take(member.params.len()) {
        match value {
            Value::New { constructor, args } => arguments(constructor, args, see),
            Value::Earlier { .. } | Value::Computed { .. } | Value::Omitted => {}
            _ => see(&Place::of(member, at), value),
        }
    }
}

/// The value itself, or the items of a list of any depth.
pub fn leaves(value: &Value) -> Vec<&Value> {
    match value {
        Value::Items { items } | Value::Collection { items, .. } => items.iter().flat_map(leaves).collect(),
        Value::Entries { entries } => entries.iter().flat_map(|(key, value)| [key, value]).flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}
