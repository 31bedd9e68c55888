//! Appends to a file until it is whole, and then checks it.

use anyhow::{Result, bail};
use futures_util::{Stream, StreamExt};
use hunch_system::{Job, disk, hex};
use sha2::{Digest, Sha256};
use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::pin::pin;
use std::time::{Duration, Instant};

/// In a row, with no new byte.
const ATTEMPTS: usize = 3;
/// For a file whose size is not known beforehand.
const MOST_BYTES: u64 = 400 << 20;

pub struct Download<'a> {
    /// What the user knows it as.
    pub name: &'a str,
    pub sha256: Option<&'a str>,
    pub bytes: Option<u64>,
    /// What else to try when the network fails, as a sentence.
    pub advice: &'a str,
    pub stall: Duration,
}

/// A server's answer.
pub struct Body<S> {
    /// Where in the file it starts. A server may ignore the range, and send all of it.
    pub from: u64,
    pub length: Option<u64>,
    pub chunks: S,
}

impl<'a> Download<'a> {
    pub fn new(name: &'a str, sha256: Option<&'a str>) -> Download<'a> {
        Download { name, sha256, bytes: None, advice: "", stall: Duration::from_secs(300) }
    }

    /// Continues whatever is at `path`, so that is a place where nothing uses it yet. `request` asks from a byte onwards.
    pub fn to<S, B, E>(&self, path: &Path, job: &Job, request: impl AsyncFn(u64) -> Result<Body<S>, E>) -> Result<()>
    where
        S: Stream<Item = Result<B, E>>,
        B: AsRef<[u8]>,
        E: Display,
    {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).map_err(|error| disk::explain("create", folder, &error))?;
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let (mut failures, mut furthest) = (0, size(path));
        while self.bytes.is_none_or(|bytes| size(path) < bytes) {
            let Err(cause) = runtime.block_on(self.append(path, &request, job))? else { break };
            failures = if size(path) > furthest { 0 } else { failures + 1 };
            furthest = furthest.max(size(path));
            if failures == ATTEMPTS {
                let again = "Check the connection and try again: it carries on where it stopped.";
                bail!(
                    "Hunch could not download {} ({cause}). {}",
                    self.name,
                    format!("{again} {}", self.advice).trim()
                );
            }
        }
        job.stage(&format!("Checking {}", self.name));
        if let Some(wanted) = self.sha256
            && sha256(path).map_err(|error| disk::explain("read", path, &error))? != wanted
        {
            disk::remove(path)?;
            bail!(
                "The download of {} has the wrong checksum, so Hunch deleted it. Try again, or on another network.",
                self.name
            );
        }
        Ok(())
    }

    /// The inner error is the network's, and worth another attempt.
    async fn append<S, B, E>(
        &self,
        path: &Path,
        request: impl AsyncFn(u64) -> Result<Body<S>, E>,
        job: &Job,
    ) -> Result<Result<(), String>>
    where
        S: Stream<Item = Result<B, E>>,
        B: AsRef<[u8]>,
        E: Display,
    {
        let stage = format!("Downloading {}", self.name);
        job.stage(&stage);
        let body = match self.patiently(request(size(path)), job).await? {
            Some(Ok(body)) => body,
            Some(Err(error)) => return Ok(Err(error.to_string())),
            None => return Ok(Err("the server did not answer".into())),
        };
        let saving = |error: io::Error| disk::explain("save", path, &error);
        let mut out = fs::File::options().create(true).append(true).open(path).map_err(saving)?;
        out.set_len(body.from).map_err(saving)?;
        let (mut have, mut chunks) = (body.from, pin!(body.chunks));
        let (total, most) = (self.bytes.or(body.length.map(|length| have + length)), self.bytes.unwrap_or(MOST_BYTES));
        loop {
            let chunk = match self.patiently(chunks.next(), job).await? {
                Some(Some(Ok(chunk))) => chunk,
                Some(Some(Err(error))) => return Ok(Err(error.to_string())),
                Some(None) if total.is_some_and(|total| have < total) => return Ok(Err("the server hung up".into())),
                Some(None) => return Ok(Ok(())),
                None => return Ok(Err("the download stalled".into())),
            };
            let before = have;
            have += chunk.as_ref().len() as u64;
            if have > most {
                drop(out);
                disk::remove(path)?;
                bail!("{} is larger than Hunch expects, so it was deleted. Try again on another network.", self.name);
            }
            out.write_all(chunk.as_ref()).map_err(saving)?;
            if let Some(total) = total.filter(|total| have * 500 / total.max(&1) > before * 500 / total.max(&1)) {
                job.advance(&stage, have, total);
            }
        }
    }

    /// None after a stall. Notices a cancel while it waits.
    async fn patiently<T>(&self, work: impl Future<Output = T>, job: &Job) -> Result<Option<T>> {
        let (mut work, started) = (pin!(work), Instant::now());
        while started.elapsed() < self.stall {
            job.check()?;
            if let Ok(done) = tokio::time::timeout(Duration::from_millis(100), &mut work).await {
                return Ok(Some(done));
            }
        }
        Ok(None)
    }
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

pub(crate) fn sha256(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut io::BufReader::with_capacity(1 << 20, fs::File::open(path)?), &mut hasher)?;
    Ok(hex(&hasher.finalize()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures_util::stream;
    use hunch_system::Cancelled;

    fn from_a_server_that_falls_silent(stall: Duration, job: &Job) -> (anyhow::Error, Vec<u8>) {
        let folder = tempfile::tempdir().unwrap();
        let (path, download) = (folder.path().join("file"), Download { stall, ..Download::new("file", None) });
        let request = async |from: u64| {
            let chunks = stream::iter((from == 0).then_some(Ok::<_, String>("some"))).chain(stream::pending());
            Ok(Body { from, length: Some(8 - from), chunks })
        };
        (download.to(&path, job, request).unwrap_err(), fs::read(path).unwrap())
    }

    #[test]
    fn a_stall_is_given_up_on_and_what_came_is_kept() {
        let (error, kept) = from_a_server_that_falls_silent(Duration::from_millis(100), &Job::quiet());
        assert!(error.to_string().contains("stalled") && kept == b"some", "{error}");
    }

    #[test]
    fn cancelling_does_not_wait_for_the_stall() {
        let job = Job::quiet().within(Duration::from_secs(1));
        assert!(from_a_server_that_falls_silent(Duration::MAX, &job).0.is::<Cancelled>());
    }
}
