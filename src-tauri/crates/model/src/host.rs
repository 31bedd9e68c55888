//! The model process. llama.cpp aborts on some errors and cannot be interrupted, so it runs apart.

use crate::ModelFile;
use crate::llama::{Llama, devices};
use crate::protocol::Request;
use anyhow::{Result, anyhow};
use hunch_system::frames::{self, Frame};
use hunch_system::platform;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::sync::mpsc;

/// The hidden subcommand, followed by the model file, the folder for saved prompts, and perhaps an adapter.
pub const COMMAND: &str = "model-process";

/// Set to `off`, it keeps the model on the CPU.
pub const GPU_VARIABLE: &str = "HUNCH_GPU";

pub fn wants_gpu() -> bool {
    std::env::var_os(GPU_VARIABLE).is_none_or(|value| value != "off")
}

pub fn serve(path: PathBuf, saved_prompts: &Path, adapter: Option<PathBuf>) -> ! {
    let served = answer_all(path, saved_prompts, adapter).inspect_err(|error| eprintln!("{error:#}"));
    platform::end_at_once(served.is_err().into())
}

fn answer_all(path: PathBuf, saved_prompts: &Path, adapter: Option<PathBuf>) -> Result<()> {
    let (arrived, requests) = mpsc::channel();
    std::thread::spawn(move || {
        while frames::read(&mut std::io::stdin()).is_ok_and(|body| arrived.send(body).is_ok()) {}
        // The parent has gone, perhaps in the middle of a long decode.
        platform::end_at_once(0);
    });
    let mut llama = Llama::load(&ModelFile { id: String::new(), path, adapter }, saved_prompts, wants_gpu());
    for body in requests {
        let answer = match (&mut llama, serde_json::from_slice(&body)?) {
            (Ok(llama), request) => answer(llama, request),
            (Err(_), Request::Describe) => Ok(json!(devices::describe(None))),
            (Err(error), _) => Err(anyhow!("{error:#}")),
        };
        let frame: Frame<(), Value> = answer.map_or_else(|error| Frame::Error(format!("{error:#}")), Frame::Done);
        frames::write(&mut std::io::stdout(), &frame)?;
    }
    Ok(())
}

fn answer(llama: &mut Llama, request: Request) -> Result<Value> {
    match &request {
        Request::Prepare { is_tuned, .. } | Request::Next { is_tuned, .. } => llama.switch_adapter(*is_tuned)?,
        Request::Describe => {}
        _ => llama.switch_adapter(false)?,
    }
    Ok(match request {
        Request::Prepare { prompt, .. } => json!(llama.prepare(&prompt)?),
        Request::Next { prompt, written, draft, .. } => json!(llama.options(&prompt, &written, &draft)?),
        Request::Score { prompt, answers } => json!(llama.score(&prompt, &answers)?),
        Request::Write { prompt, stop, max_tokens } => json!(llama.write(&prompt, &stop, max_tokens)?),
        Request::Describe => json!(devices::describe(llama.gpu.clone())),
        Request::Time { prompt, written } => json!(llama.time(prompt, written)?),
    })
}
