//! From several readings to the one that the student meant.

use crate::ask::{Answers, Asked, MOST_CHOICES, choose, fill};
use crate::form::{callable, form};
use anyhow::Result;
use hunch_case::{Api, Case, Step};

/// With `text`, the student chooses among the readings, or turns to the form. Without, the first stands.
pub fn settle(
    api: &Api,
    text: Option<&str>,
    mut readings: Vec<Vec<Case>>,
    answers: Answers,
) -> Result<Asked<Vec<Case>>> {
    readings.truncate(MOST_CHOICES - 1);
    let shown = readings.iter().map(|cases| cases.iter().map(Case::reading).collect::<Vec<_>>().join("; "));
    let something_else = format!("Something else: pick a {} and fill in its values", callable(api));
    let index = match text.filter(|_| !readings.is_empty()) {
        Some(text) => choose(text, shown.chain([something_else]).collect(), answers)?,
        None => Ok(0),
    };
    match index.map(|index| readings.into_iter().nth(index)) {
        Ok(Some(cases)) => fill_all(api, cases, answers),
        Ok(None) => Ok(form(api, answers)?.map(|case| vec![case])),
        Err(question) => Ok(Err(question)),
    }
}

pub fn which(count: usize) -> &'static str {
    if count > 1 { "Which did you mean?" } else { "Is this what you meant?" }
}

/// A blank in the steps that several claims share is asked about once.
fn fill_all(api: &Api, cases: Vec<Case>, answers: Answers) -> Result<Asked<Vec<Case>>> {
    let (mut filled, mut known): (Vec<Case>, Vec<(Step, Step)>) = Default::default();
    for mut case in cases {
        let blank = case.steps.clone();
        for (step, (_, settled)) in case.steps.iter_mut().zip(&known).take_while(|(step, (was, _))| *step == was) {
            *step = settled.clone();
        }
        match fill(api, case, answers)? {
            Ok(case) => filled.push(case),
            Err(question) => return Ok(Err(question)),
        }
        known = blank.into_iter().zip(filled[filled.len() - 1].steps.clone()).collect();
    }
    Ok(Ok(filled))
}
