//! The forward pass, in two halves: the frozen lower layers, and the upper ones that have the adapter.

use crate::batch::Batch;
use crate::gradients::{cross_entropy, frozen_product, masked_softmax, rms_norm, rotate};
use crate::lora::Lora;
use crate::weights::{Layer, Shape, Weights};
use anyhow::Result;
use candle_core::Tensor;

pub struct Lower {
    shape: Shape,
    embeddings: Tensor,
    layers: Vec<Layer>,
}

pub struct Upper {
    pub shape: Shape,
    pub layers: Vec<Layer>,
    norm: Tensor,
    pub head: Tensor,
}

impl Lower {
    pub fn load(weights: &mut Weights, split: usize) -> Result<Lower> {
        let (embeddings, layers) = (weights.tensor("token_embd.weight")?, weights.layers(0..split)?);
        Ok(Lower { shape: weights.shape.clone(), embeddings, layers })
    }

    pub fn states(&self, batch: &Batch) -> Result<Tensor> {
        let embedded = self.embeddings.index_select(&Tensor::new(&batch.tokens[..], self.embeddings.device())?, 0)?;
        forward(&self.shape, &self.layers, &Lora::default(), batch, embedded)
    }
}

impl Upper {
    pub fn load(weights: &mut Weights, split: usize) -> Result<Upper> {
        let (layers, norm) = (weights.layers(split..weights.shape.layers)?, weights.tensor("output_norm.weight")?);
        Ok(Upper { shape: weights.shape.clone(), layers, norm, head: weights.head()? })
    }

    /// What the head is given, for each token of an answer. `states` come from the lower layers.
    pub fn outputs(&self, lora: &Lora, batch: &Batch, states: Tensor) -> Result<Tensor> {
        let states = forward(&self.shape, &self.layers, lora, batch, states)?;
        let chosen = states.index_select(&Tensor::new(&batch.predictors[..], states.device())?, 0)?;
        Ok(rms_norm(&chosen, &self.norm, self.shape.epsilon)?)
    }

    /// Summed over the tokens of the answers.
    pub fn loss(&self, lora: &Lora, batch: &Batch, states: Tensor) -> Result<Tensor> {
        let targets = Tensor::new(&batch.targets[..], states.device())?;
        Ok(cross_entropy(&self.outputs(lora, batch, states)?, &self.head, &targets)?)
    }
}

fn forward(shape: &Shape, layers: &[Layer], lora: &Lora, batch: &Batch, mut states: Tensor) -> Result<Tensor> {
    let (count, width, device) = (batch.tokens.len(), 2 * shape.frequencies.len(), states.device().clone());
    let angles = batch.positions.iter().flat_map(|&at| shape.frequencies.iter().map(move |it| it * at as f32));
    let angles = Tensor::from_iter(angles, &device)?.reshape((count, ()))?;
    let turns = (angles.cos()?, angles.sin()?);
    // The heads that share their keys are stacked, so that the keys need no copies.
    let mask = Tensor::from_vec(batch.mask(), (count, count), &device)?.repeat((shape.heads / shape.key_heads, 1))?;
    let by_head = |flat: Tensor| flat.reshape((1, count, (), width))?.transpose(1, 2)?.contiguous();
    let grouped = |heads: Tensor| heads.reshape((shape.key_heads, (), width));
    let rotated = |flat: Tensor| grouped(rotate(&by_head(flat)?, &turns, shape.family == "llama")?);

    for layer in layers {
        let product = |at: usize, input: &Tensor| {
            let (weight, bias) = &layer.matrices[at];
            let frozen = frozen_product(input, weight)?;
            let frozen = bias.as_ref().map_or(Ok(frozen.clone()), |bias| frozen.broadcast_add(bias))?;
            anyhow::Ok(lora.change(layer.index, at, input)?.map_or(Ok(frozen.clone()), |change| frozen + change)?)
        };
        let normed = rms_norm(&states, &layer.norms[0], shape.epsilon)?;
        let queries = rotated((product(0, &normed)? / (width as f64).sqrt())?)?;
        let (keys, values) = (rotated(product(1, &normed)?)?, grouped(by_head(product(2, &normed)?)?)?);
        let attended = masked_softmax(&queries.matmul(&keys.t()?)?, &mask)?.matmul(&values)?;
        let attended = attended.reshape((shape.heads, count, width))?.transpose(0, 1)?.reshape((count, ()))?;
        states = (states + product(3, &attended)?)?;

        let normed = rms_norm(&states, &layer.norms[1], shape.epsilon)?;
        states = (states + product(6, &(product(4, &normed)?.silu()? * product(5, &normed)?)?)?)?;
    }
    Ok(states)
}
