//! Calls, with arguments that are left out, named or spread.

use super::source::Source;
use super::values::key_and_value;
use crate::syntax::names::is_identifier;
use hunch_case::{ClassKind, Member, Param, Passing, Type, Value, simple_name};

impl Source<'_> {
    /// What goes between a call's brackets.
    pub fn arguments(&mut self, member: &Member, args: &[Value]) -> String {
        self.passed(member, args, &[])
    }

    /// The same, where `variables` may name those that the test has put in one.
    pub fn passed(&mut self, member: &Member, args: &[Value], variables: &[Option<String>]) -> String {
        let is_empty = |arg: &Value| *arg == Value::Omitted || arg.items().is_some_and(<[Value]>::is_empty);
        let given = || member.params.iter().zip(args);
        let spreads = given().any(|(param, arg)| param.passing == Passing::Spread && !is_empty(arg));
        let (mut written, mut has_gap) = (Vec::new(), false);
        for (at, (param, arg)) in given().enumerate() {
            let variable = variables.get(at).cloned().flatten();
            match (param.passing, arg) {
                // What is spread cannot follow a gap.
                (Passing::Plain, Value::Omitted) if spreads => written.extend(param.default.clone()),
                (_, Value::Omitted) => has_gap = true,
                (Passing::Spread | Passing::SpreadNamed, _) => written.extend(self.spread(param, arg, variable)),
                (passing, _) => {
                    let code = variable.unwrap_or_else(|| self.value(arg, &param.ty));
                    let is_named = has_gap || passing == Passing::Named;
                    written.push(if is_named { format!("{}={code}", param.name) } else { code });
                }
            }
        }
        written.join(", ")
    }

    fn spread(&mut self, param: &Param, arg: &Value, variable: Option<String>) -> Vec<String> {
        let is_name = |(key, _): &(Value, Value)| matches!(key, Value::Text { text } if is_identifier(text));
        match (arg, param.passing, variable) {
            (Value::Items { items } | Value::Collection { items, .. }, Passing::Spread, None) => {
                items.iter().map(|item| self.value(item, param.ty.element().unwrap_or(&Type::Any))).collect()
            }
            (Value::Entries { entries }, Passing::SpreadNamed, None) if entries.iter().all(is_name) => {
                let of = key_and_value(&param.ty)[1];
                entries.iter().map(|(name, value)| format!("{}={}", name.plain(), self.value(value, of))).collect()
            }
            (_, passing, variable) => {
                let stars = if passing == Passing::Spread { "*" } else { "**" };
                vec![format!("{stars}{}", variable.unwrap_or_else(|| self.value(arg, &param.ty)))]
            }
        }
    }

    pub fn call(&mut self, on: Option<String>, method: &Member, args: &str) -> String {
        match (&on, method.name.as_str()) {
            (Some(on), "__str__" | "__repr__" | "__len__") => format!("{}({on})", method.name.trim_matches('_')),
            // By its name it may answer `NotImplemented`.
            (Some(on), "__eq__") => format!("{on} == {args}"),
            _ => format!("{}({args})", self.field(on, method)),
        }
    }

    pub fn field(&mut self, on: Option<String>, member: &Member) -> String {
        let (name, owner) = (&member.name, on.unwrap_or_else(|| self.class(&member.owner)));
        let is_in_class = self.api.class(&member.owner).is_some_and(|class| class.kind != ClassKind::Module);
        match is_in_class && name.starts_with("__") && !name.ends_with("__") {
            true => format!("{owner}._{}{name}", simple_name(&member.owner).trim_start_matches('_')),
            false => format!("{owner}.{name}"),
        }
    }
}
