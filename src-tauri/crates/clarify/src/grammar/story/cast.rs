//! Decides which object each step is about, and writes the Case.

use crate::grammar::calls::Ending;
use crate::grammar::claim::Claim;
use crate::grammar::reading::Draft;
use crate::grammar::slots::MISSING;
use crate::grammar::steps::{Deed, Event, changes_state};
use crate::grammar::{Grammar, Reading};
use crate::text::{Kind, Mask, Role, Span};
use hunch_case::{Action, Check, Effect, Member, Step, Type, Value};

struct Object {
    step: usize,
    class: String,
    /// What the sentence calls it: a name given to its constructor, or a letter.
    names: Vec<String>,
    is_result: bool,
}

struct Stage<'g, 'a> {
    grammar: &'g Grammar<'a>,
    steps: Vec<Step>,
    typed: Vec<Value>,
    objects: Vec<Object>,
    claim: Claim,
    doubtful: bool,
}

impl<'a> Grammar<'a> {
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
        // A picked name must not be what the belief is about.
        let expects_text =
            matches!(&expectation.check, Check::Value { value: Value::Text { .. }, .. } | Check::Prints { .. });
        expectation.doubtful |= expects_text
            && chosen.iter().any(|value| matches!(value, Value::Text { .. }))
            && ending.event.member.returns == Type::String;
        expectation.doubtful |= ending.event.member.name == "toString"
            && ending.event.strength < 0.3
            && self.sentence.mask(Role::Print) == 0
            && expectation.focus.is_some_and(|text| !matches!(self.sentence.kind(text.start), Some(Kind::Quoted(_))));
        let has_state = stage.steps.len() > 2
            || self.api.class(&ending.event.member.owner).is_some_and(|class| class.methods.iter().any(changes_state));
        let is_named = events().all(|event| {
            event.deed == Deed::Make
                || event.strength >= 0.3
                || told.iter().any(|other| std::ptr::eq(other.member, event.member) && other.strength >= 0.3)
        });
        self.finish(Draft {
            steps: stage.steps,
            typed: stage.typed,
            expectation,
            claim: stage.claim,
            chosen,
            is_named,
            is_story: has_state,
        })
    }
}

impl Stage<'_, '_> {
    fn play(&mut self, event: &Event, focus: Option<Span>, is_early: bool) -> Option<()> {
        let member = event.member;
        let (args, typed) = event.args.split_at(member.params.len().min(event.args.len()));
        self.typed.extend(typed.iter().map(crate::grammar::programs::as_line));
        if event.deed == Deed::Make {
            let args = args.iter().map(|arg| self.argument(arg, false)).collect::<Option<_>>()?;
            self.introduce(Value::New { constructor: Box::new(member.clone()), args }, event.anchor.or(event.hull));
            return Some(());
        }
        let on = if member.is_static { None } else { Some(self.receiver(event, focus)?) };
        let args: Vec<_> =
            args.iter().map(|arg| self.argument(arg, is_early && event.times == 1)).collect::<Option<_>>()?;
        let fits = |(arg, param): (&Value, &hunch_case::Param)| match arg {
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

    fn says(&self, at: usize, name: &str) -> bool {
        match self.grammar.sentence.kind(at) {
            Some(Kind::Quoted(text)) => text.to_lowercase() == name,
            _ => {
                self.grammar.sentence.word(at) == name
                    && !(name == "a" && self.grammar.class_words >> (at + 1) & 1 == 1)
            }
        }
    }

    fn argument(&mut self, arg: &Value, may_be_named: bool) -> Option<Value> {
        match arg {
            Value::Earlier { step: token } => Some(Value::Earlier { step: self.referred(*token, &|_| true)? }),
            Value::New { .. } if may_be_named => Some(Value::Earlier { step: self.introduce(arg.clone(), None) }),
            _ => Some(arg.clone()),
        }
    }

    /// The object that a token stands for.
    fn referred(&self, at: usize, suits: &dyn Fn(&Object) -> bool) -> Option<usize> {
        let sentence = &self.grammar.sentence;
        let made: Vec<_> = self.objects.iter().filter(|object| suits(object) && !object.is_result).collect();
        let object = match (sentence.kind(at)?, sentence.word(at)) {
            (Kind::Ordinal(place), _) if made.len() > 1 => made.get((*place as usize).checked_sub(1)?),
            (_, "other") => made.get(1),
            (_, "itself") => made.first(),
            _ => made.iter().find(|object| object.names.iter().any(|name| self.says(at, name))),
        };
        object.map(|object| object.step)
    }

    fn receiver(&mut self, event: &Event, focus: Option<Span>) -> Option<usize> {
        let (grammar, member) = (self.grammar, event.member);
        let owner = Type::class(&member.owner);
        let suits = |object: &Object| grammar.api.is_a(&object.class, &owner);
        let place = if event.member.may(Effect::Mutates) {
            event.hull.or(focus)
        } else {
            event.anchor.or(event.hull).or(focus)
        };
        let clause: Mask = place.map_or(0, |place| grammar.clause_around(place)) & !event.claim.used;
        let named = (0..grammar.sentence.len())
            .filter(|at| clause >> at & 1 == 1)
            .find_map(|at| Some((at, self.referred(at, &suits)?)));
        if let Some((at, step)) = named {
            self.claim = self.claim.explaining(Span::at(at).mask());
            return Some(step);
        }
        let suitable: Vec<_> = self.objects.iter().filter(|object| suits(object)).collect();
        let result = suitable.iter().rfind(|object| object.is_result && !self.has_effect(object.step));
        if let Some(object) = result.or(suitable.iter().find(|object| !object.is_result)) {
            // With two objects, a getter that names neither could be about either.
            self.doubtful |= result.is_none()
                && focus.is_some()
                && suitable.iter().filter(|object| !object.is_result).count() > 1
                && event.args.is_empty();
            return Some(object.step);
        }
        self.supply(member)
    }

    /// An object that the sentence does not spell out: an enum constant, or one made with the fewest values.
    fn supply(&mut self, member: &Member) -> Option<usize> {
        let grammar = self.grammar;
        let class = grammar.api.class(&member.owner)?;
        if !class.constants.is_empty() {
            let mut constants = grammar.constants(&class.name);
            constants.sort_by_key(|constant| constant.span.start);
            let constant = constants.into_iter().find(|constant| constant.claim.used & self.claim.used == 0);
            self.claim = constant
                .as_ref()
                .and_then(|constant| self.claim.join(constant.claim))
                .unwrap_or(self.claim.plus(MISSING));
            // The receiver is told before the arguments: "rock beats paper".
            let is_late = constant.as_ref().is_some_and(|constant| {
                grammar.constants(&class.name).iter().any(|other| other.span.start < constant.span.start)
            });
            self.claim.bonus -= if is_late { 3.0 } else { 0.0 };
            self.objects.push(Object {
                step: self.steps.len(),
                class: class.name.clone(),
                names: Vec::new(),
                is_result: false,
            });
            let value = constant.map_or(Value::Unknown, |constant| constant.value);
            self.steps.push(Action::Let { ty: Type::Enum { name: class.name.clone() }, value }.into());
            return Some(self.steps.len() - 1);
        }
        let heirs = grammar
            .api
            .classes
            .iter()
            .filter(|heir| heir.can_be_made() && grammar.api.is_a(&heir.name, &Type::class(&class.name)));
        let named = |heir: &hunch_case::Class| {
            grammar.naming(hunch_case::simple_name(&heir.name), Mask::MAX, None, 1.0).strength
        };
        let heir = heirs.rev().max_by(|a, b| named(a).total_cmp(&named(b)))?;
        let constructor = heir.constructors.iter().min_by_key(|made| made.params.len())?;
        self.claim.bonus += MISSING * constructor.params.len() as f32;
        let place = grammar
            .sentence
            .spelling(hunch_case::simple_name(&heir.name))
            .filter(|(at, _)| grammar.sentence.is(Role::Making, at.wrapping_sub(1)))
            .last();
        let value = Value::New {
            constructor: Box::new(constructor.clone()),
            args: vec![Value::Unknown; constructor.params.len()],
        };
        Some(self.introduce(value, place.map(|(at, _)| Span::at(at))))
    }

    fn uses(&self, step: usize) -> usize {
        let uses = |action: &Action| match action {
            Action::Call { on, args, .. } => {
                usize::from(*on == Some(step)) * 2 + args.iter().filter(|arg| **arg == Value::Earlier { step }).count()
            }
            Action::Let { value: Value::New { args, .. }, .. } => {
                2 * args.iter().filter(|arg| **arg == Value::Earlier { step }).count()
            }
            Action::Field { on, .. } => usize::from(*on == Some(step)) * 2,
            _ => 0,
        };
        self.steps.iter().map(|later| uses(&later.action)).sum()
    }

    fn is_used(&self, step: usize) -> bool {
        self.uses(step) > 0
    }

    fn has_effect(&self, step: usize) -> bool {
        let action = &self.steps[step].action;
        action.member().is_some_and(|member| {
            changes_state(member) && (matches!(action, Action::Call { .. }) || self.grammar.api.static_state)
        })
    }

    /// An object that is only handed to one call is written inside that call.
    fn drop_unused_names(&mut self) {
        for at in (0..self.steps.len()).rev() {
            let Action::Let { value, .. } = self.steps[at].action.clone() else { continue };
            if self.uses(at) != 1 {
                continue;
            }
            self.steps.remove(at);
            self.objects.retain(|object| object.step != at);
            let shift = |step: &mut usize| *step -= usize::from(*step > at);
            self.objects.iter_mut().for_each(|object| shift(&mut object.step));
            for later in &mut self.steps {
                let (on, args) = match &mut later.action {
                    Action::Call { on, args, .. } => (on.as_mut(), &mut args[..]),
                    Action::Let { value: Value::New { args, .. }, .. } => (None, &mut args[..]),
                    Action::Field { on, .. } => (on.as_mut(), &mut [][..]),
                    _ => continue,
                };
                on.into_iter().for_each(shift);
                for arg in args {
                    match arg {
                        Value::Earlier { step } if *step == at => *arg = value.clone(),
                        Value::Earlier { step } => shift(step),
                        _ => {}
                    }
                }
            }
        }
    }

    /// Each type variable takes the type of the student's values. None if they disagree.
    fn settle_generics(&mut self, check: &mut Check) -> Option<()> {
        let mut bound: Vec<(String, Type)> = Vec::new();
        let mut learn = |ty: &Type, value: &Value| {
            let (ty, value) = match (ty.element(), value) {
                (Some(of), Value::Items { items }) if !items.is_empty() => (of, &items[0]),
                _ => (ty, value),
            };
            if let (Type::Variable { name, .. }, false) =
                (ty, matches!(value, Value::Null | Value::Unknown | Value::Earlier { .. }))
            {
                bound.push((name.clone(), value.own_type().boxed()));
            }
        };
        for step in &self.steps {
            if let Action::Call { method, args, .. } = &step.action {
                method.params.iter().zip(args).for_each(|(param, arg)| learn(&param.ty, arg));
            } else if let Action::Let { value: Value::New { constructor, args }, .. } = &step.action {
                constructor.params.iter().zip(args).for_each(|(param, arg)| learn(&param.ty, arg));
            }
        }
        if let Check::Value { value, .. } = check {
            learn(&self.steps.last()?.action.returns(), value);
        }
        if bound.iter().any(|(name, ty)| {
            bound.iter().any(|(other, its)| name == other && ty != its && !(ty.is_number() && its.is_number()))
        }) {
            return None;
        }
        let type_of = |variable: &str| {
            let types = || bound.iter().filter(|(name, _)| name == variable).map(|(_, ty)| ty);
            Some(types().find(|ty| ty.is_floating()).or(types().next()).cloned().unwrap_or(Type::String))
        };
        for step in &mut self.steps {
            match &mut step.action {
                Action::Call { method: member, .. } | Action::Field { field: member, .. } => {
                    *member = member.substitute(&type_of)
                }
                Action::Let { ty, value } => {
                    *ty = ty.substitute(&type_of);
                    if let Value::New { constructor, .. } = value {
                        **constructor = constructor.substitute(&type_of);
                    }
                }
                Action::Run { .. } => {}
            }
        }
        Some(())
    }
}
