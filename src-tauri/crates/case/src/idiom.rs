//! What a language adds to the notation. It gives one with each [`crate::Api`].

use crate::accent::{Accent, PLAIN};
use crate::cursor::{Cursor, Step, bad};
use crate::member::{Member, Param};
use crate::operator::Operator;
use crate::types::Type;
use crate::value::Value;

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
    fn statement(&self, _: &mut dyn Line) -> Step<bool> {
        Ok(false)
    }

    /// Past whatever comes before the name of a variable that is being declared.
    fn before_variable<'a>(&self, start: Cursor<'a>) -> Cursor<'a> {
        start
    }

    /// The rest of a value that starts with a name which the code does not have.
    fn value(&self, _: &mut dyn Line, name: &str) -> Step<Value> {
        bad(format!("the code has no `{name}`"))
    }

    /// The rest of a call on a value of the library's, after its name.
    fn member(&self, _: &mut dyn Line, _on: Value, name: &str) -> Step<Value> {
        bad(format!("`{name}` is not a method of the code"))
    }
}

/// The line that is being read, as an idiom may use it.
pub trait Line<'a> {
    /// The place that has been reached.
    fn text(&mut self) -> &mut Cursor<'a>;
    /// Reads a value with no comparison in it.
    fn sum(&mut self) -> Step<Value>;
    fn condition(&mut self) -> Step<Value>;
    /// Reads values up to `close`.
    fn list(&mut self, close: &str) -> Step<Vec<Value>>;
    /// Reads what follows a `{`.
    fn braces(&mut self) -> Step<Value>;
    /// Reads a constructor's arguments, if the code has this class.
    fn construct(&mut self, class: &str) -> Option<Step<Value>>;
    fn exception(&mut self) -> Step<String>;
    fn ty(&self, value: &Value) -> Type;
    fn method(&self, of: &Value, name: &str) -> Option<Member>;
    fn fit(&mut self, value: &Value, ty: &Type) -> Step<Value>;
    fn operation(&mut self, operator: Operator, left: Value, right: Value) -> Step<Value>;
    fn size(&self, of: Value) -> Step<Value>;
    fn item(&mut self, of: Value, key: &Value) -> Step<Value>;
    /// Reads what is claimed of `subject`. False if nothing is.
    fn claim(&mut self, subject: &Value) -> Step<bool>;
    /// Claims that `subject` is `value`, or with `upper` lies between the two.
    fn claim_value(&mut self, subject: Value, negated: bool, value: &Value, upper: Option<Value>) -> Step<()>;
    /// Claims that a condition is true, or with `negated` false.
    fn claim_truth(&mut self, condition: Value, negated: bool) -> Step<()>;
    fn claim_throw(&mut self, call: Value, exception: String) -> Step<()>;
}

/// The notation alone.
#[derive(Debug)]
pub struct Bare;

impl Idiom for Bare {}
