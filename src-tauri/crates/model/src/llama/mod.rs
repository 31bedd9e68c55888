//! One loaded model: scoring answers and writing text, reusing whatever it has already evaluated.

mod chat;
mod saved;

use crate::protocol::{MAX_ANSWERS, Prompt};
use crate::trie;
use anyhow::{Context, Result, bail, ensure};
use chat::Chat;
use llama_cpp_2::context::LlamaContext;
use llama_cpp_2::context::params::LlamaContextParams;
use llama_cpp_2::llama_backend::LlamaBackend;
use llama_cpp_2::llama_batch::LlamaBatch;
use llama_cpp_2::model::LlamaModel;
use llama_cpp_2::model::params::LlamaModelParams;
use llama_cpp_2::token::LlamaToken;
use llama_cpp_sys_2 as sys;
use saved::SavedPrompts;
use std::path::Path;

const CONTEXT_TOKENS: usize = 1792;
const BATCH_TOKENS: usize = 512;

pub struct Llama {
    model: &'static LlamaModel,
    context: LlamaContext<'static>,
    chat: Chat,
    saved: SavedPrompts,
    /// The tokens held in sequence 0.
    evaluated: Vec<LlamaToken>,
}

impl Llama {
    /// Loads the model for the life of the process.
    pub fn load(path: &Path, saved_prompts: &Path) -> Result<Llama> {
        silence();
        let backend = Box::leak(Box::new(LlamaBackend::init()?));
        // The weights are repacked for this CPU as they load. A mapped file would stay resident beside them.
        let params = LlamaModelParams::default().with_use_mmap(false);
        let model = LlamaModel::load_from_file(backend, path, &params).ok().with_context(|| {
            format!("The model {} cannot be loaded. It is damaged, too large for this computer, or of a kind that Hunch does not know. Choose another under Models.", path.display())
        })?;
        let model = Box::leak(Box::new(model));
        let threads = std::thread::available_parallelism().map_or(2, |cores| cores.get().min(8)) as i32;
        let params = LlamaContextParams::default()
            .with_n_ctx(std::num::NonZeroU32::new(CONTEXT_TOKENS as u32))
            .with_n_batch(BATCH_TOKENS as u32)
            .with_n_ubatch(128)
            .with_n_seq_max(MAX_ANSWERS as u32 + 1)
            .with_kv_unified(true)
            .with_n_threads(threads)
            .with_n_threads_batch(threads);
        let context = model.new_context(backend, params).context("There is not enough free memory for this model")?;
        let saved = SavedPrompts::new(saved_prompts, path);
        Ok(Llama { model, context, chat: Chat::of(model), saved, evaluated: Vec::new() })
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
        self.evaluate(&tokens[..tokens.len() - 1])?;
        let vocabulary = self.model.vocab();
        let mut text = Vec::new();
        for _ in 0..max_tokens {
            let mut batch = LlamaBatch::new(1, 1);
            batch.add(tokens[tokens.len() - 1], tokens.len() as i32 - 1, &[0], true)?;
            self.context.decode(&mut batch)?;
            self.evaluated.clone_from(&tokens);
            let logits = self.context.get_logits_ith(0).iter().enumerate();
            let likeliest = logits.max_by(|a, b| a.1.total_cmp(b.1)).map_or(0, |(token, _)| token);
            let token = LlamaToken(likeliest as i32);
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

/// Keeps llama.cpp's log off the terminal.
pub fn silence() {
    unsafe extern "C" fn ignore(_: sys::ggml_log_level, _: *const std::ffi::c_char, _: *mut std::ffi::c_void) {}
    // SAFETY: the callback touches nothing.
    unsafe { sys::llama_log_set(Some(ignore), std::ptr::null_mut()) }
}

/// The vector instructions and threading that llama.cpp was built to use, such as `AVX2`.
pub fn cpu_features() -> Vec<String> {
    // SAFETY: llama.cpp returns a static, terminated string.
    let report = unsafe { std::ffi::CStr::from_ptr(sys::llama_print_system_info()) }.to_string_lossy();
    let enabled = report.split(['|', ':']).filter_map(|feature| feature.trim().strip_suffix(" = 1"));
    enabled.map(String::from).collect()
}
