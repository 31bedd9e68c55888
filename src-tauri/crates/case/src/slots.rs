//! The values of a Case that a card shows, and that the student can correct.

use crate::{Action, Api, Case, Check, Computed, Manner, Relation, Select, Step, Subject, Type, Value, Within};

#[derive(Clone, Debug)]
pub struct Slot {
    pub name: String,
    pub ty: Type,
    pub value: Value,
    pub is_expected: bool,
}

impl Case {
    /// In the order in which the reading shows them.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        self.clone().visit(&mut |name, ty, value, is_expected| {
            slots.push(Slot { name: name.into(), ty: ty.clone(), value: value.clone(), is_expected });
        });
        slots
    }

    /// No value is still to be given.
    pub fn is_complete(&self) -> bool {
        self.slots().iter().all(|slot| slot.value != Value::Unknown)
    }

    pub fn set(&mut self, slot: usize, new: Value) {
        let mut at = 0;
        self.visit(&mut |_, _, value, _| {
            if at == slot {
                *value = new.clone();
            }
            at += 1;
        });
    }

    /// Replaces a slot's value with what the student typed. The error says what to type instead.
    pub fn correct(&mut self, slot: usize, text: &str, api: &Api) -> Result<(), String> {
        let Slot { ty, is_expected, .. } =
            self.slots().into_iter().nth(slot).ok_or("That value is no longer on the card.")?;
        let is_empty = is_expected && text.trim() == "nothing" && self.subject_type(Subject::Result).is_optional();
        let value = Value::parse(if is_empty { "null" } else { text }, &ty, api).or_else(|advice| {
            let wider = Value::parse(text, &Type::Double, api).ok().filter(|_| is_expected && ty.is_number());
            // Of an object that equals only itself, the claim could never hold.
            let class = ty.name().and_then(|name| api.class(name));
            let is_comparable = !is_expected || class.is_none_or(|class| class.has_equality(api.accent()));
            wider.or_else(|| crate::notation::value(text, &ty, api).filter(|_| is_comparable)).ok_or(advice)
        })?;
        let needs_a_value = match &self.expect.check {
            Check::Value { relation, .. } => is_expected && *relation != Relation::Is,
            _ => is_expected,
        };
        let is_typed = slot < self.typed.len() || matches!(self.last(), Action::Run { .. });
        if value == Value::Null && (needs_a_value || is_typed) {
            return Err(format!("`{}` cannot be used here. Put it in quotes to mean the word.", api.accent().null));
        }
        if is_expected && self.watches_output() && value.plain().trim().is_empty() {
            return Err("Type the text that should be printed.".into());
        }
        let is_text = ty == Type::String && (is_typed || is_expected && self.watches_output());
        self.set(slot, if is_text && !value.is_computed() { Value::text(value.plain()) } else { value });
        self.chosen.retain(|&chosen| chosen != slot);
        Ok(())
    }

    fn visit(&mut self, see: &mut dyn FnMut(&str, &Type, &mut Value, bool)) {
        let checked = self.checked_type().unwrap_or(Type::Void);
        let whole = match self.expect.check {
            Check::Value { subject, .. } => self.subject_type(subject),
            _ => Type::Void,
        };
        let visitor = &mut Visitor { steps: self.steps.clone(), see };
        self.typed.iter_mut().for_each(|line| visitor.input("the input", &Type::String, line));
        for step in &mut self.steps {
            match &mut step.action {
                Action::Let { ty, value } => visitor.input("the value", ty, value),
                Action::Call { method, args, .. } => visitor.arguments(method, args),
                Action::Run { args, .. } => {
                    args.iter_mut().for_each(|arg| visitor.input("the argument", &Type::String, arg))
                }
                Action::Field { .. } => {}
            }
        }
        match &mut self.expect.check {
            Check::Value { select, relation, value, upper, .. } => {
                select.iter_mut().for_each(|select| visitor.select(select, &whole));
                for value in std::iter::once(value).chain(upper) {
                    visitor.value("the result", &relation.operand(&checked), value, true);
                }
            }
            Check::PrintsAs { text, manner: Manner::Beside(label) } => {
                visitor.input("the label", &Type::String, label);
                visitor.value("the text", &Type::String, text, true);
            }
            Check::Prints { text, .. } | Check::PrintsAs { text, .. } | Check::Throws { message: Some(text), .. } => {
                visitor.value("the text", &Type::String, text, true)
            }
            Check::Throws { .. } | Check::PrintsNothing => {}
        }
        for every in &mut self.every {
            let is_listed = matches!(every.within, Within::Listed(_));
            let ty = if is_listed { Type::Array { of: every.ty.clone().into() } } else { every.ty.clone() };
            every.within.values_mut().into_iter().for_each(|value| visitor.input("the range", &ty, value));
        }
        self.only_if.iter_mut().for_each(|condition| visitor.input("the condition", &Type::Boolean, condition));
        for (name, text) in &mut self.files {
            visitor.input("the file's name", &Type::String, name);
            visitor.input("the file's text", &Type::String, text);
        }
    }
}

struct Visitor<'a> {
    steps: Vec<Step>,
    see: &'a mut dyn FnMut(&str, &Type, &mut Value, bool),
}

impl Visitor<'_> {
    fn input(&mut self, name: &str, ty: &Type, value: &mut Value) {
        self.value(name, ty, value, false);
    }

    fn arguments(&mut self, member: &crate::Member, args: &mut [Value]) {
        member.params.iter().zip(args).for_each(|(param, arg)| self.input(&param.name, &param.ty, arg));
    }

    fn select(&mut self, select: &mut Select, whole: &Type) {
        match (select, whole) {
            (Select::Element(index), _) => self.input("the index", &Type::Int, index),
            (Select::Key(value), Type::Map { key, .. }) => self.input("the key", key, value),
            (Select::Key(name), _) => self.input("the name", &Type::String, name),
            (Select::Size | Select::Inside, _) => {}
        }
    }

    /// An operand has no type but its own.
    fn own(&mut self, value: &mut Value) {
        self.input("the value", &value.ty(&self.steps), value);
    }

    fn value(&mut self, name: &str, ty: &Type, value: &mut Value, is_expected: bool) {
        let is_open_list = value.is_open_list();
        match value {
            Value::New { constructor, args } => self.arguments(constructor, args),
            Value::Earlier { .. } | Value::Omitted => {}
            Value::Items { items } | Value::Collection { items, .. } if is_open_list => {
                items.iter_mut().for_each(|item| self.value(name, ty.element().unwrap_or(ty), item, is_expected));
            }
            Value::Computed { from } => match &mut **from {
                Computed::Call { on, method, args } => {
                    on.iter_mut().for_each(|on| self.own(on));
                    self.arguments(method, args);
                }
                Computed::Part { of, select } => {
                    self.own(of);
                    self.select(select, &of.ty(&self.steps));
                }
                other => other.children_mut().into_iter().for_each(|child| self.own(child)),
            },
            _ => (self.see)(name, ty, value, is_expected),
        }
    }
}
