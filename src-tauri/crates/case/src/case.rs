use crate::accent::{Accent, PLAIN};
use crate::member::{Effect, Member};
use crate::types::Type;
use crate::value::{Select, Value};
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
    /// The variables that the Case ranges over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub every: Vec<Every>,
    /// What their values must meet to be tried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only_if: Option<Value>,
    /// The name and text of each file that is there before the steps run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<(Value, Value)>,
    /// The steps before the last that are expected to throw, and after which the test carries on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub throwing: Vec<usize>,
    /// Numbers that were worked out from the student's, each with its sum: 89 and `90 - 1`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub worked_out: Vec<(Value, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Every {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub within: Within,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Within {
    /// All of an enum's or a boolean's values, or a seeded sample of another type's.
    Type,
    Range(Value, Value),
    Listed(Value),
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
    PrintsAs {
        text: Value,
        manner: Manner,
    },
    PrintsNothing,
}

/// The stricter ways to claim output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Manner {
    /// Somewhere, with the same capitals, spacing and punctuation.
    AsWritten,
    /// As one whole line.
    Line,
    /// As all of the output.
    Exactly,
    /// As the value that belongs to this label.
    Beside(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    Result,
    /// An argument of the last call, afterwards.
    Argument(usize),
    /// The number that was printed beside the label that a [`Select::Key`] gives, or else last.
    Printed,
    /// The text, afterwards, of the file that a [`Select::Key`] names.
    File,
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
            (Select::Size, Type::Any) => Some(Type::Int),
            (Select::Element(_) | Select::Key(_), Type::Any) => Some(Type::Any),
            (Select::Inside, _) => whole.inside(),
            (Select::Element(_), Type::String) => Some(Type::Char),
            (Select::Key(_), Type::Map { value, .. }) => Some((**value).clone()),
            (Select::Element(_), _) if whole.is_indexed() => whole.element().cloned(),
            _ => None,
        }
    }

    pub fn value_mut(&mut self) -> Option<&mut Value> {
        match self {
            Select::Element(value) | Select::Key(value) => Some(value),
            Select::Size | Select::Inside => None,
        }
    }
}

impl Within {
    pub fn values_mut(&mut self) -> Vec<&mut Value> {
        match self {
            Within::Type => Vec::new(),
            Within::Range(from, to) => vec![from, to],
            Within::Listed(items) => vec![items],
        }
    }
}

impl Every {
    /// Its name in a test.
    pub fn variable(&self) -> String {
        format!("any{}", crate::text::capital(&self.name))
    }
}

impl Relation {
    /// The type of the value that a `checked` is compared with.
    pub fn operand(self, checked: &Type) -> Type {
        match (self, checked) {
            (Relation::Contains, Type::Map { key, .. }) => (**key).clone(),
            (Relation::Contains, Type::Any) => Type::Any,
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
        let (typed, chosen, every, only_if, files, throwing, worked_out) = Default::default();
        let expect = Expect { negated: false, check };
        Case { typed, steps, expect, chosen, every, only_if, files, throwing, worked_out }
    }

    /// That of the code which it is about.
    pub fn accent(&self) -> Accent {
        let of_step = self.steps.iter().find_map(|step| step.action.member()).cloned();
        of_step.or_else(|| self.members().pop()).map_or_else(|| PLAIN.clone(), |member| member.accent().clone())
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
            (Check::PrintsAs { manner, .. }, _) => Check::PrintsAs { text: Value::Unknown, manner: manner.clone() },
            (Check::Prints { .. } | Check::PrintsNothing, _) => Check::Prints { text: Value::Unknown, about: false },
            _ if matches!(last, Action::Let { .. }) => return None,
            _ if last.returns().inside().is_some() => value(Subject::Result, Some(Select::Inside)),
            _ if last.returns() != Type::Void => value(Subject::Result, None),
            (_, Some(&index)) if matches!(last, Action::Call { .. }) => value(Subject::Argument(index), None),
            _ if self.may(Effect::Prints) => Check::Prints { text: Value::Unknown, about: false },
            _ => return None,
        };
        Some(Case { expect: Expect { negated: false, check }, ..self.clone() })
    }

    pub fn may(&self, effect: Effect) -> bool {
        self.members().iter().any(|member| member.may(effect))
    }

    pub fn watches_output(&self) -> bool {
        match self.expect.check {
            Check::Value { subject, .. } => subject == Subject::Printed,
            Check::Throws { .. } => false,
            Check::Prints { .. } | Check::PrintsAs { .. } | Check::PrintsNothing => true,
        }
    }

    pub fn subject_type(&self, subject: Subject) -> Type {
        match (subject, self.last()) {
            (Subject::Argument(index), Action::Call { method, .. }) => method.params[index].ty.clone(),
            (Subject::Printed, _) => Type::Double,
            (Subject::File, _) => Type::String,
            (_, last) => last.returns(),
        }
    }

    /// The type of the value that the expectation looks at.
    pub fn checked_type(&self) -> Option<Type> {
        let Check::Value { subject, select, .. } = &self.expect.check else { return None };
        let whole = self.subject_type(*subject);
        let select = select.as_ref().filter(|_| !matches!(subject, Subject::Printed | Subject::File));
        select.map_or(Some(whole.clone()), |select| select.of(&whole))
    }

    /// Every value, in the order in which the test works them out.
    pub fn values(&self) -> Vec<Value> {
        self.clone().values_mut().into_iter().map(|value| value.clone()).collect()
    }

    pub fn values_mut(&mut self) -> Vec<&mut Value> {
        let mut values: Vec<_> = self.every.iter_mut().flat_map(|every| every.within.values_mut()).collect();
        values.extend(self.only_if.iter_mut().chain(&mut self.typed));
        values.extend(self.files.iter_mut().flat_map(|(name, text)| [name, text]));
        for step in &mut self.steps {
            match &mut step.action {
                Action::Let { value, .. } => values.push(value),
                Action::Call { args, .. } | Action::Run { args, .. } => values.extend(args),
                Action::Field { .. } => {}
            }
        }
        match &mut self.expect.check {
            Check::Value { select, value, upper, .. } => {
                values.extend(select.iter_mut().filter_map(Select::value_mut).chain([value]).chain(upper));
            }
            Check::PrintsAs { text, manner: Manner::Beside(label) } => values.extend([label, text]),
            Check::Prints { text, .. } | Check::PrintsAs { text, .. } => values.push(text),
            Check::Throws { message, .. } => values.extend(message),
            Check::PrintsNothing => {}
        }
        values
    }

    /// Those of the steps, and those inside values.
    pub fn members(&self) -> Vec<Member> {
        let mut members: Vec<_> = self.steps.iter().filter_map(|step| step.action.member()).cloned().collect();
        self.values().iter().for_each(|value| value.walk(&mut |value| members.extend(value.member().cloned())));
        members
    }

    /// Whether a later step or the expectation needs the result of this step.
    pub fn uses(&self, step: usize) -> bool {
        let is_receiver = |later: &Step| matches!(later.action, Action::Call { on, .. } | Action::Field { on, .. } if on == Some(step));
        self.steps.iter().any(is_receiver) || self.passes(step)
    }

    /// Whether the result of this step is part of a value.
    pub fn passes(&self, step: usize) -> bool {
        self.values().iter().any(|value| value.any(&|value| *value == Value::Earlier { step }))
    }
}
