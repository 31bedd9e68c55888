//! The rules and the model know overloads, but no defaults. So a member with parameters that may be left out
//! is shown to them once for each usual way to call it.

use hunch_case::{Action, Api, Case, Check, Class, Computed, Member, Param, Passing, Subject, Type, Value};

/// Every way that leaves out the last few, or gives just one.
pub fn as_overloads(api: &Api) -> Api {
    replaced(api, |member| {
        let optional: Vec<_> = member.params.iter().filter(|param| param.is_optional()).collect();
        let starts = (0..=optional.len()).map(|count| &optional[..count]);
        starts.chain(optional.chunks(1).skip(1)).map(|given| with(member, given)).collect()
    })
}

/// The shortest way and the longest, with types under the names that the model was tuned on.
pub fn for_listing(api: &Api) -> Api {
    if !api.accent().is_hinted {
        return api.clone();
    }
    replaced(api, |member| {
        let mut ways = vec![with(member, &[]), with(member, &member.params.iter().collect::<Vec<_>>())];
        ways.dedup();
        for way in &mut ways {
            way.params.iter_mut().map(|it| &mut it.ty).chain([&mut way.returns]).for_each(|ty| *ty = familiar(ty));
        }
        ways
    })
}

fn familiar(ty: &Type) -> Type {
    let boxed = |ty: &Type| Box::new(if *ty == Type::Whole { Type::Int } else { familiar(ty) }.boxed());
    match ty {
        Type::Collection { of, .. } if ty.is_set() => Type::Collection { class: "Set".into(), of: boxed(of) },
        Type::Collection { of, .. } => Type::Array { of: familiar(of).into() },
        Type::Map { key, value, .. } => Type::Map { class: "Map".into(), key: boxed(key), value: boxed(value) },
        other => other.clone(),
    }
}

fn replaced(api: &Api, ways: impl Fn(&Member) -> Vec<Member>) -> Api {
    let mut api = api.clone();
    for Class { methods, constructors, .. } in &mut api.classes {
        for members in [methods, constructors] {
            *members = members.iter().flat_map(&ways).collect();
        }
    }
    api
}

fn with(member: &Member, given: &[&Param]) -> Member {
    let kept = member.params.iter().filter(|param| !param.is_optional() || given.contains(param));
    let plain = |param: &Param| Param { default: None, passing: Passing::Plain, ..param.clone() };
    let params: Vec<_> = kept.map(plain).collect();
    let place = |&index: &usize| params.iter().position(|param| param.name == member.params[index].name);
    Member { changes: member.changes.iter().filter_map(place).collect(), params, ..member.clone() }
}

/// A Case on [`as_overloads`], as one on `api`.
pub fn restored(case: &Case, api: &Api) -> Case {
    let restore = |member: &mut Member, args: &mut Vec<Value>| {
        let own = api.class(&member.owner).into_iter().flat_map(|it| it.methods.iter().chain(&it.constructors));
        let Some(whole) = own.filter(|_| api.accent().is_hinted).find(|it| it.name == member.name) else { return };
        let given = |param: &Param| member.params.iter().position(|it| it.name == param.name);
        *args = whole.params.iter().map(|param| given(param).map_or(Value::Omitted, |at| args[at].clone())).collect();
        *member = whole.clone();
    };
    let mut case = case.clone();
    for value in case.values_mut() {
        value.walk_mut(&mut |value| match value {
            Value::New { constructor, args } => restore(constructor, args),
            Value::Computed { from } => {
                if let Computed::Call { method, args, .. } = &mut **from {
                    restore(method, args);
                }
            }
            _ => {}
        });
    }
    let last = case.last().member().cloned();
    for step in &mut case.steps {
        if let Action::Call { method, args, .. } = &mut step.action {
            restore(method, args);
        }
    }
    let place = |index: usize| {
        let name = &last.as_ref()?.params.get(index)?.name;
        case.last().member()?.params.iter().position(|param| param.name == *name)
    };
    if let Check::Value { subject: Subject::Argument(index), .. } = case.expect.check
        && let Some(place) = place(index)
        && let Check::Value { subject, .. } = &mut case.expect.check
    {
        *subject = Subject::Argument(place);
    }
    case
}
