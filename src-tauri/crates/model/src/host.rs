//! The model process. llama.cpp aborts on some errors and cannot be interrupted, so it runs apart.

use crate::llama::Llama;
use crate::protocol::Request;
use anyhow::{Result, anyhow};
use hunch_system::frames::{self, Frame};
use serde_json::{Value, json};
use std::path::Path;
use std::sync::mpsc;

/// The hidden subcommand, followed by the model file and the folder for saved prompts.
pub const COMMAND: &str = "model-process";

pub fn serve(model: &Path, saved_prompts: &Path) -> Result<()> {
    let (arrived, requests) = mpsc::channel();
    std::thread::spawn(move || {
        while frames::read(&mut std::io::stdin()).is_ok_and(|body| arrived.send(body).is_ok()) {}
        // The parent has gone, perhaps in the middle of a long decode.
        std::process::exit(0);
    });
    let mut llama = Llama::load(model, saved_prompts);
    for body in requests {
        let answer = match &mut llama {
            Ok(llama) => answer(llama, serde_json::from_slice(&body)?),
            Err(error) => Err(anyhow!("{error:#}")),
        };
        let frame: Frame<(), Value> = answer.map_or_else(|error| Frame::Error(format!("{error:#}")), Frame::Done);
        frames::write(&mut std::io::stdout(), &frame)?;
    }
    Ok(())
}

fn answer(llama: &mut Llama, request: Request) -> Result<Value> {
    Ok(match request {
        Request::Prepare { prompt } => json!(llama.prepare(&prompt)?),
        Request::Score { prompt, answers } => json!(llama.score(&prompt, &answers)?),
        Request::Write { prompt, stop, max_tokens } => json!(llama.write(&prompt, &stop, max_tokens)?),
    })
}
