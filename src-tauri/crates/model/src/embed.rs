//! Sentence embeddings with candle. They run in Hunch's own process, since nothing here can abort it.

use anyhow::{Context, Result, anyhow};
use candle_core::{DType, Device, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::bert::{BertModel, Config};
use hunch_system::fingerprint;
use std::fs;
use std::path::{Path, PathBuf};
use tokenizers::Tokenizer;

/// The length that MiniLM was trained to read, without its two marks.
const WINDOW: usize = 254;

/// A BERT sentence model on disk: `config.json`, `tokenizer.json` and `model.safetensors`.
#[derive(Clone, Debug)]
pub struct EmbedderFiles {
    /// Differs between models, so that vectors of one are never compared with another's.
    pub id: String,
    pub folder: PathBuf,
}

pub struct Embedder {
    model: BertModel,
    tokenizer: Tokenizer,
    pub width: usize,
}

impl EmbedderFiles {
    pub(crate) fn in_folder(name: &str, folder: &Path) -> Option<EmbedderFiles> {
        let config = fs::read_to_string(folder.join("config.json")).ok()?;
        let weights = fs::metadata(folder.join("model.safetensors")).ok()?.len();
        Some(EmbedderFiles { id: fingerprint(format!("{name} {config} {weights}")), folder: folder.into() })
    }

    pub fn load(&self) -> Result<Embedder> {
        let attempt = || -> Result<Embedder> {
            let config: Config = serde_json::from_slice(&fs::read(self.folder.join("config.json"))?)?;
            let weights = fs::read(self.folder.join("model.safetensors"))?;
            let model =
                BertModel::load(VarBuilder::from_slice_safetensors(&weights, DType::F32, &Device::Cpu)?, &config)?;
            let mut tokenizer =
                Tokenizer::from_file(self.folder.join("tokenizer.json")).map_err(|error| anyhow!(error))?;
            tokenizer.with_padding(None).with_truncation(None).map_err(|error| anyhow!(error))?;
            Ok(Embedder { model, tokenizer, width: config.hidden_size })
        };
        attempt().with_context(|| {
            format!(
                "The embedding model in {} cannot be loaded. Delete that folder, and download it again",
                self.folder.display()
            )
        })
    }
}

impl Embedder {
    /// The mean of the tokens' vectors, of length 1. A long text is read in windows, so none of it is cut off.
    pub fn embed(&self, text: &str) -> Result<Vec<f32>> {
        let encoding = self.tokenizer.encode_fast(text, true).map_err(|error| anyhow!(error))?;
        let [open, inside @ .., close] = encoding.get_ids() else { return Ok(vec![0.0; self.width]) };
        let mut sum = Tensor::zeros(self.width, DType::F32, &Device::Cpu)?;
        for start in (0..inside.len().max(1)).step_by(WINDOW) {
            let ids = [&[*open], &inside[start..inside.len().min(start + WINDOW)], &[*close]].concat();
            let ids = Tensor::new(ids, &Device::Cpu)?.unsqueeze(0)?;
            sum = (sum + self.model.forward(&ids, &ids.zeros_like()?, None)?.sum((0, 1))?)?;
        }
        Ok(normalised(sum.to_vec1()?))
    }
}

pub fn normalised(mut vector: Vec<f32>) -> Vec<f32> {
    let length = cosine(&vector, &vector).sqrt().max(f32::MIN_POSITIVE);
    vector.iter_mut().for_each(|part| *part /= length);
    vector
}

/// Of two vectors of length 1.
pub fn cosine(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
