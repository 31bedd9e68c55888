//! The numbers and quoted texts in a passage. What they mean is left to the student.

use hunch_language::pattern;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Figure {
    pub value: f64,
    pub place: Range<usize>,
    pub is_spelt: bool,
}

/// Two figures with only a word or a dash between them, the smaller first.
#[derive(Clone, Debug)]
pub struct Span {
    pub low: f64,
    pub high: f64,
    /// The text from the span before to this one's unit, which is where its input would be named.
    pub lead: String,
}

pub fn figures(text: &str) -> Vec<Figure> {
    let token = pattern!(r"-?[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?|[A-Za-z][A-Za-z0-9]*");
    let tokens: Vec<_> = token.find_iter(text).collect();
    let lower: Vec<_> = tokens.iter().map(|it| it.as_str().to_lowercase()).collect();
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        let is_dash = text[..token.start()].ends_with(char::is_alphanumeric) && lower[at].starts_with('-');
        let digits = lower[at][usize::from(is_dash)..].replace(',', "");
        let words: Vec<_> = lower[at..].iter().take(6).map(String::as_str).collect();
        let is_spelt = digits.starts_with(char::is_alphabetic);
        let (digits, taken) = if is_spelt { hunch_clarify::spelt(&words).unwrap_or_default() } else { (digits, 1) };
        let next = at + taken.max(1);
        let place = token.start() + usize::from(is_dash)..tokens[next - 1].end();
        found.extend(digits.parse().ok().filter(|it: &f64| it.abs() < 1e15).map(|value| Figure {
            value,
            place,
            is_spelt,
        }));
        at = next;
    }
    found
}

pub fn spans(text: &str) -> Vec<Span> {
    let (mut found, mut start) = (Vec::new(), 0);
    for pair in figures(text).windows(2) {
        let joins =
            pattern!(r"^[^ ,0-9]{0,2}(?: [a-zA-Z]+)?[` ]*(?:-|–|\.\.|and|to|up to and including|through)[` ]*[$£€]?$");
        if pair[0].value < pair[1].value && joins.is_match(&text[pair[0].place.end..pair[1].place.start]) {
            let unit = pattern!(r"^(?: [A-Za-z]+)?").find(&text[pair[1].place.end..]).map_or(0, |unit| unit.end());
            let end = pair[1].place.end + unit;
            found.push(Span { low: pair[0].value, high: pair[1].value, lead: text[start.min(end)..end].into() });
            start = end;
        }
    }
    found
}

/// What stands in quotes, and what stands in backticks without being a call.
pub fn quoted(text: &str) -> Vec<String> {
    let any = pattern!(r#"`?"([^"]*)"`?|`?'([^' ]| )'`?|`?\B'([^'\n]{2,40})'\B`?|`([^`"(]{1,30})`"#);
    any.captures_iter(text).filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str().into())).collect()
}

/// Without the marks that show it to be code.
pub fn bare(text: &str) -> String {
    text.replace('`', "").replace(['→', '⇒', '⟶'], "->").trim().into()
}
