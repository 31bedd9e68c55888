use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=../ui/dist");
    // `scripts/run` builds the page first, and `cargo install` does not.
    if !Path::new("../ui/dist/index.html").exists() {
        for arguments in [&["ci", "--no-audit", "--no-fund"][..], &["run", "build"]] {
            let status = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
                .args(arguments)
                .current_dir("../ui")
                .status();
            assert!(
                status.is_ok_and(|status| status.success()),
                "Building Hunch's window needs Node and npm. See docs/install.md."
            );
        }
    }
    if env::var_os("CARGO_FEATURE_PACKAGED").is_some()
        && env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux")
    {
        println!("cargo::rustc-link-arg-bins=-Wl,-rpath,$ORIGIN/lib");
    }
    tauri_build::build();
}
