//! Which of the computer's devices runs the model.

use crate::Backend;
use crate::silence::silence;
use hunch_system::platform;
use llama_cpp_2::llama_backend::LlamaBackend;
use llama_cpp_2::model::params::LlamaModelParams;
use llama_cpp_2::{LlamaBackendDevice, LlamaBackendDeviceType as Kind, list_llama_ggml_backend_devices};
use llama_cpp_sys_2 as sys;
use std::path::PathBuf;
use std::sync::LazyLock;

/// For the context and the working space, and for the desktop that shares the GPU.
const SPARE_GPU_BYTES: u64 = 600 << 20;
/// Apart from the kernels, since llama.cpp loads all that it finds in a folder, and a driver can crash as it loads.
const GPU_FOLDER: &str = "lib/gpu";

/// A package has the kernels of every kind of CPU, and llama.cpp takes the best that this one can run.
pub static LLAMA: LazyLock<LlamaBackend> = LazyLock::new(|| {
    silence();
    #[cfg(feature = "packaged")]
    match shipped("lib") {
        Some(folder) => llama_cpp_2::llama_backend::load_backends_from_path(&folder),
        None => llama_cpp_2::llama_backend::load_backends(),
    }
    LlamaBackend::init().expect("this is the only call")
});

fn shipped(name: &str) -> Option<PathBuf> {
    let mut folders = platform::resource_folders().into_iter().map(|folder| folder.join(name));
    folders.find(|folder| cfg!(feature = "packaged") && folder.is_dir() && folder.to_str().is_some())
}

pub fn may_have_gpu() -> bool {
    cfg!(any(feature = "cuda", target_os = "macos")) || shipped(GPU_FOLDER).is_some()
}

fn all_devices() -> Vec<LlamaBackendDevice> {
    #[cfg(feature = "packaged")]
    if let Some(folder) = shipped(GPU_FOLDER) {
        llama_cpp_2::llama_backend::load_backends_from_path(&folder);
    }
    list_llama_ggml_backend_devices()
}

/// Puts as many layers on the roomiest GPU as fit, and says which that is.
pub fn place(
    params: LlamaModelParams,
    bytes: u64,
    layers: u32,
    use_gpu: bool,
) -> anyhow::Result<(LlamaModelParams, Option<String>)> {
    let devices = if use_gpu { all_devices() } else { Vec::new() };
    let gpus = devices.into_iter().filter(|device| matches!(device.device_type, Kind::Gpu | Kind::IntegratedGpu));
    let best = gpus.max_by_key(|device| (device.device_type == Kind::Gpu, device.memory_free));
    let placed = best.map(|device| (layers_that_fit(device.memory_free as u64, bytes, layers), device));
    let Some((fit, device)) = placed.filter(|(fit, _)| *fit > 0) else {
        return Ok((params.with_n_gpu_layers(0).with_devices(&[])?, None));
    };
    let described = format!("{} ({}), {fit} of {layers} layers", device.backend, device.description);
    // llama.cpp counts the output layer as one more.
    Ok((params.with_n_gpu_layers(fit + u32::from(fit == layers)).with_devices(&[device.index])?, Some(described)))
}

fn layers_that_fit(free: u64, bytes: u64, layers: u32) -> u32 {
    let each = bytes / u64::from(layers.max(1)) + 1;
    (free.saturating_sub(SPARE_GPU_BYTES) / each).min(layers.into()) as u32
}

pub fn threads() -> usize {
    std::thread::available_parallelism().map_or(2, |cores| cores.get().min(8))
}

pub fn describe(gpu: Option<String>) -> Backend {
    // SAFETY: llama.cpp returns a static, terminated string.
    let report = unsafe { std::ffi::CStr::from_ptr(sys::llama_print_system_info()) }.to_string_lossy();
    let enabled = report.split(['|', ':']).filter_map(|feature| feature.trim().strip_suffix(" = 1"));
    Backend { gpu, cpu_features: enabled.map(String::from).collect(), threads: threads() }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_small_gpu_takes_some_layers_and_a_full_one_none() {
        let fit = |free_mb: u64| super::layers_that_fit(free_mb << 20, 960 << 20, 24);
        assert_eq!([fit(500), fit(1010), fit(8000)], [0, 10, 24]);
    }
}
