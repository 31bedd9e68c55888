//! Fetches one pinned file through hf-hub, adding the resume, checksum and stall timeout that it lacks.

use crate::catalogue::{Entry, File};
use anyhow::{Result, anyhow, bail};
use futures_util::StreamExt;
use hf_hub::HFClient;
use hunch_system::{Job, disk, hex};
use sha2::{Digest, Sha256};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const STALL: Duration = Duration::from_secs(300);
const ATTEMPTS: usize = 3;

/// Leaves the verified file in `folder`. An interrupted download continues where it stopped.
pub fn fetch(entry: &Entry, file: &File, folder: &Path, endpoint: Option<&str>, job: &Job) -> Result<PathBuf> {
    let path = folder.join(&file.name);
    fs::create_dir_all(folder).map_err(|error| disk::explain("create", folder, &error))?;
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let mut failures = 0;
    while size(&path) < file.bytes {
        let before = size(&path);
        let result = runtime.block_on(append(entry, file, &path, endpoint, job))?;
        failures = if size(&path) > before { 0 } else { failures + 1 };
        if failures == ATTEMPTS {
            bail!(
                "Hunch could not download {} ({}). Check the connection and try again: it carries on where it \
                 stopped. With no network, use `hunch model import FILE`.",
                entry.title,
                result.err().unwrap_or_else(|| "the server sent nothing".into()),
            );
        }
    }
    job.stage(&format!("Checking {}", file.name));
    if sha256(&path).map_err(|error| disk::explain("read", &path, &error))? != file.sha256 {
        fs::remove_file(&path)?;
        bail!("The download of {} has the wrong checksum, so Hunch deleted it. Try again.", file.name);
    }
    Ok(path)
}

/// The inner error is the network's, and worth another attempt.
async fn append(
    entry: &Entry,
    file: &File,
    path: &Path,
    endpoint: Option<&str>,
    job: &Job,
) -> Result<Result<(), String>> {
    let mut client = HFClient::builder().retry_max_attempts(1);
    if let Some(endpoint) = endpoint {
        client = client.endpoint(endpoint);
    }
    let (owner, name) = hf_hub::split_id(&entry.repository);
    let repository = client.build().map_err(|error| anyhow!("{error}"))?.model(owner, name);
    let mut have = size(path);
    let request = repository
        .download_file_stream()
        .filename(file.name.clone())
        .revision(entry.revision.clone())
        .range(have..file.bytes)
        .send();
    let (length, mut stream) = match patiently(request, job).await? {
        Some(Ok(response)) => response,
        Some(Err(error)) => return Ok(Err(error.to_string())),
        None => return Ok(Err("the server did not answer".into())),
    };
    if length == Some(file.bytes) {
        have = 0; // The server ignored the range and is sending the whole file.
    }
    let saving = |error: io::Error| disk::explain("save", path, &error);
    let mut out = fs::File::options().create(true).append(true).open(path).map_err(saving)?;
    out.set_len(have).map_err(saving)?;
    let stage = format!("Downloading {}", file.name);
    let step = (file.bytes / 500).max(1);
    while have < file.bytes {
        match patiently(stream.next(), job).await? {
            Some(Some(Ok(chunk))) => {
                out.write_all(&chunk).map_err(saving)?;
                let before = have / step;
                have += chunk.len() as u64;
                if have / step > before {
                    job.advance(&stage, have, file.bytes);
                }
            }
            Some(Some(Err(error))) => return Ok(Err(error.to_string())),
            Some(None) => break,
            None => return Ok(Err("the download stalled".into())),
        }
    }
    Ok(Ok(()))
}

/// None after a stall. Notices a cancel while it waits.
async fn patiently<T>(work: impl Future<Output = T>, job: &Job) -> Result<Option<T>> {
    let mut work = std::pin::pin!(work);
    let started = std::time::Instant::now();
    while started.elapsed() < STALL {
        job.check()?;
        if let Ok(done) = tokio::time::timeout(Duration::from_millis(100), &mut work).await {
            return Ok(Some(done));
        }
    }
    Ok(None)
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

fn sha256(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut io::BufReader::with_capacity(1 << 20, fs::File::open(path)?), &mut hasher)?;
    Ok(hex(&hasher.finalize()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{BufRead, BufReader};
    use std::net::TcpListener;
    use std::sync::mpsc;

    const CONTENT: &[u8] = b"the weights of a very small model";

    /// A hub on the loopback address that hangs up after `per_request` bytes. Reports where each download started.
    fn hub(per_request: usize) -> (String, mpsc::Receiver<usize>) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let (started, starts) = mpsc::channel();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten().take(40) {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let range = head.iter().find_map(|line| line.strip_prefix("range: bytes="));
                let from = range.map_or(0, |range| range.split('-').next().unwrap().parse().unwrap());
                let rest = &CONTENT[from..];
                write!(stream, "HTTP/1.1 200 OK\r\ncontent-length: {}\r\nconnection: close\r\n\r\n", rest.len())
                    .unwrap();
                if head[0].starts_with("GET") {
                    started.send(from).unwrap();
                    stream.write_all(&rest[..rest.len().min(per_request)]).unwrap();
                    std::thread::sleep(Duration::from_millis(50));
                }
            }
        });
        (address, starts)
    }

    fn get(sha256: String, folder: &Path, address: &str) -> Result<PathBuf> {
        let file = File { name: "tiny.gguf".into(), bytes: CONTENT.len() as u64, sha256 };
        fetch(crate::catalogue::CATALOGUE.models[0].weights(), &file, folder, Some(address), &Job::quiet())
    }

    #[test]
    fn a_broken_download_resumes_from_what_is_on_disk() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("tiny.gguf"), &CONTENT[..5]).unwrap();
        let (address, starts) = hub(20);
        let path = get(hex(&Sha256::digest(CONTENT)), folder.path(), &address).unwrap();
        assert_eq!(fs::read(path).unwrap(), CONTENT);
        assert_eq!(starts.try_iter().collect::<Vec<_>>(), [5, 25]);
    }

    #[test]
    fn a_wrong_checksum_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let (address, _starts) = hub(usize::MAX);
        let error = get("0".repeat(64), folder.path(), &address).unwrap_err();
        assert!(error.to_string().contains("wrong checksum"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_server_that_sends_nothing_is_given_up_on() {
        let folder = tempfile::tempdir().unwrap();
        let (address, _starts) = hub(0);
        let error = get("0".repeat(64), folder.path(), &address).unwrap_err();
        assert!(error.to_string().contains("hunch model import"));
    }
}
