//! What a sheet says does not matter is changed in its examples: the order of the inputs, capitals and spare spaces.

use crate::examples::{Example, Sheet};
use crate::line::Line;
use crate::pattern;
use crate::subject::{Expected, Point};
use hunch_case::{Type, Value};

/// Inputs that must give the example's result, each with the requirement that says so.
pub fn variants(sheet: &Sheet, example: &Example) -> Vec<(usize, Point)> {
    let (subject, Some(point)) = (&sheet.subjects[example.subject], &example.point) else { return Vec::new() };
    let saying = |pattern: &regex::Regex| {
        sheet.requirements.iter().position(|it| it.about.contains(&example.subject) && pattern.is_match(&it.text))
    };
    let is_verdict = subject.gives().is_some_and(|ty| ty.is_number() || *ty == Type::Boolean);
    let mut found = Vec::new();

    let are_alike = subject.inputs.windows(2).all(|two| two[0].ty == two[1].ty);
    // It may be the letters of one input that come in any order.
    let is_of_one = |said: usize| {
        let line = Line::new(&sheet.requirements[said].text, sheet.subjects);
        let named = subject.inputs.iter().filter(|input| line.tokens.iter().any(|token| token.means(input))).count();
        point.len() > 1 && (named == 1 || subject.inputs.iter().any(|input| !input.ty.is_number()))
    };
    if let Some(said) =
        saying(pattern!(r"(?i)in (?:no particular|any) order")).filter(|said| are_alike && !is_of_one(*said))
    {
        match &point[..] {
            [Value::Items { items }] if is_verdict => {
                found.push((said, vec![Value::Items { items: items.iter().rev().cloned().collect() }]))
            }
            _ => found.extend((1..point.len()).map(|by| (said, [&point[by..], &point[..by]].concat()))),
        }
    }
    let mut reword = |said: Option<usize>, change: fn(&str) -> String| {
        let changed =
            |value: &Value| if let Value::Text { text } = value { Value::text(change(text)) } else { value.clone() };
        found.extend(said.map(|said| (said, point.iter().map(changed).collect())));
    };
    let any_case = saying(pattern!(
        r"(?i)case[- ]insensitive|ignor\w+ (?:the )?case|(?:case|capitals|capital letters) (?:do(?:es)? not matter|(?:is|are) ignored|makes? no difference)|regardless of case"
    ));
    reword(any_case.filter(|_| is_verdict), str::to_uppercase);
    reword(any_case.filter(|_| is_verdict), str::to_lowercase);

    let keeps_no_spaces = matches!(&example.expected, Expected::Value(value) if !value.plain().contains(' '));
    if keeps_no_spaces && point.len() == 1 {
        let between = pattern!(
            r"(?i)(?:one or more|several|multiple|any number of|more than one) spaces? between|separated by (?:one or more|any number of) spaces"
        );
        reword(saying(between), |text| text.replace(' ', "  "));
        let around = pattern!(
            r"(?i)(?:may be|expect|ignor\w+) [^.]*(?:spaces at (?:either|both) ends?|leading (?:and|or) trailing spaces)"
        );
        reword(saying(around), |text| format!(" {text} "));
    }
    found.retain(|(_, varied)| varied != point);
    found
}
