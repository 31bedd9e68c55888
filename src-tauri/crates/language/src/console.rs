//! A program that the student runs by hand.

use crate::result::{Piece, Stop, Thrown};
use anyhow::Result;
use hunch_system::{Sender, lock};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::sync::{Arc, Mutex};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ProgramEvent {
    Piece(Piece),
    Waiting(bool),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ProgramEnd {
    pub thrown: Option<Thrown>,
    pub stop: Option<Stop>,
    pub exit_status: Option<i32>,
}

/// Types into the program that [`crate::Runner::console`] is running.
#[derive(Clone, Default)]
pub struct Keyboard(Arc<Mutex<Typing>>);

#[derive(Default)]
struct Typing {
    worker: Option<Sender>,
    /// The worker forgets lines that arrive before its program starts.
    early: Vec<Value>,
}

impl Keyboard {
    /// None ends the input.
    pub fn type_line(&self, line: Option<&str>) {
        let request = json!({"op": "type", "line": line});
        let mut typing = lock(&self.0);
        match &typing.worker {
            // If the worker has gone, `console` reports it.
            Some(worker) => drop(worker.send(&request)),
            None => typing.early.push(request),
        }
    }

    /// Lines go to this worker from now on, beginning with those typed so far.
    pub fn connect(&self, worker: &Sender) {
        let mut typing = lock(&self.0);
        typing.early.drain(..).for_each(|request| drop(worker.send(&request)));
        typing.worker = Some(worker.clone());
    }

    pub fn disconnect(&self) {
        *lock(&self.0) = Typing::default();
    }
}

/// One thing that a program did. `name` is its path from the working folder.
pub struct FileWrite<'a> {
    pub name: &'a str,
    /// The fingerprint of what the program started from, if it had such a file.
    pub before: Option<&'a str>,
    pub kind: WriteKind,
}

pub enum WriteKind {
    /// The file's bytes, or why they cannot be had.
    Wrote(Result<Vec<u8>>),
    Deleted,
    MadeFolder,
    DeletedFolder,
}
