//! One pinned file of a model, through hf-hub.

use crate::catalogue::{Entry, File};
use anyhow::{Result, anyhow};
use futures_util::TryStreamExt;
use hf_hub::{HFClient, HFError};
use hunch_download::{Body, Download, Failure};
use hunch_system::Job;
use std::path::Path;

/// Leaves the verified file in `folder`. An interrupted download continues where it stopped.
pub fn fetch(entry: &Entry, file: &File, folder: &Path, endpoint: Option<&str>, job: &Job) -> Result<()> {
    // Its own retries come at once, whatever the server asks.
    let mut client = HFClient::builder().retry_max_attempts(0);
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
        let (length, chunks) = request.range(from..file.bytes).send().await.map_err(failure)?;
        Ok(Body { from: if length == Some(file.bytes) { 0 } else { from }, length, chunks: chunks.map_err(failure) })
    })
}

fn failure(error: HFError) -> Failure {
    match &error {
        HFError::RateLimited { retry_after, context } => Failure::of_status(context.status, *retry_after),
        HFError::Http { context }
        | HFError::AuthRequired { context }
        | HFError::Forbidden { context }
        | HFError::RepoNotFound { context: Some(context), .. }
        | HFError::RevisionNotFound { context: Some(context), .. }
        | HFError::EntryNotFound { context: Some(context), .. } => Failure::of_status(context.status, None),
        _ => Failure::of(&error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hunch_download::mock::{Fault, Server, checksum};
    use std::fs;

    const CONTENT: &[u8] = b"the weights of a very small model";
    const FILES: &[(&str, &[u8])] = &[("tiny.gguf", CONTENT)];

    /// Gives where each download started.
    fn get(sha256: String, folder: &Path, hub: Server) -> Result<Vec<usize>> {
        let file = File { name: "tiny.gguf".into(), bytes: CONTENT.len() as u64, sha256 };
        fetch(crate::catalogue::CATALOGUE.models[0].weights(), &file, folder, Some(&hub.address), &Job::quiet())?;
        Ok(hub.starts())
    }

    #[test]
    fn a_broken_download_resumes_from_what_is_on_disk() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("tiny.gguf"), &CONTENT[..5]).unwrap();
        assert_eq!(get(checksum(CONTENT), folder.path(), Server::of(FILES, 20)).unwrap(), [5, 25]);
        assert_eq!(fs::read(folder.path().join("tiny.gguf")).unwrap(), CONTENT);
    }

    #[test]
    fn a_wrong_checksum_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        assert!(
            get("0".repeat(64), folder.path(), Server::of(FILES, usize::MAX))
                .unwrap_err()
                .to_string()
                .contains("wrong checksum")
        );
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_hub_that_refuses_or_asks_for_a_long_wait_is_quoted() {
        let busy = Server::faulty(FILES, usize::MAX, &[Fault::Busy(Some(3600))]);
        for (hub, expected) in [(Server::of(&[], 0), "404 Not Found"), (busy, "Try again in 60 min")] {
            let error = get(checksum(CONTENT), tempfile::tempdir().unwrap().path(), hub).unwrap_err().to_string();
            assert!(error.contains(expected) && error.contains("hunch model import"), "{error}");
        }
    }
}
