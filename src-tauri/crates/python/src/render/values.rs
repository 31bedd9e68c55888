//! Values as Python expressions.

use super::literals::{container, number, text};
use super::source::Source;
use hunch_case::{Computed, Operator, Select, Type, Value};

/// What a value is for, which decides what bare items are put in.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Given,
    Expected,
    /// In a set or as a key, where a list cannot be.
    Key,
}

/// The container that a type names.
pub fn container_of(ty: &Type) -> Option<&'static str> {
    ["list", "tuple", "set"].into_iter().find(|kind| ty.is_kind_of(kind))
}

pub fn is_iterator(ty: &Type) -> bool {
    ty.is_class("typing.Iterator")
}

pub fn key_and_value(ty: &Type) -> [&Type; 2] {
    if let Type::Map { key, value, .. } = ty { [key, value] } else { [&Type::Any; 2] }
}

impl Source<'_> {
    pub fn value(&mut self, value: &Value, ty: &Type) -> String {
        self.value_as(value, ty, Role::Given)
    }

    pub fn value_as(&mut self, value: &Value, ty: &Type, role: Role) -> String {
        match value {
            Value::Null | Value::Omitted => "None".into(),
            Value::Bool { value } => if *value { "True" } else { "False" }.into(),
            Value::Number { text } => number(text),
            Value::Char { text: plain } | Value::Text { text: plain } | Value::Other { text: plain } => text(plain),
            Value::Items { items } => self.items(container_of(ty), items, ty, role),
            Value::Collection { class, items } => self.items(Some(class), items, ty, role),
            Value::Entries { entries } => {
                let [keys, values] = key_and_value(ty);
                let pair = |(key, value): &(Value, Value)| {
                    format!("{}: {}", self.value_as(key, keys, Role::Key), self.value_as(value, values, role))
                };
                format!("{{{}}}", entries.iter().map(pair).collect::<Vec<_>>().join(", "))
            }
            Value::Constant { name } => self.constant(name, ty),
            Value::New { constructor, args } => {
                let args = self.arguments(constructor, args);
                format!("{}({args})", self.class(&constructor.owner))
            }
            Value::Earlier { step } => self.results[*step].clone(),
            Value::Computed { from } => self.computed(from),
            Value::Unknown => unreachable!("a Case with an unknown value is a question"),
        }
    }

    fn items(&mut self, class: Option<&str>, items: &[Value], ty: &Type, role: Role) -> String {
        let (of, inner) = (ty.element().unwrap_or(&Type::Any), if class == Some("set") { Role::Key } else { role });
        let items: Vec<_> = items.iter().map(|item| self.value_as(item, of, inner)).collect();
        match (class, role) {
            (Some("set"), Role::Key) => format!("frozenset({})", container("set", &items)),
            (_, Role::Key) => container("tuple", &items),
            (None, Role::Expected) if !is_iterator(ty) => self.helper("list_or_tuple", &[&items.join(", ")]),
            _ => container(class.unwrap_or_default(), &items),
        }
    }

    fn constant(&mut self, name: &str, ty: &Type) -> String {
        let api = self.api;
        let mut enums = ty.name().and_then(|name| api.class(name)).into_iter().chain(&api.classes);
        match enums
            .find(|class| class.constants.iter().any(|constant| constant == name))
            .map(|it| &*it.name)
            .or(ty.name())
        {
            Some(class) => format!("{}.{name}", self.class(class)),
            None => text(name),
        }
    }

    /// The variable that the value is, if it is one.
    pub fn held(&self, value: &Value) -> Option<String> {
        if let Value::Earlier { step } = value {
            return Some(self.results[*step].clone());
        }
        value.variable().map(|name| self.bound_to(name))
    }

    fn bound_to(&self, name: &str) -> String {
        self.bound.iter().rfind(|(known, _)| known == name).map_or(name, |(_, python)| python).into()
    }

    fn computed(&mut self, computed: &Computed) -> String {
        match computed {
            Computed::Call { on, method, args } => {
                let (on, args) = (on.as_ref().map(|on| self.operand(on)), self.arguments(method, args));
                self.call(on, method, &args)
            }
            Computed::Field { on, field } => {
                let on = on.as_ref().map(|on| self.operand(on));
                self.field(on, field)
            }
            Computed::Part { of, select } => {
                let whole = self.operand(of);
                let whole = self.listed(whole, &of.ty(self.steps));
                self.part(&whole, select)
            }
            Computed::Variable { name, .. } => self.bound_to(name),
            Computed::Lambda { params, body } => {
                let (outer, mut head) = (self.bound.len(), String::from("lambda"));
                for (at, param) in params.iter().enumerate() {
                    let name = self.unused(param);
                    head += &format!("{}{name}", if at == 0 { " " } else { ", " });
                    self.bound.push((param.clone(), name));
                }
                let body = self.value(body, &Type::Any);
                self.bound.truncate(outer);
                format!("{head}: {body}")
            }
            Computed::Copy { of } => {
                let original = self.value(of, &Type::Any);
                self.helper("copy_of", &[&original])
            }
            Computed::Operation { operator, left, right } => self.operation(*operator, left, right),
        }
    }

    fn operation(&mut self, operator: Operator, left: &Value, right: &Value) -> String {
        let types = [left.ty(self.steps), right.ty(self.steps)];
        let is_comparison = |operator: Operator| operator.level() == Operator::Equals.level();
        let mut side = |value: &Value, is_right: bool| {
            let other = &types[usize::from(!is_right)];
            let code = self.value(value, other);
            let is_loose = match value.computed() {
                // Python would read `a < b == c` as a chain.
                Some(Computed::Operation { operator: inner, .. }) => {
                    is_comparison(*inner) && is_comparison(operator)
                        || !operator.brackets(value, is_right)[0].is_empty()
                }
                _ => is_loose(value),
            };
            let is_joined = operator == Operator::Plus && other.is_text() && types[usize::from(is_right)].is_number();
            match () {
                () if is_joined => format!("str({code})"),
                () if is_loose => format!("({code})"),
                () => code,
            }
        };
        let symbol = match operator {
            Operator::Or => "or",
            Operator::And => "and",
            Operator::Quotient => "//",
            Operator::Equals if *right == Value::Null => "is",
            Operator::Differs if *right == Value::Null => "is not",
            other => other.symbol(),
        };
        format!("{} {symbol} {}", side(left, false), side(right, true))
    }

    /// A value that a dot or an index can follow.
    fn operand(&mut self, value: &Value) -> String {
        let code = self.value(value, &Type::Any);
        if is_loose(value) || matches!(value, Value::Number { .. }) { format!("({code})") } else { code }
    }

    /// A generator stands for its items, and does nothing until they are asked for.
    pub fn listed(&mut self, code: String, ty: &Type) -> String {
        if is_iterator(ty) { self.helper("items_of", &[&code]) } else { code }
    }

    pub fn key(&mut self, key: &Value) -> String {
        self.value_as(key, &Type::Any, Role::Key)
    }

    pub fn part(&mut self, whole: &str, select: &Select) -> String {
        match select {
            Select::Size => format!("len({whole})"),
            Select::Element(key) | Select::Key(key) => format!("{whole}[{}]", self.key(key)),
            Select::Inside => self.helper("items_of", &[whole]),
        }
    }
}

fn is_loose(value: &Value) -> bool {
    match value.computed() {
        Some(Computed::Call { on: Some(_), method, .. }) => method.name == "__eq__",
        other => matches!(other, Some(Computed::Operation { .. } | Computed::Lambda { .. })),
    }
}
