//! Guesses the code page of a file that is not Unicode. A source file has far less foreign text than the web
//! pages that chardetng was made for, so its usual mistakes on a few words are corrected here.

use chardetng::EncodingDetector;
use encoding_rs::{EUC_KR, Encoding, GBK, MACINTOSH, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
use std::collections::HashSet;

const COMMON_HANGUL: &str = "가값개결계고과구금기나는니다대도동력로류름리만면문번보부사상생서성세수숫시아안어에요원으은을를의이인일입\
                             자장적전점정제주지출하학한합해";

pub fn guess(bytes: &[u8]) -> &'static Encoding {
    if is_mac_roman(bytes) {
        return MACINTOSH;
    }
    if is_turkish(bytes) {
        return WINDOWS_1254;
    }
    if is_briefly_western(bytes) {
        return WINDOWS_1252;
    }
    let read_as = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    let japanese = read_as(SHIFT_JIS).unwrap_or_default();
    let hiragana = japanese.chars().filter(|c| ('ぁ'..='ん').contains(c)).count();
    if hiragana * 4 > japanese.chars().filter(|c| !c.is_ascii()).count().max(4) {
        return SHIFT_JIS;
    }
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    let guess = detector.guess(None, false);
    // Chinese is also valid as Korean, but then reads as syllables that Korean hardly uses.
    let reads_as_korean = || read_as(EUC_KR).is_some_and(|text| text.chars().any(|c| COMMON_HANGUL.contains(c)));
    if guess == EUC_KR && !reads_as_korean() && read_as(GBK).is_some() {
        return GBK;
    }
    // The detector needs three letters in a row to see Cyrillic.
    if guess == WINDOWS_1252 && has_no_latin_word(bytes) { WINDOWS_1251 } else { guess }
}

/// Everything beyond ASCII is in words of its own, with two different letters or more.
fn has_no_latin_word(bytes: &[u8]) -> bool {
    let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    words
        .filter(|word| !word.is_ascii())
        .all(|word| word.iter().all(|&byte| byte >= 0xc0) && word.iter().any(|&byte| byte != word[0]))
}

/// Its commonest small letters are capitals, signs or gaps in windows-1252, which do not follow a small letter.
fn is_mac_roman(bytes: &[u8]) -> bool {
    bytes.split(u8::is_ascii).all(|run| run.len() <= 1)
        && bytes.iter().all(|&byte| byte < 0xe0)
        && bytes.windows(2).any(|pair| pair[0].is_ascii_lowercase() && matches!(pair[1], 0x87..=0x8a | 0x8d..=0x90))
}

/// Only Turkish letters, with a dotless i among at least two kinds. That byte alone is as likely a Czech `ý`.
fn is_turkish(bytes: &[u8]) -> bool {
    let text = WINDOWS_1254.decode_without_bom_handling(bytes).0;
    let letters: HashSet<char> = text.chars().filter(|c| !c.is_ascii()).collect();
    letters.len() > 1 && letters.contains(&'ı') && letters.iter().all(|&c| "çğıöşüÇĞİÖŞÜ".contains(c))
}

fn is_briefly_western(bytes: &[u8]) -> bool {
    let few = bytes.iter().filter(|byte| !byte.is_ascii()).count() < 12;
    let scattered = bytes.split(u8::is_ascii).all(|run| run.len() <= 2);
    let text: Vec<char> = WINDOWS_1252.decode_without_bom_handling(bytes).0.chars().collect();
    let is_odd = |three: &[char]| {
        let inside_a_word = three[0].is_alphabetic() && three[2].is_alphabetic();
        three[1].is_control() && !three[1].is_ascii() || inside_a_word && "£¥³¹¿ðýþ".contains(three[1])
    };
    let is_all_accents = |word: &[char]| word.len() > 1 && !word.iter().any(char::is_ascii);
    few && scattered && !text.windows(3).any(is_odd) && !text.split(|c| !c.is_alphabetic()).any(is_all_accents)
}
