//! An entry's Cases, rewritten to call the student's code, whatever names it uses.

use crate::chunks::shape;
use hunch_case::{Action, Api, Case, Check, Class, Effect, Member, Param, Relation, Step, Subject, Type, Value};
use hunch_language::identifiers::split;

const MOST_WAYS: usize = 16;

/// Each way in which the student's code could stand in for the entry's. A Case that has no counterpart is left out.
pub fn ways(cases: &[&Case], api: &Api) -> Vec<Vec<Case>> {
    let mut ways: Vec<Vec<Case>> = Vec::new();
    let mut offer = |moved: &dyn Fn(&Case) -> Option<Case>| {
        let way: Vec<_> = cases.iter().filter_map(|case| moved(case)).collect();
        if way.len() * 2 > cases.len() && !ways.contains(&way) {
            ways.push(way);
        }
    };
    for class in api.targets() {
        for method in &class.methods {
            offer(&|case| single(case, class, method, false, api));
            offer(&|case| single(case, class, method, true, api));
        }
        for by_name in [true, false] {
            let pairs = paired(cases, class, by_name);
            offer(&|case| story(case, &pairs, api));
        }
        if let Some(program) = class.program.as_ref().filter(|program| !program.main.reads.is_empty()) {
            offer(&|case| typed(case, &program.main));
        }
    }
    ways.truncate(MOST_WAYS);
    ways
}

/// The Case as another solution of its problem would also meet it. None if it leans on more than its steps and values.
pub fn portable(case: &Case) -> Option<Case> {
    let is_computed = |value: &Value| value.any(&|value| value.computed().is_some());
    if !case.every.is_empty() || !case.files.is_empty() || case.values().iter().any(is_computed) {
        return None;
    }
    let mut case = case.clone();
    match &case.expect.check {
        // Whether bad input is refused says little about which problem it is.
        Check::Throws { .. } => return None,
        // Every program has its own capitals, spacing and labels.
        Check::PrintsAs { text, .. } => case.expect.check = Check::Prints { text: text.clone(), about: false },
        _ => {}
    }
    Some(case)
}

fn converted(value: &Value, ty: &Type, api: &Api) -> Option<Value> {
    let value = match (value, ty.unboxed()) {
        (Value::Char { text }, wanted) if wanted.is_text() => Value::text(text),
        (Value::Text { text }, Type::Char) => Value::Char { text: text.clone() },
        (Value::Text { text }, wanted) if wanted.element().is_some_and(|of| *of.unboxed() == Type::Char) => {
            Value::Items { items: text.chars().map(|letter| Value::Char { text: letter.into() }).collect() }
        }
        _ => value.clone(),
    };
    (value.fits(ty, api) && (!ty.is_open() || *ty == Type::Any)).then_some(value)
}

fn arguments(values: &[Value], member: &Member, api: &Api) -> Option<Vec<Value>> {
    let (given, rest) = member.params.split_at_checked(values.len())?;
    let each = values.iter().zip(given).map(|(value, param)| converted(value, &param.ty, api));
    each.chain(rest.iter().map(|param| param.is_optional().then_some(Value::Omitted))).collect()
}

/// The Case with its expectation fitted to what its last step now is.
fn expecting(mut case: Case, api: &Api) -> Option<Case> {
    let member = case.last().member()?.clone();
    let Check::Value { subject, select: None, relation: Relation::Is | Relation::About, value, .. } =
        &mut case.expect.check
    else {
        return matches!(case.expect.check, Check::Prints { .. })
            .then_some(case)
            .filter(|_| member.may(Effect::Prints));
    };
    // One solution changes its array where another returns a new one.
    let (seen, ty) = match (&member.returns, member.changes.first()) {
        (Type::Void, Some(&at)) if matches!(case.steps.last()?.action, Action::Call { .. }) => {
            (Subject::Argument(at), &member.params[at].ty)
        }
        // A program that counts or lists prints many an answer along the way.
        (Type::Void, _) if member.may(Effect::Prints) && matches!(value, Value::Number { .. }) => {
            (Subject::Printed, &Type::Double)
        }
        (Type::Void, _) if member.may(Effect::Prints) && matches!(value, Value::Text { .. } | Value::Bool { .. }) => {
            let text = Some(Value::text(value.plain())).filter(|text| !text.plain().trim().is_empty())?;
            case.expect.check = Check::Prints { text, about: false };
            return Some(case);
        }
        (returns, _) => (Subject::Result, returns),
    };
    (*subject, *value) = (seen, converted(value, ty, api)?);
    Some(case)
}

/// The values that a one-step Case gives to a call or types into a program.
fn inputs(case: &Case) -> Option<Vec<Value>> {
    match &case.steps[..] {
        [Step { action: Action::Call { args, .. }, .. }] => Some(args.clone()),
        [Step { action: Action::Run { .. }, .. }] => Some(case.typed.clone()),
        _ => None,
    }
}

fn single(case: &Case, class: &Class, method: &Member, reversed: bool, api: &Api) -> Option<Case> {
    let mut values = inputs(case).filter(|_| matches!(case.last(), Action::Call { .. }))?;
    if reversed {
        values.reverse();
    }
    // Textbooks pass an array's length beside it, as C must.
    if let (Some(Value::Items { items }), Some(length)) = (values.first(), method.params.get(1))
        && method.params.len() == values.len() + 1
        && matches!(length.ty, Type::Int | Type::Whole)
    {
        values.insert(1, Value::number(items.len()));
    }
    let mut steps = Vec::new();
    if !method.is_static {
        let made =
            class.constructors.iter().find(|made| made.params.iter().all(Param::is_optional) && class.can_be_made())?;
        let value = Value::New { constructor: Box::new(made.clone()), args: arguments(&[], made, api)? };
        steps.push(Action::Let { ty: made.returns.clone(), value }.into());
    }
    let args = arguments(&values, method, api)?;
    steps.push(Action::Call { on: (!method.is_static).then_some(0), method: method.clone(), args }.into());
    expecting(Case { steps, ..case.clone() }, api)
}

fn typed(case: &Case, main: &Member) -> Option<Case> {
    let values = inputs(case)?;
    let is_plain = |value: &Value| matches!(value, Value::Number { .. } | Value::Text { .. } | Value::Char { .. });
    let fits =
        matches!(case.last(), Action::Run { .. }) || values.len() == main.reads.len() && values.iter().all(is_plain);
    let steps = vec![Action::Run { main: main.clone(), args: Vec::new() }.into()];
    let mut moved =
        Case { steps, typed: values.iter().map(|value| Value::text(value.plain())).collect(), ..case.clone() };
    // Every program words its answer in its own way, but the number in it is the same.
    if let Check::Prints { text, .. } = &mut moved.expect.check {
        let plain = text.plain();
        let number =
            plain.split(|c: char| !c.is_ascii_digit() && !"-.".contains(c)).rfind(|part| part.parse::<f64>().is_ok());
        *text = Value::text(number.unwrap_or(&plain).trim_end_matches('.'));
    }
    expecting(moved, &Api::default()).filter(|_| fits)
}

/// A counterpart for each member of a class, among those of its shape: by shared words, or else in order.
fn paired<'a>(cases: &[&'a Case], class: &'a Class, by_name: bool) -> Vec<(&'a Member, &'a Member)> {
    let mut theirs: Vec<_> =
        cases.iter().flat_map(|case| &case.steps).filter_map(|step| step.action.member()).collect();
    theirs.sort_by_key(|member| member.line);
    theirs.dedup();
    let is_maker =
        |member: &Member| member.returns.name() == Some(&member.owner) && member.owner.ends_with(&member.name);
    let takes = |member: &Member| shape(&Member { returns: Type::Void, ..member.clone() });
    let mut options = Vec::new();
    for &old in &theirs {
        let pool = if is_maker(old) { &class.constructors } else { &class.methods };
        let acts = old.may(Effect::Mutates);
        let fits = |new: &&Member| {
            let could_be =
                new.accent().is_hinted && new.params.len() == old.params.len() && acts == new.may(Effect::Mutates);
            could_be || shape(new) == shape(old) || acts && new.may(Effect::Mutates) && takes(new) == takes(old)
        };
        for new in pool.iter().filter(fits).filter(|new| !new.is_static && (!new.hidden || class.hidden)) {
            let shared =
                split(&old.name).iter().filter(|word| *word != "get" && split(&new.name).contains(word)).count();
            options.push(((by_name && shared == 0, acts != new.may(Effect::Mutates), old.line, new.line), old, new));
        }
    }
    options.sort_by_key(|(order, ..)| *order);
    let mut pairs: Vec<(&Member, &Member)> = Vec::new();
    for (_, old, new) in options {
        if pairs.iter().all(|(a, b)| *a != old && *b != new) {
            pairs.push((old, new));
        }
    }
    pairs
}

fn story(case: &Case, pairs: &[(&Member, &Member)], api: &Api) -> Option<Case> {
    let counterpart = |old: &Member| pairs.iter().find(|(known, _)| *known == old).map(|(_, new)| (*new).clone());
    let made = |value: &Value| match value {
        Value::New { constructor, args } => {
            let constructor = counterpart(constructor)?;
            Some(Value::New { args: arguments(args, &constructor, api)?, constructor: Box::new(constructor) })
        }
        _ => None,
    };
    let mut moved = case.clone();
    for step in &mut moved.steps {
        step.action = match &step.action {
            Action::Let { value, .. } => made(value).map(|value| Action::Let { ty: value.own_type(), value })?,
            Action::Call { on: Some(on), method, args } => {
                let (method, args) = (counterpart(method)?, args.iter().map(|arg| made(arg).unwrap_or(arg.clone())));
                Action::Call { on: Some(*on), args: arguments(&args.collect::<Vec<_>>(), &method, api)?, method }
            }
            _ => return None,
        };
    }
    expecting(moved, api)
}
