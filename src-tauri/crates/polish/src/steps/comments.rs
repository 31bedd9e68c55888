//! Headings over the three parts of a test.

use super::{Proposer, contradicts};
use crate::method::{TestMethod, is_assertion};
use anyhow::Result;
use hunch_case::java::Comments;
use hunch_syntax::{Node, split};

impl Proposer<'_, '_> {
    /// A few plain words after `start`. Nothing in them can end a comment or be read as an escape.
    fn phrase(&mut self, start: &str, is_true: impl Fn(&[String]) -> bool) -> Result<Option<String>> {
        self.asked("Comments.", start, 11, |answer| {
            // "A tank with 100 litres" may be its size or what it holds.
            let vague =
                answer.split_once(" with ").filter(|(_, rest)| start == "Given" && rest.contains(char::is_numeric));
            let answer = vague.map_or(answer, |(thing, _)| thing).trim_end_matches('.');
            let words = split(answer);
            let is_plain = answer.chars().all(|c| c.is_ascii_alphanumeric() || " ,'-".contains(c))
                && !answer.ends_with([',', '-']);
            let is_cut = words.len() > 8
                || words.last().is_some_and(|last| {
                    "a an the of and with to is are in for that be has from at".split(' ').any(|it| it == last)
                });
            (is_plain && words.len() >= 2 && !is_cut && is_true(&words)).then(|| answer.into())
        })
    }

    pub(super) fn comments(&mut self, test: &TestMethod) -> Result<Option<String>> {
        let (statements, comments) =
            (test.body().children(), test.body().descendants().into_iter().filter(|it| it.is_comment()));
        let comments: Vec<_> = comments.collect();
        let is_heading = |comment: &Node| {
            split(comment.text())
                .first()
                .is_some_and(|word| "given when then arrange act assert".split(' ').any(|it| it == word))
        };
        let Some(focus) = test.focus(|name| self.bench.is_ours(name)).filter(|_| !comments.iter().any(is_heading))
        else {
            return Ok(None);
        };
        let asserts = |statement: &Node| statement.descendants().into_iter().any(is_assertion);
        let act = statements.iter().position(|it| it.range().contains(&focus.range().start)).unwrap_or_default();
        let check = statements.iter().position(asserts).filter(|&at| at >= act);

        // It speaks of something that those statements make, and claims no figure or sign.
        let made: Vec<_> =
            statements[..act].iter().flat_map(|it| split(it.text())).filter(|word| word.len() > 3).collect();
        let is_plain = |words: &[String]| {
            let is_claim = |word: &String| {
                word.starts_with(char::is_numeric) || ["negative", "zero", "null"].contains(&word.as_str())
            };
            !words.iter().any(is_claim) && words.iter().any(|word| made.iter().any(|it| word.starts_with(it)))
        };
        let given = if act > 0 { self.phrase("Given", is_plain)? } else { None };
        let start = format!("Given {}\nThen", given.as_deref().unwrap_or("the values"));
        let then = match test.expected_exception() {
            Some(exception) => Some(format!("it throws {exception}")),
            None if check.is_some() => self.phrase(&start, |words| !contradicts(words, test))?,
            None => None,
        };

        let [first, second, third] = self.style.comments.words();
        let link = if self.style.comments == Comments::GivenWhenThen { " " } else { ": " };
        let heading = |word: &str, phrase: &Option<String>| {
            phrase.as_ref().map_or(word.to_owned(), |phrase| format!("{word}{link}{phrase}"))
        };
        let mut headings = Vec::from_iter((act > 0).then(|| (0, heading(first, &given))));
        match check {
            Some(check) if check == act => headings.push((act, heading(&format!("{second} and {third}"), &then))),
            _ => headings.extend([(act, second.into())].into_iter().chain(check.map(|at| (at, heading(third, &then))))),
        }
        let mut edits = Vec::new();
        for (at, words) in headings {
            // A person's comment stays with its statement, under the heading.
            let above = |node: &Node| {
                node.previous().filter(|it| it.is_comment() && test.indent_of(*it).is_some()).map(|it| it.range())
            };
            let top = std::iter::successors(Some(statements[at]), |node| {
                comments.iter().copied().find(|it| Some(it.range()) == above(node))
            })
            .last()
            .unwrap_or(statements[at]);
            let Some(indent) = test.indent_of(top) else { return Ok(None) };
            let (start, gap) =
                (top.range().start - indent.len(), if at > 0 && !test.follows_a_gap(top) { "\n" } else { "" });
            edits.push((start..start, format!("{gap}{indent}// {words}\n")));
        }
        for noise in comments.iter().filter(|it| ["//", "// Undeclared exception!"].contains(&it.text().trim())) {
            edits.extend(
                test.indent_of(*noise)
                    .map(|indent| (noise.range().start - indent.len()..noise.range().end + 1, String::new())),
            );
        }
        Ok(Some(test.edited(edits)))
    }
}
