//! The Case in English. It comes from the same Case as the test, so the two cannot disagree.

use crate::{
    Accent, Action, Case, Check, Computed, Manner, Member, Passing, Relation, Select, Subject, Type, Value, Within,
    names, simple_name,
};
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
        writer.conditions();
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

    /// One of its values, as the reading has it.
    pub fn describe(&self, value: &Value) -> String {
        of_value(value, &names::step_names(self), &self.accent())
    }
}

pub fn of_value(value: &Value, names: &[String], accent: &Accent) -> String {
    let case = Case::new(Vec::new(), Check::PrintsNothing);
    let mut writer = Writer { names: names.into(), accent: accent.clone(), ..Writer::new(&case) };
    writer.value(value);
    writer.parts.into_iter().map(|part| part.text).collect()
}

/// Where types are hints, its brackets say which containers the test will make.
fn in_containers(value: &Value, ty: &Type) -> Value {
    match (ty, value) {
        (Type::Collection { class, of }, Value::Items { items }) => Value::Collection {
            class: class.clone(),
            items: items.iter().map(|item| in_containers(item, of)).collect(),
        },
        _ => value.clone(),
    }
}

struct Writer<'a> {
    case: &'a Case,
    accent: Accent,
    names: Vec<String>,
    parts: Vec<Part>,
    slots: usize,
}

impl Writer<'_> {
    fn new(case: &Case) -> Writer<'_> {
        Writer { case, accent: case.accent(), names: names::step_names(case), parts: Vec::new(), slots: 0 }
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
                self.say(&self.accent.new.clone());
                self.call(constructor, args);
            }
            Value::Earlier { step } => self.say(&self.names.get(*step).cloned().unwrap_or(value.to_string())),
            Value::Computed { from } => self.computed(from),
            Value::Items { items } | Value::Collection { items, .. } if value.is_open_list() => {
                let [open, close] = value.brackets();
                for (at, item) in items.iter().enumerate() {
                    self.say(if at == 0 { open } else { ", " });
                    self.value(item);
                }
                self.say(close);
            }
            other => {
                self.slot(self.accent.write(other));
                if let Some((_, sum)) = self.case.worked_out.iter().find(|(worked, _)| worked == other) {
                    self.say(&format!(" ({sum})"));
                }
            }
        }
    }

    fn value_of(&mut self, ty: &Type, value: &Value) {
        self.value(&if self.accent.is_hinted { in_containers(value, ty) } else { value.clone() });
    }

    fn computed(&mut self, computed: &Computed) {
        if let Computed::Call { on: Some(on), .. } | Computed::Field { on: Some(on), .. } = computed {
            self.value(on);
            self.say(".");
        }
        let mut around = |before: &str, value: &Value, after: &str| {
            self.say(before);
            self.value(value);
            self.say(after);
        };
        match computed {
            Computed::Call { method, args, .. } => self.call(method, args),
            Computed::Field { field, .. } => self.say(&field.name),
            Computed::Variable { name, .. } => self.say(name),
            Computed::Part { of, select: Select::Size } => around("the size of ", of, ""),
            Computed::Part { of, select: Select::Inside } => self.value(of),
            Computed::Part { of, select: Select::Element(part) | Select::Key(part) } => {
                around("", of, "");
                around("[", part, "]");
            }
            Computed::Copy { of } => around("a copy of ", of, ""),
            Computed::Lambda { params, body } => around(&crate::computed::arrow(params), body, ""),
            Computed::Operation { operator, left, right } => {
                let [open, close] = operator.brackets(left, false);
                around(open, left, &format!("{close} {} ", operator.symbol()));
                let [open, close] = operator.brackets(right, true);
                around(open, right, close);
            }
        }
    }

    fn conditions(&mut self) {
        let case = self.case;
        for (at, every) in case.every.iter().enumerate() {
            self.say(if at == 0 { ", for every " } else { " and every " });
            match &every.within {
                Within::Type if self.accent.is_hinted => self.say(&format!("{} {}", every.ty.said(), every.name)),
                Within::Type => self.say(&format!("{} {}", every.ty, every.name)),
                Within::Range(from, to) => {
                    self.say(&format!("{} from ", every.name));
                    self.value(from);
                    self.say(" to ");
                    self.value(to);
                }
                Within::Listed(items) => {
                    self.say(&format!("{} in ", every.name));
                    self.value(items);
                }
            }
        }
        if let Some(condition) = &case.only_if {
            self.say(" where ");
            self.value(condition);
        }
        for (at, (name, text)) in case.files.iter().enumerate() {
            self.say(if at == 0 { ", when the file " } else { " and the file " });
            self.value(name);
            self.say(" holds ");
            self.value(text);
        }
    }

    /// Typed and printed numbers read better without quotes.
    fn lines(&mut self, lines: &[Value]) {
        for (at, line) in lines.iter().enumerate() {
            if at > 0 {
                self.say(", ");
            }
            if line.is_computed() {
                self.value(line);
                continue;
            }
            let is_number =
                line.plain().bytes().all(|byte| b"0123456789.-".contains(&byte)) && !line.plain().is_empty();
            self.slot(if is_number { line.plain() } else { line.to_string() });
        }
    }

    /// Several arguments are named, so that a student can see if Hunch mixed them up.
    fn call(&mut self, member: &Member, args: &[Value]) {
        self.say(&format!("{}(", member.name));
        let given: Vec<_> = member.params.iter().zip(args).filter(|(_, arg)| **arg != Value::Omitted).collect();
        for (at, &(param, arg)) in given.iter().enumerate() {
            if at > 0 {
                self.say(", ");
            }
            if given.len() > 1 || param.passing != Passing::Plain || args[0] == Value::Omitted {
                self.say(&format!("{}{}", param.name, self.accent.named));
            }
            self.value_of(&param.ty, arg);
        }
        self.say(")");
    }

    fn steps(&mut self) {
        let case = self.case;
        if !case.typed.is_empty() {
            self.say("typing ");
            self.lines(&case.typed);
        }
        let is_made = |at: &usize| match &case.steps[*at].action {
            Action::Let { value, .. } => !value.is_computed() || *at + 1 < case.steps.len(),
            _ => false,
        };
        let objects = (0..case.steps.len()).filter(is_made).count();
        // A result that is used further on needs a name, unless only the steps that follow it are about it.
        let is_named = |at: usize| {
            let is_about_it = |later: &crate::Step| matches!(later.action, Action::Call { on, .. } | Action::Field { on, .. } if on == Some(at));
            let is_plain = case.steps[at + 1..].iter().all(is_about_it);
            case.passes(at) || if is_made(&at) { objects > 1 } else { case.uses(at) && !is_plain }
        };
        let mut first = true;
        for (at, step) in case.steps.iter().enumerate() {
            // An object made only so that one method can be called is not worth a mention.
            let is_plain = matches!(&step.action, Action::Let { value: Value::New { args, .. }, .. } if args.iter().all(|arg| *arg == Value::Omitted));
            let takes_values = matches!(case.last(), Action::Call { args, .. } if !args.is_empty());
            if is_plain && case.steps.len() == 2 && takes_values && !case.passes(at) {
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
            if is_named(at) {
                self.say(&format!("{} = ", self.names[at]));
            }
            if let Action::Call { on: Some(on), .. } | Action::Field { on: Some(on), .. } = &step.action
                && is_named(*on)
            {
                self.say(&format!("{}.", self.names[*on]));
            }
            match &step.action {
                Action::Let { value, .. } => self.value(value),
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
            if case.throwing.contains(&at) {
                self.say(&format!(" (which may {})", self.accent.throw));
            }
        }
    }

    fn expectation(&mut self) {
        let case = self.case;
        let not = case.expect.negated;
        let verb = |verb: &str| if not { format!(" does not {verb} ") } else { format!(" {verb}s ") };
        match &case.expect.check {
            Check::Throws { exception, message } => {
                self.say(&verb(&self.accent.throw));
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
            Check::PrintsAs { text, manner } => {
                self.say(&verb("print"));
                match manner {
                    Manner::AsWritten => {}
                    Manner::Line => self.say("the line "),
                    Manner::Exactly => self.say("exactly "),
                    Manner::Beside(label) => {
                        self.value(label);
                        self.say(" with ");
                        return self.lines(std::slice::from_ref(text));
                    }
                }
                self.value(text);
                self.say(if *manner == Manner::AsWritten { " as written" } else { "" });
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
                    (Subject::File, _) => self.say(&(verb("leave") + "the file ")),
                    (_, Action::Field { .. } | Action::Let { .. }) => self.say(if not { " is not " } else { " is " }),
                    _ => self.say(&verb("return")),
                }
                let map = self.accent.map.clone();
                let whole = match case.subject_type(*subject) {
                    Type::Map { .. } => &*map,
                    Type::Any => "something",
                    tuple if tuple.is_kind_of("tuple") => "a tuple",
                    Type::Array { .. } => "an array",
                    Type::String => "text",
                    set if set.is_set() => "a set",
                    _ => "a list",
                };
                let is_optional = case.subject_type(*subject).is_optional();
                match select {
                    Some(Select::Key(name)) if matches!(subject, Subject::Printed | Subject::File) => {
                        self.value(name);
                        self.say(if *subject == Subject::File { " holding " } else { " with " });
                    }
                    Some(Select::Inside) if is_optional => self.say("an Optional holding "),
                    Some(Select::Inside) => self.say("a stream of "),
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
                match value {
                    Value::Null if *select == Some(Select::Inside) => self.slot("nothing".into()),
                    _ if value.is_computed() && *relation == Relation::Is => {
                        self.say("the same as ");
                        self.value(value);
                    }
                    _ => self.value_of(&relation.operand(&case.checked_type().unwrap_or(Type::Void)), value),
                }
                if let Some(upper) = upper {
                    self.say(" to ");
                    self.value(upper);
                }
            }
        }
    }
}
