use crate::api::{Api, Member};
use crate::library;
use crate::operator::Operator;
use crate::types::Type;
use serde::{Deserialize, Serialize};

/// A value in a Case. Its type comes from the signature that it is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Value {
    Null,
    Bool {
        value: bool,
    },
    /// Kept as written, because "about 3.14" depends on its digits.
    Number {
        text: String,
    },
    Char {
        text: String,
    },
    Text {
        text: String,
    },
    Items {
        items: Vec<Value>,
    },
    /// Items in just this kind of container, whatever the signature says: `list`, `tuple` or `set`.
    Collection {
        class: String,
        items: Vec<Value>,
    },
    Entries {
        entries: Vec<(Value, Value)>,
    },
    Constant {
        name: String,
    },
    New {
        constructor: Box<Member>,
        args: Vec<Value>,
    },
    Earlier {
        step: usize,
    },
    /// Known only when the test runs.
    Computed {
        from: Box<Computed>,
    },
    /// Seen in a run, but not something that a test can write down.
    Other {
        text: String,
    },
    /// An argument that is left to its default.
    Omitted,
    /// Still to be given by the student. A Case that holds one is a question, and is never rendered.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Computed {
    Call {
        on: Option<Value>,
        method: Member,
        args: Vec<Value>,
    },
    Field {
        on: Option<Value>,
        field: Member,
    },
    Part {
        of: Value,
        select: Select,
    },
    Operation {
        operator: Operator,
        left: Value,
        right: Value,
    },
    /// Of a "for every", or of a lambda.
    Variable {
        name: String,
        #[serde(rename = "type")]
        ty: Type,
    },
    Lambda {
        params: Vec<String>,
        body: Value,
    },
    /// An array or list as it is now, whatever happens to it later.
    Copy {
        of: Value,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Select {
    Element(Value),
    Key(Value),
    Size,
    /// What an `Optional` holds, which is null if it is empty, or a stream's items.
    Inside,
}

impl Value {
    pub fn number(text: impl ToString) -> Value {
        Value::Number { text: text.to_string() }
    }

    pub fn text(text: impl Into<String>) -> Value {
        Value::Text { text: text.into() }
    }

    pub fn items(&self) -> Option<&[Value]> {
        match self {
            Value::Items { items } | Value::Collection { items, .. } => Some(items),
            _ => None,
        }
    }

    pub fn as_f64(&self) -> Option<f64> {
        match self {
            Value::Number { text } => text.parse().ok(),
            _ => None,
        }
    }

    /// Digits after the decimal point.
    pub fn decimals(&self) -> usize {
        match self {
            Value::Number { text } => text.split_once('.').map_or(0, |(_, digits)| digits.len()),
            Value::Items { items } | Value::Collection { items, .. } => {
                items.iter().map(Value::decimals).max().unwrap_or(0)
            }
            _ => 0,
        }
    }

    /// The value as it would be typed or printed: text without quotes.
    pub fn plain(&self) -> String {
        match self {
            Value::Text { text } | Value::Char { text } => text.clone(),
            other => other.to_string(),
        }
    }

    /// The type that a value has when nothing else gives it one.
    pub fn own_type(&self) -> Type {
        let widest = |values: &mut dyn Iterator<Item = &Value>| {
            let types: Vec<_> = values.map(Value::own_type).collect();
            let widest = types.iter().find(|ty| ty.is_floating()).or(types.first());
            Box::new(widest.map_or(Type::String, Type::boxed))
        };
        match self {
            Value::Bool { .. } => Type::Boolean,
            Value::Number { text } if text.parse::<i32>().is_ok() => Type::Int,
            Value::Number { text } if text.parse::<i64>().is_ok() => Type::Long,
            Value::Number { .. } => Type::Double,
            Value::Char { .. } => Type::Char,
            Value::Items { items } => Type::Collection { class: library::LIST.into(), of: widest(&mut items.iter()) },
            Value::Collection { class, items } => {
                Type::Collection { class: class.clone(), of: widest(&mut items.iter()) }
            }
            Value::Entries { entries } => Type::Map {
                class: library::MAP.into(),
                key: widest(&mut entries.iter().map(|(key, _)| key)),
                value: widest(&mut entries.iter().map(|(_, value)| value)),
            },
            Value::New { constructor, .. } => constructor.returns.clone(),
            _ => Type::String,
        }
    }

    /// Whether this value is a `ty`.
    pub fn fits(&self, ty: &Type, api: &Api) -> bool {
        match (self, ty.unboxed()) {
            (Value::Other { .. } | Value::Unknown, _) | (_, Type::Void) => false,
            (Value::Null, _) => !ty.is_primitive() || api.accent().is_hinted,
            (Value::Earlier { .. } | Value::Computed { .. } | Value::Omitted, _) | (_, Type::Any) => true,
            (Value::Constant { name }, Type::Enum { name: class }) => {
                api.class(class).is_some_and(|class| class.constants.contains(name))
            }
            (Value::Constant { .. }, _) => false,
            (_, wrapper) if wrapper.inside().is_some() => {
                wrapper.inside().is_some_and(|inside| self.fits(&inside, api))
            }
            (Value::Number { text }, number) if number.is_number() && api.accent().is_hinted => {
                number_fits(text, &Type::Double) || number_fits(text, &Type::Whole)
            }
            (_, open) if open.is_open() => self.fits(&self.own_type(), api),
            (Value::Bool { .. }, Type::Boolean) => true,
            (Value::Number { text }, ty) => number_fits(text, ty),
            (Value::Char { text }, Type::Char) => text.encode_utf16().count() == 1,
            (Value::Text { .. }, ty) => ty.is_text(),
            (
                Value::Items { items } | Value::Collection { items, .. },
                Type::Array { of } | Type::Collection { of, .. },
            ) => items.iter().all(|item| item.fits(of, api)),
            (Value::Entries { entries }, Type::Map { key, value, .. }) => {
                entries.iter().all(|(k, v)| k.fits(key, api) && v.fits(value, api))
            }
            (Value::New { constructor, .. }, ty) => api.is_a(&constructor.owner, ty),
            _ => false,
        }
    }

    /// Whether it can be expected of a `ty`. A student may well expect 72.5 of an `int`, and be shown otherwise.
    pub fn comparable_with(&self, ty: &Type, api: &Api) -> bool {
        self.fits(if api.accent().is_hinted { &Type::Any } else { ty }, api)
            || (ty.is_number() && self.fits(&Type::Double, api) && self.as_f64().is_some())
    }
}

fn number_fits(text: &str, ty: &Type) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let special = matches!(digits, "NaN" | "Infinity");
    let numeric = digits.starts_with(|first: char| first.is_ascii_digit());
    match ty {
        Type::Byte => numeric && text.parse::<i8>().is_ok(),
        Type::Short => numeric && text.parse::<i16>().is_ok(),
        Type::Int => numeric && text.parse::<i32>().is_ok(),
        Type::Long => numeric && text.parse::<i64>().is_ok(),
        Type::Float => special || numeric && text.parse::<f32>().is_ok_and(f32::is_finite),
        whole if whole.is_whole() => numeric && digits.bytes().all(|byte| byte.is_ascii_digit()),
        Type::Double if special => true,
        number => number.is_number() && numeric && text.parse::<f64>().is_ok_and(f64::is_finite),
    }
}
