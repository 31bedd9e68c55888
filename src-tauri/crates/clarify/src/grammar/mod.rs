//! Every well-typed Case that a sentence can be read as, given the file's API, each with a score.
//!
//! A reading may use only real members and the student's own values, and each token only once.
//! It gains for cues, such as a parameter's name beside a value. It loses for what it leaves unexplained.
//! Scores are on the scale of log-probabilities, so that the model's can be added to them.
//!
//! | Stage | Modules |
//! | --- | --- |
//! | What each token is, and what it costs to ignore | `weights`, `word_use` |
//! | The values in the sentence | `mentions`, `collections` |
//! | Which member is meant, and which value goes where | `naming`, `labels`, `slots` |
//! | What is expected | `expectation`, `printed`, `exceptions` |
//! | Whole Cases | `steps`, `calls` and `story` for methods, `programs` for `main` |
//! | The final score, and what is left over | `reading`, `misfits` |

mod calls;
mod claim;
mod collections;
mod exceptions;
mod expectation;
mod labels;
mod mentions;
mod misfits;
mod naming;
mod printed;
mod programs;
mod reading;
mod slots;
mod steps;
mod story;
mod weights;
mod word_use;

pub use exceptions::exception_named;
pub use reading::Reading;

use crate::text::{Mask, Sentence};
use claim::keep_best;
use hunch_case::Api;
use mentions::Mention;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub struct Grammar<'a> {
    api: &'a Api,
    pub sentence: Sentence,
    /// What it costs to leave each token unexplained.
    weights: Vec<f32>,
    /// The tokens that a verdict must account for.
    hard: Mask,
    /// The tokens that say a word from the API.
    code_words: Mask,
    /// Those of them that name a class.
    class_words: Mask,
    /// Those that name a method.
    member_words: Mask,
    /// Those that name a method which changes something.
    step_words: Mask,
    /// Those that say a step is not taken.
    undone: Mask,
    /// Words of the belief's own grammar, and not of its subject.
    cues: Mask,
    mentions: RefCell<HashMap<String, Rc<[Mention]>>>,
}

impl<'a> Grammar<'a> {
    pub fn new(api: &'a Api, sentence: Sentence) -> Grammar<'a> {
        let mut grammar = Grammar {
            api,
            sentence,
            weights: Vec::new(),
            hard: 0,
            code_words: 0,
            class_words: 0,
            member_words: 0,
            step_words: 0,
            undone: 0,
            cues: 0,
            mentions: RefCell::default(),
        };
        grammar.weigh();
        grammar
    }

    /// Best first.
    pub fn readings(&self) -> Vec<Reading> {
        let mut readings = self.story_readings();
        readings.extend(self.program_readings());
        keep_best(&mut readings, 200, |reading| reading.score);
        readings
    }
}
