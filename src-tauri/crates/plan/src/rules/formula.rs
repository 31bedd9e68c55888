//! Arithmetic in symbols or in words. Hunch works it out, so that neither a model nor the student's code has to.

use crate::document::UNREAD;
use crate::line::{Line, Span, Token};
use crate::subject::{Subject, stem};
use hunch_case::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(f64),
    Input(usize),
    /// What another subject gives, with the place of each of its inputs among ours.
    Other(usize, Vec<usize>),
    Apply(char, Box<Formula>, Box<Formula>),
}

#[derive(Clone, PartialEq)]
enum Item {
    Operand(Formula),
    Symbol(char),
}

impl Formula {
    pub fn apply(self, operator: char, other: Formula) -> Formula {
        Formula::Apply(operator, Box::new(self), Box::new(other))
    }

    /// The value, and how it comes about in figures. `other` gives what another subject does.
    pub fn work_out(&self, point: &[Value], other: &dyn Fn(usize, Vec<Value>) -> Option<f64>) -> Option<(f64, String)> {
        let value = match self {
            Formula::Number(number) => *number,
            Formula::Input(at) => point[*at].as_f64()?,
            Formula::Other(subject, places) => other(*subject, places.iter().map(|&at| point[at].clone()).collect())?,
            Formula::Apply(operator, left, right) => {
                let side = |side: &Formula| {
                    let (value, figures) = side.work_out(point, other)?;
                    Some((value, if matches!(side, Formula::Apply(..)) { format!("({figures})") } else { figures }))
                };
                let ((a, left), (b, right)) = (side(left)?, side(right)?);
                let value = match operator {
                    '+' => a + b,
                    '-' => a - b,
                    '*' => a * b,
                    _ => a / b,
                };
                return value.is_finite().then(|| (value, format!("{left} {operator} {right}")));
            }
        };
        Some((value, value.to_string()))
    }

    pub fn inputs(&self) -> Vec<usize> {
        match self {
            Formula::Number(_) => Vec::new(),
            Formula::Input(at) => vec![*at],
            Formula::Other(_, places) => places.clone(),
            Formula::Apply(_, left, right) => [left.inputs(), right.inputs()].concat(),
        }
    }

    /// "Subtract 32, then multiply by 5", done to the only input that is a number.
    pub fn of_commands(line: &Line, subject: &Subject) -> Option<(Span, Formula)> {
        let commands = line.find(crate::pattern!(
            "(?:(?:subtract|add) |(?:multiply|divide) (?:it |that |the result )?by )# |(?:halve|double) it "
        ));
        let numbers: Vec<_> = (0..subject.inputs.len()).filter(|&at| subject.inputs[at].ty.is_number()).collect();
        let is_chain = commands
            .windows(2)
            .all(|two| line.tokens[two[0].end..two[1].start].iter().all(|it| it.is_one_of(", and then")));
        let [input] = numbers[..] else { return None };
        let only_adds = commands.len() == 1 && line.tokens[commands[0].start].is_one_of("add subtract");
        let span = (is_chain && !only_adds).then_some(commands.first()?.start..commands.last()?.end)?;
        let obey = |formula: Formula, command: &Span| {
            let operator = match line.tokens[command.start].word.as_str() {
                "add" => '+',
                "subtract" => '-',
                "multiply" | "double" => '*',
                _ => '/',
            };
            formula.apply(operator, Formula::Number(line.numbers(command).pop().unwrap_or(2.0)))
        };
        Some((span, commands.iter().fold(Formula::Input(input), obey)))
    }

    /// The formulas among the unused tokens, each with at least one input and one operator.
    pub fn find(line: &Line, subject: &Subject, all: &[Subject]) -> Vec<(Span, Formula)> {
        let items = items(line, subject, all);
        let (mut found, mut start) = (Vec::new(), 0);
        while start < items.len() {
            let joined = items[start..].windows(2).take_while(|two| is_joined(line, &two[0], &two[1])).count();
            let mut rest = &items[start..=start + joined];
            let count = rest.len();
            match sum(&mut rest).filter(|formula| matches!(formula, Formula::Apply(..)) && !formula.inputs().is_empty())
            {
                Some(formula) => {
                    let end = start + count - rest.len();
                    found.push((items[start].0.start..items[end - 1].0.end, formula));
                    start = end;
                }
                None => start += 1,
            }
        }
        found
    }
}

/// Whether the line has mathematics that Hunch does not work out. What it can read of `sqrt(a * b)`, `n(n + 1)` or
/// `2 + n!` is then only a part of the formula.
pub fn has_unread_notation(line: &Line, subject: &Subject) -> bool {
    const FUNCTIONS: &str = "sqrt cbrt abs floor ceil round pow exp log ln log10 sin cos tan min max choose bar accent";
    let is_input = |token: &Token| subject.inputs.iter().any(|input| input.ty.is_number() && token.spells(&input.name));
    let is_sign = |token: &Token| token.is_one_of("^ ± ∓ π √ ∑ ∏ ∫") || token.raw.starts_with(UNREAD);
    let applies = |two: &[Token]| match two[1].word.as_str() {
        "(" => {
            let is_function = two[0].is_one_of(FUNCTIONS) && !two[0].spells(&subject.member.name);
            !two[0].is_used && (is_function || two[1].is_used && is_input(&two[0]))
        }
        "!" => !two[1].is_used && (is_input(&two[0]) || two[0].is_used && two[0].word == ")"),
        _ => false,
    };
    line.tokens.iter().any(|token| !token.is_used && is_sign(token)) || line.tokens.windows(2).any(applies)
}

/// Only a few small words may stand between the parts of a formula.
fn is_joined(line: &Line, (left, _): &(Span, Item), (right, _): &(Span, Item)) -> bool {
    let is_filler = |token: &Token| {
        !token.is_used && (token.is_one_of("the its their a by of number , then given") || token.word.ends_with("'s"))
    };
    line.tokens[left.end..right.start].iter().all(is_filler)
}

fn items(line: &Line, subject: &Subject, all: &[Subject]) -> Vec<(Span, Item)> {
    let (mut items, mut at): (Vec<(Span, Item)>, _) = (Vec::new(), 0);
    while let Some(token) = line.tokens.get(at) {
        let number = |is_it: &dyn Fn(&crate::subject::Input) -> bool| {
            subject.inputs.iter().position(|input| input.ty.is_number() && is_it(input))
        };
        let (mut end, spelt) = (at + 1, number(&|input| token.spells(&input.name)));
        // The C of "C * 9 / 5".
        let is_initial = |input: &crate::subject::Input| {
            token.raw.len() == 1
                && input.name.to_lowercase().starts_with(&token.word)
                && line.says(at.saturating_sub(1)..at + 2, "+ - * /")
        };
        let spelt = spelt.or(number(&is_initial)
            .filter(|_| subject.inputs.iter().filter(|input| is_initial(input)).count() == 1 && token.word != "x"));
        let item = match (token.word.as_str(), token.number, spelt, other(line, at, subject, all)) {
            _ if token.is_used => None,
            (_, Some(number), ..) => Some(Item::Operand(Formula::Number(number))),
            (_, _, Some(input), _) => Some(Item::Operand(Formula::Input(input))),
            (.., Some((formula, until))) => {
                end = until;
                Some(Item::Operand(formula))
            }
            ("+" | "plus", ..) => Some(Item::Symbol('+')),
            ("-" | "minus", ..) => Some(Item::Symbol('-')),
            ("*" | "x" | "times" | "multiplied", ..) => Some(Item::Symbol('*')),
            ("/" | "divided", ..) => Some(Item::Symbol('/')),
            ("(" | ")", ..) => token.word.chars().next().map(Item::Symbol),
            _ => number(&|input| input.named.contains(&stem(&token.word)) && token.word.len() > 1)
                .map(|input| Item::Operand(Formula::Input(input))),
        };
        match (items.last_mut(), item) {
            // "order value" is one operand.
            (Some((span, Item::Operand(Formula::Input(_)))), None) if span.end == at && token.is_one_of("value") => {
                span.end = end
            }
            (Some((span, before @ Item::Operand(_))), Some(item)) if span.end == at && *before == item => {
                span.end = end
            }
            (_, item) => items.extend(item.map(|item| (at..end, item))),
        }
        at = end;
    }
    items
}

/// Another subject, called with inputs of the same names as ours or spoken of by its words.
fn other(line: &Line, at: usize, subject: &Subject, all: &[Subject]) -> Option<(Formula, usize)> {
    all.iter().enumerate().filter(|(_, it)| it.member != subject.member && !it.has_more).find_map(|(index, it)| {
        let places: Vec<_> = it
            .inputs
            .iter()
            .map(|theirs| subject.inputs.iter().position(|ours| ours.name == theirs.name))
            .collect::<Option<_>>()?;
        let end = if line.tokens[at].spells(&it.member.name) && line.says(at + 1..at + 2, "(") {
            let close = (at..line.len()).find(|&end| line.tokens[end].word == ")")?;
            let given = line.tokens[at + 2..close].iter().filter(|token| token.word != ",").map(|token| &token.raw);
            given.eq(it.inputs.iter().map(|input| &input.name)).then_some(close + 1)?
        } else {
            let said = line.tokens.get(at..at + it.words.len())?.iter().map(|token| stem(&token.word));
            (!it.words.is_empty() && said.eq(it.words.iter().cloned())).then_some(at + it.words.len())?
        };
        Some((Formula::Other(index, places), end))
    })
}

type Items<'a> = &'a [(Span, Item)];

fn chain(items: &mut Items, operators: &str, operand: fn(&mut Items) -> Option<Formula>) -> Option<Formula> {
    let mut formula = operand(items)?;
    while let [(_, Item::Symbol(operator)), rest @ ..] = *items {
        if !operators.contains(*operator) {
            break;
        }
        *items = rest;
        formula = formula.apply(*operator, operand(items)?);
    }
    Some(formula)
}

fn sum(items: &mut Items) -> Option<Formula> {
    chain(items, "+-", |items| chain(items, "*/", factor))
}

fn factor(items: &mut Items) -> Option<Formula> {
    let ((_, first), rest) = items.split_first()?;
    *items = rest;
    match first {
        Item::Operand(formula) => Some(formula.clone()),
        Item::Symbol('(') => {
            let inner = sum(items)?;
            let ((_, close), rest) = items.split_first()?;
            *items = rest;
            (*close == Item::Symbol(')')).then_some(inner)
        }
        Item::Symbol(_) => None,
    }
}
