//! The loops around a test's body: many tries of a random result, and the values of a "for every".

use super::expression::Source;
use super::helpers::Helper;
use hunch_case::{Case, Effect, Every, Type, Value, Within};
use hunch_language::rounds::{is_thinned, most_values, starts_afresh};

impl Source<'_> {
    /// Writes `body` inside the Case's loops, if it has any.
    pub fn in_loops(&mut self, case: &Case, body: impl FnOnce(&mut Self)) {
        let counter = case.only_if.as_ref().map(|_| self.variable("tried"));
        self.lines.extend(counter.iter().map(|counter| format!("int {counter} = 0;")));
        let is_repeated = case.may(Effect::Varies);
        if is_repeated {
            self.test.helpers.insert(Helper::TestExamples.name());
            self.lines.push("// The result can differ each time, so one try is not enough.".into());
            self.lines.push("for (int attempt : TestExamples.attempts()) {".into());
        }
        self.open_every(case);
        if let Some((condition, counter)) = case.only_if.as_ref().zip(counter.as_ref()) {
            let condition = self.value(condition, &Type::Boolean);
            self.lines.push(format!("if ({condition}) {{\n{counter}++;"));
        }
        if starts_afresh(case) {
            self.test.helpers.insert(Helper::FreshTry.name());
            self.lines.push("// Each round starts as the first did, with nothing left over.".into());
            self.lines.push("FreshTry.run(() -> {".into());
            body(self);
            self.lines.push("});".into());
        } else {
            body(self);
        }
        let blocks = usize::from(is_repeated) + case.every.len() + usize::from(counter.is_some());
        self.lines.extend((0..blocks).map(|_| "}".into()));
        if let Some(counter) = counter {
            self.assume(&format!("{counter} > 0"), "No value meets the condition, so nothing was checked");
        }
    }

    fn open_every(&mut self, case: &Case) {
        let (most, mut copies) = (most_values(case, self.api), Vec::new());
        let may_change = case.members().iter().any(|it| !it.changes.is_empty() || it.may(Effect::Mutates));
        for (at, every) in case.every.iter().enumerate() {
            let mut values = self.values_of(every);
            if let Some(most) = most.filter(|&most| is_thinned(every, most, self.api)) {
                values = format!("TestExamples.few({values}, {most})");
            }
            let (declared, name) = (self.ty(&every.ty), self.variable(&every.variable()));
            let mut looped = name.clone();
            // An outer loop's list serves several rounds.
            if may_change && every.ty.element().is_some() && at + 1 < case.every.len() {
                looped = self.variable("original");
                copies.push(format!("{declared} {name} = {};", self.copy(&looped, &every.ty)));
            }
            self.lines.push(format!("for ({declared} {looped} : {values}) {{"));
            let may_be_null = matches!(&every.within, Within::Listed(items) if items.any(&|it| *it == Value::Null));
            if every.ty == Type::String && !may_be_null {
                self.texts.push(name.clone());
            }
            self.bound.push((every.name.clone(), name));
        }
        self.lines.extend(copies);
    }

    fn values_of(&mut self, every: &Every) -> String {
        let bounds = match (&every.within, &every.ty) {
            // Java has no arrays of these.
            (Within::Listed(items), ty @ (Type::Collection { .. } | Type::Map { .. })) => {
                return self.declare("values", &Type::list(ty.clone()), items);
            }
            (Within::Listed(Value::Items { items }), Type::String) if !items.iter().any(Value::is_computed) => {
                let items: Vec<_> = items.iter().map(|item| self.bare(item, &Type::String)).collect();
                return format!("new String[] {{{}}}", items.join(", "));
            }
            (Within::Listed(items), ty) => return self.value(items, &Type::Array { of: ty.clone().into() }),
            (_, Type::Enum { name }) => return format!("{}.values()", self.class(name)),
            (Within::Range(from, to), ty) => format!("{}, {}", self.value(from, ty), self.value(to, ty)),
            (Within::Type, _) => String::new(),
        };
        self.test.helpers.insert(Helper::TestExamples.name());
        let known = crate::idiom::samples().into_iter().find(|(ty, _)| *ty == every.ty);
        format!("TestExamples.{}({bounds})", known.map_or("ints", |(_, method)| method))
    }
}
