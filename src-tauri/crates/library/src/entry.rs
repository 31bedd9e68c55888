use hunch_case::Case;
use hunch_language::paths::folder;
use hunch_language::{Language, Languages};
use hunch_system::{fingerprint, now_ms};
use hunch_workspace::{Card, Share, Verified};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const BUILT_IN: &str = "built-in";

/// One program, and what is known to be true of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub id: String,
    pub title: String,
    /// `built-in`, or the path of the student's file.
    pub origin: String,
    pub code: String,
    pub examples: Vec<Example>,
    pub coverage: Share,
    pub changed_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub belief: String,
    pub case: Case,
    pub test: String,
}

impl Example {
    pub(crate) fn of(card: &Card) -> Option<Example> {
        let belief = if card.belief.is_empty() { card.reading() } else { card.belief.clone() };
        Some(Example { belief, case: card.case.clone()?, test: card.test.source.clone() })
    }
}

impl Entry {
    /// A built-in problem is in a folder named after its language, unless that is the first.
    pub fn language<'a>(&self, languages: &'a Languages) -> &'a Arc<dyn Language> {
        let named = languages.named(folder(&self.id)).filter(|_| self.origin == BUILT_IN);
        named.unwrap_or_else(|| languages.of([self.origin.as_str()]))
    }

    pub(crate) fn of(verified: &Verified) -> Entry {
        let origin = verified.project.root.join(verified.file).display().to_string();
        Entry {
            id: fingerprint(&origin),
            title: verified.file.rsplit('/').next().unwrap_or_default().into(),
            origin,
            code: verified.code.into(),
            examples: verified.cards.iter().filter_map(|card| Example::of(card)).collect(),
            coverage: verified.coverage.map(Share::from).unwrap_or_default(),
            changed_ms: now_ms(),
        }
    }
}
