//! Whether a value is of a type.

use crate::api::Api;
use crate::types::Type;
use crate::value::Value;

impl Value {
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
