//! What Hunch and the model process say to each other.

use crate::prompt::Prompt;
use serde::{Deserialize, Serialize};

/// What may follow some tokens of an answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    /// The likeliest tokens, each with its bytes and its probability: after the answer so far, and then after each
    /// token of the draft. The end of the text counts as a line feed.
    pub tokens: Vec<Vec<(u32, Vec<u8>, f32)>>,
    pub draft: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Evaluates a prompt that later ones will begin with.
    Prepare { prompt: Prompt, is_tuned: bool },
    /// One step of an answer that the caller steers. Only this and `Prepare` can use the adapter.
    Next { prompt: Prompt, is_tuned: bool, written: Vec<u32>, draft: String },
    /// The log-probability of each answer, followed by the end of the turn.
    Score { prompt: Prompt, answers: Vec<String> },
    /// The likeliest text, up to `stop` or `max_tokens`.
    Write { prompt: Prompt, stop: String, max_tokens: usize },
    /// What runs the model. It is answered even when the model did not load.
    Describe,
    /// Times a prompt of so many tokens, and then writing so many.
    Time { prompt: usize, written: usize },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Backend {
    /// The GPU and its share of the layers, if one is in use.
    pub gpu: Option<String>,
    /// The vector instructions and threading of the CPU kernels, such as `AVX2`.
    pub cpu_features: Vec<String>,
    pub threads: usize,
}

/// In tokens a second.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Speed {
    pub prompt: f64,
    pub writing: f64,
}

/// The most answers in one `Score`.
pub const MAX_ANSWERS: usize = 15;
