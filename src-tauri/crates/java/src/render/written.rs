//! Tests that have no Case: those that a student edited, and stored cards whose statements a model wrote.

use super::method::written_method;
use crate::dialect::Dialect;
use crate::syntax::Tree;
use hunch_case::simple_name;
use hunch_language::{Compiled, Test};

const ASSERTIONS: &str = "assertAll assertArrayEquals assertEquals assertFalse assertIterableEquals assertNotEquals \
    assertNotNull assertNotSame assertNull assertSame assertThrows assertTrue fail";
const UTILITIES: &str = "ArrayDeque ArrayList Arrays Collection Collections Deque HashMap HashSet LinkedHashMap \
    LinkedList List Map Objects Queue Set Stack TreeMap TreeSet";

/// The test around the model's statements, with the imports that they need.
pub fn test(body: &str, belief: &str, name: &str, target: &Compiled, only_in_hunch: Option<&str>) -> Test {
    let dialect: Dialect = target.dialect.read();
    let escaped = |c: char| c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect();
    let plain = |c: char| if c.is_ascii() || !dialect.ascii { c.to_string() } else { escaped(c) };
    let statements =
        format!("// Written by the model from your belief.\n{}", body.chars().map(plain).collect::<String>());
    let mut test = written_method(belief, &statements, name, &target.api, dialect, only_in_hunch);
    test.imports.extend(imports(body, target));
    test
}

/// What some statements need, going by the words in them.
pub fn imports(code: &str, target: &Compiled) -> Vec<String> {
    let assertions =
        if target.dialect.read::<Dialect>().junit4 { "org.junit.Assert" } else { "org.junit.jupiter.api.Assertions" };
    let (tree, mut imports) = (Tree::parse(&format!("class Tests {{ {{\n{code}\n}} }}")), Vec::new());
    let names = tree.root().descendants().into_iter().filter(|node| node.kind().ends_with("identifier"));
    for word in names.map(|node| node.text().to_owned()) {
        let declared = target.api.classes.iter().find(|class| simple_name(&class.name) == word);
        let import = match declared {
            Some(class) if class.hidden || class.name == target.beside(&word) || !class.binary_name.contains('.') => {
                None
            }
            Some(class) => Some(class.name.clone()),
            None if ASSERTIONS.split(' ').any(|known| known == word) => Some(format!("static {assertions}.{word}")),
            None => UTILITIES.split(' ').find(|known| *known == word).map(|known| format!("java.util.{known}")),
        };
        imports.extend(import);
    }
    imports
}
