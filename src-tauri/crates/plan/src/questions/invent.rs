//! Small, natural inputs: near the examples, and on both sides of the sheet's limits.

use super::dialogue::Dialogue;
use super::domain::Domain;
use super::inputs::{Place, leaves, visit};
use crate::sheet::passage::Sheet;
use crate::sheet::said::is_same;
use crate::subject::{Kind, Subject};
use fastrand::Rng;
use hunch_case::{Action, Case, Check, Effect, Member, Param, Step, Type, Value};
use std::collections::BTreeMap;

const LONGEST_LIST: usize = 6;
const MOST_CALLS: usize = 4;
const MOST_REPEATS: u32 = 12;

pub struct Inventor<'a> {
    pub sheet: Sheet<'a>,
    pub domains: &'a BTreeMap<String, Domain>,
    pub dialogue: &'a Dialogue,
    pub random: Rng,
    /// The values of the Case so far, since faults hide where two inputs are equal or add up to a limit.
    pub so_far: Vec<Value>,
}

impl Inventor<'_> {
    /// None where it takes something that cannot be written down.
    pub fn case(&mut self, subject: &Subject) -> Option<Case> {
        self.so_far.clear();
        let member = &subject.member;
        let mut steps = Vec::new();
        match subject.kind {
            Kind::Program => {
                let typed = self.dialogue.rearranged(&mut self.random)?.into_iter().map(Value::text).collect();
                let run = vec![Action::Run { main: member.clone(), args: Vec::new() }.into()];
                return Some(self.varied(&Case { typed, ..Case::new(run, Check::PrintsNothing) }, 0.75));
            }
            Kind::Constructor => steps.push(self.made(member)?),
            _ if member.is_static => steps.push(self.call(member)?),
            _ => {
                let class = self.sheet.api.class(&member.owner)?;
                let maker = self
                    .random
                    .choice(class.constructors.iter().filter(|it| !it.hidden || class.hidden).collect::<Vec<_>>())?;
                steps.push(self.made(maker)?);
                for _ in 0..if subject.kind == Kind::Method { self.random.usize(..=MOST_CALLS) } else { 0 } {
                    self.push_change(&mut steps, &member.owner);
                }
                steps.push(self.call(member)?);
            }
        }
        Some(Case::new(steps, Check::PrintsNothing))
    }

    /// A known Case with about `share` of its values changed. A story may also stop early, or go on.
    pub fn varied(&mut self, known: &Case, share: f64) -> Case {
        let mut case = Case { typed: known.typed.clone(), ..Case::new(known.steps.clone(), Check::PrintsNothing) };
        self.so_far.clear();
        let owner = case.last().member().filter(|it| !it.is_static).map(|it| it.owner.clone()).unwrap_or_default();
        let looks: Vec<_> = self
            .sheet
            .subjects
            .iter()
            .filter(|it| it.kind == Kind::Method && it.has_result() && it.member.owner == owner)
            .collect();
        let is_story = case.steps.iter().skip(1).all(|step| matches!(step.action, Action::Call { on: Some(0), .. }));
        if let Some(look) = self.random.choice(looks).filter(|_| is_story) {
            case.steps.truncate(self.random.usize(1..=case.steps.len()));
            case.steps.retain(|step| {
                let is_look = |it: &Member| {
                    self.sheet
                        .subjects
                        .iter()
                        .any(|own| is_same(&own.member, it) && own.member.params == it.params && !changes(&own.member))
                };
                step.action
                    .member()
                    .is_none_or(|it| matches!(step.action, Action::Let { .. }) || changes(it) && !is_look(it))
            });
            for _ in 0..self.random.usize(..3) {
                self.push_change(&mut case.steps, &owner);
            }
            case.steps.extend(self.call(&look.member));
        }
        visit(&mut case, self.dialogue, &mut |place, value| match self.random.f64() < share {
            true => self.value(place).into_iter().for_each(|new| *value = new),
            false => self.so_far.push(value.clone()),
        });
        case
    }

    fn push_change(&mut self, steps: &mut Vec<Step>, owner: &str) {
        let is_change = |it: &&Subject| it.kind == Kind::Method && it.member.owner == owner && changes(&it.member);
        let Some(change) = self.random.choice(self.sheet.subjects.iter().filter(is_change).collect::<Vec<_>>()) else {
            return;
        };
        let Some(mut step) = self.call(&change.member) else { return };
        if self.random.u8(..5) == 0 {
            let counts: Vec<_> = self
                .domains
                .values()
                .flat_map(|it| &it.limits)
                .map(|it| it.value as u32)
                .filter(|it| (2..MOST_REPEATS).contains(it))
                .collect();
            let count =
                self.random.choice(counts).filter(|_| self.random.bool()).unwrap_or_else(|| self.random.u32(3..6));
            step.times = count + self.random.u32(..3) - 1;
        }
        match steps.last_mut() {
            Some(last) if last.action == step.action => last.times = (last.times + step.times).min(MOST_REPEATS),
            _ => steps.push(step),
        }
    }

    fn arguments(&mut self, member: &Member) -> Option<Vec<Value>> {
        let argument = |(at, param): (usize, &Param)| match param.is_optional() {
            true => self.value(&Place::of(member, at)).filter(|_| self.random.bool()).or(Some(Value::Omitted)),
            false => self.value(&Place::of(member, at)),
        };
        member.params.iter().enumerate().map(argument).collect()
    }

    fn made(&mut self, constructor: &Member) -> Option<Step> {
        let value = Value::New { constructor: Box::new(constructor.clone()), args: self.arguments(constructor)? };
        Some(Action::Let { ty: constructor.returns.clone(), value }.into())
    }

    fn call(&mut self, method: &Member) -> Option<Step> {
        Some(
            Action::Call {
                on: (!method.is_static).then_some(0),
                method: method.clone(),
                args: self.arguments(method)?,
            }
            .into(),
        )
    }

    fn value(&mut self, place: &Place) -> Option<Value> {
        let unknown = Domain::default();
        let value = self.of_type(&place.ty, self.domains.get(&place.key).unwrap_or(&unknown), 0)?;
        self.so_far.push(value.clone());
        value.fits(&place.ty, self.sheet.api).then_some(value)
    }

    fn of_type(&mut self, ty: &Type, domain: &Domain, depth: usize) -> Option<Value> {
        let class = ty.name().and_then(|name| self.sheet.api.class(name));
        Some(match ty.unboxed() {
            Type::Boolean => Value::Bool { value: self.random.bool() },
            Type::Enum { .. } => Value::Constant { name: self.random.choice(&class?.constants)?.clone() },
            Type::Char => {
                let known: Vec<_> =
                    domain.texts.iter().chain(domain.quoted.iter().filter(|it| it.len() == 1)).cloned().collect();
                Value::Char {
                    text: self
                        .random
                        .choice(known)
                        .filter(|_| self.random.u8(..5) > 0)
                        .unwrap_or_else(|| self.random.alphanumeric().into()),
                }
            }
            number if number.is_number() => Value::number(self.number(domain, number.is_whole() || domain.is_whole)),
            Type::Any if domain.texts.is_empty() && domain.takes_numbers() => Value::number(self.number(domain, true)),
            Type::Any => self
                .random
                .choice(domain.seen.iter().flat_map(leaves).collect::<Vec<_>>())
                .filter(|_| depth > 0)?
                .clone(),
            text if text.is_text() => {
                let earlier: Vec<_> = self
                    .so_far
                    .iter()
                    .flat_map(leaves)
                    .filter(|it| matches!(it, Value::Text { .. }))
                    .cloned()
                    .collect();
                self.random
                    .choice(earlier)
                    .filter(|_| self.random.u8(..5) == 0)
                    .unwrap_or_else(|| Value::text(domain.text(&mut self.random)))
            }
            Type::Array { of } | Type::Collection { of, .. } => self.list(of, ty.is_set(), domain, depth)?,
            Type::Map { .. } => {
                let Some(Value::Entries { mut entries }) = self.random.choice(&domain.seen).cloned() else {
                    return None;
                };
                self.random.shuffle(&mut entries);
                entries.truncate(self.random.usize(..=entries.len()));
                Value::Entries { entries }
            }
            _ => {
                let constructor = class.filter(|it| it.can_be_made() && depth < 2)?.constructors.first()?;
                let is_flat =
                    constructor.params.iter().all(|param| param.ty.name().is_none() && param.ty.element().is_none());
                Value::New {
                    constructor: Box::new(constructor.clone()),
                    args: self.arguments(Some(constructor).filter(|_| is_flat)?)?,
                }
            }
        })
    }

    fn list(&mut self, of: &Type, is_set: bool, domain: &Domain, depth: usize) -> Option<Value> {
        let is_grid = of.element().is_some() || depth > 0;
        let earlier = self.so_far.iter().rev().find_map(|it| Some(it.items()?.len()));
        let seen = self.random.choice(&domain.seen).and_then(|it| Some(it.items()?.len()));
        let length = match self.random.u8(..12) {
            _ if is_grid => earlier.filter(|_| depth > 0).unwrap_or_else(|| self.random.usize(1..=3)),
            0 => 0,
            1..=4 if earlier.is_some() => earlier?,
            5..=6 if seen.is_some() => seen?.min(2 * LONGEST_LIST),
            _ => self.random.usize(1..=LONGEST_LIST),
        };
        let (mut items, before) = (Vec::new(), self.so_far.len());
        for _ in 0..length {
            let item = self.of_type(of, domain, depth + 1)?;
            self.so_far.push(item.clone());
            items.extend((!is_set || !items.contains(&item)).then_some(item));
        }
        self.so_far.truncate(before);
        if self.random.u8(..4) == 0 {
            items.sort_by(|a, b| a.as_f64().unwrap_or(0.0).total_cmp(&b.as_f64().unwrap_or(0.0)));
        }
        Some(Value::Items { items })
    }

    fn number(&mut self, domain: &Domain, is_whole: bool) -> f64 {
        let (step, (low, high)) = (if is_whole { 1.0 } else { domain.step() }, domain.natural());
        let earlier: Vec<_> = self.so_far.iter().flat_map(leaves).filter_map(Value::as_f64).collect();
        let random = &mut self.random;
        for _ in 0..8 {
            let limit = |random: &mut Rng| {
                (0..4)
                    .filter_map(|_| random.choice(&domain.limits).filter(|it| random.f32() < it.weight))
                    .next()
                    .map(|it| it.value)
            };
            let beside = [0.0, 0.0, step, -step][random.usize(..4)];
            let everyday = low + (high - low) * random.f64().powf(1.5);
            let unit = if everyday.abs() > 60.0 && random.bool() { 10.0 } else { step.max(0.05) };
            let number = match random.u8(..20) {
                0..=4 => limit(random).map(|it| it + beside),
                5 => limit(random).map(|it| it * f64::from(random.u8(2..5)) + beside),
                6 => limit(random).zip(limit(random)).map(|(a, b)| a + b * f64::from(random.u8(1..3)) + beside),
                7 => limit(random).map(|it| it - earlier.last().unwrap_or(&0.0)),
                8 => Some(domain.range.map_or(f64::from(random.i8(-1..2)), |(low, _)| low + beside)),
                9 => domain.range.map(|(_, high)| high + beside).filter(|it| *it <= 10_000.0),
                10..=11 => random.choice(&earlier).map(|it| it + if random.bool() { 0.0 } else { beside }),
                12 => random.choice(&domain.numbers).copied(),
                _ => None,
            };
            let number = number.unwrap_or((everyday / unit).round() * unit);
            let number = if is_whole { number.round() } else { (number * 1e4).round() / 1e4 } + 0.0;
            if number.abs() <= 4.0 * high.abs().max(low.abs()).max(2500.0)
                && domain.doubt(number).is_none_or(|(_, chance)| random.f32() < chance)
            {
                return number;
            }
        }
        low.ceil() + 0.0
    }
}

/// Code that wrongly changes nothing must still be called, so only a plain question about the state is left out.
fn changes(method: &Member) -> bool {
    method.returns == Type::Void || !method.params.is_empty() || method.may(Effect::Mutates)
}
