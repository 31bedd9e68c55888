//! A constructor, method or field, and what calling it may do.

use crate::accent::{Accent, PLAIN};
use crate::types::Type;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    pub owner: String,
    pub name: String,
    #[serde(default)]
    pub params: Vec<Param>,
    pub returns: Type,
    #[serde(default, rename = "static")]
    pub is_static: bool,
    #[serde(default)]
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub doc: String,
    #[serde(default)]
    pub line: u32,
    #[serde(default)]
    pub end_line: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reads: Vec<Read>,
    /// The text that it can print, with `_` for each value. A stored Case has no use for it.
    #[serde(default, skip_serializing)]
    pub prints: Prints,
    /// None is the notation's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accent: Option<Box<Accent>>,
}

/// It is no part of a member's identity, so any two are equal.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Prints(pub Vec<String>);

impl PartialEq for Prints {
    fn eq(&self, _: &Prints) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Param {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    /// As the source has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub default: Option<String>,
    #[serde(default, skip_serializing_if = "Passing::is_plain")]
    pub passing: Passing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Passing {
    #[default]
    Plain,
    /// Only by its name.
    Named,
    /// It collects the arguments that are left over.
    Spread,
    /// It collects the named arguments that are left over.
    SpreadNamed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    Prints,
    Reads,
    Exits,
    Dialogs,
    Varies,
    Mutates,
    Threads,
    /// It uses a static field that one call can leave changed for the next.
    Remembers,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Read {
    pub kind: ReadKind,
    pub prompt: String,
    pub variable: String,
    pub repeats: bool,
    pub optional: bool,
    /// The choice from the program's menu.
    pub choice: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ReadKind {
    Int,
    Decimal,
    Word,
    #[default]
    Line,
    Bool,
}

impl Passing {
    fn is_plain(&self) -> bool {
        *self == Passing::Plain
    }
}

impl Param {
    pub fn new(name: &str, ty: Type) -> Param {
        Param { name: name.into(), ty, default: None, passing: Passing::Plain }
    }

    /// A call may leave it out.
    pub fn is_optional(&self) -> bool {
        self.default.is_some() || self.is_spread()
    }

    /// It takes any number of values.
    pub fn is_spread(&self) -> bool {
        matches!(self.passing, Passing::Spread | Passing::SpreadNamed)
    }
}

impl Member {
    pub fn may(&self, effect: Effect) -> bool {
        self.effects.contains(&effect)
    }

    pub fn accent(&self) -> &Accent {
        self.accent.as_deref().unwrap_or(&PLAIN)
    }

    /// Such as `power(int base, int exponent)`. Types that are only hints are left out.
    pub fn signature(&self) -> String {
        let written = |param: &Param| match (param.passing, &param.default) {
            _ if !self.accent().is_hinted => format!("{} {}", param.ty, param.name),
            (Passing::Spread, _) => format!("*{}", param.name),
            (Passing::SpreadNamed, _) => format!("**{}", param.name),
            (_, Some(default)) => format!("{}={default}", param.name),
            _ => param.name.clone(),
        };
        format!("{}({})", self.name, self.params.iter().map(written).collect::<Vec<_>>().join(", "))
    }

    pub fn substitute(&self, bound_to: &impl Fn(&str) -> Option<Type>) -> Member {
        let mut member = self.clone();
        member.returns = member.returns.substitute(bound_to);
        member.params.iter_mut().for_each(|param| param.ty = param.ty.substitute(bound_to));
        member
    }
}
