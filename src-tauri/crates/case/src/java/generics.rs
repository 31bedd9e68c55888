//! A test must write `Integer[]` where a generic method says `T[]`, so the arguments decide what `T` is.

use crate::{Action, Case, Type, Value};

/// The Case with each method's type variables replaced by the types of its arguments.
pub fn bound(case: &Case) -> Case {
    let mut bound = case.clone();
    for step in &mut bound.steps {
        let Action::Call { method, args, .. } = &mut step.action else { continue };
        let mut found = Vec::new();
        method.params.iter().zip(args).for_each(|(param, arg)| find(&param.ty, arg, case, &mut found));
        *method = method.substitute(&|name| {
            let types = || found.iter().filter(|(variable, _)| variable == name).map(|(_, ty)| ty);
            let agree = types().all(|ty| Some(ty) == types().next());
            let widest = types().find(|ty| ty.is_floating()).filter(|_| types().all(Type::is_number));
            if agree { types().next().cloned() } else { widest.cloned() }
        });
    }
    bound
}

fn find(ty: &Type, value: &Value, case: &Case, found: &mut Vec<(String, Type)>) {
    match (ty, value) {
        (_, Value::Null | Value::Constant { .. }) => {}
        (Type::Variable { name, .. }, Value::Earlier { step }) => {
            found.push((name.clone(), case.steps[*step].action.returns().boxed()));
        }
        (Type::Variable { name, .. }, _) => found.push((name.clone(), value.own_type().boxed())),
        (Type::Array { of } | Type::Collection { of, .. }, Value::Items { items }) => {
            items.iter().for_each(|item| find(of, item, case, found));
        }
        (Type::Map { key, value, .. }, Value::Entries { entries }) => entries.iter().for_each(|(k, v)| {
            find(key, k, case, found);
            find(value, v, case, found);
        }),
        _ => {}
    }
}
