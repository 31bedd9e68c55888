//! A model's frozen weights, read from its GGUF file.

use crate::matrix::Matrix;
use anyhow::{Context, Result, ensure};
use candle_core::quantized::GgmlDType;
use candle_core::quantized::gguf_file::Content;
use candle_core::{Device, Tensor};
use hunch_system::disk;
use std::fs::File;
use std::io::BufReader;
use std::ops::Range;
use std::path::Path;

/// A layer's matrices by their GGUF names, in the order of [`Layer::matrices`].
pub const MATRICES: [&str; 7] = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"];

#[derive(Clone)]
pub struct Shape {
    pub family: String,
    pub layers: usize,
    pub heads: usize,
    pub key_heads: usize,
    pub epsilon: f32,
    /// For each pair in a head, in radians a position.
    pub frequencies: Vec<f32>,
    /// What the embeddings, each layer's change and the attention's scores are multiplied by.
    pub embedding_scale: f64,
    pub residual_scale: f32,
    pub attention_scale: f32,
    /// What the logits are divided by.
    pub logit_scale: f64,
}

pub struct Layer {
    pub index: usize,
    pub norms: [Tensor; 2],
    pub matrices: Vec<Matrix>,
}

pub struct Weights {
    pub shape: Shape,
    pub device: Device,
    content: Content,
    file: BufReader<File>,
}

impl Weights {
    pub fn open(path: &Path, device: &Device) -> Result<Weights> {
        let mut file = BufReader::new(File::open(path).map_err(|error| disk::explain("read", path, &error))?);
        let content = Content::read(&mut file).ok().with_context(|| {
            format!("Hunch cannot train {}: it cannot read that kind of GGUF file.", path.display())
        })?;
        let field = |key: &str| content.metadata.get(key).with_context(|| format!("The model has no {key}."));
        let family = field("general.architecture")?.to_string()?.clone();
        ensure!(
            ["llama", "qwen2", "granite", "smollm3"].contains(&family.as_str()),
            "Hunch trains models of the Llama, Qwen2, Granite and SmolLM3 families, and this one is of the {family} family."
        );
        let own = |key: &str| field(&format!("{family}.{key}"));
        let count = |key: &str| anyhow::Ok(own(key)?.to_u32()?.max(1) as usize);
        let (heads, base) = (count("attention.head_count")?, own("rope.freq_base").map_or(Ok(1e4), |it| it.to_f32())?);
        let pairs = count("attention.key_length").unwrap_or(count("embedding_length")? / heads) / 2;
        let scale = |key: &str| own(key).ok().and_then(|value| value.to_f32().ok());
        let shape = Shape {
            embedding_scale: scale("embedding_scale").map_or(1.0, f64::from),
            residual_scale: scale("residual_scale").unwrap_or(1.0),
            attention_scale: scale("attention.scale").unwrap_or((2.0 * pairs as f32).sqrt().recip()),
            logit_scale: scale("logit_scale").map_or(1.0, f64::from),
            layers: count("block_count")?,
            heads,
            key_heads: count("attention.head_count_kv").unwrap_or(heads),
            epsilon: own("attention.layer_norm_rms_epsilon")?.to_f32()?,
            frequencies: (0..pairs).map(|pair| base.powf(-(pair as f32) / pairs as f32)).collect(),
            family,
        };
        let mut weights = Weights { shape, device: device.clone(), content, file };
        if let Some(factors) = weights.optional("rope_freqs.weight")? {
            weights.shape.frequencies.iter_mut().zip(factors.to_vec1::<f32>()?).for_each(|(it, factor)| *it /= factor);
        }
        Ok(weights)
    }

    pub fn tensor(&mut self, name: &str) -> Result<Tensor> {
        Ok(self
            .content
            .tensor(&mut self.file, name, &Device::Cpu)?
            .dequantize(&Device::Cpu)?
            .to_device(&self.device)?)
    }

    fn optional(&mut self, name: &str) -> Result<Option<Tensor>> {
        self.content.tensor_infos.contains_key(name).then(|| self.tensor(name)).transpose()
    }

    /// A small model uses its embeddings again.
    pub fn head(&mut self) -> Result<Tensor> {
        self.optional("output.weight")?.map_or_else(|| self.tensor("token_embd.weight"), Ok)
    }

    /// `is_trained` says whether gradients will pass back through them.
    pub fn layers(&mut self, range: Range<usize>, is_trained: bool) -> Result<Vec<Layer>> {
        let layer = |index| {
            let name = |part: &str, ending: &str| format!("blk.{index}.{part}.{ending}");
            let norms = [self.tensor(&name("attn_norm", "weight"))?, self.tensor(&name("ffn_norm", "weight"))?];
            let matrix = |part| {
                let format = self.content.tensor_infos.get(&name(part, "weight")).map(|info| info.ggml_dtype);
                let (weight, bias) = (self.tensor(&name(part, "weight"))?, self.optional(&name(part, "bias"))?);
                Ok(Matrix::new(weight, bias, format == Some(GgmlDType::Q4_0), is_trained)?)
            };
            Ok(Layer { index, norms, matrices: MATRICES.into_iter().map(matrix).collect::<Result<_>>()? })
        };
        range.map(layer).collect()
    }
}
