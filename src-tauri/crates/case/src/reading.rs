//! The Case in English. It comes from the same Case as the test, so the two cannot disagree.

use crate::{Action, Case, Check, Member, Relation, Select, Subject, Type, Value, java, simple_name};
use serde::Serialize;
use ts_rs::TS;

/// A stretch of a reading. One with a `slot` is a value that can be corrected.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Part {
    pub text: String,
    pub slot: Option<usize>,
    pub chosen: bool,
}

impl Part {
    pub fn words(text: &str) -> Part {
        Part { text: text.into(), slot: None, chosen: false }
    }
}

impl Case {
    pub fn parts(&self) -> Vec<Part> {
        let mut writer = Writer::new(self);
        writer.steps();
        writer.expectation();
        writer.parts
    }

    /// Such as `factorial(5) returns 100`.
    pub fn reading(&self) -> String {
        self.parts().into_iter().map(|part| part.text).collect()
    }

    /// The reading without its expectation.
    pub fn action(&self) -> String {
        let mut writer = Writer::new(self);
        writer.steps();
        writer.parts.into_iter().map(|part| part.text).collect()
    }
}

struct Writer<'a> {
    case: &'a Case,
    names: Vec<String>,
    parts: Vec<Part>,
    slots: usize,
}

impl Writer<'_> {
    fn new(case: &Case) -> Writer<'_> {
        Writer { case, names: java::step_names(case), parts: Vec::new(), slots: 0 }
    }

    fn say(&mut self, text: &str) {
        match self.parts.last_mut() {
            Some(last) if last.slot.is_none() => last.text += text,
            _ => self.parts.push(Part::words(text)),
        }
    }

    fn slot(&mut self, text: String) {
        self.parts.push(Part { text, slot: Some(self.slots), chosen: self.case.chosen.contains(&self.slots) });
        self.slots += 1;
    }

    fn value(&mut self, value: &Value) {
        match value {
            Value::New { constructor, args } => {
                self.say("new ");
                self.call(constructor, args);
            }
            Value::Earlier { step } => self.say(&self.names[*step].clone()),
            other => self.slot(other.to_string()),
        }
    }

    /// Typed and printed numbers read better without quotes.
    fn lines(&mut self, lines: &[Value]) {
        for (at, line) in lines.iter().enumerate() {
            if at > 0 {
                self.say(", ");
            }
            let is_number =
                line.plain().bytes().all(|byte| b"0123456789.-".contains(&byte)) && !line.plain().is_empty();
            self.slot(if is_number { line.plain() } else { line.to_string() });
        }
    }

    /// Several arguments are named, so that a student can see if Hunch mixed them up.
    fn call(&mut self, member: &Member, args: &[Value]) {
        self.say(&format!("{}(", member.name));
        for (at, (param, arg)) in member.params.iter().zip(args).enumerate() {
            if at > 0 {
                self.say(", ");
            }
            if args.len() > 1 {
                self.say(&format!("{}: ", param.name));
            }
            self.value(arg);
        }
        self.say(")");
    }

    fn steps(&mut self) {
        let case = self.case;
        if !case.typed.is_empty() {
            self.say("typing ");
            self.lines(&case.typed);
        }
        let objects = case.steps.iter().filter(|step| matches!(step.action, Action::Let { .. })).count();
        let is_passed = |at: usize| {
            case.steps.iter().any(
                |step| matches!(&step.action, Action::Call { args, .. } if args.contains(&Value::Earlier { step: at })),
            )
        };
        let mut first = true;
        for (at, step) in case.steps.iter().enumerate() {
            // An object made only so that one method can be called is not worth a mention.
            let is_plain =
                matches!(&step.action, Action::Let { value: Value::New { args, .. }, .. } if args.is_empty());
            let takes_values = matches!(case.last(), Action::Call { args, .. } if !args.is_empty());
            if is_plain && case.steps.len() == 2 && takes_values && !is_passed(at) {
                continue;
            }
            if matches!(&step.action, Action::Run { args, .. } if args.is_empty()) && !case.typed.is_empty() {
                continue;
            }
            self.say(match std::mem::take(&mut first) {
                true if case.typed.is_empty() => "",
                true => " into ",
                false => ", then ",
            });
            if let Action::Call { on: Some(on), .. } | Action::Field { on: Some(on), .. } = &step.action
                && objects > 1
                && matches!(case.steps[*on].action, Action::Let { .. })
            {
                self.say(&format!("{}.", self.names[*on]));
            }
            match &step.action {
                Action::Let { value, .. } => {
                    if objects > 1 || is_passed(at) {
                        self.say(&format!("{} = ", self.names[at]));
                    }
                    self.value(value);
                }
                Action::Call { method, args, .. } => self.call(method, args),
                Action::Field { field, .. } => self.say(&field.name),
                Action::Run { main, args } => {
                    self.say(if case.typed.is_empty() { "running " } else { "" });
                    self.say(simple_name(&main.owner));
                    self.say(if args.is_empty() { "" } else { " with " });
                    self.lines(args);
                }
            }
            match step.times {
                1 => {}
                2 => self.say(" twice"),
                times => self.say(&format!(" {times} times")),
            }
        }
    }

    fn expectation(&mut self) {
        let case = self.case;
        let not = case.expect.negated;
        let verb = |verb: &str| if not { format!(" does not {verb} ") } else { format!(" {verb}s ") };
        match &case.expect.check {
            Check::Throws { exception, message } => {
                self.say(&verb("throw"));
                self.say(exception.as_deref().map_or("an exception", simple_name));
                if let Some(message) = message {
                    self.say(" saying ");
                    self.value(message);
                }
            }
            Check::Prints { text, about } => {
                self.say(&verb("print"));
                self.say(if *about { "about " } else { "" });
                self.lines(std::slice::from_ref(text));
            }
            Check::PrintsNothing => self.say(if not { " prints something" } else { " prints nothing" }),
            Check::Value { subject, select, relation, value, upper } => {
                match (subject, case.last()) {
                    (Subject::Argument(index), Action::Call { method, .. }) => {
                        self.say(&verb("leave"));
                        self.say(&method.params[*index].name);
                        self.say(" as ");
                    }
                    (Subject::Printed, _) => self.say(&verb("print")),
                    (_, Action::Field { .. }) => self.say(if not { " is not " } else { " is " }),
                    _ => self.say(&verb("return")),
                }
                let whole = match case.subject_type(*subject) {
                    Type::Map { .. } => "a map",
                    Type::Array { .. } => "an array",
                    Type::String => "text",
                    set if set.is_set() => "a set",
                    _ => "a list",
                };
                match select {
                    Some(Select::Size) => self.say(&format!("{whole} whose size is ")),
                    Some(Select::Element(part) | Select::Key(part)) => {
                        let is_key = matches!(select, Some(Select::Key(_)));
                        self.say(&format!("{whole} {}", if is_key { "in which " } else { "whose item at index " }));
                        self.value(part);
                        self.say(" is ");
                    }
                    None => {}
                }
                self.say(&match relation {
                    Relation::Is => String::new(),
                    Relation::About => "about ".into(),
                    Relation::Above => "more than ".into(),
                    Relation::Below => "less than ".into(),
                    Relation::AtLeast => "at least ".into(),
                    Relation::AtMost => "at most ".into(),
                    Relation::Between => "from ".into(),
                    Relation::Contains => format!("{whole} that contains "),
                });
                self.value(value);
                if let Some(upper) = upper {
                    self.say(" to ");
                    self.value(upper);
                }
            }
        }
    }
}
