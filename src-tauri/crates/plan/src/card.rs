//! A card of a plan as it is kept: a settled case, or a question.

use hunch_case::{Action, Case, Check, Expect, Value};
use hunch_system::fingerprint;
use hunch_workspace::{Situation, sound_case};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Group {
    Normal,
    Boundary,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Decision {
    Proposed,
    Accepted,
    Dropped,
    /// The student found no answer in the sheet, so it is one to ask the lecturer.
    Unsaid,
}

/// Things about an input, each by a hash of its name, and with a weight.
pub type Marks = Vec<(u32, f32)>;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Planned {
    pub id: String,
    pub group: Group,
    /// With null for the expected value while the card asks for that. [`Planned::case`] gives it with a blank.
    #[serde(deserialize_with = "sound_case")]
    pub case: Option<Case>,
    pub asks: bool,
    pub quote: String,
    /// Those that it is known to test. A quote that Hunch only guessed at gives none.
    pub requirements: Vec<usize>,
    pub decision: Decision,
    /// The sum that the student answered with.
    pub working: Option<String>,
    /// The student added, answered or changed it, so a new plan keeps it.
    pub is_own: bool,
    /// The id of the board's card that it became.
    pub tested_as: Option<String>,
    #[serde(default)]
    pub is_example: bool,
    /// It uses a member that is not written yet.
    #[serde(default)]
    pub waits: bool,
    /// What a pack's solution made of it while it waited.
    #[serde(default)]
    pub situation: Option<Situation>,
    /// What it tells apart.
    #[serde(default, with = "on_one_line")]
    pub tells: Marks,
    /// Each reason why the sheet may rule it out, with the chance that it does not.
    #[serde(default, with = "on_one_line")]
    pub doubts: Marks,
}

/// As a list, a plan's marks would take thousands of lines.
mod on_one_line {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(marks: &[(u32, f32)], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(
            &marks.iter().map(|(mark, weight)| format!("{mark:x}:{weight:.3}")).collect::<Vec<_>>().join(" "),
        )
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(u32, f32)>, D::Error> {
        let mark = |text: &str| {
            let (mark, weight) = text.split_once(':')?;
            Some((u32::from_str_radix(mark, 16).ok()?, weight.parse().ok()?))
        };
        Ok(String::deserialize(from)?.split(' ').filter_map(mark).collect())
    }
}

fn expecting(mut case: Case, value: Value) -> Case {
    if let Check::Value { value: expected, .. }
    | Check::Prints { text: expected, .. }
    | Check::PrintsAs { text: expected, .. } = &mut case.expect.check
    {
        *expected = value;
    }
    case
}

/// The same steps with nothing expected of them yet. Where they give nothing, the question is whether they throw.
pub fn question(case: &Case) -> Case {
    let works = Case {
        expect: Expect { negated: true, check: Check::Throws { exception: None, message: None } },
        ..case.clone()
    };
    let shape = if case.expect.check == Check::PrintsNothing { &works } else { case };
    let mut case = shape.unanswered().unwrap_or(works);
    if case.watches_output() || matches!(case.last(), Action::Run { .. }) {
        case.expect.negated = false;
        case.expect.check = Check::Prints { text: Value::Unknown, about: false };
    }
    case.worked_out.clear();
    case
}

impl Planned {
    pub fn settled(case: Case, quote: &str) -> Planned {
        let throws = matches!(case.expect.check, Check::Throws { .. }) && !case.expect.negated;
        let (requirements, working, is_own, tested_as, is_example, waits, situation, tells, doubts) =
            Default::default();
        Planned {
            id: fingerprint(case.reading()),
            group: if throws { Group::Error } else { Group::Normal },
            case: Some(case),
            asks: false,
            quote: quote.into(),
            decision: Decision::Proposed,
            requirements,
            working,
            is_own,
            tested_as,
            is_example,
            waits,
            situation,
            tells,
            doubts,
        }
    }

    pub fn asking(case: &Case, quote: &str) -> Planned {
        let mut card =
            Planned { id: fingerprint(case.action()), group: Group::Normal, ..Planned::settled(case.clone(), quote) };
        card.ask();
        card
    }

    /// Forgets what it expects.
    pub fn ask(&mut self) {
        self.case = self.case.as_ref().map(|case| expecting(question(case), Value::Null));
        (self.asks, self.working, self.tested_as) = (true, None, None);
    }

    pub fn case(&self) -> Option<Case> {
        self.case.clone().map(|case| if self.asks { expecting(case, Value::Unknown) } else { case })
    }

    pub fn action(&self) -> String {
        self.case.as_ref().map(Case::action).unwrap_or_default()
    }

    pub fn is_open(&self) -> bool {
        self.asks && self.decision == Decision::Proposed
    }

    /// A question stays one while only its inputs change.
    pub fn change(&mut self, case: Case, asks: bool) {
        self.case = Some(if asks { expecting(case, Value::Null) } else { case });
        (self.asks, self.is_own, self.working, self.situation) = (asks, true, None, None);
        self.decision = if asks { self.decision } else { Decision::Accepted };
    }
}
