//! The Assert part of a test about a value, which is always in a variable named `actual`.

use super::expression::Source;
use crate::{Relation, Type, Value};

impl Source<'_> {
    /// Writes a call to one of JUnit's assertions.
    pub fn assertion(&mut self, name: &str, args: &[&str]) -> String {
        let class = if self.dialect.junit4 { "org.junit.Assert" } else { "org.junit.jupiter.api.Assertions" };
        self.test.imports.insert(format!("static {class}.{name}"));
        format!("{name}({})", args.join(", "))
    }

    pub fn assert(&mut self, name: &str, args: &[&str]) {
        let call = self.assertion(name, args);
        self.lines.push(call + ";");
    }

    /// JUnit has no opposite of an assertion that allows for rounding, so this expects that assertion to fail.
    pub fn assert_not(&mut self, assert: impl FnOnce(&mut Self)) {
        let holds = self.variable("holds");
        self.lines.push(format!("boolean {holds} = true;\ntry {{"));
        assert(self);
        self.lines.push(format!("}} catch (AssertionError caught) {{\n{holds} = false;\n}}"));
        self.assert("assertFalse", &[&holds]);
    }

    pub fn assert_value(&mut self, ty: &Type, relation: Relation, value: &Value, upper: Option<&Value>, negated: bool) {
        let holds = if negated { "assertFalse" } else { "assertTrue" };
        let compare = |source: &mut Self, operator: &str, bound: &Value| match ty {
            Type::Class { .. } => format!("actual.doubleValue() {operator} {}", source.value(bound, &Type::Int)),
            _ => format!("actual {operator} {}", source.value(bound, ty.unboxed())),
        };
        let condition = match relation {
            Relation::Is | Relation::About => {
                return self.assert_equal(ty, value, relation == Relation::About, negated);
            }
            Relation::Above => compare(self, ">", value),
            Relation::Below => compare(self, "<", value),
            Relation::AtLeast => compare(self, ">=", value),
            Relation::AtMost => compare(self, "<=", value),
            Relation::Between => {
                format!("{} && {}", compare(self, ">=", value), compare(self, "<=", upper.unwrap_or(value)))
            }
            Relation::Contains => {
                let item = self.value(value, relation.operand(ty).unboxed());
                match ty {
                    Type::Map { .. } => format!("actual.containsKey({item})"),
                    Type::Array { of } if of.is_primitive() => {
                        let range = self.class("java.util.stream.IntStream");
                        format!("{range}.range(0, actual.length).anyMatch(item -> actual[item] == {item})")
                    }
                    Type::Array { .. } => format!("{}.asList(actual).contains({item})", self.class("java.util.Arrays")),
                    Type::Class { .. } => format!("String.valueOf(actual).contains({item})"),
                    _ => format!("actual.contains({item})"),
                }
            }
        };
        self.assert(holds, &[&condition]);
    }

    fn assert_equal(&mut self, ty: &Type, value: &Value, about: bool, negated: bool) {
        let equals = if negated { "assertNotEquals" } else { "assertEquals" };
        let tolerance = tolerance(ty, value, about);
        match (value, ty) {
            (Value::Null, _) => self.assert(if negated { "assertNotNull" } else { "assertNull" }, &["actual"]),
            (Value::Bool { value }, _) if *ty.unboxed() == Type::Boolean => {
                self.assert(if *value != negated { "assertTrue" } else { "assertFalse" }, &["actual"]);
            }
            (Value::Number { text }, _)
                if ty.is_floating()
                    || !ty.is_open() && !value.fits(ty, self.api)
                    || ty.is_class("java.math.BigDecimal") =>
            {
                let actual = if ty.is_primitive() { "actual" } else { "actual.doubleValue()" };
                match text.parse::<i64>() {
                    Ok(_) if ty.is_primitive() && ty.is_whole() => {
                        let expected = self.value(value, &Type::Long);
                        self.assert(equals, &[&expected, actual]);
                    }
                    _ => {
                        let expected = self.value(value, &Type::Double);
                        self.assert(equals, &[&expected, actual, &tolerance]);
                    }
                }
            }
            (Value::Items { .. }, _) if negated && innermost(ty).is_floating() => {
                self.assert_not(|source| source.assert_equal(ty, value, about, false));
            }
            (Value::Items { items }, Type::Array { of }) => {
                let expected = self.declare("expected", ty, value);
                if negated {
                    let method = if of.is_primitive() { "equals" } else { "deepEquals" };
                    let same = format!("{}.{method}({expected}, actual)", self.class("java.util.Arrays"));
                    self.assert("assertFalse", &[&same]);
                } else if of.is_primitive() && of.is_floating() {
                    self.assert("assertArrayEquals", &[&expected, "actual", &(tolerance + float_suffix(of))]);
                } else if let Some(cell) = of.element().filter(|cell| cell.is_primitive() && cell.is_floating()) {
                    self.assert("assertEquals", &[&items.len().to_string(), "actual.length"]);
                    for row in 0..items.len() {
                        let tolerance = format!("{tolerance}{}", float_suffix(cell));
                        self.assert(
                            "assertArrayEquals",
                            &[&format!("{expected}[{row}]"), &format!("actual[{row}]"), &tolerance],
                        );
                    }
                } else {
                    self.assert("assertArrayEquals", &[&expected, "actual"]);
                }
            }
            (Value::Items { items }, Type::Collection { of, .. })
                if of.is_floating() && !ty.is_set() && !items.contains(&Value::Null) =>
            {
                let expected = self.declare("expected", &Type::Array { of: Box::new(Type::Double) }, value);
                self.assert(
                    "assertArrayEquals",
                    &[&expected, "actual.stream().mapToDouble(item -> item).toArray()", &tolerance],
                );
            }
            (Value::Items { items }, Type::Collection { class, of }) => {
                let mut expected = self.list(items, of);
                let mut actual = "actual".to_owned();
                if ty.is_set() {
                    expected = format!("new {}<>({expected})", self.class("java.util.HashSet"));
                } else if class.ends_with("Iterable") {
                    let (copy, item) = (self.variable("items"), self.ty(of));
                    let (list, concrete) = (self.class("java.util.List"), self.class("java.util.ArrayList"));
                    self.lines
                        .push(format!("{list}<{item}> {copy} = new {concrete}<>();\nactual.forEach({copy}::add);"));
                    actual = copy;
                } else if !class.ends_with("List") {
                    actual = format!("new {}<>(actual)", self.class("java.util.ArrayList"));
                }
                self.assert(equals, &[&expected, &actual]);
            }
            (Value::Entries { .. }, Type::Map { .. }) => {
                let expected = self.declare("expected", ty, value);
                self.assert(equals, &[&expected, "actual"]);
            }
            (Value::Text { text }, _) if *ty != Type::String && !ty.is_open() => {
                self.assert(equals, &[&self.text(text), "String.valueOf(actual)"]);
            }
            _ => {
                // JUnit 4 cannot choose an overload for a primitive beside a boxed value.
                let expected = self.value(value, if self.dialect.junit4 { ty } else { ty.unboxed() });
                self.assert(equals, &[&expected, "actual"]);
            }
        }
    }
}

/// "About" allows rounding to the digits given. Otherwise only the error of binary fractions is forgiven.
fn tolerance(ty: &Type, expected: &Value, about: bool) -> String {
    if about {
        return format!("0.{}5", "0".repeat(expected.decimals()));
    }
    let magnitude =
        expected.as_f64().filter(|size| size.is_normal()).map_or(0, |size| size.abs().log10().floor() as i32);
    let exponent = match innermost(ty).unboxed() {
        Type::Float => magnitude - 5,
        _ => (magnitude - 13).max(-9).min(magnitude - 6),
    };
    format!("1e{}", exponent.max(-300))
}

fn innermost(ty: &Type) -> &Type {
    ty.element().map_or(ty, innermost)
}

fn float_suffix(ty: &Type) -> &'static str {
    if *ty == Type::Float { "f" } else { "" }
}
