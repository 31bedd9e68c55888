//! The code inside an assignment's text: what it asks to be written, and its listings.

use serde::{Deserialize, Serialize};
use std::ops::Range;

pub trait Declarations {
    /// The signatures in prose or in code, in order.
    fn declared(&self, text: &str) -> Vec<Declared>;

    /// The same for each block of a sheet, which may go on about a class that an earlier one named.
    fn declared_in_turn(&self, texts: &[String]) -> Vec<Vec<Declared>> {
        texts.iter().map(|text| self.declared(text)).collect()
    }

    /// Whether two members may share a name.
    fn has_overloads(&self) -> bool;

    /// The names that prose or code gives to what has a file of its own: a class or a module.
    fn classes_named(&self, text: &str) -> Vec<String>;

    /// What to call the file for these, without its ending, if the sheet does not say.
    fn unnamed_class(&self, members: &[Declared]) -> String;

    /// Where a console program starts.
    fn entry_point(&self) -> Declared;

    /// A file with one class and nothing in it.
    fn empty_class(&self, name: &str, package: &str) -> String;

    /// Whether it is clear where in `source` a new member belongs.
    fn has_room_for_members(&self, source: &str) -> bool;

    /// `source` with these at the end of its class. Each signature has a line of its own, and no body does anything.
    fn with_empty_members(&self, source: &str, members: &[Declared]) -> String;

    /// Whether the text of a member is still as [`Declarations::with_empty_members`] left it.
    fn is_empty_member(&self, text: &str) -> bool;

    /// What its documentation comments are called.
    fn documentation(&self) -> &'static str;

    /// Each documentation comment as plain text, after the declaration that it describes.
    fn documented(&self, source: &str) -> Vec<(String, String)>;

    fn statements(&self, listing: &str) -> Vec<ListedStatement>;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum DeclaredKind {
    Constructor,
    Function,
    /// It is not said to be static, which a sheet often leaves out.
    Method,
    Enum,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declared {
    pub kind: DeclaredKind,
    pub name: String,
    /// The class that it is in, where that is not the one that the file is named after.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
    /// Without modifiers.
    pub signature: String,
    pub params: usize,
    pub returns_nothing: bool,
    /// In the text where it was found.
    #[serde(skip)]
    pub range: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListedStatement {
    /// Without what ends it. Of one that only prints a value, just that value.
    pub code: String,
    /// The comment beside it, or on the next line, without its marks.
    pub remark: Option<String>,
    /// As the listing has it, with that comment.
    pub written: String,
    pub showing: Showing,
}

/// How a remark gives a result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Showing {
    /// As a value, or in a way that the types leave no doubt about.
    #[default]
    AsCode,
    /// As printing the value would.
    Printed,
    /// As a prompt answers: with the value, or with what the statement itself printed.
    Echoed,
}
