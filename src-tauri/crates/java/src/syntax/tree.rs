use hunch_language::tree::Grammar;
pub use hunch_language::tree::Node;

pub type Tree = hunch_language::tree::Tree<JavaGrammar>;

pub struct JavaGrammar;

impl Grammar for JavaGrammar {
    fn rules() -> tree_sitter::Language {
        tree_sitter_java::LANGUAGE.into()
    }
}
