//! A source file's bytes as text, and the text as the same kind of bytes again.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

const BOM: char = '\u{feff}';
const CTRL_Z: char = '\u{1a}';

/// All that `decode` takes out of a file, so that `encode` can put it back.
#[derive(Clone, Debug)]
pub struct Format {
    encoding: &'static Encoding,
    boms: usize,
    /// Each line with its end.
    lines: Vec<(String, &'static str)>,
    padding: String,
}

pub struct Decoded {
    pub text: String,
    pub format: Format,
    /// Nothing named the encoding, and from a few letters the guess is often wrong.
    pub is_guessed: bool,
}

impl Format {
    pub fn new(declared: Option<&'static Encoding>) -> Format {
        Format { encoding: declared.unwrap_or(UTF_8), boms: 0, lines: Vec::new(), padding: String::new() }
    }

    pub fn is_legacy(&self) -> bool {
        ![UTF_8, UTF_16LE, UTF_16BE].contains(&self.encoding)
    }

    pub fn encoding_name(&self) -> String {
        format!("{}{}", self.encoding.name(), if self.boms > 0 { " with BOM" } else { "" })
    }

    pub fn line_ends_name(&self) -> &'static str {
        match self.usual_end() {
            usual if self.lines.iter().any(|(_, end)| ![usual, ""].contains(end)) => "mixed",
            "\r\n" => "CRLF",
            "\r" => "CR",
            _ => "LF",
        }
    }

    fn usual_end(&self) -> &'static str {
        let count = |wanted: &&str| self.lines.iter().filter(|(_, end)| end == wanted).count();
        ["\r", "\r\n", "\n"].into_iter().max_by_key(count).unwrap_or("\n")
    }
}

/// Any text file, in whatever encoding it was saved, with `\n` for every line end.
pub fn decode_text(bytes: &[u8]) -> Result<String, &'static str> {
    decode(bytes, None).map(|decoded| decoded.text)
}

/// `declared` is the project's own setting. The error says why the bytes are not text.
pub fn decode(bytes: &[u8], declared: Option<&'static Encoding>) -> Result<Decoded, &'static str> {
    decode_in(bytes, named_encoding(bytes, declared))
}

/// In this very encoding, even if the bytes look like another. With none, it is guessed.
pub fn decode_in(bytes: &[u8], named: Option<&'static Encoding>) -> Result<Decoded, &'static str> {
    if bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff") {
        return Err("it is saved as UTF-32, which programming tools do not read. Save it as UTF-8.");
    }
    let encoding = named.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new();
        detector.feed(bytes, true);
        detector.guess(Some(country().as_bytes()), false)
    });
    // A replacement character would be saved in place of the bytes that it stood for.
    let whole = encoding.decode_without_bom_handling_and_without_replacement(bytes).ok_or(
        "part of it is not in the encoding that its first bytes name. Open it in another editor, and save it as UTF-8.",
    )?;
    let unmarked = whole.trim_start_matches(BOM);
    let last = unmarked.trim_end_matches(['\0', CTRL_Z, '\r', '\n']).len();
    let body = unmarked[last..].find(['\0', CTRL_Z]).map_or(unmarked, |more| &unmarked[..last + more]);
    if body.chars().filter(|&c| c < '\t').count() > body.len() / 50 + 1 {
        return Err("it holds something other than text. Choose the file with your code in it, saved as UTF-8.");
    }
    if body.starts_with("{\\rtf") {
        return Err("it is saved as rich text. Save it as plain text (in TextEdit: Format, Make Plain Text).");
    }
    let lines = split(body);
    let text = lines.iter().flat_map(|(line, end)| [line.as_str(), if end.is_empty() { "" } else { "\n" }]).collect();
    let boms = (whole.len() - unmarked.len()) / BOM.len_utf8();
    Ok(Decoded {
        text,
        is_guessed: named.is_none(),
        format: Format { encoding, boms, lines, padding: unmarked[body.len()..].into() },
    })
}

/// The error names the characters that the encoding cannot hold.
pub fn encode(text: &str, format: &Format) -> Result<Vec<u8>, String> {
    let whole = String::from(BOM).repeat(format.boms) + &join(&split(text), format) + &format.padding;
    if format.encoding == UTF_16LE {
        return Ok(whole.encode_utf16().flat_map(u16::to_le_bytes).collect());
    }
    if format.encoding == UTF_16BE {
        return Ok(whole.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    let (bytes, _, lossy) = format.encoding.encode(&whole);
    let mut missing: Vec<char> = Vec::new();
    for c in whole.chars().filter(|c| lossy && format.encoding.encode(c.encode_utf8(&mut [0; 4])).2) {
        if missing.len() < 5 && !missing.contains(&c) {
            missing.push(c);
        }
    }
    let Some(first) = missing.first() else { return Ok(bytes.into_owned()) };
    let named: Vec<String> = missing.iter().map(|c| format!("\"{c}\"")).collect();
    let escape: String = first.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect();
    Err(format!(
        "its encoding, {}, cannot hold {}. Remove that, or write it as an escape, such as {escape} for {first}.",
        format.encoding.name(),
        named.join(", ")
    ))
}

/// Whose code page an unmarked file is likeliest to be in. Hunch is in English, so by default a Western one.
fn country() -> String {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let region =
        locale.split('-').skip(1).find(|part| part.len() == 2 && part.bytes().all(|b| b.is_ascii_alphabetic()));
    region.unwrap_or("uk").to_ascii_lowercase()
}

/// A byte order mark decides, and then the project's setting, unless the file is plainly UTF-8 or cannot be in it.
fn named_encoding(bytes: &[u8], declared: Option<&'static Encoding>) -> Option<&'static Encoding> {
    let is_utf8 = !bytes.is_ascii() && str::from_utf8(bytes).is_ok();
    let fits = |it: &&'static Encoding| it.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked.or(is_utf8.then_some(UTF_8)).or(declared.or(Some(UTF_8)).filter(fits))
}

/// The last line has no end, and may be empty.
fn split(mut text: &str) -> Vec<(String, &'static str)> {
    let mut lines = Vec::new();
    while let Some(at) = text.find(['\r', '\n']) {
        let end = ["\r\n", "\r"].into_iter().find(|end| text[at..].starts_with(end)).unwrap_or("\n");
        lines.push((text[..at].into(), end));
        text = &text[at + end.len()..];
    }
    lines.push((text.into(), ""));
    lines
}

/// Lines before and after the edit keep their own ends, so that a mixed file does not change throughout.
fn join(lines: &[(String, &str)], format: &Format) -> String {
    let (old, usual) = (&format.lines, format.usual_end());
    let before = lines.iter().zip(old).take_while(|(new, old)| new.0 == old.0).count();
    let after = lines.iter().rev().zip(old.iter().rev()).take_while(|(new, old)| new.0 == old.0).count();
    let mut text = String::new();
    for (index, (line, end)) in lines.iter().enumerate() {
        text += line;
        let kept = match lines.len() - index {
            _ if index < before => old[index].1,
            from_end if from_end <= after => old[old.len() - from_end].1,
            _ => "",
        };
        text += match if kept.is_empty() { usual } else { kept } {
            _ if end.is_empty() => "",
            // After a lone CR, an LF would be read as the rest of the same line end.
            "\n" if text.ends_with('\r') => "\r\n",
            end => end,
        };
    }
    text
}

/// Spells out the characters that would command a terminal. Inside a JSON string, the spelling is valid too.
pub fn harmless(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if reorders(c) || (c.is_control() && c != '\n' && c != '\t') {
            shown += &format!("\\u{:04x}", c as u32);
        } else {
            shown.push(c);
        }
    }
    shown
}
