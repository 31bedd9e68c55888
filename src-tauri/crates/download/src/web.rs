//! A file at a web address.

use crate::resume::{Body, Download, sha256};
use anyhow::Result;
use futures_util::stream;
use hunch_system::{Job, disk};
use reqwest::header::RANGE;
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
    fetch(address, Some(checksum), &partial, job)?;
    fs::rename(&partial, path).map_err(|error| disk::explain("save", path, &error))
}

/// A short text that has no checksum, such as a published checksum.
pub fn text(address: &str, job: &Job) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("text");
    fetch(address, None, &path, job)?;
    Ok(String::from_utf8_lossy(&fs::read(path)?).into())
}

fn fetch(address: &str, checksum: Option<&str>, path: &Path, job: &Job) -> Result<()> {
    let client = Client::builder().connect_timeout(Duration::from_secs(20)).build()?;
    Download::new(address.rsplit('/').next().unwrap_or(address), checksum).to(path, job, async |from| {
        let mut response = client.get(address).header(RANGE, format!("bytes={from}-")).send().await?;
        // What is on disk is as long as the file, or longer.
        if response.status() == StatusCode::RANGE_NOT_SATISFIABLE {
            response = client.get(address).send().await?;
        }
        let response = response.error_for_status()?;
        let from = if response.status() == StatusCode::PARTIAL_CONTENT { from } else { 0 };
        let next = async |mut response: Response| Ok(response.chunk().await?.map(|chunk| (chunk, response)));
        Ok::<_, reqwest::Error>(Body {
            from,
            length: response.content_length(),
            chunks: stream::try_unfold(response, next),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mock::{Server, checksum};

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
}
