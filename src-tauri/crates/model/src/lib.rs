//! Language models: which exist, how they are fetched, and the process that runs one.
//! Only this crate knows llama.cpp, candle and hf-hub. It knows nothing of Java or Cases.

mod catalogue;
mod client;
mod convert;
mod download;
mod embed;
mod gguf;
pub mod host;
mod llama;
mod protocol;
mod store;
mod trie;

pub use client::Model;
pub use embed::{Embedder, EmbedderFiles, cosine, normalised};
pub use llama::cpu_features;
pub use protocol::{MAX_ANSWERS, Prompt};
pub use store::{ModelFile, ModelInfo, Store};
