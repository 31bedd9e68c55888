//! What the student meant, in any mode: a belief, a follow-up on an earlier card, or a wish for inputs to try.

use crate::{Earlier, Engine, Interruption, Target};
use anyhow::Result;
use hunch_case::{Api, Case};
use hunch_clarify::{Answer, Clarified, FollowUp, Reader, Wish};
use hunch_system::Job;
use serde::Deserialize;
use ts_rs::TS;

pub type Answers<'a> = &'a mut dyn Iterator<Item = Answer>;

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

/// Everything that a sentence is read against.
pub struct Setting<'a> {
    pub api: &'a Api,
    /// The code, if suggestions may draw on the branches that it has.
    pub code: Option<&'a Target>,
    pub lines: Option<Lines>,
    pub earlier: Option<Earlier>,
    /// What has been tried already, and so is not suggested.
    pub tried: Vec<Case>,
    /// The coverage of those.
    pub probes: Vec<String>,
}

pub struct Meant {
    pub read: Clarified,
    /// The id of the card that it corrects.
    pub replaces: Option<String>,
    /// The words to keep on the card. A correction keeps those that it corrects.
    pub belief: String,
}

impl Meant {
    /// Anything other than Cases ends the job with a question.
    pub fn cases(read: Clarified) -> Result<Vec<Case>> {
        match read {
            Clarified::Cases(cases) => Ok(cases),
            Clarified::Question(question) => Err(Interruption::Question(question).into()),
        }
    }
}

impl Engine {
    pub fn understand(
        &self,
        setting: &Setting,
        said: &str,
        answers: Answers,
        reader: &mut dyn Reader,
        job: &Job,
    ) -> Result<Meant> {
        let (api, said) = (setting.api, hunch_clarify::accepted(said)?);
        let new = |read| Meant { read, replaces: None, belief: said.into() };
        job.stage("Reading your belief");
        let lines = setting.lines.map(|lines| lines.from..=lines.to);
        let narrowed = lines.as_ref().and_then(|lines| hunch_clarify::narrowed(api, lines));

        if let Some(wish) = hunch_clarify::wish(said) {
            let within = narrowed.as_ref().unwrap_or(api);
            let offer = match setting.code.filter(|_| wish == Wish::WhatNext) {
                Some(target) => self.unreached(target, within, setting, job)?,
                None => crate::suggest::edges(within, setting, narrowed.is_some()),
            };
            return Ok(new(hunch_clarify::offer(api, &offer.question, offer.cases, answers)?));
        }
        if let Some(Earlier { id, belief, case: Some(case) }) = &setting.earlier {
            match hunch_clarify::follow_up(api, said, belief, case, answers)? {
                Some(FollowUp::Another(case)) => return Ok(new(Clarified::Cases(vec![case]))),
                Some(FollowUp::Question(question)) => return Ok(new(Clarified::Question(question))),
                Some(FollowUp::Instead(case)) => {
                    let read = Clarified::Cases(vec![case]);
                    return Ok(Meant { read, replaces: Some(id.clone()), belief: belief.clone() });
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
}
