//! The `hunch` binary: the command line, and the window. Only this crate knows Tauri.

// Started from an icon, it must open no console. In a terminal, the package's hunch.com waits for it.
#![cfg_attr(feature = "packaged", windows_subsystem = "windows")]

mod chooser;
mod commands;
mod desktop;
mod session;
mod watch;
mod window;

use std::process::ExitCode;

fn main() -> ExitCode {
    hunch_system::platform::join_terminal();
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
