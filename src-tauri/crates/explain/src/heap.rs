//! What each object held at each step.

use hunch_case::text::shortened;
use hunch_language::{Held, ObjectChange, ObjectKind, Shown};
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

/// The object that holds the variables of no call and no object.
pub const STATICS: u32 = 0;
const MOST_IN_WORDS: usize = 12;

pub struct Version {
    pub step: u32,
    pub kind: ObjectKind,
    pub class: String,
    marks: Option<[String; 3]>,
    pub cells: Vec<Arc<Held>>,
    pub more: u32,
    pub origin: Option<u32>,
}

pub struct Heap(HashMap<u32, Vec<Version>>);

impl Heap {
    pub fn new(changes: Vec<ObjectChange>) -> Heap {
        let mut objects = HashMap::<_, Vec<Version>>::new();
        for ObjectChange { step, object, kind, class, marks, from, removed, cells: added, more, origin } in changes {
            let versions = objects.entry(object).or_default();
            let mut cells = versions.last().map(|last| last.cells.clone()).unwrap_or_default();
            cells.splice(from.min(cells.len())..(from + removed).min(cells.len()), added.into_iter().map(Arc::new));
            versions.push(Version { step, kind, class, marks, cells, more, origin });
        }
        Heap(objects)
    }

    pub fn at(&self, object: u32, step: u32) -> Option<&Version> {
        let versions = self.0.get(&object)?;
        versions[..versions.partition_point(|version| version.step <= step)].last()
    }

    /// The objects that these lead to, nearest first.
    pub fn reached(&self, from: impl IntoIterator<Item = u32>, step: u32, most: usize) -> Vec<(u32, &Version)> {
        let (mut waiting, mut seen, mut found) = (VecDeque::from_iter(from), HashSet::new(), Vec::new());
        while let Some(object) = waiting.pop_front().filter(|_| found.len() < most) {
            if let Some(version) = self.at(object, step).filter(|_| seen.insert(object)) {
                let inside = version.cells.iter().flat_map(|cell| cell.key.iter().chain([&cell.value]));
                waiting.extend(inside.filter_map(|value| value.object));
                found.push((object, version));
            }
        }
        found
    }

    /// The object that an evaluation changed as a whole, such as a list that it added to.
    pub fn changed_by(&self, id: u32, step: u32) -> Option<Shown> {
        let changed = self.0.iter().filter_map(|(&object, versions)| {
            let at = versions.iter().position(|version| version.step == step && version.origin == Some(id))?;
            (at > 0).then(|| Shown { text: versions[at].class.clone(), object: Some(object) })
        });
        changed.min_by_key(|shown| shown.object)
    }

    /// A value in one line, such as `[1, 2]` or `Account(balance = 5)`.
    pub fn in_words(&self, value: &Shown, step: u32) -> String {
        shortened(&self.nested(value, step, 2), 120)
    }

    fn nested(&self, value: &Shown, step: u32, depth: usize) -> String {
        let version = value.object.and_then(|object| self.at(object, step));
        let Some(version) = version.filter(|version| depth > 0 && version.kind != ObjectKind::Opaque) else {
            return value.text.clone();
        };
        let (name, [open, pair, close]) = match (&version.marks, version.kind) {
            (Some(marks), _) => ("", marks.each_ref().map(String::as_str)),
            (_, ObjectKind::Object) => (version.class.as_str(), ["(", " = ", ")"]),
            (_, ObjectKind::Map) => ("", ["{", " = ", "}"]),
            _ => ("", ["[", "", "]"]),
        };
        let one = |cell: &Arc<Held>| {
            let label = cell.key.as_ref().map(|key| self.nested(key, step, 0)).or(cell.name.clone());
            label.map_or(String::new(), |label| label + pair) + &self.nested(&cell.value, step, depth - 1)
        };
        let mut cells: Vec<_> = version.cells.iter().take(MOST_IN_WORDS).map(one).collect();
        cells.extend((version.cells.len() > MOST_IN_WORDS || version.more > 0).then(|| "…".into()));
        format!("{name}{open}{}{close}", cells.join(", "))
    }
}
