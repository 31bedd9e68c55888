//! A recording, ready to be looked things up in.

use crate::heap::Heap;
use crate::view::ReplaySource;
use hunch_language::{Compiled, Evaluation, PieceKind, Recording, Site, SiteKind, Trace, TraceFrame};
use std::collections::HashMap;

pub struct History {
    pub sources: Vec<ReplaySource>,
    pub sites: Vec<Site>,
    pub trace: Trace,
    pub heap: Heap,
    /// What code does with an exception, and what it did.
    pub throw: [&'static str; 2],
    /// By site and call, the places of its evaluations in `trace.nodes`.
    evaluations: HashMap<(usize, u32), Vec<usize>>,
}

impl History {
    pub fn new(Recording { files, sites, mut trace, .. }: Recording, code: &Compiled) -> History {
        let source = |file: String| {
            let text = code.unit.sources.iter().find(|source| source.path == file).map(|source| source.text.clone());
            ReplaySource { file, text: text.unwrap_or_default() }
        };
        let mut evaluations = HashMap::<_, Vec<_>>::new();
        for (at, node) in trace.nodes.iter().enumerate() {
            evaluations.entry((node.site, node.call)).or_default().push(at);
        }
        let heap = Heap::new(std::mem::take(&mut trace.changes));
        let throw = if code.api.accent().throw == "raise" { ["raise", "raised"] } else { ["throw", "threw"] };
        History { sources: files.into_iter().map(source).collect(), sites, trace, heap, throw, evaluations }
    }

    /// Forgets those that would be faults only if something else had been expected.
    pub fn keep_faults(&mut self, expected: &str) {
        let numbers = || expected.split([' ', '"']).filter_map(|word| word.parse::<f64>().ok());
        let is_expected = |instead: f64| numbers().any(|it| (it - instead).abs() < 0.005);
        for node in &mut self.trace.nodes {
            node.fault.take_if(|fault| fault.instead.is_some_and(|instead| !is_expected(instead)));
        }
    }

    /// None if it was left out.
    pub fn node(&self, id: u32) -> Option<&Evaluation> {
        self.trace.nodes.binary_search_by_key(&id, |node| node.id).ok().map(|at| &self.trace.nodes[at])
    }

    pub fn site(&self, node: &Evaluation) -> &Site {
        &self.sites[node.site]
    }

    pub fn inputs<'a>(&'a self, node: &'a Evaluation) -> impl Iterator<Item = &'a Evaluation> {
        node.inputs.iter().filter_map(|&id| self.node(id))
    }

    /// Those of one site in one call, in order.
    pub fn evaluations(&self, site: usize, call: u32) -> impl DoubleEndedIterator<Item = &Evaluation> {
        self.evaluations.get(&(site, call)).into_iter().flatten().map(|&at| &self.trace.nodes[at])
    }

    pub fn nodes_in(&self, step: u32) -> &[Evaluation] {
        let nodes = &self.trace.nodes;
        &nodes[nodes.partition_point(|node| node.step < step)..nodes.partition_point(|node| node.step <= step)]
    }

    /// The place among the kept steps of the step with this number, or of the last one before it.
    pub fn place_of(&self, step: u32) -> usize {
        self.trace.steps.partition_point(|kept| kept.at <= step).saturating_sub(1)
    }

    /// The frames after the step at this place, innermost first.
    pub fn stack(&self, place: usize) -> impl Iterator<Item = &TraceFrame> {
        let frames = &self.trace.frames;
        let innermost = self.trace.steps.get(place).map(|step| &frames[step.frame]);
        std::iter::successors(innermost, |frame| frame.caller.map(|caller| &frames[caller]))
    }

    pub fn frame_of(&self, node: &Evaluation) -> Option<&TraceFrame> {
        self.stack(self.place_of(node.step)).find(|frame| frame.call == node.call)
    }

    pub fn method_of(&self, node: &Evaluation) -> &str {
        self.frame_of(node).and_then(|frame| self.sites[frame.method].name.as_deref()).unwrap_or("the method")
    }

    /// The condition that let it run, in its own call or else in the nearest one around that.
    pub fn guard_of(&self, node: &Evaluation) -> Option<&Evaluation> {
        self.stack(self.place_of(node.step)).find_map(|frame| {
            let places = self.evaluations.get(&(self.sites[frame.site].guard?, frame.call))?;
            let earlier = &places[..places.partition_point(|&at| self.trace.nodes[at].id < node.id)];
            earlier.last().map(|&at| &self.trace.nodes[at])
        })
    }

    /// Whether it gets a sentence of its own, and is never just a part of another's.
    pub fn stands_alone(&self, node: &Evaluation) -> bool {
        use SiteKind::{Condition, Define, Parameter, Return, Store};
        let site = self.site(node);
        site.parent.is_none() || matches!(site.kind, Store | Parameter | Return | Condition | Define)
    }

    /// The inputs that are parts of its own expression, or for a parameter of its argument's.
    pub fn parts<'a>(&'a self, node: &'a Evaluation) -> impl Iterator<Item = &'a Evaluation> {
        let takes_any = node.throwing || self.site(node).kind == SiteKind::Parameter;
        let is_part = move |input: &&Evaluation| takes_any || self.site(input).parent == Some(node.site);
        self.inputs(node).filter(|input| !self.stands_alone(input)).filter(is_part)
    }

    /// What was printed in these steps.
    pub fn printed(&self, first: u32, last: u32) -> String {
        let output = &self.trace.output;
        let pieces = output[output.partition_point(|piece| piece.step < first)..].iter();
        let within = pieces.take_while(|piece| piece.step <= last).filter(|piece| piece.kind != PieceKind::Typed);
        within.map(|piece| piece.text.as_str()).collect()
    }

    pub fn code(&self, source: usize, line: u32) -> &str {
        self.sources[source].text.lines().nth((line as usize).saturating_sub(1)).unwrap_or_default().trim()
    }

    pub fn value_of(&self, node: &Evaluation) -> String {
        self.heap.in_words(&node.value, node.step)
    }
}
