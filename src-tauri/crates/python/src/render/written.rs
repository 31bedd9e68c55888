//! Tests that have no Case, such as those that a student edited.

use super::modules::{HELPERS, LIBRARIES, Opening, alias, modules, opening};
use crate::syntax::outline::outline;
use crate::syntax::tree::{Tree, undecorated};
use anyhow::{Result, bail};
use hunch_language::{Compiled, Test};

pub fn rewritten(test: &Test, source: &str, code: &Compiled) -> Result<Test> {
    let source = source.replace("\r\n", "\n").trim_end().to_owned() + "\n";
    let (tree, outline) = (Tree::parse(&source), outline(&source));
    let statements = tree.root().children().into_iter().filter(|node| !node.is_comment());
    // A mistake inside the function is for the interpreter to explain.
    let is_alone = tree.root().has_error() || statements.map(|it| undecorated(it).kind()).eq(["function_definition"]);
    let name = match &outline.methods[..] {
        [function] if function.is_test && is_alone && outline.classes.is_empty() => function.name.clone(),
        _ => bail!(
            "A card holds one function, whose name starts with test_. Check its indentation, or put more in a test file."
        ),
    };
    Ok(with_needs(Test { name, source, ..test.clone() }, code))
}

/// Adds what the test needs from the file around it, going by the names in it.
pub fn with_needs(mut test: Test, code: &Compiled) -> Test {
    let tree = Tree::parse(&test.source);
    for word in tree.root().all("identifier").into_iter().map(|node| node.text()) {
        match modules(&code.api).find(|module| alias(module, &code.api) == word).map(|module| opening(module, code)) {
            Some(Opening::Import(statement)) => _ = test.imports.insert(statement),
            Some(Opening::Load(_)) => {}
            None if LIBRARIES.contains(&word) => _ = test.imports.insert(format!("import {word}")),
            None => test.helpers.extend(HELPERS.split(' ').find(|helper| *helper == word).map(String::from)),
        }
    }
    test
}
