//! Realistic values in place of a generator's random ones.

use super::proposer::Proposer;
use anyhow::Result;
use hunch_case::text::quote;
use hunch_language::Anatomy;

const MOST_VALUES: usize = 3;

struct Chosen<'a> {
    old: &'a str,
    param: String,
    new: String,
}

/// The model is shown the declaration that a value is for, and not the old value, which it would copy.
pub fn propose(proposer: &mut Proposer, text: &str, test: &Anatomy, with_numbers: bool) -> Result<Option<String>> {
    let mut chosen = Vec::<Chosen>::new();
    for value in test.random_values.iter().filter(|value| with_numbers || value.is_text) {
        if chosen.iter().any(|it| it.old == value.literal) || chosen.len() == MOST_VALUES {
            continue;
        }
        let (param, heading) = value.passed_as.clone().unwrap_or(("name".into(), String::new()));
        let earlier: String =
            chosen.iter().filter(|it| it.param == param).map(|it| format!("{param} = {}\n", it.new)).collect();
        let start = format!("{earlier}{param} ={}", if value.is_text { " \"" } else { "" });
        let context = std::mem::replace(&mut proposer.asker.context, format!("{}: {heading}", proposer.tested.name));
        let is_new = |new: &String| !test.body.contains(new.as_str()) && chosen.iter().all(|it| it.new != *new);
        let new =
            proposer.asked("Realistic values.", &start, 8, |answer| literal(answer, value.is_text).filter(is_new));
        proposer.asker.context = context;
        chosen.extend(new?.map(|new| Chosen { old: &value.literal, param, new }));
    }
    let values: Vec<_> = chosen.iter().map(|it| (it.old, it.new.as_str())).collect();
    Ok((!values.is_empty()).then(|| proposer.tested.language.with_values(text, &values)))
}

/// The question has opened the quotation marks of a text.
fn literal(answer: &str, is_text: bool) -> Option<String> {
    if !is_text {
        return answer.parse::<u16>().ok().map(|number| number.to_string());
    }
    let (text, _) = answer.split_once('"')?;
    (!text.is_empty() && !text.contains('\\')).then(|| quote(text, '"', true))
}
