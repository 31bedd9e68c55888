//! Python's side of [`Declarations`].

mod listings;
mod signatures;
mod starters;

use crate::python::Python;
use crate::syntax::files::looks_like_a_test;
use crate::syntax::outline::outline_in;
use hunch_language::identifiers::split;
use hunch_language::{Declarations, Declared, DeclaredKind, ListedStatement, pattern};
use signatures::Reader;

impl Declarations for Python {
    fn declared(&self, text: &str) -> Vec<Declared> {
        Reader::default().signatures(text)
    }

    fn declared_in_turn(&self, texts: &[String]) -> Vec<Vec<Declared>> {
        let mut reader = Reader::of_sheet();
        texts.iter().map(|text| reader.signatures(text)).collect()
    }

    fn has_overloads(&self) -> bool {
        false
    }

    fn classes_named(&self, text: &str) -> Vec<String> {
        let named =
            pattern!(r"(?:called|named) [`\x22]([\w -]+)\.py[`\x22]|([\w-]+)\.py\b|module (?:called |named )?`(\w+)`");
        let names = named.captures_iter(text).filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str()));
        let is_ours = |name: &&str| !looks_like_a_test(name) && !["__init__", "math", "random"].contains(name);
        names.filter(is_ours).map(String::from).collect()
    }

    fn unnamed_class(&self, members: &[Declared]) -> String {
        members.iter().find_map(|it| it.owner.as_deref()).map_or("main".into(), |class| split(class).join("_"))
    }

    fn entry_point(&self) -> Declared {
        let (kind, name, signature) = (DeclaredKind::Function, "main".into(), "main()".into());
        Declared { kind, name, owner: None, signature, params: 0, returns_nothing: true, range: 0..0 }
    }

    fn empty_class(&self, _: &str, _: &str) -> String {
        String::new()
    }

    fn has_room_for_members(&self, _: &str) -> bool {
        true
    }

    fn with_empty_members(&self, source: &str, members: &[Declared]) -> String {
        members.iter().fold(source.into(), |text, member| starters::with_member(&text, member))
    }

    fn is_empty_member(&self, text: &str) -> bool {
        starters::is_empty(text)
    }

    fn documentation(&self) -> &'static str {
        "docstrings"
    }

    fn documented(&self, source: &str) -> Vec<(String, String)> {
        let (outline, headings) = (outline_in("module", source), Reader::default().signatures(source));
        let classes = outline.classes.iter().map(|class| {
            let heading = class.name.rsplit_once('$').map(|(_, name)| format!("class {name}:"));
            let first = outline.methods.iter().find(|it| it.class == class.name && heading.is_some());
            (first.map_or(0, |it| it.range.start), heading.unwrap_or_default(), &class.doc)
        });
        let methods = outline.methods.iter().map(|method| {
            let heading = headings.iter().find(|it| method.range.contains(&it.range.start));
            (method.range.start, heading.map_or(String::new(), |it| format!("def {}:", it.signature)), &method.doc)
        });
        let mut all: Vec<_> = classes.chain(methods).filter(|(.., doc)| !doc.is_empty()).collect();
        all.sort_by_key(|(at, ..)| *at);
        all.into_iter().map(|(_, heading, doc)| (heading, doc.clone())).collect()
    }

    fn statements(&self, listing: &str) -> Vec<ListedStatement> {
        listings::statements(listing)
    }
}
