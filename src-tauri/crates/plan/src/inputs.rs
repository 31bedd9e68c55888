//! The inputs worth a card: both sides of each limit, and one value between each two.

use crate::rules::{Clause, Condition, Effect, Order, measure};
use crate::subject::{Point, Subject, number};
use hunch_case::{Api, Type, Value};

const MOST_POINTS: usize = 1500;
const MOST_LENGTH: f64 = 40.0;

/// Values of one input that lie at a limit, and the clause that sets it.
pub struct Edge {
    pub input: usize,
    pub sides: Vec<Value>,
    pub clause: usize,
}

/// A value that no sheet would forbid. None for an object.
pub fn plain(ty: &Type, api: &Api) -> Option<Value> {
    let text = match ty {
        Type::Boolean => "false",
        Type::Char => "'a'",
        Type::Enum { name } => api.class(name)?.constants.first()?,
        _ if ty.is_floating() => "100.0",
        _ if ty.is_number() => "10",
        _ if ty.is_text() => "\"hello\"",
        _ if ty.element().is_some_and(Type::is_number) => "[3, 1, 2]",
        _ if ty.element().is_some_and(Type::is_text) => "[one, two, three]",
        _ => return None,
    };
    Value::parse(text, ty, api).ok()
}

/// A number, or `usual` cut or repeated to that length.
fn measuring(amount: f64, ty: &Type, usual: &Value) -> Option<Value> {
    let length = (0.0..=MOST_LENGTH).contains(&amount).then_some(amount as usize);
    match usual {
        Value::Text { text } => Some(Value::text(text.chars().cycle().take(length?).collect::<String>())),
        Value::Items { items } => Some(Value::Items { items: items.iter().cycle().take(length?).cloned().collect() }),
        _ => number(amount, ty),
    }
}

fn sides(atom: &Condition, step: f64) -> Vec<f64> {
    match *atom {
        Condition::Limit { limit, is_vague: true, .. } => vec![limit - step, limit, limit + step],
        Condition::Limit { limit, order: Order::Below | Order::AtLeast, .. } => vec![limit - step, limit],
        Condition::Limit { limit, order: Order::Above | Order::AtMost, .. } => vec![limit, limit + step],
        Condition::Limit { limit, .. } => vec![limit],
        // A year, so that a rule about years has a real one.
        Condition::Multiple { of, .. } if of >= 100.0 => vec![(1900.0 / of).ceil() * of],
        Condition::Multiple { of, .. } => vec![of * 7.0, of * 7.0 + 1.0],
        _ => Vec::new(),
    }
}

/// Whether some value of the input meets a condition that is about it alone.
pub fn can_hold(condition: &Condition, input: usize, subject: &Subject) -> bool {
    let values: Vec<_> = condition.atoms().into_iter().flat_map(|atom| sides(atom, 0.5)).collect();
    let is_plain = condition.atoms().iter().all(|atom| matches!(atom, Condition::Limit { .. }));
    let holds = |value: &f64| {
        let mut point = vec![Value::Unknown; subject.inputs.len()];
        point[input] = Value::number(value);
        condition.holds(&point) != Some(false)
    };
    !is_plain || values.iter().any(holds)
}

pub fn edges(subject: &Subject, clauses: &[Clause], usual: &Point) -> Vec<Edge> {
    let mut edges = Vec::new();
    for (clause, said) in clauses.iter().enumerate() {
        let mut atoms: Vec<_> = said.condition.atoms().into_iter().cloned().collect();
        if let Effect::Band { input, start: Some(start @ 1.0..), .. } | Effect::Overtime { input, start, .. } =
            said.effect
        {
            atoms.push(Condition::limit(input, Order::Above, start));
        }
        for atom in atoms {
            let Some(&first) = atom.inputs().first() else { continue };
            let (input, atom) = match atom {
                Condition::Against { input, order, other } => {
                    (input, Condition::limit(input, order, usual[other].as_f64().unwrap_or(0.0)))
                }
                atom => (first, atom),
            };
            let ty = &subject.inputs[input].ty;
            let amounts = sides(&atom, if ty.is_floating() { 0.01 } else { 1.0 });
            let sides = match atom {
                Condition::Is { value: Value::Bool { value }, .. } => {
                    [value, !value].map(|value| Value::Bool { value }).into()
                }
                Condition::Is { value, .. } => vec![value],
                Condition::Has { kind, .. } => {
                    vec![Value::text(kind.toggled(&usual[input].plain())), usual[input].clone()]
                }
                _ => amounts.into_iter().filter_map(|amount| measuring(amount, ty, &usual[input])).collect(),
            };
            edges.push(Edge { input, sides, clause });
        }
    }
    // A table of "0 to 49" and "50 to 59" says nothing of 49.01.
    let whole: Vec<_> =
        edges.iter().flat_map(|edge| edge.sides.iter().filter_map(|side| Some((edge.input, side.as_f64()?)))).collect();
    for edge in &mut edges {
        let is_between =
            |value: f64| [value.floor(), value.ceil()].iter().all(|end| whole.contains(&(edge.input, *end)));
        edge.sides.retain(|side| side.as_f64().is_none_or(|value| value.fract() == 0.0 || !is_between(value)));
    }
    edges
}

/// For one input, a value inside each stretch between its limits.
pub fn middles(subject: &Subject, edges: &[Edge], input: usize) -> Vec<Value> {
    let ty = &subject.inputs[input].ty;
    let sides = edges.iter().filter(|edge| edge.input == input && ty.is_number()).flat_map(|edge| &edge.sides);
    let mut limits: Vec<_> = sides.filter_map(measure).collect();
    limits.sort_by(f64::total_cmp);
    let Some((&low, &high)) = limits.first().zip(limits.last()) else { return Vec::new() };
    let between = limits.windows(2).filter(|two| two[1] - two[0] > 2.0).map(|two| (two[0] + two[1]) / 2.0);
    let outer = [(low > 2.0).then_some(low / 2.0), Some(high + (high.abs() / 4.0).max(5.0))];
    between.chain(outer.into_iter().flatten()).filter_map(|value| number(value.floor(), ty)).collect()
}

/// Combinations of every input's values, beginning with `usual`.
pub fn grid(subject: &Subject, edges: &[Edge], usual: &Point) -> Vec<Point> {
    let mut points = vec![usual.clone()];
    for (input, given) in usual.iter().enumerate() {
        let mut values = middles(subject, edges, input);
        values.extend(edges.iter().filter(|edge| edge.input == input).flat_map(|edge| edge.sides.clone()));
        let (known, mut seen) = (points.clone(), vec![given.clone()]);
        let share = (MOST_POINTS / values.len().max(1)).max(1);
        for value in values {
            if !seen.contains(&value) {
                points.extend(known.iter().take(share).map(|point| with(point, input, &value)));
                seen.push(value);
            }
        }
    }
    points
}

pub fn with(point: &Point, input: usize, value: &Value) -> Point {
    let mut point = point.clone();
    point[input] = value.clone();
    point
}
