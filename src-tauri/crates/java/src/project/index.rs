//! The scan of every source file, kept until the file changes.

use super::scan::{Scan, scan};
use hunch_language::paths::stem;
use hunch_system::lock;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

pub struct Scanned {
    pub file: String,
    pub scan: Scan,
    pub legacy: bool,
    pub version: (Option<SystemTime>, u64),
}

#[derive(Default)]
pub struct Index(pub Mutex<HashMap<String, Arc<Scanned>>>);

impl Index {
    /// Some disks keep times too coarsely to show a quick edit.
    pub fn forget(&self, file: &str) {
        lock(&self.0).remove(file);
    }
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
