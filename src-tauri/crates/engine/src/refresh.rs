//! Brings a stored Case up to date with code that has been edited since.

use hunch_case::{Action, Api, Case, Class, Member, Value, simple_name};
use serde_json::Value as Json;

/// Each member becomes today's one of that name and those parameter types, if there still is one.
pub fn members(case: &mut Case, api: &Api) {
    for step in &mut case.steps {
        match &mut step.action {
            Action::Let { value, .. } => constructors(value, api),
            Action::Call { method, args, .. } => {
                member(method, api);
                args.iter_mut().for_each(|arg| constructors(arg, api));
            }
            Action::Field { field, .. } => member(field, api),
            Action::Run { main, .. } => {
                if let Some(program) = api.class(&main.owner).and_then(|class| class.program.as_ref()) {
                    *main = program.main.clone();
                }
            }
        }
    }
}

/// A member that the code no longer has. The compiler cannot tell of one that a test reaches by its name in a string.
pub fn missing<'a>(case: &'a Case, api: &Api) -> Option<&'a Member> {
    let is_gone = |old: &&Member| match api.class(&old.owner) {
        Some(class) => !all(class).any(|new| new.name == old.name && new.params.len() == old.params.len()),
        None => old.hidden || old.name == "main",
    };
    let by_name =
        |action: &&Action| matches!(action, Action::Run { .. }) || action.member().is_some_and(|member| member.hidden);
    case.steps.iter().map(|step| &step.action).filter(by_name).filter_map(Action::member).find(is_gone)
}

pub fn all(class: &Class) -> impl Iterator<Item = &Member> {
    let main = class.program.iter().map(|program| &program.main);
    class.methods.iter().chain(&class.constructors).chain(&class.fields).chain(main)
}

fn constructors(value: &mut Value, api: &Api) {
    if let Value::New { constructor, args } = value {
        member(constructor, api);
        args.iter_mut().for_each(|arg| constructors(arg, api));
    }
}

fn member(old: &mut Member, api: &Api) {
    let Some(class) = api.class(&old.owner) else { return };
    let is_same = |new: &&Member| {
        new.name == old.name
            && new.is_static == old.is_static
            && new.params.iter().map(|param| &param.ty).eq(old.params.iter().map(|param| &param.ty))
            // Widening `int` to `long` is a common fix, and the belief still means the same.
            && (new.returns == old.returns || new.returns.is_number() && old.returns.is_number())
    };
    if let Some(new) = all(class).find(is_same) {
        *old = new.clone();
    }
}

/// The Case with class `from` called `to` wherever a type or a member names it.
pub fn class_renamed(case: &Case, from: &str, to: &str) -> Option<Case> {
    let mut json = serde_json::to_value(case).ok()?;
    rename(&mut json, from, to);
    serde_json::from_value(json).ok()
}

fn rename(json: &mut Json, from: &str, to: &str) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(|item| rename(item, from, to)),
        Json::Object(fields) => {
            for (key, field) in fields {
                let name = field.as_str().filter(|_| key == "owner" || key == "name").unwrap_or_default();
                match name.strip_prefix(from) {
                    Some(rest) if rest.is_empty() || rest.starts_with('.') => *field = format!("{to}{rest}").into(),
                    _ if name == simple_name(from) => *field = simple_name(to).into(),
                    _ => rename(field, from, to),
                }
            }
        }
        _ => {}
    }
}
