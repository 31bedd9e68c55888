//! The adapter: a pair of thin matrices beside each frozen one of the upper layers.

use crate::matrix::SCALE;
use crate::weights::{Layer, MATRICES};
use anyhow::{Result, ensure};
use candle_core::quantized::gguf_file::{self, Value};
use candle_core::quantized::{GgmlDType, QTensor};
use candle_core::{DType, Device, Tensor, Var};
use hunch_model::Base;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Lora {
    rank: usize,
    /// By the names that llama.cpp expects.
    pub matrices: BTreeMap<String, Var>,
}

fn names(layer: usize, matrix: usize) -> [String; 2] {
    ["a", "b"].map(|half| format!("blk.{layer}.{}.weight.lora_{half}", MATRICES[matrix]))
}

/// The settings that an adapter was trained with.
pub fn rank_and_layers(adapter: &[u8]) -> Result<(usize, usize)> {
    let tensors = gguf_file::Content::read(&mut std::io::Cursor::new(adapter))?.tensor_infos;
    let rank = tensors.values().flat_map(|tensor| tensor.shape.dims()).min().copied().unwrap_or(1);
    Ok((rank, tensors.len() / (2 * MATRICES.len())))
}

impl Lora {
    /// The second of each pair starts at zero, so that training starts from the base model.
    pub fn new(layers: &[Layer], rank: usize, seed: u64) -> Result<Lora> {
        let (mut random, mut matrices) = (fastrand::Rng::with_seed(seed), BTreeMap::new());
        for layer in layers {
            for (at, weight) in layer.matrices.iter().enumerate() {
                let ((outputs, inputs), [a, b]) = (weight.dims, names(layer.index, at));
                let values = (0..rank * inputs).map(|_| (2.0 * random.f32() - 1.0) / (inputs as f32).sqrt());
                matrices.insert(a, Var::from_vec(values.collect(), (rank, inputs), &weight.device)?);
                matrices.insert(b, Var::zeros((outputs, rank), DType::F32, &weight.device)?);
            }
        }
        Ok(Lora { rank, matrices })
    }

    /// Starts from a trained adapter of the same rank and layers.
    pub fn start_from(&self, adapter: &[u8]) -> Result<()> {
        let mut bytes = std::io::Cursor::new(adapter);
        let content = gguf_file::Content::read(&mut bytes)?;
        let is_alike = |(name, matrix): (&String, &Var)| {
            content.tensor_infos.get(name).is_some_and(|it| it.shape == *matrix.shape())
        };
        let (rank, layers) = rank_and_layers(adapter)?;
        ensure!(
            self.matrices.len() == content.tensor_infos.len() && self.matrices.iter().all(is_alike),
            "The adapter to start from needs --rank {rank} and --layers {layers}. Use those, or leave out --from."
        );
        for (name, matrix) in &self.matrices {
            matrix.set(
                &content
                    .tensor(&mut bytes, name, &Device::Cpu)?
                    .dequantize(&Device::Cpu)?
                    .to_device(matrix.device())?,
            )?;
        }
        Ok(())
    }

    /// Its pair beside one frozen matrix, if it has one there.
    pub fn pair(&self, layer: usize, matrix: usize) -> Option<[&Tensor; 2]> {
        let [a, b] = names(layer, matrix).map(|name| self.matrices.get(&name));
        Some([a?.as_tensor(), b?.as_tensor()])
    }

    pub fn to_gguf(&self, family: &str, base: &Base) -> Result<Vec<u8>> {
        let text = |text: &str| Value::String(text.into());
        let own = [
            ("general.architecture", text(family)),
            ("general.type", text("adapter")),
            ("adapter.type", text("lora")),
            ("adapter.lora.alpha", Value::F32(SCALE as f32 * self.rank as f32)),
        ];
        let metadata: Vec<_> = own.into_iter().chain(base.metadata()).collect();
        let halve = |matrix: &Var| QTensor::quantize(&matrix.to_device(&Device::Cpu)?, GgmlDType::F16);
        let halved = self.matrices.values().map(halve).collect::<Result<Vec<_>, _>>()?;
        let tensors: Vec<_> = self.matrices.keys().map(String::as_str).zip(&halved).collect();
        let mut bytes = std::io::Cursor::new(Vec::new());
        gguf_file::write(&mut bytes, &metadata.iter().map(|(key, value)| (*key, value)).collect::<Vec<_>>(), &tensors)?;
        Ok(bytes.into_inner())
    }
}
