//! The sheet's own examples, which are the only cards that are settled without the student.
//! Structure is turned into the notation here. English goes to the reader of beliefs.

pub mod example;
mod listing;
pub mod prose;
pub mod session;
mod shown;
mod table;

use crate::document::UNREAD;
use crate::sheet::passage::{Form, Sheet};
use example::{Certainty, Example};

/// All that needs no model.
pub fn read(sheet: Sheet) -> Vec<Example> {
    let mut found = session::examples(sheet);
    found.extend(table::examples(sheet));
    for (at, passage) in sheet.passages.iter().enumerate() {
        if found.iter().all(|example| !example.passages.contains(&at)) {
            found.extend(match passage.form {
                Form::Listing => listing::examples(sheet, at),
                Form::Sentence => prose::without_model(sheet, at),
                Form::Row { .. } => Vec::new(),
            });
        }
    }
    // What could not be read may be a sign or a part of a formula, so no value beside it can be trusted.
    found.iter_mut().filter(|it| it.quote.contains(UNREAD)).for_each(|it| it.certainty = Certainty::Doubt);
    found.sort_by_key(|example| example.passages.start);
    found
}
