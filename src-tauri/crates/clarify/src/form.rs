//! The last resort: the student picks a method, and fills in its values.

use crate::ask::{Answers, Asked, choose, fill, open_ended};
use anyhow::Result;
use hunch_case::{Action, Api, Case, Check, Class, ClassKind, Member, Param, Passing, Step, Value};

pub fn form(api: &Api, answers: Answers) -> Result<Asked<Case>> {
    let (mut options, mut text) =
        (starts(api), "Hunch checks what the code does with values that you give. What do you want to try?".to_owned());
    if options.is_empty() {
        text = format!(
            "Hunch found nothing in this file that it can call. Does it have a {}, or a `main`?",
            callable(api)
        );
    }
    loop {
        let shown =
            |(case, is_claim): &(Case, bool)| if *is_claim { case.reading() } else { case.action() + ", and then…" };
        let (case, is_claim) = match choose(&text, options.iter().map(shown).collect(), answers)? {
            Ok(index) => options.swap_remove(index),
            Err(question) => return Ok(Err(question)),
        };
        let case = match fill(api, case, answers)? {
            Ok(case) if !is_claim => case,
            filled => return Ok(filled),
        };
        let methods = case
            .last()
            .member()
            .and_then(|member| api.class(&member.owner))
            .into_iter()
            .flat_map(|class| methods(class, api));
        options =
            methods.filter(|method| !method.is_static).map(|method| then(case.steps.clone(), method, api)).collect();
        options.extend(open_ended(&case).into_iter().map(|case| (case, true)));
        text = "And then?".into();
    }
}

/// What its students call the things that a file lets them call.
pub fn callable(api: &Api) -> &'static str {
    if api.targets().any(|class| class.kind == ClassKind::Module) { "function" } else { "method" }
}

/// The file's program and methods, each with every value still to be given.
pub fn blank_cases(api: &Api) -> Vec<Case> {
    starts(api).into_iter().filter(|(_, is_claim)| *is_claim).map(|(case, _)| case).collect()
}

/// Each with whether it has a result to claim something of.
fn starts(api: &Api) -> Vec<(Case, bool)> {
    let mut cases = Vec::new();
    for class in api.targets() {
        let object = made(class, api, 0).map(|value| Step::from(Action::Let { ty: value.own_type(), value }));
        let callable = methods(class, api).filter(|method| method.is_static || object.is_some());
        cases.extend(
            callable.map(|method| then(object.iter().filter(|_| !method.is_static).cloned().collect(), method, api)),
        );
        if let Some(program) = &class.program {
            let args = vec![Value::Unknown; program.arg_names.len()];
            let run = vec![Action::Run { main: program.main.clone(), args }.into()];
            cases.push((Case::new(run, Check::Prints { text: Value::Unknown, about: false }), true));
        }
    }
    cases
}

fn methods<'a>(class: &'a Class, api: &'a Api) -> impl Iterator<Item = &'a Member> {
    class.methods.iter().filter(|method| !api.idiom().is_plumbing(&method.name))
}

fn then(mut steps: Vec<Step>, method: &Member, api: &Api) -> (Case, bool) {
    let args = method.params.iter().map(|param| blank(param, api, 0)).collect();
    steps.push(Action::Call { on: (!method.is_static).then_some(0), method: method.clone(), args }.into());
    let mut case = Case::new(steps, Check::Throws { exception: None, message: None });
    case.expect.negated = true;
    case.unanswered().map_or((case, method.is_static), |case| (case, true))
}

/// An object is asked for value by value.
fn blank(param: &Param, api: &Api, depth: usize) -> Value {
    if param.is_optional() && param.passing != Passing::Spread {
        return Value::Omitted;
    }
    let class = param.ty.name().and_then(|name| api.class(name)).filter(|_| depth < 2);
    class.and_then(|class| made(class, api, depth + 1)).unwrap_or(Value::Unknown)
}

fn made(class: &Class, api: &Api, depth: usize) -> Option<Value> {
    let constructor = class.constructors.iter().filter(|_| class.can_be_made()).min_by_key(|made| made.params.len())?;
    let args = constructor.params.iter().map(|param| blank(param, api, depth)).collect();
    Some(Value::New { constructor: Box::new(constructor.clone()), args })
}
