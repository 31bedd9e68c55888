//! The seam. Above it nothing knows a language, and each language is one implementation of this trait.

use crate::declarations::Declarations;
use crate::editing::Editing;
use crate::export::Exporter;
use crate::fitting::Fitter;
use crate::record::Recorder;
use crate::render::Renderer;
use crate::rewrite::Rewriter;
use crate::run::Runner;
use crate::search::Searcher;
use crate::sources::Sources;
use crate::syntax::Syntax;
use crate::wording::Wording;
use anyhow::Result;
use std::path::Path;
use std::sync::Arc;

pub trait Language:
    Syntax
    + Declarations
    + Editing
    + Exporter
    + Fitter
    + Recorder
    + Renderer
    + Rewriter
    + Runner
    + Searcher
    + Wording
    + Send
    + Sync
{
    /// `path` is a source file or a folder. With no `root`, the language works out where the project begins.
    fn open(&self, path: &Path, root: Option<&Path>) -> Result<Arc<dyn Sources>>;

    /// One with processes of its own, so that it never waits for this one's.
    fn apart(&self) -> Arc<dyn Language>;
}

impl std::fmt::Debug for dyn Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.words().name)
    }
}
