//! Who uses whom.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub type Graph = BTreeMap<String, BTreeSet<String>>;

/// A shortest way of one step or more, with both its ends.
pub fn way<'a>(graph: &'a Graph, from: &'a str, to: &str) -> Option<Vec<&'a str>> {
    let (mut ways, mut seen) = (VecDeque::from([vec![from]]), BTreeSet::new());
    while let Some(way) = ways.pop_front() {
        for next in graph.get(*way.last()?).into_iter().flatten().filter(|next| seen.insert(*next)) {
            let longer = [&way[..], &[next.as_str()]].concat();
            if next == to {
                return Some(longer);
            }
            ways.push_back(longer);
        }
    }
    None
}

/// Enough circles to show every file that is in one.
pub fn circles(graph: &Graph) -> Vec<String> {
    let mut found: Vec<Vec<&str>> = Vec::new();
    for start in graph.keys() {
        if !found.iter().any(|circle| circle.contains(&start.as_str())) {
            found.extend(way(graph, start, start));
        }
    }
    found.iter().map(|circle| circle.join(" -> ")).collect()
}
