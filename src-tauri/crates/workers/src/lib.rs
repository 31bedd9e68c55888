//! The processes that every language has: a service that reads code, and contained workers that run it.
//! This crate knows no language. Each tells it what it must through [`Host`].

mod containment;
mod host;
mod record;
mod schedule;
mod scratch;
mod search;
mod service;
mod suite;
mod worker;
mod workers;
mod writes;

pub use containment::describe;
pub use host::{Farewell, Host};
pub use record::record_request;
pub use scratch::Scratch;
pub use service::Service;
pub use suite::{LONGEST_TEST, run_together};
pub use workers::{Results, Workers};
