//! Java's side of [`Language`] and [`Syntax`].

use crate::java::Java;
use crate::project::{JavaProject, could_be_data, is_java, source};
use crate::syntax::{Tree, has_static_state, outline};
use anyhow::Result;
use hunch_language::paths::stem;
use hunch_language::{Language, Outline, Source, Sources, Syntax};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

impl Language for Java {
    fn open(&self, path: &Path, root: Option<&Path>) -> Result<Arc<dyn Sources>> {
        Ok(Arc::new(JavaProject::open(path, root)?))
    }

    fn apart(&self) -> Arc<dyn Language> {
        Arc::new(Java::new(&self.folders))
    }
}

impl Syntax for Java {
    fn is_source(&self, path: &str) -> bool {
        is_java(path)
    }

    fn could_be_data(&self, path: &str) -> bool {
        could_be_data(path)
    }

    fn looks_like_a_test(&self, path: &str) -> bool {
        let in_test_folder = path.rsplit('/').skip(1).any(hunch_language::paths::is_test_folder);
        in_test_folder || stem(path).ends_with("Test") && stem(path) != "Test"
    }

    fn is_preamble(&self, line: &str) -> bool {
        line.starts_with("import ") || line.starts_with("package ")
    }

    fn source(&self, path: &str, text: &str) -> Source {
        source(path, text)
    }

    fn outline(&self, text: &str) -> Outline {
        outline(text)
    }

    fn comments(&self, text: &str) -> Vec<Range<usize>> {
        Tree::parse(text).comments()
    }

    fn has_lasting_state(&self, text: &str) -> bool {
        has_static_state(text)
    }
}
