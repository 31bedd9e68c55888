use crate::library;
use crate::member::Member;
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
}
