//! A sentence as tokens, from which patterns take their parts one after another.

use crate::pattern;
use crate::subject::{Input, Subject, stem};
use regex::Regex;
use std::ops::Range;

pub type Span = Range<usize>;

#[derive(Clone, Debug, Default)]
pub struct Token {
    /// In small letters. `#` for a number, `§` for a quoted text and `@` for a list.
    pub word: String,
    pub raw: String,
    pub number: Option<f64>,
    pub in_code: bool,
    pub is_used: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub tokens: Vec<Token>,
}

impl Token {
    fn new(word: &str, raw: &str, in_code: bool) -> Token {
        Token { word: word.into(), raw: raw.into(), in_code, ..Token::default() }
    }

    pub fn is_literal(&self) -> bool {
        matches!(self.word.as_str(), "#" | "§" | "@")
    }

    /// A number in digits, since "all three sides" sets no limit.
    pub fn is_figure(&self) -> bool {
        self.number.is_some() && self.raw.contains(|c: char| c.is_ascii_digit())
    }

    pub fn spells(&self, name: &str) -> bool {
        self.raw.trim_end_matches("'s").eq_ignore_ascii_case(name)
            && (self.in_code || !["a", "i"].contains(&self.word.as_str()))
    }

    pub fn means(&self, input: &Input) -> bool {
        self.spells(&input.name) || !self.is_literal() && input.words.contains(&stem(&self.word))
    }

    pub fn is_one_of(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.word)
    }
}

impl Line {
    /// Code is read as an expression if it has only names that `subjects` know, and as a text otherwise.
    pub fn new(text: &str, subjects: &[Subject]) -> Line {
        let is_known = |name: &str| {
            let has = |subject: &Subject| {
                subject.member.name == name || subject.inputs.iter().any(|input| input.name == name)
            };
            ["true", "false", "null", "length"].contains(&name)
                || name.ends_with("Exception")
                || subjects.iter().any(has)
        };
        let mut line = Line::default();
        for (at, part) in text.split('`').enumerate() {
            let unquoted = pattern!(r#""[^"]*"|'.'"#).replace_all(part, "");
            match at % 2 == 1 {
                true if !pattern!(r"[A-Za-z_][A-Za-z0-9_]*")
                    .find_iter(&unquoted)
                    .all(|name| is_known(name.as_str())) =>
                {
                    line.tokens.push(Token::new("§", part, true));
                }
                in_code => line.read(part, in_code),
            }
        }
        line.read_number_words();
        line
    }

    fn read(&mut self, text: &str, in_code: bool) {
        let token = pattern!(
            r#"(?x) (?<text> "(?:[^"\\]|\\.)*" | \B'[^']{1,30}'\B )
            | (?<list> \{(?:[^{}]|\{[^{}]*\})*\} | \[[-0-9\s,."]*\] )
            | (?<word> [0-9]+:[0-9]+ | [0-9]+[A-E]\b | e\.g\. | [A-Za-z_][A-Za-z0-9_]*(?:'[a-z]+)? )
            | (?<number> (?:\B-)?[$£€]?[0-9]+(?:,[0-9]{3}\b)*(?:\.[0-9]+|(?:st|nd|rd|th)\b)? )
            | <= | >= | == | != | && | \|\| | -> | => | \.\. | \S"#
        );
        for found in token.captures_iter(text) {
            let (whole, has) = (found.get_match(), |name| found.name(name).is_some());
            let raw = whole.as_str();
            let joins_words = text[..whole.start()].ends_with(char::is_alphanumeric)
                && text[whole.end()..].starts_with(char::is_alphabetic);
            let word = match raw {
                _ if has("text") => "§",
                _ if has("list") => "@",
                _ if has("number") => "#",
                "-" if joins_words && !in_code => continue,
                "≤" => "<=",
                "≥" => ">=",
                "×" => "*",
                "÷" => "/",
                "–" | "—" | ".." => "-",
                "→" | "=>" | "⇒" => "->",
                "&&" => "and",
                "||" => "or",
                "#" | "§" | "@" | "_" => "~",
                _ => &raw.to_lowercase(),
            };
            let number = raw
                .trim_end_matches(char::is_alphabetic)
                .replace([',', '$', '£', '€'], "")
                .parse()
                .ok()
                .filter(|_| word == "#");
            self.tokens.push(Token { number, ..Token::new(word, raw, in_code) });
        }
    }

    fn read_number_words(&mut self) {
        let mut at = 0;
        while at < self.tokens.len() {
            let words: Vec<_> = self.tokens[at..].iter().take(8).map(|token| token.word.as_str()).collect();
            let large = match (self.tokens[at].number, &words[1..]) {
                (Some(base), ["^", "#", ..]) => self.tokens[at + 2].number.map(|power| (base.powf(power), 3)),
                (Some(count), ["million", ..]) => Some((count * 1e6, 2)),
                (Some(count), ["thousand" | "k", ..]) => Some((count * 1e3, 2)),
                _ => None,
            };
            if let Some((number, taken)) = large {
                self.tokens.splice(
                    at..at + taken,
                    [Token { number: Some(number), ..Token::new("#", &number.to_string(), false) }],
                );
                continue;
            }
            if words[0] == "dozen" && at > 0 && self.tokens[at - 1].word == "a" {
                self.tokens.splice(at - 1..=at, [Token { number: Some(12.0), ..Token::new("#", "a dozen", false) }]);
                continue;
            }
            let counts = words[0] != "one" || at > 0 && self.tokens[at - 1].is_one_of("than least most below");
            if let Some((digits, taken)) = hunch_clarify::spelt(&words).filter(|_| counts) {
                let token = Token { number: digits.parse().ok(), ..Token::new("#", &words[..taken].join(" "), false) };
                self.tokens.splice(at..at + taken, [token]);
            }
            at += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// `pattern` is matched against the words with a space after each. A used token is `_`.
    pub fn find(&self, pattern: &Regex) -> Vec<Span> {
        let (mut text, mut starts) = (String::new(), Vec::new());
        for token in &self.tokens {
            starts.push(text.len());
            text += if token.is_used { "_" } else { &token.word };
            text.push(' ');
        }
        let (mut spans, mut from) = (Vec::new(), 0);
        while let Some(found) = starts.get(from).and_then(|&start| pattern.find_at(&text, start)) {
            match starts.binary_search(&found.start()) {
                Ok(start) => {
                    from = starts.partition_point(|&start| start < found.end()).max(start + 1);
                    spans.push(start..from);
                }
                Err(next) => from = next,
            }
        }
        spans
    }

    pub fn has(&self, pattern: &Regex) -> bool {
        !self.find(pattern).is_empty()
    }

    pub fn mark(&mut self, span: Span) {
        self.tokens[span].iter_mut().for_each(|token| token.is_used = true);
    }

    pub fn part(&self, span: Span) -> Line {
        Line { tokens: self.tokens[span].into() }
    }

    pub fn numbers(&self, span: &Span) -> Vec<f64> {
        self.tokens[span.clone()].iter().filter_map(|token| token.number).collect()
    }

    /// Whether one of `words` is in `span`, used or not.
    pub fn says(&self, span: Span, words: &str) -> bool {
        self.tokens[span.start.min(self.len())..span.end.min(self.len())].iter().any(|token| token.is_one_of(words))
    }

    /// Whether it stands among the `reach` tokens before `at`.
    pub fn follows(&self, at: usize, reach: usize, words: &str) -> bool {
        self.says(at.saturating_sub(reach)..at, words)
    }

    /// `span`, widened to the nearest unused `breaks` on both sides.
    pub fn around(&self, span: &Span, breaks: &str) -> Span {
        let is_break = |at: &usize| !self.tokens[*at].is_used && self.tokens[*at].is_one_of(breaks);
        (0..span.start).rfind(is_break).map_or(0, |at| at + 1)
            ..(span.end..self.len()).find(is_break).unwrap_or(self.len())
    }
}
