//! Marks as spreadsheets.

use super::book::Gradebook;
use crate::marking::mark::Mark;
use anyhow::Result;

const COLUMNS: &str = "submission exercise title status hidden_passed hidden_total own_tests line_coverage \
    branch_coverage bugs_caught bugs_total failed_tests missed_bugs note";

/// A spreadsheet would run a cell that starts like a formula.
pub(super) fn defused(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

/// It starts with the mark by which Excel knows UTF-8.
fn table(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.iter().map(|text| defused(&text.replace(char::is_control, " "))))?;
    }
    Ok(writer.into_inner()?)
}

fn heads(names: &str) -> Vec<String> {
    names.split(' ').map(String::from).collect()
}

/// One row for each submission and exercise. Each submission comes with the flags that are about all of it.
pub fn marks<'a>(submissions: impl Iterator<Item = (&'a str, &'a [String], &'a [Mark])>) -> Result<Vec<u8>> {
    let row = |name: &str, flags: &[String], mark: &Mark| {
        let words = [name.into(), mark.exercise.clone(), mark.title.clone(), mark.status.word()];
        let tests = [mark.hidden.got, mark.hidden.of, mark.own_tests].map(|count| count.to_string());
        let coverage =
            mark.coverage.map_or(Default::default(), |it| [it.line, it.branch].map(|share| format!("{share:.3}")));
        let bugs = [mark.bugs.got, mark.bugs.of].map(|count| count.to_string());
        let looks = flags.iter().chain(&mark.flags).map(|flag| format!("Needs a look: {flag}"));
        let note = Vec::from_iter(looks.chain(mark.note.clone())).join(" ");
        [&words[..], &tests, &coverage, &bugs, &[mark.failed.join(" | "), mark.missed.join(" | "), note]].concat()
    };
    let rows = submissions.flat_map(|(name, flags, marks)| marks.iter().map(move |mark| row(name, flags, mark)));
    table([heads(COLUMNS)].into_iter().chain(rows))
}

impl Gradebook {
    pub fn marks_csv(&self) -> Result<Vec<u8>> {
        marks(self.students.iter().map(|it| (it.submission.as_str(), &it.flags[..], &it.marks[..])))
    }

    /// One row for each student. `pages` are the paths of their feedback.
    pub(super) fn students_csv(&self, pages: &[String]) -> Result<Vec<u8>> {
        let exercises = self.students.iter().take(1).flat_map(|it| &it.marks);
        let each: Vec<_> = exercises.map(|mark| format!("{} ({})", mark.exercise, mark.out_of)).collect();
        let head =
            [heads("name id points out_of status needs_a_look late attempts"), each, heads("submission feedback")]
                .concat();
        let rows = self.students.iter().zip(pages).map(|(it, page)| {
            let mut row = vec![
                it.name.clone(),
                it.id.clone().unwrap_or_default(),
                it.points.to_string(),
                self.out_of.to_string(),
            ];
            row.extend([
                it.status.word(),
                it.all_flags().join(" "),
                if it.late { "late" } else { "" }.into(),
                it.attempts.to_string(),
            ]);
            row.extend(
                it.marks.iter().map(|mark| mark.points.to_string()).chain([it.submission.clone(), page.clone()]),
            );
            row
        });
        table([head].into_iter().chain(rows))
    }

    pub(super) fn files_csv(&self) -> Result<Vec<u8>> {
        let owned = self.students.iter().flat_map(|it| it.files.iter().map(|file| (it.submission.as_str(), file)));
        let all = self.others.iter().map(|file| ("", file)).chain(owned);
        let rows = all.map(|(owner, file)| vec![owner.into(), file.path.clone(), file.fate.words()]);
        table([heads("submission file what_became_of_it")].into_iter().chain(rows))
    }
}
