//! Attention over a tree of tokens. Each sees only those that lead to it, which are a small part of the batch.

use crate::batch::Batch;
use crate::dot::dot;
use crate::gradients::{exp, join, lend, like};
use crate::weights::Shape;
use candle_core::{Result, Tensor};
use std::sync::Arc;

#[derive(Clone)]
pub struct Attention(Arc<Plan>);

struct Plan {
    shape: Shape,
    seen: Vec<Vec<usize>>,
    /// For each token and each pair in a head, the sine and cosine of its turn.
    turns: Vec<Vec<(f32, f32)>>,
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], scale: f32, values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += scale * value);
}

/// Runs `work` compiled for wide vectors, where the processor has them.
#[inline(always)]
fn widely<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn wide<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: checked just above.
        return unsafe { wide(work) };
    }
    work()
}

impl Attention {
    pub fn new(shape: &Shape, batch: &Batch) -> Attention {
        let turns = |&position: &usize| shape.frequencies.iter().map(|it| (it * position as f32).sin_cos()).collect();
        Attention(Arc::new(Plan {
            shape: shape.clone(),
            seen: batch.seen(),
            turns: batch.positions.iter().map(turns).collect(),
        }))
    }

    pub fn of(&self, layer: usize, inputs @ [queries, keys, values]: [&Tensor; 3]) -> Result<Tensor> {
        let (plan, plain) = (self.0.clone(), inputs.map(Tensor::detach));
        let turned = move |plan: &Plan, [queries, keys, _]: &[Tensor; 3]| {
            let turned = |tensor| lend(tensor, |numbers| plan.turned(numbers.into(), layer, 1.0));
            Result::Ok((turned(queries)?, turned(keys)?))
        };
        let (q, k) = turned(&plan, &plain)?;
        let output = like(queries, lend(values, |v| plan.with_width(&q, &k, v, None).0)?)?;
        join([queries, keys, values], output, move |gradient| {
            let (q, k) = turned(&plan, &plain)?;
            let (to_q, to_k, to_v) = lend(&plain[2], |v| lend(gradient, |it| plan.with_width(&q, &k, v, Some(it))))??;
            // The gradient of a turn is the opposite turn.
            let [to_q, to_k] = [to_q, to_k].map(|it| plan.turned(it, layer, -1.0));
            Ok([Some(like(&plain[0], to_q)?), Some(like(&plain[1], to_k)?), Some(like(&plain[2], to_v)?)])
        })
    }
}

type Three = (Vec<f32>, Vec<f32>, Vec<f32>);

impl Plan {
    /// A Qwen2's GGUF file pairs the two halves of a head, and the others' pair neighbours.
    fn turned(&self, mut numbers: Vec<f32>, layer: usize, sign: f32) -> Vec<f32> {
        let (pairs, row) = (self.shape.frequencies.len(), numbers.len() / self.seen.len());
        if self.shape.family == "smollm3" && layer % 4 == 3 {
            return numbers;
        }
        let (stride, apart) = if self.shape.family == "qwen2" { (1, pairs) } else { (2, 1) };
        for (row, turns) in numbers.chunks_mut(row).zip(&self.turns) {
            for head in row.chunks_mut(2 * pairs) {
                for (first, (sin, cos)) in (0..).step_by(stride).zip(turns) {
                    let (x, y) = (head[first], head[first + apart]);
                    (head[first], head[first + apart]) = (x * cos - sign * y * sin, sign * x * sin + y * cos);
                }
            }
        }
        numbers
    }

    /// The usual widths get code of their own, with every loop unrolled.
    fn with_width(&self, q: &[f32], k: &[f32], v: &[f32], gradient: Option<&[f32]>) -> Three {
        match 2 * self.shape.frequencies.len() {
            64 => widely(
                #[inline(always)]
                || self.pass(64, q, k, v, gradient),
            ),
            128 => widely(
                #[inline(always)]
                || self.pass(128, q, k, v, gradient),
            ),
            width => self.pass(width, q, k, v, gradient),
        }
    }

    /// The output first, or given the output's gradient, those of the three inputs.
    #[inline(always)]
    fn pass(&self, width: usize, q: &[f32], k: &[f32], v: &[f32], gradient: Option<&[f32]>) -> Three {
        let Shape { heads, key_heads, attention_scale: scale, .. } = self.shape;
        let (count, mut result) = (self.seen.len(), vec![0.0; q.len()]);
        let (mut to_k, mut to_v) = gradient.map_or_else(Default::default, |_| (vec![0.0; k.len()], vec![0.0; v.len()]));
        let (mut weights, mut pulls) = (Vec::new(), Vec::new());
        for key_head in 0..key_heads {
            // Side by side, one head's rows stay in the cache.
            let place = |token: usize| (token * key_heads + key_head) * width;
            let own = |all: &[f32]| (0..count).map(|token| &all[place(token)..][..width]).collect::<Vec<_>>().concat();
            let (keys, values, mut to_keys, mut to_values) =
                (own(k), own(v), vec![0.0; count * width], vec![0.0; count * width]);
            let group = heads / key_heads;
            for (token, seen) in self.seen.iter().enumerate() {
                for at in (0..group).map(|head| (token * heads + key_head * group + head) * width) {
                    let query = &q[at..][..width];
                    weights.clear();
                    for other in seen {
                        weights.push(scale * dot(query, &keys[other * width..][..width]));
                    }
                    let highest = weights.iter().copied().fold(f32::MIN, f32::max);
                    weights.iter_mut().for_each(|weight| *weight = exp(*weight - highest));
                    let share = weights.iter().sum::<f32>().recip();
                    let result = &mut result[at..][..width];
                    let Some(gradient) = gradient.map(|all| &all[at..][..width]) else {
                        for (other, weight) in seen.iter().zip(&weights) {
                            add_scaled(result, share * weight, &values[other * width..][..width]);
                        }
                        continue;
                    };
                    pulls.clear();
                    for other in seen {
                        pulls.push(dot(gradient, &values[other * width..][..width]));
                    }
                    let mean = share * dot(&weights, &pulls);
                    for ((other, weight), pull) in seen.iter().zip(&weights).zip(&pulls) {
                        let to_score = scale * share * weight * (pull - mean);
                        add_scaled(&mut to_values[other * width..][..width], share * weight, gradient);
                        add_scaled(&mut to_keys[other * width..][..width], to_score, query);
                        add_scaled(result, to_score, &keys[other * width..][..width]);
                    }
                }
            }
            for token in (0..count).filter(|_| gradient.is_some()) {
                to_k[place(token)..][..width].copy_from_slice(&to_keys[token * width..][..width]);
                to_v[place(token)..][..width].copy_from_slice(&to_values[token * width..][..width]);
            }
        }
        (result, to_k, to_v)
    }
}
