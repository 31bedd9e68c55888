//! One file from the web, checked before it is put in place.

use anyhow::{Result, anyhow, ensure};
use hunch_system::{Job, disk, hex};
use sha2::{Digest, Sha256};
use std::path::Path;
use std::time::Duration;

const STALL: Duration = Duration::from_secs(120);
const MOST_BYTES: usize = 400 << 20;

pub fn file(address: &str, sha256: &str, path: &Path, job: &Job) -> Result<()> {
    if std::fs::read(path).is_ok_and(|bytes| hex(&Sha256::digest(bytes)) == sha256) {
        return Ok(());
    }
    disk::write(path, checked(address, sha256, job)?)
}

pub fn checked(address: &str, sha256: &str, job: &Job) -> Result<Vec<u8>> {
    let bytes = bytes(address, job)?;
    ensure!(
        hex(&Sha256::digest(&bytes)) == sha256,
        "{address} is not the file that Hunch expects: its checksum differs. Try again on another network."
    );
    Ok(bytes)
}

pub fn bytes(address: &str, job: &Job) -> Result<Vec<u8>> {
    let stage = format!("Downloading {}", address.rsplit('/').next().unwrap_or_default());
    let failed = |error: reqwest::Error| {
        anyhow!("Hunch could not download {address} ({}). Check the connection, and try again.", error.without_url())
    };
    job.stage(&stage);
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let client = reqwest::Client::builder()
            .connect_timeout(Duration::from_secs(20))
            .read_timeout(STALL)
            .build()
            .map_err(failed)?;
        let mut response =
            client.get(address).send().await.and_then(|response| response.error_for_status()).map_err(failed)?;
        let (total, mut bytes) = (response.content_length(), Vec::new());
        while let Some(chunk) = response.chunk().await.map_err(failed)? {
            job.check()?;
            let megabytes = bytes.len() >> 20;
            bytes.extend_from_slice(&chunk);
            ensure!(bytes.len() <= MOST_BYTES, "{address} is over the limit of {} MB.", MOST_BYTES >> 20);
            if let Some(total) = total.filter(|_| bytes.len() >> 20 > megabytes) {
                job.advance(&stage, bytes.len() as u64, total);
            }
        }
        Ok(bytes)
    })
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use std::io::{BufRead, BufReader, Write};

    /// On the loopback address. Each request gets the next of `bodies`.
    pub fn server(bodies: Vec<Vec<u8>>) -> String {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/file", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            for (body, mut stream) in bodies.into_iter().zip(listener.incoming().flatten()) {
                BufReader::new(&stream)
                    .lines()
                    .map_while(Result::ok)
                    .take_while(|line| !line.is_empty())
                    .for_each(drop);
                write!(stream, "HTTP/1.1 200 OK\r\ncontent-length: {}\r\nconnection: close\r\n\r\n", body.len())
                    .unwrap();
                stream.write_all(&body).unwrap();
            }
        });
        address
    }

    #[test]
    fn only_the_right_file_is_kept_and_it_is_fetched_once() {
        let (folder, sum) = (tempfile::tempdir().unwrap(), hex(&Sha256::digest("jar")));
        let (path, address) = (folder.path().join("a.jar"), server(vec![b"a login page".into(), b"jar".into()]));
        assert!(file(&address, &sum, &path, &Job::quiet()).unwrap_err().to_string().contains("checksum"));
        assert!(!path.exists());
        for _ in 0..2 {
            file(&address, &sum, &path, &Job::quiet()).unwrap();
        }
        assert_eq!(std::fs::read(path).unwrap(), b"jar");
    }
}
