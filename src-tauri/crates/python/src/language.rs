//! Python's side of [`Language`].

use crate::project::python_project::PythonProject;
use crate::python::Python;
use anyhow::Result;
use hunch_language::{Language, Sources};
use std::path::Path;
use std::sync::Arc;

impl Language for Python {
    fn open(&self, path: &Path, root: Option<&Path>) -> Result<Arc<dyn Sources>> {
        Ok(Arc::new(PythonProject::open(path, root)?))
    }

    fn apart(&self) -> Arc<dyn Language> {
        Arc::new(Python::new(&self.folders))
    }
}
