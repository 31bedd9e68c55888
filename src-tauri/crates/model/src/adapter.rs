//! LoRA adapters as GGUF files: what one says of itself, and whether it belongs to a model.

use anyhow::{Context, Result, anyhow, ensure};
use candle_core::Device;
use candle_core::quantized::gguf_file::{Content, Value};
use hunch_system::{disk, fingerprint};
use std::io::{BufReader, Cursor};
use std::path::Path;

/// The version of the prompt that an adapter was trained on.
const VERSION: u32 = 2;
const VERSION_KEY: &str = "hunch.version";
const BASE_KEY: &str = "hunch.base.name";
const SIGNATURE_KEY: &str = "hunch.base.signature";

/// The model that an adapter was trained for.
#[derive(Clone, Debug, PartialEq)]
pub struct Base {
    pub name: String,
    signature: String,
    version: u32,
}

impl Base {
    /// The last layer's norm is never quantised, so it is the same in every GGUF file of one model.
    pub fn of_model(name: &str, path: &Path) -> Result<Base> {
        let file = std::fs::File::open(path).map_err(|error| disk::explain("read the model", path, &error))?;
        let mut file = BufReader::new(file);
        let mut norm = || {
            let tensor = Content::read(&mut file)?.tensor(&mut file, "output_norm.weight", &Device::Cpu)?;
            Ok::<_, candle_core::Error>(fingerprint(tensor.data()?))
        };
        let signature = norm().map_err(|_| anyhow!("The model {name} is of a kind that Hunch cannot tune."))?;
        Ok(Base { name: name.into(), signature, version: VERSION })
    }

    /// `name` is what to call the adapter in an error.
    pub fn of_adapter(name: &str, bytes: &[u8]) -> Result<Base> {
        let foreign = || format!("{name} is not a whole adapter from `hunch train`. Copy it again, or train it again.");
        let content = Content::read(&mut Cursor::new(bytes)).ok().with_context(foreign)?;
        let text = |key| content.metadata.get(key).and_then(|value| value.to_string().ok()).cloned();
        let version = content.metadata.get(VERSION_KEY).and_then(|value| value.to_u32().ok()).with_context(foreign)?;
        ensure!(version <= VERSION, "{name} was trained by a newer Hunch. Update Hunch to use it.");
        let is_whole = content.tensor_infos.iter().all(|(name, tensor)| {
            let size = tensor.shape.dims().iter().fold(1, |size: u64, &side| size.saturating_mul(side as u64));
            let size = size.saturating_mul(tensor.ggml_dtype.type_size() as u64);
            let end = content.tensor_data_offset.saturating_add(tensor.offset).saturating_add(size);
            (name.ends_with(".lora_a") || name.ends_with(".lora_b")) && end <= bytes.len() as u64
        });
        let base = text(BASE_KEY).zip(text(SIGNATURE_KEY)).filter(|_| is_whole && !content.tensor_infos.is_empty());
        base.map(|(name, signature)| Base { name, signature, version }).with_context(foreign)
    }

    pub fn of_adapter_file(path: &Path) -> Result<Base> {
        let bytes = std::fs::read(path).map_err(|error| disk::explain("read the adapter", path, &error))?;
        Base::of_adapter(&path.display().to_string(), &bytes)
    }

    /// Why an adapter from an earlier Hunch is of no use now, and what to do. None for one of today's.
    pub fn outdated(&self) -> Option<&'static str> {
        (self.version < VERSION).then_some(
            "was trained for an earlier Hunch, which put another question to the model. Train it again, on the same \
             dataset if you like: `hunch train DATASET --out DIR`.",
        )
    }

    /// What an adapter for this model records.
    pub fn metadata(&self) -> [(&'static str, Value); 3] {
        [
            (VERSION_KEY, Value::U32(VERSION)),
            (BASE_KEY, Value::String(self.name.clone())),
            (SIGNATURE_KEY, Value::String(self.signature.clone())),
        ]
    }
}

/// llama.cpp would load an adapter into any model of the same shape, and the answers would be nonsense.
pub fn check(adapter: &Path, model_name: &str, model: &Path) -> Result<()> {
    let wanted = Base::of_adapter_file(adapter)?;
    if let Some(advice) = wanted.outdated() {
        anyhow::bail!("The adapter {} {advice}", adapter.display());
    }
    ensure!(
        Base::of_model(model_name, model).is_ok_and(|base| base.signature == wanted.signature),
        "The adapter {} was trained for {}, and the model in use is {model_name}. Choose that model, or train the adapter again.",
        adapter.display(),
        wanted.name,
    );
    Ok(())
}
