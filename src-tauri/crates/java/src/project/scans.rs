//! Scans the files that have changed.

use super::index::{Scanned, scan_file};
use super::layout::Layout;
use super::tools::build_of;
use super::{JavaProject, read_source};
use anyhow::Result;
use hunch_language::paths::{folder, stem};
use hunch_system::lock;
use std::collections::HashMap;
use std::sync::Arc;

type Charset = Option<&'static encoding_rs::Encoding>;

impl JavaProject {
    pub(super) fn scans(&self) -> Result<Vec<Arc<Scanned>>> {
        let mut files = self.files()?;
        files.retain(|file| !["module-info", "package-info"].contains(&stem(file)));
        let mut known = lock(&self.index.0);
        let mut charsets = HashMap::new();
        let mut scans = Vec::new();
        for file in &files {
            let path = self.root.join(file);
            let Ok(about) = path.metadata() else { continue };
            let version = (about.modified().ok(), about.len());
            scans.push(known.remove(file).filter(|known| known.version == version).unwrap_or_else(|| {
                let charset = self.charset_in(folder(file), &mut charsets);
                let (text, legacy) = read_source(&path, charset)
                    .map_or((String::new(), false), |(decoded, _)| (decoded.text, decoded.format.is_legacy()));
                Arc::new(Scanned { file: file.clone(), scan: scan_file(file, &text), legacy, version })
            }));
        }
        *known = scans.iter().map(|scanned| (scanned.file.clone(), scanned.clone())).collect();
        Ok(scans)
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
