//! `hunch.com`. A terminal does not wait for a program that has no console, as a package's `hunch.exe` has not.
//! It prefers `.com` to `.exe`, and so runs this, which waits and hands the exit code on.

use std::env;
use std::process::{Command, exit};

fn main() {
    let program = env::current_exe().map(|own| own.with_extension("exe"));
    match program.and_then(|program| Command::new(program).args(env::args_os().skip(1)).status()) {
        Ok(status) => exit(status.code().unwrap_or(2)),
        Err(error) => {
            eprintln!("Hunch could not start the hunch.exe beside this program ({error}). Install it again.");
            exit(2)
        }
    }
}
