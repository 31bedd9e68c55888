//! The words for one value, one name or one list of values, drawn from `templates.txt`.

use fastrand::Rng;
use hunch_case::{Action, Case, Check, Param, Relation, Value};

const MOST_VALUE_CHARS: usize = 40;
const MOST_READING_CHARS: usize = 150;
const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

pub fn pick(name: &str, random: &mut Rng) -> &'static str {
    let line = include_str!("templates.txt").lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    let forms: Vec<_> = line.expect("every name is in the file").split('|').collect();
    forms[random.usize(..forms.len())].trim()
}

/// In one pass, so that a value which looks like a gap stays as it is.
pub fn fill(name: &str, gaps: &[(&str, &str)], random: &mut Rng) -> String {
    let mut pieces = pick(name, random).split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.filter_map(|piece| piece.split_once('}')).fold(start, |text, (gap, rest)| {
        text + gaps.iter().find(|(name, _)| *name == gap).map_or("", |(_, words)| words) + rest
    })
}

/// Short and plain enough for a student to type.
pub fn is_sayable(case: &Case) -> bool {
    let is_plain = |value: &Value| {
        !matches!(value, Value::New { .. } | Value::Earlier { .. } | Value::Other { .. } | Value::Computed { .. })
    };
    let is_simple_step = |(at, step): (usize, &hunch_case::Step)| match &step.action {
        Action::Let { value: Value::New { args, .. }, .. } => at == 0 && args.iter().all(is_plain),
        Action::Call { on, args, .. } => on.is_none_or(|on| on == 0) && args.iter().all(is_plain),
        Action::Run { args, .. } => args.is_empty(),
        _ => false,
    };
    let is_simple_check = match &case.expect.check {
        Check::Value { select, relation, value, .. } => {
            select.is_none() && matches!(relation, Relation::Is | Relation::About) && is_plain(value)
        }
        Check::Throws { message, .. } => message.is_none(),
        Check::PrintsAs { .. } => false,
        _ => true,
    };
    let is_short = |text: String| text.len() <= MOST_VALUE_CHARS && !text.contains('\\');
    is_simple_check
        && !case.expect.negated
        && case.every.len() + case.files.len() + case.throwing.len() == 0
        && case.steps.iter().enumerate().all(is_simple_step)
        && case.slots().iter().all(|slot| is_short(slot.value.to_string()))
        && case.reading().len() <= MOST_READING_CHARS
}

/// A name in plain words, now and then with one of them swapped for another that means the same.
pub fn name(identifier: &str, random: &mut Rng) -> String {
    let mut words = hunch_language::identifiers::split(identifier);
    if random.u8(..6) == 0 || words.is_empty() {
        return identifier.into();
    }
    if words.len() > 1 && ["get", "calculate", "compute", "is", "to"].contains(&words[0].as_str()) {
        words.remove(0);
    }
    let at = random.usize(..words.len());
    let others: Vec<_> = hunch_clarify::synonyms(&words[at]).into_iter().filter(|word| word.len() > 2).collect();
    if let Some(other) = random.choice(others).filter(|_| random.u8(..3) == 0) {
        words[at] = other.into();
    }
    words.join(" ")
}

pub fn value(value: &Value, random: &mut Rng) -> String {
    match value {
        Value::Unknown => pick("vague", random).into(),
        Value::Number { text } => spelt(text).filter(|_| random.u8(..7) == 0).unwrap_or(text.clone()),
        Value::Text { text } if text.is_empty() => pick("no text", random).into(),
        Value::Text { text } if text.parse::<f64>().is_ok() && random.u8(..4) > 0 => text.clone(),
        Value::Text { text } if text.len() > 2 && text.chars().all(char::is_alphabetic) && random.bool() => {
            text.clone()
        }
        Value::Constant { name } if random.bool() => name.to_lowercase(),
        Value::Items { items } if items.is_empty() => pick("no items", random).into(),
        Value::Items { .. } if random.u8(..4) == 0 && !value.to_string().contains('"') => {
            value.to_string().replace('[', "{").replace(']', "}")
        }
        other => other.to_string(),
    }
}

fn spelt(number: &str) -> Option<String> {
    let (unit, tens) = (|at| UNITS.split(' ').nth(at), |at: usize| TENS.split(' ').nth(at - 2));
    match number.parse::<usize>().ok()? {
        small @ ..20 => unit(small).map(String::from),
        round if round % 10 == 0 => tens(round / 10).map(String::from),
        other => Some(format!("{} {}", tens(other / 10)?, unit(other % 10)?)),
    }
}

/// With `labelled`, each value has its parameter's name, and they come in any order.
pub fn values(params: &[Param], args: &[Value], labelled: bool, random: &mut Rng) -> String {
    let mut said = Vec::new();
    for (param, arg) in params.iter().zip(args) {
        let (value, label) = (value(arg, random), hunch_language::identifiers::split(&param.name).join(" "));
        said.push(if labelled { fill("label", &[("label", &label), ("value", &value)], random) } else { value });
    }
    if labelled {
        random.shuffle(&mut said);
    }
    joined(said, "and", random)
}

pub fn joined(parts: Vec<String>, joint: &str, random: &mut Rng) -> String {
    let join = |text: String, part: String| match pick(joint, random) {
        joint if joint.starts_with(',') => format!("{text}{joint} {part}"),
        joint => format!("{text} {joint} {part}"),
    };
    parts.into_iter().filter(|part| !part.is_empty()).reduce(join).unwrap_or_default()
}
