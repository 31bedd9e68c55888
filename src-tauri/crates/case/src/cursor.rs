//! A place in a line that may not be finished.

pub enum Stop {
    /// The line ends here, and could go on. It holds what must come next, where that is known.
    More(String),
    Bad(String),
}

pub type Step<T> = Result<T, Stop>;

pub fn bad<T>(reason: impl Into<String>) -> Step<T> {
    Err(Stop::Bad(reason.into()))
}

/// For a word that reaches the end of an open line, and must become one of `known`.
pub fn one_of<T>(start: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Step<T> {
    let rests = known.into_iter().filter_map(|known| Some(known.as_ref().strip_prefix(start)?.to_owned()));
    let shared = |a: String, b: String| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
    Err(rests.reduce(shared).map_or_else(|| Stop::Bad(format!("nothing here starts with `{start}`")), Stop::More))
}

pub fn in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    /// More may be written after the end.
    pub is_open: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(rest: &'a str, is_open: bool) -> Cursor<'a> {
        Cursor { rest, is_open }
    }

    /// The next character that is not a space.
    pub fn peek(&mut self) -> Step<Option<char>> {
        self.rest = self.rest.trim_start();
        if self.is_open && self.rest.is_empty() { Err(Stop::More(String::new())) } else { Ok(self.rest.chars().next()) }
    }

    /// Takes a symbol or a whole word, if it is next.
    pub fn eat(&mut self, wanted: &str) -> Step<bool> {
        self.peek()?;
        if self.is_open && wanted.len() > self.rest.len() && wanted.starts_with(self.rest) {
            return Err(Stop::More(String::new()));
        }
        let is_cut = |after: &&str| wanted.ends_with(in_word) && after.starts_with(in_word);
        let after = self.rest.strip_prefix(wanted).filter(|after| !is_cut(after));
        if after == Some("") && self.is_open && wanted.ends_with(in_word) {
            return Err(Stop::More(String::new()));
        }
        self.rest = after.unwrap_or(self.rest);
        Ok(after.is_some())
    }

    pub fn sees(&self, wanted: &str) -> Step<bool> {
        self.clone().eat(wanted)
    }

    pub fn eat_any(&mut self, wanted: &[&str]) -> Step<bool> {
        wanted.iter().try_fold(false, |found, wanted| Ok(found || self.eat(wanted)?))
    }

    pub fn expect(&mut self, wanted: &str) -> Step<()> {
        if self.is_open && self.rest.is_empty() {
            return Err(Stop::More(if wanted.starts_with(in_word) { String::new() } else { wanted.into() }));
        }
        if self.eat(wanted)? { Ok(()) } else { bad(format!("`{wanted}` is missing")) }
    }

    /// A name. `known` gives those that it could still become, and is asked only at the end of an open line.
    pub fn word(&mut self, known: impl FnOnce() -> Vec<String>) -> Step<&'a str> {
        if !self.peek()?.is_some_and(|first| in_word(first) && !first.is_ascii_digit()) {
            return bad("a name is missing");
        }
        let word = self.take_while(in_word);
        if self.is_open && self.rest.is_empty() { one_of(word, known()) } else { Ok(word) }
    }

    /// The name that is next, if a whole one is.
    pub fn next_word(&self) -> Option<(&'a str, Cursor<'a>)> {
        let mut after = *self;
        after.word(Vec::new).ok().map(|word| (word, after))
    }

    pub fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }
}
