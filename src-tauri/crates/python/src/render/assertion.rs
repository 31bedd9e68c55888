//! The Assert part of a test about a value, which is always in a variable named `result`.
//! It uses `==` and `approx` wherever they mean what the student does, and the helper's `same` elsewhere.

use super::literals::is_whole;
use super::source::Source;
use super::values::{Role, container_of, is_iterator, key_and_value};
use hunch_case::{Case, Check, Relation, Subject, Type, Value};
use hunch_language::rendering::{ABOUT, tolerance};

/// From here on, what is allowed for rounding would let a whole number be out by one.
const LARGE: f64 = 1e9;

impl Source<'_> {
    pub fn assert_value(&mut self, case: &Case, relation: Relation, value: &Value, upper: Option<&Value>) {
        let (ty, negated) = (&case.checked_type().unwrap_or(Type::Any), case.expect.negated);
        let is_printed = matches!(case.expect.check, Check::Value { subject: Subject::Printed, .. });
        let not = if negated { "not " } else { "" };
        let condition = match relation {
            Relation::Is | Relation::About if value.is_computed() => {
                let expected = self.expected("expected", value);
                let is_object = matches!((value, value.ty(self.steps)), (Value::Earlier { .. }, Type::Class { .. }));
                let is_file = matches!(case.expect.check, Check::Value { subject: Subject::File, .. });
                match relation {
                    _ if is_file => compared(negated, &format!("str({expected})")),
                    _ if is_object => compared(negated, &expected),
                    Relation::Is => format!("{not}{}", self.helper("agree", &["result", &expected])),
                    _ => format!("{not}{}", self.helper("same", &["result", &expected, &format!("within={ABOUT}")])),
                }
            }
            Relation::Is | Relation::About => self.equal(ty, value, relation == Relation::About, negated, is_printed),
            Relation::Contains => {
                let part = self.bound("expected", value, &Relation::Contains.operand(ty), Role::Expected);
                let is_text = matches!(case.expect.check, Check::Value { subject: Subject::File, .. });
                match is_text && matches!(value, Value::Text { .. }) {
                    true => format!("{part} {not}in result"),
                    false => format!("{not}{}", self.helper("contains", &["result", &part])),
                }
            }
            _ => {
                let lower = self.bound("expected", value, ty, Role::Given);
                let second = if value.is_computed() { "expected2" } else { "expected" };
                let upper = upper.map_or(lower.clone(), |upper| self.bound(second, upper, ty, Role::Given));
                if !is_printed && value.ty(self.steps).is_number() {
                    let is_number = self.helper("is_number", &["result"]);
                    self.assert(is_number);
                }
                match relation {
                    Relation::Above => format!("{not}result > {lower}"),
                    Relation::Below => format!("{not}result < {lower}"),
                    Relation::AtLeast => format!("{not}result >= {lower}"),
                    Relation::AtMost => format!("{not}result <= {lower}"),
                    _ => format!("{not}{lower} <= result <= {upper}"),
                }
            }
        };
        self.assert(condition);
    }

    /// Works out a value that the student gave as a call or a sum. Hunch reads the variable to show it on the card.
    pub fn expected(&mut self, name: &str, value: &Value) -> String {
        if !std::mem::take(&mut self.has_expected) {
            let code = self.value(value, &Type::Any);
            let code = self.listed(code, &value.ty(self.steps));
            self.line(format!("{name} = {code}"));
        }
        name.into()
    }

    fn bound(&mut self, name: &str, value: &Value, ty: &Type, role: Role) -> String {
        if value.is_computed() { self.expected(name, value) } else { self.value_as(value, ty, role) }
    }

    fn equal(&mut self, ty: &Type, value: &Value, about: bool, negated: bool, is_printed: bool) -> String {
        let (expected, within) = (self.value_as(value, ty, Role::Expected), tolerance(value, about, false));
        let not = if negated { "not " } else { "" };
        match value {
            Value::Null | Value::Bool { .. } => return format!("result is {not}{expected}"),
            Value::Text { .. } if self.shows_as_text(ty) => return format!("str(result) {} {expected}", sign(negated)),
            _ if is_plain(value, ty, about) => return compared(negated, &expected),
            Value::Number { .. } if self.suits_approx(value, about, is_printed) => {
                let approx = self.library("pytest.approx");
                return compared(negated, &format!("{approx}({expected}, abs={within})"));
            }
            _ => {}
        }
        let mut args = vec!["result".to_owned(), expected];
        args.extend(about.then(|| format!("within={within}")));
        format!("{not}{}", self.helper("same", &[&args.join(", ")]))
    }

    /// `approx` takes True for 1, and cannot compare a `Decimal` with a float.
    fn suits_approx(&self, value: &Value, about: bool, is_printed: bool) -> bool {
        let Some(number) = value.as_f64().filter(|number| number.abs() < LARGE) else { return false };
        let reach = tolerance(value, about, false).parse().unwrap_or(0.0);
        let may_be_bool = [0.0, 1.0].iter().any(|truth| (number - truth).abs() <= reach);
        is_printed || !may_be_bool && !self.code.mentions("decimal")
    }

    fn shows_as_text(&self, ty: &Type) -> bool {
        ty.name().is_some_and(|name| self.api.class(name).is_some())
    }
}

fn sign(negated: bool) -> &'static str {
    if negated { "!=" } else { "==" }
}

fn compared(negated: bool, expected: &str) -> String {
    format!("result {} {expected}", sign(negated))
}

/// Whether `==` is exact for it: no fraction to round, no 0 or 1 that a truth value would equal, and no object.
fn is_plain(value: &Value, ty: &Type, about: bool) -> bool {
    let all = |items: &[Value]| items.iter().all(|item| is_plain(item, ty.element().unwrap_or(&Type::Any), about));
    match value {
        Value::Null | Value::Text { .. } | Value::Char { .. } | Value::Constant { .. } | Value::Other { .. } => true,
        Value::Number { text } => {
            !about && ty.is_whole() && is_whole(text) && !matches!(value.as_f64(), Some(0.0 | 1.0))
        }
        Value::Items { items } => (container_of(ty).is_some() || is_iterator(ty)) && all(items),
        // A generator or a range stands for a list of its items.
        Value::Collection { class, items } => (class != "list" || container_of(ty).is_some()) && all(items),
        Value::Entries { entries } => {
            let [keys, values] = key_and_value(ty);
            entries.iter().all(|(key, value)| is_plain(key, keys, about) && is_plain(value, values, about))
        }
        _ => false,
    }
}
