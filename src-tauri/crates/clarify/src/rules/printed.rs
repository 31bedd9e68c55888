//! What the student expects to see printed.

mod label;
mod wordings;

pub use label::tie_to_label;

use super::claim::{Claim, keep_best};
use super::context::Rules;
use super::expectation::Expectation;
use crate::text::{Kind, Role, Span};
use hunch_case::{Check, Relation, Subject, Type, Value};

impl Rules<'_> {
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
        let is_plain = |span: Span| span.tokens().all(|at| !sentence.is_enclosed(at) && !sentence.is(Role::Break, at));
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
                && (self.is_content(at - 1) || sentence.is_one_of(at - 1, &[",", "with"]))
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
                || self.sentence.is_one_of(*at, &["is", "should", "will", "be", "does", "gets"])
        };
        let links = (value.end..self.sentence.len()).take_while(is_link).count();
        let phrase = (value.end..=value.end + links).find_map(|at| self.sentence.starting_at(Role::InOutput, at))?;
        let goes_on = self.sentence.is(Role::Result, phrase.end)
            || self.sentence.is_literal(phrase.end)
            || self.is_content(phrase.end)
            || self.sentence.word(phrase.end) == "should";
        (!goes_on).then_some(phrase)
    }
}

fn prints(text: &str) -> Check {
    Check::Prints { text: Value::text(text), about: false }
}
