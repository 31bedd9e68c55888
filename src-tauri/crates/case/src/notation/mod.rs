//! The written form of Cases, which the model writes and a student may type. See docs/notation.md.
//!
//! The parser checks types as it goes, and also takes the start of a line. So it is the grammar under which the
//! model decodes: a token is allowed if the line can still become a well-typed one with the student's own values.

mod calls;
mod claims;
mod cursor;
mod expression;
mod junit;
mod literals;
mod print;
mod statement;
mod typing;
mod wording;

pub use junit::exception_named;
pub use print::{EARLIER, UNCLEAR};
pub use wording::Wording;

use crate::{Api, Case, Check, Step, Type, Value};
use cursor::{Cursor, Stop};
use wording::Role;

pub const MOST_STEPS: usize = 24;
pub const MOST_REPEATS: u32 = 10_000;
pub const MOST_DEPTH: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parsed {
    /// One for each claim. None at all is the answer "unclear".
    pub cases: Vec<Case>,
    /// Every number and text that was written, those that were set aside too.
    pub used: Vec<String>,
    /// It expects output in the code's words, which the sentence does not have.
    pub is_reworded: bool,
    /// It is the answer "earlier".
    pub is_follow_up: bool,
}

/// With `wording`, the values must be those of a sentence. The error says what is wrong.
pub fn parse(text: &str, api: &Api, wording: Option<&Wording>) -> Result<Parsed, String> {
    Parser::new(Cursor::new(text, false), api, wording).line().map_err(|stop| match stop {
        Stop::Bad(reason) => reason,
        Stop::More(_) => "it is cut short".into(),
    })
}

/// One value of a given type, as a student types it into a blank: an object, a lambda or a sum too.
pub fn value(text: &str, ty: &Type, api: &Api) -> Option<Value> {
    let mut parser = Parser::new(Cursor::new(text, false), api, None);
    let value = parser.argument(api.function(ty)).ok()?;
    parser
        .fit(&value, ty)
        .ok()
        .filter(|value| parser.text.rest.trim().is_empty() && !value.any(&|it| *it == Value::Unknown))
}

/// None if no line starts like this. Otherwise what must come next, as far as there is no choice.
pub fn continuation(start: &str, api: &Api, wording: Option<&Wording>) -> Option<String> {
    match Parser::new(Cursor::new(start, true), api, wording).line() {
        Ok(_) => Some(String::new()),
        Err(Stop::More(next)) => Some(next),
        Err(Stop::Bad(_)) => None,
    }
}

/// The types that "for every" can range over besides enums, each with the method of `TestExamples` that gives its values.
pub fn samples() -> Vec<(Type, &'static str)> {
    let array = |of: Type| Type::Array { of: of.into() };
    let list = |of: Type| Type::Collection { class: "java.util.ArrayList".into(), of: of.boxed().into() };
    vec![
        (array(array(Type::Int)), "intGrids"),
        (array(Type::Int), "intArrays"),
        (array(Type::Double), "doubleArrays"),
        (array(Type::String), "stringArrays"),
        (list(Type::Int), "intLists"),
        (list(Type::String), "stringLists"),
        (Type::Int, "ints"),
        (Type::Long, "longs"),
        (Type::Double, "doubles"),
        (Type::Boolean, "booleans"),
        (Type::Char, "chars"),
        (Type::String, "strings"),
    ]
}

struct Parser<'a> {
    text: Cursor<'a>,
    api: &'a Api,
    wording: Option<&'a Wording>,
    /// What has happened so far. Each claim makes a Case from a copy.
    story: Case,
    /// The arguments for the next run of the program.
    args: Vec<Value>,
    variables: Vec<(String, Value)>,
    /// The values that are Hunch's or the model's choice.
    picked: Vec<Value>,
    role: Role,
    depth: usize,
    is_in_lambda: bool,
    /// Some steps have come since the last claim.
    is_unclaimed: bool,
    parsed: Parsed,
}

impl<'a> Parser<'a> {
    fn new(text: Cursor<'a>, api: &'a Api, wording: Option<&'a Wording>) -> Parser<'a> {
        let (args, variables, picked, depth, is_in_lambda, is_unclaimed, parsed) = Default::default();
        let (story, role) = (Case::new(Vec::<Step>::new(), Check::PrintsNothing), Role::Input);
        Parser { text, api, wording, story, args, variables, picked, role, depth, is_in_lambda, is_unclaimed, parsed }
    }

    fn ty(&self, value: &Value) -> Type {
        typing::literal_type(value).unwrap_or_else(|| value.ty(&self.story.steps))
    }

    /// The model's lines have one spelling of everything. A student's may also be Java.
    fn is_typed_by_hand(&self) -> bool {
        self.wording.is_none()
    }

    fn as_role<T>(&mut self, role: Role, parse: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.role;
        self.role = if outer == Role::Described { outer } else { role };
        let result = parse(self);
        self.role = outer;
        result
    }
}
