//! Fast operations with their gradients written out.
//!
//! candle's fused kernels drop gradients silently, and its graph of small operations spends more time on copies than
//! on arithmetic. So each is run outside the graph, and joined to it with the gradients that are needed.

use crate::dot::dot;
use candle_core::backend::BackendStorage;
use candle_core::{CpuStorage, CudaStorage, CustomOp3, Layout, MetalStorage, Result, Shape, Storage, Tensor, bail};
use candle_nn::ops;
use std::sync::Mutex;

type Gradients = [Option<Tensor>; 3];

/// Gives an output that was made already, and sends each input what the function makes of the output's gradient.
struct Joined<F> {
    output: Mutex<Option<Tensor>>,
    backward: F,
}

macro_rules! give_output {
    ($method:ident, $storage:ident, $device:ident) => {
        fn $method(
            &self,
            _: &$storage,
            _: &Layout,
            _: &$storage,
            _: &Layout,
            _: &$storage,
            _: &Layout,
        ) -> Result<($storage, Shape)> {
            let Some(output) = hunch_system::lock(&self.output).take() else { bail!("the output was taken twice") };
            let (storage, layout) = output.storage_and_layout();
            let Storage::$device(storage) = &*storage else { bail!("the output is on another device") };
            Ok((storage.try_clone(layout)?, layout.shape().clone()))
        }
    };
}

impl<F: Fn(&Tensor) -> Result<Gradients>> CustomOp3 for Joined<F> {
    fn name(&self) -> &'static str {
        "joined"
    }

    give_output!(cpu_fwd, CpuStorage, Cpu);
    give_output!(cuda_fwd, CudaStorage, Cuda);
    give_output!(metal_fwd, MetalStorage, Metal);

    fn bwd(
        &self,
        _: &Tensor,
        _: &Tensor,
        _: &Tensor,
        _: &Tensor,
        gradient: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
        (self.backward)(&gradient.contiguous()?).map(Into::into)
    }
}

pub fn join(
    inputs: [&Tensor; 3],
    output: Tensor,
    backward: impl Fn(&Tensor) -> Result<Gradients> + Send + Sync + 'static,
) -> Result<Tensor> {
    match inputs.iter().any(|input| input.track_op()) {
        true => inputs[0].apply_op3(inputs[1], inputs[2], Joined { output: Mutex::new(Some(output)), backward }),
        false => Ok(output),
    }
}

/// Lends the numbers of a tensor, which on the CPU need no copy.
pub fn lend<T>(tensor: &Tensor, work: impl FnOnce(&[f32]) -> T) -> Result<T> {
    let (storage, layout) = tensor.storage_and_layout();
    match (&*storage, layout.contiguous_offsets()) {
        (Storage::Cpu(CpuStorage::F32(numbers)), Some((start, end))) => Ok(work(&numbers[start..end])),
        _ => Ok(work(&tensor.flatten_all()?.to_vec1()?)),
    }
}

pub fn like(other: &Tensor, numbers: Vec<f32>) -> Result<Tensor> {
    Tensor::from_vec(numbers, other.shape(), other.device())
}

/// The library's `exp` is a call, which keeps a loop from using vectors. This is within two parts in ten million.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    const ROUNDER: f32 = 12_582_912.0;
    let twos = x.clamp(-80.0, 80.0) * std::f32::consts::LOG2_E;
    let whole = twos + ROUNDER;
    let rest = (twos - (whole - ROUNDER)) * std::f32::consts::LN_2;
    let series =
        [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0].iter().fold(1.0 / 720.0, |sum, term| sum * rest + term);
    series * f32::from_bits(whole.to_bits().wrapping_add(127) << 23)
}

pub fn rms_norm(input: &Tensor, scale: &Tensor, epsilon: f32) -> Result<Tensor> {
    let (plain, scales) = (input.detach(), scale.to_vec1::<f32>()?);
    join([input, scale, scale], ops::rms_norm(&plain, scale, epsilon)?, move |gradient| {
        let (mut back, width) = (gradient.flatten_all()?.to_vec1::<f32>()?, scales.len());
        lend(&plain, |input| {
            for (back, row) in back.chunks_mut(width).zip(input.chunks(width)) {
                back.iter_mut().zip(&scales).for_each(|(it, scale)| *it *= scale);
                let square = dot(row, row) / width as f32 + epsilon;
                let (along, inverse) = (dot(back, row) / width as f32 / square, square.sqrt().recip());
                back.iter_mut().zip(row).for_each(|(it, input)| *it = (*it - along * input) * inverse);
            }
        })?;
        Ok([Some(like(&plain, back)?), None, None])
    })
}

/// SiLU of the first, times the second.
pub fn gated(gate: &Tensor, up: &Tensor) -> Result<Tensor> {
    fn each(gate: &Tensor, other: &Tensor, of: impl Fn(f32, f32, f32) -> f32) -> Result<Tensor> {
        let pairs = |gate: &[f32], other: &[f32]| {
            gate.iter().zip(other).map(|(&x, &y)| of(x, 1.0 / (1.0 + exp(-x)), y)).collect()
        };
        like(gate, lend(gate, |gate| lend(other, |other| pairs(gate, other)))??)
    }
    let (plain_gate, plain_up) = (gate.detach(), up.detach());
    join([gate, up, up], each(gate, up, |x, sigmoid, up| x * sigmoid * up)?, move |gradient| {
        let to_gate =
            each(&plain_gate, &(gradient * &plain_up)?, |x, sigmoid, it| it * sigmoid * (1.0 + x * (1.0 - sigmoid)))?;
        Ok([Some(to_gate), Some(each(&plain_gate, gradient, |x, sigmoid, it| it * x * sigmoid)?), None])
    })
}

/// The sum over all rows of the loss of `targets`, where the logits are `input` times the frozen `head`.
pub fn cross_entropy(input: &Tensor, head: &Tensor, targets: &Tensor) -> Result<Tensor> {
    let chances = ops::softmax_last_dim(&input.detach().matmul(&head.t()?)?)?;
    let loss = (chances.gather(&targets.unsqueeze(1)?, 1)? + 1e-30)?.log()?.sum_all()?.neg()?;
    let (own_head, targets) = (head.clone(), targets.clone());
    join([input, head, head], loss, move |gradient| {
        let back = (chances.matmul(&own_head)? - own_head.index_select(&targets, 0)?)?.broadcast_mul(gradient)?;
        Ok([Some(back), None, None])
    })
}
