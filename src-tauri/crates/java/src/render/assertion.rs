//! The Assert part of a test about a value, which is always in a variable named `actual`.

use super::expression::Source;
use super::steps::uses_console;
use hunch_case::{Relation, Type, Value};
use hunch_language::rendering::{ABOUT, members_in, tolerance};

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
        let compare = |source: &mut Self, operator: &str, bound: &Value| {
            let bound = match ty {
                _ if bound.is_computed() => {
                    let (name, own) = source.expected(bound);
                    as_number(&name, &own)
                }
                Type::Class { .. } => source.value(bound, &Type::Int),
                _ => source.value(bound, ty.unboxed()),
            };
            format!("{} {operator} {bound}", as_number("actual", ty))
        };
        let condition = match relation {
            Relation::Is | Relation::About if value.is_computed() => {
                return self.assert_same(ty, value, relation == Relation::About, negated);
            }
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
            Relation::Contains => self.contains(ty, value),
        };
        self.assert(holds, &[&condition]);
    }

    fn contains(&mut self, ty: &Type, value: &Value) -> String {
        let wanted = Relation::Contains.operand(ty);
        let (item, own) = match value {
            _ if value.is_computed() => self.expected(value),
            Value::Number { .. } if !value.fits(&wanted, self.api) => (self.value(value, &Type::Double), Type::Double),
            _ => (self.value(value, wanted.unboxed()), wanted.clone()),
        };
        let items = match ty {
            Type::Array { of } if of.is_primitive() => {
                let (range, item) = (self.class("java.util.stream.IntStream"), as_number(&item, &own));
                return format!("{range}.range(0, actual.length).anyMatch(item -> actual[item] == {item})");
            }
            Type::Array { .. } => format!("{}.asList(actual)", self.class("java.util.Arrays")),
            Type::Collection { class, of } if class.ends_with("Iterable") => self.as_list(of),
            Type::Map { .. } => "actual.keySet()".into(),
            Type::Class { .. } => "String.valueOf(actual)".into(),
            _ => "actual".into(),
        };
        match ty {
            // An `Integer` never equals a `Long`.
            _ if wanted.is_number() && own.unboxed() != wanted.unboxed() => {
                format!(
                    "{items}.stream().anyMatch(item -> item != null && item.doubleValue() == {})",
                    as_number(&item, &own)
                )
            }
            Type::Map { .. } => format!("actual.containsKey({item})"),
            _ => format!("{items}.contains({item})"),
        }
    }

    /// A variable with the items of an `Iterable`.
    fn as_list(&mut self, of: &Type) -> String {
        let (copy, item) = (self.variable("items"), self.ty(of));
        let (list, concrete) = (self.class("java.util.List"), self.class("java.util.ArrayList"));
        self.lines.push(format!("{list}<{item}> {copy} = new {concrete}<>();\nactual.forEach({copy}::add);"));
        copy
    }

    /// Works out a value that the student gave as a call or a sum. Hunch reads the variable to show it on the card.
    pub fn expected(&mut self, value: &Value) -> (String, Type) {
        if let Some(early) = self.early_expected.take() {
            return early;
        }
        let (mut code, ty) = self.exactly(value);
        if self.has_console && members_in(std::slice::from_ref(value)).iter().any(uses_console) {
            code = format!("console.call(() -> {code})");
        }
        let (declared, name) = (self.ty(&ty), self.variable("expected"));
        self.lines.push(format!("{declared} {name} = {code};"));
        (name, ty)
    }

    fn assert_same(&mut self, ty: &Type, value: &Value, about: bool, negated: bool) {
        let (expected, other) = self.expected(value);
        let equals = if negated { "assertNotEquals" } else { "assertEquals" };
        let both = |is: fn(&Type) -> bool| is(ty) && is(&other);
        let either = |is: fn(&Type) -> bool| is(ty) || is(&other);
        let written = |how: &dyn Fn(&str) -> String| [how(&expected), how("actual")];
        let [wanted, got] = match () {
            () if both(Type::is_whole) && (both(Type::is_primitive) || *ty == other) => written(&|name| name.into()),
            () if both(Type::is_whole) || both(Type::is_text) && !both(|ty| *ty == Type::String) => {
                written(&|name| format!("String.valueOf({name})"))
            }
            () if either(Type::is_number) && both(|ty| ty.is_number() || ty.is_open()) => {
                return self.assert_close(ty, &expected, &other, about, equals);
            }
            () if both(holds_fractions) && negated => {
                return self.assert_not(|source| source.assert_close_items(ty, &expected, about));
            }
            () if both(holds_fractions) => return self.assert_close_items(ty, &expected, about),
            () if both(is_array) && !negated => return self.assert("assertArrayEquals", &[&expected, "actual"]),
            () if either(is_array) => {
                let same = format!("{}.deepEquals({expected}, actual)", self.class("java.util.Objects"));
                return self.assert(if negated { "assertFalse" } else { "assertTrue" }, &[&same]);
            }
            () if either(lacks_equals) && both(|ty| ty.element().is_some()) => {
                let list = self.class("java.util.ArrayList");
                written(&|name| format!("new {list}<>({name})"))
            }
            // JUnit cannot choose an overload for a primitive beside an object.
            () if ty.is_primitive() != other.is_primitive() => written(&|name| format!("(Object) {name}")),
            () => written(&|name| name.into()),
        };
        self.assert(equals, &[&wanted, &got]);
    }

    fn assert_close(&mut self, ty: &Type, expected: &str, other: &Type, about: bool, equals: &str) {
        let mut wanted = as_double(expected, other);
        if !other.is_primitive() {
            let name = self.variable("wanted");
            self.lines.push(format!("double {name} = {wanted};"));
            wanted = name;
        }
        let digits = match () {
            () if [ty, other].iter().any(|ty| *ty.unboxed() == Type::Float) => 5,
            // A whole result that is out by one must not pass because it is large.
            () if ty.is_whole() => 14,
            () => 9,
        };
        let (math, tolerance) = (self.class("java.lang.Math"), self.variable("tolerance"));
        // JUnit refuses a tolerance that is not a number.
        let scaled = format!("Double.isFinite({wanted}) ? 1e-{digits} * {math}.max(1, {math}.abs({wanted})) : 0");
        self.lines.push(format!("double {tolerance} = {};", if about { ABOUT } else { &scaled }));
        self.assert(equals, &[&wanted, &as_double("actual", ty), &tolerance]);
    }

    fn assert_close_items(&mut self, ty: &Type, expected: &str, about: bool) {
        let of = ty.element().unwrap_or(ty);
        let tolerance = match of.unboxed() {
            _ if about => ABOUT,
            Type::Float => "1e-5",
            _ => "1e-9",
        };
        let items = |name: &str| match is_array(ty) {
            true => name.into(),
            false => format!("{name}.stream().mapToDouble(item -> item).toArray()"),
        };
        let tolerance = format!("{tolerance}{}", float_suffix(of));
        self.assert("assertArrayEquals", &[&items(expected), &items("actual"), &tolerance]);
    }

    fn assert_equal(&mut self, ty: &Type, value: &Value, about: bool, negated: bool) {
        let equals = if negated { "assertNotEquals" } else { "assertEquals" };
        let tolerance = tolerance(value, about, *innermost(ty).unboxed() == Type::Float);
        match (value, ty) {
            (Value::Null, _) => self.assert(if negated { "assertNotNull" } else { "assertNull" }, &["actual"]),
            (Value::Bool { value }, _) if *ty.unboxed() == Type::Boolean => {
                self.assert(if *value != negated { "assertTrue" } else { "assertFalse" }, &["actual"]);
            }
            // An `Integer` never equals a `Long`, and the student's 25 is both.
            (Value::Number { text }, _)
                if ty.is_floating()
                    || ty.is_open()
                    || !value.fits(ty, self.api)
                    || ty.is_number() && !ty.is_whole() =>
            {
                let actual = &as_double("actual", ty);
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
                    actual = self.as_list(of);
                } else if !class.ends_with("List") {
                    actual = format!("new {}<>(actual)", self.class("java.util.ArrayList"));
                }
                self.assert(equals, &[&expected, &actual]);
            }
            (Value::Entries { .. }, Type::Map { .. }) => {
                let expected = self.declare("expected", ty, value);
                self.assert(equals, &[&expected, "actual"]);
            }
            (Value::Text { text }, _) if ty.is_optional() && !text.starts_with("Optional") => {
                self.assert(equals, &[&self.text(text), "actual.orElse(null)"]);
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

fn as_number(name: &str, ty: &Type) -> String {
    if matches!(ty, Type::Class { .. }) { format!("{name}.doubleValue()") } else { name.into() }
}

/// What is not a number at all equals none.
fn as_double(name: &str, ty: &Type) -> String {
    match ty {
        _ if ty.is_primitive() => name.into(),
        _ if ty.is_open() => format!("{name} instanceof Number ? ((Number) {name}).doubleValue() : Double.NaN"),
        _ => format!("{name} == null ? Double.NaN : {name}.doubleValue()"),
    }
}

fn is_array(ty: &Type) -> bool {
    matches!(ty, Type::Array { .. })
}

fn holds_fractions(ty: &Type) -> bool {
    match ty {
        Type::Array { of } => of.is_primitive() && of.is_floating(),
        Type::Collection { class, of } => class.ends_with("List") && of.is_floating(),
        _ => false,
    }
}

/// Two queues with the same items need not be equal.
fn lacks_equals(ty: &Type) -> bool {
    matches!(ty, Type::Collection { class, .. } if ["Queue", "Deque", "Collection"].iter().any(|end| class.ends_with(end)))
}

fn innermost(ty: &Type) -> &Type {
    ty.element().map_or(ty, innermost)
}

fn float_suffix(ty: &Type) -> &'static str {
    if *ty == Type::Float { "f" } else { "" }
}
