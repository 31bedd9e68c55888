//! The simulated student, who answers as the right solution does, and knows which inputs the sheet rules out.

use crate::projects::entries;
use anyhow::Result;
use hunch_case::{Action, Case, Check, Type, Value, notation, simple_name};
use hunch_language::{CARD_TIMEOUT, PieceKind, Private, Status, TestResult, Unit};
use hunch_system::Job;
use hunch_workspace::{Target, probe};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const JUDGE: &str = include_str!("Judge.java");

pub struct Oracle {
    pub right: Target,
    judge: Option<Target>,
    answers: HashMap<String, Option<String>>,
}

/// Code that is in no project, and that runs where `beside` does.
fn compile(beside: &Target, files: &[PathBuf], first: Option<(&str, &str)>) -> Result<Target> {
    let language = &beside.language;
    let mut sources: Vec<_> = first.iter().map(|(path, text)| language.source(path, text)).collect();
    for file in files {
        sources.push(
            language.source(&file.file_name().unwrap_or_default().to_string_lossy(), &std::fs::read_to_string(file)?),
        );
    }
    let unit = Unit { target: sources[0].path.clone(), sources, ..Unit::default() };
    let place = hunch_language::Code { project: beside.code.project.clone(), ..Default::default() };
    Ok(Target::compile(language, unit, place, Private::default(), &Job::quiet())??)
}

pub fn fails(target: &Target, cases: &[Case]) -> Result<Vec<bool>> {
    let results = probe(target, cases, CARD_TIMEOUT, &Job::quiet())?;
    Ok(results.iter().map(|result| result.as_ref().is_none_or(|it| it.status != Status::Passed)).collect())
}

/// What a student would type if `target` were right. None where the typed lines do not fit the program.
pub fn answers(target: &Target, questions: &[Case]) -> Result<Vec<Option<String>>> {
    let results =
        probe(target, &questions.iter().map(with_any_answer).collect::<Vec<_>>(), CARD_TIMEOUT, &Job::quiet())?;
    Ok(questions.iter().zip(results).map(|(question, result)| answer(question, &result?)).collect())
}

impl Oracle {
    pub fn new(folder: &Path, beside: &Target) -> Result<Oracle> {
        let mut right = entries(&folder.join("right"))?;
        right.sort_by_key(|path| !path.ends_with(&beside.file));
        let rules = [folder.join("Allowed.java")];
        let judge = rules[0].exists().then(|| compile(beside, &rules, Some(("Judge.java", JUDGE)))).transpose()?;
        Ok(Oracle { right: compile(beside, &right, None)?, judge, answers: HashMap::new() })
    }

    pub fn has_rules(&self) -> bool {
        self.judge.is_some()
    }

    pub fn allows(&self, cases: &[Case]) -> Result<Vec<bool>> {
        let Some(judge) = self.judge.as_ref().filter(|_| !cases.is_empty()) else { return Ok(vec![true; cases.len()]) };
        let calls: Vec<_> = cases.iter().map(calls).collect();
        let blank =
            notation::parse(r#"judge("") == """#, &judge.api, None).map_err(anyhow::Error::msg)?.cases.remove(0);
        let test = |calls: &[Value]| {
            let mut case = blank.clone();
            case.set(0, Value::text(calls.iter().map(tokens).collect::<Vec<_>>().join("\t")));
            case
        };
        let tests: Vec<_> = calls.concat().chunks(150).map(test).collect();
        let results = probe(judge, &tests, CARD_TIMEOUT, &Job::quiet())?;
        let marks: String = results.iter().flatten().filter_map(|it| it.actual.as_ref()).map(Value::plain).collect();
        anyhow::ensure!(marks.len() == calls.concat().len(), "Allowed.java did not judge every call: {results:?}");
        let mut marks = marks.chars();
        Ok(calls
            .iter()
            .map(|calls| marks.by_ref().take(calls.len()).filter(|mark| *mark == '0').count() == 0)
            .collect())
    }

    /// The answer to the first of `questions`, or None if the sheet rules it out. The others are worked out with it.
    pub fn answer(&mut self, questions: &[Case]) -> Result<Option<String>> {
        if !self.answers.contains_key(&questions[0].action()) {
            let new: Vec<_> = questions.iter().filter(|it| !self.answers.contains_key(&it.action())).cloned().collect();
            let (allowed, refused): (Vec<_>, Vec<_>) =
                self.allows(&new)?.into_iter().zip(new).partition(|(is_allowed, _)| *is_allowed);
            let allowed: Vec<_> = allowed.into_iter().map(|(_, case)| case).collect();
            self.answers.extend(allowed.iter().map(Case::action).zip(answers(&self.right, &allowed)?));
            self.answers.extend(refused.iter().map(|(_, case)| (case.action(), None)));
        }
        Ok(self.answers[&questions[0].action()].clone())
    }
}

fn tokens(value: &Value) -> String {
    match value {
        Value::Items { items } => items.iter().fold(format!("[{}", items.len()), |all, it| all + "\t" + &tokens(it)),
        Value::Number { text } if text.parse::<i32>().is_ok() => format!("i{text}"),
        Value::Number { text } => format!("d{text}"),
        Value::Bool { value } => format!("b{value}"),
        Value::Char { text } => format!("c{}", text.replace('\t', " ")),
        Value::Text { text } => format!("s{}", text.replace('\t', " ")),
        _ => "n".into(),
    }
}

fn calls(case: &Case) -> Vec<Value> {
    let call = |name: &str, args: &[Value], types: Vec<&Type>| {
        let mut items = [&[Value::text(name)], args].concat();
        for (at, item) in items.iter_mut().skip(1).enumerate() {
            let is_floating = types.get(at).is_some_and(|ty| ty.element().unwrap_or(ty).is_floating());
            item.walk_mut(&mut |value| match value {
                Value::Constant { name } => *value = Value::text(name.clone()),
                Value::Number { text } if is_floating && !text.contains('.') => *text += ".0",
                Value::Earlier { .. } | Value::New { .. } => *value = Value::Null,
                _ => {}
            });
        }
        Value::Items { items }
    };
    let of_step = |action: &Action| {
        let types = action.member().into_iter().flat_map(|it| &it.params).map(|it| &it.ty).collect();
        match action {
            Action::Run { .. } => {
                Some(call("main", &case.typed.iter().map(|it| Value::text(it.plain())).collect::<Vec<_>>(), Vec::new()))
            }
            Action::Call { method, args, .. } => Some(call(&method.name, args, types)),
            Action::Let { value: Value::New { args, .. }, .. } => Some(call("new", args, types)),
            _ => None,
        }
    };
    case.steps.iter().filter_map(|step| of_step(&step.action)).collect()
}

fn with_any_answer(question: &Case) -> Case {
    let mut case = question.clone();
    let any = match case.checked_type().as_ref().map(Type::unboxed) {
        Some(Type::Boolean) => Value::Bool { value: false },
        Some(Type::Char) => Value::Char { text: "a".into() },
        Some(ty) if ty.is_number() => Value::number(0),
        Some(ty) if ty.element().is_some() => Value::Items { items: Vec::new() },
        Some(Type::String) | None => Value::text("a"),
        Some(_) => Value::Null,
    };
    case.slots().iter().position(|slot| slot.is_expected).into_iter().for_each(|at| case.set(at, any.clone()));
    case
}

fn answer(question: &Case, result: &TestResult) -> Option<String> {
    if result.stop.is_some() || result.input_unused > 0 || result.input_ran_out && result.thrown.is_some() {
        return None;
    }
    if let Some(thrown) = result.thrown.as_ref().filter(|_| result.assertion.is_none()) {
        return Some(format!("throws {}", simple_name(&thrown.class)));
    }
    Some(match (&question.expect.check, &result.actual) {
        (Check::Throws { .. }, _) => "no".into(),
        _ if question.watches_output() => Some(printed(result)).filter(|it| !it.is_empty()).unwrap_or("nothing".into()),
        (_, Some(number @ Value::Number { .. })) if number.decimals() > 4 => format!("about {:.3}", number.as_f64()?),
        (_, actual) => actual.as_ref()?.to_string(),
    })
}

/// The last lines, without prompts and without what is shown before anything is typed.
fn printed(result: &TestResult) -> String {
    let passages = result.transcript.split(|piece| piece.kind == PieceKind::Typed);
    let texts: Vec<String> = passages.map(|pieces| pieces.iter().map(|piece| piece.text.as_str()).collect()).collect();
    let mut lines = Vec::new();
    for (at, text) in texts.iter().enumerate().skip(usize::from(texts.len() > 1)) {
        let whole = if at + 1 == texts.len() { text } else { &text[..text.rfind('\n').unwrap_or(0)] };
        let is_result = |line: &&str| at + 1 == texts.len() || !line.ends_with(['?', ':']) && !texts[0].contains(line);
        lines.extend(whole.lines().map(str::trim).filter(|line| !line.is_empty()).filter(is_result));
    }
    lines[lines.len().saturating_sub(8)..].join("\n")
}
