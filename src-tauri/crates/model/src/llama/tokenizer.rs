//! A model's vocabulary and chat format without its weights, so that training sees the very tokens that a belief will.

use super::chat::Chat;
use super::devices::LLAMA;
use crate::Prompt;
use anyhow::{Context, Result};
use llama_cpp_2::model::LlamaModel;
use llama_cpp_2::model::params::LlamaModelParams;
use llama_cpp_2::token::LlamaToken;
use std::path::Path;

pub struct Tokenizer(Chat);

impl Tokenizer {
    pub fn of(model: &Path) -> Result<Tokenizer> {
        let loaded = LlamaModel::load_from_file(&LLAMA, model, &LlamaModelParams::default().with_vocab_only(true));
        let loaded =
            loaded.ok().with_context(|| format!("Hunch cannot read the vocabulary of {}.", model.display()))?;
        Ok(Tokenizer(Chat::of(Box::leak(Box::new(loaded)))))
    }

    pub fn prompt(&self, prompt: &Prompt) -> Vec<u32> {
        numbers(self.0.prompt(prompt).0)
    }

    /// As the rest of the line that a plain prompt ends in.
    pub fn answer(&self, text: &str) -> Vec<u32> {
        numbers(self.0.plain(&format!(" {text}\n")))
    }
}

fn numbers(tokens: Vec<LlamaToken>) -> Vec<u32> {
    tokens.into_iter().map(|token| token.0 as u32).collect()
}
