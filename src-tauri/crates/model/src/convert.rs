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
    /// Also its name in llama.cpp.
    model_type: String,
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
    logits_scaling: Option<f32>,
    embedding_multiplier: Option<f32>,
    residual_multiplier: Option<f32>,
    attention_multiplier: Option<f32>,
}

#[derive(Deserialize)]
struct Tokenizer {
    model: Pieces,
    added_tokens: Vec<AddedToken>,
}

#[derive(Deserialize)]
struct Pieces {
    vocab: HashMap<String, usize>,
    merges: Vec<Merge>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Merge {
    Joined(String),
    Pair([String; 2]),
}

#[derive(Deserialize)]
struct AddedToken {
    id: usize,
    content: String,
}

#[derive(Deserialize)]
struct TokenizerConfig {
    /// Absent where it has a file of its own.
    chat_template: Option<String>,
}

/// What goes at the end of the instructions, and at the start of an answer.
pub const CHAT_KEYS: [&str; 2] = ["hunch.chat.system_end", "hunch.chat.answer_start"];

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
    let files = std::fs::read_dir(source)?.flatten().map(|file| file.path());
    let shards: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "safetensors")).collect();
    // SAFETY: the download lock keeps other copies of Hunch from changing the mapped files.
    let weights = unsafe { MmapedSafetensors::multi(&shards)? };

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

    let metadata: Vec<_> = metadata.iter().map(|(key, value)| (key.as_str(), value)).collect();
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

fn metadata(source: &Path, config: &Config, conversion: &Conversion) -> Result<Vec<(String, Value)>> {
    const NORMAL: i32 = 1;
    const CONTROL: i32 = 3;
    let Tokenizer { model: Pieces { mut vocab, merges }, added_tokens } = read(source, "tokenizer.json")?;
    let template = match read::<TokenizerConfig>(source, "tokenizer_config.json")?.chat_template {
        Some(template) => template,
        None => std::fs::read_to_string(source.join("chat_template.jinja"))?,
    };
    vocab.extend(added_tokens.iter().map(|token| (token.content.clone(), token.id)));
    let mut pieces: Vec<_> = vocab.into_iter().collect();
    pieces.sort_by_key(|(_, id)| *id);
    let is_added = |id: usize| added_tokens.iter().any(|token| token.id == id);
    let kinds = pieces.iter().map(|(_, id)| Value::I32(if is_added(*id) { CONTROL } else { NORMAL })).collect();
    let text = |text: &str| Value::String(text.into());
    let merges = merges.into_iter().map(|merge| match merge {
        Merge::Joined(joined) => Value::String(joined),
        Merge::Pair(pair) => Value::String(pair.join(" ")),
    });
    let scales = [
        ("logit_scale", config.logits_scaling),
        ("embedding_scale", config.embedding_multiplier),
        ("residual_scale", config.residual_multiplier),
        ("attention.scale", config.attention_multiplier),
    ];
    let shape = [
        ("block_count", Value::U32(config.num_hidden_layers)),
        ("context_length", Value::U32(config.max_position_embeddings)),
        ("embedding_length", Value::U32(config.hidden_size)),
        ("feed_forward_length", Value::U32(config.intermediate_size)),
        ("attention.head_count", Value::U32(config.num_attention_heads)),
        ("attention.head_count_kv", Value::U32(config.num_key_value_heads)),
        ("attention.layer_norm_rms_epsilon", Value::F32(config.rms_norm_eps)),
        ("rope.freq_base", Value::F32(config.rope_theta)),
        ("rope.dimension_count", Value::U32(config.hidden_size / config.num_attention_heads)),
        ("vocab_size", Value::U32(config.vocab_size)),
    ];
    let own = shape.into_iter().chain(scales.into_iter().filter_map(|(key, scale)| Some((key, Value::F32(scale?)))));
    let general = [
        ("general.architecture", text(&config.model_type)),
        ("tokenizer.ggml.model", text("gpt2")),
        ("tokenizer.ggml.pre", text(&conversion.pre_tokenizer)),
        ("tokenizer.ggml.tokens", Value::Array(pieces.iter().map(|(piece, _)| text(piece)).collect())),
        ("tokenizer.ggml.token_type", Value::Array(kinds)),
        ("tokenizer.ggml.merges", Value::Array(merges.collect())),
        ("tokenizer.ggml.bos_token_id", Value::U32(config.bos_token_id)),
        ("tokenizer.ggml.eos_token_id", Value::U32(config.eos_token_id)),
        ("tokenizer.ggml.add_bos_token", Value::Bool(false)),
        ("tokenizer.chat_template", text(&template)),
    ];
    let chat = CHAT_KEYS.into_iter().zip(conversion.without_thinking.iter().flatten().map(|it| text(it)));
    let general = general.into_iter().chain(chat).map(|(key, value)| (key.to_owned(), value));
    Ok(general.chain(own.map(|(key, value)| (format!("{}.{key}", config.model_type), value))).collect())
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
