//! `hunch doctor`.

use crate::report::{Exit, Report};
use crate::text::{BAD, DIM, GOOD, PLAIN, Text};
use hunch_engine::Engine;

pub fn doctor(engine: &Engine) -> Report {
    let doctor = engine.doctor();
    let mut text = Text::default();
    for (name, value) in [
        ("Model", doctor.model.as_deref().unwrap_or("none")),
        ("Writer", doctor.writer.as_deref().unwrap_or_default()),
        ("Backend", &doctor.backend),
        ("CPU features", &doctor.cpu_features.join(" ")),
        ("Java", doctor.java.as_deref().unwrap_or("none")),
        ("Containment", &doctor.containment),
    ] {
        if !value.is_empty() {
            text.put(DIM, format!("{name:14}")).line(PLAIN, value);
        }
    }
    text.end_line();
    for notice in &doctor.notices {
        text.line(PLAIN, notice);
    }
    for problem in &doctor.problems {
        text.put(BAD, "Problem: ").line(PLAIN, problem);
    }
    if doctor.ok {
        text.line(GOOD, "Hunch has everything that it needs.");
    }
    Report { json: serde_json::json!(doctor), text, exit: if doctor.ok { Exit::Done } else { Exit::Error } }
}
