//! A slice as a student reads it: one link for each line that had a part, from the value backwards.

use crate::history::History;
use crate::sentences::{clause, counted};
use crate::slice::{Cause, Slice};
use crate::view::{Chain, Evaluated, Link, LinkKind};
use hunch_language::{Evaluation, SiteKind};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

const MOST_LINKS: usize = 14;
const MOST_PARTS: usize = 8;

pub fn chain(history: &History, slice: &Slice, question: String) -> Chain {
    let mut links = links(history, slice);
    let more = links.len().saturating_sub(MOST_LINKS);
    links.truncate(MOST_LINKS);
    links.sort_by_key(|(id, _)| Reverse(*id));
    let mut notes = Vec::new();
    if slice.is_cut {
        notes.push("Some of the causes lie among the steps that were left out of this long run.".into());
    }
    if links.is_empty() {
        notes.push("No line of your code made this value or could have changed it.".into());
    }
    Chain { question, links: links.into_iter().map(|(_, link)| link).collect(), more, notes }
}

/// With the id of the evaluation that each shows. Those with a fault come first, then the nearest.
pub fn links(history: &History, slice: &Slice) -> Vec<(u32, Link)> {
    let parts: HashSet<_> =
        slice.causes.values().flat_map(|cause| history.parts(cause.node)).map(|part| part.id).collect();
    let mut lines = BTreeMap::<_, Vec<&Cause>>::new();
    for cause in slice.causes.values().filter(|cause| !parts.contains(&cause.node.id)) {
        let site = history.site(cause.node);
        let is_echo =
            site.kind == SiteKind::Read && site.parent.is_some_and(|it| history.sites[it].kind == SiteKind::Loop);
        if !is_echo {
            let outcome = if site.kind == SiteKind::Condition { cause.node.value.text.as_str() } else { "" };
            // A constant has a site for each of its uses.
            let key = if site.kind == SiteKind::Define { (site.source, site.line, 0) } else { (0, 0, cause.node.site) };
            lines.entry((key, outcome)).or_default().push(cause);
        }
    }
    let mut links = Vec::new();
    for causes in lines.values() {
        let faulty = causes.iter().find(|cause| fault_in(history, cause.node).is_some());
        let Some(shown) = faulty.or(causes.last()) else { continue };
        let distance = causes.iter().map(|cause| cause.distance).min();
        links.push(((faulty.is_none(), distance), shown.node.id, link(history, shown, causes.len())));
    }
    links.sort_by_key(|(rank, id, _)| (*rank, Reverse(*id)));
    links.into_iter().map(|(_, id, link)| (id, link)).collect()
}

fn link(history: &History, cause: &Cause, times: usize) -> Link {
    let (node, site) = (cause.node, history.site(cause.node));
    // An argument is worked out where the call is.
    let home = history.parts(node).last().filter(|_| site.kind == SiteKind::Parameter).unwrap_or(node);
    let (source, line) = (history.site(home).source, history.site(home).line);
    let (kind, consequence) = match cause.skipped {
        _ if site.kind != SiteKind::Condition => (LinkKind::Value, String::new()),
        _ if site.repeats.is_some() && node.value.text.eq_ignore_ascii_case("false") => {
            (LinkKind::Ended, ending(history, node))
        }
        Some(skipped) if skipped == line => (LinkKind::Skipped, ", so the rest of this line did not run".into()),
        Some(skipped) => (LinkKind::Skipped, format!(", so line {skipped} did not run")),
        None => (LinkKind::Condition, String::new()),
    };
    let mut parts = Vec::new();
    add_parts(history, node, &mut parts);
    parts.retain(|part| part.code != site.text || site.kind == SiteKind::Store);
    parts.drain(..parts.len().saturating_sub(MOST_PARTS));
    Link {
        kind,
        source,
        line,
        step: history.place_of(home.step),
        code: history.code(source, line).into(),
        text: format!("{}{consequence}.", clause(history, node)),
        parts,
        times,
        fault: fault_in(history, node).map(String::from),
    }
}

fn ending(history: &History, test: &Evaluation) -> String {
    let round = history.frame_of(test).and_then(|frame| Some((frame.site, frame.rounds.first()?)));
    // A loop that tests at its head has begun a round which does not run.
    match round.map(|(site, round)| round.number.saturating_sub(u32::from(site == round.site))) {
        Some(0) => ", so the loop's body never ran".into(),
        Some(rounds) => format!(", so the loop ended after {}", counted(rounds as usize, "round")),
        None => ", so the loop ended".into(),
    }
}

fn add_parts(history: &History, node: &Evaluation, parts: &mut Vec<Evaluated>) {
    let whole = history.site(node);
    for part in history.parts(node) {
        add_parts(history, part, parts);
        let site = history.site(part);
        let is_midway = site.op.is_some() && site.op == whole.op && site.kind == whole.kind && part.fault.is_none();
        let (code, value) = (site.text.clone(), history.value_of(part));
        let is_told = parts.iter().any(|told| told.code == code && told.value == value);
        let says_nothing =
            site.kind == SiteKind::Literal || value == code || part.value.object.is_some() && value == part.value.text;
        if !(is_midway || is_told || says_nothing) {
            parts.push(Evaluated { code, value, origin: part.id });
        }
    }
}

fn fault_in<'a>(history: &'a History, node: &'a Evaluation) -> Option<&'a str> {
    let own = node.fault.as_ref().map(|fault| fault.name.as_str());
    own.or_else(|| history.parts(node).find_map(|part| fault_in(history, part)))
}
