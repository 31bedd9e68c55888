//! The Case, which is a belief in typed form, its written notation, and its two renderings: English and a JUnit test.
//! This crate does no I/O and knows nothing of models or the JVM.

mod api;
mod case;
mod computed;
pub mod java;
mod literal;
pub mod notation;
mod reading;
mod slots;
mod types;
mod value;

pub use api::{Api, Class, ClassKind, Effect, Function, Member, MenuItem, Param, Place, Program, Read, ReadKind};
pub use case::{Action, Case, Check, Every, Expect, Manner, Relation, Select, Step, Subject, Within};
pub use computed::{Computed, Operator};
pub use reading::Part;
pub use slots::Slot;
pub use types::{Type, simple_name};
pub use value::Value;
