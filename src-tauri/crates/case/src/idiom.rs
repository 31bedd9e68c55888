//! What a language adds to the notation. It gives one with each [`crate::Api`].

use crate::accent::{Accent, PLAIN};
use crate::notation::{Cursor, Parser, Step, bad};
use crate::{Param, Type, Value};

pub trait Idiom: std::fmt::Debug + Sync {
    fn accent(&self) -> &'static Accent {
        &PLAIN
    }

    /// The full names of the library's exceptions that beginners meet.
    fn exceptions(&self) -> Vec<String> {
        Vec::new()
    }

    /// Short forms of those, in small letters, each with the full name.
    fn nicknames(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// The types that "for every" can range over besides enums, each after its name in the notation.
    /// A longer name comes before one that it starts with.
    fn samples(&self) -> Vec<(String, Type)> {
        Vec::new()
    }

    /// The methods that every object has: name, parameters and result.
    fn inherited(&self) -> Vec<(&'static str, Vec<Param>, Type)> {
        Vec::new()
    }

    /// Methods that are for the language's own use, and seldom a student's.
    fn is_plumbing(&self, _method: &str) -> bool {
        false
    }

    /// Whether a field of this type is how the code reaches the keyboard.
    fn is_keyboard(&self, _: &Type) -> bool {
        false
    }

    /// In a line that a student typed: one of the language's own assertions. False if none is next.
    fn statement(&self, _: &mut Parser) -> Step<bool> {
        Ok(false)
    }

    /// Past whatever comes before the name of a variable that is being declared.
    fn before_variable<'a>(&self, start: Cursor<'a>) -> Cursor<'a> {
        start
    }

    /// The rest of a value that starts with a name which the code does not have.
    fn value(&self, _: &mut Parser, name: &str) -> Step<Value> {
        bad(format!("the code has no `{name}`"))
    }

    /// The rest of a call on a value of the library's, after its name.
    fn member(&self, _: &mut Parser, _on: Value, name: &str) -> Step<Value> {
        bad(format!("`{name}` is not a method of the code"))
    }
}

/// The notation alone.
#[derive(Debug)]
pub struct Bare;

impl Idiom for Bare {}
