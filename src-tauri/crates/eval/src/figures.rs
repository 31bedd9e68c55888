//! A benchmark's results, together with what they were measured on.

use hunch_app::Hunch;
use hunch_system::text::harmless;
use serde::{Serialize, Serializer};
use serde_json::Value;
use std::io::Write;
use std::time::Instant;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

#[derive(Serialize)]
pub struct Conditions {
    benchmark: String,
    cpu: Option<String>,
    cores: usize,
    build: &'static str,
    model: Option<String>,
    sample: usize,
}

impl Conditions {
    pub fn new(benchmark: &str, model: Option<String>, sample: usize) -> Conditions {
        let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        Conditions {
            benchmark: benchmark.into(),
            cpu: system.cpus().first().map(|cpu| cpu.brand().trim().into()),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            build: if cfg!(debug_assertions) { "dev" } else { "release" },
            model,
            sample,
        }
    }

    pub fn sentence(&self) -> String {
        let (cores, cpu, build) = (self.cores, self.cpu.as_deref().unwrap_or("an unknown CPU"), self.build);
        format!("Measured on {cores} cores of {cpu}, with a {build} build. Brackets hold 95% confidence intervals.")
    }
}

/// In the order in which the table shows them.
pub struct Figures(Vec<(String, Value)>);

impl Figures {
    pub fn new(benchmark: &str, model: Option<String>, sample: usize) -> Figures {
        let conditions = serde_json::to_value(Conditions::new(benchmark, model, sample)).unwrap_or_default();
        Figures(
            conditions.as_object().into_iter().flatten().map(|(name, value)| (name.clone(), value.clone())).collect(),
        )
    }

    /// A name and a value on each. The rows are left out, since they were shown as they were measured.
    pub fn lines(&self) -> Vec<String> {
        let width = self.0.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
        let mut lines = Vec::new();
        for (name, value) in self.0.iter().filter(|(name, _)| name != "rows") {
            let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().enumerate();
            lines.extend(
                values.map(|(at, value)| format!("{:width$}  {}", if at == 0 { name } else { "" }, cell(value))),
            );
        }
        lines
    }

    pub fn with(mut self, name: &str, value: impl Serialize) -> Figures {
        self.0.push((name.into(), serde_json::to_value(value).unwrap_or_default()));
        self
    }
}

impl Serialize for Figures {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// The word that JSON has for a variant.
pub fn word(value: impl Serialize) -> String {
    cell(&serde_json::to_value(value).unwrap_or_default())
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

pub fn model_of(hunch: &Hunch) -> Option<String> {
    hunch.models.store.selected().ok().map(|model| model.id)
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
