//! Questions for the student, and what their answers do to a Case.

use anyhow::{Result, bail};
use hunch_case::{Api, Case, Check, Expect, Slot, Subject, Type, Value};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const MOST_CHOICES: usize = 6;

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

pub type Answers<'a> = &'a mut dyn Iterator<Item = Answer>;

/// What was settled, or the first question that the answers do not cover.
pub type Asked<T> = Result<T, Question>;

#[derive(Debug)]
pub enum Clarified {
    /// One for each claim in the sentence.
    Cases(Vec<Case>),
    Question(Question),
}

impl Clarified {
    pub fn cases(self) -> Asked<Vec<Case>> {
        match self {
            Clarified::Cases(cases) => Ok(cases),
            Clarified::Question(question) => Err(question),
        }
    }
}

/// The place of the student's choice.
pub fn choose(text: &str, choices: Vec<String>, answers: Answers) -> Result<Asked<usize>> {
    let question = Question { text: text.into(), choices, placeholder: None };
    match answers.next() {
        Some(Answer::Choice { index }) => picked(&question, index).map(Ok),
        _ => Ok(Err(question)),
    }
}

/// Asks which only if there are several.
pub fn one_of(api: &Api, text: &str, mut cases: Vec<Case>, answers: Answers) -> Result<Asked<Case>> {
    cases.truncate(MOST_CHOICES);
    let index = if cases.len() > 1 { choose(text, cases.iter().map(Case::reading).collect(), answers)? } else { Ok(0) };
    index.map_or_else(|question| Ok(Err(question)), |index| fill(api, cases.swap_remove(index), answers))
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

/// Asks for each value that is still to be given.
pub fn fill(api: &Api, mut case: Case, answers: Answers) -> Result<Asked<Case>> {
    let mut advice = String::new();
    while let Some((at, slot)) = case.slots().into_iter().enumerate().find(|(_, slot)| slot.value == Value::Unknown) {
        let question = for_value(api, &case, &slot, &advice);
        let typed = match answers.next() {
            None => return Ok(Err(question)),
            Some(Answer::Text { text }) => text,
            Some(Answer::Choice { index }) if question.choices[picked(&question, index)?] == throws(api) => {
                case.expect.check = Check::Throws { exception: None, message: None };
                continue;
            }
            Some(Answer::Choice { index }) => question.choices[index].clone(),
        };
        advice = case.correct(at, &typed, api).err().map_or(String::new(), |advice| advice + " ");
    }
    Ok(Ok(case))
}

fn throws(api: &Api) -> String {
    format!("It {}s an exception", api.accent().throw)
}

fn picked(question: &Question, index: usize) -> Result<usize> {
    if index >= question.choices.len() {
        bail!("That is not one of the {} answers to: {}", question.choices.len(), question.text);
    }
    Ok(index)
}

fn for_value(api: &Api, case: &Case, slot: &Slot, advice: &str) -> Question {
    let constants = slot.ty.name().and_then(|name| api.class(name)).map_or(&[][..], |class| &class.constants);
    let accent = api.accent();
    let examples: &[&str] = match slot.ty.unboxed() {
        Type::Boolean => &[&accent.yes, &accent.no],
        // An expected value comes only from the student, so none is suggested.
        _ if slot.is_expected || !constants.is_empty() => &[],
        number if number.is_number() => &["0", "1", "10", "-1"],
        Type::Char => &["'a'", "'A'", "' '"],
        Type::String => &["\"hello\"", "\"\""],
        Type::Array { .. } | Type::Collection { .. } => &["[]"],
        Type::Map { .. } => &["{}"],
        Type::Any => &["0", "1", "\"hello\"", "[]"],
        _ => &[&accent.null],
    };
    let mut choices: Vec<_> =
        examples.iter().map(|example| example.to_string()).chain(constants.iter().cloned()).collect();
    let action = format!("`{}`", case.action().replace('`', "'"));
    let text = match &case.expect.check {
        _ if !slot.is_expected => format!("What is `{}` in {action}?", slot.name),
        _ if case.watches_output() => format!("What do you think {action} prints?"),
        Check::Value { subject: Subject::Argument(_), .. } => format!("What do you think it holds after {action}?"),
        _ => format!("What do you think {action} gives?"),
    };
    if slot.is_expected {
        choices.push(throws(api));
    }
    let wanted = if api.function(&slot.ty).is_some() { "a lambda, like x -> x + 1".into() } else { slot.ty.wanted() };
    Question { text: format!("{advice}{text}"), choices, placeholder: Some(wanted) }
}
