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

/// Hunch reads a file in any encoding, but Python only in UTF-8 or the one that the file names.
pub fn for_python(bytes: Vec<u8>) -> Vec<u8> {
    let Ok(read) = decode(&bytes) else { return bytes };
    let encoding = declared(read.text.as_bytes()).unwrap_or(UTF_8);
    let (as_python_reads, _) = encoding.decode_with_bom_removal(&bytes);
    if as_python_reads.lines().eq(read.text.lines()) {
        return bytes;
    }
    text::encode(&read.text, &text::Format::new(Some(encoding))).unwrap_or(bytes)
}
