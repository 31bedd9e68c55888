//! Appends to a file until it is whole, and then checks it.

use crate::failure::{Failure, Kind};
use crate::patience::Patience;
use anyhow::{Result, anyhow, bail};
use futures_util::{Stream, StreamExt};
use hunch_system::{Job, disk, hex};
use sha2::{Digest, Sha256};
use std::fs;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::pin::pin;
use std::time::{Duration, Instant};

/// For a file whose size is not known beforehand.
const MOST_BYTES: u64 = 400 << 20;

pub struct Download<'a> {
    /// What the user knows it as.
    pub name: &'a str,
    pub sha256: Option<&'a str>,
    pub bytes: Option<u64>,
    /// What else to try when the network fails, as a sentence.
    pub advice: &'a str,
    pub patience: Patience,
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
        Download { name, sha256, bytes: None, advice: "", patience: Patience::default() }
    }

    /// Continues whatever is at `path`, so that is a place where nothing uses it yet. `request` asks from a byte onwards.
    pub fn to<S, B, E>(&self, path: &Path, job: &Job, request: impl AsyncFn(u64) -> Result<Body<S>, E>) -> Result<()>
    where
        S: Stream<Item = Result<B, E>>,
        B: AsRef<[u8]>,
        E: Into<Failure>,
    {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).map_err(|error| disk::explain("create", folder, &error))?;
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let (mut fruitless, mut furthest, mut last_byte, mut was_reached) = (0, size(path), Instant::now(), false);
        while self.bytes.is_none_or(|bytes| size(path) < bytes) {
            let stall = self.patience.stall_after(fruitless);
            let Err(failure) = runtime.block_on(self.append(path, &request, stall, job))? else { break };
            fruitless += 1;
            if size(path) > furthest {
                (fruitless, furthest, last_byte) = (0, size(path), Instant::now());
            }
            was_reached |= fruitless == 0 || failure.kind != Kind::Broken;
            let pause = self.patience.pause_after(&failure, fruitless, last_byte.elapsed(), was_reached);
            let pause = pause.ok_or_else(|| self.given_up(&failure))?;
            if !pause.is_zero() {
                job.stage(&format!("Waiting to try {} again ({})", self.name, failure.cause));
                runtime.block_on(within(pause, std::future::pending::<()>(), job))?;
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
        stall: Duration,
        job: &Job,
    ) -> Result<Result<(), Failure>>
    where
        S: Stream<Item = Result<B, E>>,
        B: AsRef<[u8]>,
        E: Into<Failure>,
    {
        let stage = format!("Downloading {}", self.name);
        job.stage(&stage);
        let body = match within(stall, request(size(path)), job).await? {
            Some(Ok(body)) => body,
            Some(Err(error)) => return Ok(Err(error.into())),
            None => return Ok(Err(Failure::new("the server did not answer", Kind::Silent))),
        };
        let saving = |error: io::Error| disk::explain("save", path, &error);
        // Windows does not shorten a file that is open only for appending.
        let mut out = fs::File::options().create(true).truncate(false).write(true).open(path).map_err(saving)?;
        out.set_len(body.from).and_then(|()| out.seek(SeekFrom::End(0))).map_err(saving)?;
        let (mut have, mut chunks) = (body.from, pin!(body.chunks));
        let (total, most) = (self.bytes.or(body.length.map(|length| have + length)), self.bytes.unwrap_or(MOST_BYTES));
        loop {
            let chunk = match within(stall, chunks.next(), job).await? {
                Some(Some(Ok(chunk))) => chunk,
                Some(Some(Err(error))) => return Ok(Err(error.into())),
                Some(None) if total.is_some_and(|total| have < total) => {
                    return Ok(Err(Failure::new("the server hung up", Kind::Broken)));
                }
                Some(None) => return Ok(Ok(())),
                None => return Ok(Err(Failure::new("the download stalled", Kind::Silent))),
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

    fn given_up(&self, failure: &Failure) -> anyhow::Error {
        let again = match failure.kind {
            Kind::Refused => "Try on another network.".into(),
            Kind::Busy(Some(asked)) => {
                format!("Try again in {} min: it carries on where it stopped.", asked.as_secs().div_ceil(60).max(1))
            }
            _ => "Check the connection and try again: it carries on where it stopped.".into(),
        };
        let advice = format!("{again} {}", self.advice);
        anyhow!("Hunch could not download {} ({}). {}", self.name, failure.cause, advice.trim())
    }
}

/// None once the time is up. Notices a cancel while it waits.
async fn within<T>(time: Duration, work: impl Future<Output = T>, job: &Job) -> Result<Option<T>> {
    let (mut work, started) = (pin!(work), Instant::now());
    while let Some(left) = time.checked_sub(started.elapsed()) {
        job.check()?;
        if let Ok(done) = tokio::time::timeout(left.min(Duration::from_millis(100)), &mut work).await {
            return Ok(Some(done));
        }
    }
    Ok(None)
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

pub(crate) fn sha256(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut io::BufReader::with_capacity(1 << 20, fs::File::open(path)?), &mut hasher)?;
    Ok(hex(&hasher.finalize()))
}
