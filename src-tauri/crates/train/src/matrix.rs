//! A frozen matrix, and its product with an adapter's pair beside it.

use crate::gradients::{join, lend, like};
use crate::packed::Packed;
use candle_core::{DType, Device, Result, Tensor};
use std::sync::Arc;

/// The adapter's `alpha` over its rank.
pub const SCALE: f64 = 2.0;

/// A matrix as it is multiplied in one direction.
#[derive(Clone)]
enum Direction {
    Floats(Tensor),
    Packed(Arc<Packed>),
}

pub struct Matrix {
    forward: Direction,
    /// Packed, it is rounded again along its other side, which moves a gradient by about one part in twenty.
    backward: Option<Direction>,
    bias: Option<Tensor>,
    /// Outputs, and inputs.
    pub dims: (usize, usize),
    pub device: Device,
}

impl Direction {
    fn add_product(&self, input: &Tensor, sums: Tensor) -> Result<Tensor> {
        match self {
            Direction::Floats(weight) => input.matmul(weight)? + sums,
            Direction::Packed(packed) => {
                let mut numbers = lend(&sums, <[f32]>::to_vec)?;
                lend(input, |input| packed.add_product(input, &mut numbers))?;
                like(&sums, numbers)
            }
        }
    }
}

impl Matrix {
    pub fn new(weight: Tensor, bias: Option<Tensor>, is_four_bits: bool, is_trained: bool) -> Result<Matrix> {
        let (dims @ (outputs, inputs), device) = (weight.dims2()?, weight.device().clone());
        let (forward, backward) = match is_four_bits && device.is_cpu() && Packed::can_hold(outputs, inputs) {
            true => lend(&weight, |it| {
                let forward = Packed::new(outputs, inputs, |output, input| it[output * inputs + input]);
                let backward =
                    is_trained.then(|| Packed::new(inputs, outputs, |input, output| it[output * inputs + input]));
                (Direction::Packed(forward.into()), backward.map(|packed| Direction::Packed(packed.into())))
            })?,
            false => (Direction::Floats(weight.t()?), Some(Direction::Floats(weight))),
        };
        Ok(Matrix { forward, backward, bias, dims, device })
    }

    pub fn product(&self, input: &Tensor, pair: Option<[&Tensor; 2]>) -> Result<Tensor> {
        let plain = input.detach();
        let with = |change: Tensor| {
            let change = self.bias.as_ref().map_or(Ok(change.clone()), |bias| change.broadcast_add(bias))?;
            self.forward.add_product(&plain, change)
        };
        let Some(([a, b], backward)) = pair.zip(self.backward.clone()) else {
            return with(Tensor::zeros((input.dim(0)?, self.dims.0), DType::F32, &self.device)?);
        };
        let (plain_a, plain_b) = (a.detach(), b.detach());
        let thin = (plain.matmul(&plain_a.t()?)? * SCALE)?;
        let output = with(thin.matmul(&plain_b.t()?)?)?;
        let is_needed = input.track_op();
        join([input, a, b], output, move |gradient| {
            let to_thin = (gradient.matmul(&plain_b)? * SCALE)?;
            let to_input = is_needed.then(|| backward.add_product(gradient, to_thin.matmul(&plain_a)?)).transpose()?;
            Ok([to_input, Some(to_thin.t()?.matmul(&plain)?), Some(thin.t()?.matmul(gradient)?.t()?.contiguous()?)])
        })
    }
}
