//! How much each token matters, and so what it costs a reading to ignore it.

use super::claim::Claim;
use super::context::Rules;
use super::programs::all_reads;
use super::steps::changes_state;
use crate::text::{Bits, Kind, Mask, NEAR_EXACT, Role, SYNONYM, Span, is_weak, parts};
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

impl Rules<'_> {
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
            classes |=
                self.saying(simple_name(&class.name), NEAR_EXACT) | self.sentence.spelt(simple_name(&class.name));
            for member in class.methods.iter().chain(&class.constructors) {
                nouns |= member.params.iter().fold(0, |mask, param| mask | self.saying(&param.name, SYNONYM));
            }
            nouns |= class.fields.iter().fold(0, |mask, field| mask | self.saying(&field.name, NEAR_EXACT));
            if let Some(program) = &class.program {
                let reads = all_reads(program);
                nouns |= reads.fold(0, |mask, read| {
                    mask | self.saying(&read.variable, SYNONYM) | self.saying(&read.prompt, SYNONYM)
                });
            }
            for method in &class.methods {
                let name = parts(&method.name);
                // A name such as `$` has no words.
                let (first, rest) = name.split_first().map_or(("", &[][..]), |(first, rest)| (first.as_str(), rest));
                if changes_state(method) {
                    steps |= self.saying(&method.name, SYNONYM);
                    verbs |= self.saying(first, NEAR_EXACT);
                    // `checkIn` has no telling word, and is a step all the same.
                    if name.iter().all(|part| is_weak(part)) {
                        verbs |= self
                            .sentence
                            .hits(first)
                            .iter()
                            .filter(|hit| hit.strength >= NEAR_EXACT)
                            .fold(0, |mask, hit| mask | hit.span.mask());
                    }
                } else {
                    others |= self.saying(&method.name, SYNONYM);
                }
                // A step that the student names, and that a reading skips, would change the verdict.
                if changes_state(method) && method.returns == Type::Void {
                    let (verb, noun) = (self.saying(first, NEAR_EXACT), self.saying(&rest.join(" "), NEAR_EXACT));
                    required |= verb & (!self.cues | (noun >> 1) | (noun >> 2) | (noun >> 3));
                }
                required |= self.sentence.spelt(&method.name)
                    & self.tokens_that(|at| self.sentence.is_one_of(at + 1, &["of", "from"]))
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
        let has = |mask: Mask| mask.has(at);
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
            Kind::Word if sentence.is_one_of(at, &["true", "false", "null", "twice", "thrice"]) => HARD + 1.0,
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
            sentence.is_one_of(at, &["nothing", "without", "nobody"])
                || sentence.word(at) == "no" && sentence.word_before(at) == "with"
                || sentence.is_one_of(at, &["never", "hasnt", "havent", "didnt"])
                    && (at..sentence.len()).any(|later| sentence.is(Role::Result, later))
                || sentence.word_before(at) == "before" && sentence.word(at).starts_with("any")
        };
        let verb = |at: usize| {
            (at + 1..sentence.len().min(at + 4))
                .take_while(|&next| !sentence.is(Role::Break, next) && !sentence.is(Role::Result, next))
                .find(|&next| self.step_words.has(next))
        };
        (0..sentence.len())
            .filter(|&at| denies(at))
            .filter_map(|at| Some(Span::new(at, verb(at)? + 1)))
            .fold(0, |mask, span| mask | span.mask())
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
