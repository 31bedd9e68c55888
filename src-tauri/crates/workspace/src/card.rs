//! A card as it is kept: the belief, its Case and test, and what running the test showed.

use crate::now::Now;
use crate::situation::Situation;
use crate::view::{CardView, Origin, Outcome, Verdict};
use hunch_case::{Action, Case, Check, Expect, Member, Part, Subject, Value, names};
use hunch_language::Test;
use hunch_language::data::DataUsed;
use hunch_system::fingerprint;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub id: String,
    pub belief: String,
    pub origin: Origin,
    #[serde(deserialize_with = "sound_case")]
    pub case: Option<Case>,
    /// The statements that the model wrote, where there is no Case.
    pub body: Option<String>,
    /// The file's main class when the test was written, so that the card can follow it to a new name.
    pub class: String,
    pub test: Test,
    /// A fingerprint of the test before it was laid out, which saves laying it out again.
    pub draft: String,
    /// Why the saved test is skipped outside Hunch.
    pub only_in_hunch: Option<String>,
    pub verdict: Verdict,
    pub actual: Option<Value>,
    /// The expectation that "I was wrong" would put in the Case.
    pub instead: Option<Expect>,
    pub probes: String,
    /// The [`crate::Target::stamp`] of the last run.
    pub stamp: String,
    pub blames_code: bool,
    /// The [`hunch_language::Compiled::context`] of the last run.
    #[serde(default)]
    pub context: String,
    /// The data files that the last run used.
    #[serde(default, skip_serializing_if = "DataUsed::is_empty")]
    pub data: DataUsed,
    /// The student rewrote the test, so it has no Case and stays as it is.
    #[serde(default)]
    pub edited: bool,
    /// The sentence of the assignment that the expectation comes from.
    pub quote: Option<String>,
    pub situation: Option<Situation>,
    /// A name for the test in place of the one made from its reading. It goes when the claim changes.
    pub title: Option<String>,
}

/// A card that a follow-up can lean on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Earlier {
    pub id: String,
    pub belief: String,
    #[serde(deserialize_with = "sound_case")]
    pub case: Option<Case>,
}

impl Card {
    /// A card with no test yet.
    pub fn new(case: Option<Case>, belief: &str, origin: Origin) -> Card {
        let (id, body, class, test, draft, only_in_hunch, actual, instead, probes, stamp, blames_code) =
            Default::default();
        let (belief, verdict) = (belief.into(), Verdict::new(Outcome::Outdated, "This test has not run yet.".into()));
        let mut card = Card {
            id,
            belief,
            origin,
            case,
            body,
            class,
            test,
            draft,
            only_in_hunch,
            verdict,
            actual,
            instead,
            probes,
            stamp,
            blames_code,
            context: String::new(),
            data: DataUsed::default(),
            edited: false,
            quote: None,
            situation: None,
            title: None,
        };
        card.id = card.claim();
        card
    }

    /// The same for two cards that claim the same thing, however the file has been edited in between.
    pub fn claim(&self) -> String {
        let Some(case) = &self.case else {
            return fingerprint(if self.edited { &self.test.source } else { &self.belief });
        };
        let named = |member: &Member| format!("{}.{}", member.owner, member.signature());
        let mut members: Vec<_> = case.steps.iter().filter_map(|step| step.action.member()).map(named).collect();
        for value in case.values() {
            value.walk(&mut |part| members.extend(part.computed().and(part.member()).map(named)));
        }
        fingerprint(format!("{}{members:?}", case.reading()))
    }

    pub fn reading(&self) -> String {
        match &self.case {
            Some(case) => case.reading(),
            None if self.edited => self.test.name.clone(),
            None => self.belief.clone(),
        }
    }

    pub(crate) fn wanted_name(&self) -> String {
        self.case.as_ref().map_or(names::sentence_name(&self.belief), |case| names::test_name(case, &[]))
    }

    pub fn as_earlier(&self) -> Earlier {
        Earlier { id: self.id.clone(), belief: self.belief.clone(), case: self.case.clone() }
    }

    pub fn view(&self) -> CardView {
        CardView {
            id: self.id.clone(),
            belief: self.belief.clone(),
            origin: self.origin,
            reading: self.case.as_ref().map_or(vec![Part::words(&self.reading())], Case::parts),
            test: self.test.source.clone(),
            verdict: self.verdict.clone(),
            can_take_actual: self.instead.is_some(),
            blames_code: self.blames_code,
            stale: false,
            data_changed: false,
            edited: self.edited,
            quote: self.quote.clone(),
            reference: self.situation.map(Situation::view),
        }
    }

    /// The lines of an older text would point at the wrong code.
    pub(crate) fn view_now(&self, now: &mut Now) -> CardView {
        let mut view = self.view_at(now.stamp.as_deref());
        if !view.stale && !self.context.is_empty() && self.context != now.context {
            view = self.view_at(None);
        }
        if !view.stale && now.data.differs_from(&self.data) {
            view = self.view_at(None);
            view.data_changed = view.stale;
        }
        view
    }

    /// The view when the file has `stamp` now.
    pub fn view_at(&self, stamp: Option<&str>) -> CardView {
        let mut view = self.view();
        if stamp != Some(&self.stamp) && self.verdict.outcome != Outcome::Outdated {
            (view.verdict.coverage, view.can_take_actual, view.stale) = (None, false, true);
        }
        view
    }
}

/// The renderers trust a Case, and a file that was edited by hand could hold any.
pub fn sound_case<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Case>, D::Error> {
    match Option::<Case>::deserialize(from)? {
        Some(case) if !is_whole(&case) => Err(serde::de::Error::custom("a Case is not whole")),
        case => Ok(case),
    }
}

fn is_whole(case: &Case) -> bool {
    let steps_hold = case.steps.iter().enumerate().all(|(at, step)| {
        let refers_back = match &step.action {
            Action::Let { value, .. } => is_sound(value, at),
            Action::Call { on, method, args } => {
                on.is_none_or(|on| on < at)
                    && args.len() == method.params.len()
                    && args.iter().all(|arg| is_sound(arg, at))
            }
            Action::Field { on, .. } => on.is_none_or(|on| on < at),
            Action::Run { args, .. } => args.iter().all(|arg| is_sound(arg, at)),
        };
        step.times > 0 && refers_back
    });
    let Some(last) = case.steps.last() else { return false };
    let check_holds = match &case.expect.check {
        Check::Value { subject: Subject::Argument(at), .. } => {
            matches!(&last.action, Action::Call { args, .. } if *at < args.len())
        }
        _ => true,
    };
    steps_hold && check_holds && case.values().iter().all(|value| is_sound(value, case.steps.len()))
}

/// It may use the results of the first `steps` steps.
fn is_sound(value: &Value, steps: usize) -> bool {
    !value.any(&|part| match part {
        Value::Earlier { step } => *step >= steps,
        other => *other == Value::Unknown,
    })
}
