//! The loops around a test's body: many tries of a random result, and the values of a "for every".

use super::literals::{is_whole, number};
use super::source::Source;
use super::values::container_of;
use crate::syntax::names::identifier;
use hunch_case::{Case, Effect, Every, Type, Value, Within};
use hunch_language::rounds::{has_loops, is_thinned, most_values, size, starts_afresh};

impl Source<'_> {
    /// Writes `body` inside the Case's loops, if it has any. It is told whether to load the modules itself.
    pub fn in_loops(&mut self, case: &Case, body: impl FnOnce(&mut Self, bool)) {
        if !has_loops(case) {
            return body(self, true);
        }
        let (start, depth, is_afresh) = (self.lines.len(), self.depth, starts_afresh(case));
        if case.only_if.is_some() {
            self.line("tried = False");
        }
        if case.may(Effect::Varies) {
            self.line("# The result can differ each time, so one try is not enough.");
            let attempts = self.helper("attempts", &[]);
            self.open(format!("for attempt in {attempts}"));
        }
        self.open_every(case);
        if let Some(condition) = &case.only_if {
            let condition = self.value(condition, &Type::Boolean);
            self.open(format!("if {condition}"));
            self.line("tried = True");
        }
        let is_loaded_first = !is_afresh || !self.loads.is_empty();
        if is_afresh {
            self.line("# Each round starts as the first did, with nothing left over.");
            let call = self.helper("start_afresh", &[]);
            self.line(call);
        }
        let round = self.lines.len();
        self.own_values(case, is_afresh);
        body(self, is_afresh && !has_enum(case));
        if is_afresh && has_enum(case) {
            self.insert_loads(round, self.depth);
        }
        self.depth = depth;
        if is_loaded_first {
            self.insert_loads(start, depth);
        }
        if case.only_if.is_some() {
            let skip = self.library("pytest.skip");
            self.open("if not tried");
            self.line(format!("{skip}(\"No value meets the condition, so nothing was checked\")"));
            self.depth = depth;
        }
    }

    fn open_every(&mut self, case: &Case) {
        let (most, mut shown) = (most_values(case, self.api), Vec::new());
        for every in &case.every {
            let mut values = self.values_of(every);
            if let Some(most) = most.filter(|&most| is_thinned(every, most, self.api)) {
                values = self.helper("few", &[&values, &most.to_string()]);
            }
            let name = identifier(&format!("any_{}", every.name));
            self.open(format!("for {name} in {values}"));
            shown.push(format!("{{{name}=}}"));
            self.bound.push((every.name.clone(), name));
        }
        if !shown.is_empty() {
            self.message = format!(", f\"{}\"", shown.join(", "));
        }
    }

    fn own_values(&mut self, case: &Case, is_afresh: bool) {
        let may_change = case.members().iter().any(|it| !it.changes.is_empty() || it.may(Effect::Mutates));
        for (at, every) in case.every.iter().enumerate() {
            let looped = self.bound[at].1.clone();
            let own = match &every.ty {
                // The new module has an enum of its own.
                Type::Enum { name } if is_afresh => format!("{}[{looped}.name]", self.class(name)),
                // A failure has to show the value as it was, and an outer loop's serves several rounds.
                Type::Collection { .. } | Type::Map { .. } | Type::Any if may_change => {
                    self.helper("copy_of", &[&looped])
                }
                _ => continue,
            };
            let name = self.variable(&every.name);
            self.line(format!("{name} = {own}"));
            self.bound[at].1 = name;
        }
    }

    fn values_of(&mut self, every: &Every) -> String {
        match (&every.within, &every.ty) {
            (Within::Listed(items), ty) => self.value(items, &Type::list(ty.clone())),
            (_, Type::Enum { name }) => self.class(name),
            (Within::Range(from, to), ty) => {
                let whole = |value: &Value| value.plain().parse::<u32>().ok().filter(|_| value.as_f64().is_some());
                if let (Some(from), Some(to), Some(_)) = (whole(from), whole(to), size(every, self.api)) {
                    return format!("range({from}, {})", u64::from(to) + 1);
                }
                let [from, to] = [from, to].map(|end| match end {
                    Value::Number { text } if ty.is_floating() && is_whole(text) => number(text) + ".0",
                    _ => self.value(end, ty),
                });
                self.helper("between", &[&from, &to])
            }
            (Within::Type, Type::Char) => self.helper("between", &["\" \"", "\"~\""]),
            (Within::Type, ty) => self.helper("examples", &[&spelt(ty)]),
        }
    }
}

fn has_enum(case: &Case) -> bool {
    case.every.iter().any(|every| matches!(every.ty, Type::Enum { .. }))
}

fn spelt(ty: &Type) -> String {
    match (ty.unboxed(), ty.element()) {
        (_, Some(of)) => format!("{}[{}]", container_of(ty).unwrap_or("list"), spelt(of)),
        (Type::Boolean, _) => "bool".into(),
        (Type::String | Type::Char, _) => "str".into(),
        (number, _) if number.is_floating() => "float".into(),
        _ => "int".into(),
    }
}
