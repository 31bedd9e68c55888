//! The operators of a computed value.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Operator {
    Or,
    And,
    Equals,
    Differs,
    AtMost,
    AtLeast,
    Below,
    Above,
    Plus,
    Minus,
    Times,
    /// As in arithmetic: 7 over 2 is 3.5.
    Over,
    Remainder,
    /// Division of whole numbers, which is what `/` means in a lambda whose types are checked.
    Quotient,
}

impl Operator {
    /// From the loosest to the tightest.
    pub const LEVELS: [&[Operator]; 5] = {
        use Operator::*;
        [
            &[Or],
            &[And],
            &[Equals, Differs, AtMost, AtLeast, Below, Above],
            &[Plus, Minus],
            &[Times, Over, Remainder, Quotient],
        ]
    };
    /// The first of the levels that give a number.
    pub const ARITHMETIC: usize = 3;

    pub fn symbol(self) -> &'static str {
        ["||", "&&", "==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "%", "/"][self as usize]
    }

    pub fn level(self) -> usize {
        Operator::LEVELS.iter().take_while(|level| !level.contains(&self)).count()
    }
}
