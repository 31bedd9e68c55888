//! What the compiler says about a file: everything but the method bodies. See `runner/README.md`.

use crate::accent::{Accent, PLAIN};
use crate::idiom::{Bare, Idiom};
use crate::member::{Effect, Member, Read};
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

impl Program {
    /// How many lines it can read, if that is known.
    pub fn most_lines(&self) -> Option<usize> {
        let reads = &self.main.reads;
        let is_known = self.menu.is_empty() && !self.reads_to_end && reads.iter().all(|read| !read.repeats);
        Some(reads.len()).filter(|&count| is_known && (count > 0 || !self.main.may(Effect::Reads)))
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
