//! Numbers, text, lists and maps.

use super::parser::Parser;
use super::wording::{Role, is_in_code};
use crate::cursor::{Step, Stop, bad, one_of};
use crate::literal::unquote;
use crate::{Type, Value};

impl Parser<'_> {
    /// Its text keeps a suffix such as `L` until it has chosen an overload.
    pub fn number(&mut self) -> Step<Value> {
        let start = self.text.rest;
        self.text.rest = start.strip_prefix('-').unwrap_or(start);
        self.text.take_while(|c| c.is_ascii_digit() || c == '_');
        let has_fraction =
            |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit()) || rest.is_empty() && self.text.is_open;
        if let Some(rest) = self.text.rest.strip_prefix('.').filter(has_fraction) {
            self.text.rest = rest;
            self.text.take_while(|c| c.is_ascii_digit());
        }
        if self.is_typed_by_hand() && self.text.rest.starts_with(['e', 'E']) {
            self.text.rest = self.text.rest[1..].trim_start_matches(['-', '+']);
            self.text.take_while(|c| c.is_ascii_digit());
        }
        let mut digits = start[..start.len() - self.text.rest.len()].replace('_', "");
        let value = digits.parse::<f64>().ok();
        let wording = self.wording.filter(|_| self.role != Role::Described);
        let allowed = wording.map(|wording| wording.numbers_for(self.role, self.api));
        let is_allowed = allowed.as_ref().is_none_or(|all| all.iter().any(|it| it.parse().ok() == value));
        if self.text.is_open && self.text.rest.is_empty() {
            return if is_allowed {
                Err(Stop::More(String::new()))
            } else {
                one_of(&digits, allowed.unwrap_or_default())
            };
        }
        let Some(value) = value.filter(|_| is_allowed) else { return bad(format!("{digits} is not in the sentence")) };
        self.parsed.used.push(digits.clone());
        if wording.is_some_and(|wording| !wording.has_number(value)) && self.role == Role::Input {
            self.picked.push(Value::number(&digits));
        }
        let said = wording.and_then(|wording| wording.typed.iter().find(|(said, _)| *said == value));
        match said.map(|(_, ty)| ty) {
            Some(Type::Long) => digits += "L",
            Some(Type::Float) => digits += "F",
            Some(_) => digits += "D",
            None if self.is_typed_by_hand() && self.text.rest.starts_with(['l', 'L', 'f', 'F', 'd', 'D']) => {
                digits += &self.text.rest[..1].to_uppercase();
                self.text.rest = &self.text.rest[1..];
            }
            None => {}
        }
        Ok(Value::number(digits))
    }

    pub fn quoted(&mut self) -> Step<Value> {
        let Some(open @ ('"' | '\'' | '“' | '‘')) = self.text.peek()? else {
            return bad("text in quotes is missing");
        };
        let close = if open == '“' {
            '”'
        } else if open == '‘' {
            '’'
        } else {
            open
        };
        let (inner, mut is_escaped) = (&self.text.rest[open.len_utf8()..], false);
        let end = inner.find(|c| {
            let ends = c == close && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            ends
        });
        let written = &inner[..end.unwrap_or(inner.len() - usize::from(is_escaped))];
        let (text, is_whole) = (unquote(&format!("\"{written}\"")), end.is_some());
        if let Some(wording) = self.wording.filter(|_| self.role != Role::Described)
            && !wording.has_text(&text, is_whole, self.role)
        {
            if !is_in_code(&text, is_whole, self.role, self.api) {
                return bad(format!("{} is not in the sentence", Value::text(text)));
            }
            self.parsed.is_reworded |= self.role == Role::Printed;
        }
        let Some(end) = end else { return Err(Stop::More(String::new())) };
        self.text.rest = &inner[end + close.len_utf8()..];
        self.parsed.used.push(text.clone());
        Ok(if matches!(open, '\'' | '‘') && text.chars().count() == 1 && !self.api.accent().is_hinted {
            Value::Char { text }
        } else {
            Value::text(text)
        })
    }

    /// Values up to `close`, with commas between.
    pub fn list(&mut self, close: &str) -> Step<Vec<Value>> {
        self.list_of_at_most(None, close)
    }

    pub fn list_of_at_most(&mut self, most: Option<usize>, close: &str) -> Step<Vec<Value>> {
        let mut items = Vec::new();
        while !self.text.eat(close)? {
            if Some(items.len()) == most {
                return bad(format!("it takes only {}", items.len()));
            }
            if !items.is_empty() {
                self.text.expect(",")?;
                if self.is_typed_by_hand() && self.text.eat(close)? {
                    break;
                }
            }
            items.push(self.sum()?);
        }
        Ok(items)
    }

    /// After a `{`: a map, or else items, which are a set where types are hints.
    pub fn braces(&mut self) -> Step<Value> {
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !self.text.eat("}")? {
            if items.len() + entries.len() > 0 {
                self.text.expect(",")?;
            }
            let first = self.as_role(if self.role == Role::Expected { Role::Input } else { self.role }, Self::sum)?;
            match self.text.eat_any(&[":", "="])? {
                true if items.is_empty() => entries.push((first, self.sum()?)),
                false if entries.is_empty() && self.is_typed_by_hand() => items.push(first),
                _ => return bad("a map has a `:` after each key"),
            }
        }
        Ok(match (entries.is_empty(), self.api.accent().is_hinted) {
            (true, false) => Value::Items { items },
            (true, true) if !items.is_empty() => Value::Collection { class: "set".into(), items },
            _ => Value::Entries { entries },
        })
    }
}
