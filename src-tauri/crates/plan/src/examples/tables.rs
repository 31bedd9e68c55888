//! A row of a table: an example if it has a value for each input, and otherwise a rule.

use super::{Example, Sheet};
use crate::pattern;
use crate::subject::{Input, Subject, stems};
use hunch_case::Type;

fn is_result(title: &str) -> bool {
    pattern!(r"(?i)\b(?:results?|returns?|returned|expected|output|answer|prints)\b").is_match(title)
}

pub fn is_limit(title: &str) -> bool {
    pattern!(
        r"(?i)\b(?:from|to|min|max|minimum|maximum|least|most|above|below|over|under|threshold|lowest|highest|per)\b"
    )
    .is_match(title)
}

fn column_of(input: &Input, header: &[String], taken: &[usize]) -> Option<usize> {
    let free = || (0..header.len()).filter(|at| !taken.contains(at));
    let shared = |at: &usize| stems(&header[*at]).iter().filter(|word| input.words.contains(word)).count();
    let spelt = free().find(|&at| header[at].trim_matches('`').eq_ignore_ascii_case(&input.name));
    spelt.or(free().rev().filter(|at| shared(at) > 0).max_by_key(shared))
}

fn result_column(subject: &Subject, header: &[String], taken: &[usize]) -> Option<usize> {
    let free = || (0..header.len()).filter(|at| !taken.contains(at));
    let spelt = free().find(|&at| header[at].trim_matches(['`', '(', ')']) == subject.member.name);
    let named = || free().find(|&at| stems(&header[at]).iter().any(|word| subject.words.contains(word)));
    spelt.or(free().find(|&at| is_result(&header[at]))).or_else(named)
}

pub fn read(sheet: &Sheet, requirement: usize, header: &[String], cells: &[String]) -> Vec<Example> {
    let is_column =
        |at: &usize| header.iter().any(|title| title.trim_matches(['`', '(', ')']) == sheet.subjects[*at].member.name);
    let named: Vec<_> = (0..sheet.subjects.len()).filter(is_column).collect();
    let about = if named.is_empty() { &sheet.requirements[requirement].about } else { &named };
    let example = |&at: &usize| {
        let (subject, mut taken) = (&sheet.subjects[at], Vec::new());
        for input in &subject.inputs {
            let only = (subject.inputs.len() == 1
                && header.first().is_some_and(|title| title.to_lowercase().contains("input")))
            .then_some(0);
            taken.push(column_of(input, header, &taken).or(only)?);
        }
        let left: Vec<_> = (0..header.len()).filter(|at| !taken.contains(at)).collect();
        let result = result_column(subject, header, &taken).or(left.first().copied().filter(|_| left.len() == 1))?;
        if taken.is_empty()
            || taken.iter().chain([&result]).any(|&at| {
                is_limit(&header[at]) && subject.inputs.iter().all(|input| input.name != header[at].trim_matches('`'))
            })
        {
            return None;
        }
        let value = |(input, &at): (&Input, &usize)| sheet.literal(cells.get(at)?, &input.ty, true);
        let point = subject.inputs.iter().zip(&taken).map(value).collect::<Option<Vec<_>>>()?;
        let is_vague = |&at: &usize| pattern!(r"(?i)^(?:any|other|every|all )").is_match(&cells[at]);
        let expected = sheet.result(cells.get(result)?, subject, true).filter(|_| !taken.iter().any(is_vague))?;
        sheet.example(at, point, expected, requirement)
    };
    about.iter().filter_map(example).collect()
}

/// Such as "if weight is 1 to 100, returns 135".
pub fn as_sentence(sheet: &Sheet, requirement: usize, header: &[String], cells: &[String]) -> String {
    let subject = &sheet.subjects[sheet.requirements[requirement].about[0]];
    let title = |at: usize| {
        header.get(at).map_or(String::new(), |title| pattern!(r"\(.*?\)|`").replace_all(title, "").to_lowercase())
    };
    let has_figure = |at: &usize| cells[*at].contains(|c: char| c.is_ascii_digit());
    let taken: Vec<_> = subject
        .inputs
        .iter()
        .filter_map(|input| column_of(input, header, &[]))
        .filter(|&at| !title(at).contains("per "))
        .collect();
    let is_text = subject.gives().is_none_or(|ty| !ty.is_number());
    let last = (0..cells.len()).rfind(|at| !taken.contains(at) && (!is_text || !has_figure(at) || cells.len() == 2));
    let Some(result) = result_column(subject, header, &taken).or(last).filter(|&at| at < cells.len()) else {
        return String::new();
    };
    let condition = |at: usize| {
        let is_bare = pattern!(r"^[-$£€]?[0-9.,]+$").is_match(&cells[at]);
        let bound = pattern!(
            r"\b(?:(from|min|minimum|at least|lowest)|(to|max|maximum|at most|highest)|(above|over|below|under))\b"
        );
        let title = match &subject.inputs[..] {
            [only] if header.is_empty() => only.name.clone(),
            _ => title(at),
        };
        let link = bound.captures(&title).filter(|_| is_bare).map_or("", |found| match (found.get(1), found.get(3)) {
            (Some(_), _) => "at least",
            (_, Some(strict)) => strict.as_str(),
            _ => "at most",
        });
        let is_word =
            subject.inputs.iter().any(|input| input.ty == Type::String && column_of(input, header, &[]) == Some(at));
        let cell = if is_word && !cells[at].contains(['"', ' ']) {
            format!("\"{}\"", cells[at].trim_matches('`'))
        } else {
            cells[at].clone()
        };
        format!("{} is {link} {cell}", if is_bare { bound.replace_all(&title, "") } else { title.as_str().into() })
    };
    let is_condition = |at: &usize| *at != result && (taken.contains(at) || has_figure(at) || cells.len() == 2);
    let conditions: Vec<_> = (0..cells.len()).filter(is_condition).map(condition).collect();
    let (cell, title) = (&cells[result], title(result));
    let outcome = match pattern!(r"\bper \w+|discount|surcharge|extra|tax|rate").find(&title) {
        _ if cell.contains("xception") => cell.clone(),
        _ if is_text && subject.gives() != Some(&Type::Boolean) => {
            format!("\"{}\"", cell.trim_matches(['`', '"', '\'']))
        }
        Some(kind) => format!("{cell} {}", kind.as_str()),
        None => cell.clone(),
    };
    if let Some(band) = cells.iter().find(|cell| pattern!(r"(?i)^(?:the )?(?:first|next|each|every) ").is_match(cell)) {
        return format!("{band} cost {outcome}");
    }
    format!("if {} , {} {outcome}", conditions.join(" and "), if subject.prints() { "prints" } else { "returns" })
}

/// Lines such as `3, 4 -> 7`, which name no method.
pub fn pairs(sheet: &Sheet, requirement: usize) -> Vec<Example> {
    let said = &sheet.requirements[requirement];
    let (at, subject) = (said.about[0], &sheet.subjects[said.about[0]]);
    let pair = pattern!(
        r#"((?:(?:"[^"]*"|'.'|\{[^{}]*\}|-?[0-9.]+|true|false)`?,? *`?)+)[ |]*(?:->|→|=>|gives|returns|becomes)[ |`]*("[^"]*"|\{[^{}]*\}|[-\w.]*\w)`?(?:[ |]*\([^()]*\))?[ ,;.]*"#
    );
    let example = |found: regex::Captures| {
        let values: Vec<_> =
            pattern!(r#""[^"]*"|'.'|\{[^{}]*\}|[-\w.]+"#).find_iter(&found[1]).map(|it| it.as_str()).collect();
        let point = values
            .iter()
            .zip(&subject.inputs)
            .map(|(text, input)| sheet.literal(text, &input.ty, false))
            .collect::<Option<Vec<_>>>()?;
        sheet.example(
            at,
            point,
            sheet.result(&found[2], subject, true).filter(|_| values.len() == subject.inputs.len())?,
            requirement,
        )
    };
    let is_only_pairs = !pair.replace_all(&said.quote, "").contains(char::is_alphanumeric);
    pair.captures_iter(&said.quote).filter(|_| is_only_pairs && !said.is_guessed).filter_map(example).collect()
}

pub fn has_pairs(sheet: &Sheet, requirement: usize) -> bool {
    !pairs(sheet, requirement).is_empty()
}
