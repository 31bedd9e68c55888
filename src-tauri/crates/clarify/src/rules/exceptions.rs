//! "throws", "crashes", "gives a null pointer exception".

use super::claim::Claim;
use super::context::Rules;
use super::expectation::Expectation;
use crate::text::{Kind, Role, Span, parts};
use hunch_case::{Check, Value, notation, simple_name};

impl Rules<'_> {
    pub(super) fn exceptions(&self) -> Vec<Expectation> {
        let sentence = &self.sentence;
        let cues = sentence.mask(Role::Throw) & !self.tokens_that(|at| self.is_correction(at));
        let named = self.named_exception();
        let Some(focus) = Span::around(cues | named.as_ref().map_or(0, |(span, _)| span.mask())) else {
            return Vec::new();
        };
        let first = Span::at(focus.start);
        let only_error = focus.len() == 1 && sentence.word(focus.start) == "error";
        let is_printed = only_error && sentence.ending_at(Role::Print, self.skip_articles(focus.start)).is_some();
        let used = cues | named.as_ref().map_or(0, |(span, _)| span.mask());
        let claim = Claim { used, explained: used, bonus: if is_printed { -6.0 } else { 3.0 } };
        let exception = named.map(|(_, name)| name);
        let mut found =
            vec![Expectation::new(Check::Throws { exception: exception.clone(), message: None }, claim, Some(first))];
        for at in focus.end..sentence.len() {
            let introduced = (focus.end..at).any(|at| sentence.is_one_of(at, &["message", "saying", "says"]))
                || at <= focus.end + 1 && sentence.ends_at(at + 1) && !sentence.is(Role::Condition, at - 1);
            if let (Some(Kind::Quoted(text)), true) = (sentence.kind(at), introduced) {
                let check = Check::Throws { exception: exception.clone(), message: Some(Value::text(text)) };
                found.push(Expectation::new(
                    check,
                    claim.using(Span::at(at)).explaining(Span::new(focus.end, at).mask()),
                    Some(first),
                ));
            }
        }
        found
    }

    /// The longest run of words that spells an exception's name.
    fn named_exception(&self) -> Option<(Span, String)> {
        let sentence = &self.sentence;
        let classes: Vec<_> = notation::exceptions(self.api).collect();
        let classes = classes.iter().map(String::as_str);
        let spellings = classes.map(|class| (without_ending(&parts(simple_name(class)).concat()).to_owned(), class));
        let spellings: Vec<_> = spellings
            .chain(self.api.idiom().nicknames().iter().map(|&(nickname, class)| (nickname.into(), class)))
            .filter(|(name, _)| !name.is_empty())
            .collect();
        let mut found = Vec::new();
        for start in 0..sentence.len() {
            for end in (start + 1..=sentence.len().min(start + 6)).take_while(|&end| sentence.is_word(end - 1)) {
                let joined: String = (start..end).map(|at| sentence.word(at)).collect();
                let said = without_ending(&joined);
                // "empty stack" and "arithmetic" are ordinary words until "exception" follows them.
                let is_marked = said.len() < joined.len()
                    || (0..start).any(|at| sentence.is(Role::Throw, at))
                        && sentence.ends_at(end)
                        && said != "emptystack"
                    || said == "npe";
                for (name, class) in spellings.iter().filter(|_| is_marked) {
                    let distance = strsim::osa_distance(said, name);
                    if distance <= name.len() / 7 {
                        found.push((
                            name.len() * 2 - distance * 5 + joined.len() - said.len(),
                            Span::new(start, end),
                            class.to_string(),
                        ));
                    }
                }
            }
        }
        found.into_iter().rev().max_by_key(|(length, ..)| *length).map(|(_, span, class)| (span, class))
    }
}

fn without_ending(name: &str) -> &str {
    let misspelt =
        name.rfind("ex").filter(|&at| strsim::osa_distance(&name[at..], "exception") <= 2).map(|at| &name[..at]);
    misspelt.or(name.strip_suffix("error")).unwrap_or(name)
}
