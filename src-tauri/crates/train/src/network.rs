//! The forward pass, in two halves: the frozen lower layers, and the upper ones that have the adapter.

use crate::attention::Attention;
use crate::batch::Batch;
use crate::gradients::{cross_entropy, gated, rms_norm};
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
        let (embeddings, layers) = (weights.tensor("token_embd.weight")?, weights.layers(0..split, false)?);
        Ok(Lower { shape: weights.shape.clone(), embeddings, layers })
    }

    pub fn states(&self, batch: &Batch) -> Result<Tensor> {
        let embedded = self.embeddings.index_select(&Tensor::new(&batch.tokens[..], self.embeddings.device())?, 0)?;
        forward(&self.shape, &self.layers, &Lora::default(), batch, (embedded * self.shape.embedding_scale)?)
    }
}

impl Upper {
    pub fn load(weights: &mut Weights, split: usize) -> Result<Upper> {
        let (layers, norm) =
            (weights.layers(split..weights.shape.layers, true)?, weights.tensor("output_norm.weight")?);
        Ok(Upper { shape: weights.shape.clone(), layers, norm, head: weights.head()? })
    }

    /// What the head is given, for each token of an answer. `states` come from the lower layers.
    pub fn outputs(&self, lora: &Lora, batch: &Batch, states: Tensor) -> Result<Tensor> {
        let states = forward(&self.shape, &self.layers, lora, batch, states)?;
        let chosen = states.index_select(&Tensor::new(&batch.predictors[..], states.device())?, 0)?;
        Ok((rms_norm(&chosen, &self.norm, self.shape.epsilon)? / self.shape.logit_scale)?)
    }

    /// Summed over the tokens of the answers.
    pub fn loss(&self, lora: &Lora, batch: &Batch, states: Tensor) -> Result<Tensor> {
        let targets = Tensor::new(&batch.targets[..], states.device())?;
        Ok(cross_entropy(&self.outputs(lora, batch, states)?, &self.head, &targets)?)
    }
}

fn forward(shape: &Shape, layers: &[Layer], lora: &Lora, batch: &Batch, mut states: Tensor) -> Result<Tensor> {
    let attention = Attention::new(shape, batch);
    for layer in layers {
        let product = |at: usize, input: &Tensor| layer.matrices[at].product(input, lora.pair(layer.index, at));
        let added = |states: Tensor, change: Tensor| states + (change * f64::from(shape.residual_scale))?;
        let normed = rms_norm(&states, &layer.norms[0], shape.epsilon)?;
        let attended =
            attention.of(layer.index, [&product(0, &normed)?, &product(1, &normed)?, &product(2, &normed)?])?;
        states = added(states, product(3, &attended)?)?;

        let normed = rms_norm(&states, &layer.norms[1], shape.epsilon)?;
        states = added(states, product(6, &gated(&product(4, &normed)?, &product(5, &normed)?)?)?)?;
    }
    Ok(states)
}
