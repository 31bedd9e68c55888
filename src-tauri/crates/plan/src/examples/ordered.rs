//! An example that has a function's inputs in their order, then its result, and no other value: "Ticket 300 wins 20".

use super::prose::value;
use super::{Example, Sheet};
use crate::line::{Line, Token};
use crate::pattern;
use crate::requirement::Form;
use crate::subject::{Input, Kind, Point, Subject, stem};
use hunch_case::{Type, Value};

pub fn read(sheet: &Sheet, requirement: usize, text: &str) -> Option<Example> {
    let said = &sheet.requirements[requirement];
    let ([at], line) = (&said.about[..], Line::new(text, &[])) else { return None };
    let subject = &sheet.subjects[*at];
    // A table's columns can come in any order.
    let has_columns = matches!(&said.form, Form::Row { header, .. } if !header.is_empty() || subject.inputs.len() > 1);
    let is_plain = subject.kind == Kind::Function && !said.is_guessed && !has_columns;
    let ty = subject.gives().filter(|_| is_plain)?;
    let is_flag = |token: &Token| subject.inputs.iter().any(|input| input.ty == Type::Boolean && token.means(input));
    let denies = line.find(pattern!(r"no \w+ ")).iter().any(|span| !is_flag(&line.tokens[span.end - 1]));
    if denies || line.has(pattern!(r"(?:not|never|cannot|but|neither|nor|same|\w+n't|[+*^]|# [-/x] #) ")) {
        return None;
    }
    let is_answer = |token: &Token| *ty == Type::Boolean && token.is_one_of("yes no true false");
    let places: Vec<_> =
        (0..line.len()).filter(|&it| line.tokens[it].is_literal() || is_answer(&line.tokens[it])).collect();
    let (&last, given) = places.split_last()?;
    let result = match &line.tokens[last] {
        token if is_answer(token) => Value::Bool { value: token.is_one_of("yes true") },
        token => value(sheet, token, ty)?,
    };
    let (link, after) = (line.part(given.last()? + 1..last), &line.tokens[last + 1..]);
    let is_linked = link.tokens.iter().any(|token| !token.is_one_of(", and"));
    let ends = after.iter().all(|token| token.is_one_of(". back") || names_result(subject, token));
    let leads = pattern!(
        r"(?:(?:answer|result|it) is|expect|should get|gives?|returns?|->|becomes|turns into|stays|(?:output|a) :|[?/]) $"
    );
    let is_named = said.illustrates && link.tokens.last().is_some_and(|token| names_result(subject, token));
    let is_sure = link.has(leads) || is_named || is_one_of_a_series(sheet, requirement, subject, &line);
    let point = inputs(sheet, subject, &line, given).filter(|_| is_linked && ends && is_sure)?;
    let is_rough = link.has(pattern!("(?:about|approximately|roughly) "));
    sheet.example(*at, point, sheet.expecting(result, is_rough), requirement)
}

fn names_result(subject: &Subject, token: &Token) -> bool {
    subject.words.contains(&stem(&token.word))
}

/// Any verb will do where a neighbour is worded alike, and neither speaks of something other than the function.
fn is_one_of_a_series(sheet: &Sheet, requirement: usize, subject: &Subject, line: &Line) -> bool {
    let wording = |line: &Line| {
        let words = line.tokens.iter().filter(|it| it.word.starts_with(char::is_alphabetic));
        words.map(|token| stem(&token.word)).collect::<Vec<_>>()
    };
    let is_own = |token: &Token| names_result(subject, token) || subject.inputs.iter().any(|input| token.means(input));
    let neighbours = [requirement.checked_sub(1), Some(requirement + 1)].into_iter().flatten();
    let mut others =
        neighbours.filter_map(|at| sheet.requirements.get(at)).map(|it| Line::new(&it.text.replace('`', ""), &[]));
    line.tokens.iter().any(is_own) && others.any(|other| wording(&other) == wording(line))
}

/// The values at `places`: one for each input that is no flag, or the items of the only one.
fn inputs(sheet: &Sheet, subject: &Subject, line: &Line, places: &[usize]) -> Option<Point> {
    if let [only] = &subject.inputs[..]
        && let Some(item) = only.ty.element().filter(|item| item.is_number() && line.tokens[places[0]].word == "#")
    {
        let is_listed = line.tokens[places[0]..places[places.len() - 1]].iter().all(|it| it.is_one_of("# , and"));
        let items = places.iter().map(|&at| value(sheet, &line.tokens[at], item.unboxed())).collect::<Option<_>>()?;
        return is_listed.then(|| vec![Value::Items { items }]);
    }
    // The words must not name the inputs in another order.
    let valued: Vec<_> = subject.inputs.iter().filter(|input| input.ty != Type::Boolean).collect();
    let named = line.tokens.iter().filter_map(|token| valued.iter().position(|input| token.means(input)));
    if places.len() != valued.len() || !named.is_sorted() {
        return None;
    }
    let mut places = places.iter();
    let read = |input: &Input| match input.ty {
        Type::Boolean => flag(line, input).map(|value| Value::Bool { value }),
        _ => value(sheet, &line.tokens[*places.next()?], &input.ty),
    };
    subject.inputs.iter().map(read).collect()
}

/// "No account" is enough to deny `accountHolder`.
fn flag(line: &Line, input: &Input) -> Option<bool> {
    let is_denied = line.tokens.windows(2).any(|two| two[0].word == "no" && two[1].means(input));
    if is_denied { Some(false) } else { crate::rules::flag(line, input).map(|(_, holds)| holds) }
}
