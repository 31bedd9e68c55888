//! A hidden card's heading and hints: which method, which line, what kind of input. None gives the expected result.

use hunch_case::text::shortened;
use hunch_case::{Accent, Action, Case, Value, simple_name};
use hunch_language::TopicKind;
use hunch_search::Secret;

pub const STEPS: usize = 2;

pub fn method(secret: &Secret) -> Option<String> {
    let member = secret.member()?;
    let class = simple_name(&member.owner);
    Some(match secret.action()? {
        Action::Run { .. } => "The whole program".into(),
        Action::Let { .. } => format!("Making a new `{class}`"),
        _ => format!("`{class}.{}`", member.signature()),
    })
}

pub fn all(secret: &Secret, source: &str) -> Vec<String> {
    let (Some(case), Some(action)) = (&secret.card.case, secret.action()) else { return Vec::new() };
    let line = secret.topic.line;
    let code = source.lines().nth((line as usize).saturating_sub(1)).unwrap_or_default();
    let code = shortened(code.trim().trim_end_matches('{').trim_end(), 80).replace('`', "'");
    let how = [idea(secret.topic.kind, &case.accent()), before(case, secret.topic.step), inputs(case, action)];
    let how: Vec<_> = how.into_iter().flatten().collect();
    let how = if how.is_empty() { "It needs no input. Say what it gives or prints.".into() } else { how.join(" ") };
    vec![format!("Look at line {line}: `{code}`"), how]
}

fn idea(kind: TopicKind, accent: &Accent) -> Option<String> {
    let idea = match kind {
        TopicKind::Boundary => Some("Make both sides of the comparison exactly equal."),
        TopicKind::Beside => Some("Get as close to the limit as you can without touching it."),
        TopicKind::Skipped => Some("What if the loop does not run at all?"),
        TopicKind::Repeated => Some("Make the loop go round more than once."),
        TopicKind::Exception => return Some(format!("Can you make it {} an exception?", accent.throw)),
        TopicKind::Endless => Some("Can you make it run for ever? Any guess with such an input uncovers this card."),
        TopicKind::Overflow => Some("Can you make it call itself until it crashes?"),
        TopicKind::Returns | TopicKind::Path | TopicKind::Empty | TopicKind::Negative | TopicKind::Zero => None,
    };
    idea.map(String::from)
}

fn before(case: &Case, step: usize) -> Option<String> {
    let calls = case.steps[..step].iter().filter_map(|step| match &step.action {
        Action::Call { method, .. } if step.times > 1 => Some(format!("`{}` several times", method.name)),
        Action::Call { method, .. } => Some(format!("`{}`", method.name)),
        _ => None,
    });
    let calls: Vec<_> = calls.collect();
    (!calls.is_empty()).then(|| format!("First call {}.", calls.join(", then ")))
}

fn inputs(case: &Case, action: &Action) -> Option<String> {
    let listed = |values: &[Value]| {
        values.iter().map(|value| sort_of(value, &case.accent())).collect::<Vec<_>>().join(", then ")
    };
    let mut parts = Vec::new();
    match action {
        Action::Call { method: member, args, .. } => parts.extend(named(member, args)),
        Action::Let { value: Value::New { constructor, args }, .. } => parts.extend(named(constructor, args)),
        Action::Run { args, .. } if !args.is_empty() => parts.push(format!("these arguments: {}", listed(args))),
        _ => {}
    }
    if !case.typed.is_empty() {
        parts.push(format!("typing {}", listed(&case.typed)));
    }
    (!parts.is_empty()).then(|| format!("Try {}.", parts.join(" and ")))
}

fn named(member: &hunch_case::Member, args: &[Value]) -> Vec<String> {
    let given = member.params.iter().zip(args).filter(|(_, arg)| **arg != Value::Omitted);
    given.map(|(param, arg)| format!("{} for `{}`", sort_of(arg, member.accent()), param.name)).collect()
}

fn sort_of(value: &Value, accent: &Accent) -> String {
    match value {
        Value::Number { .. } => match value.as_f64().unwrap_or_default() {
            0.0 => "zero".into(),
            ..0.0 => "a negative number".into(),
            ..10.0 => "a number below 10".into(),
            number => {
                let unit = 10f64.powf(number.log10().floor());
                let from = (number / unit).floor() * unit;
                format!("a number between {from} and {}", from + unit)
            }
        },
        Value::Text { text } if text.is_empty() => "empty text".into(),
        Value::Text { text } if text.trim().contains(' ') => "several words".into(),
        Value::Text { text } => format!("text of length {}", text.chars().count()),
        Value::Char { text } => match text.chars().next().unwrap_or_default() {
            'a'..='z' => "a small letter".into(),
            'A'..='Z' => "a capital letter".into(),
            '0'..='9' => "a digit".into(),
            _ => "a character that is no letter or digit".into(),
        },
        Value::Items { items } => collection(items.len(), "list"),
        Value::Collection { class, items } => collection(items.len(), class),
        Value::Entries { entries } => collection(entries.len(), accent.map.trim_start_matches("a ")),
        Value::New { constructor, .. } => format!("a new `{}`", simple_name(&constructor.owner)),
        Value::Earlier { .. } => "an object that you made earlier".into(),
        other => format!("`{}`", accent.write(other)),
    }
}

fn collection(size: usize, noun: &str) -> String {
    match size {
        0 => format!("an empty {noun}"),
        1 => format!("a {noun} with one item"),
        _ => format!("a {noun} with {size} items"),
    }
}
