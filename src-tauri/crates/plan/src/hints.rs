//! Where types are only hints, a signature says little. The sheet then tells what goes in and what comes out.

use crate::examples;
use crate::examples::example::{Certainty, Example};
use crate::sheet::figures::figures;
use crate::sheet::passage::{Form, Sheet};
use crate::sheet::said::{Said, is_same};
use crate::subject::{Kind, Subject};
use hunch_case::{Action, Api, Case, Check, Effect, Manner, Member, Relation, Type, Value};

/// `is_known` says whether the student's code, and not an empty body, is behind a member's types.
fn with_results(sheet: Sheet, is_known: impl Fn(&Member) -> bool) -> Api {
    let mut api = sheet.api.clone();
    for method in api.classes.iter_mut().flat_map(|class| &mut class.methods) {
        let said = Said::of(sheet, method);
        match method.returns {
            Type::Any if said.only_prints() && !is_known(method) => {
                (method.returns, method.changes) = (Type::Void, Vec::new())
            }
            Type::Void if !said.only_prints() && (said.returns || !is_known(method)) => method.returns = Type::Any,
            _ => {}
        }
        if said.only_prints() && !method.may(Effect::Prints) {
            method.effects.push(Effect::Prints);
        }
    }
    api
}

/// With the types of the examples' own values, so that the questions keep to such values.
fn with_types(sheet: Sheet, examples: &[Example], is_known: impl Fn(&Member) -> bool) -> Api {
    let (mut api, cases) = (sheet.api.clone(), || examples.iter().flat_map(|it| &it.cases));
    let sure = || examples.iter().filter(|it| it.certainty < Certainty::Doubt).flat_map(|it| &it.cases);
    let mut rules = sheet.passages.iter().filter(|it| it.form == Form::Sentence).flat_map(|it| figures(&it.text));
    let has_fractions = rules.any(|figure| figure.value.fract() != 0.0);
    let members = api.classes.iter_mut().flat_map(|class| class.constructors.iter_mut().chain(&mut class.methods));
    for member in members {
        let calls = cases().flat_map(|case| &case.steps).filter_map(|step| given(&step.action));
        let calls: Vec<_> = calls.filter(|(called, _)| is_same(called, member)).map(|(_, args)| args).collect();
        for (at, param) in member.params.iter_mut().enumerate() {
            let seen = type_of(&calls.iter().filter_map(|args| args.get(at)).collect::<Vec<_>>());
            param.ty = narrowed(&param.ty, seen, has_fractions);
        }
        let results: Vec<_> = sure().filter_map(result).filter(|it| is_same(it.0, member)).map(|it| it.1).collect();
        let is_command = !member.is_static && !is_known(member) && !Said::of(sheet, member).returns;
        member.returns = match (&member.returns, type_of(&results)) {
            (Type::Any, Type::Whole | Type::Double) => Type::Double,
            (Type::Any, plain @ (Type::String | Type::Boolean)) => plain,
            (Type::Any, _) if results.is_empty() && is_command && !member.params.is_empty() => Type::Void,
            (known, _) => known.clone(),
        };
    }
    api
}

/// Examples keep every call of an unwritten method, but questions gain nothing by repeating one that only gives a result.
fn without_idle_calls(api: &Api, is_known: impl Fn(&Member) -> bool) -> Api {
    let mut api = api.clone();
    for method in api.classes.iter_mut().flat_map(|class| &mut class.methods) {
        if method.params.is_empty() && !matches!(method.returns, Type::Any | Type::Void) && !is_known(method) {
            method.effects.retain(|effect| *effect != Effect::Mutates);
        }
    }
    api
}

/// The examples that need no model, and the API as they and the sheet's words have filled it in.
pub fn read(sheet: Sheet, from_model: &[Example], is_known: impl Fn(&Member) -> bool) -> (Api, Vec<Example>) {
    if !sheet.api.accent().is_hinted {
        return (sheet.api.clone(), examples::read(sheet));
    }
    let against = |api: &Api| {
        let sheet = Sheet { api, subjects: &Subject::renewed(sheet.subjects, api), ..sheet };
        let mut found = examples::read(sheet);
        found.iter_mut().for_each(|example| settle(sheet, example));
        (with_types(sheet, &[&found[..], from_model].concat(), &is_known), found)
    };
    // One example's types can show how another is meant.
    let (api, found) = against(&against(&with_results(sheet, &is_known)).0);
    (without_idle_calls(&api, &is_known), found)
}

fn given(action: &Action) -> Option<(&Member, &[Value])> {
    match action {
        Action::Call { method, args, .. } => Some((method, args)),
        Action::Let { value: Value::New { constructor, args }, .. } => Some((constructor, args)),
        _ => None,
    }
}

/// The last call, and the value that is expected of it as a whole.
fn result(case: &Case) -> Option<(&Member, &Value)> {
    let Check::Value { subject: hunch_case::Subject::Result, select: None, relation, value, .. } = &case.expect.check
    else {
        return None;
    };
    let is_exact = matches!(relation, Relation::Is | Relation::About) && !case.expect.negated;
    Some((given(case.last()).filter(|_| is_exact)?.0, value))
}

/// What the values have in common.
fn type_of(values: &[&Value]) -> Type {
    let given: Vec<_> = values.iter().copied().filter(|it| !matches!(it, Value::Omitted | Value::Null)).collect();
    let all = |is: fn(&Value) -> bool| !given.is_empty() && given.iter().all(|value| is(value));
    match given.first() {
        _ if all(|it| it.as_f64().is_some() && it.decimals() == 0) => Type::Whole,
        _ if all(|it| it.as_f64().is_some()) => Type::Double,
        _ if all(|it| matches!(it, Value::Text { .. })) => Type::String,
        _ if all(|it| matches!(it, Value::Bool { .. })) => Type::Boolean,
        Some(first) if all(|it| it.items().is_some()) => {
            let class = if let Value::Collection { class, .. } = first { class } else { "list" };
            let items: Vec<_> = given.iter().filter_map(|it| it.items()).flatten().collect();
            Type::Collection { class: class.into(), of: type_of(&items).into() }
        }
        _ if all(|it| matches!(it, Value::Entries { .. })) => {
            Type::Map { class: "dict".into(), key: Type::Any.into(), value: Type::Any.into() }
        }
        _ => Type::Any,
    }
}

/// Code alone often shows only that something is a number, and a name may mislead.
fn narrowed(known: &Type, seen: Type, has_fractions: bool) -> Type {
    match (known, seen) {
        (Type::Double, Type::Whole) if !has_fractions => Type::Whole,
        (Type::Collection { of, .. }, Type::Collection { class, of: seen }) => {
            Type::Collection { class, of: narrowed(of, *seen, has_fractions).into() }
        }
        (_, Type::Any) => known.clone(),
        (_, seen) if seen.is_number() && known.is_number() && !known.is_whole() || seen.said() == known.said() => {
            known.clone()
        }
        (_, seen) => seen,
    }
}

/// A sheet shows a printed 3 just as it shows a returned one, so only its words can tell which is meant.
pub fn settle(sheet: Sheet, example: &mut Example) {
    let is_explicit = ["==", "assert", "eturn", "print("].iter().any(|sign| example.quote.contains(sign));
    for case in &mut example.cases {
        let Some(member) = case.last().member().filter(|it| it.accent().is_hinted).cloned() else { continue };
        let is_asked = sheet.subjects.iter().any(|it| it.kind != Kind::Program && is_same(&it.member, &member));
        let (said, value) = (Said::of(sheet, &member), result(case).map(|(_, value)| value.clone()));
        let at_best = match value.filter(|value| *value != Value::Null && is_asked && !is_explicit) {
            Some(value) if said.only_prints() => {
                let text =
                    if let Value::Text { .. } = value { value } else { Value::text(member.accent().write(&value)) };
                case.expect.check = Check::PrintsAs { text, manner: Manner::AsWritten };
                Certainty::Read
            }
            Some(_) if said.prints => Certainty::Likely,
            Some(_) if member.may(Effect::Prints) && !said.returns => Certainty::Read,
            _ => Certainty::Exact,
        };
        example.certainty = example.certainty.max(at_best);
    }
}
