//! Saving and naming source files.

use crate::project::encoding::{declared, why_unreadable};
use crate::project::python_project::PythonProject;
use crate::render::HELPER_NAME;
use anyhow::{Result, ensure};
use hunch_language::paths::{file_name, stem};
use hunch_system::text::Format;

impl PythonProject {
    pub(super) fn save(&self, file: &str, text: &str) -> Result<String> {
        let (bytes, wanted) = (std::fs::read(self.folder.path(file)?).ok(), declared(text.as_bytes()));
        let old = self.folder.path(file)?.exists().then(|| self.decode(file)).transpose()?;
        // The old encoding goes if Python cannot read it, or would misread it under another `coding:` line.
        let is_readable = bytes.is_some_and(|bytes| why_unreadable(&bytes).is_none());
        let kept = old.filter(|(old, _)| is_readable && declared(old.text.as_bytes()) == wanted);
        let format = kept.map_or_else(|| Format::new(wanted), |(old, _)| old.format);
        self.folder.write(file, text, &format).inspect(|_| self.index.forget(file))
    }

    pub(super) fn unused_name(&self, name: &str) -> Result<String> {
        self.folder.unused_name(name, |file| {
            let is_odd = |c: char| c.is_control() || r#"<>:"|?*"#.contains(c);
            ensure!(
                !file.contains(is_odd)
                    && file.split('/').all(|part| !part.starts_with('.'))
                    && !stem(file).contains('.'),
                "\"{}\" cannot be the name of a Python file. Use letters, digits and underscores, as in my_program.",
                file.trim_end_matches(".py")
            );
            ensure!(
                ![HELPER_NAME, "pytest.py"].contains(&file_name(file)),
                "A file called {} would hide something that the tests need. Choose another name.",
                file_name(file)
            );
            Ok(())
        })
    }
}
