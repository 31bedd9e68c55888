//! The Case, which is a belief in typed form, its written notation, and its reading in English.
//! This crate does no I/O, and knows nothing of models or of any language's tests.

mod accent;
mod api;
mod case;
mod computed;
mod display;
pub mod generics;
mod idiom;
mod library;
mod literal;
pub mod names;
pub mod notation;
mod operator;
mod reading;
mod slots;
mod style;
pub mod text;
mod types;
mod value;

pub use accent::{Accent, PLAIN};
pub use api::{
    Api, Class, ClassKind, Effect, Function, Member, MenuItem, Param, Passing, Place, Program, Read, ReadKind,
};
pub use case::{Action, Case, Check, Every, Expect, Manner, Relation, Step, Subject, Within};
pub use computed::arrow;
pub use idiom::Idiom;
pub use operator::Operator;
pub use reading::Part;
pub use slots::Slot;
pub use style::{Comments, Names, Style};
pub use types::{Type, simple_name};
pub use value::{Computed, Select, Value};
