//! Something that a sheet can make demands of: a method, a constructor or the program.

use hunch_case::{Api, Class, Effect, Member, Type, simple_name};
use hunch_language::Declared;
use hunch_language::identifiers::split;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// It needs no object, or one that remembers nothing.
    Function,
    Constructor,
    Method,
    Program,
}

#[derive(Clone, Debug)]
pub struct Subject {
    pub kind: Kind,
    pub member: Member,
}

/// The words of a text or an identifier, cut so that "hours" and "hour" are one.
pub fn stems(text: &str) -> Vec<String> {
    let words = split(text).into_iter().filter(|word| word.len() > 2 && word.starts_with(char::is_alphabetic));
    words.map(|word| word.trim_end_matches('s').chars().take(5).collect()).collect()
}

impl Subject {
    pub fn all(api: &Api) -> Vec<Subject> {
        api.targets().flat_map(Subject::of_class).collect()
    }

    /// Those that the sheet declares or names, or else all that other code could call.
    pub fn asked(api: &Api, declared: &[Declared], text: &str) -> Vec<Subject> {
        let all = Subject::all(api);
        let is_named = |it: &Subject| {
            it.kind != Kind::Program && (declared.iter().any(|said| it.is(said)) || it.is_named_in(text))
        };
        let is_public = |it: &Subject| !it.member.hidden && it.kind != Kind::Program;
        let has_named = all.iter().any(|it| is_named(it) && it.kind != Kind::Constructor);
        let is_dialogue = |it: &Subject| it.kind == Kind::Program && it.member.may(Effect::Reads);
        let has_dialogue = all.iter().any(is_dialogue);
        let is_asked = |it: &&Subject| match it.kind {
            Kind::Program => is_dialogue(it) && (!has_named || stems(text).contains(&"progr".into())),
            Kind::Constructor => is_public(it),
            _ => is_named(it) || is_public(it) && !has_named && !has_dialogue,
        };
        let asked: Vec<_> = all.iter().filter(is_asked).cloned().collect();
        if asked.is_empty() { all } else { asked }
    }

    /// The same subjects, as `api` now describes them.
    pub fn renewed(subjects: &[Subject], api: &Api) -> Vec<Subject> {
        let all = Subject::all(api);
        let is_same = |new: &Member, old: &Member| new.owner == old.owner && new.signature() == old.signature();
        let renewed = |old: &Subject| {
            let new = all.iter().find(|new| is_same(&new.member, &old.member)).unwrap_or(old);
            Subject { kind: old.kind, member: new.member.clone() }
        };
        subjects.iter().map(renewed).collect()
    }

    fn of_class(class: &Class) -> Vec<Subject> {
        let new = |kind, member: &Member| Subject { kind, member: member.clone() };
        let has_state = class.stateless_constructor().is_none() && class.methods.iter().any(|it| !it.is_static);
        let makers = class.constructors.iter().filter(|_| has_state && class.can_be_made());
        let mut subjects: Vec<_> = makers.map(|made| new(Kind::Constructor, made)).collect();
        for method in class.methods.iter().filter(|it| class.constants.is_empty() && it.name != "main") {
            subjects.push(new(if method.is_static || !has_state { Kind::Function } else { Kind::Method }, method));
        }
        subjects.extend(class.program.iter().map(|program| new(Kind::Program, &program.main)));
        subjects
    }

    pub fn name(&self) -> &str {
        if self.kind == Kind::Constructor { simple_name(&self.member.owner) } else { &self.member.name }
    }

    pub fn is(&self, declared: &Declared) -> bool {
        self.name() == declared.name && (self.member.params.len() == declared.params || self.kind == Kind::Program)
    }

    /// Where `text` calls it, from its name to the bracket.
    pub fn calls_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = usize> + 'a {
        self.mentions(text).filter(move |at| text[at + self.name().len()..].starts_with('('))
    }

    /// An everyday word counts only when it is written as code.
    pub fn is_named_in(&self, text: &str) -> bool {
        let is_coined = self.name().chars().skip(1).any(|c| c.is_uppercase() || c == '_');
        self.calls_in(text).next().is_some() || self.mentions(text).any(|at| is_coined || text[..at].ends_with('`'))
    }

    fn mentions<'a>(&'a self, text: &'a str) -> impl Iterator<Item = usize> + 'a {
        let is_part = |c: char| c.is_alphanumeric() || c == '_';
        text.match_indices(self.name())
            .map(|(at, _)| at)
            .filter(move |&at| !text[..at].ends_with(is_part) && !text[at + self.name().len()..].starts_with(is_part))
    }

    pub fn title(&self) -> String {
        if self.kind == Kind::Program { "the program".into() } else { self.member.signature() }
    }

    /// Whether a call leaves something to ask about by itself.
    pub fn has_result(&self) -> bool {
        let member = &self.member;
        self.kind != Kind::Constructor
            && (member.returns != Type::Void || !member.changes.is_empty() || member.may(Effect::Prints))
    }
}
