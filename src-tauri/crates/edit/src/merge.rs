//! One text with the changes of two writers, line by line.

use serde::Serialize;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline};
use std::ops::Range;
use std::time::{Duration, Instant};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Merged {
    pub text: String,
    /// The line where each place begins that both changed. It holds their lines, and then mine.
    pub overlaps: Vec<usize>,
}

/// What one writer put in place of some of the first text's lines.
struct Hunk<'a> {
    replaced: Range<usize>,
    lines: &'a [&'a str],
    is_mine: bool,
}

/// `base` is the text that both began with. Without it, nothing can be known to be deleted, so every line stays.
pub fn merge(base: Option<&str>, mine: &str, theirs: &str) -> Merged {
    let [mine, theirs] = [mine, theirs].map(|text| text.split('\n').collect::<Vec<_>>());
    let mut out = Output::default();
    match base.map(|base| base.split('\n').collect::<Vec<_>>()) {
        Some(base) => out.three_ways(&base, &mine, &theirs),
        None => out.union(&mine, &theirs),
    }
    Merged { text: out.lines.join("\n"), overlaps: out.overlaps }
}

#[derive(Default)]
struct Output {
    lines: Vec<String>,
    overlaps: Vec<usize>,
}

impl Output {
    fn add(&mut self, lines: &[&str]) {
        self.lines.extend(lines.iter().map(|line| line.to_string()));
    }

    fn three_ways(&mut self, base: &[&str], mine: &[&str], theirs: &[&str]) {
        let mut all: Vec<_> = hunks(base, theirs, false).chain(hunks(base, mine, true)).collect();
        all.sort_by_key(|hunk| (hunk.replaced.start, hunk.replaced.end));
        let (mut reached, mut rest) = (0, &all[..]);
        while let Some(first) = rest.first() {
            let (mut span, mut size) = (first.replaced.clone(), 1);
            while let Some(next) = rest.get(size).filter(|it| it.replaced.start < span.end || it.replaced == span) {
                (span.end, size) = (span.end.max(next.replaced.end), size + 1);
            }
            let (group, later) = rest.split_at(size);
            self.add(&base[reached..span.start]);
            if size == 1 {
                self.add(first.lines);
            } else {
                self.union(&applied(base, &span, group, true), &applied(base, &span, group, false));
            }
            (reached, rest) = (span.end, later);
        }
        self.add(&base[reached..]);
    }

    fn union(&mut self, mine: &[&str], theirs: &[&str]) {
        for (tag, of_theirs, of_mine) in diff(theirs, mine).iter().map(DiffOp::as_tag_tuple) {
            if tag != DiffTag::Equal {
                self.overlaps.push(self.lines.len() + 1);
                self.add(&theirs[of_theirs]);
            }
            self.add(&mine[of_mine]);
        }
    }
}

fn diff(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(Instant::now() + Duration::from_secs(1)))
}

/// Places are counted here, since the differ can misplace an insertion in the old text.
fn hunks<'a>(base: &[&str], changed: &'a [&'a str], is_mine: bool) -> impl Iterator<Item = Hunk<'a>> + use<'a> {
    let (mut old, mut new) = (0, 0);
    diff(base, changed).into_iter().filter_map(move |op| {
        let (replaced, put) = (old..old + op.old_range().len(), new..new + op.new_range().len());
        (old, new) = (replaced.end, put.end);
        (op.tag() != DiffTag::Equal).then(|| Hunk { replaced, lines: &changed[put], is_mine })
    })
}

/// One writer's version of a span of the first text.
fn applied<'a>(base: &[&'a str], span: &Range<usize>, group: &[Hunk<'a>], is_mine: bool) -> Vec<&'a str> {
    let (mut lines, mut reached) = (Vec::new(), span.start);
    for hunk in group.iter().filter(|hunk| hunk.is_mine == is_mine) {
        lines.extend(&base[reached..hunk.replaced.start]);
        lines.extend(hunk.lines);
        reached = hunk.replaced.end;
    }
    lines.extend(&base[reached..span.end]);
    lines
}
