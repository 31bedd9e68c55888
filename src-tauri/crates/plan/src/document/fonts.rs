//! Fonts that draw signs in the place of letters. In Symbol, `£` is `≤`.

use super::block::UNREAD;

#[derive(Clone, Copy, PartialEq)]
pub enum Font {
    Symbol,
    Wingdings,
    /// Another font of pictures.
    Ornaments,
}

/// From 0x20 and from 0xa0.
const SYMBOL_LOW: &str =
    " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str =
    "€ϒ′≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⌈⎢⌊⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⌉⎥⌋⎫⎬⎭";
/// Word moves the codes of these fonts up to here.
const PRIVATE: u32 = 0xf000;

impl Font {
    /// None for a font of letters.
    pub fn named(name: &str) -> Option<Font> {
        match name.trim_matches([' ', '"', '\'']).to_lowercase().as_str() {
            "symbol" => Some(Font::Symbol),
            "wingdings" => Some(Font::Wingdings),
            "wingdings 2" | "wingdings 3" | "webdings" | "mt extra" => Some(Font::Ornaments),
            _ => None,
        }
    }

    fn sign(self, code: u8) -> Option<char> {
        match (self, code) {
            (_, b' ' | b'\t' | b'\n') => Some(code.into()),
            (Font::Symbol, 0x20..0x7f) => SYMBOL_LOW.chars().nth(usize::from(code - 0x20)),
            (Font::Symbol, 0xa0..) => SYMBOL_HIGH.chars().nth(usize::from(code - 0xa0)),
            (Font::Wingdings, 0xdf | 0xe7) => Some('←'),
            (Font::Wingdings, 0xe0 | 0xe8) => Some('→'),
            (Font::Wingdings, 0xf0) => Some('⇒'),
            (Font::Wingdings, 0xf3) => Some('⇔'),
            (Font::Wingdings, 0xfb | 0xfd) => Some('✗'),
            (Font::Wingdings, 0xfc | 0xfe) => Some('✓'),
            (Font::Wingdings, 0x4a) => Some('☺'),
            (Font::Wingdings, 0x6c | 0x6e | 0x6f | 0x71 | 0x76 | 0x9f | 0xa7 | 0xa8 | 0xd8) => Some('•'),
            _ => None,
        }
    }
}

fn shown_as(letter: char, font: Option<Font>) -> char {
    let code = letter as u32;
    let low = u8::try_from(code.checked_sub(PRIVATE).unwrap_or(code)).ok();
    match (font, low) {
        (Some(_), _) if letter == '\u{a0}' => ' ',
        (Some(font), Some(low)) => font.sign(low).unwrap_or(UNREAD),
        _ if (0xe000..0xf900).contains(&code) => UNREAD,
        _ => letter,
    }
}

pub fn shown(text: &str, font: Option<Font>) -> String {
    text.chars().map(|letter| shown_as(letter, font)).collect()
}

/// A sign that is given by its font and its code.
pub fn symbol(font: &str, code: Option<u32>) -> char {
    code.and_then(char::from_u32).map_or(UNREAD, |letter| shown_as(letter, Font::named(font)))
}
