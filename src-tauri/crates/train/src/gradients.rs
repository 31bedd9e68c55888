//! Fast operations with their gradients written out.
//!
//! candle's fused kernels drop gradients silently, and its matrix product also computes one for a frozen weight.
//! So each is run outside the graph, and joined to it with the one gradient that is needed.

use candle_core::backend::BackendStorage;
use candle_core::{CpuStorage, CudaStorage, CustomOp2, D, Layout, MetalStorage, Result, Shape, Tensor};
use candle_nn::{ops, rotary_emb};

/// Gives its second argument, and sends the first what the function makes of the gradient.
struct Joined<F>(F);

fn copy<S: BackendStorage>(storage: &S, layout: &Layout) -> Result<(S, Shape)> {
    Ok((storage.try_clone(layout)?, layout.shape().clone()))
}

impl<F: Fn(&Tensor) -> Result<Tensor>> CustomOp2 for Joined<F> {
    fn name(&self) -> &'static str {
        "joined"
    }

    fn cpu_fwd(&self, _: &CpuStorage, _: &Layout, output: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        copy(output, layout)
    }

    fn cuda_fwd(
        &self,
        _: &CudaStorage,
        _: &Layout,
        output: &CudaStorage,
        layout: &Layout,
    ) -> Result<(CudaStorage, Shape)> {
        copy(output, layout)
    }

    fn metal_fwd(
        &self,
        _: &MetalStorage,
        _: &Layout,
        output: &MetalStorage,
        layout: &Layout,
    ) -> Result<(MetalStorage, Shape)> {
        copy(output, layout)
    }

    fn bwd(&self, _: &Tensor, _: &Tensor, _: &Tensor, gradient: &Tensor) -> Result<(Option<Tensor>, Option<Tensor>)> {
        Ok((Some(self.0(&gradient.contiguous()?)?), None))
    }
}

fn join(
    input: &Tensor,
    output: Tensor,
    backward: impl Fn(&Tensor) -> Result<Tensor> + Send + Sync + 'static,
) -> Result<Tensor> {
    if input.track_op() { input.apply_op2(&output, Joined(backward)) } else { Ok(output) }
}

pub fn frozen_product(input: &Tensor, weight: &Tensor) -> Result<Tensor> {
    let (output, weight) = (input.detach().matmul(&weight.t()?)?, weight.clone());
    join(input, output, move |gradient| gradient.matmul(&weight))
}

pub fn rms_norm(input: &Tensor, scale: &Tensor, epsilon: f32) -> Result<Tensor> {
    if input.track_op() { ops::rms_norm_slow(input, scale, epsilon) } else { ops::rms_norm(input, scale, epsilon) }
}

/// The gradient of a rotation is the opposite rotation. A Llama's GGUF file pairs neighbours, and a Qwen2's the two halves.
pub fn rotate(input: &Tensor, (cos, sin): &(Tensor, Tensor), pairs_neighbours: bool) -> Result<Tensor> {
    let turn = if pairs_neighbours { rotary_emb::rope_i } else { rotary_emb::rope };
    let (output, cos, sin) = (turn(&input.detach().contiguous()?, cos, sin)?, cos.clone(), sin.neg()?);
    join(input, output, move |gradient| turn(gradient, &cos, &sin))
}

pub fn masked_softmax(input: &Tensor, mask: &Tensor) -> Result<Tensor> {
    let output = ops::softmax_last_dim(&input.detach().broadcast_add(mask)?)?;
    join(input, output.clone(), move |gradient| {
        gradient.broadcast_sub(&(gradient * &output)?.sum_keepdim(D::Minus1)?)? * &output
    })
}

/// The sum over all rows of the loss of `targets`, where the logits are `input` times the frozen `head`.
pub fn cross_entropy(input: &Tensor, head: &Tensor, targets: &Tensor) -> Result<Tensor> {
    let chances = ops::softmax_last_dim(&input.detach().matmul(&head.t()?)?)?;
    let loss = (chances.gather(&targets.unsqueeze(1)?, 1)? + 1e-30)?.log()?.sum_all()?.neg()?;
    let (head, targets) = (head.clone(), targets.clone());
    join(input, loss, move |gradient| {
        (chances.matmul(&head)? - head.index_select(&targets, 0)?)?.broadcast_mul(gradient)
    })
}
