//! Rules that no single sentence settles. Hunch lists every reading that the sheet's words and figures allow, keeps
//! those that reproduce all of its examples, and makes a card only where all that are left agree.

mod bands;
mod hints;
mod lists;
mod objects;
mod selection;
mod stock;
mod summary;
mod tariffs;

use crate::Group;
use crate::draft::Proposal;
use crate::examples::Sheet;
use crate::line::Line;
use crate::pattern;
use crate::requirement::Form;
use crate::rules::{Effect, Rules};
use crate::subject::{Expected, Kind, Point, Subject, number};
use hints::Hint;
use hunch_case::{Type, Value};
use regex::Regex;

const MOST_CARDS: usize = 12;
const MOST_HINTS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
enum Answer {
    Number(f64),
    Truth(bool),
    List(Vec<f64>),
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Rule,
    /// It is about input that is refused, or that will not come.
    Barrier,
    /// It is about an empty list or the like.
    Corner,
}

/// A sentence, or a part of one between semicolons.
#[derive(Clone)]
struct Said {
    requirement: usize,
    line: Line,
    role: Role,
}

/// Inputs to try, and the requirement to quote if it is not the reading's own.
struct Trial {
    point: Point,
    group: Group,
    requirement: Option<usize>,
}

trait Reading {
    /// None where it has nothing to say.
    fn answer(&self, point: &Point) -> Option<Answer>;
    fn describe(&self, subject: &Subject) -> String;
}

/// What the sheet has for one subject.
#[derive(Clone)]
struct Evidence<'a> {
    sheet: &'a Sheet<'a>,
    at: usize,
    subject: &'a Subject,
    said: Vec<Said>,
    rules: &'a Rules<'a>,
    known: Vec<&'a Proposal>,
    hints: &'a [Hint],
}

/// `texts` has each requirement without its examples. No card repeats one of `known` that has a value.
pub fn cards(sheet: &Sheet, asked: &[usize], texts: &[String], all: &[Rules], known: &[Proposal]) -> Vec<Proposal> {
    let evidence = |at: usize| Evidence {
        sheet,
        at,
        subject: &sheet.subjects[at],
        said: said(sheet, at, texts),
        rules: &all[at],
        known: known.iter().filter(|it| it.subject == at && it.has_a_value()).collect(),
        hints: &[],
    };
    let is_wanted = |at: &usize| asked.contains(at) || sheet.subjects[*at].kind == Kind::Constructor;
    let each: Vec<_> = (0..sheet.subjects.len()).filter(is_wanted).map(evidence).collect();
    let functions = each.iter().filter(|it| it.subject.kind == Kind::Function);
    let found = functions.flat_map(of_function).chain(each.iter().flat_map(bands::cards)).flatten();
    let mut cards: Vec<Proposal> = Vec::new();
    for card in found.chain(objects::cards(&each).into_iter().flatten()) {
        let is_known =
            known.iter().filter(|it| it.has_a_value()).chain(&cards).any(|it| it.case.steps == card.case.steps);
        if !is_known && cards.iter().filter(|it| it.subject == card.subject).count() < MOST_CARDS {
            cards.push(card);
        }
    }
    cards
}

/// Rules come before examples, so what looks like an example and fits no reading is taken for a rule, from the top down.
fn of_function(plain: &Evidence) -> Option<Vec<Proposal>> {
    let taken: Vec<_> = plain.known.iter().filter(|it| it.is_example).map(|it| it.requirements[0]).collect();
    let all = hints::hints(plain.sheet, plain.at, &taken);
    (all.len().saturating_sub(MOST_HINTS)..=all.len()).find_map(|from| {
        let mut evidence = Evidence { hints: &all[from..], ..plain.clone() };
        let is_hint = |said: &Said| all[from..].iter().any(|hint| hint.requirement == said.requirement);
        let is_among_them = |said: &Said| {
            let ends = all.get(from).zip(all.last());
            ends.is_some_and(|(first, last)| (first.requirement..last.requirement).contains(&said.requirement))
        };
        evidence.said.retain(|said| !is_hint(said) && !is_among_them(said));
        lists::cards(&evidence).or_else(|| tariffs::cards(&evidence))
    })
}

fn said(sheet: &Sheet, at: usize, texts: &[String]) -> Vec<Said> {
    let barrier = pattern!(
        r"(?:[a-z]*exception|invalid|refuse[sd]?|reject(?:s|ed)?|assumed?|guaranteed|promised?|trust|will (?:not|never|always)) "
    );
    let corner = pattern!(
        r"(?:empty|null|no such|none|nobody|nothing in|there (?:is|are) (?:no|not|fewer|only)|with no|(?:if|when) (?:[a-z]+ ){0,4}(?:no|never)|at least (?:one|#) (?:element|value|entry|item)s?|fewer than #|never (?:reached|happens)) "
    );
    let mut found = Vec::new();
    for (requirement, it) in sheet.requirements.iter().enumerate() {
        let whole = Line::new(&texts[requirement], sheet.subjects);
        if !it.about.contains(&at) || it.form == Form::Listing || whole.has(pattern!("@ ")) {
            continue;
        }
        // A rule may follow an example in its paragraph.
        let is_rule =
            !whole.has(pattern!("[#§] ")) || whole.has(pattern!("(?:if|unless|except|must|never|always|ignored?) "));
        if it.illustrates && !is_rule {
            continue;
        }
        for tokens in whole.tokens.split(|token| token.word == ";") {
            let mut line = Line { tokens: tokens.into() };
            for label in line.find(pattern!(
                "(?:exercise|question|task|part|step|sheet|problem|homework|tutorial) # |^# [.)] |counts for # % "
            )) {
                line.mark(label);
            }
            let is_refusal =
                line.has(barrier) || line.numbers(&(0..line.len())).contains(&-1.0) && !line.has(ignores());
            let role = match () {
                _ if line.has(corner) => Role::Corner,
                _ if is_refusal => Role::Barrier,
                _ => Role::Rule,
            };
            found.push(Said { requirement, line, role });
        }
    }
    found
}

fn ignores() -> &'static Regex {
    pattern!("(?:ignored?|ignoring|skip|skipped|left out|leave (?:[a-z]+ )?out|excluded?|disregard(?:ed)?) ")
}

/// The one answer that all of them give.
fn agreed<T: PartialEq>(mut answers: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = answers.next()??;
    answers.all(|other| other.as_ref() == Some(&first)).then_some(first)
}

/// Without the dust that sums of decimals leave.
fn tidy(amount: f64) -> f64 {
    (amount * 1e9).round() / 1e9 + 0.0
}

fn working(reading: &str, examples: usize) -> Option<String> {
    let count = if examples == 1 { "example".into() } else { format!("{examples} examples") };
    Some(format!("{reading}, a reading that reproduces the sheet's {count}"))
}

impl Answer {
    fn value(&self, ty: &Type) -> Option<Value> {
        match self {
            Answer::Number(amount) => number(*amount, ty).filter(|_| ty.is_number()),
            Answer::Truth(value) => (*ty == Type::Boolean).then_some(Value::Bool { value: *value }),
            Answer::List(all) => {
                let element = ty.element()?.unboxed();
                Some(Value::Items { items: all.iter().map(|it| number(*it, element)).collect::<Option<_>>()? })
            }
        }
    }

    /// A sheet that rounds shows no more digits than it keeps.
    fn is(&self, expected: &Expected, ty: &Type, rounds: bool) -> bool {
        let shown = match expected {
            Expected::Value(value) if rounds && ty.is_floating() => &Expected::About(value.clone()),
            other => other,
        };
        self.value(ty).is_some_and(|value| shown.agrees(&Expected::Value(value)))
    }

    fn expected(&self, ty: &Type, rounds: bool) -> Option<Expected> {
        let value = self.value(ty)?;
        match (value.decimals(), value.as_f64()) {
            (0, _) | (_, None) => Some(Expected::Value(value)),
            (_, Some(amount)) if rounds => (amount.fract() == 0.0).then_some(Expected::Value(value)),
            (..=4, _) => Some(Expected::Value(value)),
            (_, Some(amount)) => Some(Expected::About(Value::number(format!("{amount:.4}")))),
        }
    }
}

impl Evidence<'_> {
    fn lines(&self, role: Role) -> impl Iterator<Item = &Said> {
        self.said.iter().filter(move |it| it.role == role)
    }

    /// The first requirement with one of these words. The method's name counts as part of the first of all.
    fn cue(&self, words: &Regex) -> Option<usize> {
        let name = Line::new(&hunch_syntax::split(&self.subject.member.name).join(" "), &[]);
        let found = self.said.iter().find(|it| it.line.has(words));
        found.or(self.said.first().filter(|_| name.has(words))).map(|it| it.requirement)
    }

    /// The settled cards that are no refusals.
    fn ordinary(&self) -> impl Iterator<Item = (&Point, &Proposal)> {
        let is_refusal = |it: &Proposal| match &it.expected {
            Expected::Value(value) if value.as_f64() == Some(-1.0) => self
                .said
                .iter()
                .any(|said| said.role != Role::Rule && said.line.tokens.iter().any(|token| token.number == Some(-1.0))),
            _ => it.group == Group::Error,
        };
        self.known.iter().filter(move |it| !is_refusal(it)).filter_map(|it| Some((it.point.as_ref()?, *it)))
    }

    /// The inputs of the examples that it reproduces, each with its requirement. None if it contradicts a settled card or a hint.
    fn reproduced(&self, reading: &impl Reading) -> Option<Vec<(&Point, usize)>> {
        let (ty, mut found) = (self.subject.gives()?, Vec::new());
        let is = |answer: Answer, expected: &Expected| answer.is(expected, ty, self.sheet.rounds);
        for (point, card) in self.ordinary() {
            if let Some(answer) = reading.answer(point) {
                is(answer, &card.expected).then_some(())?;
                found.extend(card.is_example.then_some((point, card.requirements[0])));
            }
        }
        for hint in self.hints.iter().filter(|it| it.ways.iter().any(|(point, _)| reading.answer(point).is_some())) {
            let holds = |(point, said): &&(Point, Answer)| {
                reading.answer(point).zip(said.value(ty)).is_some_and(|(ours, said)| is(ours, &Expected::Value(said)))
            };
            found.push((&hint.ways.iter().find(holds)?.0, hint.requirement));
        }
        Some(found)
    }

    fn examples(&self, reading: &impl Reading) -> Vec<&Point> {
        self.reproduced(reading).into_iter().flatten().map(|(point, _)| point).collect()
    }

    /// Whether it reproduces too much for that to be luck.
    fn fits(&self, reading: &impl Reading) -> bool {
        let weight = |point| match reading.answer(point) {
            Some(Answer::Number(amount)) if amount.abs() >= 10.0 || amount.fract() != 0.0 => 2,
            Some(Answer::List(_)) => 2,
            _ => 1,
        };
        self.examples(reading).into_iter().map(weight).sum::<u32>() >= 2
    }

    /// `requirement` is the one that the readings rest on.
    fn propose(&self, readings: &[impl Reading], trials: Vec<Trial>, requirement: usize) -> Vec<Proposal> {
        let is_barred = |point: &Point| {
            let mut bars = self.rules.clauses.iter().filter(|it| it.refuses() || it.effect == Effect::Excluded);
            bars.any(|clause| clause.condition.holds(point) == Some(true))
        };
        let shown = self.reproduced(&readings[0]).unwrap_or_default();
        let reproduced = shown.len();
        let shown = shown.into_iter().map(|(point, at)| Trial {
            point: point.clone(),
            group: Group::Normal,
            requirement: Some(at),
        });
        let card = |trial: Trial| {
            let answer = agreed(readings.iter().map(|reading| reading.answer(&trial.point)))?;
            let expected = answer.expected(self.subject.gives()?, self.sheet.rounds)?;
            Some(Proposal {
                subject: self.at,
                case: self.subject.case(&trial.point, &expected)?,
                point: Some(trial.point),
                expected,
                group: trial.group,
                requirements: trial
                    .requirement
                    .filter(|it| *it != requirement)
                    .into_iter()
                    .chain([requirement])
                    .collect(),
                working: working(&readings[0].describe(self.subject), reproduced),
                is_example: false,
            })
        };
        shown.chain(trials).filter(|trial| !is_barred(&trial.point)).filter_map(card).collect()
    }
}
