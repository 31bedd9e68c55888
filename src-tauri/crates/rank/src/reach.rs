//! Which methods may lead to which, judged by names alone. It stands in for coverage that was never recorded.

use crate::index::{File, Index, Method, innermost};
use std::collections::{HashMap, VecDeque};

const MOST_STEPS: u32 = 4;

pub struct Callers<'a> {
    by_name: HashMap<&'a str, Vec<(&'a File, &'a Method)>>,
    parents: HashMap<&'a str, &'a [String]>,
}

impl<'a> Callers<'a> {
    pub fn of(index: &'a Index) -> Callers<'a> {
        let (mut by_name, mut parents) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        for file in index.files.values() {
            parents.extend(file.classes.iter().map(|class| (class.name.as_str(), &class.parents[..])));
            for method in &file.methods {
                method.calls.iter().for_each(|name| by_name.entry(name.as_str()).or_default().push((file, method)));
            }
        }
        Callers { by_name, parents }
    }

    /// By class and method, the number of calls that lie between it and this one.
    pub fn distances(&self, class: &'a str, method: &'a str) -> HashMap<(&'a str, &'a str), u32> {
        let (mut found, mut open) = (HashMap::from([((class, method), 0)]), VecDeque::from([(class, method, 0)]));
        while let Some((class, method, steps)) = open.pop_front().filter(|(.., steps)| *steps < MOST_STEPS) {
            let called = if method == "<init>" { innermost(class) } else { method };
            let parents = self.parents.get(class).into_iter().flat_map(|names| names.iter().map(String::as_str));
            let owners: Vec<_> = class.rsplit('.').next().unwrap_or(class).split('$').chain(parents).collect();
            for (file, caller) in self.by_name.get(called).into_iter().flatten() {
                let key = (caller.class.as_str(), caller.name.as_str());
                if !found.contains_key(&key) && owners.iter().any(|owner| file.names.contains(*owner)) {
                    found.insert(key, steps + 1);
                    open.push_back((key.0, key.1, steps + 1));
                }
            }
        }
        found
    }
}
