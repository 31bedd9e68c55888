//! A value as text.

use crate::accent::{Accent, PLAIN};
use crate::reading::of_value;
use crate::text::quote;
use crate::types::simple_name;
use crate::value::Value;

impl Accent {
    /// How a card writes a value. [`Value::parse`] reads it back.
    pub fn write(&self, value: &Value) -> String {
        let joined = |values: &[Value]| {
            let given = values.iter().filter(|value| **value != Value::Omitted);
            given.map(|value| self.write(value)).collect::<Vec<_>>().join(", ")
        };
        match value {
            Value::Null => self.null.to_string(),
            Value::Bool { value } => self.truth(*value).into(),
            Value::Number { text } | Value::Other { text } | Value::Constant { name: text } => text.clone(),
            Value::Char { text } => quote(text, '\'', false),
            Value::Text { text } => quote(text, '"', false),
            Value::Items { items } | Value::Collection { items, .. } => value.brackets().join(&joined(items)),
            Value::Entries { entries } => {
                let pair = |(key, value): &(Value, Value)| [self.write(key), self.write(value)].join(&self.pair);
                format!("{{{}}}", entries.iter().map(pair).collect::<Vec<_>>().join(", "))
            }
            Value::New { constructor, args } => {
                format!("{}{}({})", self.new, simple_name(&constructor.owner), joined(args))
            }
            Value::Earlier { step } => format!("the result of step {}", step + 1),
            Value::Computed { .. } => of_value(value, &[], self),
            Value::Omitted => "its default".into(),
            Value::Unknown => "?".into(),
        }
    }
}

impl Value {
    /// What goes around its items.
    pub fn brackets(&self) -> [&'static str; 2] {
        let Value::Collection { class, items } = self else { return ["[", "]"] };
        match (class.as_str(), items.len()) {
            ("tuple", 1) => ["(", ",)"],
            ("tuple", _) => ["(", ")"],
            ("set", 0) => ["set(", ")"],
            ("set", _) => ["{", "}"],
            _ => ["[", "]"],
        }
    }
}

/// In the notation's own spelling.
impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&PLAIN.write(self))
    }
}
