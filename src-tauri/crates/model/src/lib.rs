//! Language models: which exist, how they are fetched, and the process that runs one.
//! Only this crate knows llama.cpp and hf-hub. It knows nothing of languages or Cases.

mod adapter;
mod catalogue;
mod client;
mod convert;
mod download;
mod embed;
mod file;
mod gguf;
pub mod host;
mod listing;
mod llama;
mod memory;
mod models;
mod process;
mod prompt;
mod protocol;
mod settings;
mod silence;
mod store;
pub mod trie;

pub use adapter::Base;
pub use catalogue::{SMALL, default_model};
pub use client::Model;
pub use embed::{Embedder, EmbedderFiles, cosine, normalised};
pub use file::ModelFile;
pub use listing::ModelInfo;
pub use llama::{Llama, Tokenizer};
pub use models::Models;
pub use prompt::Prompt;
pub use protocol::{Backend, MAX_ANSWERS, Options, Speed};
pub use store::Store;
