//! Fine-tunes a LoRA adapter with candle. It knows nothing of Java or Cases: only prompts and their answers.
//!
//! The base is read from the very GGUF file that llama.cpp runs, so the adapter needs no conversion,
//! and it learns on the quantised weights that it will be used with.

mod adam;
mod attention;
mod batch;
mod checkpoint;
mod dot;
mod frozen;
mod gradients;
mod lora;
mod matrix;
mod network;
mod packed;
mod trainer;
mod weights;

#[cfg(test)]
mod tests;

pub use batch::Group;
pub use checkpoint::{History, Point};
pub use lora::rank_and_layers;
pub use trainer::{Settings, Task, Trained, train};
