//! Marks where two values differ.

use crate::view::{Difference, Marked};
use similar::{ChangeTag, TextDiff};

/// None when they have so little in common that marks would be noise.
pub fn between(expected: &str, actual: &str) -> Option<Difference> {
    let is_list = expected.starts_with(['[', '{', '(']);
    let (old, new) = (units(expected, is_list), units(actual, is_list));
    let diff = TextDiff::from_slices(&old, &new);
    let is_number = expected.parse::<f64>().is_ok();
    if is_number || diff.ratio() < 0.5 || expected == actual {
        return None;
    }
    Some(marked(&diff.iter_all_changes().map(|change| (change.tag(), change.value())).collect::<Vec<_>>()))
}

/// For output that has to be exact, so with every space, tab and line break made visible.
pub fn of_output(expected: &str, actual: &str) -> Difference {
    let (old, new) = (units(expected, false), units(actual, false));
    let diff = TextDiff::from_slices(&old, &new);
    let mut both = marked(&diff.iter_all_changes().map(|change| (change.tag(), change.value())).collect::<Vec<_>>());
    for mark in both.expected.iter_mut().chain(&mut both.actual) {
        mark.text = visible(&mark.text).replace('↵', "↵\n");
    }
    both
}

/// On one line.
pub fn visible(text: &str) -> String {
    text.replace("\r\n", "\n").replace(' ', "·").replace('\t', "→").replace('\n', "↵")
}

fn marked(changes: &[(ChangeTag, &str)]) -> Difference {
    let side = |without: ChangeTag| {
        let mut marks: Vec<Marked> = Vec::new();
        for &(tag, text) in changes.iter().filter(|(tag, _)| *tag != without) {
            let differs = tag != ChangeTag::Equal;
            match marks.last_mut() {
                Some(last) if last.differs == differs => last.text += text,
                _ => marks.push(Marked { text: text.into(), differs }),
            }
        }
        marks
    };
    Difference { expected: side(ChangeTag::Insert), actual: side(ChangeTag::Delete) }
}

/// Characters, but in a list whole items, since 12 is not partly 120.
fn units(text: &str, is_list: bool) -> Vec<&str> {
    let in_word = |c: char| is_list && (c.is_alphanumeric() || ".-".contains(c));
    let (mut units, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let length = if in_word(first) { rest.find(|c| !in_word(c)).unwrap_or(rest.len()) } else { first.len_utf8() };
        units.push(&rest[..length]);
        rest = &rest[length..];
    }
    units
}

#[cfg(test)]
mod tests {
    fn marked(expected: &str, actual: &str) -> Option<String> {
        let show = |marks: &[crate::Marked]| -> String {
            marks.iter().map(|mark| if mark.differs { format!("<{}>", mark.text) } else { mark.text.clone() }).collect()
        };
        super::between(expected, actual).map(|both| format!("{} {}", show(&both.expected), show(&both.actual)))
    }

    #[test]
    fn marks_letters_in_text_and_items_in_lists() {
        assert_eq!(marked("Hello", "hello!").unwrap(), "<H>ello <h>ello<!>");
        assert_eq!(marked("[1, 12]", "[1, 120]").unwrap(), "[1, <12>] [1, <120>]");
        assert_eq!(marked("yes", "not at all"), None);
    }
}
