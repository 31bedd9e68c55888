//! Decides which object each step is about, and writes the Case.

mod generics;
mod receivers;
mod usage;

use crate::rules::calls::Ending;
use crate::rules::claim::Claim;
use crate::rules::context::Rules;
use crate::rules::expectation::Expectation;
use crate::rules::programs::as_line;
use crate::rules::reading::Draft;
use crate::rules::reading::Reading;
use crate::rules::steps::{Deed, Event, changes_state};
use crate::text::{NAMED, Role, Span};
use hunch_case::{Action, Check, Param, Step, Type, Value};

struct Object {
    step: usize,
    class: String,
    /// What the sentence calls it: a name given to its constructor, or a letter.
    names: Vec<String>,
    is_result: bool,
}

/// The steps so far, and the objects that they have made.
struct Stage<'g, 'a> {
    grammar: &'g Rules<'a>,
    steps: Vec<Step>,
    typed: Vec<Value>,
    objects: Vec<Object>,
    claim: Claim,
    doubtful: bool,
}

impl<'a> Rules<'a> {
    pub(super) fn cast(&self, told: &[&Event<'a>], ending: &Ending<'a>, claim: Claim) -> Option<Reading> {
        let mut stage =
            Stage { grammar: self, steps: Vec::new(), typed: Vec::new(), objects: Vec::new(), claim, doubtful: false };
        for event in self.in_order(told) {
            stage.play(event, None, true)?;
        }
        stage.play(&ending.event, ending.expectation.focus, false)?;
        if let Some(to_string) = ending.as_text {
            let on = Some(stage.steps.len() - 1);
            stage.steps.push(Action::Call { on, method: to_string.clone(), args: Vec::new() }.into());
        }
        stage.drop_unused_names();
        // An object or result that nothing uses means that the sentence was misread.
        if stage.objects.iter().any(|object| {
            object.step + 1 < stage.steps.len() && !stage.is_used(object.step) && !stage.has_effect(object.step)
        }) {
            return None;
        }
        let mut expectation = ending.expectation.clone();
        expectation.doubtful |= stage.doubtful
            || told.iter().any(|step| step.deed == Deed::Call && step.args.is_empty() && step.strength == 0.0);
        stage.settle_generics(&mut expectation.check)?;
        let events = || told.iter().copied().chain([&ending.event]);
        let chosen: Vec<_> = events().flat_map(|event| event.chosen.clone()).collect();
        expectation.doubtful |= self.is_unsure_text(&ending.event, &expectation, &chosen);
        let has_state = stage.steps.len() > 2
            || self.api.class(&ending.event.member.owner).is_some_and(|class| class.methods.iter().any(changes_state));
        let is_named = events().all(|event| {
            event.deed == Deed::Make
                || event.strength >= NAMED
                || told.iter().any(|other| std::ptr::eq(other.member, event.member) && other.strength >= NAMED)
        });
        Some(self.finish(Draft {
            steps: stage.steps,
            typed: stage.typed,
            expectation,
            claim: stage.claim,
            chosen,
            is_named,
            is_story: has_state,
        }))
    }

    /// The expected text may depend on a name that Hunch picked, or may not be about `toString` at all.
    fn is_unsure_text(&self, last: &Event, expectation: &Expectation, chosen: &[Value]) -> bool {
        let expects_text =
            matches!(&expectation.check, Check::Value { value: Value::Text { .. }, .. } | Check::Prints { .. });
        let picks_text = chosen.iter().any(|value| matches!(value, Value::Text { .. }));
        let assumes_to_string = last.member.name == last.member.accent().as_text
            && last.strength < NAMED
            && self.sentence.mask(Role::Print) == 0
            && expectation.focus.is_some_and(|text| !self.sentence.is_quoted(text.start));
        expects_text && picks_text && last.member.returns == Type::String || assumes_to_string
    }
}

impl Stage<'_, '_> {
    fn play(&mut self, event: &Event, focus: Option<Span>, is_early: bool) -> Option<()> {
        let member = event.member;
        let (args, typed) = event.args.split_at(member.params.len().min(event.args.len()));
        self.typed.extend(typed.iter().map(as_line));
        if event.deed == Deed::Make {
            let args = args.iter().map(|arg| self.argument(arg, false)).collect::<Option<_>>()?;
            self.introduce(Value::New { constructor: Box::new(member.clone()), args }, event.anchor.or(event.hull));
            return Some(());
        }
        let on = if member.is_static { None } else { Some(self.receiver(event, focus)?) };
        let args: Vec<_> =
            args.iter().map(|arg| self.argument(arg, is_early && event.times == 1)).collect::<Option<_>>()?;
        let fits = |(arg, param): (&Value, &Param)| match arg {
            Value::Earlier { step } => {
                param.ty.is_open()
                    || self.steps[*step]
                        .action
                        .returns()
                        .name()
                        .is_some_and(|class| self.grammar.api.is_a(class, &param.ty))
            }
            _ => true,
        };
        if !args.iter().zip(&member.params).all(fits) {
            return None;
        }
        // The object's own class may override the member, or may have been found under its parent.
        let class = on.and_then(|on| self.grammar.api.class(self.steps[on].action.returns().name()?));
        let own = class.and_then(|class| {
            class.methods.iter().chain(&class.fields).find(|own| own.name == member.name && own.params == member.params)
        });
        let member = own.unwrap_or(member).clone();
        if let Type::Class { name, .. } = &member.returns {
            self.objects.push(Object {
                step: self.steps.len(),
                class: name.clone(),
                names: Vec::new(),
                is_result: true,
            });
        }
        let action = if event.deed == Deed::Field {
            Action::Field { on, field: member }
        } else {
            Action::Call { on, method: member, args }
        };
        self.steps.push(Step { action, times: event.times });
        Some(())
    }

    /// Gives an object a step of its own, and learns what the sentence calls it.
    fn introduce(&mut self, value: Value, place: Option<Span>) -> usize {
        let sentence = &self.grammar.sentence;
        let ty = value.own_type();
        let mut names = Vec::new();
        if let Value::New { args, .. } = &value {
            names.extend(
                args.iter().filter(|arg| matches!(arg, Value::Text { .. })).map(|name| name.plain().to_lowercase()),
            );
        }
        if let Some(place) = place {
            let is_letter = |at: &usize| {
                sentence.is_word(*at)
                    && sentence.word(*at).len() <= 2
                    && (!self.grammar.is_cue(*at) || sentence.word(*at) == "a" && *at == place.end)
            };
            let variable = (place.start >= 3 && sentence.word(place.start - 2) == "=").then(|| place.start - 3);
            names.extend(variable.or(Some(place.end).filter(is_letter)).map(|at| sentence.word(at).to_owned()));
        }
        let named = (0..sentence.len()).filter(|&at| names.iter().any(|name| self.says(at, name)));
        self.claim = self.claim.explaining(named.fold(0, |mask, at| mask | Span::at(at).mask()));
        self.objects.push(Object {
            step: self.steps.len(),
            class: ty.name().unwrap_or_default().into(),
            names,
            is_result: false,
        });
        self.steps.push(Action::Let { ty, value }.into());
        self.steps.len() - 1
    }

    fn argument(&mut self, arg: &Value, may_be_named: bool) -> Option<Value> {
        match arg {
            Value::Earlier { step: token } => Some(Value::Earlier { step: self.referred(*token, &|_| true)? }),
            Value::New { .. } if may_be_named => Some(Value::Earlier { step: self.introduce(arg.clone(), None) }),
            _ => Some(arg.clone()),
        }
    }
}
