//! Where a sentence says a word from the code: exactly, misspelt, shortened or as a synonym.

use super::lexicon::{self, SYNONYMS};
use super::sentence::{Hit, Sentence};
use super::span::{Mask, Span};
use super::tokens::Kind;
use std::rc::Rc;

/// The strength of a misspelling, of initials, or of the word with "un" before it.
pub const NEAR_EXACT: f32 = 0.9;
const SHORTENED: f32 = 0.75;
/// The strength of a synonym, or of a part of a longer word.
pub const SYNONYM: f32 = 0.7;
const VAGUE_SYNONYM: f32 = 0.4;
/// Below this strength, a member does not count as named.
pub const NAMED: f32 = 0.3;

/// The lower-case words of an identifier or a prompt.
pub fn parts(name: &str) -> Vec<String> {
    let chars: Vec<char> = name.chars().collect();
    let mut spaced = String::new();
    for (at, &c) in chars.iter().enumerate() {
        let before = if at == 0 { ' ' } else { chars[at - 1] };
        let ends_capitals = before.is_uppercase() && chars.get(at + 1).is_some_and(|next| next.is_lowercase());
        if c.is_uppercase() && (before.is_lowercase() || ends_capitals) || c.is_numeric() != before.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().map(String::from).collect()
}

/// A part of a name that says little about what the member does.
pub fn is_weak(part: &str) -> bool {
    const WEAK: &str = "get is calc calculate compute to of for the a an has check do my in from by with as at and \
        print show display can all make work out";
    WEAK.split_whitespace().any(|weak| weak == part)
}

fn is_typo(typed: &str, meant: &str) -> bool {
    let allowed = match typed.len().max(meant.len()) {
        0..=3 => return false,
        4..=7 => 1,
        _ => 2,
    };
    let distance = strsim::osa_distance(typed, meant);
    // One wrong letter in a short word usually makes another word.
    let is_other_word = meant.len() <= 4 && typed.len() == meant.len() && strsim::levenshtein(typed, meant) == 1;
    typed.len() >= 3 && typed.bytes().next() == meant.bytes().next() && distance <= allowed && !is_other_word
}

impl Sentence {
    /// The places that say this word from the code, strongest first.
    pub fn hits(&self, part: &str) -> Rc<[Hit]> {
        if let Some(hits) = self.hits.borrow().get(part) {
            return hits.clone();
        }
        let hits: Rc<[Hit]> = hits(self, part).into();
        self.hits.borrow_mut().insert(part.into(), hits.clone());
        hits
    }

    /// [`Sentence::spelling`] as a set.
    pub fn spelt(&self, identifier: &str) -> Mask {
        self.spelling(identifier).fold(0, |mask, (at, _)| mask | Span::at(at).mask())
    }

    /// The tokens that spell a whole identifier, typos allowed.
    pub fn spelling(&self, identifier: &str) -> impl Iterator<Item = (usize, bool)> {
        let identifier = identifier.to_lowercase();
        (0..self.len()).filter(|&at| self.is_word(at)).filter_map(move |at| {
            let is_exact = self.word(at) == identifier;
            (is_exact || is_typo(self.word(at), &identifier) && !lexicon::is_known(self.word(at)))
                .then_some((at, is_exact))
        })
    }
}

fn hits(sentence: &Sentence, part: &str) -> Vec<Hit> {
    let stems: Vec<_> = part.split(' ').map(lexicon::stem).collect();
    let mut hits = Vec::new();
    if let [stem] = &stems[..] {
        let is_word = |at: &usize| {
            matches!(sentence.tokens[*at].kind, Kind::Word | Kind::Ordinal(_) | Kind::Number { spelt: true, .. })
        };
        for at in (0..sentence.len()).filter(is_word) {
            hits.extend(in_one_word(sentence, at, part, stem));
            hits.extend(in_several_words(sentence, at, part));
        }
    }
    let digits = (0..sentence.len()).filter(|&at| sentence.number(at) == Some(part));
    hits.extend(digits.map(|at| Hit { span: Span::at(at), strength: 1.0, opposite: false }));
    if part.len() > 1 {
        hits.extend(synonym_hits(sentence, &stems));
    }
    hits.sort_by(|a, b| b.strength.total_cmp(&a.strength).then(b.span.len().cmp(&a.span.len())));
    let mut seen = 0;
    hits.retain(|hit| {
        let is_new = hit.span.mask() & !seen != 0;
        seen |= hit.span.mask();
        is_new
    });
    hits
}

/// "valid", "invalid", "vaild", "val" or "isValid" for `valid`.
fn in_one_word(sentence: &Sentence, at: usize, part: &str, stem: &str) -> Option<Hit> {
    let (word, its_stem) = (sentence.word(at), sentence.stems[at].as_str());
    let is_plain = !sentence.is_filler(at);
    let bare = ["ing", "ed"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    let negated = ["un", "in", "non", "im", "ir", "dis"].iter().filter_map(|prefix| word.strip_prefix(prefix));
    let is_misspelt = || is_typo(word, part) || is_typo(its_stem, stem) || bare.len() >= 4 && is_typo(bare, part);
    let starts_alike = word.starts_with(part) || part.starts_with(its_stem) && its_stem.len() >= 3;
    let pieces = parts(sentence.raw(Span::at(at)));
    let is_piece = pieces.len() > 1 && pieces.iter().any(|piece| piece == part);
    let (strength, opposite) = if word == part || its_stem == stem && part.len() > 1 {
        (1.0, false)
    } else if part.len() > 3 && negated.map(lexicon::stem).any(|rest| rest == stem) {
        (NEAR_EXACT, true)
    } else if is_misspelt() && !lexicon::is_known(word) {
        (NEAR_EXACT, false)
    } else if is_plain && part.len() >= 3 && word.len() >= 3 && starts_alike {
        (SHORTENED, false)
    } else if is_piece || is_plain && part.len() >= 5 && word.ends_with(part) {
        (SYNONYM, false)
    } else {
        return None;
    };
    Some(Hit { span: Span::at(at), strength, opposite })
}

/// "body mass index" for `bmi`, or "pass word" for `password`.
fn in_several_words(sentence: &Sentence, at: usize, part: &str) -> Option<Hit> {
    let run = &sentence.tokens[at..(at + part.len()).min(sentence.len())];
    let initials: String = run
        .iter()
        .filter(|token| token.kind == Kind::Word && token.word.len() > 2)
        .filter_map(|token| token.word.chars().next())
        .collect();
    let (word, next) = (sentence.word(at), sentence.word(at + 1));
    let (length, strength) =
        if part.len() >= 3 && initials == part && !sentence.is_filler(at) && !lexicon::is_known(part) {
            (part.len(), NEAR_EXACT)
        } else if part.len() > 4 && !next.is_empty() && part.strip_prefix(word) == Some(next) {
            (2, 1.0)
        } else {
            return None;
        };
    Some(Hit { span: Span::new(at, at + length), strength, opposite: false })
}

fn synonym_hits(sentence: &Sentence, stems: &[String]) -> Vec<Hit> {
    let mut hits = Vec::new();
    for group in SYNONYMS.iter().filter(|group| group.same.iter().any(|phrase| phrase == stems)) {
        let same = group.same.iter().map(|phrase| (phrase, false));
        for (phrase, opposite) in same.chain(group.opposite.iter().map(|phrase| (phrase, true))) {
            for at in (0..sentence.len()).filter(|&at| sentence.stems[at..].starts_with(phrase)) {
                // "pour" does not mean `fill` in a class that also has `pour`.
                let is_vague =
                    phrase.len() == 1 && (sentence.is_filler(at) || sentence.method_stems.contains(&phrase[0]));
                let strength = if is_vague { VAGUE_SYNONYM } else { SYNONYM };
                hits.push(Hit { span: Span::new(at, at + phrase.len()), strength, opposite });
            }
        }
    }
    hits
}

/// Other words for `word`, as a student would write them.
pub fn synonyms(word: &str) -> Vec<&'static str> {
    let lines = include_str!("../../words/synonyms.txt").lines().filter(|line| !line.starts_with('#'));
    let groups = lines.flat_map(|line| line.split(" / ")).map(|group| group.split(", ").collect::<Vec<_>>());
    groups.filter(|group| group.contains(&word)).flatten().filter(|other| *other != word).collect()
}
