//! The written form of Cases, which the model writes and a student may type. See docs/notation.md.
//!
//! The parser checks types as it goes, and also takes the start of a line. So it is the grammar under which the
//! model decodes: a token is allowed if the line can still become a well-typed one with the student's own values.

mod calls;
mod claims;
mod exceptions;
mod expression;
mod for_idioms;
mod hinted;
mod literals;
mod parser;
mod print;
mod statement;
mod typing;
mod wording;

pub use crate::cursor::{Cursor, Step, bad, in_word};
pub use claims::unwrapped;
pub use exceptions::{exception_named, exceptions};
pub use parser::{MOST_DEPTH, MOST_REPEATS, MOST_STEPS, Parsed};
pub use print::{EARLIER, UNCLEAR};
pub use wording::Wording;

use crate::cursor::Stop;
use crate::{Api, Type, Value};
use parser::Parser;

/// With `wording`, the values must be those of a sentence. The error says what is wrong.
pub fn parse(text: &str, api: &Api, wording: Option<&Wording>) -> Result<Parsed, String> {
    whole(Parser::new(Cursor::new(text, false), api, wording))
}

/// For a line that was made from a sentence, whose values fit only the types that they seem meant for.
pub fn parse_by_hints(text: &str, api: &Api) -> Result<Parsed, String> {
    whole(Parser { is_literal: false, ..Parser::new(Cursor::new(text, false), api, None) })
}

fn whole(parser: Parser) -> Result<Parsed, String> {
    parser.line().map_err(|stop| match stop {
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
