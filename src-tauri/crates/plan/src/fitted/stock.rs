//! One way in which an object may keep a quantity between two limits.

use super::{Answer, tidy};
use crate::pattern;
use crate::subject::number;
use hunch_case::{Action, Member, Step, Type, Value};

const MOST_CALLS: f64 = 60.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Term {
    Figure(f64),
    /// One of the constructor's arguments, times this.
    Setting(usize, f64),
}

/// What a call does that would cross a limit.
#[derive(Clone, Copy, PartialEq)]
pub enum Beyond {
    Stops,
    IsRefused,
    Unknown,
}

/// What a method returns, if that is a number.
#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    Moved,
    LeftOver,
    Level,
}

#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub method: &'a Member,
    /// For each unit of its argument, or for each call if it has none.
    pub change: f64,
    pub beyond: Beyond,
    pub report: Report,
}

#[derive(Clone)]
pub struct Stock<'a> {
    pub getter: &'a Member,
    pub start: Term,
    pub floor: Term,
    pub ceiling: Term,
    pub moves: Vec<Move<'a>>,
}

impl Term {
    pub fn of(self, steps: &[Step]) -> Option<f64> {
        match (self, &steps.first()?.action) {
            (Term::Figure(amount), _) => Some(amount),
            (Term::Setting(at, sign), Action::Let { value: Value::New { args, .. }, .. }) => {
                Some(args.get(at)?.as_f64()? * sign)
            }
            _ => None,
        }
    }
}

impl Stock<'_> {
    /// The quantity after the steps, and what the last of them returns. None if one does what this cannot tell.
    pub fn play(&self, steps: &[Step]) -> Option<(f64, Option<Answer>)> {
        let (mut level, floor, ceiling) = (self.start.of(steps)?, self.floor.of(steps)?, self.ceiling.of(steps)?);
        let mut answer = None;
        for step in steps[1..].iter().flat_map(|step| std::iter::repeat_n(step, step.times as usize)) {
            let Action::Call { method, args, .. } = &step.action else { return None };
            let Some(it) = self.moves.iter().find(|it| it.method == method) else {
                answer = (method == self.getter).then_some(Answer::Number(level));
                looks(method).then_some(())?;
                continue;
            };
            let wanted = it.change * args.first().map_or(Some(1.0), Value::as_f64).filter(|it| *it > 0.0)?;
            let possible = tidy(tidy(level + wanted).min(ceiling).max(floor) - level);
            let moved = match it.beyond {
                _ if possible == tidy(wanted) => wanted,
                Beyond::Stops => possible,
                Beyond::IsRefused => 0.0,
                Beyond::Unknown => return None,
            };
            level = tidy(level + moved);
            answer = Some(match it.report {
                _ if method.returns == Type::Boolean => Answer::Truth(moved == wanted),
                Report::Moved => Answer::Number(tidy(moved / it.change)),
                Report::LeftOver => Answer::Number(tidy((wanted - moved) / it.change)),
                Report::Level => Answer::Number(level),
            });
        }
        Some((level, answer))
    }
}

/// It changes nothing.
pub fn looks(method: &Member) -> bool {
    let asks = pattern!("^(?:get|is|has|can|needs)[A-Z]").is_match(&method.name);
    asks || method.params.is_empty() && method.returns != Type::Void && method.returns != Type::Boolean
}

/// The calls that take the quantity from where `before` leaves it exactly to the limit, and then those that pass it.
pub fn to_the_limit(stock: &Stock, it: &Move, before: &[Step]) -> Option<[Vec<Step>; 2]> {
    let limit = if it.change > 0.0 { stock.ceiling } else { stock.floor };
    let units =
        Some(tidy((limit.of(before)? - stock.play(before)?.0) / it.change)).filter(|it| it.is_finite() && *it > 0.0)?;
    let call = |units: f64| {
        let (args, times) = match it.method.params.first() {
            Some(param) => (vec![number(units, &param.ty)?], 1),
            None => (Vec::new(), (units <= MOST_CALLS && units.fract() == 0.0).then_some(units as u32)?),
        };
        let step =
            |times| Step { action: Action::Call { on: Some(0), method: it.method.clone(), args: args.clone() }, times };
        Some([before, &[step(times - 1), step(1)][usize::from(times == 1)..]].concat())
    };
    Some([call(units)?, call(units + 1.0)?])
}
