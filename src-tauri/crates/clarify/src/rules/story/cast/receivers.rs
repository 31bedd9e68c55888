//! Which object a word refers to, and which one a call is made on.

use super::{Object, Stage};
use crate::rules::claim::when;
use crate::rules::slots::MISSING;
use crate::rules::steps::Event;
use crate::text::{Bits, Kind, Mask, Role, Span};
use hunch_case::{Action, Class, Effect, Member, Type, Value, simple_name};

impl Stage<'_, '_> {
    pub(super) fn says(&self, at: usize, name: &str) -> bool {
        match self.grammar.sentence.kind(at) {
            Some(Kind::Quoted(text)) => text.to_lowercase() == name,
            _ => self.grammar.sentence.word(at) == name && !(name == "a" && self.grammar.class_words.has(at + 1)),
        }
    }

    /// The object that a token stands for.
    pub(super) fn referred(&self, at: usize, suits: &dyn Fn(&Object) -> bool) -> Option<usize> {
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

    pub(super) fn receiver(&mut self, event: &Event, focus: Option<Span>) -> Option<usize> {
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
            .filter(|at| clause.has(*at))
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
            return Some(self.supply_constant(class));
        }
        let heirs = grammar
            .api
            .classes
            .iter()
            .filter(|heir| heir.can_be_made() && grammar.api.is_a(&heir.name, &Type::class(&class.name)));
        let named = |heir: &Class| grammar.naming(simple_name(&heir.name), Mask::MAX, None, 1.0).strength;
        let heir = heirs.rev().max_by(|a, b| named(a).total_cmp(&named(b)))?;
        let constructor = heir.constructors.iter().min_by_key(|made| made.params.len())?;
        self.claim.bonus += MISSING * constructor.params.len() as f32;
        let place = grammar
            .sentence
            .spelling(simple_name(&heir.name))
            .filter(|&(at, _)| grammar.sentence.is_after(Role::Making, at))
            .last();
        let value = Value::New {
            constructor: Box::new(constructor.clone()),
            args: vec![Value::Unknown; constructor.params.len()],
        };
        Some(self.introduce(value, place.map(|(at, _)| Span::at(at))))
    }

    /// The first constant that nothing else uses.
    fn supply_constant(&mut self, class: &Class) -> usize {
        let grammar = self.grammar;
        let mut constants = grammar.constants(&class.name);
        constants.sort_by_key(|constant| constant.span.start);
        let constant = constants.into_iter().find(|constant| constant.claim.used & self.claim.used == 0);
        self.claim =
            constant.as_ref().and_then(|constant| self.claim.join(constant.claim)).unwrap_or(self.claim.plus(MISSING));
        // The receiver is told before the arguments: "rock beats paper".
        let is_late = constant.as_ref().is_some_and(|constant| {
            grammar.constants(&class.name).iter().any(|other| other.span.start < constant.span.start)
        });
        self.claim.bonus -= when(is_late, 3.0);
        self.objects.push(Object {
            step: self.steps.len(),
            class: class.name.clone(),
            names: Vec::new(),
            is_result: false,
        });
        let value = constant.map_or(Value::Unknown, |constant| constant.value);
        self.steps.push(Action::Let { ty: Type::Enum { name: class.name.clone() }, value }.into());
        self.steps.len() - 1
    }
}
