//! An example in any other wording is a belief about the code, and is read as a student's would be.

use super::{Example, Sheet, ordered, tables};
use crate::line::Line;
use crate::pattern;
use crate::requirement::{Form, Requirement};
use crate::subject::{Expected, Kind, Subject};
use anyhow::Result;
use hunch_case::{Action, Case, Check, Manner, Relation, Value};
use hunch_clarify::{Clarified, NoModel, Reader, clarify};

const MOST_TRIED: usize = 40;
/// Each takes the model some seconds.
const MOST_FOR_THE_MODEL: usize = 12;
const MOST_WORDS: usize = 14;

/// What needs no model, in the requirements that gave none of `known`.
pub fn read(sheet: &Sheet, known: &[Example]) -> Vec<Example> {
    gather(sheet, known, &mut |at, text| match as_belief(sheet, at, text, &mut NoModel) {
        Ok(found) if !found.is_empty() => found,
        _ => Vec::from_iter(ordered::read(sheet, at, text).filter(|_| words(text) <= MOST_WORDS)),
    })
}

/// What the model reads in the requirements that gave none of `known`.
pub fn by_model(sheet: &Sheet, known: &[Example], reader: &mut dyn Reader) -> Result<Vec<Example>> {
    let (mut tried, mut failure) = (0, None);
    let found = gather(sheet, known, &mut |at, text| {
        let is_likely = values(text) > 1 || sheet.requirements[at].illustrates;
        if !is_likely || words(text) > MOST_WORDS || tried == MOST_FOR_THE_MODEL || failure.is_some() {
            return Vec::new();
        }
        tried += 1;
        as_belief(sheet, at, text, reader).map_err(|error| failure = Some(error)).unwrap_or_default()
    });
    failure.map_or(Ok(found), Err)
}

/// A plain statement may be a rule, so it counts only if the sheet calls it an example, or if it stands next to another.
fn gather(sheet: &Sheet, known: &[Example], examples: &mut dyn FnMut(usize, &str) -> Vec<Example>) -> Vec<Example> {
    let all = sheet.requirements;
    let is_known = |at: usize| known.iter().any(|it| it.requirement == at && it.is_sure);
    let is_open = |at: &usize| all.get(*at).is_some_and(could_be_one) && !is_known(*at);
    let mut found: Vec<Example> = Vec::new();
    for at in (0..all.len()).filter(is_open).take(MOST_TRIED) {
        let mut own: Vec<_> = parts(&all[at]).iter().flat_map(|part| examples(at, part)).collect();
        // A question, and its answer in the next sentence.
        let answer =
            all.get(at + 1).filter(|next| is_open(&(at + 1)) && next.block == all[at].block && values(&next.text) == 1);
        let is_terse = answer.is_some_and(|it| it.text.split(' ').count() <= 4);
        if let Some(answer) = answer.filter(|_| own.is_empty() && all[at].form == Form::Sentence && is_terse) {
            own = examples(at, &format!("{} {}", bare(&all[at].text), bare(&answer.text)));
        }
        // An object may have been used in the sentence before.
        let goes_on = all[..at].iter().any(|it| it.block == all[at].block && values(&it.text) > 0);
        own.retain(|it| !goes_on || !matches!(sheet.subjects[it.subject].kind, Kind::Method(_)));
        found.extend(own);
    }
    let has_company = |it: &Example| {
        let others = known.iter().filter(|other| other.is_sure).chain(&found).filter(|other| other.case != it.case);
        others.into_iter().any(|other| other.requirement.abs_diff(it.requirement) <= 2)
    };
    let is_concrete = |it: &Example| {
        let text = &all[it.requirement].text;
        it.case.steps.len() > 2 && text.contains("()") || pattern!(r"[\[{]-?[0-9.]+,").is_match(text)
    };
    found.iter().filter(|it| all[it.requirement].illustrates || has_company(it) || is_concrete(it)).cloned().collect()
}

fn values(text: &str) -> usize {
    Line::new(&text.replace('`', ""), &[]).tokens.iter().filter(|token| token.is_literal()).count()
}

fn words(text: &str) -> usize {
    Line::new(text, &[]).tokens.iter().filter(|it| it.word.starts_with(char::is_alphabetic)).count()
}

fn could_be_one(said: &Requirement) -> bool {
    let sets_a_rule = pattern!(
        r"(?:than|least|most|under|above|below|beyond|between|per|each|every|plus|minus|half|twice|unless|otherwise|except|must|may|if|when|or|any|anything|other|all|ending|ends|starting|starts|containing|first|next|further|extra|more|less|up to|from|outside|%|<|>|<=|>=|# to #|# - #|# \+|[a-z]+ over #|and (?:up|over)|negative|positive|exceeds?|assume|divisible|multiple|adds|not #|would|instead|off) "
    );
    let is_row_of_limits =
        matches!(&said.form, Form::Row { header, .. } if header.iter().any(|it| tables::is_limit(it)));
    let is_code = said.form == Form::Listing && said.text.contains([';', '{']);
    values(&said.text) > 0
        && !is_row_of_limits
        && !is_code
        && !Line::new(&said.text.replace('`', ""), &[]).has(sets_a_rule)
}

/// Without a label in front, an aside, and the marks of code.
fn bare(text: &str) -> String {
    let label = pattern!(
        r"(?i)^\s*(?:\(?(?:[0-9]|[a-z]|[ivx]+)[.)] |[qa]: |(?:for (?:example|instance)|so|thus),? |[a-z ()]*(?:examples?|illustration|samples?|results|values|cases)[a-z ()]*: )"
    );
    let aside = pattern!(r#" \([a-zA-Z][^()"]* [^()"]*\)"#);
    aside.replace_all(&label.replace(text, ""), "").replace('`', "")
}

fn parts(said: &Requirement) -> Vec<String> {
    let pieces = pattern!(r#"(?:"[^"]*"|[^;\n])+"#).find_iter(&said.text);
    pieces.map(|piece| bare(piece.as_str())).collect()
}

/// Nothing unless the reading is beyond doubt, and has only values that the text gives.
fn as_belief(sheet: &Sheet, requirement: usize, text: &str, reader: &mut dyn Reader) -> Result<Vec<Example>> {
    if hunch_clarify::accepted(text).is_err() {
        return Ok(Vec::new());
    }
    let Clarified::Cases(cases) = clarify(sheet.api, text, &mut std::iter::empty(), reader)? else {
        return Ok(Vec::new());
    };
    let is_literal = |case: &Case| {
        let is_computed = |value: &Value| value.any(&|value| value.computed().is_some());
        case.chosen.is_empty()
            && case.every.is_empty()
            && case.files.is_empty()
            && !case.values().iter().any(is_computed)
    };
    let found: Vec<_> =
        cases.into_iter().filter(is_literal).filter_map(|case| example(sheet, requirement, case)).collect();
    Ok(if found.last().is_some_and(|last| concludes(sheet, text, last)) { found } else { Vec::new() })
}

/// Whether the text is short, and ends with the example's result. Otherwise it is working, or a description.
fn concludes(sheet: &Sheet, text: &str, example: &Example) -> bool {
    let (line, subject) = (Line::new(text, &[]), &sheet.subjects[example.subject]);
    let is_said = match &example.expected {
        _ if subject.kind == Kind::Program => line.has(pattern!("(?:prints?|produces?|outputs?|displays?|shows?|->) ")),
        Expected::Value(value) | Expected::About(value) if value.as_f64().is_some() => {
            line.tokens.iter().rev().find_map(|it| it.number) == value.as_f64()
        }
        Expected::Value(Value::Text { text: result }) => {
            let is_quoted = |it: &Requirement| it.quote.contains(&format!("\"{result}\""));
            let is_last =
                text.rsplit_once(result.as_str()).is_some_and(|(_, after)| values(after.trim_start_matches('"')) == 0);
            is_last && (text.contains("->") || sheet.requirements.iter().any(is_quoted))
        }
        _ => true,
    };
    is_said && words(text) <= MOST_WORDS
}

fn example(sheet: &Sheet, requirement: usize, case: Case) -> Option<Example> {
    let (member, args) = match &case.steps.last()?.action {
        Action::Call { method, args, .. } => (method, args),
        Action::Run { main, .. } => (main, &case.typed),
        _ => return None,
    };
    let is_it = |it: &Subject| it.member.name == member.name && it.member.params == member.params;
    let at = sheet.subjects.iter().position(is_it)?;
    let (subject, said) = (&sheet.subjects[at], &sheet.requirements[requirement]);
    let expected = match &case.expect.check {
        _ if case.expect.negated => return None,
        Check::Value { select: None, relation: relation @ (Relation::Is | Relation::About), value, .. } => {
            sheet.expecting(value.clone(), *relation == Relation::About)
        }
        Check::Prints { text, .. } | Check::PrintsAs { text, manner: Manner::AsWritten } => {
            Expected::Value(Value::text(text.plain()))
        }
        Check::Throws { exception, message: None } => Expected::Throws(exception.clone()),
        _ => return None,
    };
    match subject.kind {
        Kind::Method(_) => Some(Example { subject: at, point: None, expected, case, requirement, is_sure: true }),
        _ if !said.about.contains(&at) || case.steps.len() > 1 || args.is_empty() => None,
        Kind::Program => {
            let typed =
                args.iter().zip(&subject.inputs).map(|(line, input)| sheet.literal(&line.plain(), &input.ty, true));
            let point = typed.collect::<Option<_>>().filter(|_| args.len() == subject.inputs.len());
            Some(Example { subject: at, point, expected, case, requirement, is_sure: true })
        }
        _ => sheet.example(at, args.clone(), expected, requirement),
    }
}
