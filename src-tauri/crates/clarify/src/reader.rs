//! What reading needs of a model.

use crate::Briefing;
use anyhow::{Result, bail};
use hunch_case::Case;
use serde::{Deserialize, Serialize};

/// A token that could come next. One that ends the answer holds a line feed.
#[derive(Clone, Debug)]
pub struct Token {
    pub id: u32,
    pub text: Vec<u8>,
    /// The model's own probability, before any grammar narrows the choice.
    pub chance: f32,
}

#[derive(Clone, Debug)]
pub struct Next {
    /// The likeliest tokens, best first: after what is written, and then after each token of the draft.
    pub options: Vec<Vec<Token>>,
    pub draft: Vec<u32>,
}

/// How far one model is believed. `hunch eval --calibrate` chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trust {
    /// The probability of a reading below which Hunch asks.
    pub sure: f32,
}

impl Default for Trust {
    fn default() -> Trust {
        Trust { sure: 0.8 }
    }
}

/// How much of reading is switched on. Each includes those before it, and all but the last are for measuring.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Stage {
    /// The model's first answer stands, if it parses.
    Model,
    Grammar,
    Checks,
    Repair,
    /// The plain patterns and the rules read too.
    Patterns,
}

pub trait Reader {
    /// None if there is no model.
    fn trust(&self) -> Option<Trust>;

    /// `draft` is a guess at the text that follows, which saves passes over the weights if it is right.
    fn next(&mut self, briefing: &Briefing, written: &[u32], draft: &str) -> Result<Next>;

    /// Why their tests do not compile, if they do not.
    fn compile_error(&mut self, _: &[Case]) -> Result<Option<String>> {
        Ok(None)
    }

    fn stage(&self) -> Stage {
        Stage::Patterns
    }
}

/// Leaves everything to the notation, the plain patterns and the rules.
pub struct NoModel;

impl Reader for NoModel {
    fn trust(&self) -> Option<Trust> {
        None
    }

    fn next(&mut self, _: &Briefing, _: &[u32], _: &str) -> Result<Next> {
        bail!("There is no model to ask.")
    }
}
