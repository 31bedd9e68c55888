//! A model with random weights and a token for each byte, which llama.cpp loads like any other.

use candle_core::quantized::gguf_file::{self, Value};
use candle_core::quantized::{GgmlDType, QTensor};
use candle_core::{Device, Tensor};
use std::path::{Path, PathBuf};

const WIDTH: usize = 32;
const LAYERS: usize = 4;

pub fn random(shape: &[usize], size: f32, random: &mut fastrand::Rng) -> Tensor {
    let values = (0..shape.iter().product()).map(|_| size * (2.0 * random.f32() - 1.0)).collect();
    Tensor::from_vec(values, shape, &Device::Cpu).unwrap()
}

pub fn model(folder: &Path, family: &str, seed: u64) -> PathBuf {
    let is_printable = |byte: &u32| matches!(byte, 33..=126 | 161..=172 | 174..=255);
    let letters = (0..256).filter(is_printable).chain(256..324).map(|code| char::from_u32(code).unwrap().to_string());
    let tokens: Vec<_> = letters.chain(["ab".into(), "<|im_end|>".into()]).collect();
    let kinds = (1..=tokens.len()).map(|nth| Value::I32(if nth == tokens.len() { 3 } else { 1 })).collect();
    let (text, count) = (|text: &str| Value::String(text.into()), |count: usize| Value::U32(count as u32));
    let own = [
        ("block_count", count(LAYERS)),
        ("context_length", count(2048)),
        ("embedding_length", count(WIDTH)),
        ("feed_forward_length", count(2 * WIDTH)),
        ("attention.head_count", count(4)),
        ("attention.head_count_kv", count(2)),
        ("attention.layer_norm_rms_epsilon", Value::F32(1e-5)),
        ("rope.freq_base", Value::F32(1000.0)),
    ];
    let general = [
        ("general.architecture", text(family)),
        ("tokenizer.ggml.model", text("gpt2")),
        ("tokenizer.ggml.pre", text("smollm")),
        ("tokenizer.ggml.tokens", Value::Array(tokens.iter().map(|token| text(token)).collect())),
        ("tokenizer.ggml.token_type", Value::Array(kinds)),
        ("tokenizer.ggml.merges", Value::Array(vec![text("a b")])),
        ("tokenizer.ggml.eos_token_id", count(tokens.len() - 1)),
        ("tokenizer.ggml.add_bos_token", Value::Bool(false)),
        ("tokenizer.chat_template", text("chatml")),
    ];
    let scales = [("logit_scale", 1.5), ("embedding_scale", 2.0), ("residual_scale", 0.7), ("attention.scale", 0.2)];
    let scales = scales.into_iter().filter(|_| family == "granite").map(|(key, scale)| (key, Value::F32(scale)));
    let own: Vec<_> = own.into_iter().chain(scales).map(|(key, value)| (format!("{family}.{key}"), value)).collect();
    let metadata: Vec<_> =
        own.iter().map(|(key, it)| (key.as_str(), it)).chain(general.iter().map(|(key, it)| (*key, it))).collect();

    let mut shapes =
        vec![("token_embd.weight".to_owned(), vec![tokens.len(), WIDTH]), ("output_norm.weight".into(), vec![WIDTH])];
    for layer in 0..LAYERS {
        let rows = [WIDTH, WIDTH / 2, WIDTH / 2, WIDTH, 2 * WIDTH, 2 * WIDTH, WIDTH];
        for (at, (name, rows)) in crate::weights::MATRICES.iter().zip(rows).enumerate() {
            shapes.push((format!("blk.{layer}.{name}.weight"), vec![rows, if at == 6 { 2 * WIDTH } else { WIDTH }]));
            shapes.extend((family == "qwen2" && at < 3).then(|| (format!("blk.{layer}.{name}.bias"), vec![rows])));
        }
        shapes.extend(["attn_norm", "ffn_norm"].map(|name| (format!("blk.{layer}.{name}.weight"), vec![WIDTH])));
    }
    let mut generator = fastrand::Rng::with_seed(seed);
    let fill = |(name, shape): &(String, Vec<usize>)| {
        let tensor = (random(shape, 0.3, &mut generator) + f64::from(name.contains("norm"))).unwrap();
        QTensor::quantize(&tensor, GgmlDType::F32).unwrap()
    };
    let filled: Vec<_> = shapes.iter().map(fill).collect();
    let tensors: Vec<_> = shapes.iter().map(|(name, _)| name.as_str()).zip(&filled).collect();
    let path = folder.join(format!("{family}-{seed}.gguf"));
    gguf_file::write(&mut std::fs::File::create(&path).unwrap(), &metadata, &tensors).unwrap();
    path
}
