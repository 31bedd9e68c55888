//! The real window, used as a student would use it.
#![cfg(target_os = "linux")]

mod assignment;
mod beliefs;
mod courses;
mod discovery;
mod driver;
mod files;
mod first_run;
mod python;
mod reading;
mod replay;
mod scrolling;
#[path = "../support/mod.rs"]
mod support;
mod work;
mod workspace;
