//! Typographic characters, as a programmer would type them.

use super::scripts::{Height, Scripted};
use hunch_language::pattern;
use regex::Captures;

const LEVEL: &str = "0123456789+-()n";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙ";

/// Undoes what a word processor does to quotes, spaces, signs and ligatures, and drops a terminal's colours.
pub fn plain(text: &str) -> String {
    let mut plain = Scripted::default();
    for c in pattern!(r"\x1b\[[0-9;]*m").replace_all(text, "").chars() {
        let level_of = |all: &str| all.chars().position(|it| it == c).map(|at| &LEVEL[at..=at]);
        let mut buffer = [0; 4];
        let (text, height) = match c {
            '“' | '”' | '„' => ("\"", Height::Level),
            '‘' | '’' => ("'", Height::Level),
            '−' | '‐' | '‑' | '‒' | '﹣' | '－' => ("-", Height::Level),
            '⩽' | '≦' => ("≤", Height::Level),
            '⩾' | '≧' => ("≥", Height::Level),
            'ﬁ' => ("fi", Height::Level),
            'ﬂ' => ("fl", Height::Level),
            'ﬀ' => ("ff", Height::Level),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\r' => continue,
            _ if (c.is_whitespace() || c.is_control()) && !matches!(c, '\n' | '\t') => (" ", Height::Level),
            _ if c.is_ascii() => (&*c.encode_utf8(&mut buffer), Height::Level),
            _ => match (level_of(RAISED), level_of(LOWERED)) {
                (Some(text), _) => (text, Height::Raised),
                (_, Some(text)) => (text, Height::Lowered),
                _ => (&*c.encode_utf8(&mut buffer), Height::Level),
            },
        };
        plain.push(text, height);
    }
    figures(&plain.finished())
}

/// A dash before a figure is its sign, unless it makes a range. Quoted text is what a program must give, and stays.
fn figures(text: &str) -> String {
    let found = pattern!(r#""[^"\n]*"|[0-9] ?–|(?<minus>\B–[$£€]?)[0-9]|(?<whole>[0-9]+ ?)?(?<part>[¼½¾])"#);
    let written = |it: &Captures| match (it.name("minus"), it.name("part")) {
        (Some(_), _) => it[0].replace('–', "-"),
        (_, Some(part)) => {
            let decimals = [("¼", "25"), ("½", "5")].iter().find(|it| it.0 == part.as_str()).map_or("75", |it| it.1);
            format!("{}.{decimals}", it.name("whole").map_or("0", |whole| whole.as_str().trim()))
        }
        _ => it[0].into(),
    };
    found.replace_all(text, written).into()
}
