//! What the student meant, in any mode: a belief, a follow-up on an earlier card, or a wish for inputs to try.

use crate::edges::edges;
use anyhow::Result;
use hunch_case::{Api, Case};
use hunch_clarify::{Answers, Clarified, FollowUp, Reader, Wish};
use hunch_system::Job;
use hunch_workspace::Earlier;
use serde::Deserialize;
use ts_rs::TS;

/// What the student is pointing at.
#[derive(Clone, Debug, Default, Deserialize, TS)]
pub struct Focus {
    pub card: Option<String>,
    pub lines: Option<Lines>,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Lines {
    pub from: u32,
    pub to: u32,
}

type Unreached<'a> = Box<dyn Fn(&Api) -> Result<Vec<Case>> + 'a>;

/// Everything that a sentence is read against.
pub struct Setting<'a> {
    pub api: &'a Api,
    /// Finds Cases on part of the API that reach code which the cards do not. None where that would give answers away.
    pub unreached: Option<Unreached<'a>>,
    pub lines: Option<Lines>,
    pub earlier: Option<Earlier>,
    /// What has been tried already, and so is not suggested.
    pub tried: Vec<Case>,
}

pub struct Understood {
    pub read: Clarified,
    /// The id of the card that it corrects.
    pub replaces: Option<String>,
    /// The words to keep on the card. A correction keeps those that it corrects.
    pub belief: String,
}

pub fn understand(
    setting: &Setting,
    said: &str,
    answers: Answers,
    reader: &mut dyn Reader,
    job: &Job,
) -> Result<Understood> {
    let (api, said) = (setting.api, hunch_clarify::accepted(said)?);
    let new = |read| Understood { read, replaces: None, belief: said.into() };
    job.stage("Reading your belief");
    let lines = setting.lines.map(|lines| lines.from..=lines.to);
    let narrowed = lines.as_ref().and_then(|lines| hunch_clarify::narrowed(api, lines));

    if let Some(wish) = hunch_clarify::wish(said) {
        let within = narrowed.as_ref().unwrap_or(api);
        let unreached = setting.unreached.as_ref().filter(|_| wish == Wish::WhatNext);
        let earlier = setting.earlier.as_ref().and_then(|earlier| earlier.case.clone()).filter(|_| narrowed.is_none());
        let cases = unreached.map_or_else(|| Ok(edges(within, earlier, &setting.tried)), |find| find(within))?;
        let question = match (unreached.is_some(), cases.is_empty()) {
            (true, true) => {
                "Your cards reach every branch that Hunch can reach. Try \"more edge cases\", or the bug hunt."
            }
            (true, false) => "Each of these reaches code that your cards do not. Which do you want to try?",
            (false, true) => "Hunch has no more edge cases for that. Select another card, or type a belief.",
            (false, false) => "Which edge case do you want to try?",
        };
        return Ok(new(hunch_clarify::offer(api, question, cases, answers)?));
    }
    if let Some(Earlier { id, belief, case: Some(case) }) = &setting.earlier {
        match hunch_clarify::follow_up(api, said, belief, case, answers)? {
            Some(FollowUp::Another(case)) => return Ok(new(Clarified::Cases(vec![case]))),
            Some(FollowUp::Question(question)) => return Ok(new(Clarified::Question(question))),
            Some(FollowUp::Instead(case)) => {
                let read = Clarified::Cases(vec![case]);
                return Ok(Understood { read, replaces: Some(id.clone()), belief: belief.clone() });
            }
            None => {}
        }
    }
    let earlier = setting.earlier.as_ref().and_then(|earlier| Some((&*earlier.belief, earlier.case.as_ref()?)));
    let Some((narrowed, lines)) = narrowed.zip(lines) else {
        return hunch_clarify::clarify_after(api, said, earlier, answers, reader).map(new);
    };
    match hunch_clarify::clarify(api, said, &mut std::iter::empty(), reader)? {
        Clarified::Cases(cases) if cases.iter().all(|case| hunch_clarify::respects(case, said, &lines)) => {
            Ok(new(Clarified::Cases(cases)))
        }
        _ => hunch_clarify::clarify_after(&narrowed, said, earlier, answers, reader).map(new),
    }
}
