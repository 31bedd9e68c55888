//! Brings a stored Case up to date with code that has been edited since.

use hunch_case::{Action, Api, Case, Class, Member, Param, Passing, simple_name};
use serde_json::Value as Json;

/// Each member becomes today's one of that name and those parameter types, if there still is one.
pub fn members(case: &mut Case, api: &Api) {
    for step in &mut case.steps {
        match &mut step.action {
            Action::Let { .. } => {}
            Action::Call { method, .. } => member(method, api),
            Action::Field { field, .. } => member(field, api),
            Action::Run { main, .. } => {
                if let Some(program) = api.class(&main.owner).and_then(|class| class.program.as_ref()) {
                    *main = program.main.clone();
                }
            }
        }
    }
    for value in case.values_mut() {
        value.walk_mut(&mut |value| value.member_mut().into_iter().for_each(|old| member(old, api)));
    }
}

/// A member that the code no longer has. The compiler cannot tell of one that a test reaches by its name in a string.
/// Where types are only hints, it cannot tell of any.
pub fn missing(case: &Case, api: &Api) -> Option<Member> {
    if api.accent().is_hinted {
        return case.members().into_iter().find(|old| !can_still_be_called(old, api));
    }
    let is_gone = |old: &Member| match api.class(&old.owner) {
        Some(class) => !all(class).any(|new| new.name == old.name && new.params.len() == old.params.len()),
        None => old.hidden || old.name == "main",
    };
    let is_run = |member: &Member| {
        case.steps.iter().any(|step| matches!(&step.action, Action::Run { main, .. } if main == member))
    };
    case.members().into_iter().filter(|member| member.hidden || is_run(member)).find(is_gone)
}

fn can_still_be_called(old: &Member, api: &Api) -> bool {
    let Some(class) = api.class(&old.owner) else {
        // What has no line and no module of the student's is the library's.
        return old.line == 0 && old.owner.rsplit_once('.').is_none_or(|(module, _)| api.class(module).is_none());
    };
    let takes_as_many = |new: &Member| {
        let added = new.params.get(old.params.len()..).is_some_and(|added| added.iter().all(Param::is_optional));
        added || new.params.iter().any(|param| param.passing == Passing::Spread)
    };
    let is_universal = [&api.accent().equality, &api.accent().as_text].iter().any(|name| **name == old.name);
    is_universal || all(class).any(|new| new.name == old.name && takes_as_many(new))
}

pub fn all(class: &Class) -> impl Iterator<Item = &Member> {
    let main = class.program.iter().map(|program| &program.main);
    class.methods.iter().chain(&class.constructors).chain(&class.fields).chain(main)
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
    // A hint can change with any edit to the body.
    let is_namesake = |new: &&Member| {
        api.accent().is_hinted
            && (&new.name, new.is_static, new.params.len()) == (&old.name, old.is_static, old.params.len())
    };
    if let Some(new) = all(class).find(is_same).or_else(|| all(class).find(is_namesake)) {
        *old = new.clone();
    }
}

/// The Case with class `from` called `to` wherever a type, a member or an expected exception names it.
pub fn class_renamed(case: &Case, from: &str, to: &str) -> Option<Case> {
    let mut json = serde_json::to_value(case).ok()?;
    rename(&mut json, from, to);
    serde_json::from_value(json).ok()
}

/// A constant, a parameter or a variable may be spelt like the class, and keeps its name.
fn rename(json: &mut Json, from: &str, to: &str) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(|item| rename(item, from, to)),
        Json::Object(fields) => {
            let has = |key: &str, text: &str| fields.get(key).and_then(Json::as_str) == Some(text);
            let is_type = has("kind", "class") || has("kind", "enum");
            if has("owner", from) && has("name", simple_name(from)) {
                fields.insert("name".into(), simple_name(to).into());
            }
            for (key, field) in fields {
                let names_a_class = key == "owner" || key == "exception" || key == "name" && is_type;
                match field.as_str().filter(|_| names_a_class).and_then(|name| name.strip_prefix(from)) {
                    Some(rest) if rest.is_empty() || rest.starts_with('.') => *field = format!("{to}{rest}").into(),
                    _ => rename(field, from, to),
                }
            }
        }
        _ => {}
    }
}
