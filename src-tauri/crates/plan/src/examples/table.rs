//! Examples in rows: a call and its result, or a column for each input.

use super::example::{Certainty, Example, claims, last_claim};
use super::listing::Script;
use super::session::{self, values_typed};
use crate::sheet::figures::bare;
use crate::sheet::passage::{Form, Sheet};
use crate::subject::{Kind, Subject, stems};
use hunch_case::{Param, Type, Value};
use hunch_language::ListedStatement;

/// The titles of columns, as stems. Under any other, a table may as well be a tariff.
const RESULTS: [&str; 8] = ["resul", "retur", "expec", "outpu", "answe", "give", "print", "displ"];
const INPUTS: [&str; 4] = ["input", "type", "typed", "argum"];

fn is_one_of(title: &str, known: &[&str]) -> bool {
    stems(title).iter().any(|word| known.contains(&word.as_str()))
}

pub fn examples(sheet: Sheet) -> Vec<Example> {
    let (mut found, mut script, mut block) = (Vec::new(), Script::default(), 0);
    for (at, passage) in sheet.passages.iter().enumerate() {
        let Form::Row { header, cells } = &passage.form else { continue };
        if std::mem::replace(&mut block, passage.block) != block {
            script = Script::default();
        }
        if !sheet.language.declared(&passage.text).is_empty() {
            continue;
        }
        let titled =
            header.iter().position(|title| is_one_of(title, &RESULTS)).filter(|&it| it > 0 && it < cells.len());
        match cells.iter().position(|cell| sheet.subjects.iter().any(|it| it.calls_in(cell).next().is_some())) {
            Some(call) => {
                let result = titled.filter(|&result| result != call);
                // Without a header, the columns may be only the spaces of a listing.
                let remark = if header.is_empty() {
                    Some(cells[call + 1..].join("  "))
                } else {
                    cells.get(result.unwrap_or(call + 1)).cloned()
                };
                let remark = remark.filter(|cell| cell.contains(|c| !"-–— ".contains(c)));
                let certainty =
                    if result.is_some() || header.is_empty() { Certainty::Exact } else { Certainty::Likely };
                let calls: Vec<_> = cells[call].split(';').map(str::trim).filter(|it| it.len() > 1).collect();
                for (place, code) in calls.iter().enumerate() {
                    let remark = remark.clone().filter(|_| place + 1 == calls.len());
                    let written = if remark.is_some() { passage.text.clone() } else { code.to_string() };
                    let statement = ListedStatement { code: code.to_string(), remark, written, ..Default::default() };
                    found.extend(script.read(sheet, &statement, certainty, at));
                }
            }
            None => {
                let subjects = sheet.subjects.iter().enumerate().filter(|(it, _)| passage.may_be_about(*it));
                let mut readings: Vec<_> =
                    subjects.filter_map(|(_, it)| columns(sheet, it, header, cells, titled, at)).collect();
                let names_one = readings.iter().filter(|it| it.certainty == Certainty::Exact).count() == 1;
                if readings.len() > 1 {
                    readings.retain(|it| !names_one || it.certainty == Certainty::Exact);
                    readings.iter_mut().filter(|_| !names_one).for_each(|it| it.certainty = Certainty::Doubt);
                }
                found.extend(readings.into_iter().next());
            }
        }
    }
    found
}

fn columns(
    sheet: Sheet,
    subject: &Subject,
    header: &[String],
    cells: &[String],
    titled: Option<usize>,
    at: usize,
) -> Option<Example> {
    let (quote, params) = (&sheet.passages[at].text, &subject.member.params);
    let own = header.iter().position(|title| stems(title) == stems(subject.name()));
    let result = own.or(titled).unwrap_or(cells.len() - 1);
    let is_input = |column: &usize| header.get(*column).is_some_and(|title| is_one_of(title, &INPUTS));
    if subject.kind == Kind::Program {
        let typed = cells[..titled?].iter().map(|cell| values_typed(cell)).collect::<Option<Vec<_>>>()?.concat();
        let printed: Vec<_> = bare(cells.get(result)?).lines().map(String::from).collect();
        let certainty = if (0..result).all(|it| is_input(&it)) { Certainty::Read } else { Certainty::Likely };
        return Some(Example::new(session::cases(subject, &typed, &printed), certainty, at, quote));
    }
    if subject.kind != Kind::Function || params.is_empty() {
        return None;
    }
    let others = || (0..cells.len()).filter(move |&column| column != result);
    let column_of = |param: &Param| {
        let is_exact = |column: &usize| {
            header.get(*column).is_some_and(|it| bare(it).replace(' ', "").eq_ignore_ascii_case(&param.name))
        };
        let is_alike = |column: &usize| {
            header.get(*column).is_some_and(|it| stems(it).iter().any(|word| stems(&param.name).contains(word)))
        };
        let alike: Vec<_> = others().filter(is_alike).collect();
        others().find(is_exact).or(alike.first().copied().filter(|_| alike.len() == 1))
    };
    let is_distinct =
        |places: &Vec<usize>| places.iter().all(|it| places.iter().filter(|other| *other == it).count() == 1);
    let named = params.iter().map(column_of).collect::<Option<Vec<_>>>().filter(is_distinct);
    let is_certain = named.is_some() || params.len() == 1 && is_input(&0);
    let places = named.or_else(|| (result == params.len()).then(|| (0..result).collect()));
    let mut is_guessed = false;
    let literal = |cell: &str, ty: &Type| {
        let value = Value::parse(bare(cell).trim_start_matches(['$', '£', '€']), ty, sheet.api).ok()?;
        // "(empty)" and "anything else" are no texts.
        let is_word =
            !matches!(value, Value::Text { .. }) || cell.starts_with(['"', '`']) || !cell.contains([' ', '(']);
        Some((value.to_string(), is_word))
    };
    let args = match places {
        Some(places) => {
            let values: Vec<_> =
                places.iter().zip(params).map(|(&it, param)| literal(&cells[it], &param.ty)).collect::<Option<_>>()?;
            is_guessed = values.iter().any(|(_, is_word)| !is_word);
            values.into_iter().map(|(value, _)| value).collect::<Vec<_>>().join(", ")
        }
        None if result == 1 && is_input(&0) => bare(&cells[0]),
        None => return None,
    };
    let parse = |claim: &str| last_claim(&format!("{}({args}) {claim}", subject.name()), sheet.api);
    let (inputs, shown) = (parse("works")?, cells.get(result)?);
    let as_written = claims(shown).iter().find_map(|claim| parse(claim));
    let as_bare = || literal(shown, &subject.member.returns).and_then(|(value, _)| parse(&format!("== {value}")));
    let is_titled = own.or(titled).is_some();
    let certainty = match () {
        () if is_guessed => Certainty::Doubt,
        () if is_titled && is_certain && as_written.is_some() => Certainty::Exact,
        () if is_titled && is_certain => Certainty::Read,
        () => Certainty::Likely,
    };
    match as_written.or_else(as_bare) {
        Some(case) => Some(Example::new(vec![case], certainty, at, quote)),
        None => is_titled.then(|| Example::new(vec![inputs], Certainty::Doubt, at, quote)),
    }
}
