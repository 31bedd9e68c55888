//! How things stood after one step.

use crate::heap::{STATICS, Version};
use crate::history::History;
use crate::sentences::caption;
use crate::view::{FrameView, Moment, ObjectView, Slot};
use hunch_language::{Held, ObjectKind, TraceFrame};

const MOST_FRAMES: usize = 20;
const MOST_OBJECTS: usize = 60;

pub fn moment(history: &History, place: usize) -> Moment {
    let now = history.trace.steps[place].at;
    let stack: Vec<_> = history.stack(place).take(MOST_FRAMES).collect();
    let frame = |frame: &&TraceFrame| {
        let (site, variables) = (&history.sites[frame.site], frame.variables.iter());
        let name = history.sites[frame.method].name.clone().unwrap_or_default();
        FrameView {
            name,
            source: site.source,
            line: site.line,
            variables: variables.map(|it| slot(history, it, now)).collect(),
        }
    };
    let frames: Vec<_> = stack.iter().map(frame).collect();
    let statics =
        history.heap.at(STATICS, now).map(|version| slots(history, STATICS, version, now)).unwrap_or_default();
    let held = frames.iter().flat_map(|frame| &frame.variables).chain(&statics).filter_map(|slot| slot.value.object);
    let object = |(id, version): (u32, &Version)| ObjectView {
        id,
        kind: version.kind,
        class: version.class.clone(),
        slots: slots(history, id, version, now),
        more: version.more,
    };
    Moment {
        step: place,
        caption: caption(history, place),
        frames_left_out: stack.last().map_or(0, |outermost| outermost.depth - 1),
        objects: history.heap.reached(held, now, MOST_OBJECTS).into_iter().map(object).collect(),
        output: history.trace.output.partition_point(|piece| piece.step <= now),
        in_loop: stack.iter().any(|frame| !frame.rounds.is_empty()),
        frames,
        statics,
    }
}

fn slots(history: &History, id: u32, version: &Version, now: u32) -> Vec<Slot> {
    let before = now.checked_sub(1).and_then(|step| history.heap.at(id, step));
    let is_in_order = matches!(version.kind, ObjectKind::Array | ObjectKind::List);
    let one = |(at, cell): (usize, &std::sync::Arc<Held>)| {
        let mut slot = slot(history, cell, now);
        if is_in_order {
            slot.name = at.to_string();
            slot.changed |= before.is_some_and(|before| before.cells.get(at).is_none_or(|old| old.value != cell.value));
        }
        slot
    };
    version.cells.iter().enumerate().map(one).collect()
}

fn slot(history: &History, held: &Held, now: u32) -> Slot {
    let origin = held.origin.and_then(|id| history.node(id));
    let name = match (held.name.as_deref(), &held.key) {
        (Some("return"), _) => "returns",
        (Some(name), _) => name,
        (None, key) => key.as_ref().map_or("", |key| &key.text),
    };
    Slot {
        name: name.into(),
        key: held.key.clone(),
        value: held.value.clone(),
        changed: origin.is_some_and(|node| node.step == now),
        origin: origin.map(|node| node.id),
    }
}
