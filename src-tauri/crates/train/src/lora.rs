//! The adapter: a pair of thin matrices beside each frozen one of the upper layers.

use crate::weights::{Layer, MATRICES};
use anyhow::Result;
use candle_core::quantized::gguf_file::{self, Value};
use candle_core::quantized::{GgmlDType, QTensor};
use candle_core::{Device, Tensor, Var};
use hunch_model::Base;
use std::collections::BTreeMap;

/// The adapter's `alpha` over its rank.
const SCALE: f64 = 2.0;

#[derive(Default)]
pub struct Lora {
    rank: usize,
    /// By the names that llama.cpp expects.
    pub matrices: BTreeMap<String, Var>,
}

fn names(layer: usize, matrix: usize) -> [String; 2] {
    ["a", "b"].map(|half| format!("blk.{layer}.{}.weight.lora_{half}", MATRICES[matrix]))
}

impl Lora {
    /// The second of each pair starts at zero, so that training starts from the base model.
    pub fn new(layers: &[Layer], rank: usize, seed: u64) -> Result<Lora> {
        let (mut random, mut matrices) = (fastrand::Rng::with_seed(seed), BTreeMap::new());
        for layer in layers {
            for (at, (weight, _)) in layer.matrices.iter().enumerate() {
                let ((outputs, inputs), [a, b]) = (weight.dims2()?, names(layer.index, at));
                let values = (0..rank * inputs).map(|_| (2.0 * random.f32() - 1.0) / (inputs as f32).sqrt());
                matrices.insert(a, Var::from_vec(values.collect(), (rank, inputs), weight.device())?);
                matrices.insert(b, Var::zeros((outputs, rank), weight.dtype(), weight.device())?);
            }
        }
        Ok(Lora { rank, matrices })
    }

    /// What it adds to one frozen product, if it has a pair there.
    pub fn change(&self, layer: usize, matrix: usize, input: &Tensor) -> Result<Option<Tensor>> {
        let [Some(a), Some(b)] = names(layer, matrix).map(|name| self.matrices.get(&name)) else { return Ok(None) };
        Ok(Some((input.matmul(&a.t()?)? * SCALE)?.matmul(&b.t()?)?))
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
