//! Sentences that look like examples, though it is not sure which number is which. One counts once a reading reproduces it.

use super::Answer;
use crate::examples::Sheet;
use crate::line::{Line, Token};
use crate::pattern;
use crate::requirement::Form;
use crate::rules::flag;
use crate::subject::{Point, Subject, number, stem};
use hunch_case::{Action, Step, Type, Value};

const MOST_NUMBERS: usize = 5;

pub struct Hint {
    /// The ways in which it can be meant.
    pub ways: Vec<(Point, Answer)>,
    pub requirement: usize,
}

/// What a story says after some calls: the last one's result, or how much the object then holds.
pub struct Remark {
    pub steps: Vec<Step>,
    pub answer: Answer,
}

fn answer(token: &Token) -> Option<Answer> {
    match token.word.as_str() {
        "true" | "succeeds" | "accepted" => Some(Answer::Truth(true)),
        "false" | "fails" | "refused" | "rejected" => Some(Answer::Truth(false)),
        "none" => Some(Answer::Number(0.0)),
        _ => token.number.map(Answer::Number),
    }
}

/// `taken` are the requirements that have given an example already.
pub fn hints(sheet: &Sheet, at: usize, taken: &[usize]) -> Vec<Hint> {
    let (subject, all) = (&sheet.subjects[at], sheet.requirements.iter().enumerate());
    let own = all.filter(|(id, it)| it.about.contains(&at) && !taken.contains(id));
    let lines: Vec<_> = own.map(|(id, it)| (id, Line::new(&it.text.replace('`', ""), &[]))).collect();
    match subject.inputs.iter().position(|input| input.ty.element().is_some()) {
        Some(list) => of_lists(sheet, subject, list, lines),
        None => lines.iter().flat_map(|(id, line)| of_numbers(subject, *id, line)).collect(),
    }
}

/// Each list begins one, and its result is among the values that follow in that sentence, or else in the next.
fn of_lists(sheet: &Sheet, subject: &Subject, list: usize, mut lines: Vec<(usize, Line)>) -> Vec<Hint> {
    if !lines.iter().any(|(_, line)| line.has(pattern!("@ "))) {
        for (_, line) in &mut lines {
            for span in line.find(pattern!("# (?:(?:, )?(?:and )?# ){2,}")).into_iter().rev() {
                let raw = format!("{:?}", line.numbers(&span)).replace(".0,", ",").replace(".0]", "]");
                line.tokens.splice(span, [Token { word: "@".into(), raw, ..Token::default() }]);
            }
        }
    }
    let mut found = Vec::new();
    for (nth, (requirement, line)) in lines.iter().enumerate() {
        for (place, token) in line.tokens.iter().enumerate().filter(|(_, token)| token.word == "@") {
            let answers = |tokens: &[Token]| tokens.iter().take_while(|it| it.word != "@").filter_map(answer).collect();
            let mut after: Vec<_> = answers(&line.tokens[place + 1..]);
            if after.is_empty() && !line.says(place + 1..line.len(), "@") {
                after = lines.get(nth + 1).map_or(Vec::new(), |(_, next)| answers(&next.tokens));
            }
            let mut after = after.into_iter();
            let point = subject.inputs.iter().enumerate().map(|(at, input)| match at == list {
                true => sheet.literal(&token.raw, &input.ty, false),
                false => after.next()?.value(&input.ty),
            });
            let Some(point) = point.collect::<Option<Point>>() else { continue };
            let ways: Vec<_> = after.map(|result| (point.clone(), result)).collect();
            found.extend((!ways.is_empty()).then_some(Hint { ways, requirement: *requirement }));
        }
    }
    found
}

/// The last number of a plain statement is the result, and any of the others may be the inputs.
fn of_numbers(subject: &Subject, requirement: usize, line: &Line) -> Vec<Hint> {
    let sets_a_rule = pattern!("(?:per|each|every|first|than|most|least|between|up to|maximum|minimum|if|or|%) ");
    let hint = |tokens: &[Token]| {
        let part = Some(Line { tokens: tokens.into() }).filter(|part| !part.has(sets_a_rule))?;
        let mut numbers = Some(part.numbers(&(0..part.len()))).filter(|all| all.len() <= MOST_NUMBERS)?;
        let (result, mut ways) = (numbers.pop()?, vec![(Point::new(), numbers)]);
        for input in &subject.inputs {
            let grown = |(point, left): &(Point, Vec<f64>)| -> Vec<_> {
                let with = |value, left| ([&point[..], &[value]].concat(), left);
                if input.ty == Type::Boolean {
                    return vec![with(Value::Bool { value: flag(&part, input).is_some_and(|it| it.1) }, left.clone())];
                }
                let without = |at: usize| [&left[..at], &left[at + 1..]].concat();
                (0..left.len()).filter_map(|at| Some(with(number(left[at], &input.ty)?, without(at)))).collect()
            };
            ways = ways.iter().flat_map(grown).collect();
        }
        let ways: Vec<_> = ways.into_iter().map(|(point, _)| (point, Answer::Number(result))).collect();
        (!ways.is_empty()).then_some(Hint { ways, requirement })
    };
    line.tokens.split(|token| token.word == ";").filter_map(hint).collect()
}

/// One block of the sheet as a story: the first numbers make the object, and one beside a method's name is given to it.
pub fn story(sheet: &Sheet, block: usize, maker: &Subject, methods: &[&Subject]) -> Vec<Remark> {
    let own = sheet.requirements.iter().filter(|it| it.block == block && it.form != Form::Listing);
    let line = Line::new(&own.map(|it| it.text.replace('`', "")).collect::<Vec<_>>().join(" . "), &[]);
    let (mut settings, mut steps, mut remarks, mut named) = (Vec::new(), Vec::new(), Vec::new(), None);
    for (place, token) in line.tokens.iter().enumerate().filter(|(place, _)| !line.follows(*place, 1, "not")) {
        if let Some(input) = maker.inputs.get(settings.len()) {
            settings.extend(token.number.and_then(|it| number(it, &input.ty)));
            continue;
        }
        if steps.is_empty() {
            steps = maker.steps(&settings);
        }
        let call = |it: &Subject, args| Step::from(Action::Call { on: Some(0), method: it.member.clone(), args });
        let is_named = |it: &&&Subject| token.spells(&it.member.name) || it.words.first() == Some(&stem(&token.word));
        match methods.iter().find(is_named) {
            Some(method) if !method.member.params.is_empty() => named = Some((place, method)),
            Some(method) if line.says(place + 1..place + 2, "(") => steps.push(call(method, Vec::new())),
            _ => {}
        }
        let Some(said) = answer(token) else { continue };
        let unit = line.tokens.get(place + 1);
        let takes_it =
            |it: &&&Subject| it.member.params.first().zip(unit).is_some_and(|(param, unit)| unit.spells(&param.name));
        let measured: Vec<_> = methods.iter().filter(takes_it).collect();
        let is_result = line.follows(place, 2, "returns leaves leaving have has is at on to");
        let beside = named.take().filter(|(at, _)| place - at <= 3).map(|(_, method)| method);
        let method = beside.or(measured.first().copied().filter(|_| measured.len() == 1 && !is_result));
        match method.and_then(|it| Some((it, said.value(&it.member.params[0].ty)?))) {
            Some((method, given)) => steps.push(call(method, vec![given])),
            None => remarks.push(Remark { steps: steps.clone(), answer: said }),
        }
    }
    remarks
}
