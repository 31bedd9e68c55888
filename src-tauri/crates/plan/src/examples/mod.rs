//! The worked examples of a sheet. Their values are copied, and never worked out.

mod beliefs;
mod calls;
mod objects;
mod ordered;
mod prose;
mod sessions;
mod tables;

use crate::pattern;
use crate::requirement::{Form, Requirement};
use crate::subject::{Expected, Point, Subject};
use hunch_case::{Api, Case, Type, Value};

pub use beliefs::by_model;
pub use objects::fresh_objects;

#[derive(Clone, Debug)]
pub struct Example {
    pub subject: usize,
    /// None if the Case takes more steps or other input than its subject describes.
    pub point: Option<Point>,
    pub expected: Expected,
    pub case: Case,
    pub requirement: usize,
    /// One that is not may be a rule that was misread, and counts only if the rules agree with it.
    pub is_sure: bool,
}

/// What every reader of a sheet needs.
pub struct Sheet<'a> {
    pub api: &'a Api,
    pub subjects: &'a [Subject],
    pub requirements: &'a [Requirement],
    /// The sheet says how results are rounded.
    pub rounds: bool,
}

impl Sheet<'_> {
    /// A value as Java or a table writes it. With `is_bare`, a text needs no quotes.
    pub fn literal(&self, text: &str, ty: &Type, is_bare: bool) -> Option<Value> {
        let text = text.trim().trim_matches('`').trim();
        let list =
            pattern!(r"^(?:new \w+(?:<>)?\()?(?:List\.of|Arrays\.asList|Set\.of)\((.*?)\)+$").replace(text, "[$1]");
        let text = pattern!(r"new \w+\s*(?:\[\]\s*)+").replace_all(&list, "");
        let text = match pattern!(r"^(-?)[$£€]?([0-9][0-9_]*(?:,[0-9]{3})*(?:\.[0-9]+)?)[LlFfDd]?$").captures(&text)
        {
            Some(number) if ty.is_number() => format!("{}{}", &number[1], number[2].replace([',', '_'], "")),
            _ => text.into_owned(),
        };
        let is_quoted = pattern!(r#"^(?:"(?:[^"\\]|\\.)*"|'\\?.'|null)$"#).is_match(&text);
        let is_list = text.starts_with(['{', '[']) && !text.contains("...");
        let is_written = match ty.unboxed() {
            Type::String | Type::Char => is_quoted || is_bare && !text.is_empty() && !text.starts_with(['(', '"']),
            other if other.element().is_some() => is_list || text == "null",
            _ => true,
        };
        let text = if matches!(ty, Type::Enum { .. }) { text.rsplit('.').next()? } else { &text };
        Value::parse(text, ty, self.api).ok().filter(|_| is_written)
    }

    pub fn exception(&self, text: &str) -> Option<Expected> {
        let name = pattern!(r"\b[A-Z][A-Za-z]*Exception\b").find(text).map(|name| name.as_str());
        let throws = name.is_some() || pattern!(r"(?i)^\W*(?:throws?\b|an exception|exception)").is_match(text);
        throws.then(|| Expected::Throws(name.and_then(|name| hunch_clarify::exception_named(name, self.api))))
    }

    /// A sheet that shows 12.57 for an area means no more digits than those.
    pub fn expecting(&self, value: Value, is_rough: bool) -> Expected {
        let is_number = value.as_f64().is_some();
        if is_number && (is_rough || value.decimals() >= 2 && !value.plain().ends_with('0') && !self.rounds) {
            Expected::About(value)
        } else {
            Expected::Value(value)
        }
    }

    /// What `text`, which is a value and no more, expects of `subject`.
    pub fn result(&self, text: &str, subject: &Subject, is_bare: bool) -> Option<Expected> {
        let printed = Type::String;
        let ty = subject.gives().or(subject.prints().then_some(&printed));
        self.exception(text).or_else(|| Some(self.expecting(self.literal(text, ty?, is_bare)?, false)))
    }

    pub fn example(&self, subject: usize, point: Point, expected: Expected, requirement: usize) -> Option<Example> {
        let case = self.subjects[subject].case(&point, &expected)?;
        Some(Example { subject, point: Some(point), expected, case, requirement, is_sure: true })
    }

    /// Every example, and for each requirement what is left of its text to be read as a rule.
    pub fn examples(&self) -> (Vec<Example>, Vec<String>) {
        let (mut found, mut rests) = (sessions::read(self), Vec::new());
        let (mut script, mut story, mut tale, mut block) =
            (calls::Script::default(), None, objects::Tale::default(), 0);
        for (at, requirement) in self.requirements.iter().enumerate() {
            if std::mem::replace(&mut block, requirement.block) != block || requirement.form != Form::Sentence {
                (script, story, tale) = Default::default();
            }
            if found.iter().any(|example: &Example| example.requirement == at) {
                rests.push(String::new());
                continue;
            }
            let (mut examples, mut rest) = script.read(self, at);
            match &requirement.form {
                Form::Row { header, cells } if examples.is_empty() && !tables::has_pairs(self, at) => {
                    examples = tables::read(self, at, header, cells);
                    rest =
                        if examples.is_empty() { tables::as_sentence(self, at, header, cells) } else { String::new() };
                }
                _ if examples.is_empty() && tables::has_pairs(self, at) => {
                    examples = tables::pairs(self, at);
                    rest.clear();
                }
                Form::Sentence
                    if requirement.illustrates
                        && self.subjects[requirement.about[0]].has_more
                        && examples.is_empty() =>
                {
                    examples = tale.read(self, at, &std::mem::take(&mut rest));
                }
                Form::Sentence => {
                    if let Some(told) = prose::read(self, at, &rest, &mut story) {
                        examples.extend(told);
                        rest.clear();
                    }
                }
                _ if !examples.is_empty() || rest.contains(';') => rest.clear(),
                _ => {}
            }
            found.extend(examples);
            rests.push(rest);
        }
        for example in beliefs::read(self, &found) {
            rests[example.requirement].clear();
            found.retain(|other| other.is_sure || other.requirement != example.requirement);
            found.push(example);
        }
        (found, rests)
    }
}
