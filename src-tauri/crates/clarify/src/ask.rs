//! Questions for the student, and what their answers do to a Case.

use crate::Clarified;
use crate::choose::Choice;
use anyhow::{Result, bail};
use hunch_case::{Action, Api, Case, Check, Effect, Expect, Member, Relation, Slot, Step, Subject, Type, Value};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const MOST_CHOICES: usize = 6;
const THROWS: &str = "It throws an exception";

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Question {
    pub text: String,
    pub choices: Vec<String>,
    /// Present when a typed answer is welcome too.
    pub placeholder: Option<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    Choice { index: usize },
    Text { text: String },
}

pub fn rephrase() -> Question {
    let text =
        "Hunch could not make a faithful test of that. Can you say it with one call and the value that you expect?";
    Question { text: text.into(), choices: Vec::new(), placeholder: None }
}

/// The Case, or the first question that `answers` do not cover.
pub fn settle(api: &Api, choice: Choice, answers: &mut dyn Iterator<Item = Answer>) -> Result<Result<Case, Question>> {
    // A small model misreads "gives a multiple of 10" in ways that look faithful, so it is not asked to try.
    if choice.readings.first().is_some_and(|best| best.describes_result) {
        return Ok(Err(rephrase()));
    }
    let (text, cases) = options(api, &choice);
    choose_and_fill(api, text, cases, answers)
}

/// Asks which only if there are several.
pub fn one_of(
    api: &Api,
    text: &str,
    mut cases: Vec<Case>,
    answers: &mut dyn Iterator<Item = Answer>,
) -> Result<Result<Case, Question>> {
    cases.truncate(MOST_CHOICES);
    choose_and_fill(api, (cases.len() > 1).then(|| text.into()), cases, answers)
}

/// The ways to ask what the Case's steps should do.
pub fn open_ended(case: &Case) -> Vec<Case> {
    let check = Check::Throws { exception: None, message: None };
    let either = [false, true].map(|negated| Case { expect: Expect { negated, check: check.clone() }, ..case.clone() });
    case.unanswered().map_or(either.into(), |case| vec![case])
}

/// Offers the inputs of `cases`, never their expectations, and then asks what the chosen one should do.
pub fn offer(api: &Api, text: &str, cases: Vec<Case>, answers: &mut dyn Iterator<Item = Answer>) -> Result<Clarified> {
    let question = Question { text: text.into(), choices: cases.iter().map(Case::action).collect(), placeholder: None };
    let Some(Answer::Choice { index }) = answers.next() else { return Ok(Clarified::Question(question)) };
    let settled = one_of(api, "What should happen?", open_ended(&cases[picked(&question, index)?]), answers)?;
    Ok(settled.map_or_else(Clarified::Question, |case| Clarified::Cases(vec![case])))
}

fn choose_and_fill(
    api: &Api,
    text: Option<String>,
    mut cases: Vec<Case>,
    answers: &mut dyn Iterator<Item = Answer>,
) -> Result<Result<Case, Question>> {
    let mut case = match text {
        None => cases.swap_remove(0),
        Some(text) => {
            let question = Question { text, choices: cases.iter().map(Case::reading).collect(), placeholder: None };
            match answers.next() {
                Some(Answer::Choice { index }) => cases.swap_remove(picked(&question, index)?),
                _ => return Ok(Err(question)),
            }
        }
    };
    let mut advice = String::new();
    while let Some((at, slot)) = case.slots().into_iter().enumerate().find(|(_, slot)| slot.value == Value::Unknown) {
        let question = for_value(api, &case, &slot, &advice);
        let typed = match answers.next() {
            None => return Ok(Err(question)),
            Some(Answer::Text { text }) => text,
            Some(Answer::Choice { index }) if question.choices[picked(&question, index)?] == THROWS => {
                case.expect.check = Check::Throws { exception: None, message: None };
                continue;
            }
            Some(Answer::Choice { index }) => question.choices[index].clone(),
        };
        advice = case.correct(at, &typed, api).err().map_or(String::new(), |advice| advice + " ");
    }
    Ok(Ok(case))
}

fn picked(question: &Question, index: usize) -> Result<usize> {
    if index >= question.choices.len() {
        bail!("That is not one of the {} answers to: {}", question.choices.len(), question.text);
    }
    Ok(index)
}

/// The Cases to choose from, and the question, unless there is only one and it is beyond doubt.
fn options(api: &Api, choice: &Choice) -> (Option<String>, Vec<Case>) {
    let is_lost = |best: &crate::grammar::Reading| {
        !choice.has_values
            && !best.is_complete()
            && (!best.is_named || choice.readings.len() > 1 || !best.leftover.is_empty())
    };
    let Some(best) = choice.readings.first().filter(|best| !is_lost(best)) else {
        let blanks = blank_cases(api);
        let text = match blanks.is_empty() {
            true => "Hunch found nothing in this file that it can call. Does it have a method, or a `main`?",
            false => "Hunch checks what the code does with values that you give. What do you want to try?",
        };
        return (Some(text.into()), blanks);
    };
    // A rival that only lacks the same value somewhere else adds nothing to ask about.
    let is_same_call = |case: &Case| {
        !best.is_complete()
            && case.steps.len() == best.case.steps.len()
            && case.last().member() == best.case.last().member()
            && case.expect == best.case.expect
    };
    let rivals = choice.readings[1..].iter().map(|reading| &reading.case).filter(|case| !is_same_call(case));
    let cases: Vec<_> = std::iter::once(&best.case).chain(rivals).take(MOST_CHOICES).cloned().collect();
    let which = if cases.len() > 1 { "Which did you mean?" } else { "Is this what you meant?" };
    let quoted = |words: &[String]| {
        words.iter().take(3).map(|word| format!("`{}`", word.replace('`', "'"))).collect::<Vec<_>>().join(", ")
    };
    let text = match () {
        _ if !best.leftover.is_empty() => Some(format!("Hunch could not place {}. {which}", quoted(&best.leftover))),
        _ if choice.abstained => Some(format!("Hunch is not sure what {} refers to. {which}", quoted(&best.loose))),
        _ if cases.len() > 1 || best.doubtful && best.is_complete() => Some(which.into()),
        _ => None,
    };
    (text, cases)
}

fn for_value(api: &Api, case: &Case, slot: &Slot, advice: &str) -> Question {
    let constants = slot.ty.name().and_then(|name| api.class(name)).map_or(&[][..], |class| &class.constants);
    let examples: &[&str] = match slot.ty.unboxed() {
        Type::Boolean => &["true", "false"],
        // An expected value comes only from the student, so none is suggested.
        _ if slot.is_expected || !constants.is_empty() => &[],
        number if number.is_number() => &["0", "1", "10", "-1"],
        Type::Char => &["'a'", "'A'", "' '"],
        Type::String => &["\"hello\"", "\"\""],
        Type::Array { .. } | Type::Collection { .. } => &["[]"],
        Type::Map { .. } => &["{}"],
        _ => &["null"],
    };
    let mut choices: Vec<_> =
        examples.iter().map(|example| example.to_string()).chain(constants.iter().cloned()).collect();
    let action = format!("`{}`", case.action().replace('`', "'"));
    let text = match &case.expect.check {
        _ if !slot.is_expected => format!("What is `{}` in {action}?", slot.name),
        Check::Prints { .. } => format!("What do you think {action} prints?"),
        Check::Value { subject: Subject::Argument(_), .. } => format!("What do you think it holds after {action}?"),
        _ => format!("What do you think {action} gives?"),
    };
    if slot.is_expected {
        choices.push(THROWS.into());
    }
    Question { text: format!("{advice}{text}"), choices, placeholder: Some(slot.ty.wanted()) }
}

/// The file's program and methods, each with every value still to be given.
pub fn blank_cases(api: &Api) -> Vec<Case> {
    let unknowns = |member: &Member| vec![Value::Unknown; member.params.len()];
    let prints = || Check::Prints { text: Value::Unknown, about: false };
    let mut cases = Vec::new();
    for class in api.targets() {
        for method in
            class.methods.iter().filter(|method| !["values", "valueOf", "hashCode"].contains(&method.name.as_str()))
        {
            let mut steps: Vec<Step> = Vec::new();
            if !method.is_static {
                let Some(constructor) =
                    class.constructors.iter().filter(|_| class.can_be_made()).min_by_key(|made| made.params.len())
                else {
                    continue;
                };
                let value = Value::New { constructor: Box::new(constructor.clone()), args: unknowns(constructor) };
                steps.push(Action::Let { ty: constructor.returns.clone(), value }.into());
            }
            steps.push(
                Action::Call { on: (!method.is_static).then_some(0), method: method.clone(), args: unknowns(method) }
                    .into(),
            );
            let check = match method.changes.first() {
                _ if method.returns != Type::Void => Check::is(Value::Unknown),
                Some(&index) => Check::Value {
                    subject: Subject::Argument(index),
                    select: None,
                    relation: Relation::Is,
                    value: Value::Unknown,
                    upper: None,
                },
                None if method.may(Effect::Prints) => prints(),
                None => continue,
            };
            cases.push(Case::new(steps, check));
        }
        if let Some(program) = &class.program {
            cases.push(Case::new(vec![Action::Run { main: program.main.clone(), args: Vec::new() }.into()], prints()));
        }
    }
    cases.truncate(MOST_CHOICES);
    cases
}
