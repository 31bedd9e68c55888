//! `hunch doctor`.

use crate::report::{Exit, Report};
use crate::text::{BAD, DIM, GOOD, PLAIN, Text};
use hunch_app::Hunch;

pub fn doctor(hunch: &Hunch) -> Report {
    let doctor = hunch_app::doctor(&hunch.folders, &hunch.models);
    let mut text = Text::default();
    for (name, value) in [
        ("Model", doctor.model.as_deref().unwrap_or("none")),
        ("Writer", doctor.writer.as_deref().unwrap_or_default()),
        ("Backend", &doctor.backend),
        ("CPU features", &doctor.cpu_features.join(" ")),
        ("Java", doctor.java.as_deref().unwrap_or("none")),
        ("Python", doctor.python.as_deref().unwrap_or("none")),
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
    Report::new(&doctor, text, if doctor.ok { Exit::Done } else { Exit::Error })
}
