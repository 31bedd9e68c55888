//! What is known while a Word document is read.

use super::numbering::Numbering;
use super::styles::Styles;
use roxmltree::Node;
use std::collections::HashMap;

pub struct Reader<'a> {
    pub styles: Styles<'a>,
    pub numbering: Numbering<'a>,
    /// The footnotes and endnotes that have not been read yet, by their kind and id.
    pub notes: HashMap<(&'a str, &'a str), Node<'a, 'a>>,
    /// The open fields, each with its instruction until its result begins. One can span paragraphs.
    pub fields: Vec<Option<String>>,
}
