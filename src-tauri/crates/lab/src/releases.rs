//! A release of a real library as a project: its sources, its tests and the jars that those need.

use crate::{downloads, projects};
use anyhow::Result;
use hunch_app::Hunch;
use hunch_system::{disk, fingerprint};
use hunch_workspace::Workspace;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs;
use std::io::Read;
use std::path::Path;

/// These use the network, measure speed, or depend on their order.
const LEFT_OUT: [&str; 9] = [
    "/jmh/",
    "module-info",
    "META-INF",
    "PerformanceTest",
    "ColognePhoneticTest",
    "AddressTest",
    "LocalHostTest",
    "DnsStringLookupTest",
    "UrlStringLookupTest",
];

/// Puts `release`, such as `cli-1.9.0`, in place of whatever `root` held.
pub fn unpack(hunch: &Hunch, release: &str, root: &Path) -> Result<Workspace> {
    let _ = fs::remove_dir_all(root.join("src"));
    for (jar, part) in downloads::fetch(&hunch.folders, release)?.iter().zip(["main", "test"]) {
        let mut archive = zip::ZipArchive::new(fs::File::open(jar)?)?;
        for at in 0..archive.len() {
            let (mut entry, mut bytes) = (archive.by_index(at)?, Vec::new());
            let name = entry.name()?.into_owned();
            if !entry.is_dir() && !LEFT_OUT.iter().any(|word| name.contains(word)) {
                entry.read_to_end(&mut bytes)?;
                let path = root
                    .join("src")
                    .join(part)
                    .join(if name.ends_with(".java") { "java" } else { "resources" })
                    .join(name);
                fs::create_dir_all(path.parent().unwrap_or(root))?;
                fs::write(path, bytes)?;
            }
        }
    }
    let uses = ["tests"].into_iter().chain(release.starts_with("cli").then_some("cli-tests"));
    for jar in uses.map(|wanted| downloads::fetch(&hunch.folders, wanted)).collect::<Result<Vec<_>>>()?.concat() {
        disk::write(&root.join("lib").join(jar.file_name().unwrap_or_default()), fs::read(&jar)?)?;
    }
    projects::open(hunch, root)
}

/// What `measure` gave before, if this very program has measured `name` already.
pub fn resumed<T: Serialize + DeserializeOwned>(
    hunch: &Hunch,
    name: &str,
    measure: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let built = fs::metadata(std::env::current_exe()?)?.modified()?;
    let path = hunch.folders.cache.join("bench").join(format!("{}.json", fingerprint(format!("{name} {built:?}"))));
    if let Some(known) = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
        return Ok(known);
    }
    let measured = measure()?;
    disk::write(&path, serde_json::to_vec(&measured)?)?;
    Ok(measured)
}
