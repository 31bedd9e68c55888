//! What a run after a change tells.

use hunch_workspace::Coverage;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ChangeEvent {
    Stage { text: String },
    Ranked { total: usize, changed: Vec<String> },
    Result { result: ChangeResult },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChangeResult {
    pub name: String,
    pub outcome: String,
    pub detail: Option<String>,
    pub file: String,
    pub line: u32,
    /// So it is not this change's doing.
    pub failed_before: bool,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct ChangeRun {
    pub tests: Vec<ChangeResult>,
    pub changed: Vec<String>,
    pub notices: Vec<String>,
    #[serde(skip)]
    #[ts(skip)]
    pub coverage: Option<Coverage>,
}

impl ChangeResult {
    pub fn has_failed(&self) -> bool {
        matches!(self.outcome.as_str(), "failed" | "stopped")
    }
}
