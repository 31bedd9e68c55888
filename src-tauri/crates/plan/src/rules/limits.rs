//! The conditions in a sentence: limits, ranges, flags and particular values.

use super::condition::{Characters, Condition, Order};
use crate::examples::Sheet;
use crate::line::{Line, Span, Token};
use crate::pattern;
use crate::subject::{Input, Subject, stem};
use crate::units::converted;
use hunch_case::{Type, Value};

pub const DENIALS: &str = "not no non never without cannot isn't doesn't aren't don't can't";
/// A limit on one of these is a limit on something worked out from the inputs.
const DERIVED: &str =
    "sum total average mean difference product result remainder digit digits ratio percentage balance level index";

/// Where the sentence names a true-or-false input, and which of the two it means.
pub fn flag(line: &Line, input: &Input) -> Option<(Span, bool)> {
    let spelt = |at: usize| line.tokens[at].spells(&input.name).then_some(at..at + 1);
    let worded = |at: usize| {
        let tokens = line.tokens.get(at..at + input.named.len()).filter(|tokens| !tokens.is_empty())?;
        tokens
            .iter()
            .zip(&input.named)
            .all(|(token, word)| stem(&token.word).starts_with(word.as_str()))
            .then_some(at..at + tokens.len())
    };
    let mut span =
        (0..line.len()).filter(|&at| !line.tokens[at].is_used).find_map(|at| spelt(at).or_else(|| worded(at)))?;
    let mut holds = !line.follows(span.start, 3, DENIALS);
    if let Some(said) =
        line.part(span.end..line.len()).find(pattern!("^(?:is|==|=) (?:set to )?(?:true|false|yes|no) ")).pop()
    {
        span.end += said.end;
        holds = line.tokens[span.end - 1].is_one_of("true yes");
    }
    Some((span, holds))
}

pub struct Finder<'a> {
    pub sheet: &'a Sheet<'a>,
    pub subject: &'a Subject,
    pub line: &'a mut Line,
    /// The sentence says what cannot be, so its "not" is no part of a condition.
    pub forbids: bool,
    pub found: Vec<(Span, Condition)>,
}

pub fn order_of(words: &Line) -> Order {
    let is_low = words.has(pattern!("(?:under|below|less|fewer|younger|lower|smaller|lighter|shorter|colder|slower|cheaper|before|most|within|up to|maximum|negative|<|<=) "));
    let includes = words.has(pattern!(
        "(?:equal|least|most|within|up to|from|reaches|maximum|minimum|<=|>=|# (?:[a-z%]+ )*(?:or|and)|\\+) "
    ));
    match (is_low, includes) {
        (true, true) => Order::AtMost,
        (true, false) => Order::Below,
        (false, true) => Order::AtLeast,
        (false, false) => Order::Above,
    }
}

impl Finder<'_> {
    /// In the order of the sentence. Each span is marked as used.
    pub fn all(mut self) -> Vec<(Span, Condition)> {
        self.characters();
        self.ranges();
        self.comparisons();
        self.properties();
        self.particulars();
        self.found.sort_by_key(|(span, _)| span.start);
        self.found
    }

    /// Gives each input that the span speaks of the condition that `make` builds.
    fn add(&mut self, span: Span, make: impl Fn(usize) -> Condition) {
        // "More than 2 times the height" is no limit of 2.
        let next = |by: usize, words| self.line.says(span.end + by..span.end + by + 1, words);
        let goes_on = next(0, "* / ^ + times plus minus") || next(0, "%") && next(1, "of");
        let (inputs, needs_all) = if goes_on { (Vec::new(), true) } else { self.inputs(&span) };
        let is_denied =
            !self.forbids && self.line.follows(span.start, 2, DENIALS) && !self.line.follows(span.start, 1, ", and or")
                || self.line.follows(span.start, 3, "outside");
        let each = inputs
            .into_iter()
            .map(|input| if is_denied { make(input).denied() } else { make(input) })
            .collect::<Vec<_>>();
        let start = if self.line.follows(span.start, 1, DENIALS) { span.start - 1 } else { span.start };
        self.line.mark(start..span.end);
        let condition = match each.len() {
            0 => Condition::Unknown,
            _ if needs_all => Condition::All(each),
            _ => Condition::Any(each),
        };
        self.found.push((start..span.end, condition));
    }

    fn measurable(&self) -> Vec<usize> {
        let inputs = &self.subject.inputs;
        (0..inputs.len())
            .filter(|&at| {
                !inputs[at].is_setting
                    && (inputs[at].ty.is_number() || inputs[at].ty.is_text() || inputs[at].ty.element().is_some())
            })
            .collect()
    }

    /// The inputs that a limit is on, and whether it must hold of all of them.
    fn inputs(&mut self, span: &Span) -> (Vec<usize>, bool) {
        let (line, all, measurable) = (&*self.line, &self.subject.inputs, self.measurable());
        let numbers: Vec<_> = measurable.iter().copied().filter(|&at| all[at].ty.is_number()).collect();
        let meant = |token: &Token| {
            let spelt: Vec<_> = measurable.iter().copied().filter(|&at| token.spells(&all[at].name)).collect();
            let worded = || measurable.iter().copied().filter(|&at| token.means(&all[at])).collect();
            Some(if spelt.is_empty() { worded() } else { spelt })
                .filter(|found: &Vec<_>| found.len() == 1)
                .map(|found| found[0])
        };
        let part = line.around(span, ", ; : and or but if when unless ( ) then");
        let lists: Vec<_> = measurable.iter().copied().filter(|at| !numbers.contains(at)).collect();
        let counts = line.says(span.start..span.end + 2, "characters letters elements items entries values long")
            || line.says(part.clone(), "length size");
        let age = numbers.iter().copied().find(|&at| all[at].words.contains(&stem("age")));
        if let Some(age) = age.filter(|_| {
            line.says(span.start.saturating_sub(1)..span.end + 3, "old older younger aged")
                && line.says(span.start..span.end + 1, "years year")
        }) {
            return (vec![age], true);
        }
        let unit = line.tokens.get(span.end).and_then(meant);
        if let ([list], true) = (
            &lists[..],
            counts || unit.is_some_and(|unit| lists.contains(&unit) && line.tokens[span.end].word.ends_with('s')),
        ) {
            return (vec![*list], true);
        }
        let is_derived = |token: &Token| {
            meant(token).is_none()
                && (token.is_one_of(DERIVED) || unit.is_none() && token.is_one_of("+ * / plus times minus"))
        };
        // "How far over the limit" is a limit on neither the speed nor the limit.
        let relates = |token: &Token| {
            !token.is_used
                && token
                    .is_one_of("over above below under beyond than per between excess exceeds difference ahead behind")
        };
        let subject = &line.tokens[part.start..span.start];
        let is_relative = numbers.len() > 1
            && (subject.iter().any(relates) || line.says(span.end..span.end + 2, "over above below under beyond than"));
        if is_relative || subject.iter().any(is_derived) {
            return (Vec::new(), true);
        }
        let places = (span.start..span.end).chain(unit.map(|_| span.end)).chain((part.start..span.start).rev());
        let nearest =
            places.chain(span.end..part.end.min(span.end + 3)).find_map(|at| Some((at, meant(&line.tokens[at])?)));
        if let Some((at, input)) = nearest {
            if !numbers.contains(&input) {
                return (Vec::new(), true);
            }
            // "`width` or `height` is negative"
            let (mut inputs, mut first) = (vec![input], at);
            let fillers = |first: usize| {
                line.tokens[..first].iter().rev().take_while(|it| it.is_one_of("the number of its")).count()
            };
            while let Some(link) = (first.saturating_sub(fillers(first) + 1)..first)
                .rfind(|&at| !line.tokens[at].is_used && line.tokens[at].is_one_of("or and ,"))
            {
                let Some(other) = link
                    .checked_sub(1)
                    .filter(|&at| !line.tokens[at].is_used && !line.follows(at, 1, "#"))
                    .and_then(|at| meant(&line.tokens[at]))
                else {
                    break;
                };
                inputs.push(other);
                first = link - 1;
            }
            let needs_all = !line.says(first..at, "or");
            self.line.mark(first..at);
            return (inputs, needs_all);
        }
        if line.says(part.clone(), "any either both all neither no") && lists.is_empty() {
            return (numbers, line.says(part, "both all"));
        }
        let before =
            self.found.iter().filter(|(earlier, _)| earlier.end <= span.start).max_by_key(|(earlier, _)| earlier.end);
        match before.filter(|(earlier, _)| span.start - earlier.end <= 4) {
            Some((_, earlier)) => (earlier.inputs(), true),
            None if numbers.len() == 1 && lists.is_empty() => (numbers, true),
            None => (Vec::new(), true),
        }
    }

    fn characters(&mut self) {
        let [input] = self.measurable()[..] else { return };
        let kinds = pattern!(
            "(?:has|have|contains?|includes?) (?:no|any|an?|at least #) (?:digit|capital|upper ?case|lower ?case|small|space)s? (?:letters? |characters? )?"
        );
        for span in self.line.find(kinds).into_iter().filter(|_| self.subject.inputs[input].ty.is_text()) {
            let words = self.line.part(span.clone());
            let kind = match () {
                _ if words.has(pattern!("digit")) => Characters::Digits,
                _ if words.has(pattern!("capital|upper")) => Characters::Capitals,
                _ if words.has(pattern!("space")) => Characters::Spaces,
                _ => Characters::Small,
            };
            let has = if self.line.numbers(&span).iter().all(|count| *count == 1.0) {
                Condition::Has { input, kind }
            } else {
                Condition::Unknown
            };
            let is_denied = self.line.says(span.start.saturating_sub(1)..span.end, DENIALS);
            self.line.mark(span.clone());
            self.found.push((span, if is_denied { has.denied() } else { has }));
        }
    }

    fn ranges(&mut self) {
        let range = pattern!(
            r"# (?:<|<=) [a-z0-9]+ (?:<|<=) # |between # (?:[a-z%]+ )?and # |(?:from )?# (?:[a-z%]+ )?(?:up to|to|through|-) (?:and including |but not including |under |below |less than )?# "
        );
        for span in self.line.find(range) {
            let (words, ends) = (self.line.part(span.clone()), self.line.numbers(&span));
            if ends[0] >= ends[1] || words.has(pattern!("(?:rounds?|rounded|added|comes) ")) {
                continue;
            }
            let says = |words| self.line.says(span.start.saturating_sub(1)..span.end + 5, words);
            let is_open = says("exclusive strictly");
            let is_vague = says("between") && !is_open && !says("inclusive inclusively including included");
            let low = if is_open || words.tokens[1].word == "<" { Order::Above } else { Order::AtLeast };
            let high = if is_open || words.has(pattern!("(?:not including|under|below|than|<) # $")) {
                Order::Below
            } else {
                Order::AtMost
            };
            let (unit, inputs) = (self.unit(&span), &self.subject.inputs);
            let end = |input: usize, order, limit| Condition::Limit {
                input,
                order,
                limit: converted(limit, &unit, &inputs[input].name),
                is_vague,
            };
            self.add(span, |input| Condition::All(vec![end(input, low, ends[0]), end(input, high, ends[1])]));
        }
    }

    fn comparisons(&mut self) {
        for span in self.line.find(pattern!("no [a-z]+ (?:, )?or (?:fewer|less) ")) {
            self.add(span, |input| Condition::limit(input, Order::AtMost, 0.0));
        }
        let after = pattern!(
            r"# (?:[a-z%]+ ){0,3}?(?:or|and) (?:a )?(?:more|over|above|older|higher|greater|longer|up|upwards|heavier|faster|less|fewer|under|below|younger|lower|smaller|shorter|lighter|negative) |# \+ "
        );
        let before = pattern!(
            r"(?:(?:more|greater|older|higher|larger|bigger|longer|heavier|faster|warmer|hotter|taller|less|fewer|younger|lower|smaller|lighter|shorter|colder|slower|cheaper) than (?:or equal to )?|(?:under|below|over|above|beyond|exceeds?|exceeding|at least|at most|up to|within|reaches|from|a minimum of|a maximum of|<|>|<=|>=) (?:and including |the (?:[a-z]+ )?(?:age|limit|threshold) of |age |an? )?)# "
        );
        let stands_alone = |line: &Line, span: &Span| !line.says(span.end..span.end + 1, "# than to");
        for span in self.line.find(after).into_iter().filter(|span| stands_alone(self.line, span)).collect::<Vec<_>>() {
            self.compare(span);
        }
        for span in self.line.find(before) {
            self.compare(span);
        }
        let between_inputs = pattern!(
            r"(?:(?:more|greater|larger|bigger|higher|less|fewer|lower|smaller) than (?:or equal to )?|(?:exceeds|<|>|<=|>=) )(?:the )?[a-z0-9]+ "
        );
        for span in self.line.find(between_inputs) {
            let is_number = |input: &Input| input.ty.is_number() && self.line.tokens[span.end - 1].means(input);
            let (other, order) =
                (self.subject.inputs.iter().position(is_number), order_of(&self.line.part(span.clone())));
            self.line.mark(span.clone());
            let inputs = self.inputs(&(span.start..span.start)).0;
            let condition = match (&inputs[..], other) {
                ([input], Some(other)) if *input != other => Condition::Against { input: *input, order, other },
                _ => Condition::Unknown,
            };
            let is_denied = self.line.follows(span.start, 2, DENIALS);
            self.found.push((span, if is_denied { condition.denied() } else { condition }));
        }
    }

    fn compare(&mut self, span: Span) {
        let (order, limit) = (order_of(&self.line.part(span.clone())), self.line.numbers(&span)[0]);
        let (unit, inputs) = (self.unit(&span), &self.subject.inputs);
        self.add(span, |input| Condition::limit(input, order, converted(limit, &unit, &inputs[input].name)));
    }

    /// The word after the last number of `span`.
    fn unit(&self, span: &Span) -> String {
        let last = span.clone().rfind(|&at| self.line.tokens[at].number.is_some());
        last.and_then(|at| self.line.tokens.get(at + 1)).map_or(String::new(), |token| token.word.clone())
    }

    fn properties(&mut self) {
        for span in self.line.find(pattern!("(?:negative|positive) (?:or # )?")) {
            let order = match (self.line.tokens[span.start].word == "negative", span.len() > 1) {
                (true, true) => Order::AtMost,
                (true, false) => Order::Below,
                (false, true) => Order::AtLeast,
                (false, false) => Order::Above,
            };
            self.add(span, |input| Condition::limit(input, order, 0.0));
        }
        for span in self
            .line
            .find(pattern!("(?:is|an|if|when|for|are) (?:an )?(?:even|odd) |(?:even|odd) (?:numbers?|values?|years?) "))
        {
            let is_odd = self.line.says(span.clone(), "odd");
            let even = |input| Condition::Multiple { input, of: 2.0 };
            let start = span.start + usize::from(self.line.tokens[span.start].is_one_of("if when"));
            self.add(start..span.end, |input| if is_odd { even(input).denied() } else { even(input) });
        }
        let divides = self.line.has(pattern!("(?:divisible|multiples?) "));
        for span in self
            .line
            .find(pattern!("(?:divisible by|multiples? of|by) (?:both # and )?# "))
            .into_iter()
            .filter(|_| divides)
        {
            let each = self.line.numbers(&span);
            self.add(span, |input| Condition::All(each.iter().map(|&of| Condition::Multiple { input, of }).collect()));
        }
    }

    fn particulars(&mut self) {
        for (at, input) in self.subject.inputs.iter().enumerate().filter(|(_, input)| !input.is_setting) {
            let found = match &input.ty {
                Type::Boolean => flag(self.line, input)
                    .map(|(span, value)| (span, Condition::Is { input: at, value: Value::Bool { value } }))
                    .into_iter()
                    .collect(),
                number if number.is_number() => self.equalities(at, input),
                _ => self.words(at, input),
            };
            for (span, condition) in found {
                self.line.mark(span.clone());
                self.found.push((span, condition));
            }
        }
    }

    /// "`n` is 0", "exactly 18" and "aged 18".
    fn equalities(&self, at: usize, input: &Input) -> Vec<(Span, Condition)> {
        let line = &*self.line;
        let is_conditional = |span: &Span| line.follows(span.start, 8, "if when for unless with whose");
        let is_its = |span: &Span| {
            let is_named = line.tokens[span.start].means(input)
                || line.tokens[span.start].is_one_of("it input") && self.measurable().len() == 1;
            let is_result =
                line.says(span.clone(), "is") && self.subject.words.contains(&stem(&line.tokens[span.start].word));
            is_named
                && !line.says(span.end..span.end + 1, "% per * + / - times")
                && (is_conditional(span) || !line.says(span.clone(), "is") && !is_result)
        };
        let mut spans = line.find(pattern!(r"[a-z0-9]+ (?:(?:is |equals |==? |of )(?:exactly |equal to )?|exactly |equal to )# (?:(?:, |or |, or )# )*|aged # "));
        spans.retain(is_its);
        // "Months 4, 6 and 9 have…"
        let lists = line
            .find(pattern!("[a-z]+ # (?:(?:, |and |or |, and |, or )# )*(?:has|have) "))
            .into_iter()
            .map(|span| span.start..span.end - 1);
        spans.extend(lists.filter(|span| line.tokens[span.start].means(input)));
        let any = |span: &Span| {
            Condition::Any(
                line.numbers(span).into_iter().map(|limit| Condition::limit(at, Order::Equal, limit)).collect(),
            )
        };
        spans.into_iter().map(|span| (span.clone(), any(&span))).collect()
    }

    /// Empty, null, a constant of an enum, or a text in quotes after the input's name.
    fn words(&self, at: usize, input: &Input) -> Vec<(Span, Condition)> {
        let (line, mut found) = (&*self.line, Vec::new());
        let is_only = self.subject.inputs.iter().filter(|other| !other.ty.is_primitive()).count() == 1;
        for (place, token) in line.tokens.iter().enumerate().filter(|(_, token)| !token.is_used) {
            let is_named = line.tokens[place.saturating_sub(4)..place].iter().any(|before| before.means(input));
            let is_result = line.follows(place, 3, "return returns gives print prints to")
                && !line.follows(place, 2, "for if equal");
            let is = |value| Condition::Is { input: at, value };
            let condition = match (token.word.as_str(), &input.ty) {
                _ if is_result => continue,
                ("empty", _) if is_only || is_named => Condition::limit(at, Order::AtMost, 0.0),
                ("null", _) if is_only || is_named => is(Value::Null),
                (_, Type::Enum { .. }) => match self.sheet.literal(&token.raw, &input.ty, true) {
                    Some(constant) => is(constant),
                    None => continue,
                },
                ("§", Type::String | Type::Char)
                    if is_named && line.follows(place, 1, "is == equals of for or")
                        || is_only && line.follows(place, 1, "for") =>
                {
                    self.sheet.literal(&token.raw, &input.ty, true).map_or(Condition::Unknown, is)
                }
                _ => continue,
            };
            found
                .push((place..place + 1, if line.follows(place, 2, DENIALS) { condition.denied() } else { condition }));
        }
        found
    }
}
