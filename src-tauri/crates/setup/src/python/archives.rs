//! Unpacks conda's packages and wheels. It makes no symbolic links, which Windows and USB sticks may lack.

use crate::python::layout::Layout;
use anyhow::{Context, Result, ensure};
use hunch_system::Job;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path};
use zip::ZipArchive;

pub fn unpack(archive: &Path, layout: Layout, into: &Path, job: &Job) -> Result<()> {
    let mut zip = ZipArchive::new(File::open(archive)?)?;
    let name = archive.file_name().unwrap_or_default().to_string_lossy();
    for index in 0..zip.len() {
        job.check()?;
        let mut entry = zip.by_index(index)?;
        let Some(path) = entry.enclosed_name().filter(|_| entry.is_file()) else { continue };
        let path = path.to_string_lossy().replace('\\', "/");
        match name.strip_suffix(".conda") {
            Some(package) if path.ends_with(".tar.zst") => {
                untar(zstd::Decoder::new(entry)?, &|path| layout.of_conda(package, path), into, job)?;
            }
            Some(_) => {}
            None => {
                let Some(place) = layout.of_wheel(&path) else { continue };
                save(&mut entry, into, &place, path.contains(".data/scripts/"))?;
            }
        }
    }
    Ok(())
}

fn untar(tar: impl Read, placed: &dyn Fn(&str) -> Option<String>, into: &Path, job: &Job) -> Result<()> {
    let mut links = BTreeMap::new();
    for entry in tar::Archive::new(tar).entries()? {
        job.check()?;
        let mut entry = entry?;
        let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let kind = entry.header().entry_type();
        if let Some(target) = entry.link_name_bytes().map(|name| String::from_utf8_lossy(&name).into_owned()) {
            let beside = path.rsplit_once('/').filter(|_| kind.is_symlink());
            let target = beside.map(|(folder, _)| format!("{folder}/{target}")).unwrap_or(target);
            links.insert(path, target);
        } else if let Some(place) = placed(&path).filter(|_| kind.is_file()) {
            let is_program = entry.header().mode()? & 0o100 != 0;
            save(&mut entry, into, &place, is_program)?;
        }
    }
    for (link, target) in &links {
        let Some(place) = placed(link) else { continue };
        let last = std::iter::successors(Some(target), |at| links.get(*at)).take(links.len()).last();
        let original = last.and_then(|last| placed(last)).with_context(|| format!("{link} leads nowhere"))?;
        let (original, place) = (into.join(original), into.join(place));
        fs::hard_link(&original, &place).or_else(|_| fs::copy(&original, &place).map(drop))?;
    }
    Ok(())
}

fn save(content: &mut impl Read, into: &Path, place: &str, is_program: bool) -> Result<()> {
    ensure!(Path::new(place).components().all(|part| matches!(part, Component::Normal(_))), "{place} leads outside");
    let path = into.join(place);
    fs::create_dir_all(path.parent().unwrap_or(into))?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if is_program { 0o755 } else { 0o644 });
    #[cfg(not(unix))]
    let _ = is_program;
    io::copy(content, &mut options.write(true).create(true).truncate(true).open(path)?)?;
    Ok(())
}
