//! A short way to write an API, and to check what sentences about it come to.

use hunch_case::{Api, Case, Class, ClassKind, Effect, Member, MenuItem, Param, Program, Read, ReadKind, Type};
use hunch_clarify::{Answer, Clarified, clarify};

fn ty(name: &str) -> Type {
    let inner = |of: &str| Box::new(ty(of).boxed());
    if let Some(of) = name.strip_suffix("[]") {
        return Type::Array { of: Box::new(ty(of)) };
    }
    match name.trim_end_matches('>').split_once('<') {
        Some(("Map", both)) => {
            let (key, value) = both.split_once('/').unwrap();
            Type::Map { class: "java.util.Map".into(), key: inner(key), value: inner(value) }
        }
        Some((class, of)) => Type::Collection { class: format!("java.util.{class}"), of: inner(of) },
        None if name == "T" => Type::Variable { name: name.into(), bound: None },
        None if name == "Season" => Type::Enum { name: name.into() },
        None => serde_json::from_value(serde_json::json!({"kind": name.to_lowercase()})).unwrap_or(Type::class(name)),
    }
}

/// `int twice(int n)`, then any of `static`, `mutates`, `prints` and `changes`.
fn member(owner: &str, line: &str) -> Member {
    let (head, rest) = line.split_once('(').unwrap();
    let (params, flags) = rest.split_once(')').unwrap();
    let (returns, name) = head.split_once(' ').unwrap_or((owner, head));
    let params = params.split(", ").filter_map(|param| param.split_once(' '));
    let effects = [("mutates", Effect::Mutates), ("prints", Effect::Prints)];
    Member {
        owner: owner.into(),
        name: name.into(),
        params: params.map(|(its_type, name)| Param::new(name, ty(its_type))).collect(),
        returns: ty(returns),
        is_static: flags.contains("static"),
        hidden: false,
        doc: String::new(),
        line: 1,
        end_line: 1,
        effects: effects.iter().filter(|(flag, _)| flags.contains(flag)).map(|(_, effect)| *effect).collect(),
        changes: if flags.contains("changes") { vec![0] } else { Vec::new() },
        reads: Vec::new(),
        prints: Default::default(),
        accent: None,
    }
}

pub fn class(name: &str, members: &[&str]) -> Class {
    let (constructors, methods) = members.iter().map(|line| member(name, line)).partition(|made| made.name == name);
    Class { name: name.into(), binary_name: name.into(), constructors, methods, ..Class::default() }
}

/// The first class is the one in the open file.
pub fn api(mut classes: Vec<Class>) -> Api {
    classes[0].in_target = true;
    let constants = ["SPRING", "HIGH_SUMMER", "AUTUMN"].map(String::from).into();
    classes.push(Class { kind: ClassKind::Enum, constants, ..class("Season", &[]) });
    Api { classes, ..Api::default() }.speaking(&hunch_java::JavaIdiom)
}

pub fn functions(signatures: &[&str]) -> Api {
    let lines: Vec<_> = signatures.iter().map(|signature| format!("{signature} static")).collect();
    api(vec![class("Lab", &lines.iter().map(String::as_str).collect::<Vec<_>>())])
}

pub fn read(kind: ReadKind, variable: &str, prompt: &str) -> Read {
    Read { kind, variable: variable.into(), prompt: prompt.into(), ..Read::default() }
}

pub fn program(reads: Vec<Read>, menu: Vec<MenuItem>) -> Api {
    let uses_args = reads.is_empty();
    let main = Member { reads, ..member("App", "void main(String[] args) static prints") };
    let program = Program { main, uses_args, arg_names: Vec::new(), menu, reads_to_end: false };
    api(vec![Class { program: Some(program), ..class("App", &[]) }])
}

pub fn describe(clarified: Clarified) -> String {
    match clarified {
        Clarified::Cases(cases) => cases.iter().map(|case| case.reading()).collect::<Vec<_>>().join(" AND "),
        Clarified::Question(question) => format!("ASKS {} {}", question.text, question.choices.join(" | ")),
    }
}

/// With no model.
pub fn answered(api: &Api, belief: &str, answers: Vec<Answer>) -> String {
    describe(clarify(api, belief, &mut answers.into_iter(), &mut hunch_clarify::NoModel).unwrap())
}

/// Each row is a sentence and the rules' reading of it, or ASKS if they have no whole one.
#[track_caller]
pub fn check(api: &Api, rows: &[(&str, &str)]) {
    compare(rows, |belief| match hunch_clarify::guess(api, belief) {
        mut guess if guess.is_whole && guess.readings[0].iter().all(Case::is_complete) => {
            describe(Clarified::Cases(guess.readings.remove(0)))
        }
        _ => "ASKS".into(),
    });
}

/// Each row is a sentence and how its outcome begins or, if it is a reading, the whole of it.
#[track_caller]
pub fn compare(rows: &[(&str, &str)], outcome: impl Fn(&str) -> String) {
    let differs =
        |got: &str, wanted: &str| if wanted.starts_with("ASKS") { !got.starts_with(wanted) } else { got != wanted };
    let outcomes = rows.iter().map(|(belief, wanted)| (belief, outcome(belief), wanted));
    let wrong: Vec<_> = outcomes
        .filter(|(_, got, wanted)| differs(got, wanted))
        .map(|(belief, got, _)| format!("{belief} => {got}"))
        .collect();
    assert!(wrong.is_empty(), "misread:\n{}", wrong.join("\n"));
}
