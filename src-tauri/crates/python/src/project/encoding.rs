//! The encoding that a source file names in a `coding:` line.

use encoding_rs::{Encoding, UTF_8};
use hunch_system::text::{self, Decoded};
use regex::bytes::Regex;
use std::sync::LazyLock;

/// PEP 263: a comment on the first line, or on the second if the first has no code.
static CODING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u)\A(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n|\r|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)")
        .expect("a valid pattern")
});

pub fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let name = String::from_utf8_lossy(&CODING.captures(bytes)?[1]).to_lowercase().replace('_', "-");
    let label = match name.as_str() {
        "ascii" | "us-ascii" | "u8" | "utf" | "utf-8-sig" => "utf-8",
        "latin" => "latin1",
        "cp932" | "shiftjis" => "shift_jis",
        "cp936" => "gbk",
        "cp949" => "euc-kr",
        "cp950" => "big5",
        "cp874" => "windows-874",
        "mac-roman" | "macroman" => "macintosh",
        other => other,
    };
    let spellings =
        [label.into(), label.replace('-', ""), label.replace('-', "_"), label.replace("iso8859", "iso-8859")];
    let found = spellings.iter().find_map(|label: &String| Encoding::for_label_no_replacement(label.as_bytes()));
    found.filter(|encoding| encoding.is_ascii_compatible())
}

/// Python believes the `coding:` line even of a file that looks like UTF-8, so Hunch has to.
pub fn decode(bytes: &[u8]) -> Result<Decoded, &'static str> {
    let fits = |it: &&'static Encoding| it.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    match declared(bytes).filter(fits) {
        Some(encoding) => text::decode_in(bytes, Some(encoding)),
        None => text::decode(bytes, None),
    }
}

pub fn why_unreadable(bytes: &[u8]) -> Option<&'static str> {
    let (marked, length) = Encoding::for_bom(bytes).unzip();
    let body = &bytes[length.unwrap_or(0)..];
    let fits = |it: &'static Encoding| it.decode_without_bom_handling_and_without_replacement(body).is_some();
    match declared(body) {
        _ if marked.is_some_and(|marked| marked != UTF_8) => Some("is saved as UTF-16, which Python cannot run"),
        Some(named) if !fits(named) || marked.is_some_and(|marked| marked != named) => {
            Some("is not in the encoding that its `coding:` line names, so Python cannot run it")
        }
        // Python knows more encodings than Hunch does.
        None if !fits(UTF_8) && !CODING.is_match(body) => {
            Some("has accents or signs that are not saved as UTF-8, so Python cannot run it")
        }
        _ => None,
    }
}
