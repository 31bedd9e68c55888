//! The code that a test class is about, as far as the model is told of it.

use hunch_language::paths::stem;
use hunch_language::{Anatomy, Declaration, Language, Problem, Source};
use hunch_workspace::Target;
use std::cmp::Reverse;

const MOST_TEST_CHARS: usize = 520;

pub struct Tested<'a> {
    pub language: &'a dyn Language,
    /// The name of the class under test.
    pub name: String,
    declarations: Vec<Declaration>,
}

/// The files that a test file uses, with the one that it is named after first, and other tests last.
pub fn nearest_first(tests: &Target) -> Vec<Source> {
    let mut sources = tests.unit.sources[1..].to_vec();
    sources.sort_by_key(|it| {
        let is_namesake = stem(&tests.file).contains(stem(&it.path));
        (tests.language.looks_like_a_test(&it.path), Reverse(is_namesake.then_some(it.path.len())))
    });
    sources
}

impl<'a> Tested<'a> {
    pub fn by(tests: &'a Target) -> Tested<'a> {
        let (language, sources) = (&*tests.language, nearest_first(tests));
        let code = sources.iter().filter(|source| !language.looks_like_a_test(&source.path));
        Tested {
            language,
            name: sources.first().and_then(|first| first.types.first()).cloned().unwrap_or_default(),
            declarations: code.flat_map(|source| language.declarations(&source.text)).collect(),
        }
    }

    pub fn dissect(&self, test: &str) -> Anatomy {
        self.language.dissect(test, &self.declarations)
    }

    /// A compile error, with the declarations that it names.
    pub fn explained(&self, problem: &Problem) -> String {
        let words: Vec<_> = problem.compiler.split(|c: char| !c.is_alphanumeric()).collect();
        let named = self.declarations.iter().filter(|it| words.contains(&it.name.as_str())).map(|it| &*it.heading);
        problem.compiler.lines().take(1).chain(named.take(2)).collect::<Vec<_>>().join("\n")
    }
}

/// What the model reads before a question: the start of the method that a test is about, and the test.
pub fn context(test: &Anatomy) -> String {
    let code = test.focus.as_ref().map_or("", |focus| &focus.opening);
    format!("{code}\n\n{}", test.brief.chars().take(MOST_TEST_CHARS).collect::<String>())
}
