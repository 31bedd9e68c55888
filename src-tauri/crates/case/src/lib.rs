//! The Case, which is a belief in typed form, and its two renderings: English and a JUnit test.
//! This crate does no I/O and knows nothing of models or the JVM.

mod api;
mod case;
pub mod java;
mod literal;
mod reading;
mod types;
mod value;

pub use api::{Api, Class, ClassKind, Effect, Member, MenuItem, Param, Program, Read, ReadKind};
pub use case::{Action, Case, Check, Expect, Relation, Select, Slot, Step, Subject};
pub use reading::Part;
pub use types::{Type, simple_name};
pub use value::Value;
