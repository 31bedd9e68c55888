//! Several changes to one text.

use std::ops::Range;

pub type Edit = (Range<usize>, String);

/// An edit that lies inside another is dropped.
pub fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), std::cmp::Reverse(range.end)));
    let (mut result, mut done) = (String::new(), 0);
    for (range, instead) in edits {
        if range.start >= done {
            result.extend([&text[done..range.start], &instead]);
            done = range.end;
        }
    }
    result + &text[done..]
}
