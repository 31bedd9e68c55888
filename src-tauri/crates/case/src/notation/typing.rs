//! Whether a value fits a type, and how closely, which decides among overloads.

use super::parser::Parser;
use crate::cursor::{Step, bad};
use crate::{Action, Computed, Member, Operator, Type, Value, library};
use std::sync::LazyLock;

/// `_`, until its type is known.
pub static PICK: LazyLock<Value> = LazyLock::new(|| Value::Other { text: "_".into() });

/// The phases of overloading: each is tried only if the one before finds nothing.
const BOXING: u32 = 100;
const SPREADING: u32 = 10_000;
/// A compiler would refuse it, but it can mean only one thing: 2.5 for a `float`, or "a" for a `char`.
const LENIENT: u32 = 1_000_000;

const WIDENING: [Type; 6] = [Type::Byte, Type::Short, Type::Int, Type::Long, Type::Float, Type::Double];

/// The type that a suffix gives a number.
pub fn literal_type(value: &Value) -> Option<Type> {
    let Value::Number { text } = value else { return None };
    [('L', Type::Long), ('F', Type::Float), ('D', Type::Double)]
        .into_iter()
        .find(|it| text.ends_with(it.0))
        .map(|it| it.1)
}

/// Without any suffix.
pub fn bare(mut value: Value) -> Value {
    value.walk_mut(&mut |value| {
        if let Value::Number { text } = value {
            text.truncate(text.trim_end_matches(['L', 'F', 'D']).len());
        }
    });
    value
}

/// The result, if both sides are plain numbers.
pub fn folded(operator: Operator, left: &Value, right: &Value) -> Option<Value> {
    let (a, b) = (left.as_f64()?, right.as_f64()?);
    let result = match operator {
        Operator::Plus => a + b,
        Operator::Minus => a - b,
        Operator::Times => a * b,
        Operator::Over => a / b,
        Operator::Remainder => a % b,
        _ => return None,
    };
    // Fifteen digits are all that is exact, and they leave 0.1 + 0.2 as 0.3.
    let rounded: f64 = format!("{result:.14e}").parse().ok()?;
    (rounded.abs() < 1e15).then(|| Value::number(rounded + 0.0))
}

/// Whether a value that is thought to be a `from` may well serve as a `to`.
fn may_be(from: &Type, to: &Type) -> bool {
    let both = |is: fn(&Type) -> bool| is(from) && is(to);
    from.is_open()
        || both(Type::is_number)
        || both(|ty| ty.element().is_some())
        || both(|ty| matches!(ty, Type::Map { .. }))
        || *from == Type::Char && to.is_text()
}

/// A container that the type names anyway need not name itself, so that equal Cases are spelt alike.
fn plainest(value: Value, ty: &Type) -> Value {
    match (value, ty) {
        (Value::Collection { class, items }, Type::Collection { class: wanted, of }) if class == *wanted => {
            Value::Items { items: items.into_iter().map(|item| plainest(item, of)).collect() }
        }
        (value, _) => value,
    }
}

impl Parser<'_> {
    /// Whether it is taken as it is, whatever the hint. In a sentence, that is text which the student put in quotes.
    fn stands_for_itself(&self, value: &Value) -> bool {
        let is_quoted = |text: &String| self.wording.is_some_and(|wording| wording.quoted.contains(text));
        match value {
            _ if value.any(&|it| *it == *PICK) || matches!(value.computed(), Some(Computed::Lambda { .. })) => false,
            Value::Text { text } if is_quoted(text) => self.api.accent().is_hinted,
            _ => self.is_literal,
        }
    }

    pub fn ty(&self, value: &Value) -> Type {
        literal_type(value).unwrap_or_else(|| value.ty(&self.story.steps))
    }

    pub fn cost(&self, value: &Value, ty: &Type) -> Option<u32> {
        self.converted(value, ty).map(|(_, cost)| cost)
    }

    /// The value as a `ty`. A variable that holds a bare list takes the type of its first use.
    pub fn fit(&mut self, value: &Value, ty: &Type) -> Step<Value> {
        let Some((fitted, _)) = self.converted(value, ty) else {
            return bad(format!("{} is not {}", self.story.describe(value), ty.wanted()));
        };
        if value.any(&|value| *value == *PICK) {
            self.picked.push(fitted.clone());
        }
        if let Value::Earlier { step } = value
            && let Some((held, _)) =
                self.untyped(*step).and_then(|held| self.converted(held, ty)).filter(|_| !ty.is_open())
        {
            self.story.steps[*step].action = Action::Let { ty: ty.clone(), value: held };
            for copy in self.copies(*step) {
                if let Action::Let { ty: copied, .. } = &mut self.story.steps[copy].action {
                    *copied = ty.clone();
                }
            }
        }
        Ok(fitted)
    }

    /// The value as something to compare a `ty` with. A student may well expect 72.5 of an `int`.
    pub fn comparable(&mut self, value: &Value, ty: &Type) -> Step<Value> {
        let own = self.ty(value);
        match value {
            _ if *ty == Type::Void && self.api.accent().is_hinted => self.fit(value, &Type::Any),
            Value::Number { .. } if ty.is_number() => Ok(bare(value.clone())),
            _ if value.is_computed() && (own.is_number() && ty.is_number() || own.is_text() && ty.is_text()) => {
                Ok(value.clone())
            }
            _ if value.is_computed() && self.widening(ty, &own).is_some() && *ty != Type::Void => Ok(value.clone()),
            // What an object shows of itself.
            Value::Text { .. }
                if ty.name().and_then(|name| self.api.class(name)).is_some_and(|it| it.constants.is_empty()) =>
            {
                Ok(value.clone())
            }
            _ => self.fit(value, ty),
        }
    }

    pub fn closest(&self, overloads: &[Member], args: Vec<Value>) -> Option<(Member, Vec<Value>)> {
        let cost = |member: &Member, args: &[Value]| {
            let costs = member.params.iter().zip(args).map(|(param, arg)| self.cost(arg, &param.ty));
            costs.sum::<Option<u32>>().filter(|_| member.params.len() == args.len())
        };
        let ways = overloads.iter().flat_map(|member| {
            let (fixed, rest) = args.split_at(member.params.len().saturating_sub(1).min(args.len()));
            let spread = [fixed, &[Value::Items { items: rest.into() }]].concat();
            let spread_cost = cost(member, &spread).filter(|_| !rest.is_empty()).map(|cost| cost + SPREADING);
            [(member, cost(member, &args), args.clone()), (member, spread_cost, spread)]
        });
        let best = ways.filter(|(_, cost, _)| cost.is_some()).min_by_key(|(_, cost, _)| *cost);
        best.map(|(member, _, args)| (member.clone(), args))
    }

    /// The literal in a variable that nothing has used yet, except to make copies that are unused too.
    fn untyped(&self, step: usize) -> Option<&Value> {
        let Action::Let { value, .. } = &self.story.steps[step].action else { return None };
        if value.is_computed() || value.member().is_some() {
            return None;
        }
        let (copies, mut rest) = (self.copies(step), self.story.clone());
        copies.iter().for_each(|&copy| rest.steps[copy].action = Action::Let { ty: Type::Void, value: Value::Null });
        (!copies.into_iter().chain([step]).any(|step| rest.uses(step))).then_some(value)
    }

    fn copies(&self, step: usize) -> Vec<usize> {
        let copy = Value::from(Computed::Copy { of: Value::Earlier { step } });
        let is_copy = |at: &usize| matches!(&self.story.steps[*at].action, Action::Let { value, .. } if *value == copy);
        (step..self.story.steps.len()).filter(is_copy).collect()
    }

    fn widening(&self, from: &Type, to: &Type) -> Option<u32> {
        let rank = |ty: &Type| WIDENING.iter().position(|known| known == ty.unboxed());
        let boxing = if from.is_primitive() == to.is_primitive() { 0 } else { BOXING };
        match (from, to) {
            (Type::Void, _) => None,
            _ if self.api.accent().is_hinted && may_be(from, to) => Some(u32::from(from != to)),
            _ if from.unboxed() == to.unboxed() => Some(boxing),
            _ if to.is_open() || from.is_number() && to.is_class(library::ANY_NUMBER) => Some(boxing + 50),
            _ if to.is_primitive() => Some(boxing + rank(to)?.checked_sub(rank(from)?)? as u32),
            (Type::Collection { class, of }, Type::Collection { class: wanted, of: item }) => {
                let is_kind = class.ends_with(crate::simple_name(wanted)) || !wanted.ends_with("List") && !to.is_set();
                (is_kind && (of == item || item.is_open())).then_some(1)
            }
            (Type::Map { key, value, .. }, Type::Map { key: k, value: v, .. }) => (key == k && value == v).then_some(1),
            (Type::Array { of }, Type::Array { of: item }) => (item.is_open() && !of.is_primitive()).then_some(1),
            _ => from.name().filter(|name| self.api.is_a(name, to)).map(|_| 1),
        }
    }

    fn converted(&self, value: &Value, ty: &Type) -> Option<(Value, u32)> {
        let all = |values: &mut dyn Iterator<Item = &Value>, ty: &Type| {
            let converted = values.map(|value| self.converted(value, ty)).collect::<Option<Vec<_>>>()?;
            let worst = converted.iter().map(|(_, cost)| *cost).max().unwrap_or(0);
            Some((converted.into_iter().map(|(value, _)| value).collect::<Vec<_>>(), worst))
        };
        let exact = self.widening(&self.ty(value), ty);
        match (value, ty.unboxed()) {
            (_, Type::Void) if !self.is_literal => None,
            (Value::Unknown | Value::Omitted, _) => Some((value.clone(), 0)),
            _ if *value == *PICK => Some((self.any_value(ty, 0)?, 0)),
            _ if self.stands_for_itself(value) => Some((plainest(bare(value.clone()), ty), 0)),
            (Value::Collection { class, items }, _) if ty.element().is_some() => {
                let (items, cost) = all(&mut items.iter(), ty.element()?)?;
                Some((plainest(Value::Collection { class: class.clone(), items }, ty), cost))
            }
            _ if matches!(value.computed(), Some(Computed::Lambda { .. })) => {
                self.api.function(ty).map(|_| (value.clone(), 0))
            }
            (Value::Earlier { step }, _) if exact.is_none() => {
                Some((value.clone(), self.cost(self.untyped(*step)?, ty)?))
            }
            _ if value.is_computed() => Some((value.clone(), exact?)),
            (Value::Items { items }, Type::Array { of } | Type::Collection { of, .. }) => {
                all(&mut items.iter(), of).map(|(items, cost)| (Value::Items { items }, cost))
            }
            (Value::Items { items }, Type::Map { .. }) if items.is_empty() => {
                Some((Value::Entries { entries: Vec::new() }, 0))
            }
            (Value::Entries { entries }, Type::Map { key, value, .. }) => {
                let (keys, values) =
                    (all(&mut entries.iter().map(|it| &it.0), key)?, all(&mut entries.iter().map(|it| &it.1), value)?);
                Some((Value::Entries { entries: keys.0.into_iter().zip(values.0).collect() }, keys.1.max(values.1)))
            }
            _ => {
                let plain = bare(value.clone());
                if plain.fits(ty, self.api) && !plain.any(&|value| *value == *PICK) {
                    let is_own_kind = matches!(plain, Value::Null | Value::Constant { .. });
                    return Some((plain, exact.unwrap_or(if is_own_kind { 1 } else { LENIENT })));
                }
                let text = plain.plain();
                let other = match (&plain, ty.unboxed()) {
                    (Value::Text { .. } | Value::Number { .. }, Type::Char) => Value::Char { text },
                    (Value::Char { .. } | Value::Number { .. }, Type::String) => Value::text(text),
                    (Value::Number { .. }, _) => {
                        Value::number(text.split_once('.').filter(|it| it.1.bytes().all(|it| it == b'0'))?.0)
                    }
                    (Value::Text { .. }, Type::Enum { .. }) => Value::parse(&text, ty, self.api).ok()?,
                    _ => return None,
                };
                other.fits(ty, self.api).then_some((other, 2 * LENIENT))
            }
        }
    }

    /// For a value that the student does not care about.
    fn any_value(&self, ty: &Type, depth: usize) -> Option<Value> {
        let class = ty.name().and_then(|name| self.api.class(name));
        Some(match ty.unboxed() {
            Type::Boolean => Value::Bool { value: false },
            Type::Char => Value::Char { text: "x".into() },
            Type::Array { .. } | Type::Collection { .. } => Value::Items { items: Vec::new() },
            Type::Map { .. } => Value::Entries { entries: Vec::new() },
            Type::Enum { .. } => Value::Constant { name: class?.constants.first()?.clone() },
            number if number.is_number() => Value::number(10),
            // Two things that the student keeps apart must not get the same name.
            text if text.is_text() || text.is_open() => {
                Value::text(["Sam", "Kim", "Lee", "Ali", "Eva", "Max"][self.picked.len() % 6])
            }
            _ => {
                let makers = class.filter(|class| class.can_be_made() && depth < 3)?.constructors.iter();
                let constructor = makers.min_by_key(|constructor| constructor.params.len())?;
                let args = constructor.params.iter().map(|param| match param.is_optional() {
                    true => Some(Value::Omitted),
                    false => self.any_value(&param.ty, depth + 1),
                });
                Value::New { constructor: Box::new(constructor.clone()), args: args.collect::<Option<_>>()? }
            }
        })
    }
}
