//! One loaded model: scoring answers and writing text, reusing whatever it has already evaluated.

mod chat;
pub mod devices;
mod saved;
mod tokenizer;

pub use tokenizer::Tokenizer;

use crate::prompt::Prompt;
use crate::protocol::{MAX_ANSWERS, Options, Speed};
use crate::{ModelFile, trie};
use anyhow::{Context, Result, bail, ensure};
use chat::Chat;
use llama_cpp_2::context::LlamaContext;
use llama_cpp_2::context::params::LlamaContextParams;
use llama_cpp_2::llama_batch::LlamaBatch;
use llama_cpp_2::model::params::LlamaModelParams;
use llama_cpp_2::model::{LlamaLoraAdapter, LlamaModel};
use llama_cpp_2::token::LlamaToken;
use saved::SavedPrompts;
use std::path::Path;
use std::time::Instant;

const CONTEXT_TOKENS: usize = 1792;
const BATCH_TOKENS: usize = 512;
const MOST_DRAFT_TOKENS: usize = 12;
/// How many tokens are offered at each step of a steered answer, if so many have any chance.
const OPTIONS: usize = 40;
const LEAST_LOG_CHANCE: f32 = -14.0;

pub struct Llama {
    model: &'static LlamaModel,
    context: LlamaContext<'static>,
    chat: Chat,
    saved: SavedPrompts,
    /// The GPU that it runs on.
    pub gpu: Option<String>,
    adapter: Option<LlamaLoraAdapter>,
    /// Whether the adapter is switched on.
    is_tuned: bool,
    /// The tokens held in sequence 0.
    evaluated: Vec<LlamaToken>,
}

impl Llama {
    /// Loads the model for the life of the process.
    pub fn load(file: &ModelFile, saved_prompts: &Path, use_gpu: bool) -> Result<Llama> {
        let (backend, path) = (&*devices::LLAMA, &file.path);
        ensure!(path.is_file(), "There is no model at {}.", path.display());
        // The weights are repacked for this CPU as they load. A mapped file would stay resident beside them.
        let params = LlamaModelParams::default().with_use_mmap(false);
        let layers = if use_gpu { crate::gguf::layers(path) } else { 0 };
        let (params, gpu) = devices::place(params, file.bytes(), layers, use_gpu)?;
        let model = LlamaModel::load_from_file(backend, path, &params).ok().with_context(|| {
            format!("The model {} cannot be loaded. It is damaged, too large for this computer, or of a kind that Hunch does not know. Choose another under Models.", path.display())
        })?;
        let model = Box::leak(Box::new(model));
        let mut fitted = |path: &Path| {
            let advice = || format!("The adapter {} does not fit this model. Train it again.", path.display());
            model.lora_adapter_init(path).ok().with_context(advice)
        };
        let adapter = file.adapter.as_deref().map(&mut fitted).transpose()?;
        let (model, threads) = (&*model, devices::threads() as i32);
        let params = LlamaContextParams::default()
            .with_n_ctx(std::num::NonZeroU32::new(CONTEXT_TOKENS as u32))
            .with_n_batch(BATCH_TOKENS as u32)
            .with_n_ubatch(128)
            .with_n_seq_max(MAX_ANSWERS as u32 + 1)
            .with_kv_unified(true)
            .with_n_threads(threads)
            .with_n_threads_batch(threads);
        let context = model.new_context(backend, params).context("There is not enough free memory for this model")?;
        let (saved, chat) = (SavedPrompts::new(saved_prompts, path), Chat::of(model));
        let mut llama = Llama { model, context, chat, saved, gpu, adapter, is_tuned: false, evaluated: Vec::new() };
        llama.switch_adapter(true)?;
        Ok(llama)
    }

    /// What was evaluated with the adapter is of no use without it, nor the other way round.
    pub fn switch_adapter(&mut self, is_on: bool) -> Result<()> {
        let Some(adapter) = self.adapter.as_mut().filter(|_| is_on != self.is_tuned) else { return Ok(()) };
        match is_on {
            true => self.context.lora_adapter_set(adapter, 1.0)?,
            false => self.context.lora_adapter_remove(adapter)?,
        }
        self.is_tuned = is_on;
        self.evaluate(&[])
    }

    /// The draft goes in the same batch, since a pass over the weights costs as much as several tokens.
    pub fn options(&mut self, prompt: &Prompt, written: &[u32], draft: &str) -> Result<Options> {
        let mut draft = self.chat.plain(draft);
        draft.truncate(MOST_DRAFT_TOKENS);
        let mut tokens = self.tokens(prompt, written.len() + draft.len())?;
        tokens.extend(written.iter().map(|&token| LlamaToken(token as i32)).chain(draft.iter().copied()));
        let first_row = self.decode_to(&tokens, draft.len() + 1)?;
        let vocabulary = self.model.vocab();
        let likeliest = |row: i32| {
            let logits = self.context.get_logits_ith(row);
            let (scale, mut order) =
                (log_softmax(logits, LlamaToken(0)) - logits[0], (0..logits.len()).collect::<Vec<_>>());
            order.retain(|&token| logits[token] + scale > LEAST_LOG_CHANCE);
            order.sort_by(|a, b| logits[*b].total_cmp(&logits[*a]));
            let described = order.into_iter().take(OPTIONS).map(|token| {
                let text = match LlamaToken(token as i32) {
                    end if vocabulary.is_eog(end) => b"\n".into(),
                    token => vocabulary.token_to_piece(token, false, None),
                };
                (token as u32, text, (logits[token] + scale).exp())
            });
            described.filter(|(_, text, _)| !text.is_empty()).collect()
        };
        let tokens = (first_row..).take(draft.len() + 1).map(likeliest).collect();
        Ok(Options { tokens, draft: draft.into_iter().map(|token| token.0 as u32).collect() })
    }

    pub fn prepare(&mut self, prompt: &Prompt) -> Result<()> {
        let tokens = self.tokens(prompt, 0)?;
        self.evaluate(&tokens)
    }

    /// Every answer is a sequence of its own, and all are evaluated in one batch with the end of the prompt.
    /// The probabilities are the model's own, before any grammar narrows them.
    pub fn score(&mut self, prompt: &Prompt, answers: &[String]) -> Result<Vec<f32>> {
        ensure!((1..=MAX_ANSWERS).contains(&answers.len()), "Hunch scores 1 to {MAX_ANSWERS} readings at once");
        let answers: Vec<_> = answers.iter().map(|answer| self.chat.answer(answer)).collect();
        let nodes = trie::build(&answers);
        ensure!(nodes.len() < BATCH_TOKENS, "This belief is too long for the model. Try it with fewer values.");
        let tokens = self.tokens(prompt, nodes.len())?;
        let room = BATCH_TOKENS - nodes.len();
        let known = self.common_start(&tokens).clamp(tokens.len().saturating_sub(room), tokens.len() - 1);
        self.evaluate(&tokens[..known])?;

        let sequences: Vec<i32> = (0..=answers.len() as i32).collect();
        for &sequence in &sequences[1..] {
            self.context.copy_kv_cache_seq(0, sequence, None, None)?;
        }
        let mut batch = LlamaBatch::new(BATCH_TOKENS, sequences.len() as i32);
        for (position, &token) in tokens.iter().enumerate().skip(known) {
            batch.add(token, position as i32, &sequences, position + 1 == tokens.len())?;
        }
        let end_of_prompt = batch.n_tokens() - 1;
        let mut rows = vec![end_of_prompt; nodes.len()];
        for (at, node) in nodes.iter().enumerate() {
            if nodes.iter().any(|child| child.parent == Some(at)) {
                let members: Vec<_> = node.answers.iter().map(|&answer| answer as i32 + 1).collect();
                rows[at] = batch.n_tokens();
                batch.add(node.token, (tokens.len() + node.depth) as i32, &members, true)?;
            }
        }
        self.context.decode(&mut batch)?;
        self.evaluated = tokens;

        let mut scores = vec![0.0; answers.len()];
        for node in &nodes {
            let logits = self.context.get_logits_ith(node.parent.map_or(end_of_prompt, |parent| rows[parent]));
            let chance = log_softmax(logits, node.token);
            node.answers.iter().for_each(|&answer| scores[answer] += chance);
        }
        for &sequence in &sequences[1..] {
            self.context.clear_kv_cache_seq(Some(sequence as u32), None, None)?;
        }
        Ok(scores)
    }

    pub fn write(&mut self, prompt: &Prompt, stop: &str, max_tokens: usize) -> Result<String> {
        let mut tokens = self.tokens(prompt, max_tokens)?;
        let vocabulary = self.model.vocab();
        let mut text = Vec::new();
        for _ in 0..max_tokens {
            let token = self.likeliest(&tokens)?;
            if vocabulary.is_eog(token) {
                break;
            }
            tokens.push(token);
            text.extend(vocabulary.token_to_piece(token, false, None));
            if let Some((before, _)) = String::from_utf8_lossy(&text).split_once(stop) {
                return Ok(before.into());
            }
        }
        Ok(String::from_utf8_lossy(&text).into())
    }

    /// Of the token that follows the prompt.
    pub fn logits(&mut self, prompt: &Prompt) -> Result<Vec<f32>> {
        let tokens = self.tokens(prompt, 0)?;
        self.logits_after(&tokens).map(Vec::from)
    }

    /// Each from an empty context, as llama.cpp's own benchmark does it.
    pub fn time(&mut self, prompt: usize, written: usize) -> Result<Speed> {
        ensure!((1..CONTEXT_TOKENS).contains(&prompt.max(written)), "The context holds {CONTEXT_TOKENS} tokens.");
        let mut tokens: Vec<_> =
            (0..prompt.max(1) as i32).map(|at| LlamaToken(at * 7 % self.model.n_vocab())).collect();
        self.evaluate(&[])?;
        let started = Instant::now();
        self.likeliest(&tokens)?;
        let prompt = prompt as f64 / started.elapsed().as_secs_f64();
        tokens.truncate(1);
        let started = Instant::now();
        for _ in 0..written {
            tokens.push(self.likeliest(&tokens)?);
        }
        Ok(Speed { prompt, writing: written as f64 / started.elapsed().as_secs_f64() })
    }

    fn likeliest(&mut self, tokens: &[LlamaToken]) -> Result<LlamaToken> {
        let logits = self.logits_after(tokens)?.iter().enumerate();
        Ok(LlamaToken(logits.max_by(|a, b| a.1.total_cmp(b.1)).map_or(0, |(token, _)| token as i32)))
    }

    fn logits_after(&mut self, tokens: &[LlamaToken]) -> Result<&[f32]> {
        let row = self.decode_to(tokens, 1)?;
        Ok(self.context.get_logits_ith(row))
    }

    /// Has logits made for the last `wanted` tokens, in one batch with those before them. Returns the first one's row.
    fn decode_to(&mut self, tokens: &[LlamaToken], wanted: usize) -> Result<i32> {
        let known = self.common_start(tokens).clamp(tokens.len().saturating_sub(BATCH_TOKENS), tokens.len() - wanted);
        self.evaluate(&tokens[..known])?;
        let mut batch = LlamaBatch::new(tokens.len() - known, 1);
        for (position, &token) in tokens.iter().enumerate().skip(known) {
            batch.add(token, position as i32, &[0], position + wanted >= tokens.len())?;
        }
        self.context.decode(&mut batch)?;
        self.evaluated = tokens.to_vec();
        Ok(batch.n_tokens() - wanted as i32)
    }

    /// The prompt's tokens. Its fixed part comes from the disk if it was saved, and is saved if not.
    fn tokens(&mut self, prompt: &Prompt, room: usize) -> Result<Vec<LlamaToken>> {
        let (tokens, fixed) = self.chat.prompt(prompt);
        if tokens.len() + room > CONTEXT_TOKENS {
            bail!("This is too much text for the model. Try a shorter belief, or a smaller file.");
        }
        let fixed = &tokens[..fixed];
        if prompt.keep && self.common_start(fixed) < fixed.len() {
            self.context.clear_kv_cache();
            self.evaluated.clear();
            if self.saved.load(&mut self.context, fixed) {
                self.evaluated = fixed.to_vec();
            } else {
                self.evaluate(fixed)?;
                self.saved.save(&self.context, fixed);
            }
        }
        Ok(tokens)
    }

    fn common_start(&self, tokens: &[LlamaToken]) -> usize {
        self.evaluated.iter().zip(tokens).take_while(|(old, new)| old == new).count()
    }

    /// Leaves exactly `tokens` in sequence 0.
    fn evaluate(&mut self, tokens: &[LlamaToken]) -> Result<()> {
        let known = self.common_start(tokens);
        self.context.clear_kv_cache_seq(None, Some(known as u32), None)?;
        self.evaluated.truncate(known);
        for chunk in tokens[known..].chunks(BATCH_TOKENS) {
            let mut batch = LlamaBatch::new(chunk.len(), 1);
            for (offset, &token) in chunk.iter().enumerate() {
                batch.add(token, (self.evaluated.len() + offset) as i32, &[0], false)?;
            }
            self.context.decode(&mut batch)?;
            self.evaluated.extend(chunk);
        }
        Ok(())
    }
}

fn log_softmax(logits: &[f32], token: LlamaToken) -> f32 {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    // Terms this far below the highest do not change the sum.
    let near = logits.iter().filter(|&&logit| logit > highest - 20.0);
    logits[token.0 as usize] - highest - near.map(|logit| (logit - highest).exp()).sum::<f32>().ln()
}
