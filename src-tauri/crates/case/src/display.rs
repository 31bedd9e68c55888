//! A value as text.

use crate::reading::of_value;
use crate::text::quote;
use crate::types::simple_name;
use crate::value::Value;

/// How a card writes a value. [`Value::parse`] reads it back.
impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let joined = |values: &[Value]| values.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Value::Null => f.write_str("null"),
            Value::Bool { value } => write!(f, "{value}"),
            Value::Number { text } | Value::Other { text } | Value::Constant { name: text } => f.write_str(text),
            Value::Char { text } => f.write_str(&quote(text, '\'', false)),
            Value::Text { text } => f.write_str(&quote(text, '"', false)),
            Value::Items { items } => write!(f, "[{}]", joined(items)),
            Value::Entries { entries } => {
                let pairs: Vec<_> = entries.iter().map(|(key, value)| format!("{key}={value}")).collect();
                write!(f, "{{{}}}", pairs.join(", "))
            }
            Value::New { constructor, args } => write!(f, "new {}({})", simple_name(&constructor.owner), joined(args)),
            Value::Earlier { step } => write!(f, "the result of step {}", step + 1),
            Value::Computed { .. } => f.write_str(&of_value(self, &[])),
            Value::Unknown => f.write_str("?"),
        }
    }
}
