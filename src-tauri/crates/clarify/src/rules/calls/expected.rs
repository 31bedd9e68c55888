//! What may be expected of a member: its result, its output, an exception or a changed argument.

use crate::rules::claim::{Claim, when};
use crate::rules::context::Rules;
use crate::rules::expectation::Expectation;
use crate::rules::naming::sides;
use crate::rules::slots::Fill;
use crate::rules::steps::Deed;
use crate::text::Role;
use hunch_case::{Check, Effect, Member, Relation, Subject, Type, Value};

impl<'a> Rules<'a> {
    pub(super) fn expectations_of(&self, member: &'a Member, deed: Deed) -> Vec<(Expectation, Option<&'a Member>)> {
        let labels = sides(member).1;
        let mut found = if deed == Deed::Field { Vec::new() } else { self.exceptions() };
        if member.may(Effect::Prints) || member.may(Effect::Dialogs) {
            found.extend(self.printed_by(member, &labels));
        }
        if deed != Deed::Make && member.returns != Type::Void {
            let returns = if member.returns.is_open() && member.returns != Type::Any {
                Type::Variable { name: String::new(), bound: None }
            } else {
                member.returns.clone()
            };
            found.extend(self.expectations(Subject::Result, &returns, &labels));
            if *returns.unboxed() == Type::Boolean {
                // Its value and place are settled by `imply`.
                found.push(Expectation::new(Check::is(Value::Bool { value: true }), Claim::default(), None));
            }
        }
        found.extend(self.changed_arguments(member));
        let mut found: Vec<_> = found.into_iter().map(|expectation| (expectation, None)).collect();
        let result_class = member
            .returns
            .name()
            .and_then(|name| self.api.class(name))
            .filter(|class| deed == Deed::Call && class.constants.is_empty());
        if let Some(to_string) = result_class.and_then(|class| {
            class.methods.iter().find(|method| method.name == self.api.accent().as_text && method.line > 0)
        }) {
            let texts =
                self.expectations(Subject::Result, &Type::String, &[]).into_iter().filter(|text| text.focus.is_some());
            found.extend(texts.map(|text| (Expectation { claim: text.claim.plus(-2.0), ..text }, Some(to_string))));
        }
        found
    }

    /// Without a word such as "prints", any other result of the member is likelier to be meant.
    fn printed_by(&self, member: &Member, labels: &[String]) -> Vec<Expectation> {
        let has_other_result =
            member.returns != Type::Void || member.may(Effect::Mutates) || !member.changes.is_empty();
        let bonus = when(self.sentence.mask(Role::Print) == 0, if has_other_result { -5.0 } else { -2.0 });
        self.printed(labels)
            .into_iter()
            .map(|printed| Expectation { claim: printed.claim.plus(bonus), ..printed })
            .collect()
    }

    /// What an array, a collection or a builder holds after the call.
    fn changed_arguments(&self, member: &Member) -> Vec<Expectation> {
        let mut found = Vec::new();
        for (index, param) in member.params.iter().enumerate() {
            let is_container =
                param.ty.element().is_some() || matches!(param.ty, Type::Map { .. }) || param.ty.is_text_builder();
            let bonus = match (member.changes.contains(&index), member.returns == Type::Void) {
                _ if !is_container => continue,
                (true, true) => 0.0,
                (true, false) => -3.0,
                // A method that should change its argument and does not is a bug worth finding.
                (false, true) if !member.may(Effect::Prints) && !member.may(Effect::Mutates) => -1.0,
                _ => continue,
            };
            let afterwards = self.expectations(Subject::Argument(index), &param.ty, &[]);
            found.extend(
                afterwards.into_iter().map(|changed| Expectation { claim: changed.claim.plus(bonus), ..changed }),
            );
        }
        found
    }

    /// "stays the same" expects the student's own argument back.
    pub(super) fn unchanged(&self, member: &Member, fill: &Fill) -> Option<Expectation> {
        let said = self.sentence.all(Role::Unchanged).next()?;
        let (subject, index) = match member.changes[..] {
            [index] if member.returns == Type::Void => (Subject::Argument(index), index),
            _ => (Subject::Result, member.params.iter().position(|param| param.ty == member.returns)?),
        };
        let is_whole_claim = self.sentence.ends_at(said.end) || self.sentence.is(Role::Condition, said.end);
        let value = fill
            .args
            .get(index)
            .filter(|value| is_whole_claim && !matches!(value, Value::New { .. } | Value::Earlier { .. }))?
            .clone();
        let check = Check::Value { subject, select: None, relation: Relation::Is, value, upper: None };
        Some(Expectation::new(check, Claim::of(said, 3.0), Some(said)))
    }
}
