//! Printed text that is given without quotes, after a cue such as "prints".

use super::prints;
use crate::rules::claim::{Claim, when};
use crate::rules::context::Rules;
use crate::rules::expectation::Expectation;
use crate::text::{ARTICLES, Role, Span};
use hunch_case::Check;

const DETERMINERS: &[&str] = &["a", "an", "the", "to", "my", "i", "im", "its", "it", "their", "his", "her", "some"];
const LEAD_INS: &[&str] = &[
    ":", "that", "just", "only", "back", "should", "shouldnt", "be", "is", "will", "wont", "has", "have", "contain",
    "contains",
];
// A text may end before a word from any of these three lists.
/// It neither starts nor ends with one of these.
const CLAUSE_OPENERS: &[&str] = &["when", "if", "for", "after", "because", "since", "with"];
/// It does not end with one of these.
const CONJUNCTIONS: &[&str] = &["and", "but", "then"];
const TRAILERS: &[&str] = &["once", "on", "given", "somewhere", "anywhere", "again", "too", "as", "instead", "i"];
/// For each sign that the text has run on into the rest of the belief.
const OVERRUN: f32 = 8.0;

/// What comes before a text.
#[derive(Clone, Copy)]
struct Lead {
    /// The cue is "prints" or the like, and not just "gives".
    says_print: bool,
    /// A determiner follows the cue, as in "prints the total".
    is_described: bool,
}

impl Rules<'_> {
    /// The texts without quotes that can follow a cue.
    pub(super) fn wordings(&self, cue: Span, says_print: bool, bonus: f32) -> Vec<Expectation> {
        let sentence = &self.sentence;
        let mut start = self.skip_lead_ins(cue.end, says_print);
        if says_print && let Some(silence) = self.silence(start, bonus) {
            return vec![silence];
        }
        let is_described =
            sentence.is_one_of(start, DETERMINERS) && !sentence.is_capital(start) && !sentence.ends_at(start + 1);
        if is_described {
            start += 1 + usize::from(sentence.is_one_of(start + 1, &["am", "is", "are"]));
        }
        if sentence.is_one_of(start, CLAUSE_OPENERS) && !sentence.is_capital(start) {
            return Vec::new();
        }
        let lead = Lead { says_print, is_described };
        let wording = |span: Span| {
            let claim = Claim::of(span, bonus + self.wording_bonus(span, lead)).using(cue);
            Expectation {
                check: prints(sentence.raw(span)),
                claim,
                focus: Some(span),
                doubtful: self.is_vague(span, lead),
            }
        };
        (start..sentence.len())
            .take_while(|&last| !sentence.is_enclosed(last) && !self.is_full_stop(last))
            .map(|last| Span::new(start, last + 1))
            .filter(|&span| self.may_end(span) && !self.is_about_number(span, lead) && !self.is_grammar(span, lead))
            .map(wording)
            .collect()
    }

    /// Steps over "that", "should be" or "the message".
    fn skip_lead_ins(&self, mut at: usize, says_print: bool) -> usize {
        let sentence = &self.sentence;
        while sentence.is_one_of(at, LEAD_INS) && !sentence.is_capital(at) {
            at += 1;
        }
        at += usize::from(!says_print && sentence.is(Role::Not, at));
        let names_text = sentence.is(Role::Naming, at + 1) || sentence.word(at + 1) == "message";
        if sentence.is_one_of(at, &ARTICLES) && names_text && !sentence.ends_at(at + 2) { at + 2 } else { at }
    }

    /// "prints nothing", or "prints anything", which a negation turns into the same.
    fn silence(&self, at: usize, bonus: f32) -> Option<Expectation> {
        let sentence = &self.sentence;
        let said = sentence.starting_at(Role::NoOutput, at)?;
        let is_all = sentence.ends_at(at + 1) || sentence.is(Role::Condition, at + 1) || sentence.word(at + 1) == "at";
        let check = if sentence.word(at) == "nothing" { Check::PrintsNothing } else { prints("") };
        is_all.then(|| Expectation::new(check, Claim::of(said, bonus + 1.0), Some(said)))
    }

    fn is_full_stop(&self, at: usize) -> bool {
        self.sentence.word(at) == "." && self.sentence.is(Role::Break, at)
    }

    /// A phrase that is about the output, and not in it.
    fn aside_at(&self, at: usize) -> Option<Span> {
        self.sentence.starting_at(Role::Aside, at).or(self.sentence.starting_at(Role::InOutput, at))
    }

    fn is_clear_end(&self, end: usize) -> bool {
        self.sentence.ends_at(end)
            || self.is_full_stop(end)
            || self.aside_at(end).is_some()
            || self.sentence.word(end) == "i"
    }

    /// Something else starts after it, and it does not stop halfway through a phrase.
    fn may_end(&self, span: Span) -> bool {
        let sentence = &self.sentence;
        let (last, next) = (span.end - 1, span.end);
        let joins = |at: usize| sentence.is_one_of(at, CLAUSE_OPENERS) || sentence.is_one_of(at, CONJUNCTIONS);
        let starts_more = (joins(next) || sentence.is_one_of(next, TRAILERS)) && !sentence.ends_at(next + 1)
            || sentence.is_one_of(next, &["somewhere", "anywhere", "instead", "("]);
        let is_dangling = sentence.word(last) == "!" && span.tokens().any(|at| sentence.is_word(at))
            || sentence.is_one_of(last, &[",", "(", ".", "?"])
            || joins(last) && span.len() > 1;
        (self.is_clear_end(next) || sentence.is(Role::Break, next) || starts_more) && !is_dangling
    }

    /// "prints total 30" is taken to be about the 30, since programs word their labels in many ways.
    fn is_about_number(&self, span: Span, lead: Lead) -> bool {
        let sentence = &self.sentence;
        let is_number = |at: usize| sentence.number(at).is_some();
        let is_bare = span.tokens().all(|at| is_number(at) || sentence.is_currency(at) || sentence.word(at) == "%");
        let looks_copied = span.tokens().any(|at| sentence.is_capital(at) || sentence.word(at) == ":");
        let is_labelled = lead.is_described
            || !lead.says_print
            || span.len() == 2
            || is_number(span.start) && sentence.is_one_of(span.start + 1, &["as", "for", "in"])
            || is_number(span.end - 1) && !span.tokens().any(|at| sentence.is(Role::Not, at));
        span.tokens().filter(|&at| is_number(at)).count() == 1 && (is_bare || is_labelled && !looks_copied)
    }

    /// The belief's own words: "be printed" in "should be printed".
    fn is_grammar(&self, span: Span, lead: Lead) -> bool {
        self.starts_print_cue(span.start)
            || !lead.says_print && span.tokens().all(|at| self.is_cue(at) && !self.sentence.is_capital(at))
    }

    fn starts_print_cue(&self, at: usize) -> bool {
        self.sentence.starting_at(Role::Print, at).is_some() && !self.sentence.is_capital(at)
    }

    fn wording_bonus(&self, span: Span, Lead { says_print, .. }: Lead) -> f32 {
        let sentence = &self.sentence;
        let is_capital = sentence.is_capital(span.start);
        let has_later_cue = span.tokens().any(|at| self.starts_print_cue(at)) && !(says_print && is_capital);
        let starts_early = !says_print && !is_capital && span.tokens().any(|at| sentence.is_capital(at));
        let holds_inputs =
            span.tokens().any(|at| sentence.is_one_of(at, &["for", "with"]) && sentence.is_literal(at + 1));
        let ending = if self.is_clear_end(span.end) { 1.0 } else { -0.5 };
        ending + when(is_capital, 2.5)
            - OVERRUN * self.overruns(span) as f32
            - when(has_later_cue, 5.0)
            - when(!says_print && sentence.mask(Role::Print) != 0, 2.5)
            - when(starts_early, 4.0)
            - when(holds_inputs, 3.0)
    }

    /// Counts the signs that it takes in a condition or a remark: "Hello when I type 3".
    fn overruns(&self, span: Span) -> usize {
        let sentence = &self.sentence;
        let is_condition = |at: usize| {
            sentence.is_one_of(at, &["when", "if", "because", "after", "then", "should"])
                || at > span.start && sentence.is(Role::Print, at) && sentence.is_after(Role::Break, at)
                || sentence.word(at) == "what" && sentence.word_before(at) == "is"
        };
        let is_remark = |at: usize| {
            self.aside_at(at).is_some_and(|aside| aside.len() > 1 || aside.end == span.end)
                || sentence.is_one_of(at, &["somewhere", "anywhere"])
                || sentence.word(at) == "i" && sentence.is_filler(at + 1)
        };
        span.tokens().filter(|&at| is_condition(at)).count() + usize::from(span.tokens().skip(1).any(is_remark))
    }

    /// "prints an error message" describes the output without giving its words.
    fn is_vague(&self, span: Span, lead: Lead) -> bool {
        let sentence = &self.sentence;
        let is_general = |at| sentence.is_one_of(at, &["message", "error", "something", "wrong", "right", "correct"]);
        lead.is_described && (span.tokens().any(is_general) || sentence.follows(span.start, &["the", "my"]))
            || span.len() == 1 && sentence.word(span.start) == "something"
    }
}
