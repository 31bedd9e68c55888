//! Every well-typed Case that a sentence can be read as, given the file's API, each with a score.
//!
//! A reading may use only real members and the student's own values, and each token only once.
//! It gains for cues, such as a parameter's name beside a value. It loses for what it leaves unexplained.
//! These rules know only simple claims in everyday wording. There they are right more often than the model is.
//!
//! | Stage | Modules |
//! | --- | --- |
//! | What each token is, and what it costs to ignore | `weights`, `word_use` |
//! | The values in the sentence | `mentions`, `collections` |
//! | Which member is meant, and which value goes where | `naming`, `labels`, `slots` |
//! | What is expected | `expectation`, `printed`, `exceptions` |
//! | Whole Cases | `steps`, `calls` and `story` for methods, `programs` for `main` |
//! | The final score, and what is left over | `reading`, `misfits` |
//! | The sentence as a whole | `parse`, `several`, `beyond`, `guess` |

mod beyond;
mod calls;
mod claim;
mod collections;
mod context;
mod exceptions;
mod expectation;
mod guess;
mod labels;
mod mentions;
mod misfits;
mod naming;
mod parse;
mod printed;
mod programs;
mod reading;
mod several;
mod slots;
mod steps;
mod story;
mod weights;
mod word_use;

pub use guess::{Guess, guess};

use crate::text::Sentence;
use claim::keep_best;
use context::Rules;
use hunch_case::Api;
use reading::Reading;
use std::cell::RefCell;

impl<'a> Rules<'a> {
    pub fn new(api: &'a Api, sentence: Sentence) -> Rules<'a> {
        let mut rules = Rules {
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
        rules.weigh();
        rules
    }

    /// Best first.
    pub fn readings(&self) -> Vec<Reading> {
        let mut readings = self.story_readings();
        readings.extend(self.program_readings());
        keep_best(&mut readings, 200, |reading| reading.score);
        readings
    }
}
