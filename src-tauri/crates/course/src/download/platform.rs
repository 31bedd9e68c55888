//! The names that learning platforms give to what students hand in.

use regex::Regex;
use serde::Serialize;
use std::sync::LazyLock;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub enum Platform {
    Moodle,
    Canvas,
    Blackboard,
}

/// What one name of a file or folder says.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub platform: Platform,
    /// The same for all that one student handed in.
    pub submission: String,
    pub name: String,
    pub id: String,
    pub is_late: bool,
    /// Blackboard's date of the attempt, which sorts as text.
    pub attempt: String,
    /// Canvas's number for the file.
    pub attachment: String,
    /// The student's own name for the file. Moodle's folder and Blackboard's receipt have none.
    pub rest: String,
}

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?s)^{text}$")).expect("the pattern is fixed")
}

static PATTERNS: LazyLock<[(Platform, Regex); 3]> = LazyLock::new(|| {
    let moodle = r"(?<name>.+?)_(?<id>[0-9]+)_assignsubmission_[a-z]+(?:_(?<rest>.*))?";
    let blackboard = r"(?<name>.+?_(?<id>[^_]+))_attempt_(?<attempt>[0-9]{4}(?:-[0-9]{2}){5})(?:\.txt|_(?<rest>.+))";
    let canvas = r"(?<name>.+?)_(?<late>LATE_|late_)?(?<id>[0-9]+)_(?:(?<attachment>[0-9]+)_(?<rest>.+)|(?<typed>text\.html|link\.html))";
    [(Platform::Moodle, moodle), (Platform::Blackboard, blackboard), (Platform::Canvas, canvas)]
        .map(|(platform, text)| (platform, pattern(text)))
});

/// The first line of a receipt, such as `Name: Ada Lovelace (al123)`. Its first word is in the lecturer's language.
static RECEIPT: LazyLock<Regex> = LazyLock::new(|| pattern(r"[^:]+:\s*(?<name>.*\S)\s*\((?<id>[^()]+)\)\s*"));

impl Label {
    pub fn of(name: &str) -> Option<Label> {
        let (platform, found) = PATTERNS.iter().find_map(|(platform, it)| Some((*platform, it.captures(name)?)))?;
        let part = |name| found.name(name).map_or(String::new(), |part| part.as_str().into());
        let (name, id) = (part("name"), part("id"));
        let is_blackboard = platform == Platform::Blackboard;
        Some(Label {
            platform,
            submission: if is_blackboard { name.clone() } else { format!("{name}_{id}") },
            name: if is_blackboard { id.clone() } else { name },
            id,
            is_late: found.name("late").is_some(),
            attempt: part("attempt"),
            attachment: part("attachment"),
            rest: part("rest") + &part("typed"),
        })
    }

    pub fn is_receipt(&self) -> bool {
        self.platform == Platform::Blackboard && self.rest.is_empty()
    }
}

/// The name and the ID on one of Blackboard's receipts.
pub fn on_receipt(text: &str) -> Option<(String, String)> {
    RECEIPT.captures(text.lines().next()?).map(|found| (found["name"].into(), found["id"].into()))
}
