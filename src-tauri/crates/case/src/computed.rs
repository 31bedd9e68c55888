//! Values that are worked out when the test runs, and the ways to walk any value.

use crate::case::Step;
use crate::member::Member;
use crate::operator::Operator;
use crate::types::Type;
use crate::value::{Computed, Value};

impl Operator {
    /// What to write around an operand.
    pub fn brackets(self, operand: &Value, is_right: bool) -> [&'static str; 2] {
        match operand.computed() {
            Some(Computed::Operation { operator, .. }) if operator.level() < self.level() + usize::from(is_right) => {
                ["(", ")"]
            }
            _ => ["", ""],
        }
    }
}

/// The start of a lambda.
pub fn arrow(params: &[String]) -> String {
    if params.len() == 1 { format!("{} -> ", params[0]) } else { format!("({}) -> ", params.join(", ")) }
}

impl From<Computed> for Value {
    fn from(from: Computed) -> Value {
        Value::Computed { from: Box::new(from) }
    }
}

impl Computed {
    pub fn children_mut(&mut self) -> Vec<&mut Value> {
        match self {
            Computed::Call { on, args, .. } => on.iter_mut().chain(args).collect(),
            Computed::Field { on, .. } => on.iter_mut().collect(),
            Computed::Part { of, select } => [of].into_iter().chain(select.value_mut()).collect(),
            Computed::Operation { left, right, .. } => vec![left, right],
            Computed::Variable { .. } => Vec::new(),
            Computed::Lambda { body: of, .. } | Computed::Copy { of } => vec![of],
        }
    }

    fn ty(&self, steps: &[Step]) -> Type {
        match self {
            Computed::Call { method: member, .. } | Computed::Field { field: member, .. } => member.returns.clone(),
            Computed::Part { of, select } => select.of(&of.ty(steps)).unwrap_or(Type::Void),
            Computed::Variable { ty, .. } => ty.clone(),
            Computed::Lambda { .. } => Type::Void,
            Computed::Copy { of } => of.ty(steps),
            Computed::Operation { operator, .. } if operator.level() < Operator::ARITHMETIC => Type::Boolean,
            Computed::Operation { operator, left, right } => {
                let sides = [left.ty(steps), right.ty(steps)];
                let has = |is: fn(&Type) -> bool| sides.iter().any(is);
                match () {
                    () if has(|ty| *ty == Type::String) => Type::String,
                    () if has(|ty| *ty == Type::Any) => Type::Any,
                    () if *operator == Operator::Over || has(Type::is_floating) => Type::Double,
                    () if has(|ty| *ty == Type::Whole) => Type::Whole,
                    () if has(|ty| *ty.unboxed() == Type::Long) => Type::Long,
                    () => Type::Int,
                }
            }
        }
    }
}

impl Value {
    pub fn computed(&self) -> Option<&Computed> {
        if let Value::Computed { from } = self { Some(from) } else { None }
    }

    /// Whether it is known only when the test runs.
    pub fn is_computed(&self) -> bool {
        matches!(self, Value::Computed { .. } | Value::Earlier { .. })
    }

    /// A list with such an item cannot be typed as one value.
    pub fn is_open_list(&self) -> bool {
        let is_open = |value: &Value| value.is_computed() || *value == Value::Unknown;
        self.items().is_some() && self.any(&is_open)
    }

    pub fn variable(&self) -> Option<&str> {
        if let Some(Computed::Variable { name, .. }) = self.computed() { Some(name) } else { None }
    }

    pub fn member(&self) -> Option<&Member> {
        match (self, self.computed()) {
            (Value::New { constructor, .. }, _) => Some(constructor),
            (_, Some(Computed::Call { method: member, .. } | Computed::Field { field: member, .. })) => Some(member),
            _ => None,
        }
    }

    pub fn member_mut(&mut self) -> Option<&mut Member> {
        match self {
            Value::New { constructor, .. } => Some(constructor),
            Value::Computed { from } => match &mut **from {
                Computed::Call { method: member, .. } | Computed::Field { field: member, .. } => Some(member),
                _ => None,
            },
            _ => None,
        }
    }

    /// `steps` are those that it may refer to.
    pub fn ty(&self, steps: &[Step]) -> Type {
        match self {
            Value::Earlier { step } => steps.get(*step).map_or(Type::Void, |step| step.action.returns()),
            Value::Computed { from } => from.ty(steps),
            Value::Items { items } if items.first().is_some_and(Value::is_computed) => Type::list(items[0].ty(steps)),
            other => other.own_type(),
        }
    }

    /// It, and then all that is inside it.
    pub fn walk_mut(&mut self, see: &mut dyn FnMut(&mut Value)) {
        see(self);
        let children = match self {
            Value::New { args: values, .. }
            | Value::Items { items: values }
            | Value::Collection { items: values, .. } => values.iter_mut().collect(),
            Value::Entries { entries } => entries.iter_mut().flat_map(|(key, value)| [key, value]).collect(),
            Value::Computed { from } => from.children_mut(),
            _ => Vec::new(),
        };
        children.into_iter().for_each(|child| child.walk_mut(see));
    }

    pub fn walk(&self, see: &mut dyn FnMut(&Value)) {
        self.clone().walk_mut(&mut |value| see(value));
    }

    pub fn any(&self, is: &dyn Fn(&Value) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |value| found |= is(value));
        found
    }
}
