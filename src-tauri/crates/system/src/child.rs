//! A helper process that answers framed requests, and that ends when its owner does.

use crate::frames::{self, Frame};
use crate::{Job, lock};
use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::{BufRead, BufReader};
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// The child is gone, and a new one may do better.
#[derive(Debug)]
pub enum Lost {
    Died { last_words: String },
    Silent,
}

impl std::fmt::Display for Lost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Lost::Died { last_words } if last_words.is_empty() => f.write_str("it ended unexpectedly"),
            Lost::Died { last_words } => write!(f, "it ended unexpectedly ({last_words})"),
            Lost::Silent => f.write_str("it stopped answering"),
        }
    }
}

impl std::error::Error for Lost {}

/// Sends to a child while another thread waits for its answer.
#[derive(Clone)]
pub struct Sender(Arc<Mutex<process::ChildStdin>>);

impl Sender {
    pub fn send(&self, message: &impl Serialize) -> std::io::Result<()> {
        frames::write(&mut *lock(&self.0), message)
    }
}

/// Every child exits when its standard input closes, so none outlives a killed parent.
pub struct Child {
    process: process::Child,
    sender: Sender,
    frames: Receiver<Vec<u8>>,
    last_words: Arc<Mutex<String>>,
    /// Without one, as inside a job that allows no other, the child still ends when its input closes.
    #[cfg(windows)]
    leash: Option<crate::windows::Leash>,
}

impl Child {
    pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
        crate::platform::prepare(command);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let input = process.stdin.take().expect("piped above");
        let mut output = BufReader::new(process.stdout.take().expect("piped above"));
        let errors = BufReader::new(process.stderr.take().expect("piped above"));

        let (arrived, frames) = mpsc::sync_channel(64);
        thread::spawn(move || while frames::read(&mut output).is_ok_and(|body| arrived.send(body).is_ok()) {});
        let last_words = Arc::new(Mutex::new(String::new()));
        let latest = last_words.clone();
        thread::spawn(move || {
            for line in errors.split(b'\n').map_while(|line| line.ok()) {
                if line.first().is_some_and(|first| !first.is_ascii_whitespace()) {
                    *lock(&latest) = String::from_utf8_lossy(line.trim_ascii_end()).chars().take(200).collect();
                }
            }
        });
        Ok(Child {
            #[cfg(windows)]
            leash: crate::windows::Leash::on(&process).ok(),
            process,
            sender: Sender(Arc::new(Mutex::new(input))),
            frames,
            last_words,
        })
    }

    /// On Windows, where a process cannot do so for itself. Beyond it, allocations fail.
    pub fn cap_memory(&self, bytes: usize) {
        #[cfg(windows)]
        let _ = self.leash.as_ref().map(|leash| leash.limit(Some(bytes)));
        let _ = bytes;
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    pub fn sender(&self) -> Sender {
        self.sender.clone()
    }

    pub fn is_alive(&mut self) -> bool {
        matches!(self.process.try_wait(), Ok(None))
    }

    /// Sends a request and waits for its answer, for at most `patience` between frames.
    /// Cancelling the job kills the child, since neither a decode nor student code can be interrupted.
    pub fn ask<E: DeserializeOwned, D: DeserializeOwned>(
        &mut self,
        request: &impl Serialize,
        patience: Duration,
        job: &Job,
        mut on_event: impl FnMut(E),
    ) -> Result<D> {
        job.check()?;
        if let Err(error) = self.sender.send(request)
            && error.kind() == std::io::ErrorKind::InvalidData
        {
            return Err(error).context("This is too much for Hunch to handle at once");
        }
        loop {
            let frame = self.next_frame(patience, job).and_then(|body| {
                serde_json::from_slice(&body).context("A part of Hunch sent an answer that it cannot read")
            });
            match frame {
                Ok(Frame::Event(event)) => on_event(event),
                Ok(Frame::Done(answer)) => return Ok(answer),
                Ok(Frame::Error(message)) => return Err(anyhow!(message)),
                Err(error) => {
                    self.kill();
                    return Err(error);
                }
            }
        }
    }

    fn next_frame(&mut self, patience: Duration, job: &Job) -> Result<Vec<u8>> {
        let started = Instant::now();
        loop {
            job.check()?;
            match self.frames.recv_timeout(Duration::from_millis(50)) {
                Ok(body) => return Ok(body),
                Err(RecvTimeoutError::Timeout) if started.elapsed() < patience => {}
                Err(RecvTimeoutError::Timeout) => return Err(Lost::Silent.into()),
                Err(RecvTimeoutError::Disconnected) => {
                    self.kill();
                    return Err(Lost::Died { last_words: lock(&self.last_words).clone() }.into());
                }
            }
        }
    }

    pub fn kill(&mut self) {
        // Both fail only when the process has gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.kill();
    }
}
