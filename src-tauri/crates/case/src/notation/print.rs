//! A Case in the notation.

use super::claims::RELATIONS;
use crate::computed::arrow;
use crate::{
    Action, Api, Case, Check, Computed, Manner, Member, Passing, Relation, Select, Subject, Value, Within, simple_name,
};

/// The whole answer for a sentence that claims nothing about the code.
pub const UNCLEAR: &str = "unclear";
/// The whole answer for a sentence that makes sense only after the one before.
pub const EARLIER: &str = "earlier";

impl Case {
    pub fn notation(&self, api: &Api) -> String {
        let slots = self.slots();
        let picked = self.chosen.iter().filter_map(|&at| Some(slots.get(at)?.value.clone())).collect();
        Printer { case: self, api, picked, names: Vec::new() }.line()
    }
}

struct Printer<'a> {
    case: &'a Case,
    api: &'a Api,
    picked: Vec<Value>,
    /// How later steps refer to each step's result.
    names: Vec<String>,
}

impl Printer<'_> {
    fn line(mut self) -> String {
        let case = self.case;
        let mut statements: Vec<_> =
            case.files.iter().map(|(name, text)| format!("file({name}) = {}", self.input(text))).collect();
        if !case.typed.is_empty() && !matches!(case.last(), Action::Run { .. }) {
            statements.push(format!("input({})", self.lines(&case.typed)));
        }
        let mut letters = ('a'..='w').map(String::from).filter(|letter| case.every.iter().all(|it| it.name != *letter));
        let (mut last, mut argument) = (String::new(), String::new());
        for (at, step) in case.steps.iter().enumerate() {
            let (mut action, is_last) = (step.action.clone(), at + 1 == case.steps.len());
            if let (Check::Value { subject: Subject::Argument(index), .. }, Action::Call { args, .. }, true) =
                (&case.expect.check, &mut action, is_last)
            {
                argument = self.input(&args[*index]);
                if !args[*index].is_computed() {
                    let name = letters.next().unwrap_or_default();
                    statements.push(format!("{name} = {argument}"));
                    argument = name;
                }
                args[*index] = Value::Other { text: argument.clone() };
            }
            if let Action::Run { args, .. } = &action {
                statements.extend((!args.is_empty()).then(|| format!("args({})", self.lines(args))));
            }
            last = self.action(&action);
            // A value is no statement by itself.
            let is_value = matches!(&action, Action::Let { value, .. } if value.member().is_none() && !is_last && !case.throwing.contains(&at));
            let (is_kept, is_implied) = (case.uses(at) || is_value, self.is_implied(at));
            let is_apart =
                case.watches_output() || matches!(case.expect.check, Check::Value { subject: Subject::File, .. });
            let times = step.times - u32::from(is_last && !is_apart || is_kept);
            let name = if is_kept && !is_implied { letters.next().unwrap_or_default() } else { String::new() };
            match times {
                _ if is_implied => {}
                0 => {}
                1 if case.throwing.contains(&at) => statements.push(format!("{last} throws")),
                1 => statements.push(last.clone()),
                _ => statements.push(format!("repeat {times}: {last}")),
            }
            statements.extend((!name.is_empty()).then(|| format!("{name} = {last}")));
            self.names.push(name);
        }
        statements.push(self.claim(&last, &argument));
        self.every() + &statements.join("; ")
    }

    /// An object that is made only so that one of its methods can be called.
    fn is_implied(&self, at: usize) -> bool {
        let Action::Let { value: Value::New { constructor, .. }, .. } = &self.case.steps[at].action else {
            return false;
        };
        let is_stateless =
            self.api.class(&constructor.owner).is_some_and(|it| it.in_target && it.stateless_constructor().is_some());
        is_stateless && self.case.uses(at) && !self.case.passes(at)
    }

    fn every(&self) -> String {
        let ranges = self.case.every.iter().map(|every| match &every.within {
            Within::Type => {
                let sample = self.api.idiom().samples().into_iter().find(|(_, ty)| *ty == every.ty);
                format!("{} in {}", every.name, sample.map_or_else(|| every.ty.to_string(), |(name, _)| name))
            }
            Within::Range(from, to) => format!("{} in {from}..{to}", every.name),
            Within::Listed(items) => format!("{} in {items}", every.name),
        });
        let condition = self.case.only_if.as_ref().map_or(String::new(), |it| format!(" if {}", self.value(it)));
        if self.case.every.is_empty() {
            String::new()
        } else {
            format!("for {}{condition}: ", ranges.collect::<Vec<_>>().join(", "))
        }
    }

    fn action(&self, action: &Action) -> String {
        let on = |on: &Option<usize>| on.map(|on| self.names[on].clone());
        match action {
            Action::Let { value, .. } => self.input(value),
            Action::Call { on: step, method, args } => {
                format!("{}({})", self.member(on(step), method), self.inputs(method, args))
            }
            Action::Field { on: step, field } => self.member(on(step), field),
            Action::Run { .. } => format!("run({})", self.lines(&self.case.typed)),
        }
    }

    fn member(&self, on: Option<String>, member: &Member) -> String {
        let has_it = |class: &&crate::Class| class.methods.iter().chain(&class.fields).any(|it| it.name == member.name);
        match on {
            Some(on) if !on.is_empty() => format!("{on}.{}", member.name),
            None if self.api.targets().find(has_it).is_none_or(|class| class.name != member.owner) => {
                format!("{}.{}", simple_name(&member.owner), member.name)
            }
            _ => member.name.clone(),
        }
    }

    fn claim(&self, last: &str, argument: &str) -> String {
        let negated = self.case.expect.negated;
        let verb = if negated { "omits" } else { "prints" };
        match &self.case.expect.check {
            Check::Throws { .. } if negated => format!("{last} works"),
            Check::Throws { exception, message } => {
                let details =
                    exception.iter().map(|name| simple_name(name).into()).chain(message.iter().map(Value::to_string));
                details.fold(format!("{last} throws"), |claim, detail: String| format!("{claim} {detail}"))
            }
            Check::PrintsNothing => format!("prints {}", if negated { "something" } else { "nothing" }),
            Check::Prints { text, about } => {
                format!("{verb} {}{}", if *about { "~= " } else { "" }, self.line_of(text))
            }
            Check::PrintsAs { text, manner } => match manner {
                Manner::AsWritten => format!("{verb} {}", self.value(text)),
                Manner::Line => format!("{verb} line {}", self.value(text)),
                Manner::Exactly => format!("{verb} exactly {}", self.value(text)),
                Manner::Beside(label) => format!("{verb} {label} = {}", self.line_of(text)),
            },
            Check::Value { subject, select, relation, value, upper } => {
                let left = match (subject, select) {
                    (Subject::Printed, Some(Select::Key(label))) => format!("prints {label}"),
                    (Subject::File, Some(Select::Key(name))) => format!("file({name})"),
                    (Subject::Printed | Subject::File, _) => "prints".into(),
                    (Subject::Argument(_), _) => format!("{last}; {}", self.part(argument, select.as_ref())),
                    (Subject::Result, _) => self.part(last, select.as_ref()),
                };
                let symbol =
                    |negated: bool| RELATIONS.iter().find(|it| (it.1, it.2) == (*relation, negated)).map(|it| it.0);
                let symbol =
                    symbol(negated).map_or_else(|| format!("not {}", symbol(false).unwrap_or_default()), String::from);
                let upper = upper.as_ref().filter(|_| *relation == Relation::Between);
                let claim = format!("{left} {symbol} {}", self.value(value));
                upper.map_or(claim.clone(), |upper| format!("{claim} and {}", self.value(upper)))
            }
        }
    }

    fn part(&self, whole: &str, select: Option<&Select>) -> String {
        match select {
            Some(Select::Size) => format!("len({whole})"),
            Some(Select::Element(key) | Select::Key(key)) => format!("{whole}[{}]", self.value(key)),
            Some(Select::Inside) | None => whole.into(),
        }
    }

    /// A typed or printed number has no quotes.
    fn line_of(&self, line: &Value) -> String {
        let is_number =
            line.plain().bytes().all(|byte| b"0123456789.-".contains(&byte)) && line.plain().parse::<f64>().is_ok();
        if is_number { line.plain() } else { self.value(line) }
    }

    fn lines(&self, lines: &[Value]) -> String {
        lines.iter().map(|line| self.marked(line, self.line_of(line))).collect::<Vec<_>>().join(", ")
    }

    fn marked(&self, value: &Value, text: String) -> String {
        if self.picked.contains(value) { format!("some({text})") } else { text }
    }

    fn input(&self, value: &Value) -> String {
        self.marked(value, self.value(value))
    }

    fn inputs(&self, member: &Member, values: &[Value]) -> String {
        let (mut written, mut has_gap) = (Vec::new(), false);
        for (param, value) in member.params.iter().zip(values) {
            match (param.passing, value) {
                (_, Value::Omitted) => has_gap = true,
                (Passing::Spread, Value::Items { items }) => written.extend(items.iter().map(|it| self.input(it))),
                (Passing::SpreadNamed, Value::Entries { entries }) => {
                    written.extend(entries.iter().map(|(name, it)| format!("{}={}", name.plain(), self.input(it))));
                }
                (Passing::Plain, _) if !has_gap => written.push(self.input(value)),
                _ => written.push(format!("{}={}", param.name, self.input(value))),
            }
        }
        written.join(", ")
    }

    fn value(&self, value: &Value) -> String {
        match value {
            Value::Earlier { step } => self.names.get(*step).cloned().unwrap_or_default(),
            Value::New { constructor, args } => {
                format!("{}({})", simple_name(&constructor.owner), self.inputs(constructor, args))
            }
            Value::Items { items } | Value::Collection { items, .. } => {
                value.brackets().join(&items.iter().map(|it| self.value(it)).collect::<Vec<_>>().join(", "))
            }
            Value::Entries { entries } => {
                let pairs = entries.iter().map(|(key, value)| format!("{}: {}", self.value(key), self.value(value)));
                format!("{{{}}}", pairs.collect::<Vec<_>>().join(", "))
            }
            Value::Computed { from } => self.computed(from),
            other => other.to_string(),
        }
    }

    fn computed(&self, computed: &Computed) -> String {
        let receiver = |on: &Option<Value>| on.as_ref().map(|on| self.value(on));
        match computed {
            Computed::Call { on, method, args } => {
                format!("{}({})", self.member(receiver(on), method), self.inputs(method, args))
            }
            Computed::Field { on, field } => self.member(receiver(on), field),
            Computed::Part { of, select } => self.part(&self.value(of), Some(select)),
            Computed::Variable { name, .. } => name.clone(),
            Computed::Lambda { params, body } => arrow(params) + &self.value(body),
            Computed::Copy { of } => format!("copy({})", self.value(of)),
            Computed::Operation { operator, left, right } => {
                let side = |value: &Value, is_right| operator.brackets(value, is_right).join(&self.value(value));
                format!("{} {} {}", side(left, false), operator.symbol(), side(right, true))
            }
        }
    }
}
