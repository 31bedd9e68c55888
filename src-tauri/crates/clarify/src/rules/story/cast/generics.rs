//! Types for the type variables of a generic class.

use super::Stage;
use hunch_case::{Action, Check, Type, Value};

impl Stage<'_, '_> {
    /// Each type variable takes the type of the student's values. None if they disagree.
    pub(super) fn settle_generics(&mut self, check: &mut Check) -> Option<()> {
        let mut bound: Vec<(String, Type)> = Vec::new();
        let mut learn = |ty: &Type, value: &Value| {
            let (ty, value) = match (ty.element(), value) {
                (Some(of), Value::Items { items }) if !items.is_empty() => (of, &items[0]),
                _ => (ty, value),
            };
            if let (Type::Variable { name, .. }, false) =
                (ty, matches!(value, Value::Null | Value::Unknown | Value::Earlier { .. }))
            {
                bound.push((name.clone(), value.own_type().boxed()));
            }
        };
        for step in &self.steps {
            if let Action::Call { method, args, .. } = &step.action {
                method.params.iter().zip(args).for_each(|(param, arg)| learn(&param.ty, arg));
            } else if let Action::Let { value: Value::New { constructor, args }, .. } = &step.action {
                constructor.params.iter().zip(args).for_each(|(param, arg)| learn(&param.ty, arg));
            }
        }
        if let Check::Value { value, .. } = check {
            learn(&self.steps.last()?.action.returns(), value);
        }
        if bound.iter().any(|(name, ty)| {
            bound.iter().any(|(other, its)| name == other && ty != its && !(ty.is_number() && its.is_number()))
        }) {
            return None;
        }
        let type_of = |variable: &str| {
            let types = || bound.iter().filter(|(name, _)| name == variable).map(|(_, ty)| ty);
            Some(types().find(|ty| ty.is_floating()).or(types().next()).cloned().unwrap_or(Type::String))
        };
        for step in &mut self.steps {
            match &mut step.action {
                Action::Call { method: member, .. } | Action::Field { field: member, .. } => {
                    *member = member.substitute(&type_of)
                }
                Action::Let { ty, value } => {
                    *ty = ty.substitute(&type_of);
                    if let Value::New { constructor, .. } = value {
                        **constructor = constructor.substitute(&type_of);
                    }
                }
                Action::Run { .. } => {}
            }
        }
        Some(())
    }
}
