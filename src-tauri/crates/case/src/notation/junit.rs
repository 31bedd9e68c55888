//! The Java that a student may type in place of the notation: declarations, `new`, lists and JUnit's assertions.

use super::claims::{RELATIONS, push, unwrapped};
use super::cursor::{Cursor, Step, bad, in_word};
use super::parser::Parser;
use crate::{Computed, Operator, Relation, Select, Type, Value};

/// Past the type of a declaration, if one is next.
pub fn after_type(start: Cursor) -> Cursor {
    let Some((_, mut after)) = start.next_word() else { return start };
    skip_brackets(&mut after);
    if after.next_word().is_some_and(|(_, after)| matches!(after.sees("="), Ok(true))) { after } else { start }
}

/// Past type arguments, and the brackets of an array's type.
fn skip_brackets(text: &mut Cursor) {
    if text.rest.starts_with('<') {
        let arguments = text.clone().take_while(|c| in_word(c) || "<>, ".contains(c));
        text.rest = &text.rest[arguments.rfind('>').map_or(0, |end| end + 1)..];
    }
    text.rest = text.rest.trim_start_matches("[]");
}

impl Parser<'_> {
    pub fn java_value(&mut self, name: &str) -> Step<Value> {
        if name == "new" {
            let class = self.text.word(Vec::new)?;
            skip_brackets(&mut self.text);
            if self.text.eat("{")? {
                return self.braces();
            }
            if let Some(class) = self.class(class) {
                return self.construct(class);
            }
            self.text.expect("(")?;
            return match &self.list(")")?[..] {
                [] if class.ends_with("List") || class.ends_with("Set") || class.ends_with("Map") => {
                    Ok(Value::Items { items: Vec::new() })
                }
                [same @ (Value::Items { .. } | Value::Entries { .. } | Value::Text { .. })] => Ok(same.clone()),
                _ => bad(format!("the code has no class {class}")),
            };
        }
        self.text.expect(".")?;
        match (name, self.text.word(Vec::new)?) {
            ("Integer", "MAX_VALUE") => Ok(Value::number(i32::MAX)),
            ("Integer", "MIN_VALUE") => Ok(Value::number(i32::MIN)),
            ("List" | "Set", "of") | ("Arrays", "asList") if self.text.eat("(")? => {
                Ok(Value::Items { items: self.list(")")? })
            }
            ("Map", "of") if self.text.eat("(")? => match self.list(")")?.as_chunks() {
                (pairs, []) => {
                    Ok(Value::Entries { entries: pairs.iter().cloned().map(|[key, value]| (key, value)).collect() })
                }
                _ => bad("a key has no value"),
            },
            _ => bad(format!("the code has no `{name}`")),
        }
    }

    pub fn java_member(&mut self, on: Value, name: &str) -> Step<Value> {
        let args = if self.text.eat("(")? { self.list(")")? } else { Vec::new() };
        match (name, &args[..]) {
            ("length" | "size", []) => self.part(on, Select::Size),
            ("get" | "charAt", [key]) => self.item(on, key),
            ("get", []) if unwrapped(on.clone()) != on => Ok(on),
            ("equals", [other]) => self.operation(Operator::Equals, on, other.clone()),
            ("isEmpty", []) => {
                self.part(on, Select::Size).and_then(|size| self.operation(Operator::Equals, size, Value::number(0)))
            }
            _ => bad(format!("`{name}` is not a method of the code")),
        }
    }

    /// False if the statement is no assertion.
    pub fn junit_statement(&mut self) -> Step<bool> {
        let Some((name, after)) = self.text.next_word() else { return Ok(false) };
        let Some(kind) = name.strip_prefix("assert") else { return Ok(false) };
        self.text = after;
        self.text.expect("(")?;
        match kind {
            "True" | "False" => self.condition().and_then(|condition| self.holds(condition, kind == "False"))?,
            "Null" | "NotNull" => {
                let subject = self.sum()?;
                let null = self.fit(&Value::Null, &self.ty(&subject))?;
                self.compare(subject, Relation::Is, kind == "NotNull", null, None)?;
            }
            "Equals" | "NotEquals" | "ArrayEquals" => {
                let first = self.sum()?;
                self.text.expect(",")?;
                let second = self.sum()?;
                // Beginners often put the expected value second.
                let (subject, value) = if second.is_computed() { (second, first) } else { (first, second) };
                let value = self.comparable(&value, &self.ty(&subject))?;
                if !self.text.eat(",")? {
                    self.compare(subject, Relation::Is, kind == "NotEquals", value, None)?;
                } else {
                    let reach = self.sum().and_then(|reach| self.fit(&reach, &Type::Double))?;
                    let from = self.operation(Operator::Minus, value.clone(), reach.clone())?;
                    let to = self.operation(Operator::Plus, value, reach)?;
                    self.compare(subject, Relation::Between, kind == "NotEquals", from, Some(to))?;
                }
            }
            "Throws" => {
                let exception = self.exception()?;
                [".", "class", ",", "(", ")", "->"].iter().try_for_each(|wanted| self.text.expect(wanted))?;
                let call = self.sum()?;
                push(&mut self.story, unwrapped(call));
                self.thrown(false, Some(exception), None)?;
            }
            _ => return bad(format!("Hunch does not know {name}")),
        }
        self.text.expect(")").map(|()| true)
    }

    fn holds(&mut self, condition: Value, negated: bool) -> Step<()> {
        if let Some(Computed::Operation { operator, left, right }) = condition.computed().cloned() {
            if operator == Operator::And && !negated {
                return self.holds(left, false).and_then(|()| self.holds(right, false));
            }
            if let Some((_, relation, is_denied)) =
                RELATIONS.iter().find(|it| it.0 == operator.symbol() && left.is_computed())
            {
                return self.compare(left, *relation, negated != *is_denied, right, None);
            }
        }
        self.compare(condition, Relation::Is, false, Value::Bool { value: !negated }, None)
    }
}
