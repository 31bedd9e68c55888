//! The student's project as it lies on disk, and the two JVM programs that compile and run it.
//! This crate knows nothing of beliefs, cards or models.

mod code_page;
mod containment;
mod encoding;
mod helpers;
mod jvm;
mod problem;
mod project;
mod protocol;
mod schedule;
mod scratch;
mod service;
mod worker;
mod workers;

pub use encoding::decode_text;
pub use helpers::helper_source;
pub use jvm::{Jvm, Part, SERVICE, WORKER, jars};
pub use problem::Problem;
pub use project::{Layout, OwnTestClass, Project, SourceFile};
pub use protocol::{
    Bug, BuiltFile, Classes, Code, Compiled, ConsoleEnd, ConsoleEvent, Coverage, Diagnostic, LineCoverage, LineStatus,
    Mutated, Piece, PieceKind, Ran, Source, Status, Stop, StopReason, TestId, TestResult, Thrown, Unit,
};
pub use service::Service;
pub use workers::{Keyboard, Workers};
