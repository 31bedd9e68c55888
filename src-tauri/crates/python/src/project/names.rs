//! What a file is called in an import, which depends on the folder that imports start at.

use crate::project::scan::Scan;
use crate::syntax::names::{identifier, is_identifier};
use hunch_language::Source;
use hunch_language::paths::{beneath, file_name, folder, stem, upwards};

/// The file at `path`, as it is imported from the folder `start`.
pub fn source(path: &str, start: &str, text: String) -> Source {
    let folders = beneath(start, folder(path)).unwrap_or_default().split('/').filter(|part| !part.is_empty());
    let mut parts: Vec<_> = folders.map(identifier).collect();
    if stem(path) != "__init__" || parts.is_empty() {
        parts.push(identifier(stem(path)));
    }
    let types = parts.pop().into_iter().collect();
    Source { path: path.into(), text, package: parts.join("."), types }
}

pub fn dotted(source: &Source) -> String {
    let parts = source.package.split('.').chain(source.types.first().map(String::as_str));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(".")
}

/// The folder that has to be on `sys.path` for the source to have its name.
pub fn import_root(source: &Source) -> &str {
    let depth = source.package.split('.').filter(|part| !part.is_empty()).count();
    upwards(folder(&source.path)).nth(depth + usize::from(stem(&source.path) == "__init__")).unwrap_or_default()
}

/// Where the imports of `file` start: above its package, which is as large as `__init__.py` files and its imports show.
pub(super) fn start_of<'a>(file: &'a str, scan: &Scan, has_init: impl Fn(&str) -> bool) -> &'a str {
    let around: Vec<_> = upwards(folder(file)).collect();
    let packages = &around[..around.iter().take_while(|at| is_identifier(file_name(at))).count()];
    let by_init = packages.iter().take_while(|at| has_init(at) && file_name(at) != "src").count();
    let by_dots = scan.imports.iter().map(|import| import.level).max().unwrap_or(0);
    let is_imported = |at: &&str| {
        // In `cart/cart.py`, `cart` is as likely to be the file as the folder.
        let mut absolute = scan.imports.iter().filter(|import| import.level == 0 && import.module.len() > 1);
        absolute.any(|import| import.module[0] == file_name(at))
    };
    let by_name = packages.iter().position(is_imported).map_or(0, |at| at + 1);
    around[by_init.max(by_dots).max(by_name).min(packages.len())]
}
