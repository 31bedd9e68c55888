//! The functions and methods that a sheet asks for. Python's have no types, so only their setting tells them from calls.

use crate::syntax::names::{is_builtin, is_identifier};
use crate::syntax::tree::{Node, Tree, parameter_name};
use hunch_language::{Declared, DeclaredKind, pattern};

const LONGEST_PARAMETERS: usize = 400;

#[derive(Default)]
pub struct Reader {
    /// Each text is a whole block of a sheet, so a signature may stand alone as a heading.
    has_blocks: bool,
    /// The one that the text is speaking of.
    class: Option<String>,
    /// Passing one of these is a call.
    variables: Vec<String>,
}

/// A name and its brackets, in the text around them.
struct Found<'a> {
    before: &'a str,
    name: &'a str,
    params: &'a str,
    returns: &'a str,
    after: &'a str,
}

impl Reader {
    pub fn of_sheet() -> Reader {
        Reader { has_blocks: true, ..Reader::default() }
    }

    pub fn signatures(&mut self, text: &str) -> Vec<Declared> {
        let assigned = pattern!(r"(?m)(?:^|>>> |`)([A-Za-z_]\w*) = ").captures_iter(text);
        self.variables = assigned.map(|found| found[1].into()).collect();
        let pieces = pattern!(
            r"\b[Cc]lass(?::|,? (?:called|named))? `?([A-Z]\w*)|`([A-Z]\w*)` class\b|\b(?P<name>[A-Za-z_]\w*)\("
        );
        let (mut all, mut done) = (Vec::new(), 0);
        for piece in pieces.captures_iter(text) {
            match piece.name("name") {
                Some(name) if name.start() < done => {}
                Some(name) => {
                    all.extend(Found::at(text, name.start(), name.as_str()).and_then(|found| self.declared(&found)));
                    done = all.last().map_or(0, |last: &Declared| last.range.end);
                }
                None => self.class = piece.get(1).or(piece.get(2)).map(|class| class.as_str().into()),
            }
        }
        all
    }

    fn declared(&mut self, found: &Found) -> Option<Declared> {
        let Found { before, name, params, returns, after } = *found;
        let tree = Tree::parse(&format!("def f({params}): pass"));
        let list = tree.root().all("parameters").into_iter().next().filter(|_| !tree.root().has_error())?.children();
        let list: Vec<_> = list.into_iter().filter(|param| !param.kind().ends_with("separator")).collect();
        let first = list.first().map_or("", |first| parameter_name(*first));
        let (line, has_self) = (before.rsplit('\n').next().unwrap_or_default(), first == "self");
        let is_defined = line.ends_with("def ");
        if !is_defined && !self.is_signature(found, &list) {
            return None;
        }
        let is_outside = match is_defined {
            true => !has_self && !line.starts_with([' ', '\t']),
            false => !has_self && pattern!(r"(?i)function(?: called| named)? `?$").is_match(line),
        };
        if is_outside || name == "main" {
            self.class = None;
        }
        let owner = self.class.clone();
        if has_self && owner.is_none() && self.has_blocks {
            return None;
        }
        let constructs = name == "__init__" || owner.as_deref() == Some(name);
        let kind = match () {
            () if constructs => DeclaredKind::Constructor,
            () if has_self || owner.is_some() && !is_defined => DeclaredKind::Method,
            () => DeclaredKind::Function,
        };
        let implied = (kind != DeclaredKind::Function && !has_self).then_some("self");
        let params = params.trim().trim_end_matches(',').lines().map(str::trim).collect::<Vec<_>>().join(" ");
        let params = implied.into_iter().chain([&*params]).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", ");
        let (start, end) = (before.len(), before.len() + found.length());
        let colon = usize::from(is_defined && after.starts_with(':'));
        Some(Declared {
            kind,
            name: owner.as_deref().filter(|_| constructs).unwrap_or(name).into(),
            signature: format!("{}({params}){returns}", if constructs { "__init__" } else { name }),
            params: list.len() - usize::from(has_self || first == "cls"),
            returns_nothing: constructs || returns.ends_with("> None"),
            range: start - if is_defined { "def ".len() } else { 0 }..end + colon,
            owner,
        })
    }

    /// For one with no `def`.
    fn is_signature(&self, found: &Found, params: &[Node]) -> bool {
        let Found { before, name, after, .. } = *found;
        let is_name = |param: &Node| {
            let name = parameter_name(*param);
            is_identifier(name) && !self.variables.iter().any(|variable| variable == name)
        };
        let starts_with_a_value = params.first().is_some_and(|first| first.kind() == "default_parameter");
        let is_named_well = !name.starts_with(char::is_uppercase) || self.class.as_deref() == Some(name);
        if !params.iter().all(is_name) || starts_with_a_value || !is_named_well || before.ends_with('.') {
            return false;
        }
        let is_typed = params.iter().any(|param| param.kind().starts_with("typed") || param.text() == "self");
        let is_asked_for =
            pattern!(r"(?i)\b(?:write|implement|define|create|add|complete)\b[^.`]*`?$").is_match(tail(before));
        let is_introduced =
            pattern!(r"(?i)\b(?:function|method|constructor|procedure|called|named)s?:? `?$").is_match(tail(before));
        let is_code = before.ends_with('`') && after.starts_with('`');
        let leads = before.len() < 40 && pattern!(r"^(?:\W*(?:\w+ )?\w{1,2}[.):] )?\W*$").is_match(before);
        let is_described = pattern!(r"^:? +(?:[-–—] )?[A-Za-z]+ [A-Za-z]").is_match(after);
        let is_heading =
            self.has_blocks && leads && !before.contains(">>>") && (after.trim().is_empty() || is_described);
        match () {
            () if is_typed || is_introduced && is_asked_for => true,
            () if is_builtin(name) || !is_identifier(name) => false,
            () if params.is_empty() => is_introduced || self.class.is_some() && (leads && is_code || is_heading),
            () => is_introduced || is_code && (leads || is_asked_for || self.class.is_some()) || is_heading,
        }
    }
}

/// The last few words, so that a long text is not searched again for each name in it.
fn tail(text: &str) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(80))..]
}

impl<'a> Found<'a> {
    fn at(text: &'a str, start: usize, name: &'a str) -> Option<Found<'a>> {
        let (rest, mut depth) = (&text[start + name.len()..], 0);
        let near = &rest[..rest.floor_char_boundary(LONGEST_PARAMETERS)];
        let close = pattern!(r#""[^"\n]*"|'[^'\n]*'|[()]"#).find_iter(near).find(|piece| {
            depth += i32::from(piece.as_str() == "(") - i32::from(piece.as_str() == ")");
            depth == 0
        })?;
        let after = &rest[close.end()..];
        let returns = pattern!(r"^ *-> *[A-Za-z][\w.]*(?:\[[\w\[\]., |]*\])?(?: \| \w+)*").find(after);
        let (returns, after) = after.split_at(returns.map_or(0, |found| found.as_str().trim_end_matches('.').len()));
        Some(Found { before: &text[..start], name, params: &rest[1..close.start()], returns, after })
    }

    fn length(&self) -> usize {
        self.name.len() + self.params.len() + "()".len() + self.returns.len()
    }
}
