//! When a rule applies. A part that Hunch could not read makes the answer unknown, and never false.

use hunch_case::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Below,
    AtMost,
    Equal,
    AtLeast,
    Above,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Always,
    Unknown,
    /// Of a text or a list, it is the length that is compared. A vague limit may or may not be included.
    Limit {
        input: usize,
        order: Order,
        limit: f64,
        is_vague: bool,
    },
    Against {
        input: usize,
        order: Order,
        other: usize,
    },
    Multiple {
        input: usize,
        of: f64,
    },
    Is {
        input: usize,
        value: Value,
    },
    /// A text has a character of this kind.
    Has {
        input: usize,
        kind: Characters,
    },
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    /// "Children and members" may mean either of those, and is known only where both readings agree.
    Loosely(Vec<Condition>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Characters {
    Digits,
    Capitals,
    Small,
    Spaces,
}

impl Characters {
    fn include(self, c: char) -> bool {
        match self {
            Characters::Digits => c.is_ascii_digit(),
            Characters::Capitals => c.is_uppercase(),
            Characters::Small => c.is_lowercase(),
            Characters::Spaces => c == ' ',
        }
    }

    /// `text` without these if it has some, and otherwise with one in its middle.
    pub fn toggled(self, text: &str) -> String {
        let (one, other) = match self {
            Characters::Digits => ('7', 'x'),
            Characters::Capitals => ('Q', 'x'),
            Characters::Small => ('x', 'Q'),
            Characters::Spaces => (' ', 'x'),
        };
        let mut letters: Vec<_> = text.chars().map(|c| if self.include(c) { other } else { c }).collect();
        if !text.contains(|c| self.include(c)) {
            letters.insert(letters.len() / 2, one);
        }
        letters.into_iter().collect()
    }
}

impl Order {
    pub fn holds(self, a: f64, b: f64) -> bool {
        match self {
            Order::Below => a < b,
            Order::AtMost => a <= b,
            Order::Equal => a == b,
            Order::AtLeast => a >= b,
            Order::Above => a > b,
        }
    }
}

pub fn measure(value: &Value) -> Option<f64> {
    match value {
        Value::Text { text } => Some(text.chars().count() as f64),
        Value::Items { items } => Some(items.len() as f64),
        other => other.as_f64(),
    }
}

impl Condition {
    pub fn limit(input: usize, order: Order, limit: f64) -> Condition {
        Condition::Limit { input, order, limit, is_vague: false }
    }

    pub fn denied(self) -> Condition {
        Condition::Not(Box::new(self))
    }

    pub fn holds(&self, point: &[Value]) -> Option<bool> {
        let each = |parts: &[Condition]| parts.iter().map(|part| part.holds(point)).collect::<Vec<_>>();
        let decided_by = |deciding: bool, answers: Vec<Option<bool>>| match answers.contains(&Some(deciding)) {
            true => Some(deciding),
            false => (!answers.contains(&None)).then_some(!deciding),
        };
        match self {
            Condition::Always => Some(true),
            Condition::Unknown => None,
            Condition::Limit { input, .. } if point[*input] == Value::Null => Some(false),
            Condition::Limit { input, order, limit, is_vague } => measure(&point[*input])
                .filter(|value| !is_vague || value != limit)
                .map(|value| order.holds(value, *limit)),
            Condition::Against { input, order, other } => {
                Some(order.holds(point[*input].as_f64()?, point[*other].as_f64()?))
            }
            Condition::Multiple { input, of } => Some(point[*input].as_f64()? % of == 0.0),
            Condition::Is { input, value } => (point[*input] != Value::Unknown).then(|| point[*input] == *value),
            Condition::Has { input, kind } => {
                (point[*input] != Value::Unknown).then(|| point[*input].plain().contains(|c| kind.include(c)))
            }
            Condition::Not(inner) => inner.holds(point).map(|holds| !holds),
            Condition::All(parts) => decided_by(false, each(parts)),
            Condition::Any(parts) => decided_by(true, each(parts)),
            Condition::Loosely(parts) => {
                decided_by(true, each(parts)).filter(|any| Some(*any) == decided_by(false, each(parts)))
            }
        }
    }

    /// Its smallest parts.
    pub fn atoms(&self) -> Vec<&Condition> {
        match self {
            Condition::Always => Vec::new(),
            Condition::Not(inner) => inner.atoms(),
            Condition::All(parts) | Condition::Any(parts) | Condition::Loosely(parts) => {
                parts.iter().flat_map(Condition::atoms).collect()
            }
            atom => vec![atom],
        }
    }

    pub fn inputs(&self) -> Vec<usize> {
        let of = |atom: &Condition| match atom {
            Condition::Against { input, other, .. } => vec![*input, *other],
            Condition::Limit { input, .. }
            | Condition::Multiple { input, .. }
            | Condition::Has { input, .. }
            | Condition::Is { input, .. } => {
                vec![*input]
            }
            _ => Vec::new(),
        };
        let mut inputs: Vec<_> = self.atoms().into_iter().flat_map(of).collect();
        inputs.sort();
        inputs.dedup();
        inputs
    }
}
