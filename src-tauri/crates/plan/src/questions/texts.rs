//! Texts like those of the examples.

use super::domain::Domain;
use fastrand::Rng;

const LONGEST: usize = 24;
const WORDS: [&str; 8] = ["cat", "apple", "noon", "tree", "a", "hello world", "Java", "book"];

/// One of four, or the character itself.
pub fn class(c: char) -> char {
    match c {
        _ if c.is_ascii_digit() => '9',
        _ if c.is_uppercase() => 'A',
        _ if c.is_alphabetic() => 'a',
        other => other,
    }
}

impl Domain {
    /// The sheet lists the texts that this input takes.
    pub fn is_listed(&self) -> bool {
        let listed = self.texts.iter().filter(|text| self.quoted.iter().any(|it| it.eq_ignore_ascii_case(text)));
        !self.texts.is_empty() && 2 * listed.count() > self.texts.len()
    }

    /// Why the sheet may rule this text out, and the chance that it does not.
    pub fn text_doubts(&self, text: &str) -> Vec<(&'static str, f32)> {
        let shape = |text: &str| text.chars().map(class).collect::<String>();
        let all = |holds: &dyn Fn(&str) -> bool| !self.texts.is_empty() && self.texts.iter().all(|seen| holds(seen));
        let is_quoted = |c: char| self.quoted.iter().any(|it| it.chars().count() <= 2 && it.contains(c));
        let is_known = self.texts.iter().chain(&self.quoted).any(|known| known == text) && !text.is_empty();
        let is_untidy = |text: &str| text.trim() != text || text.contains("  ");
        let letters: std::collections::BTreeSet<_> = self.texts.iter().flat_map(|seen| seen.chars()).collect();
        let has_alphabet = letters.len() * 3 < self.texts.iter().map(String::len).sum::<usize>() && letters.len() < 7;
        let doubts = [
            ("unlisted", 0.3, self.is_listed() && !is_known),
            (
                "misshapen",
                0.3,
                self.is_listed()
                    && is_known
                    && !self.texts.iter().any(|seen| shape(seen).starts_with(&shape(text)[..1])),
            ),
            ("unusual", 0.45, self.texts.is_empty() && !WORDS[..4].contains(&text)),
            ("empty", 0.6, text.is_empty() && all(&|seen| !seen.is_empty())),
            ("untidy", 0.5, is_untidy(text) && all(&|seen| !is_untidy(seen))),
            (
                "shape",
                0.4,
                self.texts.len() > 1
                    && !is_known
                    && all(&|seen| shape(seen) == shape(&self.texts[0]) && shape(seen) != shape(text)),
            ),
            ("character", 0.4, text.chars().any(|c| !is_quoted(c) && all(&|seen| !shape(seen).contains(class(c))))),
            ("letter", 0.45, has_alphabet && text.chars().any(|c| !letters.contains(&c) && !is_quoted(c))),
        ];
        doubts.into_iter().filter(|(.., holds)| *holds).map(|(name, chance, _)| (name, chance)).collect()
    }

    pub fn text(&self, random: &mut Rng) -> String {
        let any = |random: &mut Rng| match random.choice(&self.texts) {
            Some(seen) => seen.clone(),
            None if random.bool() && !self.quoted.is_empty() => self.quoted[random.usize(..self.quoted.len())].clone(),
            None => WORDS[random.usize(..WORDS.len())].into(),
        };
        if self.is_listed() && random.u8(..8) > 0 {
            return if random.bool() { any(random) } else { self.quoted[random.usize(..self.quoted.len())].clone() };
        }
        let mut text = any(random);
        for _ in 0..random.usize(..if self.texts.is_empty() { 2 } else { 4 }) {
            let other = any(random);
            text = self.varied(&text, &other, random);
        }
        text.chars().take(LONGEST.max(self.texts.iter().map(String::len).max().unwrap_or(0))).collect()
    }

    fn varied(&self, text: &str, other: &str, random: &mut Rng) -> String {
        // Sentences change by whole words at times, so that they stay readable.
        let by_words = text.contains(' ') && random.bool();
        let pieces = |text: &str| -> Vec<String> {
            if by_words {
                text.split(' ').map(String::from).collect()
            } else {
                text.chars().map(String::from).collect()
            }
        };
        let (mut parts, others) = (pieces(text), pieces(other));
        let Some(last) = parts.len().checked_sub(1) else { return other.into() };
        let place = |random: &mut Rng| [0, last, random.usize(..=last), random.usize(..=last)][random.usize(..4)];
        let (at, to) = (place(random), place(random));
        let fragments: Vec<_> = self.quoted.iter().filter(|it| (1..=4).contains(&it.len())).collect();
        let piece = random
            .choice(&fragments)
            .copied()
            .filter(|_| random.bool())
            .or(random.choice(&others))
            .cloned()
            .unwrap_or_default();
        let digit = if random.u8(..3) == 0 { '0' } else { random.digit(10) };
        match random.u8(..12) {
            0 => drop(parts.remove(at)),
            1 => parts.insert(at, parts[at].clone()),
            2 => parts.swap(at, to),
            3 => parts.truncate(at + usize::from(at > 0 || random.bool())),
            4 => drop(parts.drain(..at)),
            5 => parts.insert(at, piece),
            6 => parts.push(piece),
            7 => parts[at] = piece,
            8 if parts[at].contains(char::is_lowercase) => parts[at] = parts[at].to_uppercase(),
            8 => parts[at] = parts[at].to_lowercase(),
            9 if last < 7 => parts.reverse(),
            10 => parts.extend(others.into_iter().rev().take(random.usize(1..5)).rev()),
            _ if text.contains(|c: char| c.is_ascii_digit()) => {
                let digits: Vec<_> = (0..=last).filter(|&it| parts[it].parse::<u8>().is_ok()).collect();
                random.choice(digits).into_iter().for_each(|it| parts[it] = digit.into());
            }
            _ => parts[at] = random.lowercase().into(),
        }
        parts.join(if by_words { " " } else { "" })
    }
}
