//! The `hunch` binary: the command line, and the window. Only this crate knows Tauri.

mod chooser;
mod commands;
mod session;
mod window;

use std::process::ExitCode;

fn main() -> ExitCode {
    // SAFETY: no other thread exists yet.
    unsafe {
        std::env::set_var("HF_HUB_DISABLE_TELEMETRY", "1");
        std::env::set_var("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
    }
    hunch_cli::main(window::open)
}
