//! A student's text inside source code, where it must stay text.

/// A string or character literal.
pub fn quote(text: &str, mark: char, ascii: bool) -> String {
    let mut literal = String::from(mark);
    for c in text.chars() {
        match c {
            // A compiler may read `\u000a` as a line break even inside a literal, so these three have their own escapes.
            '\n' => literal += "\\n",
            '\r' => literal += "\\r",
            '\\' => literal += "\\\\",
            '\t' => literal += "\\t",
            _ if c == mark => literal.extend(['\\', c]),
            _ => push(&mut literal, c, ascii),
        }
    }
    literal.push(mark);
    literal
}

/// Text for a `//` comment: one line, in which no backslash starts a Unicode escape.
pub fn comment(text: &str, ascii: bool) -> String {
    let (mut line, mut backslashes) = (String::new(), 0);
    for c in text.chars().map(|c| if is_invisible(c) { ' ' } else { c }) {
        if backslashes % 2 == 1 && (c == 'u' || ascii && !c.is_ascii()) {
            line.push('\\');
        }
        backslashes = if c == '\\' { backslashes + 1 } else { 0 };
        push(&mut line, c, ascii);
    }
    line
}

pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.into() } else { text.chars().take(most - 1).chain(['…']).collect() }
}

fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

fn push(source: &mut String, c: char, ascii: bool) {
    if is_invisible(c) || ascii && !c.is_ascii() {
        c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| *source += &format!("\\u{unit:04x}"));
    } else {
        source.push(c);
    }
}

pub fn capital(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_in_the_text_are_not_escapes_in_the_source() {
        assert_eq!(quote("\"\\u000a\n", '"', false), r#""\"\\u000a\n""#);
        assert_eq!(quote("é😀", '"', true), r#""\u00e9\ud83d\ude00""#);
        assert_eq!(comment("a\\u000a b\nc \\\\u", false), r"a\\u000a b c \\u");
    }
}
