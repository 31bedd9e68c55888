//! How a language spells the few things that a reading has to spell.

use serde::{Deserialize, Serialize};
use std::borrow::Cow;

type Word = Cow<'static, str>;

/// Each [`crate::Member`] carries its language's, so that a stored Case reads the same with no compiler at hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Accent {
    pub null: Word,
    pub yes: Word,
    pub no: Word,
    /// Before a constructor's name.
    pub new: Word,
    /// What code does with an exception.
    pub throw: Word,
    pub map: Word,
    /// Between a key and its value.
    pub pair: Word,
    /// Between an argument's name and its value.
    pub named: Word,
    /// The method by which two objects count as equal.
    pub equality: Word,
    /// The method that gives an object's text.
    pub as_text: Word,
    /// Its types are only hints. Any value may be given or expected, and none is converted to fit.
    pub is_hinted: bool,
}

/// The notation's own.
pub static PLAIN: Accent = Accent {
    null: Word::Borrowed("null"),
    yes: Word::Borrowed("true"),
    no: Word::Borrowed("false"),
    new: Word::Borrowed("new "),
    throw: Word::Borrowed("throw"),
    map: Word::Borrowed("a map"),
    pair: Word::Borrowed("="),
    named: Word::Borrowed(": "),
    equality: Word::Borrowed("equals"),
    as_text: Word::Borrowed("toString"),
    is_hinted: false,
};

impl Accent {
    pub fn truth(&self, value: bool) -> &str {
        if value { &self.yes } else { &self.no }
    }
}
