//! What an evaluation did, in words.

use crate::history::History;
use hunch_case::text::shortened;
use hunch_language::{Evaluation, SiteKind, StepKind};

const MOST_IN_A_CAPTION: usize = 3;

/// With no full stop, so that a sentence can go on.
pub fn clause(history: &History, node: &Evaluation) -> String {
    let (site, value) = (history.site(node), history.value_of(node));
    let code = &site.text;
    match site.kind {
        _ if node.throwing => format!("It {} `{value}`", history.throw[1]),
        _ if node.prints => match history.printed(node.step, node.step).trim() {
            "" => "It printed only blank space".into(),
            text => format!("It printed `{}`", shortened(&text.replace('\n', " "), 80)),
        },
        SiteKind::Condition if site.op.as_deref() == Some("each") => format!("`{code}` had nothing left"),
        SiteKind::Store => format!("`{code}` became `{value}`"),
        SiteKind::Parameter => format!("`{code}` was given `{value}`"),
        SiteKind::Define => format!("`{code}` is `{value}`"),
        SiteKind::Return => format!("`{}` returned `{value}`", history.method_of(node)),
        _ => match history.heap.changed_by(node.id, node.step).filter(|_| site.kind == SiteKind::Call) {
            Some(object) => format!("`{code}` left `{}`", history.heap.in_words(&object, node.step)),
            None if value.is_empty() => format!("`{code}` ran"),
            None => format!("`{code}` was `{value}`"),
        },
    }
}

pub fn caption(history: &History, place: usize) -> String {
    let step = &history.trace.steps[place];
    if step.kind == StepKind::Call {
        let method = &history.sites[history.trace.frames[step.frame].method];
        return format!("`{}` was called.", method.name.as_deref().unwrap_or_default());
    }
    let told = history.nodes_in(step.at).iter().filter(|node| history.stands_alone(node));
    let told: Vec<_> = told.filter(|node| history.site(node).kind != SiteKind::Define).collect();
    let last = told[told.len().saturating_sub(MOST_IN_A_CAPTION)..].iter();
    let caption = last.map(|node| clause(history, node) + ".").collect::<Vec<_>>().join(" ");
    if caption.is_empty() && step.kind == StepKind::Throw {
        "The exception passed through here.".into()
    } else {
        caption
    }
}

pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
