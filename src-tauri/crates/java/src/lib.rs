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
mod suite;
mod worker;
mod workers;
mod writes;

pub use encoding::decode_text;
pub use helpers::{HELPERS, helper_source};
pub use jvm::{Jvm, Part, SERVICE, WORKER, jars};
pub use problem::Problem;
pub use project::{DataNow, DataUsed, Layout, OwnTestClass, Project, SourceFile};
pub use protocol::{
    Bug, BuiltFile, Classes, Code, Compiled, ConsoleEnd, ConsoleEvent, Coverage, Diagnostic, LineCoverage, LineStatus,
    Mutated, Piece, PieceKind, Ran, Remarks, Source, Status, Stop, StopReason, TestId, TestResult, Thrown, Unit,
};
pub use service::Service;
pub use suite::{LONGEST_TEST, OWN_TIMEOUT, ProbesByClass, TestClasses, TestOutcome, TestSuite};
pub use workers::{Keyboard, Workers};
pub use writes::{FileWrite, WriteKind};
