//! Cuts a sentence into words, numbers, quoted text, bracketed lists and symbols.

use super::numbers;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Word,
    Number {
        text: String,
        spelt: bool,
    },
    Ordinal(u64),
    Quoted(String),
    /// Everything in `[…]` or `{…}`.
    Group,
    Symbol,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// In lower case, without apostrophes. Empty for quoted text and groups, which are never cues.
    pub word: String,
    pub bytes: std::ops::Range<usize>,
    /// No space comes before it.
    pub glued: bool,
}

/// What a comma between digits may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Commas {
    Thousands,
    Separators,
    Decimal,
}

const SYMBOLS: [&str; 9] = ["...", "-->", "->", "=>", "==", "!=", ">=", "<=", "~="];

pub fn cut(text: &str, commas: Commas) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        if first.is_whitespace() {
            at += first.len_utf8();
            continue;
        }
        let rest = &text[at..];
        let before = text[..at].chars().next_back().unwrap_or(' ');
        let attached = before.is_alphanumeric() || before == ')';
        let (kind, length) = quoted(rest, attached)
            .or_else(|| group(rest, attached))
            .or_else(|| number(rest, attached, before, commas))
            .unwrap_or_else(|| word_or_symbol(rest, attached));
        let word = match kind {
            Kind::Quoted(_) | Kind::Group => String::new(),
            _ => rest[..length].to_lowercase().replace(['\'', '’'], "").replace("-->", "->").replace("~=", "≈"),
        };
        let is_array_type = attached && rest.starts_with("[]");
        if !is_array_type {
            tokens.push(Token { kind, word, bytes: at..at + length, glued: at > 0 && !before.is_whitespace() });
        }
        at += if is_array_type { 2 } else { length };
        // "Sam's balance" is about Sam.
        if ["'s", "’s"].iter().any(|ending| is_possessive(&text[at..], ending)) {
            at += text[at..].find('s').unwrap_or(0) + 1;
        }
    }
    join_signs(join_number_words(tokens))
}

fn is_possessive(rest: &str, ending: &str) -> bool {
    rest.strip_prefix(ending).is_some_and(|after| !after.starts_with(|c: char| c.is_alphanumeric() || "'’".contains(c)))
}

fn quoted(rest: &str, attached: bool) -> Option<(Kind, usize)> {
    let open = rest.chars().next()?;
    let closers: &[char] = match open {
        '"' => &['"', '”'],
        '“' | '”' | '„' => &['”', '"', '“'],
        '\'' | '‘' | '’' if !attached => &['\'', '’'],
        '`' => &['`'],
        '«' => &['»'],
        _ => return None,
    };
    let inner = &rest[open.len_utf8()..];
    let is_apostrophe =
        |at: usize, c: char| "'’".contains(c) && inner[at + c.len_utf8()..].starts_with(char::is_alphanumeric);
    let ends = || inner.char_indices().filter(|&(at, c)| closers.contains(&c) && !is_apostrophe(at, c));
    let is_escaped = |at: usize| inner[..at].chars().rev().take_while(|&c| c == '\\').count() % 2 == 1;
    let (end, closer) = ends().find(|&(at, _)| !is_escaped(at)).or_else(|| ends().next())?;
    // The usual escapes for quotes, line breaks and tabs are honoured. Any other backslash is a backslash.
    let unescape =
        |part: &str| part.replace("\\\"", "\"").replace("\\'", "'").replace("\\n", "\n").replace("\\t", "\t");
    let content = inner[..end].split("\\\\").map(unescape).collect::<Vec<_>>().join("\\");
    Some((Kind::Quoted(content), open.len_utf8() + end + closer.len_utf8()))
}

fn group(rest: &str, attached: bool) -> Option<(Kind, usize)> {
    if !rest.starts_with(['[', '{']) || attached && rest.starts_with('[') && !rest.contains(',') {
        return None;
    }
    let (mut depth, mut in_text) = (0, false);
    let end = rest.find(|c| {
        in_text ^= c == '"';
        if !in_text {
            depth += i32::from(c == '[' || c == '{') - i32::from(c == ']' || c == '}');
        }
        depth == 0
    })?;
    Some((Kind::Group, end + 1))
}

fn number(rest: &str, attached: bool, before: char, commas: Commas) -> Option<(Kind, usize)> {
    let signed = rest.strip_prefix(['-', '−', '–']).filter(|_| !attached);
    let body = signed.map_or(rest, |body| body.trim_start_matches(['$', '£', '€']));
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(body);
    let mut text = body[..end].to_owned();
    let follows = |end: usize, mark: char| body[end..].strip_prefix(mark).map_or(0, digits);
    if (1..=3).contains(&end) && !body.starts_with('0') && before != ',' {
        let (mut last, mut grouped) = (end, text.clone());
        while follows(last, '_') == 3 || commas == Commas::Thousands && follows(last, ',') == 3 {
            grouped += &body[last + 1..last + 4];
            last += 4;
        }
        if follows(last, ',') == 0 {
            (end, text) = (last, grouped);
        }
    }
    let after_comma = follows(end, ',');
    let is_only_comma = end > 0 && before != ',' && after_comma > 0 && follows(end + 1 + after_comma, ',') == 0;
    let fraction = if commas == Commas::Decimal && is_only_comma { after_comma } else { follows(end, '.') };
    if fraction > 0 && (end > 0 || !attached) {
        text = format!("{}.{}", if end == 0 { "0" } else { &text }, &body[end + 1..end + 1 + fraction]);
        end += 1 + fraction;
    }
    if end == 0 {
        return None;
    }
    if let Some(exponent) = body[end..].strip_prefix(['e', 'E']) {
        let sign = usize::from(exponent.starts_with('-'));
        if digits(&exponent[sign..]) > 0 {
            let length = 1 + sign + digits(&exponent[sign..]);
            text += &body[end..end + length];
            end += length;
        }
    }
    let length = rest.len() - body.len() + end;
    let suffix: String = body[end..].chars().take_while(|c| c.is_alphanumeric()).collect();
    match (suffix.as_str(), text.parse()) {
        ("st" | "nd" | "rd" | "th", Ok(place)) => Some((Kind::Ordinal(place), length + 2)),
        _ => Some((
            Kind::Number { text: if signed.is_some() { format!("-{text}") } else { text }, spelt: false },
            length,
        )),
    }
}

fn word_or_symbol(rest: &str, attached: bool) -> (Kind, usize) {
    let in_word = |c: char| c.is_alphanumeric() || c == '_' || ('\u{300}'..='\u{36f}').contains(&c);
    let run = |text: &str| text.find(|c| !in_word(c)).unwrap_or(text.len());
    // The "x" of "500x500".
    let is_times = attached && rest.starts_with('x') && rest[1..].starts_with(|c: char| c.is_ascii_digit());
    let mut length = if is_times { 1 } else { run(rest) };
    if length == 0 {
        let symbol = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol));
        return (Kind::Symbol, symbol.map_or(rest.chars().next().map_or(1, char::len_utf8), |symbol| symbol.len()));
    }
    if let Some(after) = rest[length..].strip_prefix(['\'', '’']).filter(|after| run(after) > 0) {
        let is_contraction = ["it", "that", "there", "what", "let", "he", "she", "who"]
            .contains(&rest[..length].to_lowercase().as_str());
        if is_contraction || &after[..run(after)] != "s" {
            length = rest.len() - after.len() + run(after);
        }
    }
    (Kind::Word, length)
}

fn join_number_words(tokens: Vec<Token>) -> Vec<Token> {
    let words: Vec<_> = tokens.iter().map(|token| token.word.as_str()).collect();
    let mut joined = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let mut token = tokens[at].clone();
        let mut taken = 1;
        let scale = words.get(at + 1).and_then(|word| numbers::scale(word));
        if let (Kind::Number { text, .. }, Some(scale)) = (&mut token.kind, scale) {
            *text = (text.parse::<f64>().unwrap_or_default() * scale as f64).round().to_string();
            taken = 2;
        } else if let Some((text, length)) = numbers::spelt(&words[at..]) {
            (token.kind, taken) = (Kind::Number { text, spelt: true }, length);
        } else if let Some(place) = numbers::ordinal(&token.word) {
            token.kind = Kind::Ordinal(place);
        }
        token.bytes.end = tokens[at + taken - 1].bytes.end;
        joined.push(token);
        at += taken;
    }
    joined
}

/// "minus three" is a number, except in "five minus three".
fn join_signs(tokens: Vec<Token>) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::new();
    for mut token in tokens {
        let is_number =
            |back: usize| joined.len() >= back && matches!(joined[joined.len() - back].kind, Kind::Number { .. });
        let is_sign =
            joined.last().is_some_and(|sign| sign.word == "negative" || sign.word == "minus" && !is_number(2));
        if let Kind::Number { text, .. } = &mut token.kind
            && is_sign
            && !text.starts_with('-')
            && let Some(sign) = joined.pop()
        {
            text.insert(0, '-');
            token = Token {
                bytes: sign.bytes.start..token.bytes.end,
                glued: sign.glued,
                word: text.clone(),
                kind: token.kind,
            };
        }
        joined.push(token);
    }
    joined
}
