//! Ties a printed number to the label that the sentence names, so that an echo of the input cannot pass for it.

use crate::text::{Sentence, is_weak, parts};
use hunch_case::{Case, Check, Manner, Value};

/// Returns the word of the sentence that named the label.
pub fn tie_to_label(case: &mut Case, sentence: &Sentence) -> Option<String> {
    let Check::Prints { text, about: false } = &case.expect.check else { return None };
    let number = text.plain().parse::<f64>().ok()?;
    let has_number = |at: usize| sentence.number(at).is_some_and(|digits| digits.parse() != Ok(number));
    // In "rate 12", the word belongs to an input.
    let is_said = |word: &String| (0..sentence.len()).any(|at| sentence.word(at) == word && !has_number(at + 1));
    let printed = case.members().into_iter().flat_map(|member| member.prints.0);
    let labels = printed
        .filter_map(|line| parts(line.split_once('_')?.0).into_iter().rfind(|word| word.len() > 2 && !is_weak(word)));
    let mut said: Vec<_> = labels.filter(is_said).collect();
    said.dedup();
    let [label] = &said[..] else { return None };
    case.expect.check = Check::PrintsAs { text: text.clone(), manner: Manner::Beside(Value::text(label)) };
    said.pop()
}
