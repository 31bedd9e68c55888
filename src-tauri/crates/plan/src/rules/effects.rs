//! What a rule says happens: a value, an exception, a price for each unit, a discount, a cap.

use super::formula::Formula;
use super::limits::DENIALS;
use crate::examples::Sheet;
use crate::line::{Line, Span, Token};
use crate::pattern;
use crate::subject::{Expected, Input, Kind, Subject, number, stem};
use hunch_case::{Type, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Gives(Expected),
    Computes(Formula),
    /// So much for each unit of an input.
    Rate(usize, f64),
    /// For the units of an input in a band: so much for each, or so much for all. A band with no start follows the last.
    Band {
        input: usize,
        start: Option<f64>,
        width: f64,
        amount: f64,
        is_flat: bool,
    },
    /// Beyond `start`, each unit of `input` earns so many times the input `rate`.
    Overtime {
        input: usize,
        start: f64,
        factor: f64,
        rate: usize,
    },
    Adds(Formula),
    Scales(f64),
    AtMost(f64),
    AtLeast(f64),
    /// Something happens that Hunch could not read.
    Unread,
    /// The sheet promises that the condition never holds.
    Excluded,
}

pub const RESULT_WORDS: &str =
    "result answer total charge fee price cost fare bill pay amount value discount method it";

pub struct Finder<'a> {
    pub sheet: &'a Sheet<'a>,
    pub subject: &'a Subject,
    pub found: Vec<(Span, Effect)>,
}

impl Finder<'_> {
    fn add(&mut self, line: &mut Line, span: Span, effect: Effect) {
        line.mark(span.clone());
        self.found.push((span, effect));
    }

    fn is_numeric(&self) -> bool {
        self.subject.gives().map_or(self.subject.prints(), Type::is_number)
    }

    fn unit(&self, token: &Token) -> Option<usize> {
        self.subject.inputs.iter().position(|input| input.ty.is_number() && token.means(input))
    }

    /// Those that are worded like conditions, and so have to be taken first.
    pub fn bounds(&mut self, line: &mut Line) {
        if !self.is_numeric() {
            return;
        }
        let cap = pattern!(
            r"(?:no [a-z]+ (?:is|can|may|will|should|costs|pays) (?:[a-z]+ ){0,2}(?:more than|less than|exceeds?|above|below)|(?:never|cannot|not) (?:[a-z]+ ){0,2}(?:more than|less than|exceeds?|above|below)|capped at|limited to|(?:up )?to a (?:maximum|minimum) of|(?:maximum|minimum) (?:[a-z]+ ){0,2}(?:is|of|:)|(?:maximum|minimum) [a-z]+) # "
        );
        for span in line.find(cap) {
            let part = line.part(line.around(&span, ", ; : and but if when").start..span.end);
            let is_result = |token: &Token| {
                self.subject.words.contains(&stem(&token.word))
                    || token.is_one_of("capped limited charge fee price cost costs pay pays result total")
            };
            let nearest = part.tokens.iter().rev().find(|token| is_result(token) || self.unit(token).is_some());
            if nearest.is_some_and(is_result) || part.has(pattern!("to a (?:maximum|minimum) ")) {
                let limit = line.numbers(&span)[0];
                let is_floor = line.says(span.clone(), "less below minimum");
                self.add(line, span, if is_floor { Effect::AtLeast(limit) } else { Effect::AtMost(limit) });
            }
        }
        self.overtime(line);
        self.bands(line);
    }

    /// "Hours over 40 are paid at 1.5 times the rate", where the rate is an input too.
    fn overtime(&mut self, line: &mut Line) {
        let is_rate = |input: &Input| input.ty.is_number() && pattern!("(?i)rate|wage").is_match(&input.name);
        let factors = line.find(pattern!("# times |time and a half |double time |(?:twice|double) the "));
        let starts = line.find(pattern!("[a-z]+ (?:worked )?(?:over|above|after|beyond) (?:the )?# "));
        let ([factor], [start], Some(rate)) = (&factors[..], &starts[..], self.subject.inputs.iter().position(is_rate))
        else {
            return;
        };
        if let Some(input) = self.unit(&line.tokens[start.start]).filter(|input| *input != rate) {
            let factor_of =
                line.numbers(factor).pop().unwrap_or(if line.says(factor.clone(), "half") { 1.5 } else { 2.0 });
            let effect = Effect::Overtime { input, start: line.numbers(start)[0], factor: factor_of, rate };
            self.add(line, start.start.min(factor.start)..start.end.max(factor.end), effect);
        }
    }

    fn bands(&mut self, line: &mut Line) {
        let band = pattern!(
            r"(?:each|every|per|any) (?:[a-z]+ ){1,2}(?:above|over|after|beyond) (?:the first |the )?(?:#|that|first|second|third) |(?:first|next) (?:# )?[a-z]+ |(?:each|every|per) (?:additional|extra|further|subsequent|other) [a-z]+ "
        );
        let bands: Vec<_> = (line.find(band).into_iter())
            .filter_map(|span| Some((line.tokens[span.clone()].iter().find_map(|token| self.unit(token))?, span)))
            .collect();
        bands.iter().for_each(|(_, span)| line.mark(span.clone()));
        let amounts = line.find(pattern!(r"(?:#|free) (?:%|(?:[a-z]+ )?(?:per|an?|for each) [a-z]+ |each )?"));
        if amounts.len() != bands.len() {
            return bands.into_iter().for_each(|(_, span)| self.found.push((span, Effect::Unread)));
        }
        for ((input, span), price) in bands.into_iter().zip(amounts) {
            let ordinal = ["first", "second", "third"].iter().position(|word| line.tokens[span.end - 1].word == *word);
            let figure = line.numbers(&span).first().copied().or(ordinal.map(|at| at as f64 + 1.0));
            let (start, width) = match line.tokens[span.start].word.as_str() {
                "first" => (Some(0.0), figure.unwrap_or(1.0)),
                "next" => (None, figure.unwrap_or(1.0)),
                _ => (figure, f64::INFINITY),
            };
            let is_share = line.says(price.clone(), "%");
            let amount =
                line.numbers(&price).first().map_or(0.0, |amount| if is_share { amount / 100.0 } else { *amount });
            let is_flat = price.len() == 1 && width.is_finite() && !line.follows(span.start, 3, "each");
            line.mark(price.clone());
            self.found.push((
                span.start.min(price.start)..span.end.max(price.end),
                Effect::Band { input, start, width, amount, is_flat },
            ));
        }
    }

    /// The rest, once the conditions have been taken.
    pub fn outcomes(&mut self, line: &mut Line) {
        let thrown = line.find(pattern!(r"[a-z]*exception (?:with (?:the|a) message § )?"));
        for span in thrown.into_iter().filter(|span| !line.follows(span.start, 3, DENIALS)).take(1).collect::<Vec<_>>()
        {
            let name = hunch_clarify::exception_named(&line.tokens[span.start].raw, self.sheet.api);
            let name = name.filter(|_| line.tokens[span.start].word != "exception");
            self.add(line, span, Effect::Gives(Expected::Throws(name)));
        }
        if self.is_numeric() {
            self.arithmetic(line);
        }
        match self.subject.gives() {
            Some(Type::Boolean) => self.truths(line),
            Some(ty) => self.literals(line, ty),
            None if self.subject.prints() => self.messages(line),
            None => {}
        }
        self.found.sort_by_key(|(span, _)| span.start);
    }

    fn is_added(line: &Line, span: &Span) -> bool {
        let part = line.around(span, ", ; but and");
        let before = "adds add plus extra additional surcharge supplement base fixed standing booking further";
        line.part(part.clone()).has(pattern!("(?:on top|one off) "))
            || line.says(part.start.max(span.start.saturating_sub(4))..span.start, before)
            || line.says(span.end..part.end.min(span.end + 3), "extra more added surcharge top")
    }

    fn arithmetic(&mut self, line: &mut Line) {
        for span in line.find(pattern!(r"# (?:[a-z]+ )?(?:per|for each|for every|an?) (?:[a-z]+ )?[a-z]+ ")) {
            let (amount, link) = (
                line.numbers(&span)[0],
                (span.start..span.end).find(|&at| line.tokens[at].is_one_of("per each every a an")),
            );
            if let Some((at, input)) =
                (link.unwrap_or(span.end)..span.end).find_map(|at| Some((at, self.unit(&line.tokens[at])?)))
            {
                let added = Effect::Adds(Formula::Number(amount).apply('*', Formula::Input(input)));
                let is_extra = line.follows(span.start, 3, "adds add extra additional");
                self.add(line, span.start..at + 1, if is_extra { added } else { Effect::Rate(input, amount) });
            }
        }
        for span in line.find(pattern!(r"# (?:%|percent|per cent) |half |double |doubled |twice |doubles |halved ")) {
            let part = line.around(&span, ", ; but");
            let share = line.numbers(&span).first().map(|percent| percent / 100.0);
            let effect = match share {
                // "Half of n" is a value, and no discount on another.
                None if line.says(span.end..span.end + 1, "of")
                    && self.subject.price().is_none()
                    && line.tokens.get(span.end + 1).is_some_and(|it| self.unit(it).is_some()) =>
                {
                    Effect::Unread
                }
                None => Effect::Scales(if line.says(span.clone(), "half halved") { 0.5 } else { 2.0 }),
                Some(share)
                    if self.subject.words.iter().any(|word| {
                        ["discount", "tax", "tip", "commission", "bonu", "interest"].contains(&word.as_str())
                    }) && self.subject.words.len() == 1 =>
                {
                    Effect::Scales(share)
                }
                Some(share) if line.says(part.clone(), "off discount discounted reduced reduction less cheaper") => {
                    Effect::Scales(1.0 - share)
                }
                Some(share) if line.says(part, "surcharge more extra added add adds increase increased") => {
                    Effect::Scales(1.0 + share)
                }
                Some(share) if line.says(span.end..span.end + 1, "of") => Effect::Scales(share),
                Some(share) if line.follows(span.start, 1, "at is") => Effect::Scales(share),
                Some(_) => Effect::Unread,
            };
            self.add(line, span, effect);
        }
        if let Some((span, formula)) = Formula::of_commands(line, self.subject) {
            self.add(line, span, Effect::Computes(formula));
        }
        for (span, formula) in Formula::find(line, self.subject, self.sheet.subjects) {
            let start = if line.follows(span.start, 1, "=") { span.start - 1 } else { span.start };
            self.add(line, start..span.end, Effect::Computes(formula));
        }
        for span in line.find(pattern!("no discount |(?:full|regular|normal) price ")) {
            if let Some(price) = self.subject.price().filter(|_| !self.subject.words.contains(&stem("discount"))) {
                self.add(line, span, Effect::Computes(Formula::Input(price)));
            }
        }
        for span in line.find(pattern!(r"free |nothing |no [a-z]+ ")) {
            let last = &line.tokens[span.end - 1];
            let names_result = self.subject.words.contains(&stem(&last.word)) || last.is_one_of("charge fee cost");
            let is_zero = if span.len() == 1 {
                last.word == "free" || line.follows(span.start, 1, "cost costs pay pays owe owes charged is")
            } else {
                names_result
            };
            if let Some(zero) = number(0.0, self.subject.gives().unwrap_or(&Type::Int)).filter(|_| is_zero) {
                self.add(line, span, Effect::Gives(Expected::Value(zero)));
            }
        }
    }

    fn literals(&mut self, line: &mut Line, ty: &Type) {
        let leads = "return returns returned is are be gives give costs cost pays pay paid charge charged gets get earns earn : -> = of \
                     otherwise else has have to at scores receives receive price fee fine fare and , or";
        for at in 0..line.len() {
            let (token, span) = (line.tokens[at].clone(), at..at + 1);
            let value = match token.word.as_str() {
                _ if token.is_used => None,
                "#" if ty.is_number() && (token.is_figure() || token.number == Some(0.0)) => {
                    token.number.and_then(|it| number(it, ty))
                }
                "§" | "@" | "null" => {
                    self.sheet.literal(&token.raw, ty, token.in_code && line.follows(at, 2, "return returns is"))
                }
                _ if (ty.is_text() || *ty == Type::Char) && at > 0 && pattern!("^[A-HJ-Z]$").is_match(&token.raw) => {
                    let is_signed = line.says(at + 1..at + 2, "+ -") && at + 2 >= line.len().saturating_sub(1);
                    self.sheet
                        .literal(&token.raw, ty, true)
                        .filter(|_| line.follows(at, 1, "a an is gets grade : -> = - return returns") && !is_signed)
                }
                "empty" if line.follows(at, 3, "return returns to gives") => {
                    self.sheet.literal(if ty.is_text() { "\"\"" } else { "[]" }, ty, false)
                }
                _ if matches!(ty, Type::Enum { .. }) => self.sheet.literal(&token.raw, ty, true),
                _ => None,
            };
            let Some(value) = value else { continue };
            let is_measure = token.number.is_some()
                && line
                    .tokens
                    .get(at + 1)
                    .is_some_and(|next| self.unit(next).is_some() && !self.subject.words.contains(&stem(&next.word)));
            let is_taken_off = line.says(at + 1..at + 3, "off less discount cheaper")
                || line.follows(at, 3, "subtract minus deduct discount reduced");
            match token.number {
                _ if is_measure => {}
                // A price for each of something that is no input.
                Some(_)
                    if line.tokens[at + 1..].iter().take(3).any(|it| !it.is_used && it.is_one_of("per each every"))
                        && !line.says(at + 1..at + 4, "added") => {}
                Some(amount) if is_taken_off => self.add(line, span, Effect::Adds(Formula::Number(-amount))),
                Some(amount) if Finder::is_added(line, &span) => {
                    self.add(line, span, Effect::Adds(Formula::Number(amount)))
                }
                Some(_) if at > 0 && !line.follows(at, 2, leads) => {}
                _ => self.add(line, span, Effect::Gives(Expected::Value(value))),
            }
        }
    }

    /// `true` and `false`, or else the sentence's own yes or no.
    fn truths(&mut self, line: &mut Line) {
        let gives = |value| Effect::Gives(Expected::Value(Value::Bool { value }));
        for span in line.find(pattern!("true |false ")) {
            let value = line.says(span.clone(), "true");
            self.add(line, span, gives(value));
        }
        let says_it = |token: &Token| {
            !token.is_used
                && (self.subject.words.contains(&stem(&token.word))
                    || token.is_one_of(
                        "valid eligible allowed admitted accepted permitted qualifies qualify invalid refused rejected",
                    ))
        };
        // "Has never donated" tells of the past, and is no answer.
        let is_past = |at: usize| line.follows(at, 2, "has have had") && line.tokens[at].word.ends_with("ed");
        if let Some(at) =
            (0..line.len()).find(|&at| says_it(&line.tokens[at]) && !is_past(at)).filter(|_| self.found.is_empty())
        {
            let start = (at.saturating_sub(3)..at)
                .find(|&before| !line.tokens[before].is_used && line.tokens[before].is_one_of(DENIALS));
            let is_denied = start.is_some() || line.says(0..2, "nobody");
            let value = is_denied == line.tokens[at].is_one_of("invalid refused rejected");
            self.add(line, start.unwrap_or(at)..at + 1, gives(value));
        }
    }

    fn messages(&mut self, line: &mut Line) {
        let prints = "print prints printed display displays output outputs saying say says message response announcement show shows";
        for at in 0..line.len() {
            let (token, is_printed) = (
                &line.tokens[at],
                (line.says(0..at, prints) || line.tokens[at].in_code && line.follows(at, 1, ": ->"))
                    && !line.says(0..at, "prompt prompts asks ask"),
            );
            let bare = line.tokens[at..].iter().take(5).take_while(|it| {
                !it.is_used
                    && it.word.starts_with(char::is_alphabetic)
                    && !it.is_one_of("instead and if when otherwise on")
            });
            let (length, text) = match token.word.as_str() {
                _ if token.is_used || !is_printed => continue,
                "§" => (
                    1,
                    self.sheet.literal(&token.raw, &Type::String, true).map_or(token.raw.clone(), |text| text.plain()),
                ),
                _ if line.follows(at, 1, prints) && token.raw.starts_with(char::is_uppercase) => {
                    (bare.clone().count(), bare.map(|it| it.raw.as_str()).collect::<Vec<_>>().join(" "))
                }
                _ => continue,
            };
            // "Total: X" has a gap in it.
            let is_pattern = pattern!(r"[<\[{]|\b[XYN]\b|\.\.\.|:\s*$").is_match(&text) || text.trim().is_empty();
            let effect = if is_pattern { Effect::Unread } else { Effect::Gives(Expected::Value(Value::text(text))) };
            self.add(line, at..at + length.max(1), effect);
        }
        if self.subject.kind == Kind::Program {
            self.literals(line, &Type::Double);
        }
    }
}
