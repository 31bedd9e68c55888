//! What the files of several build tools have in common.

use encoding_rs::Encoding;
use hunch_language::paths;
use std::fs;
use std::path::Path;

pub fn is_jar(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".jar")
        && !name.starts_with('.')
        && !name.ends_with("-sources.jar")
        && !name.ends_with("-javadoc.jar")
}

/// A folder as a settings file names it, from `home`. None if it lies outside.
pub fn inner_folder(home: &Path, written: &str) -> Option<String> {
    let path = home.join(written.replace('\\', "/"));
    paths::slashed(path.strip_prefix(home).ok()?).filter(|folder| folder.split('/').all(|part| part != ".."))
}

pub fn junit_in(jar: &str) -> Option<u32> {
    if jar.contains("junit-jupiter") || jar.contains("junit-platform-console-standalone") {
        Some(5)
    } else {
        jar.contains("junit-4").then_some(4)
    }
}

/// Empty if the file is missing or is not text.
pub fn text(path: &Path) -> String {
    const MAX_BYTES: u64 = 4 << 20;
    let bytes =
        path.metadata().ok().filter(|it| it.is_file() && it.len() <= MAX_BYTES).and_then(|_| fs::read(path).ok());
    bytes
        .and_then(|bytes| hunch_system::text::decode(&bytes, None).ok())
        .map(|decoded| decoded.text)
        .unwrap_or_default()
}

/// Also by the names that only Java uses, such as `MS932` and `MacRoman`.
pub fn charset(name: &str) -> Option<&'static Encoding> {
    let name = name.trim().to_lowercase().replace("iso8859_", "iso-8859-");
    let label = match name.trim_start_matches("x-") {
        "macroman" => "macintosh",
        "ms936" | "cp936" => "gbk",
        "ms949" | "cp949" | "windows-949" => "euc-kr",
        "ms950" | "cp950" | "windows-950" => "big5",
        "cp932" => "shift_jis",
        other => other,
    };
    Encoding::for_label_no_replacement(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible())
}

/// From the first number in `17`, `1.8`, `JDK_1_8` or `JavaLanguageVersion.of(21)`.
pub fn java_version(text: &str) -> Option<u32> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    numbers.find(|&number| number != 1).map(|version: u32| version.clamp(8, 25))
}
