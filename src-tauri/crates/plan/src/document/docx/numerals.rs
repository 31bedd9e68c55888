//! The ways in which a list counts its items.

#[derive(Clone, Copy)]
pub enum Numerals {
    Digits,
    Letters,
    Capitals,
    SmallRoman,
    Roman,
}

const ROMAN: [[&str; 10]; 3] = [
    ["", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"],
    ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"],
    ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"],
];

pub fn written(count: usize, numerals: Numerals) -> String {
    match (numerals, count) {
        (Numerals::Capitals, 1..=26) => char::from(b'A' + count as u8 - 1).into(),
        (Numerals::Roman, 1..1000) => [ROMAN[0][count / 100], ROMAN[1][count / 10 % 10], ROMAN[2][count % 10]].concat(),
        (Numerals::Letters, _) => written(count, Numerals::Capitals).to_lowercase(),
        (Numerals::SmallRoman, _) => written(count, Numerals::Roman).to_lowercase(),
        _ => count.to_string(),
    }
}

/// A paragraph with what matters of its label. "3." or "(b)" only marks an item, as in plain text, but "Example 3:"
/// says what it is, and in a cell of its own the number is a value.
pub fn labelled(label: &str, text: &str, in_cell: bool) -> String {
    let bare = label.trim_matches(['(', ')', '.']);
    match () {
        _ if in_cell && text.trim().is_empty() => bare.into(),
        _ if hunch_language::pattern!(r"^(?i:[0-9.]*[a-z]?|[ivxlc]+)$").is_match(bare) => text.into(),
        _ => format!("{label} {text}"),
    }
}
