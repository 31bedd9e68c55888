//! How much each token matters, and so what it costs a reading to ignore it.

use super::Grammar;
use super::claim::Claim;
use super::steps::changes_state;
use crate::text::{Kind, Mask, Role, Span, is_weak, parts};
use hunch_case::{Type, simple_name};

const LITERAL: f32 = 7.0;
/// At this weight a token must be explained, or Hunch asks.
const HARD: f32 = 4.0;
const CAPITALISED: f32 = 2.5;
const CODE_WORD: f32 = 1.5;
const WORD: f32 = 1.0;

const CUES: [Role; 14] = [
    Role::Filler,
    Role::Result,
    Role::WeakResult,
    Role::Print,
    Role::InOutput,
    Role::Not,
    Role::Denial,
    Role::About,
    Role::AboutAfter,
    Role::Asking,
    Role::Making,
    Role::Instead,
    Role::Aside,
    Role::Break,
];

impl Grammar<'_> {
    pub(super) fn weigh(&mut self) {
        let takes_input = self
            .api
            .targets()
            .filter_map(|class| class.program.as_ref())
            .any(|program| program.uses_args || !program.main.reads.is_empty());
        self.cues = CUES
            .iter()
            .chain(takes_input.then_some(&Role::Typing))
            .fold(0, |mask, &role| mask | self.sentence.mask(role));
        let required = self.find_code_words();
        self.undone = self.find_undone();
        self.weights = (0..self.sentence.len()).map(|at| self.weight_of(at, required)).collect();
        self.hard = self.tokens_that(|at| self.weights[at] >= HARD);
    }

    pub(super) fn tokens_that(&self, holds: impl Fn(usize) -> bool) -> Mask {
        (0..self.sentence.len()).filter(|&at| holds(at)).fold(0, |mask, at| mask | Span::at(at).mask())
    }

    /// The tokens that say any telling word of `name`, at least this clearly.
    fn saying(&self, name: &str, least: f32) -> Mask {
        let words = parts(name).into_iter().filter(|part| !is_weak(part) && part.len() > 1);
        let hits = words.flat_map(|part| self.sentence.hits(&part).to_vec());
        hits.filter(|hit| hit.strength >= least).fold(0, |mask, hit| mask | hit.span.mask())
    }

    /// Notes which tokens are the code's own words. Returns those that no reading may skip.
    fn find_code_words(&mut self) -> Mask {
        let (mut steps, mut others, mut classes, mut nouns, mut required, mut verbs) = (0, 0, 0, 0, 0, 0);
        for class in &self.api.classes {
            classes |= self.saying(simple_name(&class.name), 0.9) | self.sentence.spelt(simple_name(&class.name));
            for member in class.methods.iter().chain(&class.constructors) {
                nouns |= member.params.iter().fold(0, |mask, param| mask | self.saying(&param.name, 0.7));
            }
            nouns |= class.fields.iter().fold(0, |mask, field| mask | self.saying(&field.name, 0.9));
            if let Some(program) = &class.program {
                let reads = program.main.reads.iter().chain(program.menu.iter().flat_map(|item| &item.reads));
                nouns |= reads
                    .fold(0, |mask, read| mask | self.saying(&read.variable, 0.7) | self.saying(&read.prompt, 0.7));
            }
            for method in &class.methods {
                let name = parts(&method.name);
                if changes_state(method) {
                    steps |= self.saying(&method.name, 0.7);
                    verbs |= self.saying(&name[0], 0.9);
                } else {
                    others |= self.saying(&method.name, 0.7);
                }
                // A step that the student names, and that a reading skips, would change the verdict.
                if changes_state(method) && method.returns == Type::Void {
                    let (verb, noun) = (self.saying(&name[0], 0.9), self.saying(&name[1..].join(" "), 0.9));
                    required |= verb & (!self.cues | (noun >> 1) | (noun >> 2) | (noun >> 3));
                }
                required |= self.sentence.spelt(&method.name)
                    & self.tokens_that(|at| ["of", "from"].contains(&self.sentence.word(at + 1)))
                    & !self.cues
                    & !nouns;
            }
            required |=
                self.constants(&class.name).iter().fold(0, |mask, constant| mask | constant.span.mask()) & !self.cues;
        }
        (self.class_words, self.member_words, self.step_words) = (classes, steps | others, steps & !classes | verbs);
        self.code_words = steps | others | classes | nouns;
        required & !classes
    }

    fn weight_of(&self, at: usize, required: Mask) -> f32 {
        let sentence = &self.sentence;
        let has = |mask: Mask| mask >> at & 1 == 1;
        match sentence.tokens[at].kind {
            Kind::Number { .. } if sentence.word(at) == "one" && self.is_pronoun(at) => 0.0,
            _ if self.is_correction(at) || self.is_fresh_object(at) => 0.0,
            _ if has(self.undone) => 0.0,
            Kind::Number { .. } if self.announces_values(at) => 0.0,
            Kind::Number { .. } | Kind::Quoted(_) | Kind::Group => LITERAL,
            Kind::Ordinal(_) if sentence.word(at).starts_with(|first: char| first.is_ascii_digit()) => CAPITALISED,
            Kind::Ordinal(_) => 0.5,
            _ if self.is_comparison(at) => HARD,
            Kind::Symbol if has(self.member_words) && !sentence.is(Role::Break, at) => 0.5,
            Kind::Symbol => 0.0,
            Kind::Word if has(self.class_words) && !has(self.member_words) => 0.0,
            Kind::Word if self.is_identifier(at) || sentence.is(Role::Throw, at) && !sentence.is_filler(at) => {
                HARD + 1.0
            }
            Kind::Word if ["true", "false", "null", "twice", "thrice"].contains(&sentence.word(at)) => HARD + 1.0,
            Kind::Word if has(required) => HARD,
            Kind::Word if sentence.word(at) == "empty" => CAPITALISED,
            Kind::Word
                if sentence.word(at) == "times"
                    && sentence.number(at.wrapping_sub(1)).is_some()
                    && self.step_words != 0
                    && !has(self.code_words) =>
            {
                3.5
            }
            Kind::Word if sentence.is_capital(at) && !sentence.starts_sentence(at) && !has(self.code_words) => {
                CAPITALISED
            }
            Kind::Word if has(self.cues) && has(self.member_words) => 0.5,
            Kind::Word if has(self.cues) => 0.0,
            Kind::Word if has(self.member_words) => CODE_WORD,
            Kind::Word => WORD,
        }
    }

    /// Steps that are said not to happen: "with nothing added", "without calling start", "before any deposits".
    fn find_undone(&self) -> Mask {
        let sentence = &self.sentence;
        let denies = |at: usize| {
            ["nothing", "without", "nobody"].contains(&sentence.word(at))
                || sentence.word(at) == "no" && sentence.word_before(at) == "with"
                || sentence.word_before(at) == "before" && sentence.word(at).starts_with("any")
        };
        let verb = |at: usize| {
            (at + 1..sentence.len().min(at + 4))
                .take_while(|&next| !sentence.is(Role::Break, next) && !sentence.is(Role::Result, next))
                .find(|&next| self.step_words >> next & 1 == 1)
        };
        (0..sentence.len())
            .filter(|&at| denies(at))
            .filter_map(|at| Some(Span::new(at, verb(at)? + 1)))
            .fold(0, |mask, span| mask | span.mask())
    }

    /// The "two" of "the two angles are 60 and 50". A program may well ask for that count, so there it is a value.
    fn announces_values(&self, at: usize) -> bool {
        let sentence = &self.sentence;
        let Some(count) =
            sentence.number(at).and_then(|count| count.parse::<usize>().ok()).filter(|count| (2..10).contains(count))
        else {
            return false;
        };
        let first = (at + 2..at + 5).find(|&next| sentence.is_literal(next)).unwrap_or(sentence.len());
        let listed = (first..sentence.len()).take_while(|&next| {
            sentence.is_literal(next)
                || sentence.kind(next) == Some(&Kind::Symbol) && !sentence.is(Role::Result, next)
                || sentence.word(next) == "and"
        });
        let is_plural = sentence.is_word(at + 1)
            && sentence.word(at + 1).ends_with('s')
            && (!self.is_cue(at + 1)
                || ["numbers", "values", "words", "inputs", "strings"].contains(&sentence.word(at + 1)));
        let is_pointed_at = matches!(sentence.kind(at), Some(Kind::Number { spelt: true, .. }))
            || ["the", "these", "those"].contains(&sentence.word_before(at));
        is_plural
            && is_pointed_at
            && self.step_words == 0
            && self.api.program().is_none_or(|(_, program)| program.main.reads.is_empty())
            && listed.filter(|&next| sentence.is_literal(next)).count() == count
    }

    pub(super) fn is_cue(&self, at: usize) -> bool {
        at < self.sentence.len() && self.cues >> at & 1 == 1
    }

    /// "empty" in "an empty playlist", where `Playlist` is a class that holds things.
    pub(super) fn is_fresh_object(&self, at: usize) -> bool {
        let has_state = self.api.targets().flat_map(|class| &class.methods).any(changes_state);
        let is_described = self.class_words >> (at + 1) & 1 == 1
            || ["a", "an"].contains(&self.sentence.word_before(at)) && self.sentence.word(at + 1) != "string";
        self.sentence.word(at) == "empty" && has_state && is_described
    }

    /// A word that may be a value, or may say what the belief is about.
    pub(super) fn is_content(&self, at: usize) -> bool {
        self.sentence.is_word(at) && !self.is_cue(at)
    }

    /// Written like a Java name, as `getAngle` is.
    pub(super) fn is_identifier(&self, at: usize) -> bool {
        let raw = self.sentence.raw(Span::at(at));
        let has_hump = raw.chars().zip(raw.chars().skip(1)).any(|(a, b)| a.is_lowercase() && b.is_uppercase());
        let is_called = self.sentence.word(at + 1) == "(" && self.sentence.tokens[at + 1].glued;
        self.sentence.is_word(at) && (has_hump || is_called) && !self.is_cue(at) && !self.sentence.is(Role::True, at)
    }

    /// "one" as in "make one with 8" or "the first one".
    pub(super) fn is_pronoun(&self, at: usize) -> bool {
        let before = at.wrapping_sub(1);
        let pointing =
            ["the", "this", "that", "which", "other", "another", "last", "same"].contains(&self.sentence.word(before));
        let counts_objects = self.class_words >> (at + 1) & 1 == 1
            || self.sentence.is_word(before) && self.sentence.word_before(before) == "the" && !self.is_content(at + 1);
        let is_described = self.is_content(before)
            && self.step_words >> before & 1 == 0
            && self.is_cue(at + 1)
            && (2..=4).any(|back| ["a", "an"].contains(&self.sentence.word(at.wrapping_sub(back))));
        let made = self.sentence.is(Role::Making, before) && !self.sentence.ends_at(at + 1);
        let is_followed = self.sentence.word(at + 1) == "with" && !self.sentence.is(Role::Result, before);
        pointing
            || made
            || is_followed
            || matches!(self.sentence.kind(before), Some(Kind::Ordinal(_)))
            || counts_objects
            || is_described
            || self.sentence.number(before).is_some() && (self.sentence.ends_at(at + 1) || self.is_cue(at + 1))
    }

    /// The second number in "100, not 120".
    pub(super) fn is_correction(&self, at: usize) -> bool {
        (self.sentence.is_literal(at) || self.sentence.is(Role::Throw, at)) && self.correction_before(at).is_some()
    }

    pub(super) fn correction_before(&self, at: usize) -> Option<Span> {
        self.sentence.ending_at(Role::Instead, at).filter(|instead| {
            let value = instead.start.wrapping_sub(if [",", "("].contains(&self.sentence.word_before(instead.start)) {
                2
            } else {
                1
            });
            self.sentence.is_literal(value) && self.sentence.ends_at(at + 1)
        })
    }

    /// The last word of "more than" or the like before a number. "2 over 3" is not one.
    fn is_comparison(&self, at: usize) -> bool {
        let number = at + 1 + usize::from(["$", "£", "€"].contains(&self.sentence.word(at + 1)));
        let roles = [Role::Above, Role::Below, Role::AtLeast, Role::AtMost];
        let phrase = roles.iter().find_map(|&role| self.sentence.ending_at(role, at + 1));
        let is_fraction = self.sentence.word(at) == "over" && self.sentence.number(at.wrapping_sub(1)).is_some();
        phrase.is_some() && self.sentence.number(number).is_some() && !is_fraction
    }

    pub(super) fn weight(&self, mut mask: Mask) -> f32 {
        let mut total = 0.0;
        while mask != 0 {
            total += self.weights.get(mask.trailing_zeros() as usize).unwrap_or(&0.0);
            mask &= mask - 1;
        }
        total
    }

    /// What a claim is worth while a reading is still being put together.
    pub(super) fn gain(&self, claim: Claim) -> f32 {
        claim.bonus + self.weight(claim.explained)
    }
}
