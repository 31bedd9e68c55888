//! Claims. Each makes a Case of its own from the steps before it, so that each gets its own verdict.

use super::exceptions::{exception_named, exceptions};
use super::parser::Parser;
use super::typing;
use super::wording::Role;
use crate::cursor::{Step, bad};
use crate::{
    Action, Case, Check, ClassKind, Computed, Effect, Expect, Manner, Member, Operator, Relation, Select, Subject,
    Type, Value, simple_name,
};

/// Each with whether it is negated. A longer symbol comes before one that it starts with.
pub const RELATIONS: [(&str, Relation, bool); 10] = [
    ("==", Relation::Is, false),
    ("!=", Relation::Is, true),
    ("~=", Relation::About, false),
    ("<=", Relation::AtMost, false),
    (">=", Relation::AtLeast, false),
    ("<", Relation::Below, false),
    (">", Relation::Above, false),
    ("between", Relation::Between, false),
    ("contains", Relation::Contains, false),
    ("lacks", Relation::Contains, true),
];
const FOR_EQUALS: [&str; 6] = ["->", "=>", "=", "returns", "gives", "is"];

/// Without the opening of an `Optional` or a stream.
pub fn unwrapped(value: Value) -> Value {
    match value.computed() {
        Some(Computed::Part { of, select: Select::Inside }) => of.clone(),
        _ => value,
    }
}

/// Makes the value the story's last step, after a step for its receiver. Returns its place.
pub fn push(story: &mut Case, value: Value) -> usize {
    let mut receiver = |on: &Option<Value>| match on {
        Some(Value::Earlier { step }) => Some(*step),
        other => other.clone().map(|on| push(story, on)),
    };
    let action = match value.computed() {
        Some(Computed::Call { on, method, args }) => {
            Action::Call { on: receiver(on), method: method.clone(), args: args.clone() }
        }
        Some(Computed::Field { on, field }) => Action::Field { on: receiver(on), field: field.clone() },
        _ => Action::Let { ty: value.ty(&story.steps), value },
    };
    story.steps.push(action.into());
    story.steps.len() - 1
}

impl Parser<'_> {
    fn relation(&mut self) -> Step<Option<(Relation, bool)>> {
        let is_denied = self.text.eat("not")?;
        for (symbol, relation, negated) in RELATIONS {
            if self.text.eat(symbol)? {
                return Ok(Some((relation, negated != is_denied)));
            }
        }
        if is_denied {
            return bad("a comparison is missing after `not`");
        }
        if !self.is_typed_by_hand() || !self.text.eat_any(&FOR_EQUALS)? {
            return Ok(None);
        }
        Ok(Some((Relation::Is, self.is_literal && self.text.eat("not")?)))
    }

    /// `throws`, or as a student's language says it.
    fn sees_throws(&self) -> Step<Option<String>> {
        let own = format!("{}s", self.api.accent().throw);
        Ok(if self.is_typed_by_hand() && self.text.sees(&own)? {
            Some(own)
        } else {
            self.text.sees("throws")?.then(|| "throws".into())
        })
    }

    /// False if no claim follows.
    pub fn claim(&mut self, subject: &Value) -> Step<bool> {
        if self.sees_throws()?.is_some() || self.text.sees("works")? {
            let subject = unwrapped(subject.clone());
            let is_on_a_call =
                |on: &Value| !matches!(on, Value::Earlier { .. }) && on.member().is_none_or(|it| !it.params.is_empty());
            match subject.computed() {
                _ if !subject.any(&|value| value.member().is_some()) => return bad("only a call can throw"),
                // Making the receiver may be what throws.
                Some(Computed::Call { on: Some(on), .. }) if is_on_a_call(on) => {
                    self.story.steps.push(Action::Let { ty: self.ty(&subject), value: subject }.into());
                }
                _ => drop(push(&mut self.story, subject)),
            }
            return self.last_step_claim();
        }
        let Some((relation, negated)) = self.relation()? else { return Ok(false) };
        let does_something = subject.member().is_some_and(|member| self.leaves_a_trace(member));
        if self.ty(subject) == Type::Void && does_something && !self.is_typed_by_hand() {
            return bad("it returns nothing");
        }
        let (value, upper) = self.operands(&self.ty(subject), relation, Role::Expected)?;
        self.compare(subject.clone(), relation, negated, value, upper).map(|()| true)
    }

    fn operands(&mut self, ty: &Type, relation: Relation, role: Role) -> Step<(Value, Option<Value>)> {
        let is_ordered = ty.is_number() || *ty.unboxed() == Type::Char;
        let is_known = |name: &str| self.api.class(name).is_some();
        let fits = match relation {
            _ if self.is_literal || *ty == Type::Any => true,
            // It is a beginner's commonest fault to print a result and return nothing.
            Relation::Is | Relation::About if *ty == Type::Void => self.api.accent().is_hinted,
            _ if *ty == Type::Void => false,
            Relation::Is => true,
            Relation::About => ty.is_number() || ty.element().is_some(),
            Relation::Contains => {
                ty.is_text()
                    || ty.element().is_some()
                    || matches!(ty, Type::Map { .. })
                    || ty.name().is_some_and(is_known)
            }
            _ => is_ordered,
        };
        if !fits {
            return bad(format!("that cannot be claimed of a {ty}"));
        }
        let operand = |parser: &mut Self| {
            let value = parser.as_role(role, Self::sum)?;
            if value == Value::Null && relation != Relation::Is {
                return bad("null can only be compared with == or !=");
            }
            parser.comparable(&value, &relation.operand(ty))
        };
        let value = operand(self)?;
        match relation {
            Relation::Between => self.text.expect("and").and_then(|()| Ok((value, Some(operand(self)?)))),
            _ => Ok((value, None)),
        }
    }

    /// The claim that a condition is true, or with `negated` false.
    pub fn holds(&mut self, condition: Value, negated: bool) -> Step<()> {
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

    pub fn compare(
        &mut self,
        subject: Value,
        relation: Relation,
        negated: bool,
        value: Value,
        upper: Option<Value>,
    ) -> Step<()> {
        let ty = self.ty(&subject);
        let class = ty.name().and_then(|name| self.api.class(name));
        let has_no_equals = class.is_some_and(|class| !class.has_equality(self.api.accent()));
        if relation == Relation::Is
            && has_no_equals
            && (matches!(value, Value::New { .. } | Value::Computed { .. }) || !self.is_literal)
            && !matches!(value, Value::Earlier { .. } | Value::Null | Value::Text { .. })
        {
            return self.compare_fields(subject, negated, value);
        }
        if !subject.is_computed() && subject.member().is_none() {
            return bad("the code's side comes first");
        }
        let mut case = self.story.clone();
        let (whole, select) = match subject.computed() {
            Some(Computed::Part { of, select }) => (of.clone(), Some(select.clone())),
            _ => (subject, None),
        };
        // A later claim may be that the call left its argument alone.
        let is_list = |arg: &Value| matches!(arg, Value::Earlier { .. }) && self.ty(arg).name().is_none();
        let takes_a_list = matches!(whole.computed(), Some(Computed::Call { args, .. }) if args.iter().any(is_list));
        let changes =
            takes_a_list || whole.any(&|value| value.member().is_some_and(|member| self.leaves_a_trace(member)));
        let subject = match as_argument(&mut case, &whole, &value) {
            Some(index) => Subject::Argument(index),
            None => {
                push(&mut case, whole);
                Subject::Result
            }
        };
        if changes {
            self.story.steps = case.steps.clone();
        }
        // "Not true" is false.
        let (value, negated) = match value {
            Value::Bool { value } if ty == Type::Boolean && !self.is_literal => {
                (Value::Bool { value: value != negated }, false)
            }
            other => (other, negated),
        };
        self.add(case, Expect { negated, check: Check::Value { subject, select, relation, value, upper } })
    }

    /// Such an object equals only itself. What the student means is that the fields are equal.
    fn compare_fields(&mut self, subject: Value, negated: bool, value: Value) -> Step<()> {
        let ty = self.ty(&subject);
        let fields = ty.name().and_then(|name| self.api.class(name)).map_or(&[][..], |class| &class.fields);
        let named = |name: &str| fields.iter().find(|field| field.name == name && !field.is_static).cloned();
        let pairs: Option<Vec<(Member, Value)>> = match &value {
            Value::New { constructor, args } => constructor
                .params
                .iter()
                .zip(args)
                .filter(|(_, arg)| **arg != Value::Omitted)
                .map(|(param, arg)| Some((named(&param.name)?, arg.clone())))
                .collect(),
            _ if value.is_computed() => {
                let of_other = |field: &Member| {
                    (field.clone(), Computed::Field { on: Some(value.clone()), field: field.clone() }.into())
                };
                Some(fields.iter().filter(|field| !field.is_static).map(of_other).collect())
            }
            _ => None,
        };
        let is_simple = |field: &Member| {
            field.returns.name().and_then(|name| self.api.class(name)).is_none_or(|it| it.kind != ClassKind::Class)
        };
        let pairs =
            pairs.filter(|pairs| !pairs.is_empty() && !negated && pairs.iter().all(|(field, _)| is_simple(field)));
        let Some(pairs) = pairs else {
            return bad(format!("{ty} has no `{}`, so compare its values", self.api.accent().equality));
        };
        let step = if let Value::Earlier { step } = subject { step } else { push(&mut self.story, subject) };
        pairs.into_iter().try_for_each(|(field, value)| {
            let value = self.comparable(&value, &field.returns)?;
            self.compare(
                Computed::Field { on: Some(Value::Earlier { step }), field }.into(),
                Relation::Is,
                false,
                value,
                None,
            )
        })
    }

    fn leaves_a_trace(&self, member: &Member) -> bool {
        !member.changes.is_empty()
            || [Effect::Mutates, Effect::Remembers, Effect::Reads, Effect::Prints].into_iter().any(|it| member.may(it))
    }

    /// `throws` or `works`, about the step that was just made. False if neither follows.
    pub fn last_step_claim(&mut self) -> Step<bool> {
        let negated = self.text.eat("works")?;
        if !negated {
            let Some(word) = self.sees_throws()? else { return Ok(false) };
            self.text.expect(&word)?;
        }
        let (mut exception, mut message) = (None, None);
        if !negated && self.text.peek()?.is_some_and(char::is_alphabetic) {
            exception = Some(self.exception()?);
        }
        if !negated && self.text.sees("\"")? {
            message = Some(self.as_role(Role::Printed, Self::quoted)?);
        }
        self.thrown(negated, exception, message).map(|()| true)
    }

    pub fn thrown(&mut self, negated: bool, exception: Option<String>, message: Option<Value>) -> Step<()> {
        self.add(self.story.clone(), Expect { negated, check: Check::Throws { exception, message } })?;
        let (last, is_run) = (self.story.steps.len() - 1, matches!(self.story.last(), Action::Run { .. }));
        let is_on_object = matches!(self.story.last(), Action::Call { on: Some(_), .. });
        if !negated && (is_run || is_on_object || self.story.last().member().is_some_and(|it| self.leaves_a_trace(it)))
        {
            self.story.throwing.push(last);
        } else if !negated {
            self.story.steps.pop();
            self.variables.retain(|(_, value)| *value != Value::Earlier { step: last });
        }
        Ok(())
    }

    pub fn exception(&mut self) -> Step<String> {
        let api = self.api;
        let name = self.text.word(|| exceptions(api).map(|name| simple_name(&name).into()).collect())?;
        // "An index error" and "illegal argument" name one. "It crashes" does not.
        let is_said = |wording: &super::Wording| {
            let ending = if api.accent().is_hinted { "Error" } else { "Exception" };
            let starts = name
                .trim_end_matches("Exception")
                .trim_end_matches(ending)
                .split(char::is_uppercase)
                .filter(|word| word.len() > 2);
            name == "Exception"
                || wording.sentence.contains(name)
                || starts.into_iter().any(|word| wording.has_constant(word))
        };
        match exception_named(name, api) {
            Some(_) if !self.wording.is_none_or(is_said) => bad(format!("{name} is not in the sentence")),
            found => found.map_or_else(|| bad(format!("there is no {name}")), Ok),
        }
    }

    /// False if the statement is about something else.
    pub fn output_claim(&mut self) -> Step<bool> {
        let negated = self.keyword("omits")?;
        if !negated && !self.keyword("prints")? {
            return Ok(false);
        }
        let expect = |check, is_denied: bool| Expect { negated: negated != is_denied, check };
        let expect = if self.text.eat("nothing")? {
            expect(Check::PrintsNothing, false)
        } else if self.text.eat("something")? {
            expect(Check::PrintsNothing, true)
        } else if self.text.eat("exactly")? {
            expect(Check::PrintsAs { text: self.printed(Role::Expected)?, manner: Manner::Exactly }, false)
        } else if self.text.eat("line")? {
            expect(Check::PrintsAs { text: self.printed(Role::Expected)?, manner: Manner::Line }, false)
        } else {
            let (check, is_denied) = self.printed_value()?;
            expect(check, is_denied)
        };
        let mut case = self.story.clone();
        let words = Case { expect: expect.clone(), ..Case::new(Vec::new(), Check::PrintsNothing) }.values();
        let may_print = |step: &crate::Step| {
            matches!(step.action, Action::Run { .. }) || step.action.member().is_some_and(|it| it.may(Effect::Prints))
        };
        let has_words = |step: &crate::Step| {
            let mut known = step.action.member().into_iter().flat_map(|member| &member.prints.0);
            known.any(|known| words.iter().any(|words| known.to_lowercase().contains(&words.plain().to_lowercase())))
        };
        // The claim is about the step that can print it, even if others came after that.
        let found = case.steps.iter().rposition(has_words).or(case.steps.iter().rposition(may_print));
        case.steps.truncate(found.map_or(usize::MAX, |at| at + 1));
        if matches!(case.steps.last().map(|step| &step.action), None | Some(Action::Field { .. })) {
            return bad("nothing has run that could print");
        }
        self.add(case, expect).map(|()| true)
    }

    fn printed(&mut self, role: Role) -> Step<Value> {
        let value = typing::bare(self.as_role(role, Self::sum)?);
        match value {
            _ if value.is_computed() && self.ty(&value) != Type::Void || value == Value::Unknown => Ok(value),
            _ if value.is_computed() || value.is_open_list() || value.member().is_some() => {
                bad("that cannot be printed")
            }
            _ if value.plain().trim().is_empty() => bad("the text is empty"),
            Value::Text { .. } | Value::Char { .. } => Ok(Value::text(value.plain())),
            _ => Ok(Value::text(self.api.accent().write(&value))),
        }
    }

    /// What follows `prints`, and whether it is negated.
    fn printed_value(&mut self) -> Step<(Check, bool)> {
        let (mut label, was_reworded) = (None, self.parsed.is_reworded);
        if self.text.peek()? == Some('"') {
            let start = self.text;
            let words = self.as_role(Role::Printed, Self::quoted)?;
            let has_label = ["=", "!=", "~=", "<", ">", "between", "not"]
                .iter()
                .try_fold(false, |found, it| Ok(found || self.text.sees(it)?))?;
            if has_label && words.plain().contains(char::is_alphabetic) {
                (label, self.parsed.is_reworded) = (Some(words), was_reworded);
            } else {
                self.text = start;
            }
        }
        let is_equal = label.is_some() && self.text.eat_any(&["==", "="])?;
        let relation = if is_equal { Some((Relation::Is, false)) } else { self.relation()? };
        Ok(match (label, relation) {
            (Some(label), Some((Relation::Is, negated))) => {
                (Check::PrintsAs { text: self.printed(Role::Printed)?, manner: Manner::Beside(label) }, negated)
            }
            (label, Some((relation, negated))) => {
                match (self.operands(&Type::Double, relation, Role::Expected)?, label) {
                    ((value @ Value::Number { .. }, _), None) if relation == Relation::About => {
                        (Check::Prints { text: Value::text(value.plain()), about: true }, negated)
                    }
                    ((value, upper), label) => (
                        Check::Value {
                            subject: Subject::Printed,
                            select: label.map(Select::Key),
                            relation,
                            value,
                            upper,
                        },
                        negated,
                    ),
                }
            }
            (_, None) => {
                let is_quoted = self.text.peek()?.is_some_and(|next| "\"“".contains(next));
                let text = self.printed(Role::Printed)?;
                let as_quoted = match self.wording {
                    Some(wording) => {
                        wording.quoted.iter().find(|quoted| quoted.eq_ignore_ascii_case(&text.plain())).map(Value::text)
                    }
                    None => is_quoted.then(|| text.clone()),
                };
                (
                    as_quoted.map_or(Check::Prints { text, about: false }, |text| Check::PrintsAs {
                        text,
                        manner: Manner::AsWritten,
                    }),
                    false,
                )
            }
        })
    }

    pub fn file_claim(&mut self, name: Value) -> Step<()> {
        let Some((relation, negated)) = self.relation()?.filter(|_| !self.story.steps.is_empty()) else {
            return bad("a claim about a file comes after a call");
        };
        let (value, upper) = self.operands(&Type::String, relation, Role::Expected)?;
        let check = Check::Value { subject: Subject::File, select: Some(Select::Key(name)), relation, value, upper };
        self.add(self.story.clone(), Expect { negated, check })
    }

    fn add(&mut self, mut case: Case, expect: Expect) -> Step<()> {
        let last = case.steps.len() - 1;
        case.throwing.retain(|&step| step < last);
        case.expect = expect;
        if case.members().is_empty() {
            return bad("it calls nothing in the code");
        }
        let values = case.values();
        let has = |wanted: &dyn Fn(&Value) -> bool| values.iter().any(|value| value.any(wanted));
        if has(&|value| {
            matches!(value, Value::Other { .. }) || matches!(value, Value::Earlier { step } if *step > last)
        }) {
            return bad("a value has no place there");
        }
        case.every.retain(|every| has(&|value| value.variable() == Some(&every.name)));
        case.worked_out.retain(|(worked, _)| has(&|value| value.plain() == worked.plain()));
        name_variables(&mut case);
        let mut picked = Vec::new();
        self.picked.iter().for_each(|value| value.walk(&mut |value| picked.push(value.plain())));
        let slots = case.slots().into_iter().enumerate();
        case.chosen = slots
            .filter(|(_, slot)| !slot.is_expected && picked.contains(&slot.value.plain()))
            .map(|(at, _)| at)
            .collect();
        if !self.parsed.cases.contains(&case) {
            self.parsed.cases.push(case);
        }
        self.is_unclaimed = false;
        Ok(())
    }
}

/// For `a = [3, 1]; sort(a); a == [1, 3]`: puts the list into the call, and gives its place there.
fn as_argument(case: &mut Case, whole: &Value, expected: &Value) -> Option<usize> {
    let [first, second] = &mut case.steps[..] else { return None };
    let (Action::Let { value, .. }, Action::Call { on: None, args, .. }) = (&first.action, &mut second.action) else {
        return None;
    };
    let holds_it = |value: &Value| value.any(&|value| value == whole);
    let index = args.iter().position(|arg| arg == whole && *whole == Value::Earlier { step: 0 })?;
    if args.iter().filter(|arg| holds_it(arg)).count() > 1
        || holds_it(expected)
        || second.times > 1
        || value.member().is_some()
    {
        return None;
    }
    args[index] = value.clone();
    case.steps.remove(0);
    case.throwing.clear();
    Some(index)
}

/// `x` says less than the name of the parameter that it is first given to.
fn name_variables(case: &mut Case) {
    let mut uses: Vec<(String, String)> = Vec::new();
    let mut note = |member: &Member, args: &[Value]| {
        uses.extend(
            member
                .params
                .iter()
                .zip(args)
                .filter_map(|(param, arg)| Some((arg.variable()?.into(), param.name.clone()))),
        );
    };
    for step in &case.steps {
        if let Action::Call { method, args, .. } = &step.action {
            note(method, args);
        }
    }
    for value in case.values() {
        value.walk(&mut |value| match (value, value.computed()) {
            (Value::New { constructor, args }, _) => note(constructor, args),
            (_, Some(Computed::Call { method, args, .. })) => note(method, args),
            _ => {}
        });
    }
    for at in 0..case.every.len() {
        let old = case.every[at].name.clone();
        let is_free = |new: &str| {
            new == old || !case.values().iter().any(|value| value.any(&|value| value.variable() == Some(new)))
        };
        let Some((_, new)) = uses.iter().find(|(variable, new)| *variable == old && is_free(new)) else { continue };
        case.every[at].name = new.clone();
        for value in case.values_mut() {
            value.walk_mut(&mut |value| {
                if let Value::Computed { from } = value
                    && let Computed::Variable { name, .. } = &mut **from
                    && *name == old
                {
                    *name = new.clone();
                }
            });
        }
    }
}
