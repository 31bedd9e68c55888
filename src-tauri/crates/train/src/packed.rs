//! A frozen matrix in five-bit integers, for products about three times as fast as with floats.
//!
//! Five bits hold a Q4_0 block exactly, and are few enough that sixteen products with eight-bit inputs add up
//! within sixteen bits. The sums then need widening only once a block.

const BLOCK: usize = 32;
const COLUMNS: usize = 16;
const ROWS: usize = 4;
/// The processor multiplies unsigned weights, so each is stored this much too high.
const OFFSET: i32 = 16;
/// So much of the input stays in the cache while the weights stream past.
const CACHED_INPUT_BYTES: usize = 256 << 10;

/// A block of the weights of sixteen outputs: for each four inputs, those of one output after another.
#[derive(Clone)]
#[repr(C, align(32))]
struct Tile {
    weights: [[u8; 4 * COLUMNS]; BLOCK / 4],
    scales: [f32; COLUMNS],
}

/// A block of one row of the input.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Block {
    values: [i8; BLOCK],
    /// What the offset adds to each of the two running sums, negated.
    corrections: [i16; 2],
    scale: f32,
}

pub struct Packed {
    tiles: Vec<Tile>,
    inputs: usize,
    outputs: usize,
}

impl Packed {
    pub fn can_hold(outputs: usize, inputs: usize) -> bool {
        kernel::is_available() && outputs.is_multiple_of(BLOCK) && inputs.is_multiple_of(BLOCK)
    }

    /// `weight` gives the weight of an output and an input.
    pub fn new(outputs: usize, inputs: usize, weight: impl Fn(usize, usize) -> f32) -> Packed {
        assert!(Packed::can_hold(outputs, inputs));
        let tile = |first_output: usize, first_input: usize| {
            let mut tile = Tile { weights: [[0; 4 * COLUMNS]; BLOCK / 4], scales: [0.0; COLUMNS] };
            for column in 0..COLUMNS {
                let values: [f32; BLOCK] = std::array::from_fn(|at| weight(first_output + column, first_input + at));
                let furthest = values.iter().fold(0f32, |most, &it| if it.abs() > most.abs() { it } else { most });
                tile.scales[column] = furthest / -OFFSET as f32;
                let inverse = if furthest == 0.0 { 0.0 } else { 1.0 / tile.scales[column] };
                for (at, value) in values.iter().enumerate() {
                    tile.weights[at / 4][4 * column + at % 4] = ((value * inverse + OFFSET as f32 + 0.5) as u8).min(31);
                }
            }
            tile
        };
        let blocks = inputs / BLOCK;
        let tiles = (0..outputs / COLUMNS * blocks).map(|at| tile(at / blocks * COLUMNS, at % blocks * BLOCK));
        Packed { tiles: tiles.collect(), inputs, outputs }
    }

    /// Adds the product of each row of `input` to the same row of `sums`.
    pub fn add_product(&self, input: &[f32], sums: &mut [f32]) {
        let (blocks, rows) = (self.inputs / BLOCK, (CACHED_INPUT_BYTES / self.inputs / ROWS).max(1) * ROWS);
        for (input, sums) in input.chunks(rows * self.inputs).zip(sums.chunks_mut(rows * self.outputs)) {
            let mut rounded = vec![[Block::default(); ROWS]; (input.len() / self.inputs).div_ceil(ROWS) * blocks];
            for (at, values) in input.as_chunks::<BLOCK>().0.iter().enumerate() {
                let (row, block) = (at / blocks, at % blocks);
                rounded[row / ROWS * blocks + block][row % ROWS] = Block::of(values);
            }
            for (first, tiles) in (0..).step_by(COLUMNS).zip(self.tiles.chunks(blocks)) {
                for (some, sums) in rounded.chunks(blocks).zip(sums.chunks_mut(ROWS * self.outputs)) {
                    // SAFETY: `new` checked that this processor has the instructions.
                    let products = unsafe { kernel::products(tiles, some) };
                    for (products, sums) in products.iter().zip(sums.chunks_mut(self.outputs)) {
                        sums[first..first + COLUMNS].iter_mut().zip(products).for_each(|(sum, it)| *sum += it);
                    }
                }
            }
        }
    }
}

impl Block {
    fn of(values: &[f32; BLOCK]) -> Block {
        /// Adding this leaves a small number, rounded, in a float's lowest bits.
        const ROUNDER: f32 = 12_582_912.0;
        // Positive floats are ordered as their bits are, and integers compare in vectors.
        let scale = f32::from_bits(values.iter().fold(0, |most, it| it.abs().to_bits().max(most))) / 127.0;
        let inverse = if scale.is_normal() { 1.0 / scale } else { 0.0 };
        let values = values.map(|it| (it * inverse + ROUNDER).to_bits() as i8);
        let mut sums = [0; 4];
        for four in values.as_chunks::<4>().0 {
            sums.iter_mut().zip(four).for_each(|(sum, &it)| *sum += i32::from(it));
        }
        Block { values, corrections: [sums[0] + sums[1], sums[2] + sums[3]].map(|sum| (-OFFSET * sum) as i16), scale }
    }
}

#[cfg(target_arch = "x86_64")]
mod kernel {
    use super::*;
    use std::arch::x86_64::*;

    pub fn is_available() -> bool {
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")
    }

    #[target_feature(enable = "avx2,fma")]
    pub unsafe fn products(tiles: &[Tile], blocks: &[[Block; ROWS]]) -> [[f32; COLUMNS]; ROWS] {
        let mut totals = [[_mm256_setzero_ps(); 2]; ROWS];
        // SAFETY: every load lies within the array that it is taken from, and the result has the size of `totals`.
        unsafe {
            let spread = |four_bytes: *const i32| _mm256_set1_epi32(four_bytes.read_unaligned());
            for (tile, rows) in tiles.iter().zip(blocks) {
                let mut sums = [[_mm256_setzero_si256(); 2]; ROWS];
                for row in 0..ROWS {
                    sums[row] = [spread(rows[row].corrections.as_ptr().cast()); 2];
                }
                for (step, weights) in tile.weights.iter().enumerate() {
                    let weights = weights.as_ptr().cast::<[__m256i; 2]>().read();
                    for row in 0..ROWS {
                        let values = spread(rows[row].values.as_ptr().add(4 * step).cast());
                        for (sum, weights) in sums[row].iter_mut().zip(weights) {
                            *sum = _mm256_add_epi16(*sum, _mm256_maddubs_epi16(weights, values));
                            // Left alone, the compiler puts all the additions last, and runs out of registers.
                            std::arch::asm!(
                                "/* {0} */",
                                inout(ymm_reg) * sum,
                                options(nomem, nostack, preserves_flags)
                            );
                        }
                    }
                }
                let scales = tile.scales.as_ptr().cast::<[__m256; 2]>().read();
                for row in 0..ROWS {
                    for half in 0..2 {
                        let sum = _mm256_cvtepi32_ps(_mm256_madd_epi16(sums[row][half], _mm256_set1_epi16(1)));
                        let scale = _mm256_mul_ps(scales[half], _mm256_set1_ps(rows[row].scale));
                        totals[row][half] = _mm256_fmadd_ps(sum, scale, totals[row][half]);
                    }
                }
            }
            std::mem::transmute(totals)
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
mod kernel {
    use super::*;

    pub fn is_available() -> bool {
        false
    }

    pub unsafe fn products(_: &[Tile], _: &[[Block; ROWS]]) -> [[f32; COLUMNS]; ROWS] {
        unreachable!("nothing is packed on this processor")
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn four_bit_weights_and_whole_inputs_multiply_exactly_even_at_their_extremes() {
        let (outputs, inputs, rows, mut random) = (32, 96, 7, fastrand::Rng::with_seed(1));
        // Each block holds its extreme, as one of Q4_0 does. The first output and the first row hold nothing else.
        let mut draw = |at: usize, extreme: i32, reach: i32| {
            (if at.is_multiple_of(BLOCK) || at < inputs { extreme } else { random.i32(-reach..=reach) }) as f32
        };
        let weights: Vec<_> = (0..outputs * inputs).map(|at| 0.25 * draw(at, -8, 7)).collect();
        let input: Vec<_> = (0..rows * inputs).map(|at| draw(at, 127, 127)).collect();
        let mut sums = vec![1.0; rows * outputs];
        Packed::new(outputs, inputs, |output, at| weights[output * inputs + at]).add_product(&input, &mut sums);
        let dot = |a: &[f32], b: &[f32]| 1.0 + a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let exact = input.chunks(inputs).flat_map(|row| weights.chunks(inputs).map(move |column| dot(row, column)));
        assert_eq!(sums, exact.collect::<Vec<_>>());
    }
}
