//! Expressions: operators, names and the parts of a value.

use super::parser::{MOST_DEPTH, Parser};
use super::typing::{self, PICK};
use super::wording::Role;
use crate::cursor::{Step, bad, in_word};
use crate::{Computed, Operator, Select, Type, Value, simple_name};

const WORDS: [&str; 9] = ["true", "false", "null", "NaN", "Infinity", "_", "len(", "copy(", "some("];

impl Parser<'_> {
    pub fn condition(&mut self) -> Step<Value> {
        let condition = self.level(0)?;
        self.fit(&condition, &Type::Boolean)
    }

    /// A value with no comparison in it.
    pub fn sum(&mut self) -> Step<Value> {
        self.level(Operator::ARITHMETIC)
    }

    pub fn level(&mut self, level: usize) -> Step<Value> {
        let Some(operators) = Operator::LEVELS.get(level) else { return self.nested() };
        let mut left = self.level(level + 1)?;
        'more: while !(self.is_typed_by_hand() && self.text.sees("->")?) {
            for &operator in *operators {
                if self.text.eat(operator.symbol())? {
                    let right = self.as_role(Role::Aid, |parser| parser.level(level + 1))?;
                    left = self.operation(operator, left, right)?;
                    continue 'more;
                }
            }
            break;
        }
        Ok(left)
    }

    pub fn operation(&mut self, operator: Operator, left: Value, right: Value) -> Step<Value> {
        let types = [self.ty(&left), self.ty(&right)];
        let is_hinted = self.api.accent().is_hinted;
        let is_quotient =
            operator == Operator::Over && self.is_in_lambda && types.iter().all(Type::is_whole) && !is_hinted;
        let operator = if is_quotient { Operator::Quotient } else { operator };
        let is_plain_number = |ty: &Type| {
            ty.is_number() && ty.unboxed().is_primitive() || matches!(ty, Type::Char | Type::Whole | Type::Any)
        };
        let right = match operator {
            _ if [&left, &right].iter().any(|side| **side == Value::Unknown || **side == *PICK) => {
                return bad("a sum cannot hold a blank");
            }
            Operator::Or | Operator::And
                if types.iter().all(|ty| matches!(ty.unboxed(), Type::Boolean | Type::Any)) =>
            {
                right
            }
            Operator::Equals | Operator::Differs => self.comparable(&right, &types[0])?,
            Operator::Plus if types.contains(&Type::String) => right,
            _ if operator.level() > 1 && types.iter().all(is_plain_number) => right,
            _ if self.is_literal && operator.level() > 1 => right,
            _ => return bad(format!("`{}` does not fit a {} and a {}", operator.symbol(), types[0], types[1])),
        };
        let (left, right) = (typing::bare(left), typing::bare(right));
        // Languages differ over the remainder of a negative number.
        let is_neutral = operator != Operator::Remainder || !is_hinted;
        let Some(value) = typing::folded(operator, &left, &right).filter(|_| is_neutral) else {
            return Ok(Computed::Operation { operator, left, right }.into());
        };
        let source = |side: &Value| match self.story.worked_out.iter().rfind(|(worked, _)| worked == side) {
            Some((_, sum)) => format!("({sum})"),
            None => side.to_string(),
        };
        let sum = format!("{} {} {}", source(&left), operator.symbol(), source(&right));
        self.story.worked_out.push((value.clone(), sum));
        Ok(value)
    }

    fn nested(&mut self) -> Step<Value> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return bad(format!("it is nested more than {MOST_DEPTH} deep"));
        }
        let mut value = self.primary()?;
        while value.is_computed() || matches!(value, Value::New { .. }) {
            value = match self.text.peek()? {
                Some('.') if !self.text.rest.starts_with("..") && self.text.eat(".")? => self.member(value)?,
                Some('[') if self.text.eat("[")? => {
                    let key = self.as_role(Role::Aid, Self::sum)?;
                    self.text.expect("]")?;
                    self.item(value, &key)?
                }
                _ => break,
            };
        }
        self.depth -= 1;
        Ok(value)
    }

    pub fn item(&mut self, of: Value, key: &Value) -> Step<Value> {
        let select = match self.ty(&of) {
            Type::Map { key: ty, .. } => Select::Key(self.fit(key, &ty)?),
            Type::Any if self.ty(key).is_text() => Select::Key(key.clone()),
            _ => Select::Element(self.fit(key, &Type::Int)?),
        };
        self.part(of, select)
    }

    pub fn part(&self, of: Value, select: Select) -> Step<Value> {
        match select.of(&self.ty(&of)) {
            Some(_) => Ok(Computed::Part { of, select }.into()),
            None => bad(format!("a {} has no such part", self.ty(&of))),
        }
    }

    fn primary(&mut self) -> Step<Value> {
        let first = self.text.peek()?;
        let after = self.text.rest.get(1..).unwrap_or_default();
        match first {
            Some('"' | '\'' | '“' | '‘') => return self.quoted(),
            Some('-') if after.is_empty() || after.starts_with(|c: char| c.is_ascii_digit()) => return self.number(),
            Some(digit) if digit.is_ascii_digit() => return self.number(),
            Some(letter) if in_word(letter) => return self.named(),
            _ => self.text.rest = after,
        }
        match first {
            Some('?') => Ok(Value::Unknown),
            Some('[') if self.is_literal => Ok(Value::Collection { class: "list".into(), items: self.list("]")? }),
            Some('[') => Ok(Value::Items { items: self.list("]")? }),
            Some('{') => self.braces(),
            Some('-') => match self.nested()? {
                Value::Number { text } if text == "Infinity" => Ok(Value::number("-Infinity")),
                other => self.operation(Operator::Minus, Value::number(0), other),
            },
            Some('!') => {
                let value = self.nested()?;
                self.operation(Operator::Equals, value, Value::Bool { value: false })
            }
            Some('(') if self.api.accent().is_hinted => self.tuple(),
            Some('(') => {
                let value = self.level(0)?;
                self.text.expect(")").map(|()| value)
            }
            _ => bad("a value is missing"),
        }
    }

    /// All that an expression can start with.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = WORDS.map(String::from).into();
        let accent = self.api.accent();
        names.extend([&accent.yes, &accent.no, &accent.null].map(ToString::to_string));
        names.extend(self.variables.iter().map(|(name, _)| name.clone()));
        for class in &self.api.classes {
            names.push(simple_name(&class.name).into());
            names.extend(class.constants.iter().cloned());
        }
        let functions = self.functions().into_iter().map(|(_, method)| format!("{}(", method.name));
        let fields = self.api.targets().flat_map(|class| &class.fields).filter(|field| field.is_static);
        names.into_iter().chain(functions).chain(fields.map(|field| field.name.clone())).collect()
    }

    fn named(&mut self) -> Step<Value> {
        let mut text = self.text;
        let name = text.word(|| self.names())?;
        self.text = text;
        let is_called = self.text.rest.starts_with('(');
        if let Some((_, value)) = self.variables.iter().rfind(|(known, _)| known == name && !is_called) {
            return Ok(value.clone());
        }
        if let Some(value) = self.of_the_code(name, is_called)? {
            return Ok(value);
        }
        let argument = |parser: &mut Self, role| {
            parser.text.expect("(")?;
            let value = parser.as_role(role, Self::sum)?;
            parser.text.expect(")").map(|()| value)
        };
        let accent = self.api.accent();
        match name {
            _ if name == "true" || name == accent.yes => Ok(Value::Bool { value: true }),
            _ if name == "false" || name == accent.no => Ok(Value::Bool { value: false }),
            _ if name == "null" || name == accent.null => Ok(Value::Null),
            "NaN" | "Infinity" => Ok(Value::number(name)),
            "_" if !matches!(self.role, Role::Expected | Role::Printed) => Ok(PICK.clone()),
            "some" if !matches!(self.role, Role::Expected | Role::Printed) => {
                let value = argument(self, Role::Described)?;
                self.picked.push(typing::bare(value.clone()));
                Ok(value)
            }
            "len" => argument(self, Role::Input).and_then(|of| self.part(of, Select::Size)),
            "copy" => match argument(self, Role::Input)? {
                of if of.is_computed() && self.ty(&of).element().is_some() => Ok(Computed::Copy { of }.into()),
                _ => bad("only an array or a list can be copied"),
            },
            _ if self.is_typed_by_hand() => self.api.idiom().value(self, name),
            _ => bad(format!("the code has no `{name}`")),
        }
    }
}
