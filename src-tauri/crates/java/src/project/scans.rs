//! Scans the files that have changed.

use super::index::{Scanned, scan_file};
use super::layout::Layout;
use super::tools::build_of;
use super::{JavaProject, read_source};
use anyhow::Result;
use hunch_language::paths::{folder, stem};
use std::collections::HashMap;
use std::sync::Arc;

type Charset = Option<&'static encoding_rs::Encoding>;

impl JavaProject {
    pub(super) fn scans(&self) -> Result<Vec<Arc<Scanned>>> {
        let mut files = self.folder.list()?.sources;
        files.retain(|file| !["module-info", "package-info"].contains(&stem(file)));
        let mut charsets = HashMap::new();
        Ok(self.index.refresh(&self.root, &files, |file| {
            let (text, legacy) = read_source(&self.root.join(file), self.charset_in(folder(file), &mut charsets))
                .map_or((String::new(), false), |(decoded, _)| (decoded.text, decoded.format.is_legacy()));
            Scanned { file: file.into(), scan: scan_file(file, &text), legacy }
        }))
    }

    /// Looks at each folder once. Finding each file's build afresh would list the root again for every one.
    fn charset_in<'a>(&self, at: &'a str, known: &mut HashMap<&'a str, Charset>) -> Charset {
        if let Some(&charset) = known.get(at) {
            return charset;
        }
        let inherits = !at.is_empty() && Layout::of(&self.root.join(at)) == Layout::Loose;
        let charset = if inherits { self.charset_in(folder(at), known) } else { build_of(&self.root, at).charset };
        known.insert(at, charset);
        charset
    }
}
