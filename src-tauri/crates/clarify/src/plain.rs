//! The plainest sentences, such as "5 gives 120" and "typing 3 prints 9", which need no model.
//! Every word must have its place in a pattern, and no bare word is ever taken for a value.

use crate::text::{Commas, Kind, Token, cut, parts};
use hunch_case::{Api, Case, Effect, Member, Type, Value, notation};

const OPENINGS: &str = "i think|i believe|i expect";
const BEFORE_VALUES: &str = "of|with|for|on";
const TYPES: &str = "if i type|when i type|if i enter|when i enter|typing|entering";
const GIVES: &str = "should give|should return|should be|gives|returns|equals|is|==|=|->";
const PRINTS: &str = "should print|should say|prints|says";
const THROWS: &str = "should throw|throws|should raise|raises";

/// A reading for each method that the sentence fits. None at all if it is not plain.
pub fn readings(api: &Api, belief: &str) -> Vec<Vec<Case>> {
    let tokens = cut(belief, Commas::Separators);
    // "1,250" and "2,5" may each be one number or two.
    let is_one_way =
        [Commas::Thousands, Commas::Decimal].iter().all(|&commas| cut(belief, commas).len() == tokens.len());
    let mut words = Words { belief, null: &api.accent().null, rest: &tokens };
    words.eat(OPENINGS);
    words.eat("the");
    let parsed = |lines: Vec<String>| -> Vec<_> {
        lines.iter().filter_map(|line| Some(notation::parse_by_hints(line, api).ok()?.cases)).collect()
    };
    if !is_one_way {
        return Vec::new();
    }
    if words.eat(TYPES) {
        let values = words.values();
        return parsed(words.claim().map(|claim| format!("run({values}){claim}")).into_iter().collect());
    }
    let is_plain =
        |class: &hunch_case::Class, method: &Member| method.is_static || class.stateless_constructor().is_some();
    let methods: Vec<_> =
        api.targets().flat_map(|class| class.methods.iter().map(move |it| (it, is_plain(class, it)))).collect();
    let named = methods.iter().filter_map(|(method, _)| Some((method, words.after_name(&method.name)?)));
    let names: Vec<_> = match named.min_by_key(|(_, after)| after.rest.len()) {
        Some((method, after)) => {
            words = after;
            words.eat(BEFORE_VALUES);
            vec![&method.name]
        }
        // With objects or a dialogue in the file, values alone do not say what they are for.
        None if methods.iter().any(|(_, is_plain)| !is_plain) => return Vec::new(),
        None if api.program().is_some_and(|(_, it)| it.uses_args || it.main.may(Effect::Reads)) => return Vec::new(),
        None => methods.iter().map(|(method, _)| &method.name).collect(),
    };
    let (values, is_named) = (words.values(), names.len() == 1);
    let Some(claim) = words.claim().filter(|_| !values.is_empty()) else { return Vec::new() };
    let call = |name: &String| {
        let either = parsed(vec![format!("{name}({values}){claim}"), format!("{name}([{values}]){claim}")]);
        // With one function to choose from, a hint that the values do not fit is no reason to doubt them.
        let as_typed = || notation::parse(&format!("{name}({values}){claim}"), api, None).ok().filter(|_| is_named);
        either.into_iter().next().or_else(|| Some(as_typed()?.cases))
    };
    let mut readings: Vec<_> = names.into_iter().filter_map(call).collect();
    readings.dedup();
    let expects_of_nothing = |cases: &Vec<Case>| cases.iter().any(|case| case.checked_type() == Some(Type::Void));
    if !readings.iter().all(expects_of_nothing) {
        readings.retain(|cases| !expects_of_nothing(cases));
    }
    readings
}

#[derive(Clone, Copy)]
struct Words<'a> {
    belief: &'a str,
    /// As the language spells it.
    null: &'a str,
    rest: &'a [Token],
}

impl Words<'_> {
    /// Takes the first of the `|`-separated phrases that is next.
    fn eat(&mut self, phrases: &str) -> bool {
        let is_next = |phrase: &Vec<&str>| {
            self.rest.iter().map(|token| &*token.word).take(phrase.len()).eq(phrase.iter().copied())
        };
        let found = phrases.split('|').map(|phrase| phrase.split(' ').collect()).find(is_next);
        found.map(|phrase| self.rest = &self.rest[phrase.len()..]).is_some()
    }

    fn after_name(mut self, name: &str) -> Option<Self> {
        self.eat(&format!("{}|{}", name.to_lowercase(), parts(name).join(" "))).then_some(self)
    }

    fn value(&mut self) -> Option<String> {
        let (token, rest) = self.rest.split_first()?;
        let written = &self.belief[token.bytes.clone()];
        let value = match &token.kind {
            // "3..7" and "1.2.3" are no lists.
            Kind::Number { text, .. } if !token.glued || !written.starts_with(['-', '.']) => text.clone(),
            Kind::Quoted(text) if written.starts_with('\'') && text.chars().count() == 1 => written.into(),
            Kind::Quoted(text) => Value::text(text).to_string(),
            Kind::Group => written.into(),
            Kind::Word if ["true", "false", "null"].contains(&&*token.word) => token.word.clone(),
            Kind::Word if written == self.null => written.into(),
            _ => return None,
        };
        self.rest = rest;
        Some(value)
    }

    /// With commas between.
    fn values(&mut self) -> String {
        let mut values = Vec::new();
        loop {
            let mut next = *self;
            if !values.is_empty() {
                next.eat(", and|, then|and then|,|and|then");
            }
            let Some(value) = next.value() else { return values.join(", ") };
            values.push(value);
            *self = next;
        }
    }

    /// The rest of the sentence, as what follows a call in the notation.
    fn claim(&mut self) -> Option<String> {
        self.eat("it");
        let claim = if self.eat(THROWS) {
            self.eat("an|a");
            let (name, rest) = self.rest.split_first()?;
            self.rest = rest;
            format!(" throws {}", if name.word == "exception" { "" } else { &self.belief[name.bytes.clone()] })
        } else if self.eat(PRINTS) {
            format!("; prints {}", self.value()?)
        } else if self.eat(GIVES) {
            format!(" {} {}", if self.eat("about|roughly") { "~=" } else { "==" }, self.value()?)
        } else {
            return None;
        };
        self.eat(".");
        self.rest.is_empty().then_some(claim)
    }
}
