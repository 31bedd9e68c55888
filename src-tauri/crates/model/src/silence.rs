use llama_cpp_sys_2 as sys;

/// Keeps llama.cpp's log off the terminal.
pub fn silence() {
    unsafe extern "C" fn ignore(_: sys::ggml_log_level, _: *const std::ffi::c_char, _: *mut std::ffi::c_void) {}
    // SAFETY: the callback touches nothing.
    unsafe { sys::llama_log_set(Some(ignore), std::ptr::null_mut()) }
}
