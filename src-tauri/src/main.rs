//! The `hunch` binary: the command line, and the window. Only this crate knows Tauri.

mod chooser;
mod commands;
mod session;
mod watch;
mod window;

use std::process::ExitCode;

fn main() -> ExitCode {
    // SAFETY: no other thread exists yet.
    unsafe {
        std::env::set_var("HF_HUB_DISABLE_TELEMETRY", "1");
        std::env::set_var("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
        // WebKitGTK's GL path costs 120 MB and, without a GPU driver, the cores that the model needs.
        if cfg!(target_os = "linux") && std::env::var_os("WEBKIT_DISABLE_COMPOSITING_MODE").is_none() {
            std::env::set_var("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        }
    }
    hunch_cli::main(window::open)
}
