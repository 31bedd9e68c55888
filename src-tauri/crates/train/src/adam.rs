//! Adam. candle's own keeps its moments to itself, and a checkpoint needs them.

use crate::lora::Lora;
use anyhow::{Result, ensure};
use candle_core::Tensor;
use std::collections::HashMap;

const DECAYS: [f64; 2] = [0.9, 0.99];
const LONGEST_GRADIENT: f64 = 1.0;

#[derive(Default)]
pub struct Adam {
    pub moments: HashMap<String, Tensor>,
}

impl Adam {
    /// `gradients` are in the order of the adapter's matrices, and `step` counts from 1.
    pub fn update(&mut self, lora: &Lora, gradients: &[Tensor], step: usize, rate: f64) -> Result<()> {
        let squares = gradients.iter().map(|gradient| gradient.sqr()?.sum_all()?.to_scalar::<f32>());
        let length = f64::from(squares.sum::<Result<f32, _>>()?).sqrt();
        ensure!(length.is_finite(), "Training has diverged. Start again with a lower --learning-rate.");
        for ((name, matrix), gradient) in lora.matrices.iter().zip(gradients) {
            let gradient = (gradient * (LONGEST_GRADIENT / length).min(1.0))?;
            let mut moment = |which: usize, news: Tensor| {
                let (name, decay) = (format!("{name}.moment_{which}"), DECAYS[which]);
                let old = self.moments.remove(&name).map_or_else(|| news.zeros_like(), Ok)?;
                let new = ((old * decay)? + (news * (1.0 - decay))?)?;
                self.moments.insert(name, new.clone());
                new / (1.0 - decay.powi(step as i32))
            };
            let (spread, mean) = (moment(1, gradient.sqr()?)?, moment(0, gradient)?);
            matrix.set(&(matrix.as_tensor() - ((mean / (spread.sqrt()? + 1e-8)?)? * rate)?)?)?;
        }
        Ok(())
    }
}
