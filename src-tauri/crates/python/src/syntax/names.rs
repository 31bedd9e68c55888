//! The names of modules, which have to be identifiers whatever their files are called.

use hunch_language::Source;

pub const COMMON_WORDS: &[&str] = &["def", "class", "self", "cls", "init", "import", "from", "return", "pass", "none"];

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

const BUILTINS: &str = "abs all any ascii bin bool bytearray bytes callable chr complex dict dir divmod enumerate eval \
    exec exit filter float format frozenset getattr hasattr hash help hex id input int isinstance issubclass iter len \
    list map max min next object oct open ord pow print property quit range repr reversed round set setattr slice \
    sorted str sum super tuple type vars zip";

pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

pub fn is_builtin(word: &str) -> bool {
    BUILTINS.split(' ').any(|name| name == word)
}

fn is_word_part(c: char) -> bool {
    c.is_alphabetic() || c.is_ascii_digit() || c == '_'
}

pub fn is_identifier(word: &str) -> bool {
    word.starts_with(|first: char| !first.is_ascii_digit()) && word.chars().all(is_word_part) && !is_keyword(word)
}

/// `lab 3` is `lab_3`, and `2-loops` is `loops_2`. A legal name stays as it is.
pub fn identifier(stem: &str) -> String {
    if is_identifier(stem) {
        return stem.into();
    }
    let (figures, rest) = stem.split_at(stem.find(char::is_alphabetic).unwrap_or(stem.len()));
    let rest = if rest.is_empty() { "module" } else { rest };
    let pieces = rest.split(|c| !is_word_part(c)).chain(figures.split(|c: char| !c.is_ascii_digit()));
    let name = pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join("_");
    if is_keyword(&name) { name + "_" } else { name }
}

/// `path` is from the folder that imports start at. `src/shop/cart.py` is `shop.cart`, and `shop/__init__.py` is `shop`.
pub fn module_name(path: &str) -> String {
    let path = path.strip_prefix("src/").unwrap_or(path);
    let bare = path.rsplit_once('.').filter(|(_, ending)| !ending.contains('/')).map_or(path, |(bare, _)| bare);
    bare.strip_suffix("/__init__").unwrap_or(bare).split('/').map(identifier).collect::<Vec<_>>().join(".")
}

/// `path` is from the project's root, and `import_path` is the end of it that [`module_name`] takes.
pub fn source(path: &str, import_path: &str, text: &str) -> Source {
    let name = module_name(import_path);
    let (package, last) = name.rsplit_once('.').unwrap_or(("", &name));
    Source { path: path.into(), text: text.into(), package: package.into(), types: vec![last.into()] }
}
