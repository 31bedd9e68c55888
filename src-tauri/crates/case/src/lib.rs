//! The Case, which is a belief in typed form, its written notation, and its reading in English.
//! This crate does no I/O, and knows nothing of models or of any language's tests.

mod accent;
mod api;
mod case;
mod computed;
mod cursor;
mod display;
mod fits;
pub mod generics;
mod idiom;
mod library;
mod literal;
mod member;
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
pub use api::{Api, Class, ClassKind, Function, MenuItem, Place, Program};
pub use case::{Action, Case, Check, Every, Expect, Manner, Relation, Step, Subject, Within};
pub use computed::arrow;
pub use idiom::{Idiom, Line};
pub use member::{Effect, Member, Param, Passing, Read, ReadKind};
pub use operator::Operator;
pub use reading::Part;
pub use slots::Slot;
pub use style::{Comments, Names, Style};
pub use types::{Type, simple_name};
pub use value::{Computed, Select, Value};
