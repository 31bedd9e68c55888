//! A line: what it ranges over, and then its statements.

use super::parser::{MOST_REPEATS, MOST_STEPS, Parsed, Parser};
use super::print::{EARLIER, UNCLEAR};
use super::typing::{self, PICK};
use super::wording::Role;
use crate::cursor::{Step, Stop, bad};
use crate::{Action, Computed, Every, Type, Value, Within, simple_name};

const MOST_VARIABLES: usize = 3;

/// What the model calls its variables.
pub fn letters() -> Vec<String> {
    ('a'..='z').map(String::from).collect()
}

impl Parser<'_> {
    pub fn line(mut self) -> Step<Parsed> {
        self.parsed.is_follow_up = !self.is_typed_by_hand() && self.keyword(EARLIER)?;
        if self.parsed.is_follow_up || !self.is_typed_by_hand() && self.keyword(UNCLEAR)? {
            return if self.text.peek()?.is_none() { Ok(self.parsed) } else { bad("that word is a whole answer") };
        }
        if self.text.eat("for")? {
            self.every()?;
        }
        loop {
            self.statement()?;
            if self.story.steps.len() > MOST_STEPS || self.parsed.cases.len() > MOST_STEPS {
                return bad(format!("it has more than {MOST_STEPS} steps or claims"));
            }
            let goes_on = self.text.eat(";")?;
            match self.text.peek()? {
                None if self.is_unclaimed || self.parsed.cases.is_empty() => return bad("it ends with no claim"),
                None => return Ok(self.parsed),
                Some(_) if goes_on => {}
                Some(next) => return bad(format!("`{next}` has no place here")),
            }
        }
    }

    /// A word of the notation, unless the code has a method of that name.
    pub fn keyword(&mut self, word: &str) -> Step<bool> {
        let is_taken = || self.functions().iter().any(|(_, method)| method.name == word);
        let is_free = word == "run" && self.api.program().is_some() || !is_taken();
        Ok(is_free && self.text.eat(word)?)
    }

    fn statement(&mut self) -> Step<()> {
        if self.output_claim()? || self.is_typed_by_hand() && self.api.idiom().statement(self)? {
            return Ok(());
        }
        if self.text.eat("aside")? {
            while self.text.peek()?.is_some_and(|next| next.is_ascii_digit()) {
                let digits = self.text.take_while(|c| c.is_ascii_digit() || c == '.');
                if self.wording.is_some_and(|wording| !wording.sentence.replace(',', "").contains(digits)) {
                    return bad(format!("{digits} is not in the sentence"));
                }
                self.parsed.used.push(digits.into());
                self.text.eat(",")?;
            }
            return if self.text.peek()?.is_none() { Ok(()) } else { bad("only numbers follow `aside`") };
        }
        if self.keyword("input")? {
            self.story.typed = self.lines(None)?;
        } else if self.keyword("args")? {
            self.args = self.lines(None)?;
        } else if self.keyword("run")? {
            let Some((_, program)) = self.api.program() else { return bad("the code has no `main`") };
            let most = program.most_lines().filter(|_| !self.is_typed_by_hand());
            let (typed, args) = (self.lines(most)?, std::mem::take(&mut self.args));
            // Each run starts afresh.
            self.story.typed = typed;
            self.story.steps = vec![Action::Run { main: program.main.clone(), args }.into()];
            self.story.throwing.clear();
            self.variables.retain(|(_, value)| value.variable().is_some());
            self.is_unclaimed = true;
            self.last_step_claim()?;
        } else if self.keyword("file")? {
            self.file()?;
        } else if self.keyword("repeat")? {
            self.repeat()?;
        } else if !self.binding()? {
            let subject = self.sum()?;
            if !self.claim(&subject)? {
                self.act(subject)?;
            }
        }
        Ok(())
    }

    fn lines(&mut self, most: Option<usize>) -> Step<Vec<Value>> {
        self.text.expect("(")?;
        let lines = self.as_role(Role::Typed, |parser| parser.list_of_at_most(most, ")"))?;
        let line = |line: &Value| match line {
            Value::Unknown => Ok(Value::Unknown),
            _ if *line == *PICK => self.fit(line, &Type::String),
            _ if line.variable().is_some() => Ok(line.clone()),
            Value::Text { .. } | Value::Char { .. } | Value::Number { .. } | Value::Bool { .. } => {
                Ok(Value::text(typing::bare(line.clone()).plain()))
            }
            _ => bad("a typed line is a number or text"),
        };
        lines.iter().map(line).collect()
    }

    fn file(&mut self) -> Step<()> {
        self.text.expect("(")?;
        let name = Value::text(self.quoted()?.plain());
        self.text.expect(")")?;
        if self.text.sees("==")? || !self.text.eat("=")? {
            return self.file_claim(name);
        }
        let text = self.sum()?;
        let text = self.fit(&text, &Type::String)?;
        let text = if text.is_computed() || text == Value::Unknown { text } else { Value::text(text.plain()) };
        self.story.files.push((name, text));
        Ok(())
    }

    fn repeat(&mut self) -> Step<()> {
        let count = self.as_role(Role::Aid, Self::sum)?;
        let times = typing::bare(count).plain().parse().ok().filter(|times| (1..=MOST_REPEATS).contains(times));
        let Some(times) = times else { return bad(format!("a step can be repeated 1 to {MOST_REPEATS} times")) };
        self.text.expect(":")?;
        let call = self.sum()?;
        let at = self.act(call)?;
        self.story.steps[at].times = times;
        Ok(())
    }

    /// A step that is there for what it does.
    fn act(&mut self, value: Value) -> Step<usize> {
        let value = super::claims::unwrapped(value);
        if value.member().is_none() || matches!(value.computed(), Some(Computed::Field { .. })) {
            return bad("a value by itself claims nothing");
        }
        self.is_unclaimed = true;
        Ok(super::claims::push(&mut self.story, value))
    }

    fn binding(&mut self) -> Step<bool> {
        self.text.peek()?;
        if self.text.is_open && letters().iter().any(|letter| letter == self.text.rest) {
            return Err(Stop::More(String::new()));
        }
        let start = if self.is_typed_by_hand() { self.api.idiom().before_variable(self.text) } else { self.text };
        let Some((name, mut after)) = start.next_word() else { return Ok(false) };
        let is_new =
            self.variables.iter().all(|(known, _)| known != name) && !self.names().iter().any(|known| known == name);
        if !is_new || !self.is_typed_by_hand() && name.len() > 1 || after.sees("==")? || !after.eat("=")? {
            return Ok(false);
        }
        self.text = after;
        let value = typing::bare(self.sum()?);
        if matches!(value, Value::Unknown | Value::Null | Value::Constant { .. })
            || value == *PICK
            || self.ty(&value) == Type::Void
        {
            return bad(format!("`{name}` needs a value"));
        }
        self.is_unclaimed = true;
        let step = super::claims::push(&mut self.story, value);
        if !self.last_step_claim()? || !self.story.throwing.contains(&step) {
            self.variables.push((name.into(), Value::Earlier { step }));
        }
        Ok(true)
    }

    fn every(&mut self) -> Step<()> {
        while self.story.every.is_empty() || self.story.every.len() < MOST_VARIABLES && self.text.eat(",")? {
            let name = self.text.word(letters)?.to_owned();
            if self.variables.iter().any(|(known, _)| *known == name) {
                return bad(format!("`{name}` is there twice"));
            }
            self.text.expect("in")?;
            let (ty, within) = self.within()?;
            self.variables.push((name.clone(), Computed::Variable { name: name.clone(), ty: ty.clone() }.into()));
            self.story.every.push(Every { name, ty, within });
        }
        if self.text.eat("if")? {
            self.story.only_if = Some(self.as_role(Role::Aid, Self::condition)?);
        }
        self.text.expect(":")
    }

    fn within(&mut self) -> Step<(Type, Within)> {
        let enums = self.api.classes.iter().filter(|class| !class.constants.is_empty() && !class.hidden);
        let enums = enums.map(|class| (simple_name(&class.name).to_owned(), Type::Enum { name: class.name.clone() }));
        for (name, ty) in self.api.idiom().samples().into_iter().chain(enums) {
            if self.text.eat(&name)? {
                return Ok((ty, Within::Type));
            }
        }
        let first = typing::bare(self.as_role(Role::Aid, Self::sum)?);
        if let Some(items) = first.items() {
            let first = Value::Items { items: items.into() };
            let mut enums = self.api.classes.iter().map(|class| Type::Enum { name: class.name.clone() });
            let ty = match items.first() {
                Some(constant @ Value::Constant { .. }) => enums.find(|ty| constant.fits(ty, self.api)),
                Some(_) => first.own_type().element().map(|ty| ty.unboxed().clone()),
                None => None,
            };
            let Some(ty) = ty else { return bad("the list is empty") };
            return Ok((ty.clone(), Within::Listed(self.fit(&first, &Type::Array { of: ty.into() })?)));
        }
        self.text.expect("..")?;
        let last = typing::bare(self.as_role(Role::Aid, Self::sum)?);
        let ty = if [&first, &last].iter().all(|end| end.own_type() == Type::Int) { Type::Int } else { Type::Double };
        match first.as_f64().zip(last.as_f64()) {
            Some((from, to)) if from <= to && (to - from).is_finite() => Ok((ty, Within::Range(first, last))),
            _ => bad("a range goes from a smaller number to a larger"),
        }
    }
}
