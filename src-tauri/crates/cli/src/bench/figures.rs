//! A benchmark's results, together with what they were measured on.

use crate::report::{Exit, Report};
use crate::text::{DIM, PLAIN, Text, harmless};
use hunch_engine::Engine;
use serde::Serialize;
use serde_json::{Value, json};
use std::io::Write;
use std::time::Instant;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// In the order in which the table shows them.
pub struct Figures(Vec<(String, Value)>);

impl Figures {
    pub fn new(benchmark: &str, model: Option<String>, sample: usize) -> Figures {
        let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        Figures(Vec::new())
            .with("benchmark", benchmark)
            .with("cpu", system.cpus().first().map(|cpu| cpu.brand().trim()))
            .with("cores", std::thread::available_parallelism().map_or(1, usize::from))
            .with("build", if cfg!(debug_assertions) { "dev" } else { "release" })
            .with("model", model)
            .with("sample", sample)
    }

    pub fn with(mut self, name: &str, value: impl Serialize) -> Figures {
        self.0.push((name.into(), json!(value)));
        self
    }

    pub fn into_json(self) -> Value {
        Value::Object(self.0.into_iter().collect())
    }

    pub fn report(self) -> Report {
        let mut text = Text::default();
        let width = self.0.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
        // The rows were shown one by one as they were measured.
        for (name, value) in self.0.iter().filter(|(name, _)| name != "rows") {
            let lines = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            for (at, line) in lines.iter().enumerate() {
                text.put(DIM, format!("{:width$}  ", if at == 0 { name } else { "" })).line(PLAIN, cell(line));
            }
        }
        Report { json: self.into_json(), text, exit: Exit::Done }
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::String(text) => text.clone(),
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| format!("{name} {}", cell(value))).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}

pub fn model_of(engine: &Engine) -> Option<String> {
    engine.store().selected().ok().map(|model| model.id)
}

/// Tells whoever is watching how a long benchmark is going.
pub fn note(line: &str) {
    let _ = writeln!(std::io::stderr(), "{}", harmless(&line.replace('\n', " ")));
}

/// The result, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    let result = work();
    (result, rounded(started.elapsed().as_secs_f64() * 1000.0))
}

pub fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}

/// Not a number, which JSON shows as null, when there are no values.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    match values.len() {
        0 => f64::NAN,
        count => rounded((values[(count - 1) / 2] + values[count / 2]) / 2.0),
    }
}
