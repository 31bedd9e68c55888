//! Sample runs of a console program. Only a program's own prompts can tell a typed line from a printed one for sure.

use super::example::{Certainty, Example};
use crate::sheet::figures::{bare, figures};
use crate::sheet::passage::{Form, Sheet};
use crate::subject::{Kind, Subject, stems};
use hunch_case::{Action, Case, Check, Manner, Read, Value};
use hunch_language::pattern;

const MOST_TYPED: usize = 40;
const MOST_CARDS: usize = 6;

#[derive(Default)]
struct Run {
    prompts: Vec<String>,
    typed: Vec<String>,
    /// Each line, with the number of lines that had been typed before it.
    printed: Vec<(usize, String)>,
}

pub fn examples(sheet: Sheet) -> Vec<Example> {
    let Some((subject, program)) = sheet.subjects.iter().find(|it| it.kind == Kind::Program).zip(sheet.api.program())
    else {
        return Vec::new();
    };
    let reads: Vec<_> = program.1.main.reads.iter().chain(program.1.menu.iter().flat_map(|item| &item.reads)).collect();
    let is_listing = |at: &usize| {
        let passage = &sheet.passages[*at];
        let calls = |it: &Subject| it.calls_in(&passage.text).next().is_some();
        passage.form == Form::Listing
            && !sheet.subjects.iter().any(calls)
            && !pattern!(r"\);|print\(|input\(|>>> \w+\(").is_match(&passage.text)
    };
    let listings: Vec<_> = (0..sheet.passages.len()).filter(is_listing).collect();
    let is_titled = |at: usize, title: &str| {
        let words = stems(&sheet.passages[at].caption);
        words.len() <= 4 && words.iter().any(|word| word == title)
    };
    let (mut found, mut listings) = (Vec::new(), listings.into_iter().peekable());
    while let Some(at) = listings.next() {
        let passage = &sheet.passages[at];
        let lines =
            |at: usize| -> Vec<_> { sheet.passages[at].text.lines().map(|line| line.trim().to_owned()).collect() };
        if let Some(output) = listings.next_if(|&next| is_titled(at, "input") && is_titled(next, "outpu")) {
            let quote = format!("Input:\n{}\nOutput:\n{}", passage.text, sheet.passages[output].text);
            let example = Example::new(cases(subject, &lines(at), &lines(output)), Certainty::Exact, at, &quote);
            found.push(Example { passages: at..output + 1, ..example });
            continue;
        }
        for text in runs(&passage.text, &reads) {
            let has_caption = at > 0 && sheet.passages[at - 1].text == passage.caption;
            found.extend(prompted(subject, &text, &reads, at).or_else(|| {
                let mut example = captioned(subject, &text, &passage.caption, at)?;
                example.passages.start -= usize::from(has_caption);
                Some(example)
            }));
        }
    }
    found
}

/// The lines that a text such as "4, 9" stands for, if it is nothing but values.
pub fn values_typed(text: &str) -> Option<Vec<String>> {
    let lines: Vec<_> = text.split([',', '\n']).map(|line| bare(line).trim_matches('"').to_owned()).collect();
    let is_value = |line: &String| {
        !line.is_empty() && (!line.contains(' ') || text.starts_with(['`', '"']) || !line.contains(char::is_alphabetic))
    };
    lines.iter().all(is_value).then_some(lines)
}

/// One for each different line that is printed.
pub fn cases(subject: &Subject, typed: &[String], printed: &[String]) -> Vec<Case> {
    let mut lines: Vec<_> =
        printed.iter().map(|line| line.trim()).filter(|line| !line.is_empty() && *line != "...").collect();
    lines.reverse();
    let is_first = |(at, line): &(usize, &&str)| !lines[..*at].contains(line);
    let case = |(_, line): (usize, &&str)| {
        let run = vec![Action::Run { main: subject.member.clone(), args: Vec::new() }.into()];
        let check = Check::PrintsAs { text: Value::text(*line), manner: Manner::AsWritten };
        Case { typed: typed.iter().map(Value::text).collect(), ..Case::new(run, check) }
    };
    let mut cases: Vec<_> = lines.iter().enumerate().filter(is_first).take(MOST_CARDS).map(case).collect();
    cases.reverse();
    cases.retain(|case| case.typed.len() <= MOST_TYPED);
    cases
}

/// Prompts are alike if they differ only in their figures and spacing.
pub fn outline(prompt: &str) -> String {
    prompt.chars().filter(|c| c.is_alphabetic() || *c == '>').flat_map(char::to_lowercase).collect()
}

/// One listing may hold several, each after a shell's prompt, or after a blank line.
fn runs(listing: &str, reads: &[&Read]) -> Vec<String> {
    let label = |line: &str| outline(line.split([':', '?']).next().unwrap_or_default());
    let repeats = reads.first().is_some_and(|read| read.repeats);
    let (mut runs, mut after_gap) = (vec![String::new()], false);
    for line in listing.lines().map(str::trim) {
        let first = runs[runs.len() - 1].lines().next().map(label);
        let is_shell = line.starts_with("$ ");
        if is_shell || after_gap && !repeats && first.is_some_and(|first| first == label(line)) {
            runs.push(String::new());
        }
        after_gap = line.is_empty();
        runs.iter_mut()
            .last()
            .filter(|_| !is_shell && !after_gap)
            .into_iter()
            .for_each(|run| *run += &format!("{line}\n"));
    }
    runs.into_iter().map(|run| run.trim().to_owned()).filter(|run| !run.is_empty()).collect()
}

/// A line such as `Age: 12`, as its prompt and the rest.
fn halves(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let ends = line.match_indices([':', '?', '>']).map(|(at, _)| line.split_at(at + 1));
    ends.filter(|(_, rest)| rest.is_empty() || rest.starts_with(' ')).map(|(prompt, rest)| (prompt, rest.trim()))
}

fn split(text: &str, is_prompt: &dyn Fn(usize, &str) -> bool) -> Run {
    let (mut run, mut lines) = (Run::default(), text.lines().enumerate());
    while let Some((at, line)) = lines.next() {
        let asked = halves(line).filter(|(prompt, _)| is_prompt(at, prompt)).last();
        match asked {
            Some((prompt, rest)) => {
                run.prompts.push(outline(prompt));
                run.typed.push(if rest.is_empty() { lines.next().unwrap_or_default().1 } else { rest }.into());
            }
            None => run.printed.push((run.typed.len(), line.into())),
        }
    }
    run
}

fn prompted(subject: &Subject, text: &str, reads: &[&Read], at: usize) -> Option<Example> {
    let is_known = |prompt: &str| {
        prompt == ">"
            || reads.iter().any(|read| !outline(prompt).is_empty() && outline(&read.prompt) == outline(prompt))
    };
    let is_result = |line: &str| {
        let label = |line: &str| outline(line.split([':', '_']).next().unwrap_or_default());
        subject.member.prints.0.iter().any(|known| label(known) == label(line))
    };
    let could_ask = |line: &str| halves(line).last().is_some_and(|(_, rest)| !rest.contains(' '));
    let (mut run, count) = (split(text, &|_, prompt| is_known(prompt)), text.lines().count());
    let unsure = run.printed.iter().rev().skip(1).any(|(_, line)| could_ask(line) && !is_result(line));
    let mut certainty = if unsure { Certainty::Likely } else { Certainty::Exact };
    if run.typed.is_empty() || unsure && run.printed[0].0 == 0 && could_ask(&run.printed[0].1) {
        let lines: Vec<_> = text.lines().collect();
        let label = |at: usize| halves(lines[at]).last().map(|(prompt, _)| outline(prompt));
        let recurs =
            |at: &usize| (0..count).any(|other| other != *at && label(other).is_some() && label(other) == label(*at));
        let last = (0..count - 1).rfind(recurs).unwrap_or(count.saturating_sub(2));
        if count < 2 || !could_ask(lines[0]) || is_result(lines[0]) {
            return None;
        }
        run = split(text, &|at, prompt| at <= last && could_ask(lines[at]) && label(at) == Some(outline(prompt)));
        certainty = Certainty::Doubt;
    }
    // A menu is shown before each choice, and is no result.
    let is_menu = |line: &str| pattern!(r"^\W?\w[.):] ").is_match(line) || line.ends_with([':', '?']);
    let is_opening = |line: &str| run.printed.iter().any(|(typed, first)| *typed == 0 && first == line);
    let results =
        run.printed.iter().filter(|(typed, line)| !is_opening(line) && (*typed == run.typed.len() || !is_menu(line)));
    let printed: Vec<_> = results.map(|(_, line)| line.clone()).collect();
    Some(Example {
        prompts: run.prompts.clone(),
        ..Example::new(cases(subject, &run.typed, &printed), certainty, at, text)
    })
}

/// Output under a line that gives the input, such as "For 12, 30, -1:".
fn captioned(subject: &Subject, text: &str, caption: &str, at: usize) -> Option<Example> {
    let numbers = figures(caption).into_iter().filter(|it| !it.is_spelt).map(|it| caption[it.place].to_owned());
    let code: Vec<_> =
        caption.split('`').skip(1).step_by(2).filter_map(|it| values_typed(&format!("`{it}"))).flatten().collect();
    let typed: Vec<_> = if code.is_empty() { numbers.collect() } else { code };
    let printed: Vec<_> = text.lines().map(String::from).collect();
    let is_label = pattern!(r"^\W*[A-Z][a-z]+(?: [a-z]+)? [0-9]\W*$").is_match(caption)
        && !stems(caption).iter().any(|it| it == "input" || it == "typin");
    (!typed.is_empty() && !is_label)
        .then(|| Example::new(cases(subject, &typed, &printed), Certainty::Likely, at, &format!("{caption}\n{text}")))
}
