//! Tells a whole language model from a truncated one, or from some other file, without loading it.

use anyhow::{Result, bail};
use hunch_system::disk;
use llama_cpp_sys_2 as sys;
use std::ffi::{CStr, CString};
use std::io::Read;
use std::path::Path;

pub fn check(path: &Path) -> Result<()> {
    let reading = |error| disk::explain("read the model", path, &error);
    let mut file = std::fs::File::open(path).map_err(reading)?;
    let size = file.metadata().map_err(reading)?.len();
    let mut magic = [0; 4];
    let name = path.display();
    if file.read_exact(&mut magic).is_err() || &magic != b"GGUF" {
        bail!("{name} is not a model. Hunch needs a file in the GGUF format.");
    }
    match outline(path) {
        Some(outline) if outline.bytes > size => bail!(
            "The model {name} is incomplete: it has {size} of {} bytes. Copy or download it again.",
            outline.bytes
        ),
        Some(outline) if !outline.has_vocabulary => {
            bail!("{name} is a GGUF file, but not a language model. Choose an instruct model.")
        }
        Some(_) => Ok(()),
        None => bail!("The model {name} is incomplete or damaged. Copy or download it again."),
    }
}

pub fn layers(path: &Path) -> u32 {
    outline(path).map_or(0, |outline| outline.layers)
}

struct Outline {
    layers: u32,
    bytes: u64,
    has_vocabulary: bool,
}

fn outline(path: &Path) -> Option<Outline> {
    let path = CString::new(path.as_os_str().as_encoded_bytes()).ok()?;
    crate::silence::silence();
    // SAFETY: the context is checked for null, indexed within its own count, and freed once.
    unsafe {
        let header_only = sys::gguf_init_params { no_alloc: true, ctx: std::ptr::null_mut() };
        let header = sys::gguf_init_from_file(path.as_ptr(), header_only);
        if header.is_null() {
            return None;
        }
        let ends = (0..sys::gguf_get_n_tensors(header))
            .map(|tensor| sys::gguf_get_tensor_offset(header, tensor) + sys::gguf_get_tensor_size(header, tensor));
        let bytes = (sys::gguf_get_data_offset(header) + ends.max().unwrap_or(0)) as u64;
        let has_vocabulary = sys::gguf_find_key(header, c"tokenizer.ggml.tokens".as_ptr()) >= 0;
        let layers = (0..sys::gguf_get_n_tensors(header)).filter_map(|tensor| {
            let name = CStr::from_ptr(sys::gguf_get_tensor_name(header, tensor)).to_str().ok()?;
            name.strip_prefix("blk.")?.split('.').next()?.parse::<u32>().ok()
        });
        let layers = layers.max().map_or(0, |last| last.saturating_add(1));
        sys::gguf_free(header);
        Some(Outline { layers, bytes, has_vocabulary })
    }
}
