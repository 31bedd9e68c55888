//! What every format is read into.

use serde::{Deserialize, Serialize};

pub const MOST_DEPTH: usize = 200;
pub const TOO_DEEP: &str = "its elements are nested over the limit of 200 deep";
/// It stands for what cannot be read, such as a picture of an equation.
pub const UNREAD: char = '\u{fffd}';

/// Code inside a text stands between backticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Block {
    Heading(String),
    Text(String),
    Item(String),
    Code(String),
    Table(Vec<Vec<String>>),
}

impl Block {
    pub fn text(&self) -> String {
        match self {
            Block::Heading(text) | Block::Text(text) | Block::Item(text) | Block::Code(text) => text.clone(),
            Block::Table(rows) => rows.iter().map(|row| row.join(" | ")).collect::<Vec<_>>().join("\n"),
        }
    }
}
