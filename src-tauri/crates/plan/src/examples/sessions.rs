//! Sample runs of a program: what was typed, and what was printed after it.

use super::{Example, Sheet};
use crate::pattern;
use crate::requirement::{Form, Requirement};
use crate::subject::{Expected, Kind, Subject, stems};
use hunch_case::Value;

pub fn read(sheet: &Sheet) -> Vec<Example> {
    let Some(at) = sheet.subjects.iter().position(|subject| subject.kind == Kind::Program) else { return Vec::new() };
    let (program, mut examples, mut given) = (&sheet.subjects[at], Vec::new(), None);
    for (requirement, listing) in sheet.requirements.iter().enumerate() {
        let lines: Vec<_> =
            listing.text.lines().map(|line| line.trim().trim_matches('`')).filter(|line| !line.is_empty()).collect();
        let is_captioned =
            |word| listing.caption.split(' ').count() < 6 && listing.caption.to_lowercase().contains(word);
        let runs = match (is_captioned("input"), is_captioned("output")) {
            _ if let Some(run) = told(listing, &lines) => vec![run],
            _ if listing.form != Form::Listing && (!listing.caption.ends_with(':') || listing.text.ends_with(':')) => {
                continue;
            }
            (true, false) if !listing.caption.contains("bold") && exchange(program, &lines).is_none() => {
                given = Some(lines);
                continue;
            }
            (false, true) if given.is_some() => {
                let printed = lines.iter().copied().filter(|line| !line.ends_with([':', '?'])).collect();
                vec![(given.take().unwrap_or_default(), printed)]
            }
            _ if listing.form == Form::Listing => runs(program, &lines),
            _ => continue,
        };
        for (typed, printed) in runs.into_iter().filter(|(_, printed)| !printed.is_empty() && !printed.contains(&"..."))
        {
            let expected = Expected::Value(Value::text(printed.join("\n")));
            let lines: Vec<_> = typed.iter().map(|line| Value::text(*line)).collect();
            let values = typed.iter().zip(&program.inputs).map(|(line, input)| sheet.literal(line, &input.ty, true));
            let point = values.collect::<Option<_>>().filter(|_| typed.len() == program.inputs.len());
            examples
                .extend(sheet.example(at, lines, expected, requirement).map(|example| Example { point, ..example }));
        }
    }
    examples
}

/// The lines typed, and those printed after the last of them.
type Run<'a> = (Vec<&'a str>, Vec<&'a str>);

/// A run whose input is listed in a sentence: "For the input 4, -1:" above its output, or "Typing `a`, `b` prints `c`."
fn told<'a>(said: &'a Requirement, lines: &[&'a str]) -> Option<Run<'a>> {
    let sentence = pattern!(
        r"(?i)^(?:so |for example,? )?(?:(?:for|with|given) )?(?:the inputs?|typing|entering) ((?:(?:`[^`]+`|-?[0-9]+(?:\.[0-9]+)?)(?:,? (?:and then|and|then) |, )?)+)(?::$|,? (?:the program |it )?(?:prints|gives|displays|outputs) `([^`]+)`\.?$)"
    );
    let found = sentence.captures(if said.form == Form::Listing { &said.caption } else { &said.text })?;
    let each = pattern!(r"`[^`]+`|-?[0-9]+(?:\.[0-9]+)?").find_iter(found.get(1)?.as_str());
    let typed: Vec<_> = each.map(|it| it.as_str().trim_matches('`')).collect();
    let printed = match (found.get(2), &said.form) {
        (None, Form::Listing) => lines.to_vec(),
        (Some(printed), Form::Sentence) => vec![printed.as_str()],
        _ => return None,
    };
    // Otherwise the listing shows the typing too, or it is unclear where a typed line ends.
    let is_clear = !printed
        .iter()
        .any(|line| line.ends_with([':', '?']) || *line == typed[0] && printed.len() > 1 || line.contains("Enter"))
        && !typed.iter().any(|line| line.contains([' ', ',']));
    is_clear.then_some((typed, printed))
}

/// One listing may hold several runs, each under a command or a title.
fn runs<'a>(program: &Subject, lines: &[&'a str]) -> Vec<Run<'a>> {
    let is_start = |line: &&str| {
        pattern!(r"(?i)^(?:[$>%] *)?java \w+$|^(?:sample |example )?(?:run|example|session) ?\d*:?$|^-{3,}$")
            .is_match(line)
    };
    let mut runs = Vec::new();
    for mut lines in lines.split(is_start) {
        let first = lines.iter().position(|line| typed_in(program, line).is_some());
        let is_repeated = !program.has_more && !program.inputs.is_empty();
        while let Some(first) = first.filter(|_| is_repeated && !lines.is_empty()) {
            let asks = (0..lines.len()).filter(|&at| typed_in(program, lines[at]).is_some());
            let next = asks.clone().nth(program.inputs.len()).map_or(lines.len(), |at| at.saturating_sub(first).max(1));
            runs.extend(exchange(program, &lines[..next]).filter(|(typed, _)| typed.len() == program.inputs.len()));
            lines = &lines[next..];
        }
        runs.extend(exchange(program, lines));
    }
    runs
}

/// What was typed on this line, which is empty if that stands on the next.
fn typed_in<'a>(program: &Subject, line: &'a str) -> Option<&'a str> {
    let prompts = program.member.reads.iter().map(|read| read.prompt.trim()).filter(|prompt| !prompt.is_empty());
    if let Some(rest) = prompts.clone().find_map(|prompt| line.strip_prefix(prompt)) {
        return Some(rest.trim());
    }
    let parts = pattern!(r"^(.*?[:?>])(?:\s+(.*))?$").captures(line)?;
    let (asked, typed) = (parts.get(1)?.as_str(), parts.get(2).map_or("", |typed| typed.as_str()));
    let invites = pattern!(r"(?i)^(?:please|enter|type|input|choose|select|give|your (?:guess|choice))\b|\?$|^>$")
        .is_match(asked);
    let is_alike = |prompt: &str| stems(prompt) == stems(asked);
    (invites || prompts.clone().any(is_alike)).then_some(typed)
}

fn exchange<'a>(program: &Subject, lines: &[&'a str]) -> Option<Run<'a>> {
    let (mut typed, mut printed, mut lines) = (Vec::new(), Vec::new(), lines.iter());
    while let Some(line) = lines.next() {
        match typed_in(program, line) {
            Some(answer) => {
                typed.push(if answer.is_empty() { *lines.next()? } else { answer });
                printed.clear();
            }
            None => printed.push(*line),
        }
    }
    (!typed.is_empty()).then_some((typed, printed))
}
