//! A file and those that it uses, as they are on disk. It tells which results are stale, and needs no compiler.

use hunch_language::Project;
use hunch_language::data::DataNow;
use hunch_system::fingerprint;

pub struct Now<'a> {
    pub stamp: Option<String>,
    pub context: String,
    pub data: DataNow<'a>,
}

impl<'a> Now<'a> {
    pub fn of(project: &'a Project, file: &str, neighbours: &[String]) -> Now<'a> {
        let text = |file: &str| project.read(file).ok().map(|read| read.text);
        let context = fingerprint(neighbours.iter().filter_map(|other| text(other)).collect::<String>());
        Now { stamp: text(file).map(fingerprint), context, data: DataNow::of(project) }
    }
}
