//! What the student expects to see printed.

use super::Grammar;
use super::claim::{Claim, keep_best};
use super::expectation::Expectation;
use crate::text::{Kind, Role, Span};
use hunch_case::{Check, Relation, Subject, Type, Value};

const DETERMINERS: [&str; 13] = ["a", "an", "the", "to", "my", "i", "im", "its", "it", "their", "his", "her", "some"];
/// A text without quotes may end before one of these.
const ENDINGS: [&str; 20] = [
    "when",
    "if",
    "for",
    "after",
    "because",
    "since",
    "with",
    "and",
    "but",
    "then",
    "once",
    "on",
    "given",
    "somewhere",
    "anywhere",
    "again",
    "too",
    "as",
    "instead",
    "i",
];

impl Grammar<'_> {
    /// `labels` are words for what the code works out.
    pub(super) fn printed(&self, labels: &[String]) -> Vec<Expectation> {
        let sentence = &self.sentence;
        let mut found = self.printed_numbers(labels);
        for at in 0..sentence.len() {
            let value = Span::at(at);
            let said_after = self.in_output(value);
            let text = match sentence.kind(at) {
                Some(Kind::Quoted(text)) if !text.trim().is_empty() => text.as_str(),
                Some(Kind::Group) => sentence.raw(value),
                _ if (self.is_content(at) || sentence.is_capital(at) && at > 0)
                    && said_after.is_some()
                    && !self.is_content(at.wrapping_sub(1))
                    && !sentence.is_capital(at.wrapping_sub(1)) =>
                {
                    sentence.raw(value)
                }
                _ => continue,
            };
            let cue = if said_after.is_some() { 3.0 } else { self.result_cue(value, labels) };
            let Some(claim) =
                Claim::of(value, cue).explaining(said_after.map_or(0, Span::mask)).join(self.print_cue(value))
            else {
                continue;
            };
            found.push(Expectation {
                doubtful: cue < -1.0 && claim.used == value.mask(),
                ..Expectation::new(prints(text), claim, Some(value))
            });
        }
        for (role, bonus) in [(Role::Print, 4.5), (Role::Result, 1.0), (Role::Contains, 2.0)] {
            let is_whole_cue = |cue: &Span| {
                sentence.all(role).find(|other| other.start == cue.start && sentence.word(other.end) != "of")
                    == Some(*cue)
            };
            let is_students = |cue: &Span| sentence.word_before(cue.start) == "i" && sentence.word(cue.start) == "say";
            for cue in sentence.all(role).filter(|cue| is_whole_cue(cue) && !is_students(cue)) {
                found.extend(self.wordings(cue, role == Role::Print, bonus));
            }
        }
        found.extend(self.unintroduced());
        keep_best(&mut found, 24, |expectation| self.gain(expectation.claim));
        found.push(self.unsaid(Check::Prints { text: Value::Unknown, about: false }));
        found
    }

    /// Texts with no cue before them: "Sold out is printed for 0", "it complains No such file".
    fn unintroduced(&self) -> Vec<Expectation> {
        let sentence = &self.sentence;
        let is_plain = |span: Span| {
            span.tokens().all(|at| {
                !matches!(sentence.kind(at), Some(Kind::Quoted(_) | Kind::Group)) && !sentence.is(Role::Break, at)
            })
        };
        let mut found = Vec::new();
        let first = (2..sentence.len())
            .map(|end| Span::new(0, end))
            .take_while(|span| is_plain(*span))
            .find_map(|span| Some((span, self.in_output(span)?)));
        if let Some((span, after)) = first.filter(|(span, _)| {
            !self.is_cue(0) && !self.is_cue(span.end - 1) && sentence.mask(Role::Print) & span.mask() == 0
        }) {
            let is_count = span.len() == 2 && sentence.number(0).is_some();
            let text = sentence.raw(if is_count { Span::at(0) } else { span });
            let is_sure = sentence.is_capital(0) || sentence.number(0).is_some();
            let marked = sentence.is(Role::Condition, after.end);
            found.extend(marked.then(|| Expectation {
                doubtful: !is_sure,
                ..Expectation::new(prints(text), Claim::of(span, 6.0).using(after), Some(span))
            }));
        }
        let end = (0..=sentence.len()).find(|&at| sentence.ends_at(at)).unwrap_or_default();
        let follows_verb = |at: &usize| {
            sentence.is_capital(*at)
                && !sentence.is_capital(at - 1)
                && (self.is_content(at - 1) || [",", "with"].contains(&sentence.word(at - 1)))
                && at + 1 < end
        };
        if let Some(start) = (1..end)
            .filter(follows_verb)
            .find(|&at| is_plain(Span::new(at, end)))
            .filter(|_| sentence.mask(Role::Print) == 0)
        {
            let span = Span::new(start, end);
            let is_wording = span.tokens().all(|at| {
                !sentence.is(Role::Result, at) && !sentence.is(Role::Throw, at) && sentence.word(at) != "should"
            });
            found.extend(
                is_wording.then(|| Expectation::new(prints(sentence.raw(span)), Claim::of(span, 2.5), Some(span))),
            );
        }
        found
    }

    fn printed_numbers(&self, labels: &[String]) -> Vec<Expectation> {
        let printed = |mut expectation: Expectation| {
            let Check::Value { relation, value, .. } = &expectation.check else { return None };
            let focus = expectation.focus?;
            if self.sentence.number(focus.end - 1).is_none() && *relation == Relation::Is {
                return None;
            }
            if let Some(after) = self.in_output(focus) {
                expectation.claim =
                    expectation.claim.explaining(after.mask()).plus(3.0 - self.result_cue(focus, labels));
            }
            let cue = self.print_cue(focus);
            expectation.claim = expectation.claim.join(cue)?;
            expectation.doubtful &= cue.used == 0 && self.in_output(focus).is_none();
            if matches!(relation, Relation::Is | Relation::About) {
                expectation.check =
                    Check::Prints { text: Value::text(value.plain()), about: *relation == Relation::About };
            }
            Some(expectation)
        };
        self.expectations(Subject::Printed, &Type::Double, labels).into_iter().filter_map(printed).collect()
    }

    /// A bonus when a word such as "prints" leads up to the value.
    fn print_cue(&self, value: Span) -> Claim {
        let leads = |cue: Span| {
            cue.end <= value.start && cue.gap(value).len() <= 5 && !self.sentence.has_between(Role::Break, cue, value)
        };
        let is_clear = |cue: Span| !cue.gap(value).tokens().any(|at| self.sentence.is_literal(at));
        let cue = self.sentence.all(Role::Print).filter(|&cue| leads(cue) && is_clear(cue)).max_by_key(|cue| cue.end);
        cue.map_or(Claim::default(), |cue| Claim::of(cue, 1.5))
    }

    /// The phrase in "… is not in the output" or "… gets printed".
    fn in_output(&self, value: Span) -> Option<Span> {
        let is_link = |at: &usize| {
            self.sentence.is(Role::Not, *at)
                || ["is", "should", "will", "be", "does", "gets"].contains(&self.sentence.word(*at))
        };
        let links = (value.end..self.sentence.len()).take_while(is_link).count();
        let phrase = (value.end..=value.end + links).find_map(|at| self.sentence.starting_at(Role::InOutput, at))?;
        let goes_on = self.sentence.is(Role::Result, phrase.end)
            || self.sentence.is_literal(phrase.end)
            || self.is_content(phrase.end)
            || self.sentence.word(phrase.end) == "should";
        (!goes_on).then_some(phrase)
    }

    /// The texts without quotes that can follow a cue.
    fn wordings(&self, cue: Span, says_print: bool, bonus: f32) -> Vec<Expectation> {
        let sentence = &self.sentence;
        let mut start = cue.end;
        const LEAD_INS: [&str; 15] = [
            ":", "that", "just", "only", "back", "should", "shouldnt", "be", "is", "will", "wont", "has", "have",
            "contain", "contains",
        ];
        while LEAD_INS.contains(&sentence.word(start)) && !sentence.is_capital(start) {
            start += 1;
        }
        if !says_print && sentence.is(Role::Not, start) {
            start += 1;
        }
        if DETERMINERS[..3].contains(&sentence.word(start))
            && (sentence.is(Role::Naming, start + 1) || sentence.word(start + 1) == "message")
            && !sentence.ends_at(start + 2)
        {
            start += 2;
        }
        if let Some(nothing) = sentence.starting_at(Role::NoOutput, start).filter(|_| {
            says_print
                && (sentence.ends_at(start + 1)
                    || sentence.is(Role::Condition, start + 1)
                    || sentence.word(start + 1) == "at")
        }) {
            let check = if sentence.word(start) == "nothing" {
                Check::PrintsNothing
            } else {
                Check::Prints { text: Value::text(""), about: false }
            };
            return vec![Expectation::new(check, Claim::of(nothing, bonus + 1.0), Some(nothing))];
        }
        let is_described =
            DETERMINERS.contains(&sentence.word(start)) && !sentence.is_capital(start) && !sentence.ends_at(start + 1);
        if is_described {
            start += 1 + usize::from(["am", "is", "are"].contains(&sentence.word(start + 1)));
        }
        if ENDINGS[..7].contains(&sentence.word(start)) && !sentence.is_capital(start) {
            return Vec::new();
        }
        let mut found = Vec::new();
        for end in start + 1..=sentence.len() {
            if matches!(sentence.kind(end - 1), Some(Kind::Quoted(_) | Kind::Group))
                || sentence.word(end - 1) == "." && sentence.is(Role::Break, end - 1)
            {
                break;
            }
            let is_last = sentence.ends_at(end) || sentence.word(end) == "." && sentence.is(Role::Break, end);
            let is_aside =
                sentence.starting_at(Role::Aside, end).or(sentence.starting_at(Role::InOutput, end)).is_some()
                    || sentence.word(end) == "i";
            let may_end = is_last
                || is_aside
                || sentence.is(Role::Break, end)
                || ENDINGS.contains(&sentence.word(end))
                    && (!sentence.ends_at(end + 1)
                        || ["somewhere", "anywhere", "instead"].contains(&sentence.word(end)))
                || sentence.word(end) == "(";
            let span = Span::new(start, end);
            let numbers = span.tokens().filter(|&at| sentence.number(at).is_some()).count();
            let is_dangling = sentence.word(end - 1) == "!" && span.tokens().any(|at| sentence.is_word(at))
                || [",", "(", ".", "?"].contains(&sentence.word(end - 1))
                || ENDINGS[..10].contains(&sentence.word(end - 1)) && span.len() > 1;
            // "prints total 30" is taken to be about the 30, since programs word their labels in many ways.
            let is_labelled_number = numbers == 1
                && !span.tokens().any(|at| sentence.is_capital(at) || sentence.word(at) == ":")
                && (is_described
                    || !says_print
                    || span.len() == 2
                    || sentence.number(start).is_some() && ["as", "for", "in"].contains(&sentence.word(start + 1))
                    || sentence.number(end - 1).is_some() && !span.tokens().any(|at| sentence.is(Role::Not, at)));
            let is_one_number = numbers == 1
                && span
                    .tokens()
                    .all(|at| sentence.number(at).is_some() || ["$", "£", "€", "%"].contains(&sentence.word(at)));
            if !may_end
                || is_dangling
                || is_labelled_number
                || is_one_number
                || sentence.starting_at(Role::Print, start).is_some() && !sentence.is_capital(start)
                || !says_print && span.tokens().all(|at| self.is_cue(at) && !sentence.is_capital(at))
            {
                continue;
            }
            let is_condition = |at: usize| {
                ["when", "if", "because", "after", "then"].contains(&sentence.word(at))
                    || at > start && sentence.is(Role::Print, at) && sentence.is(Role::Break, at - 1)
                    || sentence.word(at) == "should"
                    || sentence.word(at) == "what" && sentence.word_before(at) == "is"
            };
            let overruns = span.tokens().filter(|&at| is_condition(at)).count()
                + usize::from(span.tokens().skip(1).any(|at| {
                    sentence
                        .starting_at(Role::Aside, at)
                        .or(sentence.starting_at(Role::InOutput, at))
                        .is_some_and(|aside| aside.len() > 1 || aside.end == end)
                        || ["somewhere", "anywhere"].contains(&sentence.word(at))
                        || sentence.word(at) == "i" && sentence.is_filler(at + 1)
                }));
            let has_later_cue =
                span.tokens().any(|at| sentence.starting_at(Role::Print, at).is_some() && !sentence.is_capital(at))
                    && !(says_print && sentence.is_capital(start));
            let holds_inputs =
                span.tokens().any(|at| ["for", "with"].contains(&sentence.word(at)) && sentence.is_literal(at + 1));
            let holds_names = sentence.is_capital(start);
            let score = bonus + if is_last || is_aside { 1.0 } else { -0.5 } + if holds_names { 2.5 } else { 0.0 }
                - 8.0 * overruns as f32
                - if has_later_cue { 5.0 } else { 0.0 }
                - if !says_print && sentence.mask(Role::Print) != 0 { 2.5 } else { 0.0 }
                - if !says_print && !holds_names && span.tokens().any(|at| sentence.is_capital(at)) {
                    4.0
                } else {
                    0.0
                }
                - if holds_inputs { 3.0 } else { 0.0 };
            let expectation =
                Expectation::new(prints(sentence.raw(span)), Claim::of(span, score).using(cue), Some(span));
            let is_vague = span
                .tokens()
                .any(|at| ["message", "error", "something", "wrong", "right", "correct"].contains(&sentence.word(at)))
                || sentence.word_before(start) == "the"
                || sentence.word_before(start) == "my";
            found.push(Expectation {
                doubtful: is_described && is_vague || span.len() == 1 && sentence.word(start) == "something",
                ..expectation
            });
        }
        found
    }
}

fn prints(text: &str) -> Check {
    Check::Prints { text: Value::text(text), about: false }
}
