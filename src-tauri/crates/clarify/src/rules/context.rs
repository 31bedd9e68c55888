//! What every stage of the rules knows of the sentence and the code.

use super::claim::Claim;
use crate::text::{Mask, Sentence, Span};
use hunch_case::{Api, Value};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub struct Rules<'a> {
    pub(super) api: &'a Api,
    pub sentence: Sentence,
    /// What it costs to leave each token unexplained.
    pub(super) weights: Vec<f32>,
    /// The tokens that a verdict must account for.
    pub(super) hard: Mask,
    /// The tokens that say a word from the API.
    pub(super) code_words: Mask,
    /// Those of them that name a class.
    pub(super) class_words: Mask,
    /// Those that name a method.
    pub(super) member_words: Mask,
    /// Those that name a method which changes something.
    pub(super) step_words: Mask,
    /// Those that say a step is not taken.
    pub(super) undone: Mask,
    /// Words of the belief's own grammar, and not of its subject.
    pub(super) cues: Mask,
    pub(super) mentions: RefCell<HashMap<String, Rc<[Mention]>>>,
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub span: Span,
    pub value: Value,
    pub claim: Claim,
    /// Values in it that Hunch picked to fit a description.
    pub chosen: Vec<Value>,
}
