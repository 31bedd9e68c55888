//! What a sheet tells in words about an object: how a new one starts, and a story of its use.

use super::prose::value;
use super::{Example, Sheet};
use crate::line::{Line, Span};
use crate::pattern;
use crate::subject::{Expected, Kind, Point, Subject, stem};
use hunch_case::{Action, Step, Type, Value};

fn is_getter(subject: &Subject) -> bool {
    matches!(subject.kind, Kind::Method(_)) && subject.member.params.is_empty() && subject.gives().is_some()
}

/// Whether the text calls it, and it may change the object.
fn is_called(subject: &Subject, text: &str) -> bool {
    matches!(subject.kind, Kind::Method(_))
        && !is_getter(subject)
        && text.contains(&format!("{}(", subject.member.name))
}

/// "A new card has 0 stamps": what each getter gives before anything else is called. `made` gives a constructor's inputs.
pub fn fresh_objects(sheet: &Sheet, made: impl Fn(usize) -> Option<Point>) -> Vec<Example> {
    let mut examples = Vec::new();
    for (requirement, said) in sheet.requirements.iter().enumerate().filter(|(_, said)| !said.illustrates) {
        let line = Line::new(&said.text, sheet.subjects);
        if !line.has(pattern!("(?:a new|newly|starts|initially|begins) "))
            || line.has(pattern!("(?:if|when|after|than|then|twice|times) "))
            || sheet.subjects.iter().any(|it| is_called(it, &said.text))
        {
            continue;
        }
        for (at, getter) in sheet.subjects.iter().enumerate().filter(|(_, it)| is_getter(it)) {
            let is_named = |span: Span| {
                getter
                    .words
                    .iter()
                    .all(|word| line.part(span.clone()).tokens.iter().any(|token| stem(&token.word) == *word))
            };
            let is_its = |place: &usize| {
                is_named(line.around(&(*place..place + 1), ", and ;")) || said.about == [at] && !said.is_guessed
            };
            let values: Vec<_> =
                (0..line.len()).filter(|place| line.tokens[*place].is_literal()).filter(is_its).collect();
            if let ([place], Some(point), Some(ty)) = (&values[..], made(at), getter.gives()) {
                let expected = value(sheet, &line.tokens[*place], ty).map(Expected::Value);
                examples.extend(expected.and_then(|expected| sheet.example(at, point, expected, requirement)));
            }
        }
    }
    examples
}

/// "Make a tank of 100 and fill it with 70. The level is then 70."
#[derive(Default)]
pub struct Tale {
    steps: Vec<Step>,
    /// The subject that was called last.
    last: Option<usize>,
    /// A value was left over, so a step may be missing from here on.
    is_lost: bool,
}

impl Tale {
    pub fn read(&mut self, sheet: &Sheet, requirement: usize, text: &str) -> Vec<Example> {
        let (mut line, mut examples) = (Line::new(text, sheet.subjects), Vec::new());
        self.is_lost |= !sheet.requirements[requirement].illustrates
            || line.has(pattern!("(?:twice|times|again|each|if|not|would) "));
        let mut at = 0;
        while at < line.len() && !self.is_lost {
            match self.step(sheet, &mut line, at) {
                Some(Some((subject, steps, expected))) => {
                    let case = sheet.subjects[subject].case_after(steps, &expected);
                    examples.extend(case.map(|case| Example {
                        subject,
                        point: None,
                        expected,
                        case,
                        requirement,
                        is_sure: true,
                    }));
                }
                Some(None) => {}
                None => self.is_lost = true,
            }
            at += 1;
        }
        if self.is_lost { Vec::new() } else { examples }
    }

    /// The next values after `at`, if no other member is named before them.
    fn take(sheet: &Sheet, line: &mut Line, at: usize, types: &[&Type]) -> Option<Vec<Value>> {
        let is_value = |place: &usize| {
            !line.tokens[*place].is_used
                && (line.tokens[*place].is_literal() || line.tokens[*place].is_one_of("true false"))
        };
        let places: Vec<_> = (at..line.len().min(at + 6 * types.len())).filter(is_value).take(types.len()).collect();
        let read = |(place, ty): (&usize, &&Type)| value(sheet, &line.tokens[*place], ty);
        let values: Vec<_> =
            places.iter().zip(types).map(read).collect::<Option<_>>().filter(|_| places.len() == types.len())?;
        places.into_iter().for_each(|place| line.mark(place..place + 1));
        Some(values)
    }

    /// None where the token cannot be placed. It may give an example: its subject, steps and result.
    #[allow(clippy::type_complexity)]
    fn step(&mut self, sheet: &Sheet, line: &mut Line, at: usize) -> Option<Option<(usize, Vec<Step>, Expected)>> {
        let token = line.tokens[at].clone();
        let types =
            |subject: &'_ Subject| subject.member.params.iter().map(|param| param.ty.clone()).collect::<Vec<_>>();
        let arguments = |line: &mut Line, subject: &Subject| {
            Tale::take(sheet, line, at, &types(subject).iter().collect::<Vec<_>>())
        };
        if self.steps.is_empty() {
            let maker =
                sheet.subjects.iter().filter(|it| it.kind == Kind::Constructor).max_by_key(|it| it.inputs.len())?;
            if token.is_one_of("make create new start starting open made created") {
                self.steps = maker.steps(&arguments(line, maker)?);
            }
            return (!token.is_literal() || line.tokens[at].is_used).then_some(None);
        }
        if let Some(last) = self
            .last
            .filter(|_| token.is_one_of("returns gives"))
            .take_if(|last| sheet.subjects[*last].gives().is_some())
        {
            let found = Tale::take(sheet, line, at, &[sheet.subjects[last].gives()?])?.pop()?;
            return Some(Some((last, self.steps.clone(), Expected::Value(found))));
        }
        let is_named = |it: &&Subject| {
            matches!(it.kind, Kind::Method(_))
                && (token.spells(&it.member.name) || it.words.first() == Some(&stem(&token.word)))
        };
        let named: Vec<_> = sheet.subjects.iter().enumerate().filter(|(_, it)| is_named(it)).collect();
        let (index, subject) = match named[..] {
            [] => return (!token.is_literal() || token.is_used).then_some(None),
            [only] => only,
            _ => return None,
        };
        let call = |args| Step::from(Action::Call { on: Some(0), method: subject.member.clone(), args });
        if is_getter(subject) {
            let found = Tale::take(sheet, line, at, &[subject.gives()?]).and_then(|mut found| found.pop());
            return Some(
                found.map(|found| {
                    (index, [self.steps.clone(), vec![call(Vec::new())]].concat(), Expected::Value(found))
                }),
            );
        }
        self.steps.push(call(arguments(line, subject)?));
        self.last = Some(index);
        Some(None)
    }
}
