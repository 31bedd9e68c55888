//! Sentences about a Case from templates: some that state it, and some that should get a question.

use crate::noise::roughened;
use crate::wording::{self, fill, joined, pick};
use fastrand::Rng;
use hunch_case::{Action, Api, Case, Check, Member, Relation, Subject, Value, simple_name};

pub struct Sentence {
    pub text: String,
    /// What it says. A value that it leaves out is unknown.
    pub says: Case,
    pub due: Due,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Due {
    Verdict,
    /// It leaves something out, or fits another method as well.
    Question,
    /// It is about a method that the code does not have.
    Unclear,
}

/// `foreign` holds the names of other programs' methods.
pub fn about(case: &Case, api: &Api, foreign: &[String], random: &mut Rng) -> Option<Sentence> {
    let (mut says, mut due, kind) = (case.clone(), Due::Verdict, random.u8(..100));
    let inputs: Vec<_> = (0..case.slots().len()).filter(|&at| !case.slots()[at].is_expected).collect();
    match (kind, &mut says.steps.last_mut()?.action) {
        (0..4, _) => (says, due) = (case.unanswered()?, Due::Question),
        (4..7, Action::Call { .. }) => {
            says.set(random.choice(inputs)?, Value::Unknown);
            due = Due::Question;
        }
        (7..16, Action::Call { method, .. }) => {
            method.name = random.choice(foreign).map_or(pick("other method", random), String::as_str).into();
            due = Due::Unclear;
        }
        _ => {}
    }
    let is_one_call =
        says.steps.len() == 1 || says.steps.len() == 2 && says.steps[0].action.member()?.params.is_empty();
    let text = match (says.last(), &says.expect.check) {
        (Action::Call { method, args, .. }, check) if is_one_call && !args.is_empty() && says.typed.is_empty() => {
            let labelled =
                method.params.iter().all(|param| param.name.len() > 2) && random.u8(..5) < args.len().min(3) as u8;
            let values = wording::values(&method.params, args, labelled, random);
            match (check, method.name.strip_prefix("is")) {
                (Check::Value { value: Value::Bool { value }, .. }, Some(quality)) if random.bool() => {
                    let gaps = [
                        ("values", values.as_str()),
                        ("quality", &hunch_language::identifiers::split(quality).join(" ")),
                    ];
                    fill(if *value { "holds" } else { "holds not" }, &gaps, random)
                }
                _ if due == Due::Verdict && random.u8(..10) < 3 => {
                    if has_twin(&says, method, args, labelled, api) {
                        due = Due::Question;
                    }
                    claim(fill("nameless", &[("values", &values)], random), &says, random)
                }
                _ => claim(call("named", method, args, &values, random), &says, random),
            }
        }
        _ => claim(story(&says, random), &says, random),
    };
    let kept: String = says.slots().iter().map(|slot| slot.value.plain()).collect();
    Some(Sentence { text: roughened(&text, &kept, random), says, due })
}

/// Another method takes the same values, and could give what is expected.
fn has_twin(case: &Case, method: &Member, args: &[Value], labelled: bool, api: &Api) -> bool {
    let could_give = |other: &Member| match &case.expect.check {
        Check::Value { value, subject: Subject::Result, .. } => value.comparable_with(&other.returns, api),
        _ => true,
    };
    let takes = |other: &Member| {
        let is_same_name = |at: usize| !labelled || other.params[at].name == method.params[at].name;
        other.params.len() == args.len()
            && (0..args.len()).all(|at| args[at].fits(&other.params[at].ty, api) && is_same_name(at))
    };
    let members = api.targets().flat_map(|class| class.methods.iter().chain(&class.constructors));
    members.filter(|other| other.name != method.name).any(|other| takes(other) && could_give(other))
}

fn call(form: &str, member: &Member, args: &[Value], values: &str, random: &mut Rng) -> String {
    let list: Vec<_> =
        args.iter().map(|arg| if *arg == Value::Unknown { "something".into() } else { arg.to_string() }).collect();
    let (name, class) =
        (wording::name(&member.name, random), hunch_language::identifiers::split(simple_name(&member.owner)).join(" "));
    let gaps = [
        ("name", name.as_str()),
        ("class", &class),
        ("code", &member.name),
        ("values", values),
        ("list", &list.join(", ")),
    ];
    fill(form, &gaps, random)
}

fn story(case: &Case, random: &mut Rng) -> String {
    let mut parts = Vec::new();
    if !case.typed.is_empty() {
        let lines = case.typed.iter().map(|line| wording::value(line, random)).collect();
        parts.push(fill("typing", &[("values", &joined(lines, "next line", random))], random));
    }
    for (at, step) in case.steps.iter().enumerate() {
        let is_last = at + 1 == case.steps.len();
        let (member, args, forms) = match &step.action {
            Action::Let { value: Value::New { constructor, args }, .. } => (&**constructor, args, ["fresh", "made"]),
            Action::Call { method, args, .. } => {
                (method, args, if is_last { ["bare", "named"] } else { ["deed", "step"] })
            }
            _ if case.typed.is_empty() => return pick("running", random).into(),
            _ => continue,
        };
        let labelled = args.len() > 1 && random.bool();
        let values = wording::values(&member.params, args, labelled, random);
        let said = call(forms[usize::from(!args.is_empty())], member, args, &values, random);
        parts.push(match step.times {
            1 => said,
            2 => said + " twice",
            times => format!("{said} {times} times"),
        });
    }
    joined(parts, "then", random)
}

fn claim(action: String, case: &Case, random: &mut Rng) -> String {
    let (form, value) = match &case.expect.check {
        Check::Value { value: Value::Unknown, .. } | Check::Prints { text: Value::Unknown, .. } => {
            return fill("try", &[("call", action.trim_end_matches(" it"))], random);
        }
        Check::Value { value: Value::Bool { value }, .. } => (if *value { "true" } else { "false" }, None),
        Check::Value { subject: Subject::Printed, value, .. }
        | Check::Prints { text: value, .. }
        | Check::PrintsAs { text: value, .. } => ("prints", Some(value)),
        Check::Value { subject: Subject::Argument(_), value, .. } => ("leaves", Some(value)),
        Check::Value { relation: Relation::About, value, .. } => ("about", Some(value)),
        Check::Value { value, .. } => ("is", Some(value)),
        Check::Throws { exception: Some(exception), .. } => {
            return format!("{action} {}", fill("throws named", &[("exception", simple_name(exception))], random));
        }
        Check::Throws { .. } => ("throws", None),
        Check::PrintsNothing => ("prints nothing", None),
    };
    let value = value.map(|value| wording::value(value, random)).unwrap_or_default();
    format!("{action} {}", fill(form, &[("value", &value)], random))
}
