//! One pinned file of a model, through hf-hub.

use crate::catalogue::{Entry, File};
use anyhow::{Result, anyhow};
use hf_hub::HFClient;
use hunch_download::{Body, Download};
use hunch_system::Job;
use std::path::Path;

/// Leaves the verified file in `folder`. An interrupted download continues where it stopped.
pub fn fetch(entry: &Entry, file: &File, folder: &Path, endpoint: Option<&str>, job: &Job) -> Result<()> {
    let mut client = HFClient::builder().retry_max_attempts(1);
    if let Some(endpoint) = endpoint {
        client = client.endpoint(endpoint);
    }
    let (owner, name) = hf_hub::split_id(&entry.repository);
    let repository = client.build().map_err(|error| anyhow!("{error}"))?.model(owner, name);
    let download = Download {
        bytes: Some(file.bytes),
        advice: "With no network, use `hunch model import FILE`.",
        ..Download::new(&file.name, Some(&file.sha256))
    };
    download.to(&folder.join(&file.name), job, async |from| {
        let request = repository.download_file_stream().filename(file.name.clone()).revision(entry.revision.clone());
        let (length, chunks) = request.range(from..file.bytes).send().await?;
        Ok(Body { from: if length == Some(file.bytes) { 0 } else { from }, length, chunks })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use hunch_download::mock::{Server, checksum};
    use std::fs;

    const CONTENT: &[u8] = b"the weights of a very small model";

    /// From a hub that hangs up after `per_request` bytes. Gives where each download started.
    fn get(sha256: String, folder: &Path, per_request: usize) -> Result<Vec<usize>> {
        let hub = Server::of(&[("tiny.gguf", CONTENT)], per_request);
        let file = File { name: "tiny.gguf".into(), bytes: CONTENT.len() as u64, sha256 };
        fetch(crate::catalogue::CATALOGUE.models[0].weights(), &file, folder, Some(&hub.address), &Job::quiet())?;
        Ok(hub.starts())
    }

    #[test]
    fn a_broken_download_resumes_from_what_is_on_disk() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("tiny.gguf"), &CONTENT[..5]).unwrap();
        assert_eq!(get(checksum(CONTENT), folder.path(), 20).unwrap(), [5, 25]);
        assert_eq!(fs::read(folder.path().join("tiny.gguf")).unwrap(), CONTENT);
    }

    #[test]
    fn a_wrong_checksum_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        assert!(get("0".repeat(64), folder.path(), usize::MAX).unwrap_err().to_string().contains("wrong checksum"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_server_that_sends_nothing_is_given_up_on() {
        let folder = tempfile::tempdir().unwrap();
        assert!(get("0".repeat(64), folder.path(), 0).unwrap_err().to_string().contains("hunch model import"));
    }
}
