//! What is kept of each source file.

use super::scan::{Scan, scan};
use hunch_language::paths::stem;

pub struct Scanned {
    pub file: String,
    pub scan: Scan,
    pub legacy: bool,
}

/// A file too broken to show its class still stands for the class of its name, so that its error is the one shown.
pub fn scan_file(file: &str, text: &str) -> Scan {
    let mut scan = scan(text);
    if scan.compact && !scan.types.iter().any(|name| name == stem(file)) {
        scan.types.clear();
    } else if scan.types.is_empty() {
        scan.types.push(stem(file).into());
    }
    scan
}
