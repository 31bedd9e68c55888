//! Converts a Llama-family model from safetensors to a quantised GGUF file.

use crate::catalogue::Conversion;
use anyhow::{Context, Result};
use candle_core::quantized::gguf_file::{self, Value};
use candle_core::quantized::{GgmlDType, QTensor};
use candle_core::safetensors::MmapedSafetensors;
use candle_core::{DType, Device, Tensor};
use hunch_system::{Job, disk};
use serde::Deserialize;
use std::collections::HashMap;
use std::io::{BufWriter, Write};
use std::path::Path;

#[derive(Deserialize)]
struct Config {
    hidden_size: u32,
    intermediate_size: u32,
    max_position_embeddings: u32,
    num_attention_heads: u32,
    num_hidden_layers: u32,
    num_key_value_heads: u32,
    rms_norm_eps: f32,
    rope_theta: f32,
    vocab_size: u32,
    bos_token_id: u32,
    eos_token_id: u32,
}

#[derive(Deserialize)]
struct Tokenizer {
    model: Pieces,
    added_tokens: Vec<AddedToken>,
}

#[derive(Deserialize)]
struct Pieces {
    vocab: HashMap<String, usize>,
    merges: Vec<String>,
}

#[derive(Deserialize)]
struct AddedToken {
    id: usize,
}

#[derive(Deserialize)]
struct TokenizerConfig {
    chat_template: String,
}

const LAYER_TENSORS: [(&str, &str); 9] = [
    ("input_layernorm", "attn_norm"),
    ("self_attn.q_proj", "attn_q"),
    ("self_attn.k_proj", "attn_k"),
    ("self_attn.v_proj", "attn_v"),
    ("self_attn.o_proj", "attn_output"),
    ("post_attention_layernorm", "ffn_norm"),
    ("mlp.gate_proj", "ffn_gate"),
    ("mlp.up_proj", "ffn_up"),
    ("mlp.down_proj", "ffn_down"),
];

pub fn to_gguf(source: &Path, conversion: &Conversion, target: &Path, job: &Job) -> Result<()> {
    let config: Config = read(source, "config.json")?;
    let metadata = metadata(source, &config, conversion)?;
    // SAFETY: the download lock keeps other copies of Hunch from changing the mapped file.
    let weights = unsafe { MmapedSafetensors::new(source.join("model.safetensors"))? };

    let mut names = vec![
        ("model.embed_tokens.weight".to_owned(), "token_embd.weight".to_owned()),
        ("model.norm.weight".to_owned(), "output_norm.weight".to_owned()),
    ];
    for layer in 0..config.num_hidden_layers {
        names.extend(
            LAYER_TENSORS
                .map(|(from, to)| (format!("model.layers.{layer}.{from}.weight"), format!("blk.{layer}.{to}.weight"))),
        );
    }
    let mut tensors = Vec::new();
    for (done, (from, to)) in names.iter().enumerate() {
        job.check()?;
        job.advance("Preparing the model", done as u64, names.len() as u64);
        let mut tensor = weights.load(from, &Device::Cpu)?.to_dtype(DType::F32)?;
        if to.contains("attn_q") {
            tensor = interleave_heads(&tensor, config.num_attention_heads as usize)?;
        } else if to.contains("attn_k") {
            tensor = interleave_heads(&tensor, config.num_key_value_heads as usize)?;
        }
        // Q4_0 has llama.cpp's fastest CPU kernels. The embeddings double as the output layer, and need more bits.
        let format = match tensor.rank() {
            1 => GgmlDType::F32,
            _ if conversion.eight_bits || to.starts_with("token_embd") => GgmlDType::Q8_0,
            _ => GgmlDType::Q4_0,
        };
        tensors.push((to.as_str(), QTensor::quantize(&tensor, format)?));
    }

    let metadata: Vec<_> = metadata.iter().map(|(key, value)| (*key, value)).collect();
    let tensors: Vec<_> = tensors.iter().map(|(name, tensor)| (*name, tensor)).collect();
    disk::write_with(target, |file| {
        let mut out = BufWriter::new(file);
        gguf_file::write(&mut out, &metadata, &tensors).map_err(io_error)?;
        out.flush()
    })
}

/// llama.cpp rotates neighbouring pairs within a head, where the original rotates its two halves.
fn interleave_heads(weight: &Tensor, heads: usize) -> candle_core::Result<Tensor> {
    let (rows, columns) = weight.dims2()?;
    weight.reshape((heads, 2, rows / heads / 2, columns))?.transpose(1, 2)?.reshape((rows, columns))
}

fn io_error(error: candle_core::Error) -> std::io::Error {
    match error {
        candle_core::Error::Io(error) => error,
        other => std::io::Error::other(other),
    }
}

fn read<T: serde::de::DeserializeOwned>(folder: &Path, name: &str) -> Result<T> {
    serde_json::from_slice(&std::fs::read(folder.join(name))?).with_context(|| format!("Hunch cannot read {name}"))
}

fn metadata(source: &Path, config: &Config, conversion: &Conversion) -> Result<Vec<(&'static str, Value)>> {
    const NORMAL: i32 = 1;
    const CONTROL: i32 = 3;
    let tokenizer: Tokenizer = read(source, "tokenizer.json")?;
    let chat: TokenizerConfig = read(source, "tokenizer_config.json")?;
    let mut pieces: Vec<_> = tokenizer.model.vocab.into_iter().collect();
    pieces.sort_by_key(|(_, id)| *id);
    let is_added = |id: usize| tokenizer.added_tokens.iter().any(|token| token.id == id);
    let kinds = pieces.iter().map(|(_, id)| Value::I32(if is_added(*id) { CONTROL } else { NORMAL })).collect();
    let text = |text: &str| Value::String(text.into());
    Ok(vec![
        ("general.architecture", text("llama")),
        ("llama.block_count", Value::U32(config.num_hidden_layers)),
        ("llama.context_length", Value::U32(config.max_position_embeddings)),
        ("llama.embedding_length", Value::U32(config.hidden_size)),
        ("llama.feed_forward_length", Value::U32(config.intermediate_size)),
        ("llama.attention.head_count", Value::U32(config.num_attention_heads)),
        ("llama.attention.head_count_kv", Value::U32(config.num_key_value_heads)),
        ("llama.attention.layer_norm_rms_epsilon", Value::F32(config.rms_norm_eps)),
        ("llama.rope.freq_base", Value::F32(config.rope_theta)),
        ("llama.rope.dimension_count", Value::U32(config.hidden_size / config.num_attention_heads)),
        ("llama.vocab_size", Value::U32(config.vocab_size)),
        ("tokenizer.ggml.model", text("gpt2")),
        ("tokenizer.ggml.pre", text(&conversion.pre_tokenizer)),
        ("tokenizer.ggml.tokens", Value::Array(pieces.iter().map(|(piece, _)| text(piece)).collect())),
        ("tokenizer.ggml.token_type", Value::Array(kinds)),
        ("tokenizer.ggml.merges", Value::Array(tokenizer.model.merges.into_iter().map(Value::String).collect())),
        ("tokenizer.ggml.bos_token_id", Value::U32(config.bos_token_id)),
        ("tokenizer.ggml.eos_token_id", Value::U32(config.eos_token_id)),
        ("tokenizer.ggml.add_bos_token", Value::Bool(false)),
        ("tokenizer.chat_template", text(&chat.chat_template)),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_halves_of_each_head_become_pairs() {
        let rows = Tensor::arange(0f32, 8., &Device::Cpu).unwrap().reshape((8, 1)).unwrap();
        let permuted = interleave_heads(&rows, 2).unwrap().flatten_all().unwrap();
        assert_eq!(permuted.to_vec1::<f32>().unwrap(), [0., 2., 1., 3., 4., 6., 5., 7.]);
    }
}
