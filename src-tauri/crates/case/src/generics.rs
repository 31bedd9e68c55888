//! A test must write `Integer[]` where a generic method says `T[]`, so the arguments decide what `T` is.

use crate::{Action, Api, Case, Computed, Member, Step, Type, Value};

/// The Case with each method's type variables replaced by the types of its arguments.
pub fn bound(case: &Case, api: &Api) -> Case {
    let mut bound = case.clone();
    for at in 0..bound.steps.len() {
        let (earlier, rest) = bound.steps.split_at_mut(at);
        match &mut rest[0].action {
            Action::Call { method, args, .. } => bind_call(method, args, earlier, api),
            Action::Let { ty, value } if value.is_computed() => {
                bind(value, earlier, api);
                *ty = value.ty(earlier);
            }
            _ => {}
        }
    }
    let steps = bound.steps.clone();
    bound.values_mut().into_iter().for_each(|value| bind(value, &steps, api));
    bound
}

fn bind(value: &mut Value, steps: &[Step], api: &Api) {
    match value {
        Value::New { args: values, .. } | Value::Items { items: values } => {
            values.iter_mut().for_each(|value| bind(value, steps, api));
        }
        Value::Computed { from } => {
            from.children_mut().into_iter().for_each(|child| bind(child, steps, api));
            if let Computed::Call { method, args, .. } = &mut **from {
                bind_call(method, args, steps, api);
            }
        }
        _ => {}
    }
}

fn bind_call(method: &mut Member, args: &mut [Value], steps: &[Step], api: &Api) {
    args.iter_mut().for_each(|arg| bind(arg, steps, api));
    let by_values = bindings(method, args, steps);
    let by_lambda = |name: &str| {
        method.params.iter().zip(&*args).find_map(|(param, arg)| {
            match (&api.function(&param.ty)?.returns, arg.computed()?) {
                (Type::Variable { name: returned, .. }, Computed::Lambda { body, .. }) if returned == name => {
                    Some(body.ty(steps).boxed())
                }
                _ => None,
            }
        })
    };
    // The test declares an object without its type arguments, so the variables of its class stay open.
    let of_class = api.class(&method.owner).filter(|_| !method.is_static).map_or(&[][..], |class| &class.type_params);
    let bound_to =
        |name: &str| by_values(name).or_else(|| by_lambda(name)).filter(|_| !of_class.iter().any(|it| it == name));
    *method = method.substitute(&bound_to);
}

/// What these arguments make of each of the method's type variables.
pub fn bindings(method: &Member, args: &[Value], steps: &[Step]) -> impl Fn(&str) -> Option<Type> + use<> {
    let mut found = Vec::new();
    method.params.iter().zip(args).for_each(|(param, arg)| find(&param.ty, arg, steps, &mut found));
    move |name| {
        let types = || found.iter().filter(|(variable, _)| variable == name).map(|(_, ty)| ty);
        let agree = types().all(|ty| Some(ty) == types().next());
        let widest = types().find(|ty| ty.is_floating()).filter(|_| types().all(Type::is_number));
        if agree { types().next().cloned() } else { widest.cloned() }
    }
}

fn find(ty: &Type, value: &Value, steps: &[Step], found: &mut Vec<(String, Type)>) {
    match (ty, value) {
        (_, Value::Null | Value::Constant { .. }) => {}
        (Type::Variable { name, .. }, _) => found.push((name.clone(), value.ty(steps).boxed())),
        (Type::Array { of } | Type::Collection { of, .. }, Value::Items { items }) => {
            items.iter().for_each(|item| find(of, item, steps, found));
        }
        (Type::Array { of } | Type::Collection { of, .. }, _) => {
            if let (Type::Variable { name, .. }, Some(item)) = (&**of, value.ty(steps).element()) {
                found.push((name.clone(), item.boxed()));
            }
        }
        (Type::Map { key, value, .. }, Value::Entries { entries }) => entries.iter().for_each(|(k, v)| {
            find(key, k, steps, found);
            find(value, v, steps, found);
        }),
        _ => {}
    }
}
