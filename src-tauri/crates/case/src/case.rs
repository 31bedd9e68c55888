use crate::{Api, Effect, Member, Type, Value};
use serde::{Deserialize, Serialize};

/// Some steps, and what the student expects of the last one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// The lines typed at the keyboard while the steps run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub typed: Vec<Value>,
    pub steps: Vec<Step>,
    pub expect: Expect,
    /// The slots whose values Hunch chose from a description such as "a negative number".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chosen: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub action: Action,
    pub times: u32,
}

/// `on` is the earlier step that made the object, or None for a static member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    Let {
        #[serde(rename = "type")]
        ty: Type,
        value: Value,
    },
    Call {
        on: Option<usize>,
        method: Member,
        args: Vec<Value>,
    },
    Field {
        on: Option<usize>,
        field: Member,
    },
    Run {
        main: Member,
        args: Vec<Value>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expect {
    #[serde(default)]
    pub negated: bool,
    pub check: Check,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Check {
    /// `upper` is the second bound of `Between`.
    Value {
        subject: Subject,
        select: Option<Select>,
        relation: Relation,
        value: Value,
        upper: Option<Value>,
    },
    /// With no `exception`, any will do.
    Throws {
        exception: Option<String>,
        message: Option<Value>,
    },
    Prints {
        text: Value,
        #[serde(default)]
        about: bool,
    },
    PrintsNothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    Result,
    /// An argument of the last call, afterwards.
    Argument(usize),
    /// The last number that was printed as a result.
    Printed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Select {
    Element(Value),
    Key(Value),
    Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Relation {
    Is,
    About,
    Above,
    Below,
    AtLeast,
    AtMost,
    Between,
    Contains,
}

/// A value that a card shows, and that the student can correct.
#[derive(Clone, Debug)]
pub struct Slot {
    pub name: String,
    pub ty: Type,
    pub value: Value,
    pub is_expected: bool,
}

impl Action {
    pub fn member(&self) -> Option<&Member> {
        match self {
            Action::Let { value: Value::New { constructor, .. }, .. } => Some(constructor),
            Action::Let { .. } => None,
            Action::Call { method: member, .. }
            | Action::Field { field: member, .. }
            | Action::Run { main: member, .. } => Some(member),
        }
    }

    pub fn returns(&self) -> Type {
        match self {
            Action::Let { ty, .. } => ty.clone(),
            other => other.member().map_or(Type::Void, |member| member.returns.clone()),
        }
    }
}

impl From<Action> for Step {
    fn from(action: Action) -> Step {
        Step { action, times: 1 }
    }
}

impl Check {
    pub fn is(value: Value) -> Check {
        Check::Value { subject: Subject::Result, select: None, relation: Relation::Is, value, upper: None }
    }
}

impl Select {
    /// None if a `whole` has no such part.
    pub fn of(&self, whole: &Type) -> Option<Type> {
        match (self, whole) {
            (Select::Size, Type::Array { .. } | Type::Collection { .. } | Type::Map { .. } | Type::String) => {
                Some(Type::Int)
            }
            (Select::Key(_), Type::Map { value, .. }) => Some((**value).clone()),
            (Select::Element(_), Type::Array { of }) => Some((**of).clone()),
            (Select::Element(_), Type::Collection { class, of }) if class.ends_with("List") => Some((**of).clone()),
            _ => None,
        }
    }
}

impl Relation {
    /// The type of the value that a `checked` is compared with.
    pub fn operand(self, checked: &Type) -> Type {
        match (self, checked) {
            (Relation::Contains, Type::Map { key, .. }) => (**key).clone(),
            (Relation::Contains, _) => checked.element().unwrap_or(&Type::String).clone(),
            _ => checked.clone(),
        }
    }

    pub fn is_range(self) -> bool {
        !matches!(self, Relation::Is | Relation::About | Relation::Contains)
    }
}

impl Case {
    pub fn new(steps: Vec<Step>, check: Check) -> Case {
        Case { typed: Vec::new(), steps, expect: Expect { negated: false, check }, chosen: Vec::new() }
    }

    pub fn last(&self) -> &Action {
        &self.steps.last().expect("a Case has a step").action
    }

    /// The same steps, with the expected value left for the student. None if there is no value to look at.
    pub fn unanswered(&self) -> Option<Case> {
        let value = |subject, select| Check::Value {
            subject,
            select,
            relation: Relation::Is,
            value: Value::Unknown,
            upper: None,
        };
        let (last, member) = (self.last(), self.last().member());
        let check = match (&self.expect.check, member.and_then(|member| member.changes.first())) {
            (Check::Value { subject, select, .. }, _) => value(*subject, select.clone()),
            (Check::Prints { .. } | Check::PrintsNothing, _) => Check::Prints { text: Value::Unknown, about: false },
            _ if matches!(last, Action::Let { .. }) => return None,
            _ if last.returns() != Type::Void => value(Subject::Result, None),
            (_, Some(&index)) if matches!(last, Action::Call { .. }) => value(Subject::Argument(index), None),
            _ if self.may(Effect::Prints) => Check::Prints { text: Value::Unknown, about: false },
            _ => return None,
        };
        Some(Case { expect: Expect { negated: false, check }, ..self.clone() })
    }

    pub fn may(&self, effect: Effect) -> bool {
        self.steps.iter().filter_map(|step| step.action.member()).any(|member| member.may(effect))
    }

    /// A claim about the range of a random result says little after one try.
    pub fn tries(&self) -> u32 {
        let is_range = match self.expect.check {
            Check::Value { relation, .. } => relation.is_range() || self.expect.negated,
            _ => false,
        };
        if is_range && self.may(Effect::Varies) { 200 } else { 1 }
    }

    pub fn subject_type(&self, subject: Subject) -> Type {
        match (subject, self.last()) {
            (Subject::Argument(index), Action::Call { method, .. }) => method.params[index].ty.clone(),
            (Subject::Printed, _) => Type::Double,
            (_, last) => last.returns(),
        }
    }

    /// The type of the value that the expectation looks at.
    pub fn checked_type(&self) -> Option<Type> {
        let Check::Value { subject, select, .. } = &self.expect.check else { return None };
        let whole = self.subject_type(*subject);
        select.as_ref().map_or(Some(whole.clone()), |select| select.of(&whole))
    }

    /// In the order in which the reading shows them.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        self.clone().visit(&mut |name, ty, value, is_expected| {
            slots.push(Slot { name: name.into(), ty: ty.clone(), value: value.clone(), is_expected });
        });
        slots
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
        let value = Value::parse(text, &ty, api).or_else(|advice| {
            let wider = Value::parse(text, &Type::Double, api).ok().filter(|_| is_expected && ty.is_number());
            wider.ok_or(advice)
        })?;
        let needs_a_value = match &self.expect.check {
            Check::Value { relation, .. } => is_expected && *relation != Relation::Is,
            _ => is_expected,
        };
        let is_typed = slot < self.typed.len() || matches!(self.last(), Action::Run { .. });
        if value == Value::Null && (needs_a_value || is_typed) {
            return Err("`null` cannot be used here. Put it in quotes to mean the word.".into());
        }
        if is_expected && matches!(self.expect.check, Check::Prints { .. }) && value.plain().trim().is_empty() {
            return Err("Type the text that should be printed.".into());
        }
        self.set(slot, value);
        self.chosen.retain(|&chosen| chosen != slot);
        Ok(())
    }

    fn visit(&mut self, see: &mut dyn FnMut(&str, &Type, &mut Value, bool)) {
        let checked = self.checked_type().unwrap_or(Type::Void);
        let whole = match self.expect.check {
            Check::Value { subject, .. } => self.subject_type(subject),
            _ => Type::Void,
        };
        self.typed.iter_mut().for_each(|line| see("the input", &Type::String, line, false));
        for step in &mut self.steps {
            match &mut step.action {
                Action::Let { ty, value } => visit_value("the value", ty, value, false, see),
                Action::Call { method, args, .. } => {
                    for (param, arg) in method.params.iter().zip(args) {
                        visit_value(&param.name, &param.ty, arg, false, see);
                    }
                }
                Action::Run { args, .. } => {
                    args.iter_mut().for_each(|arg| see("the argument", &Type::String, arg, false))
                }
                Action::Field { .. } => {}
            }
        }
        match &mut self.expect.check {
            Check::Value { select, relation, value, upper, .. } => {
                match (select, &whole) {
                    (Some(Select::Element(index)), _) => see("the index", &Type::Int, index, false),
                    (Some(Select::Key(value)), Type::Map { key, .. }) => visit_value("the key", key, value, false, see),
                    _ => {}
                }
                for value in std::iter::once(value).chain(upper) {
                    visit_value("the result", &relation.operand(&checked), value, true, see);
                }
            }
            Check::Prints { text, .. } | Check::Throws { message: Some(text), .. } => {
                see("the text", &Type::String, text, true)
            }
            Check::Throws { .. } | Check::PrintsNothing => {}
        }
    }
}

fn visit_value(
    name: &str,
    ty: &Type,
    value: &mut Value,
    is_expected: bool,
    see: &mut dyn FnMut(&str, &Type, &mut Value, bool),
) {
    match value {
        Value::New { constructor, args } => {
            for (param, arg) in constructor.params.iter().zip(args) {
                visit_value(&param.name, &param.ty, arg, false, see);
            }
        }
        Value::Earlier { .. } => {}
        _ => see(name, ty, value, is_expected),
    }
}
