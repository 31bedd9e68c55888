//! Plans from sheets, with the real JVM and no model.

mod documents;
mod examples;
mod interview;
mod markup;
mod python;
mod questions;
mod starting;
mod word;

use hunch_fixture::{Fixture, done, job};
use hunch_model::{Models, Store};
use hunch_plan::{Guides, Plan, PlanCard, Planner, SheetSource};
use hunch_read::Interpreter;
use hunch_workspace::{Reply, Workspace};

struct Homework(Fixture);

/// A class `Task` with these members.
fn homework(members: &str) -> Homework {
    Homework(hunch_fixture::project(&[("Task.java", source(members))]))
}

fn source(members: &str) -> String {
    format!("import java.util.*;\npublic class Task {{\n{members}\n}}\n")
}

fn pasted(sheet: &str) -> SheetSource {
    SheetSource::Text { text: sheet.into() }
}

fn planner<'a>(workspace: &'a Workspace, file: &'a str) -> Planner<'a> {
    let models = Models::new(Store::new(workspace.folders.clone(), Some("no-model.gguf".into())), "no-model".into());
    Planner { workspace, interpreter: Interpreter { models, memory: None }, file, guides: Guides::ALL }
}

/// Of the cards that have a value.
fn readings(plan: &Plan) -> Vec<String> {
    plan.cards.iter().filter(|card| card.question.is_none()).map(PlanCard::reading_text).collect()
}

fn asked(plan: &Plan) -> Vec<String> {
    plan.cards.iter().filter(|card| card.is_open()).map(PlanCard::reading_text).collect()
}

#[track_caller]
fn card<'a>(plan: &'a Plan, start: &str) -> &'a PlanCard {
    let found = plan.cards.iter().find(|card| card.reading_text().starts_with(start));
    found.unwrap_or_else(|| panic!("{start} in {:#?} or {:#?}", readings(plan), asked(plan)))
}

impl std::ops::Deref for Homework {
    type Target = Workspace;

    fn deref(&self) -> &Workspace {
        &self.0.workspace
    }
}

impl Homework {
    fn write(&self, members: &str) {
        self.project.write("Task.java", &source(members)).unwrap();
    }

    fn planner(&self) -> Planner<'_> {
        planner(self, "Task.java")
    }

    /// With no questions, which take most of the time.
    fn make(&self, source: SheetSource) -> anyhow::Result<Reply<Plan>> {
        let guides = Guides { limits: false, code: false, model: false };
        Planner { guides, ..self.planner() }.make(&source, None, &mut |_| {}, &job())
    }

    fn plan(&self, sheet: &str) -> Plan {
        done(self.planner().make(&pasted(sheet), None, &mut |_| {}, &job()))
    }
}
