//! The archives that make up the runtime on each platform.

use anyhow::Result;
use std::env::consts::{ARCH, OS};

const PINS: &str = include_str!("../../../../runner/python.txt");

#[derive(Clone, Copy, Debug)]
pub struct Pin<'a> {
    pub checksum: &'a str,
    pub address: &'a str,
}

impl Pin<'_> {
    pub fn file(&self) -> &str {
        self.address.rsplit('/').next().unwrap_or(self.address)
    }
}

/// As conda-forge names it.
pub fn this_platform() -> Result<&'static str> {
    Ok(match (OS, ARCH) {
        ("linux", "x86_64") => "linux-64",
        ("linux", "aarch64") => "linux-aarch64",
        ("macos", "x86_64") => "osx-64",
        ("macos", "aarch64") => "osx-arm64",
        // Windows on Arm runs x86-64 programs.
        ("windows", "x86_64" | "aarch64") => "win-64",
        _ => anyhow::bail!("Hunch has no Python for {OS} on {ARCH}. `hunch setup --only java` sets up Java alone."),
    })
}

pub fn of(platform: &str) -> Vec<Pin<'static>> {
    let rows = PINS.lines().filter_map(|line| <[&str; 3]>::try_from(line.split(' ').collect::<Vec<_>>()).ok());
    let wanted = rows.filter(|[on, ..]| *on == platform || *on == "all");
    wanted.map(|[_, checksum, address]| Pin { checksum, address }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_platform_has_one_of_each_tool_with_a_checksum() {
        for platform in ["linux-64", "linux-aarch64", "osx-64", "osx-arm64", "win-64"] {
            let pins = of(platform);
            for start in ["python-3.14.", "pytest-", "coverage-", "ruff-", "libzlib-"] {
                assert_eq!(pins.iter().filter(|pin| pin.file().starts_with(start)).count(), 1, "{platform} {start}");
            }
            assert!(pins.iter().all(|pin| pin.checksum.len() == 64 && pin.address.starts_with("https://")));
        }
    }
}
