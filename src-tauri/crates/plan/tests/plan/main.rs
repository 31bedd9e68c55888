//! Plans from sheets, with the real JVM and no model.

mod documents;
mod fitting;
mod markup;
mod reading;
mod review;
mod word;

use hunch_engine::{Engine, Reply};
use hunch_java::Project;
use hunch_plan::{Plan, PlanCard, Planner, SheetSource};
use hunch_system::{Folders, Job};
use std::sync::LazyLock;
use tempfile::TempDir;

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let data = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("plan-data");
    Engine::new(Folders { data, ..Folders::from_env().unwrap() }, Some("no-model.gguf".into()), "no-model".into())
});

struct Homework {
    project: Project,
    _folder: TempDir,
}

/// A class `Task` with these members.
fn homework(members: &str) -> Homework {
    let folder = tempfile::tempdir().unwrap();
    let homework = Homework { project: Project::open(folder.path(), Some(folder.path())).unwrap(), _folder: folder };
    homework.write(members);
    homework
}

#[track_caller]
fn done(reply: anyhow::Result<Reply<Plan>>) -> Plan {
    match reply.unwrap() {
        Reply::Done { value } => value,
        other => panic!("not done: {other:?}"),
    }
}

fn reading(card: &PlanCard) -> String {
    card.reading.iter().map(|part| part.text.as_str()).collect()
}

fn readings(plan: &Plan) -> Vec<String> {
    plan.cards.iter().map(reading).collect()
}

/// Each line of `wanted` is a card's reading. One that starts with `!` is the start of no reading.
#[track_caller]
fn check(members: &str, sheet: &str, wanted: &str) {
    let found = readings(&homework(members).plan(sheet));
    for line in wanted.lines().map(str::trim) {
        let holds = line
            .strip_prefix('!')
            .map_or(found.iter().any(|it| it == line), |start| !found.iter().any(|it| it.starts_with(start)));
        assert!(holds, "{line} in {found:#?}");
    }
}

impl Homework {
    fn write(&self, members: &str) {
        self.project
            .write("Task.java", &format!("import java.util.*;\npublic class Task {{\n{members}\n}}\n"))
            .unwrap();
    }

    fn planner(&self) -> Planner<'_> {
        Planner { engine: &ENGINE, project: &self.project, file: "Task.java" }
    }

    fn make(&self, source: SheetSource) -> anyhow::Result<Reply<Plan>> {
        self.planner().make(&source, None, &mut |_| {}, &Job::quiet())
    }

    fn plan(&self, sheet: &str) -> Plan {
        done(self.make(SheetSource::Text { text: sheet.into() }))
    }
}
