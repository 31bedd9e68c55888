//! Calls and values in a language whose types are only hints, and whose parameters may be named or left out.

use super::parser::Parser;
use super::typing::PICK;
use crate::cursor::{Step, Stop, bad, one_of};
use crate::{Member, Param, Passing, Type, Value};

impl Parser<'_> {
    /// After a `(`: a tuple, or else one value in brackets.
    pub fn tuple(&mut self) -> Step<Value> {
        let mut items = Vec::new();
        if !self.text.eat(")")? {
            items.push(self.level(0)?);
            if !self.text.eat(",")? {
                return self.text.expect(")").map(|()| items.remove(0));
            }
            items.extend(self.list(")")?);
        }
        Ok(Value::Collection { class: "tuple".into(), items })
    }

    /// After the `(` of a call: one value for each parameter.
    pub fn bound_arguments(&mut self, member: &Member) -> Step<Vec<Value>> {
        let wrong = || format!("the values do not fit {}", member.signature());
        let params = &member.params;
        let mut args: Vec<Option<Value>> = vec![None; params.len()];
        let (mut count, mut has_named) = (0, false);
        while !self.text.eat(")")? {
            let is_free = |at: &usize| args[*at].is_none() || params[*at].is_spread();
            if !(0..params.len()).any(|at| is_free(&at)) {
                return bad(wrong());
            }
            if count > 0 {
                self.text.expect(",")?;
            }
            count += 1;
            let name = self.argument_name(params)?;
            has_named |= name.is_some();
            let first = |passing: Passing| (0..params.len()).filter(is_free).find(|&at| params[at].passing == passing);
            let at = match name {
                Some(name) => params.iter().position(|it| it.name == name).or(first(Passing::SpreadNamed)),
                // A sentence does not say how its values are passed.
                None if !self.is_literal && !has_named => first(Passing::Plain)
                    .or(first(Passing::Spread))
                    .or(first(Passing::Named))
                    .or(first(Passing::SpreadNamed)),
                None => first(Passing::Plain).or(first(Passing::Spread)).filter(|_| !has_named),
            };
            let Some(at) = at.filter(is_free) else { return bad(wrong()) };
            let param = &params[at];
            let value = self.argument(self.api.function(&param.ty))?;
            args[at] = Some(self.joined(args[at].take(), name.filter(|name| *name != param.name), value, param)?);
        }
        let given = |(param, arg): (&Param, Option<Value>)| arg.or(param.is_optional().then_some(Value::Omitted));
        params.iter().zip(args).map(given).collect::<Option<_>>().map_or_else(|| bad(wrong()), Ok)
    }

    /// What a parameter holds once it has been given one more value.
    fn joined(&mut self, held: Option<Value>, name: Option<&str>, value: Value, param: &Param) -> Step<Value> {
        let is_open = value == *PICK || value == Value::Unknown && !self.is_typed_by_hand();
        let is_whole = held.is_none() && !self.is_literal && value.items().is_some();
        match (param.passing, &param.ty, name) {
            _ if param.is_optional() && is_open && held.is_none() => Ok(Value::Omitted),
            (Passing::Spread, Type::Collection { of, .. }, None) if !is_whole => {
                let mut items = held.as_ref().and_then(Value::items).unwrap_or_default().to_vec();
                items.push(self.fit(&value, of)?);
                Ok(Value::Items { items })
            }
            (Passing::SpreadNamed, Type::Map { value: of, .. }, Some(name)) => {
                let mut entries = if let Some(Value::Entries { entries }) = held { entries } else { Vec::new() };
                entries.push((Value::text(name), self.fit(&value, of)?));
                Ok(Value::Entries { entries })
            }
            _ => self.fit(&value, &param.ty),
        }
    }
}

impl<'a> Parser<'a> {
    /// Takes the `name=` before an argument, if there is one. A student may also type `name:`.
    fn argument_name(&mut self, params: &[Param]) -> Step<Option<&'a str>> {
        self.text.peek()?;
        let takes_any = params.iter().any(|param| param.passing == Passing::SpreadNamed);
        let names = || params.iter().filter(|it| it.is_optional() || it.passing == Passing::Named).map(|it| &it.name);
        if self.text.is_open && matches!(one_of::<()>(self.text.rest, names()), Err(Stop::More(_))) {
            return Err(Stop::More(String::new()));
        }
        let Some((name, mut after)) = self.text.next_word() else { return Ok(None) };
        let is_known = takes_any || params.iter().any(|param| param.name == name);
        if !is_known || after.rest.trim_start().starts_with("==") || !after.eat_any(&["=", ":"])? {
            return Ok(None);
        }
        self.text = after;
        Ok(Some(name))
    }
}
