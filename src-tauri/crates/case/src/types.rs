use crate::library;
use serde::{Deserialize, Serialize};

/// A type, as far as beliefs need it. Class names are canonical.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Type {
    Void,
    /// Nothing is known of it.
    Any,
    /// A whole number of any size.
    Whole,
    Boolean,
    Char,
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    String,
    Boxed {
        of: Box<Type>,
    },
    Array {
        of: Box<Type>,
    },
    Collection {
        class: String,
        of: Box<Type>,
    },
    Map {
        class: String,
        key: Box<Type>,
        value: Box<Type>,
    },
    Enum {
        name: String,
    },
    Class {
        name: String,
        args: Vec<Type>,
    },
    Variable {
        name: String,
        bound: Option<Box<Type>>,
    },
}

pub fn simple_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

impl Type {
    pub fn class(name: &str) -> Type {
        Type::Class { name: name.into(), args: Vec::new() }
    }

    pub fn unboxed(&self) -> &Type {
        match self {
            Type::Boxed { of } => of,
            other => other,
        }
    }

    pub fn boxed(&self) -> Type {
        if self.is_primitive() { Type::Boxed { of: Box::new(self.clone()) } } else { self.clone() }
    }

    pub fn is_primitive(&self) -> bool {
        use Type::*;
        matches!(self, Boolean | Char | Byte | Short | Int | Long | Float | Double)
    }

    pub fn is_class(&self, canonical: &str) -> bool {
        matches!(self, Type::Class { name, .. } if name == canonical)
    }

    /// Any value fits, and its own form decides its type.
    pub fn is_open(&self) -> bool {
        self.is_class(library::ANYTHING) || matches!(self, Type::Variable { .. } | Type::Any)
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.unboxed(), Type::Byte | Type::Short | Type::Int | Type::Long | Type::Whole)
            || self.is_class(library::BIG_WHOLE)
    }

    pub fn is_floating(&self) -> bool {
        matches!(self.unboxed(), Type::Float | Type::Double)
    }

    pub fn is_number(&self) -> bool {
        self.is_whole()
            || self.is_floating()
            || [library::BIG_DECIMAL, library::ANY_NUMBER].iter().any(|name| self.is_class(name))
    }

    pub fn is_optional(&self) -> bool {
        self.name().is_some_and(|name| name.starts_with(library::OPTIONALS))
    }

    /// What an `Optional` holds, or the items of a stream.
    pub fn inside(&self) -> Option<Type> {
        let Type::Class { name, args } = self else { return None };
        let of = match simple_name(name).replace("Optional", "").replace("Stream", "").as_str() {
            "" => args.first()?.clone(),
            "Int" => Type::Int,
            "Long" => Type::Long,
            "Double" => Type::Double,
            _ => return None,
        };
        match name.starts_with(library::STREAMS) {
            true if of.is_primitive() => Some(Type::Array { of: of.into() }),
            true => Some(Type::list(of)),
            false => self.is_optional().then(|| of.boxed()),
        }
    }

    pub fn list(of: Type) -> Type {
        Type::Collection { class: library::LIST.into(), of: of.boxed().into() }
    }

    pub fn is_text(&self) -> bool {
        *self == Type::String || self.is_text_builder() || self.is_class(library::ANY_TEXT)
    }

    /// Text that a call can change.
    pub fn is_text_builder(&self) -> bool {
        self.is_class(library::TEXT_BUILDER)
    }

    /// Whether its items can be reached by their index.
    pub fn is_indexed(&self) -> bool {
        self.is_kind_of("list") || self.is_kind_of("tuple") || matches!(self, Type::Array { .. })
    }

    /// `kind` is in small letters. A `TreeSet` is a kind of set.
    pub fn is_kind_of(&self, kind: &str) -> bool {
        matches!(self, Type::Collection { class, .. } if class.to_lowercase().ends_with(kind))
    }

    pub fn is_set(&self) -> bool {
        self.is_kind_of("set")
    }

    /// The type of the items of an array or collection.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Type::Array { of } | Type::Collection { of, .. } => Some(of),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Type::Enum { name } | Type::Class { name, .. } => Some(name),
            _ => None,
        }
    }

    /// The same type with each variable that `bound_to` knows replaced.
    pub fn substitute(&self, bound_to: &impl Fn(&str) -> Option<Type>) -> Type {
        let inner = |of: &Type| Box::new(of.substitute(bound_to));
        match self {
            Type::Variable { name, .. } => bound_to(name).unwrap_or_else(|| self.clone()),
            Type::Array { of } => Type::Array { of: inner(of) },
            Type::Collection { class, of } => Type::Collection { class: class.clone(), of: inner(of) },
            Type::Map { class, key, value } => Type::Map { class: class.clone(), key: inner(key), value: inner(value) },
            Type::Class { name, args } => {
                Type::Class { name: name.clone(), args: args.iter().map(|arg| arg.substitute(bound_to)).collect() }
            }
            other => other.clone(),
        }
    }

    /// The type as the notation writes it, with `class` writing each class name.
    pub fn write(&self, class: &mut impl FnMut(&str) -> String) -> String {
        let (name, args): (&str, Vec<&Type>) = match self {
            Type::String => return "String".into(),
            Type::Boxed { of } => {
                return match **of {
                    Type::Int => "Integer".into(),
                    Type::Char => "Character".into(),
                    _ => format!("{of:?}"),
                };
            }
            Type::Array { of } => return format!("{}[]", of.write(class)),
            Type::Variable { .. } | Type::Any => return "Object".into(),
            Type::Whole => return "int".into(),
            Type::Collection { class, of } => (class, vec![of]),
            Type::Map { class, key, value } => (class, vec![key, value]),
            Type::Enum { name } => (name, Vec::new()),
            Type::Class { name, args } => (name, args.iter().collect()),
            primitive => return format!("{primitive:?}").to_lowercase(),
        };
        let name = class(name);
        let args: Vec<_> = args.iter().map(|arg| arg.write(class)).collect();
        if args.is_empty() || name == "Object" { name } else { format!("{name}<{}>", args.join(", ")) }
    }

    /// What to type for a value of this type, for a beginner.
    pub fn wanted(&self) -> String {
        match self.unboxed() {
            Type::Boolean => "true or false".into(),
            Type::Char => "one character".into(),
            whole if whole.is_whole() => "a whole number".into(),
            number if number.is_number() => "a number".into(),
            text if text.is_text() => "some text".into(),
            Type::Array { of } | Type::Collection { of, .. } if of.element().is_some() => {
                "rows in brackets, like [[1, 2], [3, 4]]".into()
            }
            Type::Array { of } | Type::Collection { of, .. } => {
                format!("a list in brackets, each item {}", of.wanted())
            }
            Type::Map { .. } => "pairs, like {a=1, b=2}".into(),
            Type::Any => "a value, like 5, \"five\" or [1, 2]".into(),
            other => format!("a {other}"),
        }
    }

    /// In English, for a language whose students do not write types.
    pub fn said(&self) -> String {
        match self.unboxed() {
            Type::Boolean => "truth value".into(),
            whole if whole.is_whole() => "whole number".into(),
            number if number.is_number() => "number".into(),
            text if text.is_text() => "text".into(),
            open if open.is_open() => "value".into(),
            Type::Array { of } | Type::Collection { of, .. } => match of.element() {
                Some(_) => "list of rows".into(),
                None => format!("list of {}s", of.said()),
            },
            other => other.to_string(),
        }
    }
}

impl std::fmt::Display for Type {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Type::Variable { name, .. } => f.write_str(name),
            _ => f.write_str(&self.write(&mut |name| simple_name(name).into())),
        }
    }
}
