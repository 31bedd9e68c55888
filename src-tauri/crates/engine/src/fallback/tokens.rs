//! Just enough of Java's lexical rules to tell code from comments and literals.

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Word(String),
    /// With its sign, where a minus before it is not a subtraction.
    Number(f64),
    /// A string or a character, without its escapes.
    Text(String),
    Mark(char),
}

impl Token {
    pub fn is(&self, word: &str) -> bool {
        matches!(self, Token::Word(own) if own == word)
    }
}

/// The statements without their comments, and their tokens. None for text that could reach outside
/// its method, or that the compiler might read in another way than this does.
pub fn read(source: &str) -> Option<(String, Vec<Token>)> {
    if source.contains("\\u") || source.contains("\"\"\"") {
        return None;
    }
    let (mut rest, mut kept, mut tokens, mut depth) = (source, String::new(), Vec::new(), 0u32);
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let length = match first {
            '/' if rest.starts_with("//") || rest.starts_with("/*") => {
                let end = if rest.starts_with("//") { run(|c| c != '\n') } else { rest[2..].find("*/")? + 4 };
                rest = &rest[end..];
                kept.push(' ');
                continue;
            }
            '"' | '\'' => {
                let (text, length) = quoted(rest, first)?;
                tokens.push(Token::Text(text));
                length
            }
            '0'..='9' => {
                let mut length = run(|c| c.is_ascii_alphanumeric() || "._".contains(c));
                if rest[..length].ends_with(['e', 'E']) && rest[length..].starts_with('-') {
                    length += 1 + rest[length + 1..].bytes().take_while(u8::is_ascii_digit).count();
                }
                let digits = rest[..length].trim_end_matches(['l', 'L', 'f', 'F', 'd', 'D']).replace('_', "");
                let is_octal = digits.len() > 1 && digits.starts_with('0') && !digits.contains('.');
                let number: f64 = digits.parse().ok().filter(|_| !is_octal)?;
                let is_negative =
                    matches!(tokens[..], [.., Token::Mark(before), Token::Mark('-')] if !")]".contains(before));
                if is_negative {
                    tokens.pop();
                }
                tokens.push(Token::Number(if is_negative { -number } else { number }));
                length
            }
            _ if first.is_alphabetic() || first == '_' => {
                let length = run(|c| c.is_alphanumeric() || c == '_');
                tokens.push(Token::Word(rest[..length].into()));
                length
            }
            _ => {
                depth = (depth + u32::from(first == '{')).checked_sub(u32::from(first == '}'))?;
                tokens.extend((!first.is_whitespace()).then_some(Token::Mark(first)));
                first.len_utf8()
            }
        };
        kept += &rest[..length];
        rest = &rest[length..];
    }
    let lines: Vec<_> = kept.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    (depth == 0).then(|| (lines.join("\n"), tokens))
}

fn quoted(source: &str, mark: char) -> Option<(String, usize)> {
    let (mut text, mut chars) = (String::new(), source.char_indices().skip(1));
    loop {
        match chars.next()? {
            (_, '\n' | '\r') => return None,
            (at, c) if c == mark => return Some((text, at + 1)),
            (_, '\\') => text.push(match chars.next()?.1 {
                'n' => '\n',
                't' => '\t',
                other => other,
            }),
            (_, c) => text.push(c),
        }
    }
}
