//! A file at a web address.

use crate::failure::Failure;
use crate::patience::Patience;
use crate::resume::{Body, Download, sha256};
use anyhow::Result;
use futures_util::stream;
use hunch_system::{Job, disk};
use reqwest::header::{RANGE, RETRY_AFTER};
use reqwest::{Client, Response, StatusCode};
use std::fs;
use std::path::Path;
use std::time::Duration;

/// Only the whole, checked file is ever at `path`. If it is there already, the network is not used.
pub fn file(address: &str, checksum: &str, path: &Path, job: &Job) -> Result<()> {
    if sha256(path).is_ok_and(|found| found == checksum) {
        return Ok(());
    }
    let partial = path.with_added_extension("part");
    fetch(address, Some(checksum), &partial, Patience::default(), job)?;
    disk::rename(&partial, path).map_err(|error| disk::explain("save", path, &error))
}

/// A short text that has no checksum, such as a published checksum.
pub fn text(address: &str, job: &Job) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("text");
    fetch(address, None, &path, Patience::default(), job)?;
    Ok(String::from_utf8_lossy(&fs::read(path)?).into())
}

fn fetch(address: &str, checksum: Option<&str>, path: &Path, patience: Patience, job: &Job) -> Result<()> {
    let client = Client::builder().connect_timeout(Duration::from_secs(20)).build()?;
    let name = address.rsplit('/').next().unwrap_or(address);
    Download { patience, ..Download::new(name, checksum) }.to(path, job, async |from| {
        let mut response = client.get(address).header(RANGE, format!("bytes={from}-")).send().await?;
        // What is on disk is as long as the file, or longer.
        if response.status() == StatusCode::RANGE_NOT_SATISFIABLE {
            response = client.get(address).send().await?;
        }
        if !response.status().is_success() {
            let seconds = response.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok()?.trim().parse().ok());
            return Err(Failure::of_status(response.status(), seconds.map(Duration::from_secs)));
        }
        let from = if response.status() == StatusCode::PARTIAL_CONTENT { from } else { 0 };
        let next = async |mut response: Response| Ok(response.chunk().await?.map(|chunk| (chunk, response)));
        Ok(Body { from, length: response.content_length(), chunks: stream::try_unfold(response, next) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mock::{Fault, Server, checksum};
    use hunch_system::Cancelled;
    use std::time::Instant;

    const JAR: &[u8] = b"the classes of a very small library";

    #[test]
    fn only_the_right_file_is_kept_and_it_is_fetched_once() {
        let folder = tempfile::tempdir().unwrap();
        let get = |server: &Server| {
            file(&format!("{}/a.jar", server.address), &checksum(JAR), &folder.path().join("a.jar"), &Job::quiet())
        };
        let wrong = Server::of(&[("a.jar", b"a login page")], usize::MAX);
        assert!(get(&wrong).unwrap_err().to_string().contains("wrong checksum"));
        assert!(get(&Server::of(&[], usize::MAX)).unwrap_err().to_string().contains("404"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

        let right = Server::of(&[("a.jar", JAR)], usize::MAX);
        get(&right).and_then(|()| get(&right)).unwrap();
        assert_eq!((fs::read(folder.path().join("a.jar")).unwrap(), right.starts()), (JAR.into(), vec![0]));
    }

    #[test]
    fn it_resumes_from_what_is_on_disk_unless_that_is_too_long() {
        for (on_disk, starts) in [(&JAR[..5], [5, 25]), (&[0; 99], [0, 20])] {
            let (folder, server) = (tempfile::tempdir().unwrap(), Server::of(&[("a.jar", JAR)], 20));
            fs::write(folder.path().join("a.jar.part"), on_disk).unwrap();
            let path = folder.path().join("a.jar");
            file(&format!("{}/a.jar", server.address), &checksum(JAR), &path, &Job::quiet()).unwrap();
            assert_eq!((fs::read(path).unwrap(), server.starts()), (JAR.into(), starts.into()));
        }
    }

    /// How it ended, and what is on disk.
    fn through(server: &Server, limit_ms: u64, job: &Job) -> (Result<()>, Vec<u8>) {
        let [pause, stall, limit] = [2, 300, limit_ms].map(Duration::from_millis);
        let (folder, patience) = (tempfile::tempdir().unwrap(), Patience { pause, stall, limit, offline: limit });
        let path = folder.path().join("a.jar");
        let ended = fetch(&format!("{}/a.jar", server.address), Some(&checksum(JAR)), &path, patience, job);
        (ended, fs::read(path).unwrap_or_default())
    }

    #[test]
    fn stalls_drops_and_a_busy_server_are_outlasted() {
        use Fault::{Busy, Drop, Stall};
        let faults = [Stall(4), Drop, Drop, Drop, Drop, Busy(None), Busy(Some(1))];
        let (server, started) = (Server::faulty(&[("a.jar", JAR)], usize::MAX, &faults), Instant::now());
        let (ended, kept) = through(&server, 60_000, &Job::quiet());
        assert_eq!((ended.unwrap(), kept, server.starts()), ((), JAR.into(), vec![0, 4]));
        assert!(started.elapsed() > Duration::from_millis(1300), "Retry-After was not waited for");
    }

    #[test]
    fn giving_up_names_the_cause_and_keeps_what_came() {
        let cases = [
            (Fault::Stall(0), "(the download stalled). Check the connection"),
            (Fault::Drop, "(connection closed before message completed). Check the connection"),
            (Fault::Busy(Some(3600)), "429 Too Many Requests). Try again in 60 min"),
        ];
        for (fault, expected) in cases {
            let faults: Vec<_> = [Fault::Stall(4)].into_iter().chain([fault; 20]).collect();
            let (ended, kept) = through(&Server::faulty(&[("a.jar", JAR)], usize::MAX, &faults), 50, &Job::quiet());
            let error = ended.unwrap_err().to_string();
            assert!(error.contains(expected) && kept == JAR[..4], "{error}");
        }
    }

    #[test]
    fn cancelling_waits_for_neither_a_stall_nor_a_pause() {
        for fault in [Fault::Stall(4), Fault::Busy(Some(3600))] {
            let server = Server::faulty(&[("a.jar", JAR)], usize::MAX, &[fault]);
            let job = Job::quiet().within(Duration::from_millis(150));
            assert!(through(&server, u64::MAX, &job).0.unwrap_err().is::<Cancelled>());
        }
    }
}
