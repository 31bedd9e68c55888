//! Whether an answer to a labelled belief is right.

use crate::figures::rounded;
use crate::rows::{Exercise, Row};
use anyhow::Result;
use hunch_workspace::{CardView, Checked, Outcome, Reply, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The labelled outcome, from a test that holds the student's values.
    Right,
    /// A question where a verdict was possible.
    Asked,
    Wrong,
    /// An error, or a change to the student's files.
    Broke,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Graded {
    pub grade: Grade,
    pub outcome: String,
    /// The reading, the question or the error.
    pub detail: String,
}

impl Graded {
    pub fn of(row: &Row, outcome: &str, test: &str, detail: &str) -> Graded {
        let missing = missing_values(test, &row.uses);
        let (grade, detail) = match outcome {
            "question" if row.outcome != outcome => (Grade::Asked, detail.into()),
            _ if ![outcome, hunch_dataset::NOT_RUN].contains(&&*row.outcome) => {
                (Grade::Wrong, format!("{outcome}, not {}: {detail}", row.outcome))
            }
            _ if !missing.is_empty() => (Grade::Wrong, format!("the test lacks {missing:?}: {detail}")),
            _ if !test.is_empty()
                && row.reading.as_ref().is_some_and(|right| !detail.is_empty() && right != detail) =>
            {
                (Grade::Wrong, format!("misread as {detail}"))
            }
            _ => (Grade::Right, detail.into()),
        };
        Graded { grade, outcome: outcome.into(), detail }
    }

    /// A test that fails through a crash of its own says nothing about the student's code.
    pub fn of_verdicts<'a>(self, exercise: &Exercise, verdicts: impl IntoIterator<Item = &'a Verdict>) -> Graded {
        let failed = verdicts.into_iter().filter(|verdict| verdict.outcome == Outcome::Failed);
        match failed.filter_map(|verdict| verdict.trace.as_deref()).find(|trace| !exercise.is_in(trace)) {
            Some(trace) if self.grade == Grade::Right => {
                let detail = format!("failed for the wrong reason: {}", trace.lines().next().unwrap_or_default());
                Graded { grade: Grade::Wrong, detail, ..self }
            }
            _ => self,
        }
    }

    pub fn of_cards(row: &Row, exercise: &Exercise, cards: &[CardView]) -> Graded {
        let outcome = cards.iter().map(|card| card.verdict.outcome).max().map_or("", Outcome::word);
        let tests: String = cards.iter().map(|card| card.test.as_str()).collect();
        let readings: Vec<_> = cards.iter().map(CardView::reading_text).collect();
        Graded::of(row, outcome, &tests, &readings.join("; "))
            .of_verdicts(exercise, cards.iter().map(|card| &card.verdict))
    }

    pub fn broke(detail: String) -> Graded {
        Graded { grade: Grade::Broke, outcome: "error".into(), detail }
    }

    pub fn of_reply(row: &Row, exercise: &Exercise, reply: &Result<Reply<Checked>>) -> Graded {
        if let Some(file) = exercise.changed_file() {
            return Graded::broke(format!("changed the student's {}", file.display()));
        }
        match reply {
            Ok(Reply::Done { value }) => Graded::of_cards(row, exercise, &value.cards().cloned().collect::<Vec<_>>()),
            Ok(Reply::Question { question }) => {
                Graded::of(row, "question", "", &format!("{} [{}]", question.text, question.choices.join(" | ")))
            }
            Ok(Reply::CodeError { problems }) => {
                Graded::of(row, "code_error", "", problems.first().map_or("", |problem| &problem.message))
            }
            Ok(Reply::Cancelled) => Graded::broke("cancelled".into()),
            Err(error) => Graded::broke(format!("{error:#}")),
        }
    }
}

#[derive(Serialize)]
pub struct Tally {
    pub right: usize,
    pub asked: usize,
    pub wrong: usize,
    pub broke: usize,
    pub right_percent: f64,
    pub wrong_or_broke_percent: f64,
}

pub fn tally(grades: impl Iterator<Item = Grade>) -> Tally {
    let grades: Vec<_> = grades.collect();
    let count = |wanted| grades.iter().filter(|&&grade| grade == wanted).count();
    let [right, asked, wrong, broke] = [Grade::Right, Grade::Asked, Grade::Wrong, Grade::Broke].map(count);
    let percent = |count| rounded(100.0 * count as f64 / grades.len() as f64);
    Tally { right, asked, wrong, broke, right_percent: percent(right), wrong_or_broke_percent: percent(wrong + broke) }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn missing_values<'a>(test: &str, uses: &'a [String]) -> Vec<&'a str> {
    let code = code_of(test).to_lowercase();
    let starts = code.char_indices().filter(|&(at, _)| !code[..at].ends_with(|c| is_word(c) || c == '.'));
    let mut numbers = Vec::new();
    let mut read_to = 0;
    for (at, _) in starts {
        if let Some((number, length)) = number_at(&code[at..]).filter(|_| at >= read_to) {
            numbers.push(number);
            read_to = at + length;
        }
    }
    let present = |value: &str| match number_at(value).filter(|&(_, length)| length == value.len()) {
        Some((number, _)) => numbers.contains(&number),
        None => code
            .match_indices(&value.to_lowercase())
            .any(|(at, found)| !code[..at].ends_with(is_word) && !code[at + found.len()..].starts_with(is_word)),
    };
    uses.iter().map(String::as_str).filter(|value| !present(value)).collect()
}

/// The longest number that `text` starts with, and its length.
fn number_at(text: &str) -> Option<(f64, usize)> {
    let run = text.find(|c: char| !c.is_ascii_digit() && !"_.eE+-".contains(c)).unwrap_or(text.len());
    let lengths = (1..=run).rev().filter(|&length| text[..length].ends_with(|c: char| c.is_ascii_digit()));
    let mut lengths = lengths.filter(|_| !text.starts_with(['_', '+']));
    lengths.find_map(|length| Some((text[..length].replace('_', "").parse().ok()?, length)))
}

/// The test without the places that merely repeat the sentence, and with escapes undone.
fn code_of(test: &str) -> String {
    let (mut code, mut rest) = (String::new(), test);
    while let Some(first) = rest.chars().next() {
        let past = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
        let (length, kept) = if rest.starts_with("//") {
            (past("\n"), " ".into())
        } else if rest.starts_with("/*") {
            (past("*/"), " ".into())
        } else if let Some(name) = rest.strip_prefix("void ") {
            (rest.len() - name.trim_start_matches(is_word).len(), "void".into())
        } else if first == '"' || first == '\'' {
            let (length, text) = literal(rest, first);
            let opening = code.trim_end_matches(|c: char| c.is_whitespace() || c == '+');
            (length, if opening.ends_with("@DisplayName(") { String::new() } else { format!("{first}{text}{first}") })
        } else {
            (first.len_utf8(), first.into())
        };
        code += &kept;
        rest = &rest[length..];
    }
    code
}

/// The length of the literal that `source` starts with, and its value.
fn literal(source: &str, quote: char) -> (usize, String) {
    let (mut text, mut chars) = (String::new(), source[1..].chars());
    while let Some(c) = chars.next().filter(|&c| c != quote) {
        text.extend(match c {
            '\\' => match chars.next() {
                Some('n' | 'r' | 't') => Some(' '),
                Some('u') => {
                    u32::from_str_radix(&chars.by_ref().take(4).collect::<String>(), 16).ok().and_then(char::from_u32)
                }
                other => other,
            },
            _ => Some(c),
        });
    }
    (source.len() - chars.as_str().len(), text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn the_labelled_outcome_is_not_right_if_it_comes_for_another_reason() {
        let row =
            json!({"project": "", "file": "", "say": "", "outcome": "failed", "kind": "", "reading": "f(1) returns 2"});
        let row = serde_json::from_value(row).unwrap();
        assert_eq!(Graded::of(&row, "failed", "g(1)", "g(1) returns 2").grade, Grade::Wrong);

        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("Sum.java"), "class Sum {}").unwrap();
        let exercise = Exercise::copy(folder.path()).unwrap();
        let thrown_in = |file: &str| {
            let trace = Some(format!("java.lang.NullPointerException\n at x({file}:3)"));
            let verdict = Verdict { trace, ..Verdict::new(Outcome::Failed, String::new()) };
            Graded::of(&row, "failed", "f(1)", "f(1) returns 2").of_verdicts(&exercise, [&verdict]).grade
        };
        assert_eq!([thrown_in("Sum.java"), thrown_in("SumTest.java")], [Grade::Right, Grade::Wrong]);
    }

    #[test]
    fn only_values_in_the_code_count() {
        let test = r#"// Test case: 7 is "odd"
            @DisplayName("8 is " + "even") void gives9() {
              /* 10 */ assertEquals(1_000L, f(-3, 2.50, n1, "caf\u00e9 // 12\nTea", "Invalid"));
            }"#;
        let missing = ["7", "odd", "8", "even", "9", "10", "3", "1", "50", "valid"];
        let present = ["1000", "-3", "2.5", "café", "12", "tea"];
        let uses: Vec<_> = missing.iter().chain(&present).map(|value| value.to_string()).collect();
        assert_eq!(missing_values(test, &uses), missing);
    }
}
