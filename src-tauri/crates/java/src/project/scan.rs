//! What a source file declares and mentions, from its words alone, so that broken code is read too.

use std::collections::BTreeSet;

#[derive(Debug, Default)]
pub struct Scan {
    pub package: String,
    /// Top-level only.
    pub types: Vec<String>,
    /// Each as written, such as `java.util.*`.
    pub imports: Vec<String>,
    pub words: BTreeSet<String>,
    pub supertypes: BTreeSet<String>,
    /// The top-level types, with what could make each a test class.
    pub tops: Vec<Top>,
    /// It has a method outside any class.
    pub compact: bool,
}

#[derive(Debug, Default)]
pub struct Top {
    pub name: String,
    pub is_concrete: bool,
    /// The simple names of the supertypes and, after an `@`, of the annotations on it and in it.
    pub builds_on: BTreeSet<String>,
}

const RESERVED: &str = "abstract assert boolean break byte case catch char class const continue default do double \
    else enum extends false final finally float for goto if implements import instanceof int interface long native \
    new null package permits private protected public record return sealed short static strictfp super switch \
    synchronized this throw throws transient true try var void volatile while yield _";

pub fn is_class_name(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_numeric())
        && name.chars().all(is_word_part)
        && !RESERVED.split_whitespace().any(|word| word == name)
}

pub fn scan(text: &str) -> Scan {
    let tokens = tokens(text);
    let mut scan = Scan::default();
    let (mut depth, mut angles) = (0usize, 0usize);
    let (mut in_header, mut inheriting) = (false, false);
    let (mut in_type, mut builds_on) = (false, BTreeSet::new());
    for (index, &token) in tokens.iter().enumerate() {
        let back = |steps: usize| index.checked_sub(steps).map_or("", |index| tokens[index]);
        let rest = &tokens[index + 1..];
        match token {
            "{" => (depth, in_header, inheriting) = (depth + 1, false, false),
            "}" => {
                depth = depth.saturating_sub(1);
                in_type &= depth > 0;
            }
            "<" => angles += 1,
            ">" => angles = angles.saturating_sub(1),
            "(" if depth == 0 && !in_header && !matches!(back(2), "@" | ".") => {
                scan.compact = true;
            }
            "package" if depth == 0 && scan.package.is_empty() => scan.package = dotted(rest),
            "import" if depth == 0 => scan.imports.push(dotted(rest.strip_prefix(&["static"]).unwrap_or(rest))),
            "class" | "interface" | "enum" | "record" if back(1) != "." && declares(token, rest) => {
                (in_header, angles) = (true, 0);
                if depth == 0 {
                    scan.types.push(rest[0].into());
                    let is_concrete = token == "class" && back(1) != "abstract" && back(2) != "abstract";
                    scan.tops.push(Top { name: rest[0].into(), is_concrete, ..Top::default() });
                    in_type = true;
                }
            }
            "extends" | "implements" if in_header && angles == 0 => inheriting = true,
            "permits" => inheriting = false,
            "@" => builds_on.extend(dotted(rest).rsplit('.').next().map(|name| format!("@{name}"))),
            word if word.starts_with(is_word_part) => {
                if inheriting && angles == 0 {
                    scan.supertypes.insert(word.into());
                    builds_on.insert(word.into());
                }
                if !scan.words.contains(word) {
                    scan.words.insert(word.into());
                }
            }
            _ => {}
        }
        if let Some(top) = scan.tops.last_mut().filter(|_| in_type) {
            top.builds_on.append(&mut builds_on);
        }
    }
    scan
}

/// `record` is also an ordinary name.
fn declares(keyword: &str, rest: &[&str]) -> bool {
    rest.first().is_some_and(|name| is_class_name(name))
        && (keyword != "record" || matches!(rest.get(1), Some(&"(" | &"<")))
}

fn dotted(tokens: &[&str]) -> String {
    let fits = |(index, token): &(usize, &&str)| match index % 2 {
        0 => token.starts_with(is_word_part) || **token == "*",
        _ => **token == ".",
    };
    tokens.iter().enumerate().take_while(fits).map(|(_, token)| *token).collect()
}

fn is_word_part(c: char) -> bool {
    const COMBINING_ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';
    c.is_alphanumeric() || c == '_' || c == '$' || COMBINING_ACCENTS.contains(&c)
}

/// Words and single marks, without comments and literals.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let length = match first {
            '/' if text.starts_with("//") => text.find('\n').unwrap_or(text.len()),
            '/' if text.starts_with("/*") => text[2..].find("*/").map_or(text.len(), |end| end + 4),
            '"' if text.starts_with("\"\"\"") => literal_length(text, "\"\"\""),
            '"' | '\'' => literal_length(text, &text[..1]),
            _ if first.is_whitespace() => first.len_utf8(),
            _ => {
                let word = text.find(|c| !is_word_part(c)).unwrap_or(text.len());
                tokens.push(&text[..word.max(first.len_utf8())]);
                word.max(first.len_utf8())
            }
        };
        text = &text[length..];
    }
    tokens
}

/// An unclosed string ends with its line.
fn literal_length(text: &str, quote: &str) -> usize {
    let mut chars = text.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' if quote.len() == 1 => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}
