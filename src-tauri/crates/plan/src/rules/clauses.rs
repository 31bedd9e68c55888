//! Sentences as clauses: each effect together with the conditions that belong to it.

use super::condition::Condition;
use super::effects::{self, Effect, RESULT_WORDS};
use super::{formula, limits};
use crate::examples::Sheet;
use crate::line::{Line, Span, Token};
use crate::pattern;
use crate::subject::{Expected, Subject, stem};
use hunch_case::{Type, Value};

const IFS: &str = "if when whenever provided unless except";
const SMALL: &str = "a an the it is are be was has have that this they their then of to in for with should must will \
                     return returns print prints throw throws give gives only also and or , . ( ) : ; but method program case";

#[derive(Clone, Debug)]
pub struct Clause {
    pub condition: Condition,
    pub effect: Effect,
    /// It applies only where no other value does.
    pub is_default: bool,
    pub requirement: usize,
}

pub struct Reader<'a> {
    sheet: &'a Sheet<'a>,
    subject: &'a Subject,
    pub clauses: Vec<Clause>,
    /// A sentence holds figures or arithmetic that no clause accounts for.
    pub has_unread: bool,
    /// The place among the clauses of what the last "must" forbids.
    demand: Option<usize>,
    last: Option<Condition>,
    requirement: usize,
}

/// Without asides and closing remarks that hold no values.
fn trimmed(mut line: Line) -> Line {
    let says_something = |line: &Line| {
        line.tokens.iter().any(|token| {
            token.is_literal() || token.in_code || token.is_one_of("negative positive empty inclusive exclusive")
        })
    };
    for aside in line.find(pattern!(r"\( [^()]*\) ")).into_iter().rev() {
        let is_listed =
            line.follows(aside.start, 1, "and or if when must have be") || line.follows(aside.start, 1, "+ - * /");
        let is_formula = line.says(aside.clone(), "+ - * /") || line.says(aside.end..aside.end + 1, "+ - * /");
        if !says_something(&line.part(aside.clone())) && !is_listed && !is_formula {
            line.tokens.drain(aside);
        }
    }
    if line.says(0..1, "(") && !line.says(0..line.len(), ")") {
        line.tokens.remove(0);
    }
    let remark =
        line.find(pattern!("(?:, (?:so|because|since|whichever|whatever|as)|even when|even if|regardless) ")).pop();
    if let Some(remark) = remark.filter(|remark| {
        !line.tokens[remark.start..].iter().any(|it| it.is_literal() || it.word.ends_with("exception"))
    }) {
        line.tokens.truncate(remark.start);
    }
    for label in line
        .find(pattern!(r"(?:steps?|parts?|lines?|questions?|tasks?|sections?|chapters?|rules?) # (?:(?:to|and|-) # )?"))
        .into_iter()
        .rev()
    {
        line.tokens.drain(label);
    }
    line
}

impl<'a> Reader<'a> {
    pub fn new(sheet: &'a Sheet<'a>, subject: &'a Subject) -> Reader<'a> {
        Reader { sheet, subject, clauses: Vec::new(), has_unread: false, demand: None, last: None, requirement: 0 }
    }

    fn push(&mut self, condition: Condition, effect: Effect, is_default: bool) {
        self.clauses.push(Clause { condition, effect, is_default, requirement: self.requirement });
    }

    pub fn read(&mut self, requirement: usize, text: &str) {
        self.requirement = requirement;
        for tokens in Line::new(text, self.sheet.subjects).tokens.split(|token| token.word == ";") {
            self.read_part(trimmed(Line { tokens: tokens.into() }));
        }
    }

    /// Whether it names an input or the result, or speaks of paying.
    fn is_relevant(&self, line: &Line) -> bool {
        let is_ours = |token: &Token| {
            self.subject.inputs.iter().any(|input| token.means(input))
                || self.subject.words.contains(&stem(&token.word))
        };
        line.tokens.iter().any(is_ours)
            || line.has(pattern!(
                "(?:returns?|result|costs?|pays?|prices?|fees?|charged?|adds?|added|rate|discount|tax|%) "
            ))
    }

    fn read_part(&mut self, mut line: Line) {
        // It speaks to the student, and not of the code.
        if line.has(pattern!("(?:you|your) "))
            && !self.is_relevant(&line)
            && !line.has(pattern!("(?:§|[a-z]*exception|assume|true|false) "))
        {
            return;
        }
        let mut finder = effects::Finder { sheet: self.sheet, subject: self.subject, found: Vec::new() };
        let promises = line
            .has(pattern!("(?:assume|assumed|guaranteed|will (?:not|never) (?:test|be given|be called)|never given) "));
        if !promises {
            finder.bounds(&mut line);
        }
        let forbids = promises
            || line.has(pattern!("(?:cannot|can't|(?:may|must|should|can) (?:not|never)|neither) "))
                && !line.has(pattern!("(?:if|when) "));
        let conditions =
            limits::Finder { sheet: self.sheet, subject: self.subject, line: &mut line, forbids, found: Vec::new() }
                .all();
        if promises {
            let denies = |span: &Span| line.says(line.around(span, "and ,"), "not never no");
            let each = conditions.into_iter().map(|(span, it)| if denies(&span) { it } else { it.denied() });
            return each.for_each(|condition| self.push(condition, Effect::Excluded, false));
        }
        finder.outcomes(&mut line);
        let (effects, mut start) = (finder.found, 0);
        let opens_with_condition =
            conditions.first().zip(effects.first()).is_some_and(|(when, then)| when.0.start < then.0.start);
        let mut before = None;
        for (at, (span, effect)) in effects.iter().enumerate() {
            let next = effects.get(at + 1).map(|(next, _)| span.end.min(next.start)..next.start);
            let end = next.map_or(line.len(), |gap| cut(&line, gap, opens_with_condition)).max(start);
            let inside: Vec<_> = conditions.iter().filter(|(span, _)| (start..end).contains(&span.start)).collect();
            let is_joined =
                inside.is_empty() && line.says(start..span.start, "plus +") && !matches!(effect, Effect::Gives(_));
            match before.clone().filter(|_| is_joined) {
                Some(condition) => self.push(condition, effect.clone(), false),
                None => before = Some(self.clause(&line, start..end, &inside, span, effect.clone())),
            }
            start = end;
        }
        if effects.is_empty() {
            self.without_effect(&line, &conditions, forbids);
        }
    }

    fn clause(
        &mut self,
        line: &Line,
        part: Span,
        conditions: &[&(Span, Condition)],
        span: &Span,
        effect: Effect,
    ) -> Condition {
        let words = line.part(part.clone());
        let is_throw = matches!(effect, Effect::Gives(Expected::Throws(_)));
        let effect =
            if !is_throw && formula::has_unread_notation(&words, self.subject) { Effect::Unread } else { effect };
        let truth = if let Effect::Gives(Expected::Value(Value::Bool { value })) = effect { Some(value) } else { None };
        let exceptions: Vec<_> =
            words.find(pattern!("(?:except|unless) ")).iter().map(|found| found.start + part.start).collect();
        let ends = exceptions.iter().copied().chain([part.end]).collect::<Vec<_>>();
        let mut condition = self.joined(line, part.start..ends[0], conditions, span, truth.is_some());
        // Each exception turns the one before it round.
        let exception = ends.windows(2).rev().fold(None, |inner: Option<Condition>, two| {
            let own = self.joined(line, two[0]..two[1], conditions, span, truth.is_some());
            Some(Condition::All([own].into_iter().chain(inner.map(Condition::denied)).collect()))
        });
        if let Some(exception) = exception {
            condition = Condition::All(vec![condition, exception.denied()]);
        }
        let has_leftovers = words.tokens.iter().any(|token| {
            !token.is_used && (token.is_figure() || token.is_one_of("* / times multiplied divided squared root"))
        });
        let is_other = words.has(pattern!(
            "(?:otherwise|else|other|others|rest|if not|(?:outside|off|beyond) (?:this|that|these)|if it is not|if they are not|anything (?:[a-z]+er|above|over|beyond|more|less)) |^(?:smaller|larger|heavier|longer|older) "
        ));
        if condition == Condition::Always
            && words.has(pattern!("(?:that case|this case|which case|such|if so|these cases) "))
        {
            condition = self.last.clone().unwrap_or(Condition::Unknown);
            self.clauses.pop_if(|last| last.effect == Effect::Unread && last.condition == condition);
        }
        // In "it must be at least 1, or else…", the effect is for the opposite of the condition.
        let else_at = words.find(pattern!("(?:otherwise|or else) ")).pop().map(|found| found.start + part.start);
        let is_else =
            else_at.is_some_and(|at| at < span.start && conditions.last().is_some_and(|(last, _)| last.end <= at));
        let is_demanded = |(when, _): &&&(Span, Condition)| {
            line.follows(when.start, 4, "must should needs expects requires required")
                && !line.follows(when.start, 4, "not never if when for")
        };
        let demanded = conditions.iter().filter(is_demanded).count();
        if truth.is_none() && demanded > 0 && !is_else {
            let refuses =
                Clause { condition: Condition::Always, effect: effect.clone(), is_default: false, requirement: 0 }
                    .refuses();
            let is_plain =
                refuses && conditions.first().is_some_and(|first| is_demanded(&first) && first.0.end <= span.start);
            condition = if is_plain { condition.denied() } else { Condition::Unknown };
        } else if is_else {
            condition = condition.denied();
        }
        let is_other =
            is_other || self.demand.is_some() && condition == Condition::Always && words.has(pattern!("this "));
        let is_bare = condition.atoms().iter().all(|atom| **atom == Condition::Unknown);
        match self.demand.take().filter(|_| is_other && is_bare) {
            Some(at) => (self.clauses[at].effect, self.clauses[at].requirement) = (effect, self.requirement),
            None if is_other && is_bare => self.push(Condition::Always, effect, true),
            None => self.settle(condition.clone(), effect, has_leftovers, truth, &words),
        }
        self.last = Some(condition.clone());
        condition
    }

    fn settle(&mut self, condition: Condition, effect: Effect, has_leftovers: bool, truth: Option<bool>, words: &Line) {
        let is_throw = matches!(effect, Effect::Gives(Expected::Throws(_)));
        let is_worded = matches!(&effect, Effect::Gives(Expected::Value(value)) if value.as_f64().is_none());
        let is_refusal = matches!(&effect, Effect::Gives(Expected::Value(value)) if value.as_f64() == Some(-1.0));
        let on_content = condition.inputs().iter().any(|&at| !self.subject.inputs[at].ty.is_primitive());
        match (condition, truth) {
            // "It tells whether a year is a leap year" only says what the method is for.
            (condition, Some(true))
                if condition.inputs().is_empty() && !words.says(0..words.len(), "true also too if when unless") => {}
            (Condition::Always, _) if is_throw || is_worded || is_refusal => {
                self.push(Condition::Unknown, effect, false)
            }
            (condition, Some(true)) if words.has(pattern!("must ")) => {
                self.push(condition.denied(), Effect::Gives(Expected::Value(Value::Bool { value: false })), false);
            }
            (condition, Some(true)) if has_leftovers || on_content && !words.has(pattern!("^(?:an? |the )?_ ")) => {
                self.push(Condition::All(vec![condition, Condition::Unknown]), effect, false);
            }
            (Condition::Always, None)
                if (!self.is_relevant(words) || matches!(effect, Effect::Gives(_)))
                    && !words.tokens.iter().any(Token::is_figure) => {}
            (Condition::Always, None) if has_leftovers || words.has(pattern!("(?:depends?|based) on ")) => {
                self.has_unread = true
            }
            (condition, _) if has_leftovers && !is_throw => self.push(condition, Effect::Unread, false),
            (condition, _) => self.push(condition, effect, false),
        }
    }

    /// The conditions in `part` as one. Words in their place that Hunch cannot read count as an unknown condition.
    fn joined(
        &self,
        line: &Line,
        part: Span,
        conditions: &[&(Span, Condition)],
        effect: &Span,
        is_question: bool,
    ) -> Condition {
        let is_free = |at: &usize, words: &str| !line.tokens[*at].is_used && line.tokens[*at].is_one_of(words);
        let opening = part.clone().find(|at| is_free(at, IFS));
        let scope = match opening {
            Some(at) if at < effect.start => {
                at..(at..effect.start.min(part.end))
                    .rfind(|at| is_free(at, ", then"))
                    .unwrap_or(effect.start.min(part.end))
            }
            Some(at) => at..part.end,
            None if is_question && effect.end <= part.end => effect.end.max(part.start)..part.end,
            None => 0..0,
        };
        let is_telling = |token: &Token| {
            let names_result = token.is_one_of(RESULT_WORDS) || self.subject.words.contains(&stem(&token.word));
            !token.is_used && !token.is_one_of(SMALL) && !token.is_one_of(IFS) && !names_result
        };
        let (mut alternatives, mut together, mut start) = (Vec::new(), Vec::new(), part.start);
        let mut brackets = Vec::new();
        for end in part.clone().filter(|at| is_free(at, "and or but ( )")).chain([part.end]) {
            let inside = conditions.iter().filter(|(span, _)| (start..end).contains(&span.start));
            let count = together.len();
            together.extend(inside.map(|(_, condition)| condition.clone()));
            if together.len() == count && (start..end).any(|at| scope.contains(&at) && is_telling(&line.tokens[at])) {
                together.push(Condition::Unknown);
            }
            match line.tokens.get(end).filter(|_| end < part.end).map(|token| token.word.as_str()) {
                Some("or") => alternatives.push(std::mem::take(&mut together)),
                Some("(") => brackets.push((std::mem::take(&mut alternatives), std::mem::take(&mut together))),
                Some(")") => {
                    if let Some((outer, mut before)) = brackets.pop() {
                        alternatives.push(together);
                        before.extend(Some(self.any_of(alternatives, true)).filter(|it| *it != Condition::Always));
                        (alternatives, together) = (outer, before);
                    }
                }
                _ => {}
            }
            start = end;
        }
        alternatives.push(together);
        let is_strict = opening.is_some() || is_question || !part.clone().any(|at| is_free(&at, "and"));
        if brackets.is_empty() { self.any_of(alternatives, is_strict) } else { Condition::Unknown }
    }

    fn any_of(&self, alternatives: Vec<Vec<Condition>>, is_strict: bool) -> Condition {
        let all = |parts: Vec<Condition>| {
            let whole = Condition::All(parts.clone());
            match whole.inputs()[..] {
                // Nobody is both under 5 and over 65.
                [input] if !crate::inputs::can_hold(&whole, input, self.subject) => Condition::Any(parts),
                [_, _, ..] if !is_strict => Condition::Loosely(parts),
                _ => whole,
            }
        };
        let each: Vec<_> = alternatives.into_iter().filter(|parts| !parts.is_empty()).map(all).collect();
        if each.is_empty() { Condition::Always } else { Condition::Any(each) }
    }

    fn without_effect(&mut self, line: &Line, conditions: &[(Span, Condition)], forbids: bool) {
        let condition =
            self.joined(line, 0..line.len(), &conditions.iter().collect::<Vec<_>>(), &(line.len()..line.len()), false);
        let is_unread = |token: &Token| {
            !token.is_used && (token.is_figure() || token.is_one_of("multiply multiplied divide divided subtract tax"))
        };
        let is_question = self.subject.gives() == Some(&Type::Boolean);
        let answer = |value| Effect::Gives(Expected::Value(Value::Bool { value }));
        if is_question
            && line.has(pattern!("(?:everyone|everybody|anyone) else "))
            && self.clauses.iter().all(|it| it.effect != answer(true))
        {
            return self.push(Condition::Always, answer(true), true);
        }
        if condition.inputs().is_empty() {
            self.has_unread |= line.tokens.iter().any(is_unread) && self.is_relevant(line);
            return;
        }
        // "If age is 3 the cost is given by…" is about something else than "age must be 3".
        let demands = line
            .has(pattern!("(?:must|should be|has to|have to|needs? to|only|valid|allowed|runs|always|ranges?|is an? (?:[a-z]+ ){0,2}_) "))
            && !line.has(pattern!("(?:if|when) "));
        let demands = demands || line.has(pattern!(r"^(?:the )?[a-z0-9]+ (?:is|are|will be) (?:_ )+(?:\. )?$"));
        self.last = Some(condition.clone());
        if !demands && !forbids {
            return self.push(condition, Effect::Unread, false);
        }
        self.demand = Some(self.clauses.len());
        // "Hours run from 0 to 24" describes the inputs, and gives no answer for others.
        let is_criterion =
            forbids || line.has(pattern!("(?:must|should be|has to|have to|needs? to|only|valid|allowed) "));
        let effect = if is_question && is_criterion && !line.tokens.iter().any(|token| token.in_code) {
            answer(false)
        } else {
            Effect::Excluded
        };
        // In "children under 12 must be with an adult", what comes before "must" says whom it is about.
        let verb = line
            .find(pattern!("(?:must|should|has to|have to|needs?|cannot|can't|may) "))
            .first()
            .map_or(0, |found| found.start);
        let (premises, demanded): (Vec<_>, Vec<_>) = conditions.iter().partition(|(span, _)| span.end <= verb);
        let part = |range: Span, inside: &[&(Span, Condition)]| {
            self.joined(line, range, inside, &(line.len()..line.len()), false)
        };
        let demand = if demanded.is_empty() { Condition::Unknown } else { part(verb..line.len(), &demanded) };
        let broken = Condition::All(vec![part(0..verb, &premises), if forbids { demand } else { demand.denied() }]);
        self.push(broken, effect, false);
    }
}

/// Where, in the gap between two effects, the clause of the first one ends.
fn cut(line: &Line, gap: Span, opens_with_condition: bool) -> usize {
    let strength = |at: usize| match line.tokens[at].word.as_str() {
        _ if line.tokens[at].is_used => 0,
        ";" => 5,
        "," if line.says(at + 1..at + 2, "but while whereas and or otherwise else") => 4,
        "otherwise" | "else"
            if at + 1 < gap.end && line.tokens[at + 1].word != "," && !line.follows(at, 1, "everyone anyone") =>
        {
            3
        }
        "," => 2,
        "and" | "or" | "but" | "plus" | "+" | "while" => 1,
        _ => 0,
    };
    let strongest = gap.clone().map(strength).max().unwrap_or(0);
    let mut places = gap.clone().filter(|&at| strongest > 0 && strength(at) == strongest);
    if opens_with_condition { places.next().unwrap_or(gap.start) } else { places.next_back().unwrap_or(gap.end) }
}
