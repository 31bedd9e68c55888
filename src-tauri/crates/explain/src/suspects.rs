//! The ranked lines in words, the classic faults among them, and hints that stop short of the fix.

use crate::chain::links;
use crate::evidence::Evidence;
use crate::history::History;
use crate::sentences::counted;
use crate::slice::Slice;
use crate::view::{Fault, Link, Suspect, Suspects};
use hunch_language::SeenFault;

const MOST_SUSPECTS: usize = 5;

/// `lines` are likeliest first, and `passing` is how many passing cards they were compared with.
pub fn suspects(history: &History, slice: &Slice, lines: &[Evidence], passing: usize) -> Suspects {
    let (links, faults) = (links(history, slice), faults(history, slice, lines));
    let link_at = |line: &Evidence| {
        let here = links
            .iter()
            .map(|(_, link)| link)
            .filter(|link| link.line == line.line && history.sources[link.source].file == line.file);
        here.min_by_key(|link| (link.fault.is_none(), link.parts.is_empty()))
    };
    let fault_at =
        |line: &Evidence| faults.iter().find(|(fault, _)| fault.file == line.file && fault.line == line.line);
    let suspect = |line: &Evidence| {
        let (link, fault) = (link_at(line), fault_at(line).map(|(fault, _)| fault));
        let step = link.map(|link| link.step).or_else(|| last_step_on(history, line));
        Suspect { file: line.file.clone(), line: line.line, why: why(line, link, fault, passing), step }
    };
    let suspects: Vec<_> = lines.iter().take(MOST_SUSPECTS).map(suspect).collect();
    let hints =
        lines.first().map(|first| hints(history, &suspects[0], link_at(first), fault_at(first))).unwrap_or_default();
    Suspects { suspects, faults: faults.iter().map(|(fault, _)| fault.clone()).collect(), hints }
}

/// Only those that had a part in the result, each where it first did, in the order of their lines.
fn faults<'a>(history: &History, slice: &Slice<'a>, lines: &[Evidence]) -> Vec<(Fault, &'a SeenFault)> {
    let mut faults = Vec::<(Fault, &SeenFault)>::new();
    for node in slice.causes.values().map(|cause| cause.node) {
        let Some(seen) = &node.fault else { continue };
        let site = &history.sites[seen.site];
        let (file, line) = (history.sources[site.source].file.clone(), site.line);
        if !faults.iter().any(|(known, _)| (&known.name, &known.file, known.line) == (&seen.name, &file, line)) {
            let step = history.place_of(node.step);
            faults.push((Fault { name: seen.name.clone(), file, line, step, text: seen.text.clone() }, seen));
        }
    }
    faults.sort_by_key(|(fault, _)| lines.iter().position(|line| line.file == fault.file && line.line == fault.line));
    faults
}

fn why(line: &Evidence, link: Option<&Link>, fault: Option<&Fault>, passing: usize) -> String {
    let mut reasons = Vec::from_iter(fault.map(|fault| fault.text.clone()).or(link.map(|link| link.text.clone())));
    if line.passing == 0 && passing > 0 {
        reasons.push("None of the passing cards runs this line.".into());
    } else if line.passing < passing {
        reasons.push(format!("Of {}, only {} got here.", counted(passing, "passing card"), line.passing));
    }
    if line.safe_cures > 0 && fault.is_none() {
        let others = if passing > 0 { ", and the passing ones still do" } else { "" };
        reasons.push(format!("With one small change here, this card passes{others}."));
    }
    if reasons.is_empty() {
        reasons.push(if line.distance.is_some() { "It had a part in the result." } else { "The test ran it." }.into());
    }
    reasons.join(" ")
}

fn hints(history: &History, first: &Suspect, link: Option<&Link>, fault: Option<&(Fault, &SeenFault)>) -> Vec<String> {
    let frame = first.step.and_then(|step| history.stack(step).next());
    let method = frame
        .map(|frame| &history.sites[frame.method])
        .filter(|method| history.sources[method.source].file == first.file);
    let place = method.and_then(|method| method.name.as_ref()).map_or(first.file.clone(), |name| format!("`{name}`"));
    let mut hints = vec![
        format!(
            "Work out by hand what {place} should do in this test. Then step through it, and find the first value that differs from yours."
        ),
        format!("The likeliest place is line {} of {}. What should that line have done here?", first.line, first.file),
    ];
    if let Some(link) = link {
        let parts: String = link.parts.iter().map(|part| format!("`{}` was `{}`. ", part.code, part.value)).collect();
        hints.push(format!("{parts}{} Is each of those what you get by hand?", link.text));
    }
    if let Some((fault, seen)) = fault {
        hints.extend([seen.hint.clone(), format!("{}: {}", fault.name, fault.text)]);
    }
    hints
}

fn last_step_on(history: &History, line: &Evidence) -> Option<usize> {
    history.trace.steps.iter().rposition(|step| {
        let site = &history.sites[history.trace.frames[step.frame].site];
        site.line == line.line && history.sources[site.source].file == line.file
    })
}
