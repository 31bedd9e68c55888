//! Examples written as Java: `f(3)` with its result beside it, an assertion, or a few statements about an object.

use super::{Example, Sheet};
use crate::pattern;
use crate::requirement::Form;
use crate::subject::{Expected, Kind, Point, Subject};
use hunch_case::{Action, Step, Value, simple_name};

/// The object that the statements so far have made and used.
#[derive(Default)]
pub struct Script {
    steps: Vec<Step>,
    variable: String,
}

/// The arguments in the brackets that `text` starts just inside of, and where those end.
fn arguments(text: &str) -> Option<(Vec<&str>, usize)> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for mark in pattern!(r#""(?:[^"\\]|\\.)*"|'\\?.'|[(){}\[\],]"#).find_iter(text) {
        match mark.as_str() {
            "(" | "{" | "[" => depth += 1,
            "," | ")" if depth == 0 => {
                parts.extend(Some(text[start..mark.start()].trim()).filter(|part| !part.is_empty()));
                start = mark.end();
                if mark.as_str() == ")" {
                    return Some((parts, start));
                }
            }
            ")" | "}" | "]" => depth -= 1,
            _ => {}
        }
    }
    None
}

/// What the text around a call expects of it, and how much of `after` says so.
fn expectation(sheet: &Sheet, subject: &Subject, before: &str, after: &str, form: &Form) -> Option<(Expected, usize)> {
    let shell = pattern!(r"^;?\s*\n\$?\w+ ==>.*").find(after);
    let line = shell.map_or(after.lines().next().unwrap_or_default(), |found| found.as_str());
    if let Some(found) = pattern!(r"assert(Equals|ArrayEquals|True|False|Throws)\((.*?)[\w.]*$").captures(before) {
        let first = arguments(&format!("{})", &found[2]))?.0.first().map(|it| it.to_string());
        let text = if matches!(&found[1], "True" | "False") { found[1].to_lowercase() } else { first? };
        return Some((sheet.result(&text, subject, false)?, line.len()));
    }
    let link = pattern!(
        r"(?i)^[\s`);,]*(?:(?:\$?\w+ ==>|->|=>|→|⇒|==?|//|:|≈|(?:should|must|will|would|now|then|simply|just|comes?|to|out|as|be|is|returns?|gives?|yields?|equals?|produces?|evaluates to|prints?|outputs?|displays?|expected|result|about|approximately|roughly)\b)\s*)+|^[\s`);,]*(?:throws|causes|raises)\b"
    );
    let link = link.find(line)?;
    let (rest, is_rough) = (&line[link.end()..], pattern!("≈|about|approx|roughly").is_match(link.as_str()));
    if let Some(thrown) = pattern!(r"^\s*(?:(?:throws?|an?) )*`?\w*[Ee]xception`?").find(rest) {
        return Some((sheet.exception(thrown.as_str().trim())?, link.end() + thrown.end()));
    }
    let value = pattern!(r#"^(?:`[^`]+`|"(?:[^"\\]|\\.)*"|'\\?.'|\{.*\}|\[.*\]|-?[$£€]?[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?|[A-Za-z][\w.]*\w|\w)"#).find(rest)?;
    let tail = &rest[value.end()..];
    // "3 * 2" and "2 more than" are working, and not results.
    let goes_on =
        pattern!(r"^\s*(?:[-+*/x×^%!:]\s*[0-9(]|(?:times|plus|minus|more|less|if|when|only)\b)").is_match(tail);
    let is_bare = value.as_str().starts_with('`')
        || *form != Form::Sentence && (tail.trim().is_empty() || tail.starts_with(" ->"));
    let expected = match sheet.result(value.as_str(), subject, is_bare).filter(|_| !goes_on)? {
        Expected::Value(value) => sheet.expecting(value, is_rough || tail.starts_with("..")),
        other => other,
    };
    Some((expected, link.end() + value.end()))
}

impl Script {
    /// The examples in a requirement, and its text without them.
    pub fn read(&mut self, sheet: &Sheet, requirement: usize) -> (Vec<Example>, String) {
        let (text, form) = (&sheet.requirements[requirement].text, &sheet.requirements[requirement].form);
        let (mut examples, mut rest, mut done) = (Vec::new(), String::new(), 0);
        let has_flow = *form == Form::Listing && pattern!(r"\b(?:for|while|if) ?\(").is_match(text);
        for call in pattern!(r"(?:(\w+)\s*=\s*)?(new\s+)?(?:(\w+)\.)?(\w+)\(").captures_iter(text).filter(|_| !has_flow)
        {
            let (whole, part) = (call.get_match(), |at| call.get(at).map_or("", |it| it.as_str()));
            let Some((args, length)) = arguments(&text[whole.end()..]).filter(|_| whole.start() >= done) else {
                continue;
            };
            let end = whole.end() + length;
            let Some((at, values)) = resolve(sheet, part(4), !part(2).is_empty(), &args) else {
                if part(3) == self.variable {
                    self.steps.clear();
                }
                continue;
            };
            let subject = &sheet.subjects[at];
            let before =
                text[..call.get(4).map_or(0, |name| name.start())].rsplit(['\n', ';']).next().unwrap_or_default();
            let expected = expectation(sheet, subject, before, &text[end..], form);
            let Some((steps, point)) =
                self.perform(subject, values, part(1), part(3), expected.as_ref().map(|it| &it.0))
            else {
                continue;
            };
            rest += &text[done..whole.start()];
            done = end + expected.as_ref().map_or(0, |(_, length)| *length);
            rest += if text[whole.start()..done].matches('`').count() % 2 == 1 { "`" } else { "" };
            if let Some((expected, _)) = expected {
                let case = subject.case_after(steps, &expected);
                examples.extend(case.map(|case| Example {
                    subject: at,
                    point,
                    expected,
                    case,
                    requirement,
                    is_sure: true,
                }));
            }
        }
        (examples, rest + &text[done..])
    }

    /// The steps that end with this call, and its point if it needs no others.
    fn perform(
        &mut self,
        subject: &Subject,
        values: Vec<Value>,
        assigned: &str,
        receiver: &str,
        expected: Option<&Expected>,
    ) -> Option<(Vec<Step>, Option<Point>)> {
        let Kind::Method(maker) = &subject.kind else {
            let steps = subject.steps(&values);
            if subject.kind == Kind::Constructor && expected.is_none() {
                *self = Script { steps: steps.clone(), variable: assigned.into() };
            }
            return Some((steps, Some(values)));
        };
        if self.steps.is_empty() && maker.params.is_empty() && !subject.has_more {
            return Some((subject.steps(&values), Some(values)));
        }
        let Some(Step { action: Action::Let { value: Value::New { args, constructor }, .. }, .. }) = self.steps.first()
        else {
            return None;
        };
        if !receiver.is_empty() && !self.variable.is_empty() && receiver != self.variable {
            return None;
        }
        let point = (self.steps.len() == 1 && constructor == maker).then(|| [args.clone(), values.clone()].concat());
        let call = Step::from(Action::Call { on: Some(0), method: subject.member.clone(), args: values });
        let steps = [self.steps.clone(), vec![call.clone()]].concat();
        let only_looks = subject.member.params.is_empty()
            && pattern!("^(?:get|is|has|size|toString)").is_match(&subject.member.name);
        if !only_looks && !matches!(expected, Some(Expected::Throws(_))) {
            self.steps.push(call);
        }
        Some((steps, point))
    }
}

/// The subject of that name which takes these literals.
fn resolve(sheet: &Sheet, name: &str, is_new: bool, args: &[&str]) -> Option<(usize, Vec<Value>)> {
    sheet.subjects.iter().enumerate().find_map(|(at, subject)| {
        let member = &subject.member;
        let is_it = match subject.kind {
            Kind::Constructor => is_new && simple_name(&member.owner) == name,
            Kind::Program => false,
            _ => !is_new && member.name == name,
        };
        let values = args.iter().zip(&member.params).map(|(arg, param)| sheet.literal(arg, &param.ty, false));
        Some((at, (is_it && args.len() == member.params.len()).then(|| values.collect::<Option<_>>())??))
    })
}
