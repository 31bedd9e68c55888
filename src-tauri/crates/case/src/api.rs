//! What the compiler says about a file: everything but the method bodies. See `runner/README.md`.

use crate::accent::{Accent, PLAIN};
use crate::idiom::{Bare, Idiom};
use crate::types::Type;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Api {
    pub package: String,
    pub classes: Vec<Class>,
    pub exceptions: Vec<String>,
    pub static_state: bool,
    /// Where the code compares two Strings with `==` or `!=`.
    pub text_identity: Vec<Place>,
    /// The parameter types that take a lambda.
    pub functions: Vec<Function>,
    /// See [`Api::speaking`].
    #[serde(skip)]
    pub idiom: Option<&'static dyn Idiom>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Function {
    #[serde(rename = "type")]
    pub ty: Type,
    pub params: Vec<Type>,
    pub returns: Type,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ClassKind {
    #[default]
    Class,
    Abstract,
    Interface,
    Enum,
    Record,
    /// A file's own functions and constants, as static members.
    Module,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Class {
    pub name: String,
    pub binary_name: String,
    pub kind: ClassKind,
    pub in_target: bool,
    pub hidden: bool,
    pub inner: bool,
    pub type_params: Vec<String>,
    pub supertypes: Vec<String>,
    pub doc: String,
    pub constants: Vec<String>,
    pub constructors: Vec<Member>,
    pub methods: Vec<Member>,
    pub fields: Vec<Member>,
    pub program: Option<Program>,
}

/// A constructor, method or field.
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Program {
    pub main: Member,
    #[serde(default)]
    pub uses_args: bool,
    #[serde(default)]
    pub arg_names: Vec<String>,
    #[serde(default)]
    pub menu: Vec<MenuItem>,
    #[serde(default)]
    pub reads_to_end: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MenuItem {
    pub key: String,
    pub label: String,
    #[serde(default)]
    pub reads: Vec<Read>,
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
        self.default.is_some() || matches!(self.passing, Passing::Spread | Passing::SpreadNamed)
    }
}

impl Api {
    /// Every language does this to what its compiler describes.
    pub fn speaking(mut self, idiom: &'static dyn Idiom) -> Api {
        let accent = Some(idiom.accent()).filter(|accent| **accent != PLAIN);
        for Class { constructors, methods, fields, program, .. } in &mut self.classes {
            let members = constructors.iter_mut().chain(methods).chain(fields);
            for member in members.chain(program.iter_mut().map(|program| &mut program.main)) {
                member.accent = accent.cloned().map(Box::new);
            }
        }
        Api { idiom: Some(idiom), ..self }
    }

    pub fn idiom(&self) -> &'static dyn Idiom {
        self.idiom.unwrap_or(&Bare)
    }

    pub fn accent(&self) -> &'static Accent {
        self.idiom().accent()
    }

    pub fn class(&self, name: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.name == name)
    }

    pub fn targets(&self) -> impl Iterator<Item = &Class> {
        self.classes.iter().filter(|class| class.in_target)
    }

    pub fn program(&self) -> Option<(&Class, &Program)> {
        self.targets().find_map(|class| Some((class, class.program.as_ref()?)))
    }

    pub fn function(&self, ty: &Type) -> Option<&Function> {
        self.functions.iter().find(|function| function.ty == *ty)
    }

    /// Whether an object of class `name` can stand where `ty` is wanted.
    pub fn is_a(&self, name: &str, ty: &Type) -> bool {
        let Some(wanted) = ty.name() else { return false };
        let inherits = |class: &Class| class.supertypes.iter().any(|parent| parent != name && self.is_a(parent, ty));
        name == wanted || self.class(name).is_some_and(inherits)
    }
}

impl Class {
    /// Without such a method of its own, an object equals only itself.
    pub fn has_equality(&self, accent: &Accent) -> bool {
        self.kind != ClassKind::Class || self.methods.iter().any(|it| it.name == accent.equality && it.line > 0)
    }

    pub fn can_be_made(&self) -> bool {
        matches!(self.kind, ClassKind::Class | ClassKind::Record) && !self.inner
    }

    /// One with no fields and nothing to pass to `new` is only a home for its methods.
    pub fn stateless_constructor(&self) -> Option<&Member> {
        let changes = self.methods.iter().any(|method| !method.is_static && method.may(Effect::Mutates));
        let has_no_state = self.can_be_made() && self.fields.iter().all(|field| field.is_static) && !changes;
        self.constructors.first().filter(|only| has_no_state && self.constructors.len() == 1 && only.params.is_empty())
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
