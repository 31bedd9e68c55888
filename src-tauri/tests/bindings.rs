//! Keeps `ui/src/bindings.ts` the same as the Rust types. `HUNCH_WRITE_BINDINGS=1` rewrites it.

use hunch_app::{Doctor, Startup};
use hunch_check::{ConsoleEnd, ConsoleEvent, Inspection};
use hunch_discover::Guessed;
use hunch_hunt::Hunt;
use hunch_read::Focus;
use hunch_workspace::bookmark::Bookmark;
use hunch_workspace::files::{DiskChange, FileView, Saved};
use hunch_workspace::traces::{Draft, Farewell, Recent};
use hunch_workspace::{Checked, Reply, history};
use std::collections::BTreeMap;
use std::path::Path;
use ts_rs::{TS, TypeVisitor};

/// Each type that it visits, and everything that those mention.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && self.0.insert(T::ident(), T::decl()).is_none() {
            T::visit_dependencies(self);
        } else if T::output_path().is_none() {
            T::visit_generics(self);
        }
    }
}

#[test]
fn the_page_has_the_types_that_hunch_sends() {
    let mut found = Declarations::default();
    found.visit::<(Startup, Doctor)>();
    found.visit::<FileView>();
    found.visit::<Saved>();
    found.visit::<(hunch_edit::Conflict, hunch_edit::steps::StepTaken)>();
    found.visit::<(hunch_language::Completion, hunch_language::Definition)>();
    found.visit::<Inspection>();
    found.visit::<Reply<Checked>>();
    found.visit::<ConsoleEvent>();
    found.visit::<ConsoleEnd>();
    found.visit::<(hunch_explain::Replay, hunch_explain::Moment, hunch_explain::Rounds)>();
    found.visit::<(hunch_explain::About, hunch_explain::Chain, hunch_explain::Suspects)>();
    found.visit::<Guessed>();
    found.visit::<Hunt>();
    found.visit::<hunch_course::Exported>();
    found.visit::<(Bookmark, DiskChange, Focus)>();
    found.visit::<(history::FileHistory, history::VersionText, Draft, Recent, Farewell)>();
    found.visit::<(hunch_library::Holdings, hunch_library::Similar)>();
    found.visit::<(hunch_course::Added, hunch_course::Assignment, hunch_course::Built, hunch_course::ExamReport)>();
    found.visit::<(
        hunch_plan::Plan,
        hunch_plan::SheetSource,
        hunch_polish::Polished,
        hunch_rank::ChangeEvent,
        hunch_rank::ChangeRun,
    )>();
    found.visit::<(hunch_course::Gradebook, hunch_course::SavedMarks)>();
    found.visit::<hunch_plan::NewClass>();
    found.visit::<hunch_clarify::Answer>();
    found.visit::<hunch_model::ModelInfo>();
    found.visit::<hunch_system::Progress>();

    let mut fresh = String::from("// Generated from the Rust types by the `bindings` test. Do not edit.\n\n");
    fresh.extend(found.0.values().map(|declaration| format!("export {declaration}\n").replace(" \n", "\n")));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/src/bindings.ts");
    if std::env::var_os("HUNCH_WRITE_BINDINGS").is_some() {
        std::fs::write(&path, &fresh).unwrap();
    }
    let saved = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(saved == fresh, "ui/src/bindings.ts is stale. Run this test with HUNCH_WRITE_BINDINGS=1 to rewrite it.");
}
