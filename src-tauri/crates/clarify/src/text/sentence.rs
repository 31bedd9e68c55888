use super::lexicon::{self, CURRENCIES, PHRASES, ROLES, Role};
use super::{Bits, Commas, Kind, MAX_TOKENS, Mask, Span, Token, tokens};
use hunch_case::{Accent, PLAIN};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub span: Span,
    /// 1 for the word itself.
    pub strength: f32,
    /// "odd" for "even".
    pub opposite: bool,
}

pub struct Sentence {
    text: String,
    pub tokens: Vec<Token>,
    pub(super) stems: Vec<String>,
    pub(super) method_stems: Vec<String>,
    /// For each role, its phrases in the sentence, longest first.
    phrases: Vec<Vec<Span>>,
    masks: Vec<Mask>,
    pub(super) hits: RefCell<HashMap<String, Rc<[Hit]>>>,
}

impl Sentence {
    /// None if it has more than [`MAX_TOKENS`]. `method_words` are never "corrected", or taken for one another.
    /// A language's own keywords count as the notation's.
    pub fn new(text: &str, commas: Commas, method_words: &[String], accent: &Accent) -> Option<Sentence> {
        let mut tokens = tokens::cut(text, commas);
        for token in tokens.iter_mut().filter(|token| !method_words.contains(&token.word)) {
            match token.word.strip_prefix(&*accent.throw) {
                Some(ending @ ("" | "s")) => token.word = format!("{}{ending}", PLAIN.throw),
                _ if token.word.eq_ignore_ascii_case(&accent.null) => token.word = PLAIN.null.to_string(),
                _ => {}
            }
        }
        if tokens.len() > MAX_TOKENS {
            return None;
        }
        for token in tokens.iter_mut().filter(|token| token.kind == Kind::Word && !method_words.contains(&token.word)) {
            if let Some(cue) = lexicon::misspelt_cue(&token.word) {
                token.word = cue.into();
            }
        }
        // "not 100% sure" holds neither a negation nor a value.
        let hedges =
            find(&tokens).swap_remove(Role::Hedge as usize).iter().fold(0, |mask: Mask, span| mask | span.mask());
        let tokens: Vec<_> =
            tokens.into_iter().enumerate().filter(|(at, _)| !hedges.has(*at)).map(|(_, token)| token).collect();
        let phrases = find(&tokens);
        Some(Sentence {
            text: text.into(),
            method_stems: method_words.iter().map(|word| lexicon::stem(word)).collect(),
            stems: tokens.iter().map(|token| lexicon::stem(&token.word)).collect(),
            masks: phrases.iter().map(|spans| spans.iter().fold(0, |mask, span| mask | span.mask())).collect(),
            phrases,
            tokens,
            hits: RefCell::default(),
        })
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// The text as it was typed.
    pub fn raw(&self, span: Span) -> &str {
        &self.text[self.tokens[span.start].bytes.start..self.tokens[span.end - 1].bytes.end]
    }

    /// Empty past either end.
    pub fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.word)
    }

    pub fn word_before(&self, at: usize) -> &str {
        self.word(at.wrapping_sub(1))
    }

    pub fn is_one_of(&self, at: usize, words: &[&str]) -> bool {
        words.contains(&self.word(at))
    }

    /// The word before `at` is one of these.
    pub fn follows(&self, at: usize, words: &[&str]) -> bool {
        words.contains(&self.word_before(at))
    }

    pub fn is_currency(&self, at: usize) -> bool {
        self.is_one_of(at, &CURRENCIES)
    }

    pub fn kind(&self, at: usize) -> Option<&Kind> {
        self.tokens.get(at).map(|token| &token.kind)
    }

    pub fn number(&self, at: usize) -> Option<&str> {
        match self.kind(at)? {
            Kind::Number { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.kind(at) == Some(&Kind::Word)
    }

    pub fn is_symbol(&self, at: usize) -> bool {
        self.kind(at) == Some(&Kind::Symbol)
    }

    pub fn is_quoted(&self, at: usize) -> bool {
        matches!(self.kind(at), Some(Kind::Quoted(_)))
    }

    /// Quoted text or a bracketed list.
    pub fn is_enclosed(&self, at: usize) -> bool {
        matches!(self.kind(at), Some(Kind::Quoted(_) | Kind::Group))
    }

    /// A number, quoted text or a bracketed list.
    pub fn is_literal(&self, at: usize) -> bool {
        matches!(self.kind(at), Some(Kind::Number { .. } | Kind::Quoted(_) | Kind::Group))
    }

    pub fn is_capital(&self, at: usize) -> bool {
        matches!(self.kind(at), Some(Kind::Word | Kind::Ordinal(_)))
            && self.word(at) != "i"
            && self.raw(Span::at(at)).chars().any(char::is_uppercase)
    }

    pub fn starts_sentence(&self, at: usize) -> bool {
        at == 0 || self.word_before(at) == "." && !self.tokens[at].glued
    }

    /// Only closing punctuation is left.
    pub fn ends_at(&self, at: usize) -> bool {
        (at..self.len()).all(|at| self.is_one_of(at, &[".", "!", "?", ")", ";"]))
    }

    pub fn is_filler(&self, at: usize) -> bool {
        self.is(Role::Filler, at)
    }

    pub fn is(&self, role: Role, at: usize) -> bool {
        self.mask(role).has(at)
    }

    /// The token before `at` has this role.
    pub fn is_after(&self, role: Role, at: usize) -> bool {
        self.is(role, at.wrapping_sub(1))
    }

    pub fn mask(&self, role: Role) -> Mask {
        self.masks[role as usize]
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = Span> {
        self.phrases[role as usize].iter().copied()
    }

    pub fn ending_at(&self, role: Role, end: usize) -> Option<Span> {
        self.all(role).find(|span| span.end == end)
    }

    pub fn starting_at(&self, role: Role, start: usize) -> Option<Span> {
        self.all(role).find(|span| span.start == start)
    }

    pub fn has_between(&self, role: Role, a: Span, b: Span) -> bool {
        self.mask(role) & a.gap(b).mask() != 0
    }

    /// The brackets of `(3, 4)`: values that belong together.
    pub fn tuples(&self) -> impl Iterator<Item = Span> {
        let opens = (0..self.len()).filter(|&at| self.word(at) == "(" && !self.word_before(at).starts_with("assert"));
        opens.filter_map(|open| {
            let close = (open + 1..self.len()).find(|&at| self.is_one_of(at, &["(", ")"]))?;
            (self.word(close) == ")").then_some(Span::new(open + 1, close))
        })
    }
}

fn find(tokens: &[Token]) -> Vec<Vec<Span>> {
    let mut found = vec![Vec::new(); ROLES.len()];
    for (at, token) in tokens.iter().enumerate() {
        // The dot in `account.deposit(5)` does not end a sentence.
        if token.word == "." && tokens.get(at + 1).is_some_and(|next| next.glued) {
            continue;
        }
        // Nor does "now" end a clause in "is now 6".
        let follows_verb =
            at > 0 && ["is", "are", "be", "should", "has", "have", "its"].contains(&tokens[at - 1].word.as_str());
        for (role, phrase) in PHRASES.get(token.word.as_str()).into_iter().flatten() {
            let is_kept = !(follows_verb && token.word == "now" && matches!(role, Role::Break | Role::StrongBreak));
            if is_kept
                && tokens[at..].iter().map(|token| token.word.as_str()).take(phrase.len()).eq(phrase.iter().copied())
            {
                found[*role as usize].push(Span::new(at, at + phrase.len()));
            }
        }
    }
    found.iter_mut().for_each(|spans| spans.sort_by_key(|span| std::cmp::Reverse(span.len())));
    found
}
