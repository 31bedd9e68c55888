//! The sheet of grades that a learning platform exports, filled in so that it can be uploaded again.

use super::book::{Gradebook, Student};
use super::tables::defused;
use crate::marking::mark::rounded;
use anyhow::{Context, Result, anyhow, bail, ensure};
use hunch_system::disk;
use hunch_system::text::{Format, decode, encode};
use std::collections::{HashMap, HashSet};
use std::path::Path;

const MOST_BYTES: u64 = 20 << 20;
const MOST_NAMED: usize = 10;
/// A shorter number could be a grade or a section.
const SHORTEST_BARE_ID: usize = 5;

pub struct GradingSheet {
    pub(super) upload_name: String,
    format: Format,
    delimiter: u8,
    rows: Vec<Vec<String>>,
    header: usize,
    column: Option<usize>,
}

fn parsed(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().flatten().map(|row| row.iter().map(String::from).collect()).collect()
}

fn cell(row: &[String], at: usize) -> &str {
    row.get(at).map_or("", |text| text.trim())
}

fn decimal_mark(text: &str) -> Option<usize> {
    text.rfind([',', '.'])
}

/// Canvas and Blackboard part the thousands, and never write three decimal places. Moodle may.
fn ungrouped(text: &str) -> String {
    if decimal_mark(text).is_some_and(|at| text.len() - at == 4) { text.replace([',', '.'], "") } else { text.into() }
}

fn number(text: &str) -> Option<f64> {
    let text = Some(text.trim()).filter(|text| text.ends_with(|letter: char| letter.is_ascii_digit()))?;
    let (whole, part) = decimal_mark(text).map_or((text, "0"), |at| (&text[..at], &text[at + 1..]));
    format!("{}.{part}", whole.replace([',', '.'], "")).parse().ok().filter(|number: &f64| number.is_finite())
}

fn filled_cells(row: &[String]) -> usize {
    row.iter().filter(|text| !text.trim().is_empty()).count()
}

/// Canvas ends the name of an assignment with `(123)`, and Blackboard with `|123`.
fn is_for_grades(head: &str) -> bool {
    let before = head.trim_end_matches(')').trim_end_matches(|letter: char| letter.is_ascii_digit());
    head.eq_ignore_ascii_case("grade") || before.len() + 1 < head.len() && before.ends_with(['(', '|'])
}

impl GradingSheet {
    pub fn open(path: &Path) -> Result<GradingSheet> {
        let refusal = |why: &str| {
            anyhow!("Hunch cannot use the grading sheet {}: {why}. Export it from the platform as CSV.", path.display())
        };
        let unreadable = |error| disk::explain("open", path, &error);
        ensure!(path.metadata().map_err(unreadable)?.len() <= MOST_BYTES, refusal("it is over the limit of 20 MB"));
        let decoded =
            decode(&std::fs::read(path).map_err(unreadable)?, None).map_err(|_| refusal("it is not a text file"))?;
        let width = |rows: &[Vec<String>]| rows.iter().take(MOST_NAMED).map(|row| filled_cells(row)).max().unwrap_or(0);
        let each = [b',', b';', b'\t'].map(|delimiter| (delimiter, parsed(&decoded.text, delimiter)));
        // A header has a name for every column, and the rows under it may be mostly empty.
        let header_of = |rows: &[Vec<String>]| rows.iter().position(|row| filled_cells(row) > width(rows).max(2) / 2);
        let best = each.into_iter().filter_map(|(delimiter, rows)| Some((header_of(&rows)?, delimiter, rows)));
        let best = best.max_by_key(|(header, _, rows)| (std::cmp::Reverse(*header), filled_cells(&rows[*header])));
        let (header, delimiter, rows) = best.ok_or_else(|| refusal("it has no columns"))?;
        let ending = path.extension().map_or("csv".into(), |ending| ending.to_string_lossy());
        Ok(GradingSheet {
            upload_name: format!("upload.{ending}"),
            format: decoded.format,
            delimiter,
            rows,
            header,
            column: None,
        })
    }

    /// The columns that could take the marks.
    pub fn columns(&self) -> Vec<String> {
        let heads = || self.rows[self.header].iter().map(|head| head.trim().to_owned()).filter(|head| !head.is_empty());
        let likely: Vec<_> = heads().filter(|head| is_for_grades(head)).collect();
        if likely.is_empty() { heads().collect() } else { likely }
    }

    /// `name` is how the column's name starts. It is needed unless only one column takes grades.
    pub fn with_column(mut self, name: Option<&str>) -> Result<GradingSheet> {
        let heads = &self.rows[self.header];
        let fitting =
            |fits: &dyn Fn(&str) -> bool| Vec::from_iter((0..heads.len()).filter(|&at| fits(cell(heads, at))));
        let found = match name.map(|name| name.trim().to_lowercase()) {
            None => fitting(&is_for_grades),
            Some(name) if heads.iter().any(|head| head.trim().to_lowercase() == name) => {
                fitting(&|head| head.to_lowercase() == name)
            }
            Some(name) => fitting(&|head| head.to_lowercase().starts_with(&name)),
        };
        let [column] = found[..] else {
            bail!(
                "Hunch cannot tell which column of the grading sheet takes the marks. Name one with --column: {}.",
                self.columns().join("; ")
            );
        };
        self.column = Some(column);
        Ok(self)
    }

    /// The most that the platform gives, as it is written there.
    fn maximum(&self, column: usize) -> Option<String> {
        let (heads, rows) = (&self.rows[self.header], || self.rows[self.header + 1..].iter());
        let is_maximum = |text: &&str| number(text) > Some(0.0);
        let blackboard =
            || cell(heads, column).rsplit_once('[')?.1.split_once(':')?.1.split([' ', ']']).find(is_maximum);
        let canvas = || {
            let row = rows().find(|row| row.iter().any(|text| text.to_lowercase().contains("points possible")))?;
            Some(cell(row, column)).filter(is_maximum)
        };
        // Moodle repeats it in the next column, whose name is in the lecturer's language.
        let moodle = || {
            let named = heads.iter().position(|head| head.trim().to_lowercase().starts_with("maximum"));
            let at = named.or(rows().any(|row| participant(cell(row, 0)).is_some()).then_some(column + 1))?;
            rows().map(|row| cell(row, at)).find(is_maximum)
        };
        blackboard().or_else(canvas).map(ungrouped).or_else(|| moodle().map(String::from))
    }

    /// For each row the student that it is, going by the column in which most students are found.
    fn owners<'a>(&self, students: &'a [Student]) -> Vec<Option<&'a Student>> {
        let mut known = HashMap::new();
        for student in students {
            let key = student.id.as_ref().unwrap_or(&student.name).to_lowercase();
            known.entry(key).and_modify(|twice| *twice = None).or_insert(Some(student));
        }
        let by = |column: usize| -> Vec<Option<&Student>> {
            let head = cell(&self.rows[self.header], column).to_lowercase();
            let owner = |(at, row): (usize, &Vec<String>)| {
                let text = cell(row, column).to_lowercase();
                let is_vague = text.len() < SHORTEST_BARE_ID && number(&text).is_some() && head != "id";
                let found = known
                    .get(&text)
                    .filter(|_| !is_vague)
                    .or_else(|| known.get(participant(&text).filter(|_| column == 0 || head == "identifier")?));
                found.filter(|_| at > self.header).copied().flatten()
            };
            self.rows.iter().enumerate().map(owner).collect()
        };
        let found = |owners: &Vec<Option<&Student>>| {
            HashSet::<&String>::from_iter(owners.iter().flatten().map(|it| &it.submission)).len()
        };
        (0..self.rows[self.header].len()).rev().map(by).max_by_key(found).unwrap_or_default()
    }

    /// The file, and what the lecturer has to see to. A flagged student's grade is left alone unless `with_flagged`.
    pub(super) fn filled(&self, gradebook: &Gradebook, with_flagged: bool) -> Result<(Vec<u8>, Vec<String>)> {
        let (column, owners) = (self.column.context("No column has been chosen")?, self.owners(&gradebook.students));
        ensure!(
            owners.iter().any(Option::is_some),
            "None of the students is in the grading sheet. Export the sheet of this assignment."
        );
        ensure!(gradebook.out_of > 0.0, "The pack has no tests, so there are no points to fill in.");
        let mut writer = csv::WriterBuilder::new().delimiter(self.delimiter).flexible(true).from_writer(Vec::new());
        let (mut held, most) = (Vec::new(), self.maximum(column));
        let scale = most.as_deref().and_then(number).map_or(1.0, |most| most / gradebook.out_of);
        let mark = most.as_ref().and_then(|it| decimal_mark(it).map(|at| &it[at..=at])).unwrap_or(".");
        for (row, owner) in self.rows.iter().zip(&owners) {
            // Moodle writes a dash for no date.
            let is_plain = |text: &str| text.trim() == "-" || number(text).is_some();
            let mut cells: Vec<_> =
                row.iter().map(|text| if is_plain(text) { text.clone() } else { defused(text) }).collect();
            match owner {
                Some(student) if student.is_flagged() && !with_flagged => held.push(student.name.as_str()),
                Some(student) => {
                    cells.resize(cells.len().max(column + 1), String::new());
                    cells[column] = rounded(student.points * scale).to_string().replace('.', mark);
                }
                None => {}
            }
            writer.write_record(&cells)?;
        }
        let placed: HashSet<_> = owners.iter().flatten().map(|it| &it.submission).collect();
        let absent: Vec<_> = gradebook
            .students
            .iter()
            .filter(|it| !placed.contains(&it.submission))
            .map(|it| it.name.as_str())
            .collect();
        let some = |what: &str, names: &[&str]| {
            let more = if names.len() > MOST_NAMED {
                format!(" and {} more", names.len() - MOST_NAMED)
            } else {
                String::new()
            };
            (!names.is_empty()).then(|| format!("{what}: {}{more}.", names[..names.len().min(MOST_NAMED)].join("; ")))
        };
        let scaled = Some(match &most {
            Some(most) => format!("The sheet's grades are out of {most}."),
            None => format!("The sheet states no maximum, so its grades are out of {}.", gradebook.out_of),
        });
        let notices =
            [scaled, some("Not filled in, since they need a look", &held), some("Not found in the sheet", &absent)];
        let bytes = encode(&String::from_utf8(writer.into_inner()?)?, &self.format).map_err(|why| anyhow!(why))?;
        Ok((bytes, notices.into_iter().flatten().collect()))
    }
}

/// The number in Moodle's `Participant 101`, in any language.
fn participant(text: &str) -> Option<&str> {
    let (word, digits) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
    let is_word = word.chars().count() >= 3
        && !word.ends_with(['_', '-'])
        && (word.ends_with(' ') || word.contains('/') || !word.is_ascii());
    (is_word && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}
