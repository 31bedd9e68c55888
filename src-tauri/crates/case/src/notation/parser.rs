//! The parser's state and limits. Each of its neighbours adds a part of the grammar.

use super::wording::{Role, Wording};
use crate::api::Api;
use crate::case::{Case, Check, Step};
use crate::cursor::Cursor;
use crate::value::Value;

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

pub struct Parser<'a> {
    pub text: Cursor<'a>,
    pub api: &'a Api,
    pub wording: Option<&'a Wording>,
    /// What has happened so far. Each claim makes a Case from a copy.
    pub story: Case,
    /// The arguments for the next run of the program.
    pub args: Vec<Value>,
    pub variables: Vec<(String, Value)>,
    /// The values that are Hunch's or the model's choice.
    pub picked: Vec<Value>,
    pub role: Role,
    pub depth: usize,
    pub is_in_lambda: bool,
    /// Each value is just what it would be in a language whose types are only hints.
    pub is_literal: bool,
    /// Some steps have come since the last claim.
    pub is_unclaimed: bool,
    pub parsed: Parsed,
}

impl<'a> Parser<'a> {
    pub fn new(text: Cursor<'a>, api: &'a Api, wording: Option<&'a Wording>) -> Parser<'a> {
        let (args, variables, picked, depth, is_in_lambda, is_unclaimed, parsed) = Default::default();
        let (story, role) = (Case::new(Vec::<Step>::new(), Check::PrintsNothing), Role::Input);
        let is_literal = wording.is_none() && api.accent().is_hinted;
        Parser {
            text,
            api,
            wording,
            story,
            args,
            variables,
            picked,
            role,
            depth,
            is_in_lambda,
            is_literal,
            is_unclaimed,
            parsed,
        }
    }

    /// The model's lines have one spelling of everything. A student's may also be in their language's idiom.
    pub fn is_typed_by_hand(&self) -> bool {
        self.wording.is_none()
    }

    pub fn as_role<T>(&mut self, role: Role, parse: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.role;
        self.role = if outer == Role::Described { outer } else { role };
        let result = parse(self);
        self.role = outer;
        result
    }
}
